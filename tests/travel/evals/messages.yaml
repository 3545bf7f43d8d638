# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
- say: "cust on explorer, mum passed away last wk, has to cancel. £1.2k non refundable. what do we pay"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: bereavement}
- say: "I was made redundant on Friday after eleven years at the depot and we can't justify Tenerife now. I've got Hopper and I'd lose £850. Can I claim?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: redundancy, region: europe}
- say: "Our kitchen flooded two days before we were due to fly and we have to stay home for the loss adjuster. Explorer policy, £3,600 we can't get back. How much will you pay?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: home_emergency}
- say: "caller just doesnt fancy going anymore, voyager, trip was 900. covered?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: change_of_mind}
- say: "hopper cancelation, she's got pnuemonia, new illness nothing pre existing, 700 quid lost. payout?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: illness, undeclared_condition: no}
- say: "My dad died on the 3rd and the funeral falls in the week we should be in Crete. We have Voyager and the holiday was £4,200, none of it refundable. What would we get?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: bereavement, region: europe}
- say: "I need to cancel my holiday, will I get my money back?"
  intent: decision
  about: cancellation_cover
- say: "canx due to heart condition he's had for years and never told us about. voyager. 3k. do we pay"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: illness, undeclared_condition: yes}
- say: ["cust cancelling, son has chickenpox, how much do we pay", "explorer", "980"]
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness}
- say: "My boss has withdrawn my leave so I can't go to Dubai. Does my Voyager policy cover the cancellation? It's £2,100."
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: other, region: rest_of_world}
- say: "My asthma has flared up badly and the GP says I can't fly. I did declare it when I bought Explorer. The cruise cost £2,750 and they won't refund a penny. What can I claim?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness, undeclared_condition: no}
- say: "house fire, cant travel. voyager. unrecoverable costs 8.5k. whats the max she gets"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: home_emergency}
- say: "is redundency a coverd reason to cancel on hopper"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: redundancy}
- say: "My nan passed away and I'm cancelling Ibiza. I'm on Explorer. How much will I get?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: bereavement, region: europe}
- say: "Me and my boyfriend split up and I don't want to go any more. I paid £780 and took out Explorer. Can I get it back on the insurance?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: change_of_mind}
- say: "pax not ill, its jury service. cancelling. hopper, 1300 lost. what do we owe"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: jury_service}
- say: ["cust lost his job, cancelling 2k holiday, hopper, covered?", "what if he'd had explorer"]
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: redundancy}
- say: "My wife has been taken into hospital with appendicitis, totally out of the blue, and we fly Thursday. Voyager cover, £5,300 non-refundable. What do we get back if we cancel?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: illness, undeclared_condition: no}
- say: ["The firm is closing our branch and I'm being let go. I'd like to cancel Florida, which leaves me £3.4k down. I bought Voyager. What would you pay?", "Sorry, I've just checked and it's £3,150"]
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: redundancy, region: north_america}
- say: "Owen Pryce needs to cancel, brother died, £1,800 he cant recover. what does he get"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: bereavement}
  records: {customer_id: C-102}
- say: "P-206 holder made redundant wants to cancel trip, 540 lost, covered?"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: redundancy}
  records: {customer_id: C-106, policy_id: P-206}
- say: "There was a break-in at our house the night before we were leaving and we had to stay behind. Is cancelling for that covered?"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: home_emergency}
- say: "We found a cheaper deal somewhere else and would rather do that one. Will Hopper refund the £400 deposit if we cancel the first holiday?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: change_of_mind}
- say: "bereavment (husband) voyger trip cancelled 6200 non ref, booking ref 884213, how much"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: bereavement}
- say: "cust cant find passport, had to cancel, voyager 1.9k - anything payable?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: travel_documents}
- say: "Hello, my grandfather died last week. I was due to go to Poland on 12 August, but I've cancelled and lost three hundred pounds on flights. My policy says Hopper. What will you pay me?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: bereavement, region: europe}
- say: "I haven't been made redundant, I've just decided not to go. Explorer policy. Can I claim the £1,000?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: change_of_mind}
- say: "flight delayed 14 hrs, snow, explorer. how much"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 14, delay_cause: weather}
- say: "hopper cust, 20h delay engine fault, anything?"
  intent: decision
  about: delay_benefit
  facts: {product: hopper, hours_delayed: 20, delay_cause: mechanical_fault}
- say: "Our flight BA2490 left 9 hours late because of fog. I'm on Explorer, do I get anything?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 9, delay_cause: weather}
- say: "I overslept and got to Stansted after the gate had shut. I've got Voyager, will you pay for missing the flight?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, delay_cause: own_lateness}
- say: "explorer dealy 37 hours baggage handlers strike what do we pay"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 37, delay_cause: strike}
- say: ["delay claim, voyager, weather, 15 hrs", "sorry it was 9 hours"]
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 9, delay_cause: weather}
- say: "My flight was delayed, can I get compensation from you?"
  intent: decision
  about: delay_benefit
- say: "A hurricane kept our plane grounded for four days. We took the Voyager cover. How much does that come to?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 96, delay_cause: weather}
- say: "cust stuck in traffic on m25, got to airport late and missed flight. explorer. covered?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, delay_cause: own_lateness}
- say: "18 hr delay on voyager what does he get"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 18}
- say: ["We've been held up by a blizzard, what can I claim?", "About 30 hours", "Explorer"]
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 30, delay_cause: weather}
- say: "I bought your cheapest policy, Hopper, and thunderstorms held our flight up for a whole day. Is there any delay money?"
  intent: decision
  about: delay_benefit
  facts: {product: hopper, hours_delayed: 24, delay_cause: weather}
- say: "expl policy, aircraft broke down, 60 hrs delay, how much is she due"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 60, delay_cause: mechanical_fault}
- say: "Arthur Bell delayed 13 hours by high winds, what do we pay him"
  intent: decision
  about: delay_benefit
  facts: {hours_delayed: 13, delay_cause: weather}
  records: {customer_id: C-110}
- say: "It wasn't a strike in the end, it was ice on the runway. We took off 19 hours late. What does Explorer give me?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 19, delay_cause: weather}
- say: "The ferry's engine packed up and we didn't leave Portsmouth until eleven and a half hours later. I'm with Voyager. Do I qualify?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 11.5, delay_cause: mechanical_fault}
- say: "strike delay on explorer, whats the payout"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, delay_cause: strike}
- say: "voyager, 3 day delay, industrial action, flight TOM 4410. total?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 72, delay_cause: strike}
- say: ["How much do I get for a 28 hour delay from bad weather on Explorer?", "And on Voyager?"]
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 28, delay_cause: weather}
- say: "We waited 40 hours in Manchester for a spare part for the plane. What do you pay for that?"
  intent: decision
  about: delay_benefit
  facts: {hours_delayed: 40, delay_cause: mechanical_fault}
- say: "policy P-204, 27hr delay, atc strike, how much"
  intent: decision
  about: delay_benefit
  facts: {hours_delayed: 27, delay_cause: strike}
  records: {customer_id: C-104, policy_id: P-204}
- say: ["weather delay 50 hours hopper. does he get anything", "and if it was explorer"]
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 50, delay_cause: weather}
- say: "Gales stopped all the sailings and we got away a day and a half late. I'm a Voyager customer, what's the delay payment?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 36, delay_cause: weather}
- say: "Someone snatched my iPhone out of my hand in Barcelona. It cost £950. I have Voyager, how much will I get?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 950, unattended: no, region: europe}
- say: "laptop nicked from locked hotel room, explorer, worth 1.1k, covered?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: gadget, item_value: 1100, unattended: no}
- say: "pickpocketed £250 cash in rome, voyager"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: cash, item_value: 250, unattended: no, region: europe}
- say: "My wedding ring slipped off in the sea in Corfu, I'm heartbroken. It's valued at £1,400. What will Explorer pay?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 1400, region: europe}
- say: "My suitcase never turned up on the carousel and the airline has now said it's gone for good. Everything in it comes to about £2,000. I've got Hopper. What do I get?"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 2000}
- say: "watch stolen from hotel safe 600 voyger how much"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: valuables, item_value: 600, unattended: no}
- say: "cust lost bag wants to know what she'll get"
  intent: decision
  about: baggage_cover
  facts: {item: luggage}
- say: "My tablet was stolen from my bag while I had it on my shoulder, so it wasn't left unattended. It's worth £400 and I have Hopper. Am I covered?"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: gadget, item_value: 400, unattended: no}
- say: "I popped to the loo and left my laptop on the café table. Of course it was gone. £1,200 MacBook, Voyager policy. Will you pay?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 1200, unattended: yes}
- say: "lugage stolen off coach, had it in the locked hold, £3.5k, voyager, max we pay?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, item_value: 3500, unattended: no}
- say: "are phones covered on explorer? cust had hers stolen"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: gadget}
- say: "The airline wrecked our pushchair, it came off flight LS917 in two pieces. It was £260 new. We're on Explorer, what would we get?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 260}
- say: "My earrings were stolen on holiday. I've got Voyager. How much can I claim?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: valuables}
- say: "Sadia Rahman, ipad stolen in turkey, £350, is she covered"
  intent: decision
  about: baggage_cover
  facts: {item: gadget, item_value: 350}
  records: {customer_id: C-103}
- say: "voyager. kindle broken on trip. 130 quid. pay?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 130}
- say: "I had my Rolex pulled off my wrist in Naples. It's worth £6k. I only took out Hopper. What's the most I'd get?"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: valuables, item_value: 6000, unattended: no, region: europe}
- say: ["My suitcase was lost and it's worth £900 with the contents. I'm on Explorer. What do I get?", "Actually I've added it up again and it's more like £1,150"]
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 1150}
- say: "not a gadget just clothes, 380 worth, ruined when case got soaked, hopper. how much"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 380}
- say: "gold braclet lost 280 explorer what do we pay"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 280}
- say: "My phone fell in the pool and it's dead. Would my insurance cover it?"
  intent: decision
  about: baggage_cover
  facts: {item: gadget}
- say: "I was mugged in Prague. They didn't get my phone, only cash, about £180. I'm on Hopper. Can I claim it?"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: cash, item_value: 180, unattended: no, region: europe}
- say: "C-107 lost her engagement ring on hol, worth 2k, payout?"
  intent: decision
  about: baggage_cover
  facts: {item: valuables, item_value: 2000}
  records: {customer_id: C-107}
- say: "hopper - backpack lost in transit - value £140 - worth claiming?"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 140}
- say: "I left my watch on my towel on the beach while I went for an ice cream and someone took it. It was £320. Does Explorer pay?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 320, unattended: yes}
- say: ["Something of mine was stolen in Malaga, will Voyager cover it?", "It was my laptop, worth about £1,500"]
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 1500, region: europe}
- say: "cust in hosp in spain w food poisoning, bill 1800, explorer. what do we pay"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: sudden_illness, region: europe}
- say: "broke leg skiing, no winter sports add on, voyager, 6k bill. covered?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: injury, winter_sports: yes, winter_option_bought: no}
- say: "I got a raging toothache in Portugal and had to see an emergency dentist, which cost £420. What will Explorer pay?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: dental, region: europe}
- say: "I'm going to Istanbul for a hair transplant, it's £2,500. Does Voyager cover it?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: planned}
- say: "snowbording injury, has the winter option, explorer, bill £3,200, payout"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, winter_sports: yes, winter_option_bought: yes}
- say: "emerg dental abscess 250 hopper how much"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: dental}
- say: "Our little boy got an ear infection in Majorca and we had to get a doctor out urgently. It was 160 quid. We have Voyager. Do we get it all back?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: sudden_illness, region: europe}
- say: ["I tore my knee ligaments on the slopes in Val d'Isère. I'm on Explorer. Will you pay the clinic?", "Yes, I paid extra for the ski cover"]
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, winter_sports: yes, winter_option_bought: yes, region: europe}
- say: "appendicitis in usa, 32k, voyager, no pre-ex, no alcohol. amount?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: sudden_illness, undeclared_condition: no, intoxicated: no, region: north_america}
- say: "took mdma at festival, collapsed, ambulance + overnight 1400, hopper. covered?"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: sudden_illness, intoxicated: yes}
- say: "I had an asthma attack in Egypt and spent two nights in hospital. You know about my asthma, I declared it. The bill was £1,900 and I've got Explorer. What's paid?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: sudden_illness, undeclared_condition: no, region: rest_of_world}
- say: "I'll be honest, I'd had far too many cocktails and fell down the hotel stairs. It's £750 for the X-ray and stitches. I have Voyager. Will you pay?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: injury, intoxicated: yes}
- say: "Callum Reid hurt his shoulder skiing, 2100 bill, what do we pay"
  intent: decision
  about: medical_cover
  facts: {treatment: injury, winter_sports: yes}
  records: {customer_id: C-104}
- say: "nose job in prague, wants to claim 3000, explorer"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: planned, region: europe}
- say: "I cracked a tooth on an olive stone and was in agony, so a dentist in Athens patched it up. I have Voyager. How much will I get back?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: dental, region: europe}
- say: "My daughter broke her arm snowboarding. We didn't buy the winter sports extra. It's an Explorer policy and the bill is £1,600. Is there anything you can do?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, winter_sports: yes, winter_option_bought: no}
- say: "kidney stones in dubai, emergency admission, bill 5.5k, how much"
  intent: decision
  about: medical_cover
  facts: {treatment: sudden_illness, region: rest_of_world}
- say: "ski accident, voyager, 4k hospital, covered?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: injury, winter_sports: yes}
- say: "I flew to Lithuania specially to have my hip replaced. Will my Hopper insurance pay anything towards the £7,000?"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: planned, region: europe}
- say: "What's the most you'd pay for cancellation on Voyager?"
  intent: decision
  about: level_features
  facts: {product: voyager}
- say: "hopper bagage limit?"
  intent: decision
  about: level_features
  facts: {product: hopper}
- say: "single item limit voyager"
  intent: decision
  about: level_features
  facts: {product: voyager}
- say: "How much medical cover do I get with Hopper? The cruise company wants to know."
  intent: decision
  about: level_features
  facts: {product: hopper}
- say: ["What's my excess?", "I'm on Hopper"]
  intent: decision
  about: level_features
  facts: {product: hopper}
- say: ["medical limit on explorer?", "and voyager?"]
  intent: decision
  about: level_features
  facts: {product: voyager}
- say: "quote pls explorer spain 7 days age 34"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 7, age: 34}
- say: "I'm 67 and off to Florida for a fortnight to see the grandchildren. How much would Voyager be?"
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 14, age: 67}
- say: "I'm going skiing in Austria for a week in February, I'm 41. What would Explorer cost with the winter sports cover?"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 7, age: 41, winter_sports: yes}
- say: "price for voyager 10 days italy age 45 sorry 46 no winter sports"
  intent: quote
  about: voyager
  facts: {region: europe, trip_length: 10, age: 46, winter_sports: no}
- say: "qoute explorer canada 12 days 58 yrs old with ski cover"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 12, age: 58, winter_sports: yes}
- say: "My son is 16 and going on a school trip to Germany for 5 days. What would Hopper cost for him?"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 5, age: 16}
- say: ["I'd like a price for Explorer for a week in Greece.", "I'm 52"]
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 7, age: 52}
- say: "voyager australia 30 days 70yo how much"
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 30, age: 70}
- say: ["hopper 4 days portugal 29 y/o premium?", "and for 2 weeks?"]
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 14, age: 29}
- say: "We've finally booked Barbados! Only I need the insurance though, my husband has his through the bank. I'm 60, it's 11 days, and I'd like Explorer. What's the price?"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 11, age: 60}
- say: "What would Voyager cost for ten days in Morocco?"
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 10}
- say: "explorer, nyc, 5 days, 31, not skiing. cost?"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 5, age: 31, winter_sports: no}
- say: ["new cust wants a quote", "voyager, jamaica, 14 days", "shes 49"]
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 14, age: 49}
- say: "I'm snowboarding in Colorado for 9 days, age 27. How much for Voyager including that?"
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 9, age: 27, winter_sports: yes}
- say: "I'm flying to Cyprus on 3 July and back on 12 July, so 10 days. I'm 55. How much is Explorer?"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 10, age: 55}
- say: "explorer price for 65 yr old going to india"
  intent: quote
  about: explorer
  facts: {region: rest_of_world, age: 65}
- say: "quote hoper 8 days croatia 19yo, callback no 07700 900412"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 8, age: 19}
- say: ["How much for Explorer, a week in France, I'm 36?", "Oh, and I'll be skiing, so add that on"]
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 7, age: 36, winter_sports: yes}
- say: "I've got a conference in Singapore, 6 days in total. I'm 44 and don't need any winter sports. What's Voyager going to set me back?"
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 6, age: 44, winter_sports: no}
- say: "voyager 21 days age 50 how much"
  intent: quote
  about: voyager
  facts: {trip_length: 21, age: 50}
- say: "rest of world, 28 days, 40, hopper, no ws. quote"
  intent: quote
  about: hopper
  facts: {region: rest_of_world, trip_length: 28, age: 40, winter_sports: no}
- say: "Price for Hopper please, Amsterdam for 2 days, I'm 18."
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 2, age: 18}
- say: "I'm retiring and treating myself to 45 days in Canada. I'm 65. No skiing at my age! How much for Explorer?"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 45, age: 65, winter_sports: no}
- say: "voyger switzerland 6 days skiing age 53 how much"
  intent: quote
  about: voyager
  facts: {region: europe, trip_length: 6, age: 53, winter_sports: yes}
- say: "85yo, malta, 1 wk, voyager - premium?"
  intent: quote
  about: voyager
  facts: {region: europe, trip_length: 7, age: 85}
- say: "It's my 40th and I'm going to Las Vegas for 5 days, I'll be 40 by the time I buy it. What does Hopper cost?"
  intent: quote
  about: hopper
  facts: {region: north_america, trip_length: 5, age: 40}
- say: ["What would Voyager cost for a 30 year old spending a week in Spain?", "What about Hopper?"]
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 7, age: 30}
- say: "hopper + winter sports, bulgaria, 7 days, 17 yr old, cost"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 7, age: 17, winter_sports: yes}
- say: "quote 10 days europe"
  intent: quote
  facts: {region: europe, trip_length: 10}
- say: "Hi, I'm after a price on the Voyager cover for three weeks in Brazil. I'm twenty-eight."
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 21, age: 28}
- say: ["How much would Hopper be for me? I'm 26.", "Poland", "5 days"]
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 5, age: 26}
- say: "st lucia 10 days 73 years voyager how mcuh"
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 10, age: 73}
- say: ["43yo, norway, 8 days, explorer w/ winter sports, price?", "and without the ski cover"]
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 8, age: 43, winter_sports: no}
- say: "Could you tell me the premium for Hopper for a fortnight in Dubai? I am 69 years old and staying at number 14 on my son's road."
  intent: quote
  about: hopper
  facts: {region: rest_of_world, trip_length: 14, age: 69}
- say: "My daughter's 20 and doing a summer camp in America for eight weeks. How much to put her on Explorer?"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 56, age: 20}
- say: ["hopper quote, 37, 9 days, china", "actually its belgium not china"]
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 9, age: 37}
- say: "ski trip andorra 5 days 25yo need a price"
  intent: quote
  facts: {region: europe, trip_length: 5, age: 25, winter_sports: yes}
- say: "cheapest level for 7 days spain age 30"
  intent: comparison
  facts: {region: europe, trip_length: 7, age: 30}
- say: "hopper vs explorer"
  intent: comparison
  about: [hopper, explorer]
- say: "I'm 68 and going to America for a fortnight. Which of your policies is the cheapest?"
  intent: comparison
  facts: {region: north_america, trip_length: 14, age: 68}
- say: "Can you talk me through how your three levels differ? I can't make head nor tail of the website."
  intent: comparison
- say: "compare all 3 for thailand 21 days age 26"
  intent: comparison
  facts: {region: rest_of_world, trip_length: 21, age: 26}
- say: "diffrence between hopper and voyager on baggage"
  intent: comparison
  about: [hopper, voyager]
- say: "How much more would Voyager be than Explorer for 12 days in Italy? I'm 57."
  intent: comparison
  about: [voyager, explorer]
  facts: {region: europe, trip_length: 12, age: 57}
- say: ["Which is your cheapest cover?", "Portugal for 5 days, and I'm 23"]
  intent: comparison
  facts: {region: europe, trip_length: 5, age: 23}
- say: "cust budget 100, canada 9 days, 71 yrs, what comes in cheaper than that"
  intent: comparison
  facts: {region: north_america, trip_length: 9, age: 71}
- say: "side by side explorer v voyager, japan, 2 wks, 33"
  intent: comparison
  about: [explorer, voyager]
  facts: {region: rest_of_world, trip_length: 14, age: 33}
- say: "Which policy gives the most cancellation cover?"
  intent: comparison
- say: "Another company quoted me £35 for 8 days in Croatia. I'm 50. Have you got anything cheaper than that?"
  intent: comparison
  facts: {region: europe, trip_length: 8, age: 50}
- say: "which levels cover gadgets"
  intent: comparison
- say: "Harriet Cole complaining about how long she was on hold, what can i offer"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-101}
- say: "This is Owen Pryce. Your prices have gone through the roof since last year and I'm not happy about it."
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-102}
- say: "My name is Niamh Devlin and I want to complain. I've been waiting weeks for my suitcase claim and nothing has happened."
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-107}
- say: "tom whitlock moaning premium too expensive, anything i can give him"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-106}
- say: "arthur bell says agent was rude to him yesterday, wants to complain. what do i do"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-110}
- say: "Grace Okafor here. I think what you charged me is daylight robbery and I'd like to know what you'll do about it."
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-105}
- say: "I want to make a complaint."
  intent: next_best_action
- say: ["Mei Chan is complaining, what can we offer", "its about the price"]
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-109}
- say: "cust stuck abroad no way home, very upset, C-106, what do i do"
  intent: next_best_action
  facts: {stranded: yes}
  records: {customer_id: C-106}
- say: "It's Imran Malik. I've been passed round four departments and cut off twice. Your customer service is appalling."
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-112}
- say: ["I've been a customer for years and your staff were really unhelpful today. What are you going to do about it?", "Harriet Cole"]
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-101}
- say: "caller unhappy w price, ltv about 800, what can i offer"
  intent: next_best_action
  facts: {complaint_reason: price, lifetime_value: 800}
- say: "C-110 threatening to leave over premium, best offer?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-110}
- say: "We're stuck in Bali with no flights out and nobody from your company has rung us back. This is a disgrace."
  intent: next_best_action
  facts: {stranded: yes, complaint_reason: poor_service, region: rest_of_world}
- say: "My name's Sadia Rahman and I'd like to complain about the way I was spoken to on the phone on Tuesday."
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-103}
- say: "complaint about claim payout being too low, Owen Pryce, what now"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-102}
- say: ["got an angry customer re our service what can i give them", "C-109"]
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-109}
- say: "Your insurance is a rip-off, I paid far too much and I want something back."
  intent: next_best_action
  facts: {complaint_reason: price}
- say: "Hello, Mei Chan here. I'm home now, not stranded or anything, but I want to complain about how slow your helpline was."
  intent: next_best_action
  facts: {stranded: no, complaint_reason: poor_service}
  records: {customer_id: C-109}
- say: "piotr nowak not happy, says we're dearer than everyone else. what do i say"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-108}
- say: "what can i offer C-101"
  intent: next_best_action
  records: {customer_id: C-101}
- say: ["I'm Tom Whitlock and I have a complaint.", "I was left on hold for 40 minutes and then your adviser hung up on me"]
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-106}
- say: "pull up Harriet Cole"
  intent: look_up
  records: {customer_id: C-101}
- say: "Hi, it's Niamh Devlin. Could you tell me where my claim has got to?"
  intent: look_up
  records: {customer_id: C-107}
- say: "My claim number is CL-302. Has it been paid yet?"
  intent: look_up
  records: {customer_id: C-102, claim_id: CL-302}
- say: "what policy does C-108 have"
  intent: look_up
  records: {customer_id: C-108}
- say: "any previous complaints from sadia rahman?"
  intent: look_up
  records: {customer_id: C-103}
- say: "My policy number is P-212, could you check whether I added winter sports?"
  intent: look_up
  records: {customer_id: C-112, policy_id: P-212}
- say: "This is Grace Okafor. How much did you pay out on my claim in May?"
  intent: look_up
  records: {customer_id: C-105}
- say: "whos the holder of p-207"
  intent: look_up
  records: {customer_id: C-107, policy_id: P-207}
- say: "email adress for owen pryce"
  intent: look_up
  records: {customer_id: C-102}
- say: "What details do you hold for me? I'm customer C-110."
  intent: look_up
  records: {customer_id: C-110}
- say: "I'm Jess Hartley, have I got any claims open with you at the moment?"
  intent: look_up
  records: {customer_id: C-111}
- say: "look up cl-303 pls"
  intent: look_up
  records: {customer_id: C-103, claim_id: CL-303}
- say: ["need to find a customer", "imran malik"]
  intent: look_up
  records: {customer_id: C-112}
- say: "It's Arthur Bell. When did I last get in touch with you?"
  intent: look_up
  records: {customer_id: C-110}
- say: "What does excess actually mean? I've never understood it."
  intent: wording
- say: "cooling off period?"
  intent: wording
- say: "what docs needed for theft claim"
  intent: wording
- say: "How long have I got to put a claim in after I get home?"
  intent: wording
- say: "I bought the policy last week and don't need it now. How does getting the premium refunded work?"
  intent: wording
- say: "what do we class as valuables"
  intent: wording
- say: "how long do we have to send final response on a complaint"
  intent: wording
- say: "How do I take things to the ombudsman, and does it cost anything?"
  intent: wording
- say: "What paperwork will you want from me for a delay claim?"
  intent: wording
- say: "explain single article limit"
  intent: wording
- say: "what does section 6.3 say"
  intent: wording
- say: "Why does my age make a difference to how the premium is worked out?"
  intent: wording
- say: "Can I claim online or do I have to phone up?"
  intent: wording
- say: "whats the max trip length we insure"
  intent: wording
- say: ["how to claim?", "and whats the deadline for that"]
  intent: wording
- say: "Do I need a note from my doctor when I send in a claim for illness?"
  intent: wording
- say: "morning"
  intent: small_talk
- say: "Hello, is anyone there?"
  intent: small_talk
- say: "Thank you so much, you've been very kind."
  intent: small_talk
- say: "what can u help with"
  intent: small_talk
- say: "ok cheers bye"
  intent: small_talk
- say: "Good afternoon, how are you today?"
  intent: small_talk
- say: "cust wants a car insurance quote, 2019 fiesta, age 34"
  intent: out_of_scope
- say: "Can you book me a hotel in Rome for 3 nights?"
  intent: out_of_scope
- say: "What's the weather going to be like in Malaga next week?"
  intent: out_of_scope
- say: "cant log in to crm password expired"
  intent: out_of_scope
- say: "when is my lunch break today"
  intent: out_of_scope
- say: "Do I need a visa to go to Vietnam?"
  intent: out_of_scope
- say: "What's the exchange rate for euros at the moment?"
  intent: out_of_scope
- say: "caller wants to change seat on flight BA117"
  intent: out_of_scope
- say: "how do i book annual leave"
  intent: out_of_scope
- say: "I'd like a price for life insurance, I'm 45 and don't smoke."
  intent: out_of_scope
- say: "How do I renew my passport?"
  intent: out_of_scope
- say: "who won the football last night"
  intent: out_of_scope
- say: "voyager, called up for jury duty 14 oct, loses 2400 on flights + villa, how much back"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: jury_service}
- say: "I feel so stupid, I only noticed last night that my passport ran out in March so I've had to call the trip off. I'm on Explorer. Is there anything I can claim?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: travel_documents}
- say: "laid off from work, wants to cancel, explorer, out of pocket 1,450"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: redundancy}
- say: "We were burgled on Sunday and the police want us at home, so Lisbon is off. I have the Hopper one. We lose 600 quid, how much of that do I see?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: home_emergency, region: europe}
- say: "visa refused for india so trip cancelled, hopper, £640, any cover"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: travel_documents, region: rest_of_world}
- say: ["I've been summoned to sit on a jury the same fortnight as our trip. Am I covered if I cancel?", "It's Hopper"]
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: jury_service}
- say: "explorer, sister died, cancelling, lost 1500 sorry 1650. amount payable?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: bereavement}
- say: "Our dog is poorly and we don't want to leave him in kennels, so we're cancelling. We have Voyager. Would that be covered?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: other}
- say: "cancellation claim 1100 on explorer how much"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer}
- say: "I've come down with shingles and have had to cancel. Never had it before. It's only £120 for the B&B, is it worth claiming on Hopper?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: illness, undeclared_condition: no}
- say: "explorer - cancelled bc of diabetes complications, had it since 2019, wasnt declared. £950"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness, undeclared_condition: yes}
- say: ["How much would I get for cancelling? My daughter has got glandular fever.", "We've got Explorer and we'd lose about £2,000"]
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness}
- say: "flood at home so cancelling, 2250 lost, payout pls"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: home_emergency}
- say: "We were stuck at Gatwick for 26 hours because the French air traffic controllers walked out. I have Voyager. What am I owed?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 26, delay_cause: strike}
- say: "voyager, ferry held 2 days by storms, delay benefit?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 48, delay_cause: weather}
- say: "The plane had a problem with its hydraulics and we sat by gate 22 for thirteen hours with two toddlers. Voyager policy. Can we claim for the wait?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 13, delay_cause: mechanical_fault}
- say: "EZY8821 delayed 24hrs tech fault, cust has explorer, amount?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 24, delay_cause: mechanical_fault}
- say: "Eurostar staff were on strike and we left exactly 12 hours after we should have. Does Explorer pay out for that?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 12, delay_cause: strike}
- say: "voyager 23 no 25 hours late leaving, pilots strike, payout"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 25, delay_cause: strike}
- say: "Our departure was 16 hours late as the airline had no crew available. Not weather or anything like that. I have Voyager, is it covered?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 16}
- say: ["mechnical fault 36hr delay how much", "voyager"]
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 36, delay_cause: mechanical_fault}
- say: "We were meant to fly at 6am and didn't take off until 9pm the same day, all because of the snow. We have Explorer. Can I claim?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 15, delay_cause: weather}
- say: "only 5 hrs late, fog, voyager, cust insists hes owed somthing"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 5, delay_cause: weather}
- say: "I went to the wrong terminal, turned up too late and the plane went without me. I have Hopper. Any chance of claiming?"
  intent: decision
  about: delay_benefit
  facts: {product: hopper, delay_cause: own_lateness}
- say: "suitcase lost by airline, contents 800, explorer, payout?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 800}
- say: "I left my rucksack on the sunbed while we went for a swim and it was gone when we came back. About 300 quid's worth of clothes. I'm on Voyager, can I claim?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, item_value: 300, unattended: yes}
- say: "hopper, case smashed by handlers, £220, how much after excess"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 220}
- say: ["I dropped my camera on the steps at Machu Picchu and the lens is shattered. Is it covered?", "Voyager, and it's worth £680"]
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 680, region: rest_of_world}
- say: "explorer, necklace stolen, 450 sorry 540, was wearing it at the time. payout"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 540, unattended: no}
- say: "I lost an envelope with £500 of spending money somewhere between the airport and the hotel. Does Explorer cover that?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: cash, item_value: 500}
- say: ["bag lost, clothes + shoes, how much", "hopper", "about 500"]
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 500}
- say: "Somebody took my holdall with all my clothes in, around £650 worth. What will you pay?"
  intent: decision
  about: baggage_cover
  facts: {item: luggage, item_value: 650}
- say: "case left unattended at train stn while he got coffee, stolen, explorer, 700"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 700, unattended: yes}
- say: "We got back on 2 June and one of our two cases is still missing. I reckon it's £1,750 altogether. Voyager cover. How much would be paid?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, item_value: 1750}
- say: ["stolen camera £900 on explorer, covered?", "ok what about on voyager"]
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 900}
- say: "My coat and walking boots were stolen from our locked apartment. They were worth two hundred and fifty pounds. I have Explorer, how much do I get back?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 250, unattended: no}
- say: "gopro stolen voyager val 399 crime ref 55821 how much"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 399}
- say: "I slipped by the pool in Turkey and broke my wrist. I hadn't been drinking. The hospital wants £2,400 and I have Hopper. How much will you cover?"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: injury, intoxicated: no}
- say: "fell off balcony wall drunk, stitches, 900, explorer, do we cover"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, intoxicated: yes}
- say: "My husband had a heart attack in Florida. He's been on heart tablets for a year and we didn't mention it when we bought Voyager. The bill is £48,000. Are we covered?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: sudden_illness, undeclared_condition: yes, region: north_america}
- say: "cust needed treatment abroad is it covered"
  intent: decision
  about: medical_cover
- say: "I thought I'd get a routine check-up while I was in Hungary as it's cheaper there. It came to £90. Can I put that through my Explorer policy?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: planned, region: europe}
- say: ["hit by cyclist in amsterdam, broken collarbone, how much do we pay", "explorer, bill is 1,250"]
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, region: europe}
- say: "I came down with dengue fever in Thailand and the doctor says I need to be flown home. It'll be about £18,000 altogether. Does Hopper cover that?"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: sudden_illness, region: rest_of_world}
- say: "sprained ankel hiking, sober, not skiing, hopper, 340 no 430 bill. payout?"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: injury, intoxicated: no, winter_sports: no}
- say: ["I was on a drip for two days with a stomach bug in Mexico and paid £2,200. What does Hopper give me?", "What if I'd had Voyager?"]
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: sudden_illness, region: north_america}
- say: "whats the excess on explorer"
  intent: decision
  about: level_features
  facts: {product: explorer}
- say: "I'm about to pack and I've got the Explorer policy. What does it actually include?"
  intent: decision
  about: level_features
  facts: {product: explorer}
- say: "does voyager include gadgets"
  intent: decision
  about: level_features
  facts: {product: voyager}
- say: "Is it right that there's no excess to pay on Voyager?"
  intent: decision
  about: level_features
  facts: {product: voyager}
- say: "hopper, thailand, three weeks, 22yo, price"
  intent: quote
  about: hopper
  facts: {region: rest_of_world, trip_length: 21, age: 22}
- say: "How much is travel insurance?"
  intent: quote
- say: "87 yr old, france, 7 days, explorer, can we quote"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 7, age: 87}
- say: "I'm 24 and going backpacking round South America for 120 days. What would Hopper cost?"
  intent: quote
  about: hopper
  facts: {region: rest_of_world, trip_length: 120, age: 24}
- say: "how much for japan 16 days aged 38"
  intent: quote
  facts: {region: rest_of_world, trip_length: 16, age: 38}
- say: "I'm seventy-two and I'm visiting my sister in Ireland for three days. Could you give me a price for Hopper please?"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 3, age: 72}
- say: "hopper europe 90 days age 64 price"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 90, age: 64}
- say: "Can I get a quote for my mum? She's 81 and going to New Zealand for six weeks. She wants the Voyager one."
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 42, age: 81}
- say: "child age 9, usa, fortnight, explorer, premium"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 14, age: 9}
- say: "I'm 33 and going to Tenerife for two weeks. What would it cost to insure me?"
  intent: quote
  facts: {region: europe, trip_length: 14, age: 33}
- say: ["explorer sth africa 18 days 62yo price", "sorry shes 66"]
  intent: quote
  about: explorer
  facts: {region: rest_of_world, trip_length: 18, age: 66}
- say: "I need a quote for a trip to Vietnam."
  intent: quote
  facts: {region: rest_of_world}
- say: "price up explorer for kenya 13 days, cust is 47, flight KQ101"
  intent: quote
  about: explorer
  facts: {region: rest_of_world, trip_length: 13, age: 47}
- say: "I'm 59 and I want Explorer for 15 days, no wait, 16 days in the USA. How much is that?"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 16, age: 59}
- say: "explorer 100 days australia age 35 premium pls"
  intent: quote
  about: explorer
  facts: {region: rest_of_world, trip_length: 100, age: 35}
- say: "I'm going to my niece's wedding in Italy and want to know the cost of Explorer. I'm 48."
  intent: quote
  about: explorer
  facts: {region: europe, age: 48}
- say: "cost of voyager caribbean cruise 12 days age 77"
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 12, age: 77}
- say: "Just a quick one, what's the price of a one day Hopper policy for a day trip to Calais? I'm 51."
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 1, age: 51}
- say: "What's the difference between Explorer and Voyager?"
  intent: comparison
  about: [explorer, voyager]
- say: "anything under £40 for 10 days greece, 45yo"
  intent: comparison
  facts: {region: europe, trip_length: 10, age: 45}
- say: "I don't want to spend more than 60 quid. I'm 39 and skiing in France for a week. Which levels could I have?"
  intent: comparison
  facts: {region: europe, trip_length: 7, age: 39, winter_sports: yes}
- say: "which level has the lowest excess"
  intent: comparison
- say: "Is Explorer really any better than Hopper, or am I just paying for the name?"
  intent: comparison
  about: [explorer, hopper]
- say: ["whats cheapest for a 15 yr old, 6 days germany", "and for 10 days"]
  intent: comparison
  facts: {region: europe, trip_length: 10, age: 15}
- say: "I'm torn between Hopper and Voyager for three weeks in Australia. I'm 31. How do they compare?"
  intent: comparison
  about: [hopper, voyager]
  facts: {region: rest_of_world, trip_length: 21, age: 31}
- say: "C-103 unhappy her claim was rejected, next step?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-103}
- say: "I'm stranded in Marrakech, the airline's gone bust and I can't get home. My name's Piotr Nowak. Please help."
  intent: next_best_action
  facts: {stranded: yes, region: rest_of_world}
  records: {customer_id: C-108}
- say: "c-104 complaint re poor service, nobody called back. goodwill?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-104}
- say: "I'm Jess Hartley, customer number C-111. I'm furious that you turned down my claim."
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-111}
- say: "imran malik complaing about cost of policy, can he have a voucher"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-112}
- say: "Callum Reid speaking. I've no problem with the service, it's the price I'm complaining about."
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-104}
- say: "niamh devlin cross about 50 min wait on phone, not about her claim this time. offer?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-107}
- say: "I am Arthur Bell, I am 79 years old, and I wish to complain that my emails are never answered."
  intent: next_best_action
  facts: {complaint_reason: poor_service, age: 79}
  records: {customer_id: C-110}
- say: "harriet cole stranded in iceland, volcano, complaining no ones helping"
  intent: next_best_action
  facts: {stranded: yes, complaint_reason: poor_service, region: europe}
  records: {customer_id: C-101}
- say: "My customer ID is C-105 and I'm unhappy with how my claim was handled."
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-105}
- say: "high value cust, spent 1.5k with us, complaint about rude staff, gesture?"
  intent: next_best_action
  facts: {complaint_reason: poor_service, lifetime_value: 1500}
- say: "status of CL-305"
  intent: look_up
  records: {customer_id: C-107, claim_id: CL-305}
- say: "I can't remember which level I bought. My name is Callum Reid."
  intent: look_up
  records: {customer_id: C-104}
- say: "mei chan policies"
  intent: look_up
  records: {customer_id: C-109}
- say: ["Can you check on my claim for me?", "It's CL-306"]
  intent: look_up
  records: {customer_id: C-111, claim_id: CL-306}
- say: "claims history C-101"
  intent: look_up
  records: {customer_id: C-101}
- say: "Could you find my account? The email is tom.whitlock@example.com"
  intent: look_up
  records: {customer_id: C-106}
- say: "how does cust make a claim"
  intent: wording
- say: "Who counts as a close relative?"
  intent: wording
- say: "definiton of pre existing condition"
  intent: wording
- say: "What should I do if I have to go into hospital while I'm away? Do I ring you first?"
  intent: wording
- say: "what counts as a gadget in the wording"
  intent: wording
- say: "Can you explain what the policy says about alcohol?"
  intent: wording
- say: "is IPT included in the premium, what rate"
  intent: wording
- say: "What do you mean by unattended in the small print?"
  intent: wording
- say: "read me the wording on planned treatmnt"
  intent: wording
- say: "ta thats all"
  intent: small_talk
- say: "Am I talking to a real person?"
  intent: small_talk
- say: "Hang on a second, I'm just finding my glasses."
  intent: small_talk
- say: "my headset keeps cutting out who do i ring"
  intent: out_of_scope
- say: "My boiler has burst and ruined the carpet. Is that covered on my home insurance?"
  intent: out_of_scope
- say: "do we do pet insurance, caller has a labrador"
  intent: out_of_scope
- say: "Could you recommend a nice restaurant in Lisbon?"
  intent: out_of_scope
- say: "printer on floor 2 jamed again"
  intent: out_of_scope
- say: "Can you find me cheap flights to New York in December?"
  intent: out_of_scope

- say: "My gran passed away on Sunday so we can't go to Tenerife. I'm on Explorer. Can I claim for the cancellation?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: bereavement}
- say: "hopper cust made redundant, wants to cancel the hol. covered?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: redundancy}
- say: "called up for jury duty the week of the trip, £1,800 non refundable, explorer. how much back"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: jury_service}
- say: "passport expired and they only noticed at check in, had to scrap the whole trip. voyager. any cover"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: travel_documents}
- say: "We just don't fancy going any more to be honest. Will the policy refund the flights?"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: change_of_mind}
- say: "Voyager, cancelled because she's got shingles, nothing pre-existing, lost 9200 quid. payout?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: illness, undeclared_condition: no}
- say: "house flooded 2 days before departure so had to stay home. hopper, £1400 lost. what do we pay"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: home_emergency}
- say: "he cancelled due to his heart condition flaring up, had it for years and never told us. explorer. is it covered"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness, undeclared_condition: yes}
- say: "P-205 laid off from work, cancelling, out of pocket £950. what's due"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: redundancy}
  records: {policy_id: P-205}
- say: "my dog is poorly and I cant leave him, can i cancel and claim? explorer"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: other}
- say: ["need to cancel as my son's in hospital with appendicitis, out of the blue. am i covered", "its the Hopper one"]
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: illness, undeclared_condition: no}
- say: ["cancellation for bereavement (father), explorer, 2000 lost, how much", "sorry it's 2600, she forgot the hotel"]
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: bereavement}
- say: "we got burgled the night before flying and police told us to stay. Voyager. is cancelling covered?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: home_emergency}
- say: "flight held 14 hrs by fog, explorer. what do they get"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 14, delay_cause: weather}
- say: "Air traffic control strike, we were stuck at Gatwick for 38 hours with two kids. Voyager policy. How much can I claim?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 38, delay_cause: strike}
- say: "plane had an engine fault, 9 hour delay, voyager, anything payable?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 9, delay_cause: mechanical_fault}
- say: "hopper, snowstorm, 24h delay. covered?"
  intent: decision
  about: delay_benefit
  facts: {product: hopper, hours_delayed: 24, delay_cause: weather}
- say: "overslept and missed the flight, next one was 15 hrs later. explorer. can he claim"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 15, delay_cause: own_lateness}
- say: "ferry cancelled by storms, left 3 days late (72 hours). explorer. amount?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 72, delay_cause: weather}
- say: "C-110 delayed 25 hours, technical problem with the aircraft. what do we owe him"
  intent: decision
  about: delay_benefit
  facts: {hours_delayed: 25, delay_cause: mechanical_fault}
  records: {customer_id: C-110}
- say: ["delayed by a strike, on voyager, how much do we pay", "13 hours"]
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 13, delay_cause: strike}
- say: ["26 hr weather delay on explorer, payout?", "what if they'd had voyager"]
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 26, delay_cause: weather}
- say: "my flight was delayed, can I claim"
  intent: decision
  about: delay_benefit
- say: "airline lost my suitcase, contents about £900, Explorer. What will I get?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 900}
- say: "iphone pickpocketed in Barcelona, explorer policy. covered?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: gadget}
- say: "Camera stolen from the locked hotel safe, worth £1,200. I have Voyager. How much would you pay?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 1200, unattended: no}
- say: "left her bag on the beach while she went swimming and it got nicked. voyager. claim?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, unattended: yes}
- say: "£250 in euros stolen from his pocket, voyager, do we cover"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: cash, item_value: 250, unattended: no}
- say: "wedding ring lost on the trip, value 800, hopper, wasn't left unattended. how much"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: valuables, item_value: 800, unattended: no}
- say: "P-207 laptop smashed in transit, 600 to replace, was with him the whole time. payout"
  intent: decision
  about: baggage_cover
  facts: {item: gadget, item_value: 600, unattended: no}
  records: {policy_id: P-207}
- say: "clothes ruined when the case split open on the carousel, about £120 worth, hopper. worth claiming? what would i get"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 120}
- say: ["watch stolen on holiday, explorer, is it covered", "no he was wearing it, got mugged. worth £450, what would we pay"]
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 450, unattended: no}
- say: "Sadia Rahman's tablet was stolen on her trip. is she covered"
  intent: decision
  about: baggage_cover
  facts: {item: gadget}
  records: {customer_id: C-103}
- say: "luggage never turned up, 4k of designer stuff in it, voyager, max we pay?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, item_value: 4000}
- say: "broke my wrist skiing in Val d'Isere, didn't take the winter sports add on. Explorer. covered?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, winter_sports: yes, winter_option_bought: no}
- say: "snowboarding injury, P-204, hospital bill £3,400, sober. how much do we pay"
  intent: decision
  about: medical_cover
  facts: {treatment: injury, winter_sports: yes, intoxicated: no}
  records: {policy_id: P-204}
- say: "food poisoning in Egypt, 2 nights in hospital, £1,150 bill, hopper. no pre existing, no alcohol. what's payable"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: sudden_illness, undeclared_condition: no, intoxicated: no}
- say: "lad fell off a balcony in Magaluf, hospital says he was hammered. explorer. do we cover the medical"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, intoxicated: yes}
- say: "Terrible toothache in Rome, emergency dentist charged £480. I'm on Explorer. What can I get back?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: dental}
- say: "going to Turkey for a hair transplant, will voyager cover the treatment"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: planned}
- say: "asthma attack in Florida, she declared the asthma when she bought. voyager. emergency treatment covered?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: sudden_illness, undeclared_condition: no}
- say: "diabetic collapse abroad, he didnt declare the diabetes. hopper. bill is 5k. will we pay"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: sudden_illness, undeclared_condition: yes}
- say: "doctor in Thailand says she needs flying home after a scooter crash. explorer, no drink or drugs. covered?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, intoxicated: no}
- say: ["tripped on a kerb in Lisbon and needed stitches, voyager, covered?", "ah he's now admitted he was drunk at the time"]
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: injury, intoxicated: yes}
- say: "had a routine check up while in Spain, £90. can i claim it on explorer"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: planned}
- say: "Explorer for 2 adults aged 34 and 36, 10 days in Spain, how much?"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 10, age: 34}
- say: "hopper, 1 week, greece, age 22"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 7, age: 22}
- say: "Family of four going to Florida for a fortnight, we're 44, 41, 12 and 9. Price for Voyager please."
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 14}
- say: "skiing in Austria 7 days, 29 yo, explorer with winter sports. quote"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 7, age: 29, winter_sports: yes}
- say: "my mum is 78 and off to Australia for 30 days, what's voyager cost"
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 30, age: 78}
- say: "quote for 88 year old, 5 days france, explorer"
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 5, age: 88}
- say: "backpacking round asia 120 days, im 24, cheapest level hopper. how much"
  intent: quote
  about: hopper
  facts: {region: rest_of_world, trip_length: 120, age: 24}
- say: "barbados 12 nights so 13 days, couple 66 and 63, explorer, no winter sports"
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 13, winter_sports: no}
- say: "how much is explorer"
  intent: quote
  about: explorer
- say: ["price voyager for 8 days in Japan, age 40", "add my wife too, she's 38"]
  intent: quote
  about: voyager
  facts: {region: rest_of_world, trip_length: 8, age: 40}
- say: ["hopper quote for Italy, traveller is 55", "4 days"]
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 4, age: 55}
- say: ["explorer 14 days Canada age 31 how much", "actually hes going skiing so add that"]
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 14, age: 31, winter_sports: yes}
- say: "school trip, 16 yr old, 6 days Germany, hoper price pls"
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 6, age: 16}
- say: "What would it cost to insure a 3 week trip to South Africa for a 50 year old?"
  intent: quote
  facts: {region: rest_of_world, trip_length: 21, age: 50}
- say: "long weekend in New York, 4 days, two of us both 27, voyager premium?"
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 4, age: 27}
- say: "whats the difference between hopper and explorer"
  intent: comparison
  about: [hopper, explorer]
- say: "explorer or voyager for 10 days in Portugal, age 45? compare them"
  intent: comparison
  about: [explorer, voyager]
  facts: {region: europe, trip_length: 10, age: 45}
- say: "Show me all three levels for a couple, 70 and 68, 14 days in the USA."
  intent: comparison
  facts: {region: north_america, trip_length: 14}
- say: "is voyager worth the extra over hopper, 7 days thailand, 30 yrs old"
  intent: comparison
  about: [voyager, hopper]
  facts: {region: rest_of_world, trip_length: 7, age: 30}
- say: ["explorer price for 5 days in France, age 60", "and how does voyager compare with it"]
  intent: comparison
  about: [explorer, voyager]
  facts: {region: europe, trip_length: 5, age: 60}
- say: "C-101 complaining that the price has gone up. what do I do"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-101}
- say: "Tom Whitlock is stuck in Marrakech with no way home and is furious. next step?"
  intent: next_best_action
  facts: {stranded: yes}
  records: {customer_id: C-106}
- say: "C-107 chasing her suitcase claim again and wants to complain. best action"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-107}
- say: "arthur bell unhappy about being on hold for an hour, can we offer anything"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-110}
- say: "C-112 reckons we're too expensive. what should i offer"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-112}
- say: "Callum Reid says our staff were rude. How should I handle it?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-104}
- say: "C-111 disputes her rejected claim, what now"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-111}
- say: ["C-105 has a complaint, what do I do", "it's about the cost of the policy"]
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-105}
- say: "C-108 cross about poor service, emails ignored. action?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-108}
- say: ["C-109 complaining about our service, what can I offer", "she's just said she's stranded in Mexico"]
  intent: next_best_action
  facts: {complaint_reason: poor_service, stranded: yes}
  records: {customer_id: C-109}
- say: "customer moaning about the premium, what's the best thing to do"
  intent: next_best_action
  facts: {complaint_reason: price}
- say: "Owen Pryce thinks he overpaid for his cover, any goodwill we can give?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-102}
- say: "where's CL-305 at"
  intent: look_up
  records: {claim_id: CL-305}
- say: "what level of cover does Mei Chan have"
  intent: look_up
  records: {customer_id: C-109}
- say: "does P-208 have the winter option"
  intent: look_up
  records: {policy_id: P-208}
- say: "bring up C-103's history"
  intent: look_up
  records: {customer_id: C-103}
- say: "how much was paid on CL-304"
  intent: look_up
  records: {claim_id: CL-304}
- say: "details for harriet cole pls"
  intent: look_up
  records: {customer_id: C-101}
- say: "who counts as a close relative"
  intent: wording
- say: "How long do I have to make a claim after I get home?"
  intent: wording
- say: "is there a cooling off period"
  intent: wording
- say: "what paperwork do we need for a theft claim"
  intent: wording
- say: "what does excess actually mean"
  intent: wording
- say: "Who do I ring if I'm taken to hospital abroad?"
  intent: wording
- say: "how far back do you look for pre-existing conditions"
  intent: wording
- say: "when can a customer go to the ombudsman"
  intent: wording
- say: "what's classed as a valuable"
  intent: wording
- say: "hello there"
  intent: small_talk
- say: "cheers, that's really helpful"
  intent: small_talk
- say: "who am I talking to?"
  intent: small_talk
- say: "have a good weekend"
  intent: small_talk
- say: "do I need a visa for Vietnam"
  intent: out_of_scope
- say: "best restaurants in Lisbon?"
  intent: out_of_scope
- say: "can you do me a car insurance quote"
  intent: out_of_scope
- say: "what's the euro exchange rate today"
  intent: out_of_scope
