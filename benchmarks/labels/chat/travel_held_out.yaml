# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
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
  facts: {region: europe, trip_length: 10}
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
  facts: {region: rest_of_world, trip_length: 8}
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
