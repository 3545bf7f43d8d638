# Model-written and model-labelled, without sight of the code.
- say: "My Samsonite came back from Alicante with both wheels ripped off. It cost £210. Can I claim?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-105
  facts: {item: luggage, item_value: 210}
  evidence: {item: "Samsonite", item_value: "£210"}
- say: "Someone had my Nikon off my shoulder in Seville, £880 worth. What would you pay?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-101
  facts: {item: gadget, item_value: 880, unattended: no}
  evidence: {item: "Nikon", item_value: "£880", unattended: "off my shoulder"}
- say: "My gold cufflinks were nicked from our locked apartment in Kos. They're worth 260 quid."
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-112
  facts: {item: valuables, item_value: 260, unattended: no}
  evidence: {item: "gold cufflinks", item_value: "260 quid", unattended: "locked apartment"}
- say: "I had £140 in twenties lifted out of my back pocket in Porto. Do I get that back?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-110
  facts: {item: cash, item_value: 140, unattended: no}
  evidence: {item: "in twenties", item_value: "£140", unattended: "out of my back pocket"}
- say: "I popped my Chromebook on a cafe chair, went off to the loo and it had gone when I came back. It was £330."
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-107
  facts: {item: gadget, item_value: 330, unattended: yes}
  evidence: {item: "Chromebook", item_value: "£330", unattended: "went off to the loo"}
- say: "The airline's managed to lose my wedding suit on the way to Split. Am I covered?"
  kind: ordinary
  intent: decision
  about: baggage_cover
  customer: C-104
  facts: {item: luggage}
  evidence: {item: "wedding suit"}
- say: "I've got shingles and the GP says I mustn't fly on Saturday. Can I get the cost of the holiday back?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-102
  facts: {cancellation_reason: illness}
  evidence: {cancellation_reason: "shingles"}
- say: "We lost my nan on Sunday, so we won't be going to Madeira. Are we covered for cancelling?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-105
  facts: {cancellation_reason: bereavement}
  evidence: {cancellation_reason: "lost my nan"}
- say: "I've been told to sit as a juror at Leeds Crown Court the week we're meant to be away. Can I claim if I cancel?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-106
  facts: {cancellation_reason: jury_service}
  evidence: {cancellation_reason: "sit as a juror"}
- say: "The factory's shutting and we're all getting our P45s, so I'm having to cancel Turkey. Will you pay out?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-111
  facts: {cancellation_reason: redundancy}
  evidence: {cancellation_reason: "factory's shutting and we're all getting our P45s"}
- say: "A tree's come through our roof and we can't leave the house like that. Does the policy cover calling off the cruise?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-110
  facts: {cancellation_reason: home_emergency}
  evidence: {cancellation_reason: "tree's come through our roof"}
- say: "I'm going to have to pull out of my trip next month. Can I claim for it?"
  kind: ordinary
  intent: decision
  about: cancellation_cover
  customer: C-104
- say: "We took off from Bristol 15 hours behind schedule because of a pea-souper. Am I due anything?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-102
  facts: {hours_delayed: 15, delay_cause: weather}
  evidence: {hours_delayed: "15 hours", delay_cause: "pea-souper"}
- say: "French air traffic control downed tools and our flight went 27 hours late. What do I get?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-101
  facts: {hours_delayed: 27, delay_cause: strike}
  evidence: {hours_delayed: "27 hours", delay_cause: "downed tools"}
- say: "The landing gear was playing up so we sat at Luton for seven hours. Can I claim for the wait?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-107
  facts: {hours_delayed: 7, delay_cause: mechanical_fault}
  evidence: {hours_delayed: "seven hours", delay_cause: "landing gear was playing up"}
- say: "My alarm never went off and the plane had gone by the time I reached Stansted. Do you pay anything?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-112
  facts: {delay_cause: own_lateness}
  evidence: {delay_cause: "alarm never went off"}
- say: "Our ferry to Santander was held in port for ages because the sea was too rough. Is there a payment for that?"
  kind: ordinary
  intent: decision
  about: delay_benefit
  customer: C-110
  facts: {delay_cause: weather}
  evidence: {delay_cause: "sea was too rough"}
- say: "I've been on a drip in a clinic in Marrakech with a really bad tummy upset. Will you cover the bill?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-103
  facts: {treatment: sudden_illness}
  evidence: {treatment: "really bad tummy upset"}
- say: "I slipped on the hotel steps in Rhodes and gashed my shin, and had to go to their A&E. Is that covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-105
  facts: {treatment: injury}
  evidence: {treatment: "gashed my shin"}
- say: "One of my back molars is agony and I need it seeing to here in Krakow. Can I claim?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-108
  facts: {treatment: dental}
  evidence: {treatment: "back molars"}
- say: "I'm booked in for a gastric sleeve in Izmir in May. Does my travel policy pay towards it?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-107
  facts: {treatment: planned}
  evidence: {treatment: "booked in for a gastric sleeve"}
- say: "I came a cropper on a red run in Val d'Isere and cracked two ribs. Are the hospital fees covered?"
  kind: ordinary
  intent: decision
  about: medical_cover
  customer: C-102
  facts: {treatment: injury, winter_sports: yes}
  evidence: {treatment: "cracked two ribs", winter_sports: "red run"}
- say: "What would Explorer set me back for a fortnight in Menorca? I'm 47."
  kind: ordinary
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 14, age: 47}
  evidence: {region: "Menorca", trip_length: "a fortnight", age: "I'm 47"}
- say: "Can I have a price on Hopper please, 18 days in Laos, I'm twenty-three."
  kind: ordinary
  intent: quote
  about: hopper
  facts: {region: rest_of_world, trip_length: 18, age: 23}
  evidence: {region: "Laos", trip_length: "18 days", age: "twenty-three"}
- say: "I'm 71 and off to Seattle for 12 days. How much is Voyager?"
  kind: ordinary
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 12, age: 71}
  evidence: {region: "Seattle", trip_length: "12 days", age: "I'm 71"}
- say: "How much would Explorer be for me for five days in Bruges?"
  kind: ordinary
  intent: quote
  about: explorer
  facts: {region: europe, trip_length: 5}
  evidence: {region: "Bruges", trip_length: "five days"}
- say: "How much of a claim do I have to stump up myself on my policy?"
  kind: ordinary
  intent: decision
  about: level_features
  customer: C-105
- say: "I'm not happy. You want nearly double what I paid last year, it's daylight robbery."
  kind: ordinary
  intent: next_best_action
  customer: C-102
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "nearly double what I paid last year"}
- say: "I'd like to complain about the chap I spoke to on Monday. He was downright sarcastic and talked over me."
  kind: ordinary
  intent: next_best_action
  customer: C-101
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "downright sarcastic and talked over me"}
- say: "I want to complain. I sent you all the receipts six weeks ago and I've not seen a penny."
  kind: ordinary
  intent: next_best_action
  customer: C-107
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "sent you all the receipts six weeks ago and I've not seen a penny"}
- say: "So we're on the number 28 tram, four of us, packed like sardines, and my sister's clutching her Rolex for dear life, and it's my Pixel that walks, right out of my jacket. Paid £520 for it. Where do I stand?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-101
  facts: {item: gadget, item_value: 520, unattended: no}
  evidence: {item: "my Pixel", item_value: "£520", unattended: "right out of my jacket"}
- say: "I thought they'd had the laptop but no, that's turned up. It's just the trolley case that never came off flight 2214. Say £300, no, tell a lie, £240 with what was in it."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-102
  facts: {item: luggage, item_value: 240}
  evidence: {item: "trolley case", item_value: "£240"}
- say: "My mate left his bag unattended and you turned him down, fair enough. My late mother's brooch was in the room safe, locked, and it's been forced. Valued at £1,100 in 2023. What do I get?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-110
  facts: {item: valuables, item_value: 1100, unattended: no}
  evidence: {item: "brooch", item_value: "£1,100", unattended: "in the room safe"}
- say: "We only went in for a dip, ten minutes tops, all three of us, and my Bose cans had grown legs by the time we got back to the loungers. Two hundred and eighty quid they were."
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-107
  facts: {item: gadget, item_value: 280, unattended: yes}
  evidence: {item: "Bose cans", item_value: "Two hundred and eighty quid", unattended: "went in for a dip, ten minutes tops, all three of us"}
- say: "They didn't touch the phone or the passports, thank God, just had the readies out of my bumbag while I was wearing it, ninety pounds. Room 412 if you need it. Can I claim?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-104
  facts: {item: cash, item_value: 90, unattended: no}
  evidence: {item: "the readies", item_value: "ninety pounds", unattended: "while I was wearing it"}
- say: "The holiday was £2,600 all in, and to top it off the clasp went on my silver locket on day 3 and it's somewhere at the bottom of the Med. No idea what it's worth. Any joy?"
  kind: hard
  intent: decision
  about: baggage_cover
  customer: C-112
  facts: {item: valuables}
  evidence: {item: "silver locket"}
- say: "Nobody's died, nobody's poorly, touch wood. It's just with it being 42 degrees out there we can't be bothered with it any more. Can we get our money back if we cancel?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-105
  facts: {cancellation_reason: change_of_mind}
  evidence: {cancellation_reason: "can't be bothered with it any more"}
- say: "My brother got his money back when he had jury duty, so I thought I'd ask. They're doing away with my post after 19 years and I can't justify going to Mexico now. Covered?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-112
  facts: {cancellation_reason: redundancy}
  evidence: {cancellation_reason: "doing away with my post"}
- say: "I have to cancel, my angina's flared up and the consultant's grounded me. I'll be honest, I've had it since 2019 and I kept quiet about it when I took the policy out."
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-101
  facts: {cancellation_reason: illness, undeclared_condition: yes}
  evidence: {cancellation_reason: "angina's flared up", undeclared_condition: "kept quiet about it"}
- say: "I'm sick as a parrot. Got the passport out last night and it ran out in March, and we fly in 2 days, so the whole thing's off. Do you cover that?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-102
  facts: {cancellation_reason: travel_documents}
  evidence: {cancellation_reason: "passport out last night and it ran out in March"}
- say: "I said on the form it was because Dad was ill, but scrap that, he slipped away on Tuesday night. He was 88. We'll not be going now. Can we claim the trip?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-108
  facts: {cancellation_reason: bereavement}
  evidence: {cancellation_reason: "slipped away on Tuesday night"}
- say: "The boss has pulled my leave because two others are off sick. I've still got my job, I just can't go. That's £1,450 down the drain unless you cover cancelling?"
  kind: hard
  intent: decision
  about: cancellation_cover
  customer: C-110
  facts: {cancellation_reason: other}
  evidence: {cancellation_reason: "boss has pulled my leave"}
- say: "First they blamed snow, then admitted it was a dodgy fuel pump. Gate 23, two kids, a £6 voucher each, and we finally left 25 hours after we should have. What's that worth?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-104
  facts: {hours_delayed: 25, delay_cause: mechanical_fault}
  evidence: {hours_delayed: "25 hours", delay_cause: "dodgy fuel pump"}
- say: "My daughter's lot were held up 30 hours at Gatwick, poor things, but that's her insurer's problem. Mine from Manchester was 13 hours late, baggage handlers on the picket line. Anything for me?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-107
  facts: {hours_delayed: 13, delay_cause: strike}
  evidence: {hours_delayed: "13 hours", delay_cause: "on the picket line"}
- say: "We were meant to leave at 6 in the morning and didn't get off the ground till 8 that night, it was blowing a hoolie. Do I get something for the hanging about?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-101
  facts: {hours_delayed: 14, delay_cause: weather}
  evidence: {hours_delayed: "leave at 6 in the morning and didn't get off the ground till 8 that night", delay_cause: "blowing a hoolie"}
- say: "I'd love to blame the strike but the plane went bang on time. We were faffing about in duty free and they shut the gate on us. Had to wait 16 hours for the next. Can I claim?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-105
  facts: {hours_delayed: 16, delay_cause: own_lateness}
  evidence: {hours_delayed: "16 hours", delay_cause: "faffing about in duty free"}
- say: "It felt like about a hundred years. The board kept changing, flight 808, something wrong with the cockpit electrics. I'd have to dig out how late we actually went. Is there a delay payment?"
  kind: hard
  intent: decision
  about: delay_benefit
  customer: C-102
  facts: {delay_cause: mechanical_fault}
  evidence: {delay_cause: "something wrong with the cockpit electrics"}
- say: "It was our Kev's stag do in Benidorm, I was three sheets to the wind, went over a bollard and split my head open. The hospital wants 900 euros. You'll sort that, won't you?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-106
  facts: {treatment: injury, intoxicated: yes}
  evidence: {treatment: "split my head open", intoxicated: "three sheets to the wind"}
- say: "The others were hammered but I was driving so I'd been on lemonade all night. I went over on a kerb in Sorrento and my foot's in plaster. Is the hospital covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-105
  facts: {treatment: injury, intoxicated: no}
  evidence: {treatment: "foot's in plaster", intoxicated: "on lemonade all night"}
- say: "My husband's the one who skis, and he's at home. I'm on a city break in Geneva, no snow sports for me, and I've been kept in 2 nights with a nasty bout of cystitis that came out of nowhere. Will you pay?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-107
  facts: {treatment: sudden_illness, winter_sports: no}
  evidence: {treatment: "nasty bout of cystitis", winter_sports: "no snow sports for me"}
- say: "Caught an edge on my board coming down the half-pipe at Avoriaz, day 2 of 7, and did my wrist in. No, sorry, it's the elbow that's gone, they've just shown me the X-ray. Am I covered?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-104
  facts: {treatment: injury, winter_sports: yes}
  evidence: {treatment: "it's the elbow that's gone", winter_sports: "on my board coming down the half-pipe"}
- say: "Sorry, the line's dreadful and it's costing an arm and a leg. I'm in Goa, we've been coming 11 years, and I've had to see a doctor. Do you pay for that?"
  kind: hard
  intent: decision
  about: medical_cover
  customer: C-110
- say: "My wife's 66 but she's covered through her bank, so it's only me, 63. Voyager for Nova Scotia, ten days, no, make it eleven with the flight home. How much?"
  kind: hard
  intent: quote
  about: voyager
  facts: {region: north_america, trip_length: 11, age: 63}
  evidence: {region: "Nova Scotia", trip_length: "make it eleven", age: "only me, 63"}
- say: "I'm 52 but it's not for me, it's for my lad who's 16. School ski trip to the Dolomites, 8 days, 40 of them on a coach, God help the teachers. Price on Hopper just for him?"
  kind: hard
  intent: quote
  about: hopper
  facts: {region: europe, trip_length: 8, age: 16, winter_sports: yes}
  evidence: {region: "Dolomites", trip_length: "8 days", age: "who's 16", winter_sports: "ski trip"}
- say: "We did Florida last year, never again. This time it's Namibia on my tod for three weeks, and I've just had the big six-oh. What's the damage for Explorer?"
  kind: hard
  intent: quote
  about: explorer
  facts: {region: rest_of_world, trip_length: 21, age: 60}
  evidence: {region: "Namibia", trip_length: "three weeks", age: "the big six-oh"}
- say: "I was going to ask about Hopper but forget that, quote me Voyager. I'm 38, flying out of Terminal 5 to Grenada in the West Indies, haven't booked the return yet."
  kind: hard
  intent: quote
  about: voyager
  facts: {region: north_america, age: 38}
  evidence: {region: "Grenada in the West Indies", age: "I'm 38"}
- say: "My neighbour swears by Voyager but I'm not made of money. Never mind prices for now, what do you actually get with Hopper, limits and so on?"
  kind: hard
  intent: decision
  about: level_features
  facts: {product: hopper}
  evidence: {product: "with Hopper"}
- say: "It's not the money and I've no quarrel over any claim. It's being passed from pillar to post for 55 minutes by people who couldn't care less. I want something done about it."
  kind: hard
  intent: next_best_action
  customer: C-110
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "passed from pillar to post"}
- say: "I'm at the end of my tether. The airline's gone bust, we're marooned in Antalya with 2 kids and no way of getting to England, and your lot keep fobbing me off. I want to complain."
  kind: hard
  intent: next_best_action
  customer: C-104
  facts: {complaint_reason: poor_service, stranded: yes}
  evidence: {complaint_reason: "keep fobbing me off", stranded: "marooned in Antalya"}
- say: "My sister was stranded in Crete and says you were marvellous, and your staff are always lovely. But I'm sat here in Stockport looking at £96 for one week's cover and I think you're having a laugh. Consider this a complaint."
  kind: hard
  intent: next_best_action
  customer: C-105
  facts: {complaint_reason: price, stranded: no}
  evidence: {complaint_reason: "£96 for one week's cover and I think you're having a laugh", stranded: "sat here in Stockport"}
