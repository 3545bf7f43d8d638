# Model-written and model-labelled, without sight of the code.
- say: "Somebody sawed through the window bars and cleared out 35,000 rupees in cash from the locker. How much of it will I see again?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: cash, loss: 35000}
  evidence: {peril: "sawed through the window bars", item: "cash", loss: "35,000"}
- say: "Looking for a price on my Hyundai Verna, it's 2 years old. I'm 45 and haven't made a single claim."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: sedan, vehicle_age: 2, driver_age: 45, at_fault_claims: 0}
  evidence: {vehicle_type: "Hyundai Verna", vehicle_age: "2 years old", driver_age: "I'm 45", at_fault_claims: "haven't made a single claim"}
- say: "The cardiologist wants to put two stents in. Will my insurance stand for it?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1022
  facts: {treatment: heart_treatment}
  evidence: {treatment: "stents"}
- say: "The pipe behind our bathroom wall sprang a leak and the teak chest of drawers has swollen up completely. Do you cover that?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture}
  evidence: {peril: "pipe behind our bathroom wall sprang a leak", item: "chest of drawers"}
- say: "Every year you ask for more money and this time it's simply beyond reason. Can't anything be done?"
  kind: ordinary
  intent: next_best_action
  customer: C-1030
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "Every year you ask for more money"}
- say: "A boy on a bike plucked the Samsung phone out of my hand outside the temple and sped off. No threats or anything. Can I claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1001
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes}
  evidence: {peril: "plucked the Samsung phone out of my hand", item: "phone", away_from_home: "outside the temple"}
- say: "We are 38 and 35 with two kids aged 6 and 3. What does a 10 lakh floater for the family come to?"
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [38, 35], children: [6, 3], sum_insured: 1000000}
  evidence: {adults: "38 and 35", children: "6 and 3", sum_insured: "10 lakh"}
- say: "Transformer fault sent too much current through the line and our LED TV went dead. Technician's estimate is ₹17,500. What will you pay?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: appliance, loss: 17500}
  evidence: {peril: "too much current through the line", item: "LED TV", loss: "₹17,500"}
- say: "Cataract done in the right eye, 1 day in hospital with the room at 3,000, and they billed 48,000 overall. What do I get?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1014
  facts: {treatment: cataract, days_in_hospital: 1, room_rent: 3000, hospital_bill: 48000}
  evidence: {treatment: "Cataract", days_in_hospital: "1 day", room_rent: "3,000", hospital_bill: "48,000"}
- say: "Deemak has eaten the wooden shoe rack hollow, the bugs are all through it. Is this claimable?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: pests, item: furniture}
  evidence: {peril: "Deemak has eaten", item: "shoe rack"}
- say: "Flexi Health for my brother please. 33, lives in Bengaluru, has never smoked, wants 5 lakh."
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 33, zone: metro, smoker: no, sum_insured: 500000}
  evidence: {age: "33", zone: "Bengaluru", smoker: "never smoked", sum_insured: "5 lakh"}
- say: "The nullah overflowed into our ground floor. Sofa set is 70,000 to replace and the fridge 32,000. What's the total I can expect?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1011
  facts: {peril: flood}
  evidence: {peril: "nullah overflowed"}
  items:
    - {facts: {item: furniture, loss: 70000}, evidence: {item: "Sofa set", loss: "70,000"}}
    - {facts: {item: appliance, loss: 32000}, evidence: {item: "fridge", loss: "32,000"}}
- say: "She's absolutely seething that the assessor still hasn't come to inspect her damage, and the claim is just sitting there. What do I do?"
  kind: ordinary
  intent: next_best_action
  customer: C-1009
  facts: {dissatisfaction: extreme, complaint_reason: claim_handling}
  evidence: {dissatisfaction: "absolutely seething", complaint_reason: "claim is just sitting there"}
- say: "My wife's nath has disappeared. Does the policy cover it?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {item: jewellery}
  evidence: {item: "nath"}
- say: "Got typhoid out of the blue, nothing like it ever before, and the doctor is admitting me. Am I covered?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1008
  facts: {treatment: infection, accident: no, pre_existing: no}
  evidence: {treatment: "typhoid", accident: "typhoid", pre_existing: "nothing like it ever before"}
- say: "Senior Health rate for a gentleman of 75, sum insured 2 lakh."
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [75], sum_insured: 200000}
  evidence: {adults: "75", sum_insured: "2 lakh"}
- say: "A lit agarbatti started a fire yesterday and my Kanjeevarams were reduced to ash. Are they insured?"
  kind: ordinary
  intent: decision
  about: home_cover
  happened: 2026-12-28
  date: 2026-12-29
  facts: {peril: fire, item: clothing}
  evidence: {peril: "fire", item: "Kanjeevarams", as_of: "yesterday"}
- say: "Proposer is 44, drives a 5 year old Scorpio, and has had three claims where he was to blame. Will underwriting pass it?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 44, vehicle_age: 5, vehicle_type: suv, at_fault_claims: 3}
  evidence: {driver_age: "44", vehicle_age: "5 year old", vehicle_type: "Scorpio", at_fault_claims: "three claims where he was to blame"}
- say: "I lost my grip on my OnePlus and it hit the tiles, display is shattered. Is that covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1004
  facts: {peril: accidental_damage, item: mobile_phone}
  evidence: {peril: "lost my grip", item: "OnePlus"}
- say: "Our daughter was born by caesarean. Stayed 3 days, room was 7,500 a night, whole thing cost 1.2 lakh. How much will be settled?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1035
  facts: {treatment: maternity, days_in_hospital: 3, room_rent: 7500, hospital_bill: 120000}
  evidence: {treatment: "caesarean", days_in_hospital: "3 days", room_rent: "7,500 a night", hospital_bill: "1.2 lakh"}
- say: "Tata Nexon, 4 yrs, driver 29, nil claims, has a certified burglar alarm. Need the premium."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: suv, vehicle_age: 4, driver_age: 29, at_fault_claims: 0, anti_theft_device: yes}
  evidence: {vehicle_type: "Tata Nexon", vehicle_age: "4 yrs", driver_age: "driver 29", at_fault_claims: "nil claims", anti_theft_device: "certified burglar alarm"}
- say: "A gang pointed a pistol at my wife and made her take off her thali chain, which is worth 90,000. What would the payout be?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: jewellery, loss: 90000}
  evidence: {peril: "pointed a pistol at my wife", item: "thali chain", loss: "90,000"}
- say: "Your executive talked down to me and then cut the call. Please register this as a proper complaint on record, with a reference number."
  kind: ordinary
  intent: next_best_action
  customer: C-1019
  facts: {complaint_reason: poor_service, formal_complaint: yes}
  evidence: {complaint_reason: "talked down to me and then cut the call", formal_complaint: "register this as a proper complaint on record"}
- say: "I got off the Volvo and forgot to pick up my laptop from the seat. Will the insurance replace it?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: laptop, away_from_home: yes}
  evidence: {peril: "forgot to pick up", item: "laptop", away_from_home: "got off the Volvo"}
- say: "Father 46 and one boy of 13 on Family Health, 5 lakh. The father is on metformin for his sugar."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [46], children: [13], sum_insured: 500000, chronic_condition: yes}
  evidence: {adults: "Father 46", children: "boy of 13", sum_insured: "5 lakh", chronic_condition: "on metformin for his sugar"}
- say: "I've been on Flexi Health for two years. The hip joint has worn away with age and has to be swapped for an implant; the trouble only began after I enrolled. Can I claim?"
  kind: ordinary
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 24, treatment: joint_replacement, accident: no, pre_existing: no}
  evidence: {product: "Flexi Health", months_insured: "two years", treatment: "hip joint has worn away with age and has to be swapped for an implant", accident: "worn away with age", pre_existing: "only began after I enrolled"}
- say: "Someone wheeled my son's Hero bicycle out of our own front hall while the door stood ajar. It cost 12,500. How much do we get?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1021
  facts: {peril: simple_theft, item: bicycle, away_from_home: no, loss: 12500}
  evidence: {peril: "wheeled my son's Hero bicycle out of our own front hall while the door stood ajar", item: "bicycle", away_from_home: "our own front hall", loss: "12,500"}
- say: "I'm 52, from Jodhpur, and I do take khaini daily. Price for 10 lakh under the flexi plan?"
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 52, zone: non_metro, smoker: yes, sum_insured: 1000000}
  evidence: {age: "52", zone: "Jodhpur", smoker: "take khaini daily", sum_insured: "10 lakh"}
- say: "House stood locked with no one in it for 75 days while we were in Canada. Intruders broke the back door down and took the television. Covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {days_unoccupied: 75, peril: burglary, item: appliance}
  evidence: {days_unoccupied: "75 days", peril: "broke the back door down", item: "television"}
- say: "He's been laid off and can barely manage groceries, and says the premium is more than he can bear. What can we do for him?"
  kind: ordinary
  intent: next_best_action
  customer: C-1032
  facts: {vulnerable: yes, complaint_reason: price}
  evidence: {vulnerable: "laid off and can barely manage groceries", complaint_reason: "premium is more than he can bear"}
- say: "I'd like to get my double chin removed, purely to look better. Does the policy pay?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1033
  facts: {treatment: cosmetic, accident: no}
  evidence: {treatment: "double chin removed", accident: "purely to look better"}
- say: "Fierce winds tore our window clean out of its frame and the rain destroyed the double bed. 38,000 for a new one. How much is payable?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: storm, item: furniture, loss: 38000}
  evidence: {peril: "Fierce winds", item: "double bed", loss: "38,000"}
- say: "My wife and I are 66 and 70. We'd like 10 lakh of the senior cover and will pay for it over the internet on your site. How much?"
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [66, 70], sum_insured: 1000000, buying_online: yes}
  evidence: {adults: "66 and 70", sum_insured: "10 lakh", buying_online: "over the internet on your site"}
- say: "The drum of our washer has corroded right through over the years. Can I claim a new machine?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: appliance}
  evidence: {peril: "corroded right through over the years", item: "washer"}
- say: "What would car insurance be for a Wagon R? Driver's 37."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: hatchback, driver_age: 37}
  evidence: {vehicle_type: "Wagon R", driver_age: "Driver's 37"}
- say: "Scooter was rammed by a tempo and my forearm snapped. Bill is 1,10,000 for 3 days, room 10,000 each day. What will the company pay?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1006
  facts: {treatment: fracture, accident: yes, hospital_bill: 110000, days_in_hospital: 3, room_rent: 10000}
  evidence: {treatment: "forearm snapped", accident: "rammed by a tempo", hospital_bill: "1,10,000", days_in_hospital: "3 days", room_rent: "10,000 each day"}
- say: "The lock was hammered off and they've taken an iPad, some cash and my payal. Which of these are covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: burglary}
  evidence: {peril: "lock was hammered off"}
  items:
    - {facts: {item: laptop}, evidence: {item: "iPad"}}
    - {facts: {item: cash}, evidence: {item: "cash"}}
    - {facts: {item: jewellery}, evidence: {item: "payal"}}
- say: "Customer is grumbling that the cap on jewellery is way too small for what she owns. Anything we can offer?"
  kind: ordinary
  intent: next_best_action
  customer: C-1007
  facts: {complaint_reason: coverage}
  evidence: {complaint_reason: "cap on jewellery is way too small"}
- say: "just me, 28, family health 3 lakh. how much"
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [28], sum_insured: 300000}
  evidence: {adults: "28", sum_insured: "3 lakh"}
- say: "My son lost his temper and set light to his own study table, he meant to do it. Would that be paid?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: fire, item: furniture, deliberate: yes}
  evidence: {peril: "set light to", item: "study table", deliberate: "he meant to do it"}
- say: "They need to take out my gall bladder by keyhole surgery. Is that allowed under my health policy?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1034
  facts: {treatment: other}
  evidence: {treatment: "gall bladder"}
- say: "The earthquake on 15 December brought our crockery unit crashing down. Carpenter quotes 21,000, what would I receive?"
  kind: ordinary
  intent: decision
  about: home_payout
  happened: 2026-12-15
  date: 2026-12-29
  facts: {peril: earthquake, item: furniture, loss: 21000}
  evidence: {peril: "earthquake", item: "crockery unit", loss: "21,000", as_of: "on 15 December"}
- say: "Lady, 41, Hyderabad, doesn't smoke, hasn't claimed in 3 years. Flexi at 15 lakh please."
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 41, zone: metro, smoker: no, claim_free_years: 3, sum_insured: 1500000}
  evidence: {age: "41", zone: "Hyderabad", smoker: "doesn't smoke", claim_free_years: "hasn't claimed in 3 years", sum_insured: "15 lakh"}
- say: "This is C-1005. I've had enough of chasing you about my refused hernia claim, I'm closing my policy."
  kind: ordinary
  intent: next_best_action
  records: {customer_id: C-1005}
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  evidence: {complaint_reason: "refused hernia claim", intends_to_leave: "I'm closing my policy"}
- say: "Our Royal Enfield was destroyed when the garage went up in flames. Is it included in the household cover?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: fire, item: motor_vehicle}
  evidence: {peril: "went up in flames", item: "Royal Enfield"}
- say: "I need to be admitted for a procedure. Will the policy cover me?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1010
  facts: {}
  evidence: {}
- say: "I carry paying passengers in my Dzire, which is 8 years old. Age 40, one at-fault claim. Give me a quote."
  kind: ordinary
  intent: quote
  about: motor
  facts: {commercial_use: yes, vehicle_type: sedan, vehicle_age: 8, driver_age: 40, at_fault_claims: 1}
  evidence: {commercial_use: "carry paying passengers", vehicle_type: "Dzire", vehicle_age: "8 years old", driver_age: "Age 40", at_fault_claims: "one at-fault claim"}
- say: "C-1026 says her grandson's cricket ball went into the TV during a game in the hall. Repair is 19,000. How much do we pay?"
  kind: ordinary
  intent: decision
  about: home_payout
  records: {customer_id: C-1026}
  facts: {peril: accidental_damage, item: appliance, loss: 19000}
  evidence: {peril: "cricket ball went into the TV", item: "TV", loss: "19,000"}
- say: "How much is the senior citizen policy for my nani, with 5 lakh cover?"
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {sum_insured: 500000}
  evidence: {sum_insured: "5 lakh"}
- say: "Months of strong sunlight through the glass have discoloured our leather pouffe. Is there any cover for that?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}
  evidence: {peril: "strong sunlight", item: "pouffe"}
- say: "Just a small niggle, not really upset, but I had to wait twenty minutes before anyone took my call."
  kind: ordinary
  intent: next_best_action
  customer: C-1016
  facts: {dissatisfaction: slight, complaint_reason: poor_service}
  evidence: {dissatisfaction: "small niggle", complaint_reason: "wait twenty minutes before anyone took my call"}
- say: "Admitted with pneumonia and the bill has come to 85,000. How much of it is payable?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1012
  facts: {treatment: infection, accident: no, hospital_bill: 85000}
  evidence: {treatment: "pneumonia", accident: "pneumonia", hospital_bill: "85,000"}
- say: "The RO's inlet pipe popped off and drenched everything. My laptop is a write-off at 55,000 and the durrie is another 9,000. How much can I claim?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water}
  evidence: {peril: "inlet pipe popped off"}
  items:
    - {facts: {item: laptop, loss: 55000}, evidence: {item: "laptop", loss: "55,000"}}
    - {facts: {item: furniture, loss: 9000}, evidence: {item: "durrie", loss: "9,000"}}
- say: "Premium for 25 lakh family cover: husband 35 who's posted on a drilling platform at sea, wife 32, baby aged 1."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {sum_insured: 2500000, adults: [35, 32], children: [1], hazardous_occupation: yes}
  evidence: {sum_insured: "25 lakh", adults: "husband 35 who's posted on a drilling platform at sea, wife 32", children: "aged 1", hazardous_occupation: "drilling platform at sea"}
- say: "My son is 17 and would be the main one driving our 3 year old i10. Can he be insured?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 17, vehicle_age: 3, vehicle_type: hatchback}
  evidence: {driver_age: "17", vehicle_age: "3 year old", vehicle_type: "i10"}
- say: "A chunk of the false ceiling and the boundary wall came down in the hailstorm. Can I claim on my home policy?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: storm, item: structure}
  evidence: {peril: "hailstorm", item: "false ceiling and the boundary wall"}
- say: "Member has held Family Health for 30 months and needs stones removed from the kidney. She was already being treated for them when she signed up. Payable?"
  kind: ordinary
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 30, treatment: kidney_stones, accident: no, pre_existing: yes}
  evidence: {product: "Family Health", months_insured: "30 months", treatment: "stones removed from the kidney", accident: "stones removed from the kidney", pre_existing: "already being treated for them when she signed up"}
- say: "What will Flexi Health cost me? I'm 30 and a non-smoker."
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 30, smoker: no}
  evidence: {age: "30", smoker: "non-smoker"}
- say: "Somebody walked off with my Titan watch from the gym changing room when my back was turned. Can I make a claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: jewellery, away_from_home: yes}
  evidence: {peril: "walked off with", item: "Titan watch", away_from_home: "gym changing room"}
- say: "Mr Kapadia says a rival has quoted him much less than we charge and he's inclined to move over to them. Advice?"
  kind: ordinary
  intent: next_best_action
  customer: C-1027
  facts: {complaint_reason: price, intends_to_leave: yes}
  evidence: {complaint_reason: "rival has quoted him much less", intends_to_leave: "inclined to move over to them"}
- say: "There's been a break-in and they took my phone. What sort of amount would you pay?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: mobile_phone}
  evidence: {peril: "break-in", item: "phone"}
- say: "Ford Mustang, 5 years old, owner-driver 48 with no claims, taking it as a package with his health policy. What's it come to?"
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: sports_car, vehicle_age: 5, driver_age: 48, at_fault_claims: 0, bundled: yes}
  evidence: {vehicle_type: "Ford Mustang", vehicle_age: "5 years old", driver_age: "owner-driver 48", at_fault_claims: "no claims", bundled: "as a package with his health policy"}
- say: "What do I actually get with the senior citizens' plan? Just the main points."
  kind: ordinary
  intent: decision
  about: health_features
  facts: {product: senior_health}
  evidence: {product: "senior citizens' plan"}
- say: "My sitar was ruined when floodwater entered the house. Is it covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: flood, item: other}
  evidence: {peril: "floodwater", item: "sitar"}
- say: "Caller isn't happy with us in general and wants to complain, no particular issue. What's the next step?"
  kind: ordinary
  intent: next_best_action
  customer: C-1031
  facts: {complaint_reason: general}
  evidence: {complaint_reason: "no particular issue"}
