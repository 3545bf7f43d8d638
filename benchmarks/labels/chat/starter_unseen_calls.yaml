# Model-written and model-labelled, without sight of the code.

- call:
  - say: "This is Deepa Menon speaking"
    intent: look_up
    records: {customer_id: C-1007}
  - say: "Was CL-3005 ever settled?"
    intent: look_up
    records: {customer_id: C-1007, claim_id: CL-3005}
  - say: "Good. Now a new thing, rats have gnawed right through our mattress. Is that covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1007}
    facts: {peril: pests, item: furniture}
    evidence: {peril: "rats have gnawed", item: "mattress"}
  - say: "It would be 19,000 for a new one. Would you pay any of it?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1007}
    facts: {peril: pests, item: furniture, loss: 19000}
    evidence: {peril: "rats have gnawed", item: "mattress", loss: "19,000"}

- call:
  - say: "What would the family plan cost for me, 36, and my husband, 39? Cover of 10 lakh."
    intent: quote
    about: family_health
    facts: {adults: [36, 39], sum_insured: 1000000}
    evidence: {adults: "me, 36, and my husband, 39", sum_insured: "10 lakh"}
  - say: "Put our daughter on it too, she's 4"
    intent: quote
    about: family_health
    facts: {adults: [36, 39], sum_insured: 1000000, children: [4]}
    evidence: {adults: "me, 36, and my husband, 39", sum_insured: "10 lakh", children: "she's 4"}
  - say: "Sorry, my husband has just turned 41"
    intent: quote
    about: family_health
    facts: {adults: [36, 41], sum_insured: 1000000, children: [4]}
    evidence: {adults: "just turned 41", sum_insured: "10 lakh", children: "she's 4"}
  - say: "And if we go down to 5 lakh?"
    intent: quote
    about: family_health
    facts: {adults: [36, 41], sum_insured: 500000, children: [4]}
    evidence: {adults: "just turned 41", sum_insured: "5 lakh", children: "she's 4"}
  - say: "That's helpful, thank you"
    intent: small_talk
    facts: {adults: [36, 41], sum_insured: 500000, children: [4]}
    evidence: {adults: "just turned 41", sum_insured: "5 lakh", children: "she's 4"}

- call:
  - say: "Senior Health quote please for my father, 74, and my mother, 68, at 5 lakh"
    intent: quote
    about: senior_health
    facts: {adults: [74, 68], sum_insured: 500000}
    evidence: {adults: "father, 74, and my mother, 68", sum_insured: "5 lakh"}
  - say: "Leave Papa out, he has cover through his pension"
    intent: quote
    about: senior_health
    facts: {adults: [68], sum_insured: 500000}
    evidence: {adults: "Leave Papa out", sum_insured: "5 lakh"}
  - say: "She takes tablets for high BP, does the price change?"
    intent: quote
    about: senior_health
    facts: {adults: [68], sum_insured: 500000, chronic_condition: yes}
    evidence: {adults: "Leave Papa out", sum_insured: "5 lakh", chronic_condition: "high BP"}
  - say: "I've checked her Aadhaar and she's 69, not 68"
    intent: quote
    about: senior_health
    facts: {adults: [69], sum_insured: 500000, chronic_condition: yes}
    evidence: {adults: "she's 69", sum_insured: "5 lakh", chronic_condition: "high BP"}

- call:
  - say: "I've got Gaurav Bansal with me"
    intent: look_up
    records: {customer_id: C-1021}
  - say: "Thieves prised open his back door and carried off the television. Is he covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1021}
    facts: {peril: burglary, item: appliance}
    evidence: {peril: "prised open his back door", item: "television"}
  - say: "It's worth 47,000, what does he get?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1021}
    facts: {peril: burglary, item: appliance, loss: 47000}
    evidence: {peril: "prised open his back door", item: "television", loss: "47,000"}
  - say: "That call's done. Next caller is Farida Merchant"
    intent: look_up
    records: {customer_id: C-1014}
  - say: "She knocked her laptop off the desk by mistake and it won't start. Can she claim?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1014}
    facts: {peril: accidental_damage, item: laptop}
    evidence: {peril: "knocked her laptop off the desk by mistake", item: "laptop"}

- call:
  - say: "Price car insurance for a hatchback, 3 years old, driver is 31, no claims"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, vehicle_age: 3, driver_age: 31, at_fault_claims: 0}
    evidence: {vehicle_type: "hatchback", vehicle_age: "3 years old", driver_age: "driver is 31", at_fault_claims: "no claims"}
  - say: "My mistake, the car's 6 years old"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, vehicle_age: 6, driver_age: 31, at_fault_claims: 0}
    evidence: {vehicle_type: "hatchback", vehicle_age: "6 years old", driver_age: "driver is 31", at_fault_claims: "no claims"}
  - say: "Actually my son will be the main driver, he's 22"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, vehicle_age: 6, driver_age: 22, at_fault_claims: 0}
    evidence: {vehicle_type: "hatchback", vehicle_age: "6 years old", driver_age: "he's 22", at_fault_claims: "no claims"}
  - say: "It has an immobiliser fitted, does that bring it down?"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, vehicle_age: 6, driver_age: 22, at_fault_claims: 0, anti_theft_device: yes}
    evidence: {vehicle_type: "hatchback", vehicle_age: "6 years old", driver_age: "he's 22", at_fault_claims: "no claims", anti_theft_device: "immobiliser fitted"}

- call:
  - say: "Can you pull up customer C-1011?"
    intent: look_up
    records: {customer_id: C-1011}
  - say: "What did we pay on CL-3006?"
    intent: look_up
    records: {customer_id: C-1011, claim_id: CL-3006}
  - say: "Separate matter: last night two men held a knife to her at the bus stand and took her bangles. Is that covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1011}
    facts: {peril: robbery, item: jewellery, away_from_home: yes}
    evidence: {peril: "held a knife to her", item: "bangles", away_from_home: "at the bus stand"}
  - say: "They're valued at 1.2 lakh. How much would she receive?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1011}
    facts: {peril: robbery, item: jewellery, away_from_home: yes, loss: 120000}
    evidence: {peril: "held a knife to her", item: "bangles", away_from_home: "at the bus stand", loss: "1.2 lakh"}
  - say: "She's found the valuation now, it says 1.35 lakh"
    intent: decision
    about: home_payout
    records: {customer_id: C-1011}
    facts: {peril: robbery, item: jewellery, away_from_home: yes, loss: 135000}
    evidence: {peril: "held a knife to her", item: "bangles", away_from_home: "at the bus stand", loss: "1.35 lakh"}

- call:
  - say: "Flexi quote for me please. I'm 33, live in Chennai, don't smoke, 10 lakh"
    intent: quote
    about: flexi_health
    facts: {age: 33, zone: metro, smoker: no, sum_insured: 1000000}
    evidence: {age: "I'm 33", zone: "Chennai", smoker: "don't smoke", sum_insured: "10 lakh"}
  - say: "Well, to be truthful I do have a few cigarettes at the weekend"
    intent: quote
    about: flexi_health
    facts: {age: 33, zone: metro, smoker: yes, sum_insured: 1000000}
    evidence: {age: "I'm 33", zone: "Chennai", smoker: "a few cigarettes", sum_insured: "10 lakh"}
  - say: "And Chennai is only the office address, my home is in Madurai"
    intent: quote
    about: flexi_health
    facts: {age: 33, zone: non_metro, smoker: yes, sum_insured: 1000000}
    evidence: {age: "I'm 33", zone: "my home is in Madurai", smoker: "a few cigarettes", sum_insured: "10 lakh"}
  - say: "I'd be buying it on your app"
    intent: quote
    about: flexi_health
    facts: {age: 33, zone: non_metro, smoker: yes, sum_insured: 1000000, buying_online: yes}
    evidence: {age: "I'm 33", zone: "my home is in Madurai", smoker: "a few cigarettes", sum_insured: "10 lakh", buying_online: "on your app"}

- call:
  - say: "Hello, Nikhil Joshi here"
    intent: look_up
    records: {customer_id: C-1015}
  - say: "I need a hernia operation. It's a new problem, no accident or anything. Am I covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1015}
    facts: {treatment: hernia, pre_existing: no, accident: no}
    evidence: {treatment: "hernia operation", pre_existing: "new problem", accident: "no accident"}
  - say: "The bill will be 85,000, with 3 days in a room at 4,000 a day. How much will you pay?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1015}
    facts: {treatment: hernia, pre_existing: no, accident: no, hospital_bill: 85000, days_in_hospital: 3, room_rent: 4000}
    evidence: {treatment: "hernia operation", pre_existing: "new problem", accident: "no accident", hospital_bill: "85,000", days_in_hospital: "3 days", room_rent: "4,000 a day"}
  - say: "Oh, I misread it, the room is 6,500 a day. Same total."
    intent: decision
    about: health_payout
    records: {customer_id: C-1015}
    facts: {treatment: hernia, pre_existing: no, accident: no, hospital_bill: 85000, days_in_hospital: 3, room_rent: 6500}
    evidence: {treatment: "hernia operation", pre_existing: "new problem", accident: "no accident", hospital_bill: "85,000", days_in_hospital: "3 days", room_rent: "6,500 a day"}
  - say: "Okay, thanks a lot"
    intent: small_talk
    records: {customer_id: C-1015}
    facts: {treatment: hernia, pre_existing: no, accident: no, hospital_bill: 85000, days_in_hospital: 3, room_rent: 6500}
    evidence: {treatment: "hernia operation", pre_existing: "new problem", accident: "no accident", hospital_bill: "85,000", days_in_hospital: "3 days", room_rent: "6,500 a day"}

- call:
  - say: "Family Health for two adults, 44 and 42, and kids of 17, 13 and 9. 15 lakh."
    intent: quote
    about: family_health
    facts: {adults: [44, 42], children: [17, 13, 9], sum_insured: 1500000}
    evidence: {adults: "44 and 42", children: "17, 13 and 9", sum_insured: "15 lakh"}
  - say: "Take the eldest child off, his college insures him"
    intent: quote
    about: family_health
    facts: {adults: [44, 42], children: [13, 9], sum_insured: 1500000}
    evidence: {adults: "44 and 42", children: "Take the eldest child off", sum_insured: "15 lakh"}
  - say: "What if the 44 year old comes off as well?"
    intent: quote
    about: family_health
    facts: {adults: [42], children: [13, 9], sum_insured: 1500000}
    evidence: {adults: "the 44 year old comes off", children: "Take the eldest child off", sum_insured: "15 lakh"}
  - say: "No, on second thoughts put the 44 year old back"
    intent: quote
    about: family_health
    facts: {adults: [44, 42], children: [13, 9], sum_insured: 1500000}
    evidence: {adults: "put the 44 year old back", children: "Take the eldest child off", sum_insured: "15 lakh"}

- call:
  - say: "Kavita Nair is calling"
    intent: look_up
    records: {customer_id: C-1003}
  - say: "She's unhappy with how we dealt with her claim. What should I do?"
    intent: next_best_action
    records: {customer_id: C-1003}
    facts: {complaint_reason: claim_handling}
    evidence: {complaint_reason: "how we dealt with her claim"}
  - say: "Now she says she'll take her business to another company"
    intent: next_best_action
    records: {customer_id: C-1003}
    facts: {complaint_reason: claim_handling, intends_to_leave: yes}
    evidence: {complaint_reason: "how we dealt with her claim", intends_to_leave: "take her business to another company"}
  - say: "She's gone. I have Thomas Kurian on the line now"
    intent: look_up
    records: {customer_id: C-1029}
  - say: "He's complaining that his renewal costs far too much. What can I offer?"
    intent: next_best_action
    records: {customer_id: C-1029}
    facts: {complaint_reason: price}
    evidence: {complaint_reason: "renewal costs far too much"}

- call:
  - say: "Karthik Raman here, I'd like to check something"
    intent: look_up
    records: {customer_id: C-1019}
  - say: "What's the status of CL-3011?"
    intent: look_up
    records: {customer_id: C-1019, claim_id: CL-3011}
  - say: "Right. Yesterday the pipe under our sink gave way and soaked the carpet. Can I claim for that too?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1019}
    facts: {peril: escape_of_water, item: furniture}
    evidence: {peril: "pipe under our sink gave way", item: "carpet"}
  - say: "Replacing it is 28,000. What would I get?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1019}
    facts: {peril: escape_of_water, item: furniture, loss: 28000}
    evidence: {peril: "pipe under our sink gave way", item: "carpet", loss: "28,000"}
  - say: "Lovely, cheers"
    intent: small_talk
    records: {customer_id: C-1019}
    facts: {peril: escape_of_water, item: furniture, loss: 28000}
    evidence: {peril: "pipe under our sink gave way", item: "carpet", loss: "28,000"}

- call:
  - say: "My bicycle has been stolen. Does home insurance cover it?"
    intent: decision
    about: home_cover
    facts: {item: bicycle, product: home}
    evidence: {item: "bicycle", product: "home insurance"}
  - say: "Someone just wheeled it away from outside the library, no force or anything"
    intent: decision
    about: home_cover
    facts: {item: bicycle, product: home, peril: simple_theft, away_from_home: yes}
    evidence: {item: "bicycle", product: "home insurance", peril: "just wheeled it away", away_from_home: "outside the library"}
  - say: "I'm Tenzin Norbu, by the way"
    intent: look_up
    records: {customer_id: C-1017}
    facts: {item: bicycle, product: home, peril: simple_theft, away_from_home: yes}
    evidence: {item: "bicycle", product: "home insurance", peril: "just wheeled it away", away_from_home: "outside the library"}
  - say: "Wait, my son says he'd brought it home. It was taken from our own porch, still no force. Is it covered then?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1017}
    facts: {item: bicycle, product: home, peril: simple_theft, away_from_home: no}
    evidence: {item: "bicycle", product: "home insurance", peril: "just wheeled it away", away_from_home: "from our own porch"}

- call:
  - say: "I'm 29, single. What's Family Health for just me at 5 lakh?"
    intent: quote
    about: family_health
    facts: {adults: [29], sum_insured: 500000}
    evidence: {adults: "I'm 29", sum_insured: "5 lakh"}
  - say: "I'm getting married next month, so add her, she's 31"
    intent: quote
    about: family_health
    facts: {adults: [29, 31], sum_insured: 500000}
    evidence: {adults: "add her, she's 31", sum_insured: "5 lakh"}
  - say: "She has a boy of 6, include him"
    intent: quote
    about: family_health
    facts: {adults: [29, 31], sum_insured: 500000, children: [6]}
    evidence: {adults: "add her, she's 31", sum_insured: "5 lakh", children: "boy of 6"}
  - say: "Make the cover 10 lakh for the three of us"
    intent: quote
    about: family_health
    facts: {adults: [29, 31], sum_insured: 1000000, children: [6]}
    evidence: {adults: "add her, she's 31", sum_insured: "10 lakh", children: "boy of 6"}

- call:
  - say: "The caller is Rekha Deshpande"
    intent: look_up
    records: {customer_id: C-1022}
  - say: "Show me CL-3010"
    intent: look_up
    records: {customer_id: C-1022, claim_id: CL-3010}
  - say: "This is a different one. She fell in the bathroom on Monday and has broken her wrist. Is the admission covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1022}
    facts: {treatment: fracture, accident: yes}
    evidence: {treatment: "broken her wrist", accident: "fell in the bathroom"}
  - say: "Total bill 64,000, two days, room 3,000 per day. What do we pay?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: fracture, accident: yes, hospital_bill: 64000, days_in_hospital: 2, room_rent: 3000}
    evidence: {treatment: "broken her wrist", accident: "fell in the bathroom", hospital_bill: "64,000", days_in_hospital: "two days", room_rent: "3,000 per day"}
  - say: "Correction, the total is 74,000"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: fracture, accident: yes, hospital_bill: 74000, days_in_hospital: 2, room_rent: 3000}
    evidence: {treatment: "broken her wrist", accident: "fell in the bathroom", hospital_bill: "74,000", days_in_hospital: "two days", room_rent: "3,000 per day"}

- call:
  - say: "Would we insure a 23 year old driver in a sports car? The car is 2 years old, no at-fault claims."
    intent: decision
    about: motor_eligibility
    facts: {driver_age: 23, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 0}
    evidence: {driver_age: "23 year old driver", vehicle_type: "sports car", vehicle_age: "car is 2 years old", at_fault_claims: "no at-fault claims"}
  - say: "I misheard, he's 32"
    intent: decision
    about: motor_eligibility
    facts: {driver_age: 32, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 0}
    evidence: {driver_age: "he's 32", vehicle_type: "sports car", vehicle_age: "car is 2 years old", at_fault_claims: "no at-fault claims"}
  - say: "Fine, so what's the premium?"
    intent: quote
    about: motor
    facts: {driver_age: 32, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 0}
    evidence: {driver_age: "he's 32", vehicle_type: "sports car", vehicle_age: "car is 2 years old", at_fault_claims: "no at-fault claims"}
  - say: "He's now remembered one claim last year that was his fault"
    intent: quote
    about: motor
    facts: {driver_age: 32, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 1}
    evidence: {driver_age: "he's 32", vehicle_type: "sports car", vehicle_age: "car is 2 years old", at_fault_claims: "one claim last year that was his fault"}

- call:
  - say: "I have Ritu Saxena on the phone"
    intent: look_up
    records: {customer_id: C-1031}
  - say: "A diya set her sarees alight, 36,000 worth. What will we pay?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1031}
    facts: {peril: fire, item: clothing, loss: 36000}
    evidence: {peril: "set her sarees alight", item: "sarees", loss: "36,000"}
  - say: "New caller now, Naveen Shetty"
    intent: look_up
    records: {customer_id: C-1036}
  - say: "The river came into his house and wrecked the washing machine. Is he covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1036}
    facts: {peril: flood, item: appliance}
    evidence: {peril: "river came into his house", item: "washing machine"}
  - say: "How much would he get for it?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1036}
    facts: {peril: flood, item: appliance}
    evidence: {peril: "river came into his house", item: "washing machine"}

- call:
  - say: "How much is the senior plan for me? I'm 66, and want 3 lakh"
    intent: quote
    about: senior_health
    facts: {adults: [66], sum_insured: 300000}
    evidence: {adults: "I'm 66", sum_insured: "3 lakh"}
  - say: "And with my wife on it too? She is 63"
    intent: quote
    about: senior_health
    facts: {adults: [66, 63], sum_insured: 300000}
    evidence: {adults: "She is 63", sum_insured: "3 lakh"}
  - say: "My brother, who's 70, says 3 lakh is too little. Try 10 lakh for the two of us"
    intent: quote
    about: senior_health
    facts: {adults: [66, 63], sum_insured: 1000000}
    evidence: {adults: "She is 63", sum_insured: "10 lakh"}
  - say: "Too steep. Just my wife then, without me"
    intent: quote
    about: senior_health
    facts: {adults: [63], sum_insured: 1000000}
    evidence: {adults: "Just my wife then, without me", sum_insured: "10 lakh"}
  - say: "Thank you, I'll think it over"
    intent: small_talk
    facts: {adults: [63], sum_insured: 1000000}
    evidence: {adults: "Just my wife then, without me", sum_insured: "10 lakh"}

- call:
  - say: "Arjun Banerjee is on the line"
    intent: look_up
    records: {customer_id: C-1013}
  - say: "What happened with CL-3009?"
    intent: look_up
    records: {customer_id: C-1013, claim_id: CL-3009}
  - say: "He accepts that. But on Friday somebody smashed his door lock and took 15,000 in cash from the flat. What would we pay?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1013}
    facts: {peril: burglary, item: cash, loss: 15000}
    evidence: {peril: "smashed his door lock", item: "in cash", loss: "15,000"}
  - say: "Hold on, he says the lock wasn't smashed after all. The door was open and they simply walked in."
    intent: decision
    about: home_payout
    records: {customer_id: C-1013}
    facts: {peril: simple_theft, item: cash, loss: 15000, away_from_home: no}
    evidence: {peril: "door was open and they simply walked in", item: "in cash", loss: "15,000", away_from_home: "from the flat"}

- call:
  - say: "I've had the family plan for 14 months. Is cataract surgery covered? It's age-related and only came on this year."
    intent: decision
    about: health_cover
    facts: {product: family_health, months_insured: 14, treatment: cataract, accident: no, pre_existing: no}
    evidence: {product: "family plan", months_insured: "14 months", treatment: "cataract surgery", accident: "age-related", pre_existing: "only came on this year"}
  - say: "Sorry, I've got the card out, it's the senior plan I'm on"
    intent: decision
    about: health_cover
    facts: {product: senior_health, months_insured: 14, treatment: cataract, accident: no, pre_existing: no}
    evidence: {product: "senior plan", months_insured: "14 months", treatment: "cataract surgery", accident: "age-related", pre_existing: "only came on this year"}
  - say: "And counting properly it's only been 11 months"
    intent: decision
    about: health_cover
    facts: {product: senior_health, months_insured: 11, treatment: cataract, accident: no, pre_existing: no}
    evidence: {product: "senior plan", months_insured: "11 months", treatment: "cataract surgery", accident: "age-related", pre_existing: "only came on this year"}
  - say: "All right, thanks for explaining"
    intent: small_talk
    facts: {product: senior_health, months_insured: 11, treatment: cataract, accident: no, pre_existing: no}
    evidence: {product: "senior plan", months_insured: "11 months", treatment: "cataract surgery", accident: "age-related", pre_existing: "only came on this year"}

- call:
  - say: "Caller wants Family Health, 5 lakh, for herself at 34 and twins aged 7"
    intent: quote
    about: family_health
    facts: {adults: [34], children: [7, 7], sum_insured: 500000}
    evidence: {adults: "herself at 34", children: "twins aged 7", sum_insured: "5 lakh"}
  - say: "Add her husband, 37"
    intent: quote
    about: family_health
    facts: {adults: [34, 37], children: [7, 7], sum_insured: 500000}
    evidence: {adults: "husband, 37", children: "twins aged 7", sum_insured: "5 lakh"}
  - say: "She's rung off. Different caller: a couple aged 52 and 49, no kids, Family Health at 10 lakh"
    intent: quote
    about: family_health
    facts: {adults: [52, 49], sum_insured: 1000000}
    evidence: {adults: "52 and 49", sum_insured: "10 lakh"}
  - say: "One of them is diabetic"
    intent: quote
    about: family_health
    facts: {adults: [52, 49], sum_insured: 1000000, chronic_condition: yes}
    evidence: {adults: "52 and 49", sum_insured: "10 lakh", chronic_condition: "diabetic"}
