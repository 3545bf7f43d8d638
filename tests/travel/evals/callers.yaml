# Model-written and model-labelled, without sight of the code.
- say: "My case came off the belt at Faro split right down one side. It was £180 new, what can I get for it?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-102
  facts: {item: luggage, item_value: 180}
  evidence: {item: "case", item_value: "£180"}
- say: "A lad on a moped snatched my Samsung out of my hand in Naples. It's worth about £640."
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-107
  facts: {item: gadget, item_value: 640, unattended: no}
  evidence: {item: "Samsung", item_value: "£640", unattended: "out of my hand"}
- say: "Pickpocket got 300 quid in notes off me on the metro. Do you pay that back?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  facts: {item: cash, item_value: 300}
  evidence: {item: "in notes", item_value: "300 quid"}
- say: "cust on Explorer, diamond studs stolen from hotel room safe, valued at £520. payout?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: valuables, item_value: 520, unattended: no}
  evidence: {product: "Explorer", item: "diamond studs", item_value: "£520", unattended: "hotel room safe"}
- say: "We all went in the sea and left my Nikon on the sand with no one minding it. Gone when we came out. Can I claim?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-101
  facts: {item: gadget, unattended: yes}
  evidence: {item: "Nikon", unattended: "no one minding it"}
- say: "The airline has lost my daughter's stroller. Am I able to claim for it?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-105
  facts: {item: luggage}
  evidence: {item: "stroller"}
- say: "I was mugged in Marseille on Boxing Day. They took my £900 Omega and a leather jacket that cost £250."
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-110
  date: 2026-12-29
  happened: 2026-12-26
  facts: {}
  evidence: {as_of: "on Boxing Day"}
  items:
    - {facts: {item: valuables, item_value: 900}, evidence: {item: "Omega", item_value: "£900"}}
    - {facts: {item: luggage, item_value: 250}, evidence: {item: "leather jacket", item_value: "£250"}}
- say: "Policy P-206. He dropped his Nintendo Switch on the hotel stairs and it's dead, is that covered?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  records: {policy_id: P-206}
  facts: {item: gadget}
  evidence: {item: "Nintendo Switch"}
- say: "We lost my mum very suddenly, so we won't be going to Madeira. Can I get the cost of the holiday back?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-105
  facts: {cancellation_reason: bereavement}
  evidence: {cancellation_reason: "lost my mum"}
- say: "I've got shingles and the GP says I mustn't fly. Am I covered if I cancel?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-102
  facts: {cancellation_reason: illness}
  evidence: {cancellation_reason: "shingles"}
- say: "My firm is shutting our depot and my post is going with it, so we need to cancel Florida. I'm on Hopper."
  kind: ordinary
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: redundancy, product: hopper}
  evidence: {cancellation_reason: "my post is going", product: "Hopper"}
- say: "I've been summoned to serve as a juror the same fortnight as our cruise. Where do I stand on cancelling?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-110
  facts: {cancellation_reason: jury_service}
  evidence: {cancellation_reason: "serve as a juror"}
- say: "The embassy has turned down my application for an entry permit so I can't go. Will you refund the flights?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: travel_documents}
  evidence: {cancellation_reason: "turned down my application for an entry permit"}
- say: "River's come through our whole ground floor and we can't leave the house like this. Can we call the holiday off and claim?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-112
  facts: {cancellation_reason: home_emergency}
  evidence: {cancellation_reason: "River's come through our whole ground floor"}
- say: "Hello, I need to cancel my trip to Seville. Will I get my money back?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-104
  facts: {}
  evidence: {}
- say: "Gatwick was fogbound and we took off 15 hours behind schedule. What am I due?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-102
  facts: {delay_cause: weather, hours_delayed: 15}
  evidence: {delay_cause: "fogbound", hours_delayed: "15 hours"}
- say: "Voyager customer, French air traffic controllers downed tools, departure put back 27 hrs. How much?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  facts: {product: voyager, delay_cause: strike, hours_delayed: 27}
  evidence: {product: "Voyager", delay_cause: "downed tools", hours_delayed: "27 hrs"}
- say: "There was something wrong with the landing gear and we sat in the terminal for seven hours. Anything for that?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-107
  facts: {delay_cause: mechanical_fault, hours_delayed: 7}
  evidence: {delay_cause: "something wrong with the landing gear", hours_delayed: "seven hours"}
- say: "My alarm didn't go off and the plane had left by the time I reached Luton. Can I claim?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-104
  facts: {delay_cause: own_lateness}
  evidence: {delay_cause: "alarm didn't go off"}
- say: "Our flight out was held up for 18 hours, do we get anything?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-101
  facts: {hours_delayed: 18}
  evidence: {hours_delayed: "18 hours"}
- say: "The Santander ferry sailed two days late because of rough seas. What does the policy pay?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-112
  facts: {hours_delayed: 48, delay_cause: weather}
  evidence: {hours_delayed: "two days", delay_cause: "rough seas"}
- say: "I've been throwing up non-stop here in Hurghada and the clinic has put me on a drip. Will you cover it?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-103
  facts: {treatment: sudden_illness}
  evidence: {treatment: "throwing up non-stop"}
- say: "I fell on a red run in Val d'Isère yesterday and snapped my wrist. Is the hospital covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-104
  date: 2026-12-29
  happened: 2026-12-28
  facts: {treatment: injury, winter_sports: yes}
  evidence: {treatment: "snapped my wrist", winter_sports: "red run", as_of: "yesterday"}
- say: "Cracked a molar on an olive stone in Crete and I'm in agony. Can I get it seen to on the insurance?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-105
  facts: {treatment: dental}
  evidence: {treatment: "Cracked a molar"}
- say: "I'm booked in for a gastric sleeve in Izmir. Would the policy pay towards the operation?"
  kind: ordinary
  intent: decision
  about: medical_cover
  facts: {treatment: planned}
  evidence: {treatment: "booked in for a gastric sleeve"}
- say: "I got absolutely plastered in Magaluf, fell off a wall and gashed my head. Do you pay the hospital?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-106
  facts: {treatment: injury, intoxicated: yes}
  evidence: {treatment: "gashed my head", intoxicated: "absolutely plastered"}
- say: "Caller admitted in Malta with an angina attack. Has had angina for years and left it off the medical form. Covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-110
  facts: {treatment: sudden_illness, undeclared_condition: yes}
  evidence: {treatment: "angina attack", undeclared_condition: "left it off the medical form"}
- say: "I had to see a doctor while I was in Portugal. Can I claim that back?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-102
  facts: {}
  evidence: {}
- say: "What are the cover limits if I go for Voyager?"
  kind: ordinary
  intent: decision
  about: level_features
  facts: {product: voyager}
  evidence: {product: "Voyager"}
- say: "Could you remind me what excess I've got?"
  kind: ordinary
  intent: decision
  about: level_features
  customer: C-111
  facts: {}
  evidence: {}
- say: "Hopper price please, 5 nights in Krakow so 6 days, I'm 22."
  kind: ordinary
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 6, age: 22}
  evidence: {region: "Krakow", trip_length: "6 days", age: "22"}
- say: "I'm 47 and off to Seattle for a fortnight. What would Explorer come to?"
  kind: ordinary
  intent: quote
  about: explorer
  facts: {age: 47, region: north_america, trip_length: 14}
  evidence: {age: "47", region: "Seattle", trip_length: "a fortnight"}
- say: "Can you price Voyager for my father? He's seventy-two and spending three weeks in Goa."
  kind: ordinary
  intent: quote
  about: voyager
  facts: {age: 72, trip_length: 21, region: rest_of_world}
  evidence: {age: "seventy-two", trip_length: "three weeks", region: "Goa"}
- say: "quote explorer, school ski trip, Austria, 8 days, child is 14"
  kind: ordinary
  intent: quote
  about: explorer
  facts: {winter_sports: yes, region: europe, trip_length: 8, age: 14}
  evidence: {winter_sports: "ski trip", region: "Austria", trip_length: "8 days", age: "14"}
- say: "What's your cheapest policy for a 29-year-old doing 60 days round Laos?"
  kind: ordinary
  intent: quote
  about: hopper
  facts: {age: 29, trip_length: 60, region: rest_of_world}
  evidence: {age: "29-year-old", trip_length: "60 days", region: "Laos"}
- say: "How much would Voyager be for ten days in Sicily?"
  kind: ordinary
  intent: quote
  about: voyager
  facts: {trip_length: 10, region: europe}
  evidence: {trip_length: "ten days", region: "Sicily"}
- say: "I sent you all the receipts for my lost case months ago and I haven't seen a penny. I want to complain."
  kind: ordinary
  intent: next_best_action
  customer: C-107
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "haven't seen a penny"}
- say: "Customer's annoyed, says we've charged him nearly double what other insurers want. What can I offer?"
  kind: ordinary
  intent: next_best_action
  customer: C-102
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "charged him nearly double"}
- say: "The young man I spoke to talked over me and was thoroughly dismissive. I'd like something done about it."
  kind: ordinary
  intent: next_best_action
  customer: C-110
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "talked over me"}
- say: "We're marooned in Cape Verde with no means of getting back and not one of you picks up the phone. It's a disgrace."
  kind: ordinary
  intent: next_best_action
  customer: C-106
  facts: {stranded: yes, complaint_reason: poor_service}
  evidence: {stranded: "marooned in Cape Verde", complaint_reason: "not one of you picks up the phone"}
- say: "So I thought they'd had my phone, but no, that turned up in the hire car. It's my engagement ring that went, from room 412, and the jeweller puts it at £1,400. What would I get?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-101
  facts: {item: valuables, item_value: 1400}
  evidence: {item: "engagement ring", item_value: "£1,400"}
- say: "Sorry I didn't ring sooner, I've had to watch the grandchildren. Flight 2291 landed and my big wheelie case never did. With what's in it I'd say £600, no, make that £750."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-104
  facts: {item: luggage, item_value: 750}
  evidence: {item: "wheelie case", item_value: "£750"}
- say: "I did not leave it unattended, whatever the hotel says, the strap was round my neck and he cut it. It's a Canon, five years old, worth £430, and the taxi to the police station was another £20 but never mind that."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-107
  facts: {item: gadget, item_value: 430, unattended: no}
  evidence: {item: "Canon", item_value: "£430", unattended: "did not leave it unattended"}
- say: "My sister's with you on Voyager and got her laptop paid for last year. I only took Explorer. Now my own tablet's been pinched, £350 of it, so do I get the same?"
  kind: hard
  intent: decision
  about: baggage_cover
  facts: {product: explorer, item: gadget, item_value: 350}
  evidence: {product: "Explorer", item: "tablet", item_value: "£350"}
- say: "The bag's fine, they didn't touch the bag, or the camera. They just unzipped it and helped themselves to the folding stuff, £260 in twenties. Is that a claim?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-112
  facts: {item: cash, item_value: 260}
  evidence: {item: "folding stuff", item_value: "£260"}
- say: "I'm usually so careful, I always use the hotel safe. But we parked the rucksack outside the café and wandered off round the market for 40 minutes, and well, it grew legs. £120."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-110
  facts: {item: luggage, unattended: yes, item_value: 120}
  evidence: {item: "rucksack", unattended: "wandered off round the market", item_value: "£120"}
- say: "I paid £42 for this policy and £1,900 for the holiday, and on day 3 the clasp goes and my nan's locket is at the bottom of the Aegean. I couldn't tell you what it's worth. What do I get?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-102
  facts: {item: valuables}
  evidence: {item: "locket"}
- say: "We flew out on the 12th, and it was on the 19th that the apartment got turned over. My friend lost her watch but she's insured elsewhere. Mine were the iPad, £480, and a silver brooch, £210."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-101
  date: 2026-12-29
  happened: 2026-12-19
  facts: {}
  evidence: {as_of: "on the 19th"}
  items:
    - {facts: {item: gadget, item_value: 480}, evidence: {item: "iPad", item_value: "£480"}}
    - {facts: {item: valuables, item_value: 210}, evidence: {item: "brooch", item_value: "£210"}}
- say: "Nobody's ill, nobody's died, touch wood. I'm just sick of the thought of airports and I'd sooner stay home and do the garden. Can I have the holiday money back?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-105
  facts: {cancellation_reason: change_of_mind}
  evidence: {cancellation_reason: "I'd sooner stay home"}
- say: "Last year we cancelled because I had pneumonia and you were very good. This time I'm fit as a fiddle but I've been given my cards, the whole night shift's been axed, and we can't go to Corfu on no wage."
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-102
  facts: {cancellation_reason: redundancy}
  evidence: {cancellation_reason: "the whole night shift's been axed"}
- say: "Sorry, my phone died. As I was saying, the Crown Court wants me as one of the twelve from the 11th and they won't defer it, so Lanzarote's off. Covered?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-107
  facts: {cancellation_reason: jury_service}
  evidence: {cancellation_reason: "Crown Court wants me as one of the twelve"}
- say: "It's my COPD, it's flared up and the consultant has grounded me. I was going to say I declared it, but I've got the form here and no, I put down the blood pressure and said nothing about the lungs. Can I still claim for cancelling?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-110
  facts: {cancellation_reason: illness, undeclared_condition: yes}
  evidence: {cancellation_reason: "COPD, it's flared up", undeclared_condition: "said nothing about the lungs"}
- say: "My boss has withdrawn my leave because we're flooded with orders. I haven't been laid off or anything, quite the opposite. So the trip has to go. Do you pay?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-104
  facts: {cancellation_reason: other}
  evidence: {cancellation_reason: "withdrawn my leave"}
- say: "Grandad had been ill since the spring and we honestly thought he'd rally, but he's slipped away and we can't go to Rhodes now. I've got Hopper, sorry, Explorer, Hopper was the stag do."
  kind: hard
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: bereavement, product: explorer}
  evidence: {cancellation_reason: "he's slipped away", product: "Explorer"}
- say: "The passports are fine and the kids are over their flu, and then wouldn't you know it the tumble dryer goes up in flames and takes half the house with it. We're at number 58, it was in the paper. We'll have to cancel. No idea which policy I picked."
  kind: hard
  intent: decision
  about: cancellation_cover
  facts: {cancellation_reason: home_emergency}
  evidence: {cancellation_reason: "goes up in flames and takes half the house"}
- say: "They blamed the weather at first, then the captain admitted it was a cracked windscreen on the aircraft. We'd driven 3 hours to Stansted and went from gate 44 in the end, 25 hours late. What's that worth?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-101
  facts: {delay_cause: mechanical_fault, hours_delayed: 25}
  evidence: {delay_cause: "cracked windscreen on the aircraft", hours_delayed: "25 hours"}
- say: "We weren't late, we were there 4 hours early, thank you. It was the baggage handlers on the picket line. Eleven hours it was, no, I tell a lie, thirteen hours before we took off."
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-105
  facts: {delay_cause: strike, hours_delayed: 13}
  evidence: {delay_cause: "on the picket line", hours_delayed: "thirteen hours"}
- say: "It does strike me as unfair. The flight went bang on time, I just wasn't on it, because I'd dawdled over breakfast and they'd shut the gate. Next one was 16 hours later. Is there a delay payment?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-110
  facts: {delay_cause: own_lateness, hours_delayed: 16}
  evidence: {delay_cause: "dawdled over breakfast", hours_delayed: "16 hours"}
- say: "In March it was a strike and 26 hours and you gave me £50. This time the runway was under a foot of the white stuff and we left a day and a half late. How much now?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-102
  facts: {delay_cause: weather, hours_delayed: 36}
  evidence: {delay_cause: "under a foot of the white stuff", hours_delayed: "a day and a half"}
- say: "Should have gone at 6am, finally left at 8pm the same day, all down to lightning over the airfield. My husband nearly broke down in tears. Do we get anything for the wait?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-107
  facts: {hours_delayed: 14, delay_cause: weather}
  evidence: {hours_delayed: "6am, finally left at 8pm", delay_cause: "lightning"}
- say: "There were 180 of us on flight 714 and the woman next to me kicked up a storm. The engineers couldn't get the fuel pump going. I lost track of how long we were there, frankly. Can I claim for the hold-up?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-112
  facts: {delay_cause: mechanical_fault}
  evidence: {delay_cause: "couldn't get the fuel pump going"}
- say: "We're in a ski resort, yes, but I don't ski, no winter sports for me at all. I slipped in the hotel shower, stone cold sober, and cracked two ribs. Is the clinic covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-102
  facts: {treatment: injury, winter_sports: no, intoxicated: no}
  evidence: {treatment: "cracked two ribs", winter_sports: "no winter sports for me", intoxicated: "stone cold sober"}
- say: "The other bloke was drunk, I'd had nothing but Fanta. He came off the kerb on a scooter, went straight into me and my shoulder's out of its socket. I'm in A&E in Split. Will you pay?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-108
  facts: {treatment: injury, intoxicated: no}
  evidence: {treatment: "shoulder's out of its socket", intoxicated: "nothing but Fanta"}
- say: "My mate paid extra for the snow cover and I meant to, but I never ticked the box. I'm on Explorer. Anyway I caught an edge on my board on the piste in Bansko and my knee's in bits. Hospital wants paying."
  kind: hard
  intent: decision
  about: medical_cover
  facts: {winter_option_bought: no, product: explorer, winter_sports: yes, treatment: injury}
  evidence: {winter_option_bought: "never ticked the box", product: "Explorer", winter_sports: "on my board on the piste", treatment: "knee's in bits"}
- say: "By a stroke of luck there was a surgery next to the Crown Hotel. It isn't cosmetic, I didn't come out here for veneers like my sister, it's an emergency root canal because the pain was unbearable. Am I covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-101
  facts: {treatment: dental}
  evidence: {treatment: "emergency root canal"}
- say: "It's not an accident or an emergency as such. The waiting list at home is 18 months and it does hurt, so I've arranged to fly to Vilnius and have the cataracts done there. That's medical expenses abroad, isn't it?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-107
  facts: {treatment: planned}
  evidence: {treatment: "arranged to fly to Vilnius and have the cataracts done"}
- say: "My wife thought I'd never told you about the diabetes but I did, it's printed on the schedule. I had a bad hypo in Paphos on Christmas Eve and they kept me in, ward 6. We fly back on the 30th. Is the stay covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-110
  date: 2026-12-29
  happened: 2026-12-24
  facts: {undeclared_condition: no, treatment: sudden_illness}
  evidence: {undeclared_condition: "it's printed on the schedule", treatment: "bad hypo", as_of: "on Christmas Eve"}
- say: "Two years ago it was a broken ankle in Spain, that's all settled. Now I'm in Hanoi, running a temperature of 39.5, and they think it's dengue. I bought one of your three levels, don't ask me which. Will you cover the hospital?"
  kind: hard
  intent: decision
  about: medical_cover
  facts: {treatment: sudden_illness}
  evidence: {treatment: "dengue"}
- say: "I'm not after a price, and forget Voyager, it's beyond me. Just tell me what the limits and the excess are on the one in the middle."
  kind: hard
  intent: decision
  about: level_features
  facts: {product: explorer}
  evidence: {product: "the one in the middle"}
- say: "I'm a bit of an explorer, me, 31 countries, never lost a bag. My daughter's put me on Hopper this time and I want to know what that actually includes."
  kind: hard
  intent: decision
  about: level_features
  facts: {product: hopper}
  evidence: {product: "Hopper"}
- say: "Last year it was £38 for 10 days in Spain. This year it's Montreal, 12 days, and I've turned 65 since. Explorer again please, how much?"
  kind: hard
  intent: quote
  about: explorer
  facts: {region: north_america, trip_length: 12, age: 65}
  evidence: {region: "Montreal", trip_length: "12 days", age: "65"}
- say: "It's for my son, not me, I'm 52 and going nowhere. He's 17, be 18 next autumn, and he's off to Berlin in 3 weeks for 5 days. Hopper will do. Price?"
  kind: hard
  intent: quote
  about: hopper
  facts: {age: 17, region: europe, trip_length: 5}
  evidence: {age: "17", region: "Berlin", trip_length: "5 days"}
- say: "Was going to be Thailand but we've switched to Whistler for the snowboarding. Nine days, no wait, eleven days with the travelling. I'm 34. Voyager, what's the damage?"
  kind: hard
  intent: quote
  about: voyager
  facts: {region: north_america, winter_sports: yes, trip_length: 11, age: 34}
  evidence: {region: "Whistler", winter_sports: "snowboarding", trip_length: "eleven days", age: "34"}
- say: "Mrs Holland, flat 27, age 58, wants Explorer not Voyager. Visiting her son in Auckland for six weeks. He skis, she won't be doing any winter sports. Quote?"
  kind: hard
  intent: quote
  about: explorer
  facts: {age: 58, region: rest_of_world, trip_length: 42, winter_sports: no}
  evidence: {age: "58", region: "Auckland", trip_length: "six weeks", winter_sports: "won't be doing any winter sports"}
- say: "Married 40 years and never once been to Venice! We've 7 days there, flying at 9.15. What would Hopper be just for me?"
  kind: hard
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 7}
  evidence: {region: "Venice", trip_length: "7 days"}
- say: "My neighbour's 80 and paid a fortune for America. I'm only 61 and it's just Madeira, out on the 4th, 15 days in all. What would your very best cover set me back?"
  kind: hard
  intent: quote
  about: voyager
  facts: {age: 61, region: europe, trip_length: 15}
  evidence: {age: "61", region: "Madeira", trip_length: "15 days"}
- say: "I've no quarrel with the price and I've never made a claim. What I'm complaining about is 55 minutes of Vivaldi and then being passed round four departments."
  kind: hard
  intent: next_best_action
  customer: C-104
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "passed round four departments"}
- say: "Your staff are lovely, never rude, and the claim in May was paid on the nail. But £96 for one week? It's daylight robbery and I want that logged as a complaint."
  kind: hard
  intent: next_best_action
  customer: C-105
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "daylight robbery"}
- say: "C-103 on the line, livid. She was stranded in Tunis for a bit but she's on her own sofa in Leeds now. The grievance is that we threw out what she put in for and she thinks the assessor never read it. What do I do?"
  kind: hard
  intent: next_best_action
  records: {customer_id: C-103}
  facts: {stranded: no, complaint_reason: claim_handling}
  evidence: {stranded: "on her own sofa in Leeds now", complaint_reason: "threw out what she put in for"}
- say: "My brother got home safely, good for him. I'm still here in Kathmandu, airport shut, high and dry, and I am not happy with you lot. What are you going to do?"
  kind: hard
  intent: next_best_action
  customer: C-101
  facts: {stranded: yes}
  evidence: {stranded: "still here in Kathmandu, airport shut"}
