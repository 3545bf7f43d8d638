# Model-written and model-labelled, without sight of the code.
- say: "We came back from a movie to find the door latch prised off and my wife's jhumkas gone from the locker. Can we claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1002
  facts: {peril: burglary, item: jewellery, away_from_home: no}
  evidence: {peril: "door latch prised off", item: "jhumkas", away_from_home: "We came back from a movie"}
- say: "Kitchen caught fire and the mixer grinder is fully melted. New one is Rs 6,500. How much will you give?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: fire, item: appliance, loss: 6500}
  evidence: {peril: "caught fire", item: "mixer grinder", loss: "Rs 6,500"}
- say: "Someone lifted my Redmi from my back pocket in the Dadar local, I did not even feel it. Is it claimable?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1003
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes}
  evidence: {peril: "lifted my Redmi from my back pocket", item: "Redmi", away_from_home: "in the Dadar local"}
- say: "The nala overflowed and the whole colony was under three feet of water. Our diwan is spoiled, 28,000 to replace. What amount will I get?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1007
  facts: {peril: flood, item: furniture, loss: 28000}
  evidence: {peril: "whole colony was under three feet of water", item: "diwan", loss: "28,000"}
- say: "Silverfish have eaten holes in my silk sherwani. Will insurance cover this?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: pests, item: clothing}
  evidence: {peril: "Silverfish have eaten holes", item: "sherwani"}
- say: "My elbow hit the tea cup and it went all over my ThinkPad. Service centre is asking 19,000. How much is payable?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1001
  facts: {peril: accidental_damage, item: laptop, loss: 19000}
  evidence: {peril: "My elbow hit the tea cup", item: "ThinkPad", loss: "19,000"}
- say: "cust says very high current came when supply was restored, water purifier dead. covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: power_surge, item: appliance}
  evidence: {peril: "very high current came when supply was restored", item: "water purifier"}
- say: "My Activa was taken from outside the bank while I was inside. Does it come under my home policy?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1017
  facts: {peril: simple_theft, item: motor_vehicle, away_from_home: yes}
  evidence: {peril: "was taken from outside the bank while I was inside", item: "Activa", away_from_home: "outside the bank"}
- say: "Two men showed me a chopper near the ATM and made me hand over the 30,000 rupees I had withdrawn. How much can I get back?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: cash, loss: 30000, away_from_home: yes}
  evidence: {peril: "showed me a chopper", item: "30,000 rupees I had withdrawn", loss: "30,000 rupees", away_from_home: "near the ATM"}
- say: "On 21 December the connection under the wash basin gave way and water ran all night. The wooden almirah has swollen. Is it covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1021
  date: 2026-12-29
  happened: 2026-12-21
  facts: {peril: escape_of_water, item: furniture}
  evidence: {peril: "connection under the wash basin gave way", item: "wooden almirah"}
- say: "I kept my OnePlus on a bench at the park and walked off without it. Any claim possible?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: mobile_phone, away_from_home: yes}
  evidence: {peril: "walked off without it", item: "OnePlus", away_from_home: "at the park"}
- say: "My son's Hero Sprint cycle was stolen from our own verandah, nothing was broken, the gate was open. It costs 11,000. What will you pay?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1024
  facts: {peril: simple_theft, item: bicycle, loss: 11000, away_from_home: no}
  evidence: {peril: "nothing was broken, the gate was open", item: "Hero Sprint cycle", loss: "11,000", away_from_home: "from our own verandah"}
- say: "Our air cooler is twelve years old and has just given out from years of use. Can I claim a new one?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: appliance}
  evidence: {peril: "given out from years of use", item: "air cooler"}
- say: "Our cook quietly took my diamond nose pin from the dressing table and stopped coming. Is this covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1009
  facts: {peril: simple_theft, item: jewellery, away_from_home: no}
  evidence: {peril: "cook quietly took", item: "diamond nose pin", away_from_home: "from the dressing table"}
- say: "A heavy squall on 26 December smashed our closed window and rain destroyed the home theatre. Loss is 34k. Pls tell settlement amount."
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1030
  date: 2026-12-29
  happened: 2026-12-26
  facts: {peril: storm, item: appliance, loss: 34000, left_open_to_weather: no}
  evidence: {peril: "heavy squall", item: "home theatre", loss: "34k", left_open_to_weather: "closed window"}
- say: "My Samsung Galaxy slid out of my hand on the stairs and the display is shattered. Covered or not?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1014
  facts: {peril: accidental_damage, item: mobile_phone}
  evidence: {peril: "slid out of my hand", item: "Samsung Galaxy"}
- say: "The ground shook here, 5.4 on the Richter scale, and a pillar of our house has cracked. Will the contents policy pay?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: earthquake, item: structure}
  evidence: {peril: "The ground shook", item: "pillar of our house"}
- say: "Sir my Dell Inspiron has been stolen. Can I claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {item: laptop}
  evidence: {item: "Dell Inspiron"}
- say: "My dishwasher is damaged, mechanic says 9,000. How much will the company give?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1031
  facts: {item: appliance, loss: 9000}
  evidence: {item: "dishwasher", loss: "9,000"}
- say: "Thieves cut the padlock of our house and took a kada worth 90,000 and 15,000 in currency. How much will we get?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1011
  facts: {peril: burglary, away_from_home: no}
  evidence: {peril: "cut the padlock", away_from_home: "of our house"}
  items:
    - facts: {item: jewellery, loss: 90000}
      evidence: {item: "kada", loss: "90,000"}
    - facts: {item: cash, loss: 15000}
      evidence: {item: "currency", loss: "15,000"}
- say: "The bedroom caught fire and we lost the cot, my lehengas and a Chromebook. Are these covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: fire, away_from_home: no}
  evidence: {peril: "caught fire", away_from_home: "The bedroom"}
  items:
    - facts: {item: furniture}
      evidence: {item: "cot"}
    - facts: {item: clothing}
      evidence: {item: "lehengas"}
    - facts: {item: laptop}
      evidence: {item: "Chromebook"}
- say: "The lake breached and water entered all the houses in our layout. Refrigerator 32,000 and recliner 21,000 are finished. What is the payout?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1036
  facts: {peril: flood}
  evidence: {peril: "lake breached and water entered all the houses"}
  items:
    - facts: {item: appliance, loss: 32000}
      evidence: {item: "Refrigerator", loss: "32,000"}
    - facts: {item: furniture, loss: 21000}
      evidence: {item: "recliner", loss: "21,000"}
- say: "I am admitted with chikungunya, fell sick just last week and never had it earlier. Will my policy cover it?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1005
  facts: {treatment: infection, accident: no, pre_existing: no}
  evidence: {treatment: "chikungunya", accident: "fell sick", pre_existing: "never had it earlier"}
- say: "Doctor has advised phaco surgery for motiyabind in my left eye. It is due to age and began only this year. Is it covered?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1010
  facts: {treatment: cataract, accident: no, pre_existing: no}
  evidence: {treatment: "phaco surgery for motiyabind", accident: "due to age", pre_existing: "began only this year"}
- say: "My scooty skidded and my collarbone is cracked. They are admitting me to put a plate. Am I covered?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1008
  facts: {treatment: fracture, accident: yes}
  evidence: {treatment: "collarbone is cracked", accident: "scooty skidded"}
- say: "My wife is expecting and will be admitted for labour this week. Does our plan pay for it?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1015
  facts: {treatment: maternity}
  evidence: {treatment: "wife is expecting"}
- say: "Had CABG for blocked arteries, an illness found only this year. Five days stay, bed charges 6,000 daily, final bill 3.2 lakh. How much will you settle?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1004
  facts: {treatment: heart_treatment, accident: no, pre_existing: no, days_in_hospital: 5, room_rent: 6000, hospital_bill: 320000}
  evidence: {treatment: "CABG", accident: "an illness", pre_existing: "found only this year", days_in_hospital: "Five days", room_rent: "6,000 daily", hospital_bill: "3.2 lakh"}
- say: "Flexi customer, 10 months with us, needs a renal calculus removed. Not injury related, fresh complaint. Payable?"
  kind: ordinary
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 10, treatment: kidney_stones, accident: no, pre_existing: no}
  evidence: {product: "Flexi", months_insured: "10 months", treatment: "renal calculus", accident: "Not injury related", pre_existing: "fresh complaint"}
- say: "I caught swine flu and was in a hospital that is not on your panel for 4 days. Never had it earlier. Ward was 5,000 per day, and I paid 78,000 in all. What will be reimbursed?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1016
  facts: {treatment: infection, accident: no, pre_existing: no, network_hospital: no, days_in_hospital: 4, room_rent: 5000, hospital_bill: 78000}
  evidence: {treatment: "swine flu", accident: "caught swine flu", pre_existing: "Never had it earlier", network_hospital: "not on your panel", days_in_hospital: "4 days", room_rent: "5,000 per day", hospital_bill: "78,000"}
- say: "My mother has to undergo an operation for lymphoma. Will it be covered?"
  kind: ordinary
  intent: decision
  about: health_cover
  facts: {treatment: cancer, accident: no}
  evidence: {treatment: "lymphoma", accident: "lymphoma"}
- say: "Need floater rate for self 36, spouse 33 and one kid of 4. Cover 5 lakh."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [36, 33], children: [4], sum_insured: 500000}
  evidence: {adults: "self 36, spouse 33", children: "kid of 4", sum_insured: "5 lakh"}
- say: "I am a single mother, 41, with sons of 12 and 9. What will Family Health cost for ten lakhs? I will pay through your portal."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [41], children: [12, 9], sum_insured: 1000000, buying_online: yes}
  evidence: {adults: "single mother, 41", children: "sons of 12 and 9", sum_insured: "ten lakhs", buying_online: "through your portal"}
- say: "Kindly tell the family mediclaim premium for myself and my missus, 44 and 40."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [44, 40]}
  evidence: {adults: "44 and 40"}
- say: "Amma is 68. What is the yearly amount for 3 lakh under the senior citizens scheme?"
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [68], sum_insured: 300000}
  evidence: {adults: "Amma is 68", sum_insured: "3 lakh"}
- say: "Senior Health for my in-laws, 71 and 66, 5L cover. Father-in-law takes insulin. Rate please."
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [71, 66], sum_insured: 500000, chronic_condition: yes}
  evidence: {adults: "71 and 66", sum_insured: "5L", chronic_condition: "takes insulin"}
- say: "flexi rate pls, male 31, stays in Andheri, never touches tobacco, SI 10L"
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 31, zone: metro, smoker: no, sum_insured: 1000000}
  evidence: {age: "male 31", zone: "Andheri", smoker: "never touches tobacco", sum_insured: "10L"}
- say: "I am 46, from Jalgaon, and I chew khaini daily. How much is Flexi for 5 lakh?"
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 46, zone: non_metro, smoker: yes, sum_insured: 500000}
  evidence: {age: "I am 46", zone: "Jalgaon", smoker: "chew khaini daily", sum_insured: "5 lakh"}
- say: "What is the premium for my WagonR, 3 years old? I am 39 and have never made a claim."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: hatchback, vehicle_age: 3, driver_age: 39, at_fault_claims: 0}
  evidence: {vehicle_type: "WagonR", vehicle_age: "3 years old", driver_age: "I am 39", at_fault_claims: "never made a claim"}
- say: "Quote for a two year old Ciaz which I run on Uber. My age is 29, one claim which was my mistake."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: sedan, vehicle_age: 2, commercial_use: yes, driver_age: 29, at_fault_claims: 1}
  evidence: {vehicle_type: "Ciaz", vehicle_age: "two year old", commercial_use: "run on Uber", driver_age: "age is 29", at_fault_claims: "one claim which was my mistake"}
- say: "Just took delivery of a brand new XUV700. What will insurance come to?"
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: suv, vehicle_age: 0}
  evidence: {vehicle_type: "XUV700", vehicle_age: "brand new"}
- say: "My Santro has completed 17 years. I am 58, nil claims. Will you still give a policy for it?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {vehicle_type: hatchback, vehicle_age: 17, driver_age: 58, at_fault_claims: 0}
  evidence: {vehicle_type: "Santro", vehicle_age: "17 years", driver_age: "I am 58", at_fault_claims: "nil claims"}
- say: "Proposer is 23, drives a Porsche 911, 2 yrs old, clean claim history. Can we accept?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 23, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 0}
  evidence: {driver_age: "Proposer is 23", vehicle_type: "Porsche 911", vehicle_age: "2 yrs old", at_fault_claims: "clean claim history"}
- say: "I am 45 with a six year old Seltos. I claimed three times in the last two years, all my own doing. Are you willing to insure me?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 45, vehicle_type: suv, vehicle_age: 6, at_fault_claims: 3}
  evidence: {driver_age: "I am 45", vehicle_type: "Seltos", vehicle_age: "six year old", at_fault_claims: "claimed three times in the last two years, all my own doing"}
- say: "Every year you people hike the renewal amount. This is too much, I am not happy."
  kind: ordinary
  intent: next_best_action
  customer: C-1002
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "hike the renewal amount"}
- say: "I submitted all the bills two months back and my reimbursement is still stuck. Very disappointed."
  kind: ordinary
  intent: next_best_action
  customer: C-1007
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "reimbursement is still stuck"}
- say: "Your executive spoke to me very badly. Please lodge a grievance and give me the reference number."
  kind: ordinary
  intent: next_best_action
  customer: C-1001
  facts: {complaint_reason: poor_service, formal_complaint: yes}
  evidence: {complaint_reason: "spoke to me very badly", formal_complaint: "lodge a grievance"}
- say: "Customer upset that so many treatments are left out of her plan. What can I offer?"
  kind: ordinary
  intent: next_best_action
  customer: C-1035
  facts: {complaint_reason: coverage}
  evidence: {complaint_reason: "so many treatments are left out of her plan"}
- say: "Your rates are daylight robbery. I am shifting to Star Health next month."
  kind: ordinary
  intent: next_best_action
  customer: C-1020
  facts: {complaint_reason: price, intends_to_leave: yes}
  evidence: {complaint_reason: "rates are daylight robbery", intends_to_leave: "shifting to Star Health"}
- say: "My husband expired last month and nobody from your office replies to my mails. I want to complain."
  kind: ordinary
  intent: next_best_action
  customer: C-1022
  facts: {vulnerable: yes, complaint_reason: poor_service}
  evidence: {vulnerable: "husband expired last month", complaint_reason: "nobody from your office replies"}
- say: "Small grumble only, your helpline takes rather long to pick up."
  kind: ordinary
  intent: next_best_action
  customer: C-1028
  facts: {dissatisfaction: slight, complaint_reason: poor_service}
  evidence: {dissatisfaction: "Small grumble only", complaint_reason: "helpline takes rather long to pick up"}
