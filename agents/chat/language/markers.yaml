# Small classes of English words that do the same job in any line of business. A marker steers the reading of a
# message. None states a fact, so a wrong reading is mended with a better `means`, and not with a phrase here.

# Replies
agreeing: ["yes", yeah, yep, yup, "y", correct, right, exactly, indeed, "true", confirmed, oui]
disagreeing: ["no", nope, nah, "n", wrong, incorrect, "false", non]
thanking: [thanks, thank you, thx, cheers, bye, goodbye, merci]
dropping: [never mind, nevermind, forget it, forget that, leave it, skip it, cancel that, scrap that]

# How a message joins on to the last
correcting: [sorry, actually, oops, correction, i mean, i meant, make it, make that, instead, rather, wait, hang on,
             mistake, misheard]
supposing: [what if, and if, but if, suppose, supposing, hypothetically, et si]
following: [what about, how about, same]
opening_a_follow_up: [and, but, "no", then, now, ok, okay, oh, so, with, without, for, at, only, just]
changing_the_subject: [also, another, separate, separately, unrelated, second, one more, as well, new loss, new claim,
                       new problem, this time]
changing_the_caller: [new caller, next caller, another caller, different caller, new customer now, next customer,
                      another customer, different customer, new call, next call]

# What is asked
asking_why: [why, how come, pourquoi, explain that, the reason, would change, would it take]
asking_how_much: [how much, payout, pay out, payable amount, what amount, settlement, we pay, you pay me, i get,
                  we get, get back, be paid, what is payable, s payable, reimburse, reimbursed, your share, our share]
asking_a_price: [quote, quotation, premium, price]
asking_about_cover: [covered, claimable, payable, payout, can i claim, can we claim, can he claim, can she claim]
asking_the_wording: [how do i, how do we, how to, what does, mean by, meant by, define, defined, definition, count as,
                     counts as, wording, small print, which documents, what documents]
asking_the_records: [status, pull up, look up, any update, any news, claims, claim history,
                     which policies, what policies]
asking_what: [what, when, where, who, which, how]
asking_whether: [am, is, are, was, does, do, can, will, would, may]
complaining: [complain, complains, complained, complaining, complaint, grievance, next best action, unhappy, not happy,
              dissatisfied, angry, furious, upset, annoyed]
comparing: [compare, comparison, versus, vs, cheaper, cheapest, dearer, side by side, differ, which plan, which is better]
cheaper: [cheaper, less expensive, cost less, costs less]
the_others: [other, others, rest, all, any, anything, alternatives]
spending: [budget, afford, spend, cheaper than, over, above, under, below, within, at most, up to]

# Whose case it is
giving_a_name: [this is, name is, mr, mrs, ms]
introducing: [this is, name is, i am, i m, it s, customer, caller, mr, mrs, ms, i have, got]
announcing: [here, speaking, calling, on the]
outsiders: [neighbour, neighbours, neighbor, neighbors, friend, friends, colleague, mate, cousin, brother, sister,
            flatmate, landlord, next door]
hedging: [might, maybe, perhaps, possibly, not sure, unsure, think, thinks, thought, at first, used to, whether]
contrasting: [but, though, although, however, except, whereas]
record_words: [customer, client, caller, policy, claim, id, number, name, called, calling, here, speaking, line, mr,
               mrs, ms, dr, holder, hello, hi]
giving_an_age: [i am, i m, im, he is, he s, she is, she s, who is, who s]

# A number after one of these names something, and counts nothing.
labels: [number, flat, house, floor, sector, block, ref, reference, pin, option, page, section, flight, gate, seat,
         ward, bed, room]

# Changes to an amount
more: [more, extra, higher, up by, increase, increased, raise]
less: [less, lower, fewer, down by, reduce, reduced]

# Changes to a list of people
adding: [add, adding, also, another, plus, as well, too, include, including]
removing: [remove, leave, drop, exclude, without, minus, "off", out]
restricting: [just, only, alone]
