# Model-written and model-labelled, without sight of the code.
- say: "Somebody walked off with my duffel from the coach hold in Porto. All told there was £410 of stuff in it. How much would you pay?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-104
  facts: {item: luggage, item_value: 410}
  evidence: {item: "duffel", item_value: "£410"}
- say: "I have Voyager. My Chromebook got crushed in the overhead locker and it cost me £329, can I claim?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  facts: {product: voyager, item: gadget, item_value: 329}
  evidence: {product: "Voyager", item: "Chromebook", item_value: "£329"}
- say: "The envelope with all our dollars in has been stolen. Is there any cover for that?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-111
  facts: {item: cash}
  evidence: {item: "dollars"}
- say: "lost my gold cufflinks at a wedding in Gdansk on the 20th, worth £275, what do i get"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-108
  date: 2026-12-29
  happened: 2026-12-20
  facts: {item: valuables, item_value: 275}
  evidence: {item: "gold cufflinks", item_value: "£275", as_of: "on the 20th"}
- say: "She put her handbag on a lounger, went off to lunch without it and it was stolen. £160. Do we pay?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-112
  facts: {item: luggage, unattended: yes, item_value: 160}
  evidence: {item: "handbag", unattended: "went off to lunch without it", item_value: "£160"}
- say: "My camcorder fell in the harbour at Dubrovnik. Does my insurance stretch to that?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-110
  facts: {item: gadget}
  evidence: {item: "camcorder"}
- say: "Thieves forced the door of our locked villa and took my Pixel, worth £550, and a string of pearls worth £820. What will you pay out?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-107
  facts: {unattended: no}
  evidence: {unattended: "locked villa"}
  items:
    - {facts: {item: gadget, item_value: 550}, evidence: {item: "Pixel", item_value: "£550"}}
    - {facts: {item: valuables, item_value: 820}, evidence: {item: "string of pearls", item_value: "£820"}}
- say: "Customer C-105 had her Galaxy lifted from her pocket on a tram in Lisbon. Is it covered?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  records: {customer_id: C-105}
  facts: {item: gadget, unattended: no}
  evidence: {item: "Galaxy", unattended: "from her pocket"}
- say: "Our little boy has measles and isn't allowed on the plane. If we cancel, can we claim?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-101
  facts: {cancellation_reason: illness}
  evidence: {cancellation_reason: "measles"}
- say: "My brother was killed in a car crash and I can't face the trip. It's an Explorer policy. Is cancelling covered?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: bereavement, product: explorer}
  evidence: {cancellation_reason: "brother was killed", product: "Explorer"}
- say: "The company's gone into administration and I'm out of work, so the Maldives will have to be cancelled. Does my policy help?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-107
  facts: {cancellation_reason: redundancy}
  evidence: {cancellation_reason: "gone into administration and I'm out of work"}
- say: "We've been broken into and the police want us to stay put, so we can't fly. Can I recover what we paid?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-103
  facts: {cancellation_reason: home_emergency}
  evidence: {cancellation_reason: "been broken into"}
- say: "To be honest we're just not keen on going any more. Can we cancel the holiday on the insurance?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-102
  facts: {cancellation_reason: change_of_mind}
  evidence: {cancellation_reason: "not keen on going any more"}
- say: "Just noticed my passport ran out in October and there's no time to renew it. Am I covered for cancelling?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-106
  facts: {cancellation_reason: travel_documents}
  evidence: {cancellation_reason: "passport ran out"}
- say: "Caller has been picked to sit as a juror and has to scrap her holiday. Is that an insured reason?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: jury_service}
  evidence: {cancellation_reason: "sit as a juror"}
- say: "The cabin crew were striking, so we left Manchester 38 hours after we should have. What can I claim?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-110
  facts: {delay_cause: strike, hours_delayed: 38}
  evidence: {delay_cause: "cabin crew were striking", hours_delayed: "38 hours"}
- say: "Twelve hours late leaving Bristol on Sunday because the runway had frozen over. I'm on Explorer, is there a payment?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  date: 2026-12-29
  happened: 2026-12-27
  facts: {hours_delayed: 12, delay_cause: weather, product: explorer}
  evidence: {hours_delayed: "Twelve hours", delay_cause: "runway had frozen over", product: "Explorer", as_of: "on Sunday"}
- say: "Eurostar had a faulty power car and we set off 13 hrs late. Any compensation?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-103
  facts: {delay_cause: mechanical_fault, hours_delayed: 13}
  evidence: {delay_cause: "faulty power car", hours_delayed: "13 hrs"}
- say: "We left the house too late and the desk had closed when we got to Heathrow. Does the delay cover pay out?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-105
  facts: {delay_cause: own_lateness}
  evidence: {delay_cause: "left the house too late"}
- say: "Our plane was grounded by a sandstorm. What do I get for the wait?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-104
  facts: {delay_cause: weather}
  evidence: {delay_cause: "sandstorm"}
- say: "Problem with the aircraft's brakes, departure slipped by a full day. How much is the benefit?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-101
  facts: {delay_cause: mechanical_fault, hours_delayed: 24}
  evidence: {delay_cause: "Problem with the aircraft's brakes", hours_delayed: "a full day"}
- say: "My husband came down with terrible chest pains in Tenerife and he's been admitted. Are we covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-112
  facts: {treatment: sudden_illness}
  evidence: {treatment: "chest pains"}
- say: "I came off a toboggan in Lapland and cracked my pelvis. Will you pay for the treatment?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-107
  facts: {winter_sports: yes, treatment: injury}
  evidence: {winter_sports: "toboggan", treatment: "cracked my pelvis"}
- say: "One of my fillings has dropped out in Benidorm and it's throbbing. Is getting it fixed here covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-111
  facts: {treatment: dental}
  evidence: {treatment: "fillings has dropped out"}
- say: "Does my policy cover the facelift I'm travelling to Prague for?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-101
  facts: {treatment: planned}
  evidence: {treatment: "facelift"}
- say: "Explorer policyholder, sliced his foot open on coral in Phuket, needs it sewing up. Hadn't touched a drop. Covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  facts: {product: explorer, treatment: injury, intoxicated: no}
  evidence: {product: "Explorer", treatment: "sliced his foot open", intoxicated: "Hadn't touched a drop"}
- say: "I took some ketamine at a festival in Croatia, had a seizure from it and woke up in hospital. Can I claim the bill?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-103
  facts: {intoxicated: yes, treatment: sudden_illness}
  evidence: {intoxicated: "took some ketamine", treatment: "seizure"}
- say: "I'm on Voyager and I've ruptured my Achilles skiing in Andorra. Are the medical costs covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  facts: {product: voyager, treatment: injury, winter_sports: yes}
  evidence: {product: "Voyager", treatment: "ruptured my Achilles", winter_sports: "skiing"}
- say: "Run me through what's included in Hopper, would you?"
  kind: ordinary
  intent: decision
  about: level_features
  facts: {product: hopper}
  evidence: {product: "Hopper"}
- say: "What's the most my policy pays for any one item?"
  kind: ordinary
  intent: decision
  about: level_features
  customer: C-105
  facts: {}
  evidence: {}
- say: "Explorer for a week on Kos, please. I'm 36. What's the cost?"
  kind: ordinary
  intent: quote
  about: explorer
  facts: {trip_length: 7, region: europe, age: 36}
  evidence: {trip_length: "a week", region: "Kos", age: "36"}
- say: "need a hopper quote - nashville, 9 days, traveller 41"
  kind: ordinary
  intent: quote
  about: hopper
  facts: {region: north_america, trip_length: 9, age: 41}
  evidence: {region: "nashville", trip_length: "9 days", age: "41"}
- say: "I'm a lady of 68 going on safari in Botswana for sixteen days. What would you charge for Voyager?"
  kind: ordinary
  intent: quote
  about: voyager
  facts: {age: 68, region: rest_of_world, trip_length: 16}
  evidence: {age: "68", region: "Botswana", trip_length: "sixteen days"}
- say: "What's the premium on your highest level for 4 days on the pistes at Chamonix? Age 27."
  kind: ordinary
  intent: quote
  about: voyager
  facts: {trip_length: 4, winter_sports: yes, region: europe, age: 27}
  evidence: {trip_length: "4 days", winter_sports: "on the pistes", region: "Chamonix", age: "27"}
- say: "My granddaughter is nine and she's going to Grenada for two weeks. How much to put her on Hopper?"
  kind: ordinary
  intent: quote
  about: hopper
  facts: {age: 9, region: north_america, trip_length: 14}
  evidence: {age: "nine", region: "Grenada", trip_length: "two weeks"}
- say: "Could I have an Explorer price for Jordan? I'm 55."
  kind: ordinary
  intent: quote
  about: explorer
  facts: {region: rest_of_world, age: 55}
  evidence: {region: "Jordan", age: "55"}
- say: "You've turned me down over my cancelled holiday and I think the decision is wrong. I wish to complain."
  kind: ordinary
  intent: next_best_action
  customer: C-111
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "turned me down"}
- say: "I'm really unhappy with how much this insurance cost, it's extortionate."
  kind: ordinary
  intent: next_best_action
  customer: C-112
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "extortionate"}
- say: "Mrs Cole is cross that we've ignored three of her emails. What should I do for her?"
  kind: ordinary
  intent: next_best_action
  customer: C-101
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "ignored three of her emails"}
- say: "Caller is furious and trapped in Antalya, airline's folded and he has no flight back. Next step?"
  kind: ordinary
  intent: next_best_action
  customer: C-108
  facts: {stranded: yes}
  evidence: {stranded: "trapped in Antalya"}
- say: "The suitcase arrived, that's the daft thing, and the clothes were all there. What's missing is the Garmin GPS I'd packed in the middle. They're £500 now but mine's worth £280. What'll you give me?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-110
  facts: {item: gadget, item_value: 280}
  evidence: {item: "Garmin GPS", item_value: "£280"}
- say: "I'm on my mobile so shout if I cut out. I'm a bit strapped for cash, which is why I'm asking. My walking boots and waterproofs went missing somewhere on the number 23 bus to Zermatt, £340 the lot."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-105
  facts: {item: luggage, item_value: 340}
  evidence: {item: "walking boots and waterproofs", item_value: "£340"}
- say: "It was a bracelet, no, sorry, she's shaking her head, an anklet, 18 carat, £460. She was wearing it when he yanked it off. We had Hopper last time but went up to Voyager for this trip. How much?"
  kind: hard
  intent: decision
  about: baggage_cover
  facts: {item: valuables, item_value: 460, unattended: no, product: voyager}
  evidence: {item: "anklet", item_value: "£460", unattended: "She was wearing it", product: "Voyager"}
- say: "I'd love to tell you I had it with me. Truth is the laptop stayed on a seat in the station concourse all on its own while I queued at platform 9 for coffees. Eight hundred pounds' worth. Any hope?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-101
  facts: {item: gadget, unattended: yes, item_value: 800}
  evidence: {item: "laptop", unattended: "all on its own", item_value: "Eight hundred pounds"}
- say: "The police found my wallet and my watch in a bin, both fine, so I'm not claiming for those. It's only the wad of pesos I'd drawn out that's gone. Do you cover that?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-102
  facts: {item: cash}
  evidence: {item: "wad of pesos"}
- say: "My friend left hers by the pool and got nothing, serves her right. Mine was handed over at the airline desk and never seen again, a 23 kilo Samsonite, and it comes to £1,100. What do I get?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-103
  facts: {item: luggage, item_value: 1100, unattended: no}
  evidence: {item: "Samsonite", item_value: "£1,100", unattended: "handed over at the airline desk"}
- say: "Right, the report number is 4471, I've spent 2 hours with the carabinieri and nothing will console my wife. Her tiara from the wedding's been stolen, real sapphires. What can we expect?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-107
  facts: {item: valuables}
  evidence: {item: "tiara"}
- say: "Booked in August, got home on the 27th, but the hire car was broken into on the 22nd. They left the camera, oddly. Took my overcoat, which was £190, and my signet ring, £300, no, £380."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-104
  date: 2026-12-29
  happened: 2026-12-22
  facts: {}
  evidence: {as_of: "on the 22nd"}
  items:
    - {facts: {item: luggage, item_value: 190}, evidence: {item: "overcoat", item_value: "£190"}}
    - {facts: {item: valuables, item_value: 380}, evidence: {item: "signet ring", item_value: "£380"}}
- say: "I nearly died when the surgeon said it. Gallbladder, has to come out, right when we're meant to be in Cyprus. It's nothing to do with my asthma, this has come completely out of the blue. Can I claim for cancelling?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-112
  facts: {cancellation_reason: illness, undeclared_condition: no}
  evidence: {cancellation_reason: "Gallbladder, has to come out", undeclared_condition: "completely out of the blue"}
- say: "The jury's still out on whether my husband keeps his job, but that's not why. We're cancelling because his mother's funeral, sorry, I'm all over the place, MY mother's funeral is the day we fly."
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-101
  facts: {cancellation_reason: bereavement}
  evidence: {cancellation_reason: "MY mother's funeral"}
- say: "I didn't resign and I wasn't sacked, they've done away with the role, 14 years and a cardboard box. I haven't changed my mind about Mexico, I'd go tomorrow if I could afford to. Is cancelling covered?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-111
  facts: {cancellation_reason: redundancy}
  evidence: {cancellation_reason: "done away with the role"}
- say: "There's been no death in the family, unless you count the kennels going bust. We've simply nobody to have the dog, so we can't go. I'm worried sick about the £2,200. Will you pay?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-110
  facts: {cancellation_reason: other}
  evidence: {cancellation_reason: "nobody to have the dog"}
- say: "My cousin got paid when she was burgled, so I thought I'd ask. We do still want to go! But the puppy has chewed the photo page out of my passport and they won't let me board with it. Can we cancel and claim? Explorer, I think, yes, Explorer."
  kind: hard
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: travel_documents, product: explorer}
  evidence: {cancellation_reason: "chewed the photo page out of my passport", product: "Explorer"}
- say: "I was down for jury duty but got excused, so we thought we were clear. Then the tank in the loft let go and brought two ceilings down, there's 3 inches of water in the lounge. We can't go anywhere. Does the policy pay for the lost trip?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-108
  facts: {cancellation_reason: home_emergency}
  evidence: {cancellation_reason: "tank in the loft let go and brought two ceilings down"}
- say: "It's not illness and it's nothing to do with work. I'd rather not go into it on the phone with the children here. We've got to pull out of the trip on the 16th, all 4 of us, and I need to know if it's covered."
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-102
  facts: {}
  evidence: {}
- say: "The board said 5 hours, then 9, and it ended up being 24 hours. Not a cloud in the sky, either, it was the pilots refusing to work over pay. What do I get?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-104
  facts: {hours_delayed: 24, delay_cause: strike}
  evidence: {hours_delayed: "24 hours", delay_cause: "pilots refusing to work over pay"}
- say: "My son's flight from Leeds was only 2 hours late, lucky thing. Ours never moved for three days, the wind was too strong for anything to take off. My brain's in a fog. What's the delay payment?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-107
  facts: {hours_delayed: 72, delay_cause: weather}
  evidence: {hours_delayed: "three days", delay_cause: "wind was too strong"}
- say: "It's a 13 hour flight anyway, and then we were four and a half hours late getting away while they swapped a dud generator on the plane. That's over twelve altogether, isn't it? Do I qualify?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-101
  facts: {hours_delayed: 4.5, delay_cause: mechanical_fault}
  evidence: {hours_delayed: "four and a half hours", delay_cause: "dud generator on the plane"}
- say: "I could blame the snow but the roads were clear. I'd misread 07:40 as 17:40, rolled up after lunch and the boat was long gone. My own stupid fault. Does Voyager pay anything for that?"
  kind: hard
  intent: decision
  about: delay_benefit
  facts: {delay_cause: own_lateness, product: voyager}
  evidence: {delay_cause: "misread 07:40 as 17:40", product: "Voyager"}
- say: "We got stuck in traffic but still made check-in with time to spare, needn't have rushed. The ferry's bow door had jammed, and the 10pm sailing went at noon the next day. Can I claim for the delay?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-102
  facts: {delay_cause: mechanical_fault, hours_delayed: 14}
  evidence: {delay_cause: "bow door had jammed", hours_delayed: "10pm sailing went at noon the next day"}
- say: "One chap said strike, another said it definitely wasn't, and nobody ever gave us a reason. I'm 74 and I spent 20 hours on a plastic chair in Terminal 3 waiting for that plane. What am I owed?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-110
  facts: {hours_delayed: 20}
  evidence: {hours_delayed: "20 hours"}
- say: "They assumed I was drunk because I was slurring, but I haven't had a drink since 2019. It was sunstroke, 41 degrees out there. The hospital in Luxor kept me overnight. Is that covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-105
  facts: {treatment: sudden_illness, intoxicated: no}
  evidence: {treatment: "sunstroke", intoxicated: "haven't had a drink since 2019"}
- say: "Caller says she had to grit her teeth all the way down the mountain. First said she was walking, now says she was on skis. X-ray shows the shin bone's gone in 2 places. Do we cover the clinic?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-112
  facts: {winter_sports: yes, treatment: injury}
  evidence: {winter_sports: "on skis", treatment: "shin bone's gone in 2 places"}
- say: "I wouldn't say drunk. Well. Nine pints and some shots, so yes, three sheets to the wind, which is why I thought I could vault the railings. Nose is broken. Will you sort the hospital in Tallinn?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-104
  facts: {intoxicated: yes, treatment: injury}
  evidence: {intoxicated: "three sheets to the wind", treatment: "Nose is broken"}
- say: "My husband declared everything of his, he's very thorough. I've been on tablets for epilepsy for ten years and kept that to myself when we bought it. Now I've had a fit in Orlando and they want to know if you're paying."
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-101
  facts: {undeclared_condition: yes, treatment: sudden_illness}
  evidence: {undeclared_condition: "kept that to myself", treatment: "had a fit"}
- say: "The trip was planned for months, the treatment certainly wasn't. I thought it was an ear infection, but the doctor in Sofia sent me next door and it's a wisdom tooth that has to come out to stop the pain. Covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-106
  facts: {treatment: dental}
  evidence: {treatment: "wisdom tooth"}
- say: "I had food poisoning here last year and liked the clinic so much I've come back. Nothing's wrong with me, I've just booked their yearly health MOT, bloods and so on. Can that go on the policy?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-102
  facts: {treatment: planned}
  evidence: {treatment: "booked their yearly health MOT"}
- say: "I'm ringing from room 208 in Sorrento, the wife's fine, she's not the patient. It's me they had in, and I won't bore you with what for. It wasn't the drink, before you ask. Do you pay for hospitals out here?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-110
  facts: {intoxicated: no}
  evidence: {intoxicated: "wasn't the drink"}
- say: "Nothing's been lost and I'm not claiming. I've had Explorer twice and I know that one backwards. What are the limits on the dearest of the three?"
  kind: hard
  intent: decision
  about: level_features
  facts: {product: voyager}
  evidence: {product: "dearest of the three"}
- say: "We're sailing on the Voyager of the Seas, cabin 7310, and the cruise line wants to know my medical and cancellation limits. The certificate says Explorer."
  kind: hard
  intent: decision
  about: level_features
  facts: {product: explorer}
  evidence: {product: "Explorer"}
- say: "I'll be 65 in June but I'm 64 now and when I travel. Flying via Amsterdam, only to change planes, then it's Osaka, 18 days door to door. Voyager quote, please."
  kind: hard
  intent: quote
  about: voyager
  facts: {age: 64, region: rest_of_world, trip_length: 18}
  evidence: {age: "64", region: "Osaka", trip_length: "18 days"}
- say: "Explorer came out at £45 which is too steep, so try the bottom one. Same details: Budapest, twenty-three years old, and it's 12 days, not the 15 I said before."
  kind: hard
  intent: quote
  about: hopper
  facts: {region: europe, age: 23, trip_length: 12}
  evidence: {region: "Budapest", age: "twenty-three", trip_length: "12 days"}
- say: "I've been to France 11 times, so for a change it's Aruba. There'll be water-skiing but nothing on snow. I'm 44, sorry, 45, had a birthday. Ten days on Explorer, how much?"
  kind: hard
  intent: quote
  about: explorer
  facts: {region: north_america, winter_sports: no, age: 45, trip_length: 10}
  evidence: {region: "Aruba", winter_sports: "nothing on snow", age: "45", trip_length: "Ten days"}
- say: "Price up Explorer for my mother, would you? She's 79 and puts me to shame at 50. She's doing a week of cross-country skiing near Lillehammer, while I get 2 days in Skegness."
  kind: hard
  intent: quote
  about: explorer
  facts: {age: 79, trip_length: 7, winter_sports: yes, region: europe}
  evidence: {age: "79", trip_length: "a week", winter_sports: "cross-country skiing", region: "Lillehammer"}
- say: "Hi, it's India Marsh, I rang 20 minutes ago. I'm 31, it's Philadelphia, and I leave in 10 days, though I haven't decided when I'm coming back. What would Hopper cost?"
  kind: hard
  intent: quote
  about: hopper
  facts: {age: 31, region: north_america}
  evidence: {age: "31", region: "Philadelphia"}
- say: "Our youngest, she's 16, her brothers are 19 and 21 and staying home. Canada fell through so the choir's touring Ghana, four weeks, 35 kids. What's Voyager for her?"
  kind: hard
  intent: quote
  about: voyager
  facts: {age: 16, region: rest_of_world, trip_length: 28}
  evidence: {age: "16", region: "Ghana", trip_length: "four weeks"}
- say: "I don't mind paying a premium, and the girls on the helpline couldn't be nicer. My complaint is that it's seven months since I sent in the forms for my suitcase and it's still sitting on someone's desk."
  kind: hard
  intent: next_best_action
  customer: C-107
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "seven months since I sent in the forms"}
- say: "I'm stuck in all day waiting for the gas man, here in Harrogate, so I've time to complain. You claim to care about customers, yet your colleague laughed at me and put the receiver down."
  kind: hard
  intent: next_best_action
  customer: C-110
  facts: {complaint_reason: poor_service, stranded: no}
  evidence: {complaint_reason: "laughed at me and put the receiver down", stranded: "here in Harrogate"}
- say: "He started off on about being kept on hold but says forget that, it was only 5 minutes. What he really wants to complain about is that the cover's gone from £31 to £58, an arm and a leg he calls it. What can I do?"
  kind: hard
  intent: next_best_action
  customer: C-102
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "gone from £31 to £58"}
- say: "I wish I was back home, believe me. Day 4 on the floor of Reykjavik airport, everything's grounded, and your so-called adviser told me to google it. I want to make a formal complaint."
  kind: hard
  intent: next_best_action
  customer: C-103
  facts: {stranded: yes, complaint_reason: poor_service}
  evidence: {stranded: "Day 4 on the floor of Reykjavik airport, everything's grounded", complaint_reason: "adviser told me to google it"}
