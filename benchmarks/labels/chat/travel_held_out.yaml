# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
- say: "explorer cust broke her ankle a week before flying and had to cancel, £1,800 non refundable. nothing pre-existing. what do we pay"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness, undeclared_condition: no}
- say: "I've been made redundant and can't go to Tenerife now. I'm on Hopper. Am I covered?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: redundancy}
- say: "P-205 called up for jury duty, cancelling trip, loses 950 quid. payout?"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: jury_service}
  records: {policy_id: P-205}
- say: "they've just gone off the idea of the holiday. voyager. can they claim the cancellation"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: change_of_mind}
- say: "His grandmother passed away on Sunday so he's cancelled. Voyager, £8,200 lost. How much will he get back?"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: bereavement}
- say: "passport expired and she only noticed the night before, trip cancelled. explorer. covered?"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: travel_documents}
- say: "house flooded two days before departure so they had to stay home, hopper, 1400 unrecoverable. amount?"
  intent: decision
  about: cancellation_cover
  facts: {product: hopper, cancellation_reason: home_emergency}
- say: "cancelled because of his heart condition, which he never told us about when he bought the policy. Explorer. do we pay"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness, undeclared_condition: yes}
- say: "Owen Pryce lost his job to redundancy and is cancelling, £2,100 down the drain. what's he due"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: redundancy}
  records: {customer_id: C-102}
- say: ["had to cancel, daughter got chickenpox, costs 600", "explorer"]
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness}
- say: "my dog is poorly so we cancelled the cottage in France, is that covered on Voyager"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: other}
- say: ["cancellation due to illness on hopper, £700 lost, what do we pay", "sorry, she's on explorer"]
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness}
- say: "we were burgled the day before the cruise and police told us to stay. Voyager. £3,400 we can't get back. what can we claim"
  intent: decision
  about: cancellation_cover
  facts: {product: voyager, cancellation_reason: home_emergency}
- say: "visa got refused so can't travel. P-207. is cancellation covered"
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: travel_documents}
  records: {policy_id: P-207}
- say: "mum's diabetes flared up and we cancelled - we did declare it. explorer level, lost £3,500. how much"
  intent: decision
  about: cancellation_cover
  facts: {product: explorer, cancellation_reason: illness, undeclared_condition: no}
- say: "why was CL-306 turned down"
  intent: decision
  about: cancellation_cover
  records: {claim_id: CL-306}
- say: "flight held 14 hrs for snow, explorer. anything payable?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 14, delay_cause: weather}
- say: "Voyager, air traffic control strike, stuck at Gatwick for 38 hours. How much delay benefit?"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 38, delay_cause: strike}
- say: "hopper customer delayed 20 hours by engine fault, do we pay"
  intent: decision
  about: delay_benefit
  facts: {product: hopper, hours_delayed: 20, delay_cause: mechanical_fault}
- say: "overslept and missed the plane, voyager. can i claim"
  intent: decision
  about: delay_benefit
  facts: {product: voyager, delay_cause: own_lateness}
- say: "P-210 ferry left 9 hours late because of gales. does he get anything"
  intent: decision
  about: delay_benefit
  facts: {hours_delayed: 9, delay_cause: weather}
  records: {policy_id: P-210}
- say: "delayed three full days by a storm on Explorer, what's the payout"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 72, delay_cause: weather}
- say: ["plane had a technical fault, we left 25 hours late. what do I get", "I have the Voyager one"]
  intent: decision
  about: delay_benefit
  facts: {product: voyager, hours_delayed: 25, delay_cause: mechanical_fault}
- say: "Harriet Cole's flight was delayed 12 hours by fog. amount due?"
  intent: decision
  about: delay_benefit
  facts: {hours_delayed: 12, delay_cause: weather}
  records: {customer_id: C-101}
- say: ["baggage handlers walked out, 30 hr delay, explorer. how much", "correction, it was 23 hours"]
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 23, delay_cause: strike}
- say: "explorer, departure delayed 16 hours as the airline had no crew rostered. covered?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 16}
- say: "stuck in traffic on the M25, got to the gate after it closed and waited 13 hours for the next one. Explorer. delay claim?"
  intent: decision
  about: delay_benefit
  facts: {product: explorer, hours_delayed: 13, delay_cause: own_lateness}
- say: "airline lost my suitcase, contents about £1,100. Explorer. how much will you pay"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: luggage, item_value: 1100}
- say: "phone nicked out of her pocket in Barcelona, £800, voyager. payout?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 800, unattended: no}
- say: "laptop stolen from locked hotel room, on explorer. is it covered"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: gadget, unattended: no}
- say: "£200 in cash stolen from his bag, Voyager. claim?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: cash, item_value: 200}
- say: "left her bag on the beach while she went swimming and it was gone when she got back. clothes worth 350. voyager. do we cover"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, item_value: 350, unattended: yes}
- say: "P-202 wedding ring lost on holiday, valued at £1,200. what do we pay"
  intent: decision
  about: baggage_cover
  facts: {item: valuables, item_value: 1200}
  records: {policy_id: P-202}
- say: "hopper, case came off the carousel smashed, worth 120. anything to pay?"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage, item_value: 120}
- say: "Camera was dropped and damaged on safari, £520, he had it with him the whole time. He's on Voyager. What will he receive?"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 520, unattended: no}
- say: "Tom Whitlock had his tablet stolen in Rome, is he covered"
  intent: decision
  about: baggage_cover
  facts: {item: gadget}
  records: {customer_id: C-106}
- say: ["watch stolen off his wrist, 900 pounds, hopper. how much", "what if he'd been on voyager"]
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: valuables, item_value: 900, unattended: no}
- say: "what should we pay on CL-305"
  intent: decision
  about: baggage_cover
  records: {claim_id: CL-305}
- say: "all our luggage was stolen from the hotel room, £4,000 worth, premier level. what's the most we get"
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: luggage, item_value: 4000, unattended: no}
- say: "is lost luggage covered on hopper"
  intent: decision
  about: baggage_cover
  facts: {product: hopper, item: luggage}
- say: "necklace worth £250 pinched from the room safe, explorer, not left unattended. settlement?"
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 250, unattended: no}
- say: "food poisoning in Egypt, 2 nights in hospital, bill £1,650, explorer. what do we pay"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: sudden_illness}
- say: "broke his leg skiing, didn't take the winter sports option. voyager. covered?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: injury, winter_sports: yes, winter_option_bought: no}
- say: "P-204 snowboarding fall, dislocated shoulder, 2,900 clinic bill. sober. how much"
  intent: decision
  about: medical_cover
  facts: {treatment: injury, winter_sports: yes, intoxicated: no}
  records: {policy_id: P-204}
- say: "fell off a balcony drunk in Magaluf, hospital bill 6k, hopper. are we paying"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: injury, intoxicated: yes}
- say: "Raging toothache in Lisbon, emergency dentist charged £480. I'm on Explorer. What can I claim?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: dental}
- say: "she flew to Turkey for a tummy tuck and wants to claim the cost, voyager"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: planned}
- say: "asthma attack in Florida, never declared the asthma. Explorer. $ bill is huge. covered?"
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: sudden_illness, undeclared_condition: yes}
- say: "doctor says he has to be flown home after a stroke, repatriation £28,000, Voyager, no prior conditions. payout"
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: sudden_illness, undeclared_condition: no}
- say: "had a routine check up while in Spain, can I claim it on hopper"
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: planned}
- say: "Piotr Nowak hurt his knee on the ski slopes, is treatment covered"
  intent: decision
  about: medical_cover
  facts: {treatment: injury, winter_sports: yes}
  records: {customer_id: C-108}
- say: ["slipped by the pool and needed stitches, £420, hopper, hadn't been drinking. how much back", "the bill was actually £520"]
  intent: decision
  about: medical_cover
  facts: {product: hopper, treatment: injury, intoxicated: no}
- say: ["appendicitis in Thailand, emergency op. Am I covered?", "explorer, and no I've never had it before"]
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: sudden_illness, undeclared_condition: no}
- say: "took ecstasy at a festival abroad and ended up in A&E. voyager. medical cover?"
  intent: decision
  about: medical_cover
  facts: {product: voyager, intoxicated: yes}
- say: "quote explorer, 1 adult age 34, 10 days in Spain"
  intent: quote
  about: explorer
  facts: {age: 34, trip_length: 10, region: europe}
- say: "How much for Voyager for two of us, 67 and 64, a fortnight in Florida?"
  intent: quote
  about: voyager
  facts: {trip_length: 14, region: north_america}
- say: "hopper 7 days europe age 22"
  intent: quote
  about: hopper
  facts: {age: 22, trip_length: 7, region: europe}
- say: "family of four, 41, 39, 12 and 9, going to Thailand for 21 days, explorer. price pls"
  intent: quote
  about: explorer
  facts: {trip_length: 21, region: rest_of_world}
- say: "skiing in Austria for a week, I'm 30, want explorer with winter sports"
  intent: quote
  about: explorer
  facts: {age: 30, trip_length: 7, region: europe, winter_sports: yes}
- say: "voyager for an 87 year old, 5 days in France, how much"
  intent: quote
  about: voyager
  facts: {age: 87, trip_length: 5, region: europe}
- say: "backpacking Australia 120 days, age 24, hopper. cost?"
  intent: quote
  about: hopper
  facts: {age: 24, trip_length: 120, region: rest_of_world}
- say: ["I need a price for Explorer", "45 years old, Canada, 12 days"]
  intent: quote
  about: explorer
  facts: {age: 45, trip_length: 12, region: north_america}
- say: ["voyager 8 days Italy aged 52 premium", "make it 11 days"]
  intent: quote
  about: voyager
  facts: {age: 52, trip_length: 11, region: europe}
- say: "whats the cost of hopper for a 16 yr old on a 4 day school trip to Germany"
  intent: quote
  about: hopper
  facts: {age: 16, trip_length: 4, region: europe}
- say: "Barbados 14 days, couple both 70, Explorer, no skiing obviously"
  intent: quote
  about: explorer
  facts: {age: 70, trip_length: 14, region: north_america, winter_sports: no}
- say: "price for voyager, Japan, 18 days, 36yo, with the ski option"
  intent: quote
  about: voyager
  facts: {age: 36, trip_length: 18, region: rest_of_world, winter_sports: yes}
- say: "can I get a travel insurance quote please"
  intent: quote
- say: "explorer rest of world 30 days one traveller 58"
  intent: quote
  about: explorer
  facts: {age: 58, trip_length: 30, region: rest_of_world}
- say: ["3 days in New York, hopper, 28 and 29. how much", "oh and switch that to explorer"]
  intent: quote
  about: explorer
  facts: {trip_length: 3, region: north_america}
- say: "my dad is 80 and off to India for 60 days, what would Voyager cost him"
  intent: quote
  about: voyager
  facts: {age: 80, trip_length: 60, region: rest_of_world}
- say: "hopper quote for 9 days in Greece"
  intent: quote
  about: hopper
  facts: {trip_length: 9, region: europe}
- say: "two weeks in Portugal on your budget level, I'm 47, what's the premium inc tax"
  intent: quote
  about: hopper
  facts: {age: 47, trip_length: 14, region: europe}
- say: "compare hopper and explorer for a 35 year old, 7 days in France"
  intent: comparison
  about: [hopper, explorer]
  facts: {age: 35, trip_length: 7, region: europe}
- say: "What's the difference between Explorer and Voyager?"
  intent: comparison
  about: [explorer, voyager]
- say: "show me all three levels for 2 adults 44 and 42, 14 days USA"
  intent: comparison
  facts: {trip_length: 14, region: north_america}
- say: "which is better value for 10 days in Vietnam aged 26, hopper or voyager"
  intent: comparison
  about: [hopper, voyager]
  facts: {age: 26, trip_length: 10, region: rest_of_world}
- say: ["explorer for age 60, 5 days Europe", "how does it stack up against voyager"]
  intent: comparison
  about: [explorer, voyager]
  facts: {age: 60, trip_length: 5, region: europe}
- say: "which level should I go for? 31, skiing in Switzerland 6 days, need winter sports"
  intent: comparison
  facts: {age: 31, trip_length: 6, region: europe, winter_sports: yes}
- say: "C-107 is chasing her suitcase claim again and is really unhappy. what should I do"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-107}
- say: "Grace Okafor complaining the premium was too dear. anything we can offer"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-105}
- say: "C-110 complaint about being left on hold. next step?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-110}
- say: "C-106 is stranded in Marrakech with no way home and is very upset. what do I do"
  intent: next_best_action
  facts: {stranded: yes}
  records: {customer_id: C-106}
- say: "Imran Malik thinks our prices are a rip off. best action"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-112}
- say: "C-104 says the agent he spoke to was rude. how do we put it right"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-104}
- say: "Sadia Rahman wants to complain about her rejected claim, what now"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-103}
- say: ["customer complaining about price, what can I do", "C-109"]
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-109}
- say: "C-102 moaning about poor service, does he get a lounge pass or what should I do"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-102}
- say: "Harriet Cole is stuck abroad and complaining about how we've handled her claim. action?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, stranded: yes}
  records: {customer_id: C-101}
- say: "C-108 unhappy with the cost of his policy, he's back home now. recommended response?"
  intent: next_best_action
  facts: {complaint_reason: price, stranded: no}
  records: {customer_id: C-108}
- say: ["C-101 is complaining about the price. what should I offer", "sorry it's actually about our service"]
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-101}
- say: "how should I handle Jess Hartley, she's disputing the claim decision"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-111}
- say: "next best action for C-105, complaint about slow replies to emails"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-105}
- say: "where's claim CL-305 up to"
  intent: look_up
  records: {claim_id: CL-305}
- say: "what level is P-208"
  intent: look_up
  records: {policy_id: P-208}
- say: "look up Mei Chan's policies"
  intent: look_up
  records: {customer_id: C-109}
- say: "did C-112 buy the winter sports option"
  intent: look_up
  records: {customer_id: C-112}
- say: "how much was paid out on CL-304"
  intent: look_up
  records: {claim_id: CL-304}
- say: "any previous contact from Arthur Bell?"
  intent: look_up
  records: {customer_id: C-110}
- say: "bring up C-103"
  intent: look_up
  records: {customer_id: C-103}
- say: "who counts as a close relative"
  intent: wording
- say: "how long do I have to put a claim in after getting home"
  intent: wording
- say: "is there a cooling off period"
  intent: wording
- say: "what does excess mean"
  intent: wording
- say: "what paperwork do you need for a theft claim"
  intent: wording
- say: "how do you define pre-existing condition"
  intent: wording
- say: "who do I ring if I'm taken into hospital abroad"
  intent: wording
- say: "how long do we have to send a final response to a complaint"
  intent: wording
- say: "what's classed as a valuable"
  intent: wording
- say: "what's the longest trip you insure"
  intent: wording
- say: "can I claim online or does it have to be by phone"
  intent: wording
- say: "hello there"
  intent: small_talk
- say: "cheers, really helpful"
  intent: small_talk
- say: "who am I talking to"
  intent: small_talk
- say: "that's all for today, goodbye"
  intent: small_talk
- say: "afternoon, you alright?"
  intent: small_talk
- say: "what's the euro exchange rate today"
  intent: out_of_scope
- say: "recommend a good hotel in Lisbon"
  intent: out_of_scope
- say: "can you change my seat on the easyjet flight"
  intent: out_of_scope
- say: "tell me the football scores"
  intent: out_of_scope
- say: "I want to renew my car tax"
  intent: out_of_scope
