# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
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
