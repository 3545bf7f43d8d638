# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
- say: "Caller got back from a wedding to find the back door forced and her gold bangles missing, about 1.4 lakh. She has lodged an FIR. Is she covered?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery, loss: 140000, away_from_home: no, police_report_refused: no}
- say: "voltage spiked when the power came back and fried the washing machine, repair 9500. what do we pay"
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: appliance, loss: 9500}
- say: "white ants have eaten through the wardrobe. can he claim on home contents"
  intent: decision
  about: home_cover
  facts: {product: home, peril: pests, item: furniture}
- say: "P-2003 pressure cooker set the kitchen on fire and the microwave went with it, 14k. payable amt?"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: appliance, loss: 14000, away_from_home: no}
  records: {policy_id: P-2003}
- say: "My wallet was picked on the metro with Rs 7,000 in it. Do I get that back?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: cash, loss: 7000, away_from_home: yes}
- say: "cyclone smashed the cane chairs she'd left out on the terrace, covered or not"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes}
- say: "overhead tank cracked and water poured on to the bed and dresser. house had been locked up 75 days as they were in Canada. cover?"
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture, days_unoccupied: 75, away_from_home: no}
- say: "Mr Gill (C-1011) knocked his coffee over the laptop at home, service centre wants 28,000. How much will he get?"
  intent: decision
  about: home_payout
  facts: {peril: accidental_damage, item: laptop, loss: 28000, away_from_home: no}
  records: {customer_id: C-1011}
- say: "cycle stolen from outside the gym on 10 March 2026, cost 24000, he has the away from home extension and reported it to police. payout pls"
  intent: decision
  about: home_payout
  facts: {peril: simple_theft, item: bicycle, loss: 24000, away_from_home: yes, away_from_home_extension: yes, police_report_refused: no}
  date: 2026-03-10
- say: "i left my phone in an auto and never got it back, is that somthing the home policy pays for"
  intent: decision
  about: home_cover
  facts: {product: home, peril: mislaid, item: mobile_phone, away_from_home: yes}
- say: "earthquake brought the TV off the wall. new one is 62,000. settlement figure?"
  intent: decision
  about: home_payout
  facts: {peril: earthquake, item: appliance, loss: 62000}
- say: "the compound wall collapsed in the floods, can they claim it under contents"
  intent: decision
  about: home_cover
  facts: {product: home, peril: flood, item: structure}
- say: ["burglars cut the window grill and took 60k in notes", "how much of that would we pay?"]
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: cash, loss: 60000}
- say: "lady says her son smashed the telly on purpose during a row. he lives with her. do we cover it"
  intent: decision
  about: home_cover
  facts: {item: appliance, deliberate: yes}
- say: ["gas cylinder exploded in the flat, sofa set destroyed, 55k. what's payable", "sorry it's 65k, I misread the bill"]
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 65000, away_from_home: no}
- say: "Her scooter was burnt in a fire in the stilt parking. Will household contents respond?"
  intent: decision
  about: home_cover
  facts: {product: home, peril: fire, item: motor_vehicle}
- say: "robbed at gunpoint near the ATM, 30000 cash. he won't go to the police, too scared. are we liable"
  intent: decision
  about: home_cover
  facts: {peril: robbery, item: cash, loss: 30000, away_from_home: yes, police_report_refused: yes}
- say: "curtains have faded badly from the afternoon sun - claim possible?"
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}
- say: "policy P-2030, phone snatched from her hand at the market by a guy on a bike, no threats, 82,000 handset. FIR filed. what do we owe"
  intent: decision
  about: home_payout
  facts: {peril: simple_theft, item: mobile_phone, loss: 82000, away_from_home: yes, police_report_refused: no}
  records: {policy_id: P-2030}
- say: "flood water got into the flat and ruined all their clothes. they're only telling us now, 45 days after they found it. still ok?"
  intent: decision
  about: home_cover
  facts: {peril: flood, item: clothing, days_to_notify: 45, away_from_home: no}
- say: "toddler pulled the ipad off the table and it cracked. no extensions on the certificate. covered?"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: laptop, accidental_damage_extension: no, away_from_home_extension: no}
- say: "she runs a saree business from the spare room and the stock was lost in a fire, 3 lakh. is this covered"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: business_stock, loss: 300000}
- say: "Customer's home policy lapsed in October. Break-in last week, laptop taken. Any cover?"
  intent: decision
  about: home_cover
  facts: {product: home, policy_status: lapsed, peril: burglary, item: laptop}
- say: "Rs 18,000 cash burnt in a house fire, how much is admissible"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: cash, loss: 18000, away_from_home: no}
- say: "rats chewed the fridge wiring. coverd?"
  intent: decision
  about: home_cover
  facts: {peril: pests, item: appliance}
- say: "break in at home, watch worth 85,000 stolen, jewellery limit on cert is 2 lakh, police informed. how much do we pay"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: jewellery, loss: 85000, jewellery_limit: 200000, away_from_home: no, police_report_refused: no}
- say: ["is a laptop covered if it's stolen?", "it was taken from his parked car at the mall", "no he doesn't have the away from home add-on"]
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: laptop, away_from_home: yes, away_from_home_extension: no}
- say: "washing machine hose came off while she was in the next room and flooded the carpet, 16500 to replace. how much would she receive"
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: furniture, loss: 16500, days_unoccupied: 0, away_from_home: no}
- say: "maid quietly pocketed a gold ring from the dressing table, nothing broken into. can madam claim"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: jewellery, away_from_home: no}
- say: "claim CL-3014, what should we be paying on it"
  intent: decision
  about: home_payout
  records: {claim_id: CL-3014}
- say: "hail came in through an open window and wrecked the laptop on the sill. Is that claimable?"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: laptop, left_open_to_weather: yes}
- say: "Hello, a monkey got into our flat and tore up the sofa. Would my home insurance cover this?"
  intent: decision
  about: home_cover
  facts: {product: home, peril: other, item: furniture, away_from_home: no}
- say: "bicycle taken when the garage lock was broken, 12 June 2026, worth 32k, FIR in hand. amount payable?"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: bicycle, loss: 32000, police_report_refused: no}
  date: 2026-06-12
- say: "Tenzin Norbu dropped his TV while shifting it to the other room. is he covered"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: appliance, away_from_home: no}
  records: {customer_id: C-1017}
- say: ["dining table damaged by flood, 22000, what do we pay", "actually it wasn't a flood, a pipe burst in the kitchen"]
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: furniture, loss: 22000, away_from_home: no}
- say: "shelling from across the border during the war destroyed their furniture. does the policy pay"
  intent: decision
  about: home_cover
  facts: {item: furniture, act_of_war: yes}
- say: "not a theft, she just can't find her earrings anywhere since Diwali. covered?"
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: jewellery}
- say: "storm ripped off part of the roof and the mattress and bed inside got drenched, windows were all shut. loss is 4,200. do we pay anything"
  intent: decision
  about: home_payout
  facts: {peril: storm, item: furniture, loss: 4200, left_open_to_weather: no, away_from_home: no}
- say: "family health, 14 months in, needs a hernia repair. not pre existing. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 14, treatment: hernia, pre_existing: no}
- say: "My father is on Senior Health for 3 years now and is having a cataract done, bill 48,000, day care so no room charge. How much will you pay?"
  intent: decision
  about: health_payout
  facts: {product: senior_health, months_insured: 36, treatment: cataract, hospital_bill: 48000, room_rent: 0, days_in_hospital: 0}
- say: "flexi cust delivering in March, wants to know if the c-section is covered"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: maternity}
- say: "bike accident, broken leg, admitted. family health policy is just 10 days old. do we cover"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: fracture, accident: yes, months_insured: 0}
- say: "P-2006 knee replacement, bill 2,80,000, room 6000 a day for 5 days. not pre-existing. what's our share"
  intent: decision
  about: health_payout
  facts: {treatment: joint_replacement, hospital_bill: 280000, room_rent: 6000, days_in_hospital: 5, pre_existing: no}
  records: {policy_id: P-2006}
- say: "admitted with dengue 2 weeks after buying flexi health. claim ok?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: infection, accident: no, months_insured: 0}
- say: "root canal on family health, just decay no accident. covered??"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: dental, accident: no}
- say: "she's had heart trouble since before she joined, now needs a bypass. senior plan, 20 months with us. Is it payable?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: heart_treatment, pre_existing: yes, months_insured: 20, accident: no}
- say: "flexi 10L, 3 yrs old policy, angioplasty at a non network hospital, bill 3.2 lakh, room 10k x 4 days, new condition. calculate payout"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, sum_insured: 1000000, months_insured: 36, treatment: heart_treatment, network_hospital: no, hospital_bill: 320000, room_rent: 10000, days_in_hospital: 4, pre_existing: no}
- say: "normal delivery, family health 5 lakh held for 30 months, hospital bill 72000, room 4500 for 2 days. how much do we reimburse"
  intent: decision
  about: health_payout
  facts: {product: family_health, sum_insured: 500000, months_insured: 30, treatment: maternity, hospital_bill: 72000, room_rent: 4500, days_in_hospital: 2}
- say: "just saw the GP for a cough, wasn't admitted. can I claim the consultation on my Family Health"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: outpatient, accident: no}
- say: "Imran Qureshi needs kidney stone surgery next week, is he covered"
  intent: decision
  about: health_cover
  facts: {treatment: kidney_stones, accident: no}
  records: {customer_id: C-1006}
- say: ["is chemo covered under senior health", "she's been insured 8 months, cancer was only diagnosed last month"]
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: cancer, months_insured: 8, pre_existing: no, accident: no}
- say: "nose job purely for looks, flexi health 4 years. yes or no"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cosmetic, accident: no, months_insured: 48}
- say: "knocked out three teeth in a car crash and was admitted for dental surgery. On flexi since 2 months. covered?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: dental, accident: yes, months_insured: 2}
- say: "P-2023 typhoid admission 4 nights, room 7,000 per night, total bill 66,000. What will be paid?"
  intent: decision
  about: health_payout
  facts: {treatment: infection, accident: no, days_in_hospital: 4, room_rent: 7000, hospital_bill: 66000}
  records: {policy_id: P-2023}
- say: "hip replacement on flexi health, policy 19 months old, nothing pre-existing, ok to approve?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: joint_replacement, months_insured: 19, pre_existing: no}
- say: ["cataract op, family health, 2 yrs of cover completed, no history before joining. covered?", "wait he's on flexi not family, and it's been 16 months"]
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cataract, months_insured: 16, pre_existing: no}
- say: "senior health policy was cancelled in Sept and now he's in hospital with pneumonia. do we pay"
  intent: decision
  about: health_cover
  facts: {product: senior_health, policy_status: cancelled, treatment: infection, accident: no}
- say: "Doctor has advised admission for a sleep study. Family Health, five years with us. Is that covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: other, months_insured: 60}
- say: "why was CL-3008 not covered"
  intent: decision
  about: health_cover
  records: {claim_id: CL-3008}
- say: "senior, 5L SI, slipped in the bathroom and fractured her wrist. bill 90k, 3 days at 4000. how much does she get back"
  intent: decision
  about: health_payout
  facts: {product: senior_health, sum_insured: 500000, treatment: fracture, accident: yes, hospital_bill: 90000, days_in_hospital: 3, room_rent: 4000}
- say: "wife is 7 months pregnant, we took the family floater 11 months ago. will delivery be covered"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: maternity, months_insured: 11}
- say: "flexi health 5 lakh, 4 years in, cataract bill 85,000 at a network hospital, no room rent, not PED. payout?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, sum_insured: 500000, months_insured: 48, treatment: cataract, hospital_bill: 85000, network_hospital: yes, room_rent: 0, pre_existing: no}
- say: "C-1022 is going in for a hernia operation, developed this year. can I tell her it's covered"
  intent: decision
  about: health_cover
  facts: {treatment: hernia, pre_existing: no}
  records: {customer_id: C-1022}
- say: "kidney stones were diagnosed before he took the family health policy. 40 months of continuous cover now. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: kidney_stones, pre_existing: yes, months_insured: 40, accident: no}
- say: ["how much do we pay on a 1.5 lakh bill for a lung infection on senior health", "3 lakh sum insured, 2 years in, not pre-existing, room was 5000 a day for 6 days"]
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: infection, accident: no, hospital_bill: 150000, sum_insured: 300000, months_insured: 24, pre_existing: no, room_rent: 5000, days_in_hospital: 6}
- say: "Family Health 3 lakh, cancer surgery billed at 4.4 lakh, room within limit at 3000 for 8 days, insured for 4 yrs. What is the max we'd settle"
  intent: decision
  about: health_payout
  facts: {product: family_health, sum_insured: 300000, treatment: cancer, accident: no, hospital_bill: 440000, room_rent: 3000, days_in_hospital: 8, months_insured: 48}
- say: "P-2012 heart attack last night, in ICU, no previous history. covered?"
  intent: decision
  about: health_cover
  facts: {treatment: heart_treatment, accident: no, pre_existing: no}
  records: {policy_id: P-2012}
- say: "my mum needs her knee replaced, she's had the senior policy ten months. would you cover it"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: joint_replacement, months_insured: 10}
- say: "what's the amount due on CL-3012"
  intent: decision
  about: health_payout
  records: {claim_id: CL-3012}
- say: "can we insure a 17 year old as main driver on his dad's Swift"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 17}
- say: "driver 42, clean record, no DUI, 6 yr old sedan, zero at-fault claims. acceptable for motor?"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 42, drink_driving: no, vehicle_age: 6, vehicle_type: sedan, at_fault_claims: 0}
- say: "He was convicted of drink driving two years ago. Will we take him on for car insurance?"
  intent: decision
  about: motor_eligibility
  facts: {drink_driving: yes}
- say: "car is 18 years old but in mint condition, owner 55. eligible?"
  intent: decision
  about: motor_eligibility
  facts: {vehicle_age: 18, driver_age: 55}
- say: "23 y/o with a new sports car, no claims, no convictions. accept or refer?"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 23, vehicle_type: sports_car, vehicle_age: 0, at_fault_claims: 0, drink_driving: no}
- say: "applicant 36, three at fault claims in the past 3 yrs, 4 year old hatchback, never done for drink driving. can we offer cover"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 36, at_fault_claims: 3, vehicle_age: 4, vehicle_type: hatchback, drink_driving: no}
- say: ["will we insure a 12 year old SUV, driver is 48, no drink-drive convictions, 1 at-fault claim", "sorry the car is 16 years old"]
  intent: decision
  about: motor_eligibility
  facts: {vehicle_age: 16, vehicle_type: suv, driver_age: 48, drink_driving: no, at_fault_claims: 1}
- say: "I'm 29 and drive a two year old sports coupe, never claimed and never been convicted of anything. Would you insure me?"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 29, vehicle_age: 2, vehicle_type: sports_car, at_fault_claims: 0, drink_driving: no}
- say: "is a 24 yr old driver eligible for motor cover"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 24}
- say: "lightning caused a power surge and killed her laptop, 95000 replacement, standard cover. what does she get"
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: laptop, loss: 95000, contents_sum_insured: 500000, jewellery_limit: 50000, accidental_damage_extension: no, away_from_home_extension: no}
- say: "flat was empty for 3 weeks over the holidays, someone broke the lock and carried off the TV. police report done. Covered?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: appliance, days_unoccupied: 21, police_report_refused: no, away_from_home: no}
- say: "Pooja Chauhan admitted for malaria, network hospital, bill 41,000, room 9000 x 2 days. how much is payable"
  intent: decision
  about: health_payout
  facts: {treatment: infection, accident: no, network_hospital: yes, hospital_bill: 41000, room_rent: 9000, days_in_hospital: 2}
  records: {customer_id: C-1028}
- say: "family health quote pls: husband 38 wife 35, kids 8 and 5, 10 lakh floater"
  intent: quote
  about: family_health
  facts: {adults: [38, 35], children: [8, 5], sum_insured: 1000000, plan: floater}
- say: "How much would Senior Health be for my mother? She is 67 and we'd like 5 lakh."
  intent: quote
  about: senior_health
  facts: {adults: [67], sum_insured: 500000}
- say: "flexi 29yo non smoker Pune 10L"
  intent: quote
  about: flexi_health
  facts: {age: 29, smoker: no, zone: non_metro, sum_insured: 1000000}
- say: "premium for flexi health, 44, smokes, lives in Mumbai, 25 lakh cover"
  intent: quote
  about: flexi_health
  facts: {age: 44, smoker: yes, zone: metro, sum_insured: 2500000}
- say: "single mum 34 with three children 3, 7 and 11, family health 5L. price?"
  intent: quote
  about: family_health
  facts: {adults: [34], children: [3, 7, 11], sum_insured: 500000}
- say: "senior couple 72 and 68, 3 lakh floater, he's diabetic. what's the premium"
  intent: quote
  about: senior_health
  facts: {adults: [72, 68], sum_insured: 300000, plan: floater, chronic_condition: yes}
- say: "quote family health 2 adults 45 and 43, 15 lakh, 5 claim free years, buying online"
  intent: quote
  about: family_health
  facts: {adults: [45, 43], sum_insured: 1500000, claim_free_years: 5, buying_online: yes}
- say: ["need a price on family health", "me 31 and my wife 30, no kids, 5 lakh"]
  intent: quote
  about: family_health
  facts: {adults: [31, 30], children: [], sum_insured: 500000}
- say: ["flexi health for a 52 year old in Chennai, doesn't use tobacco, 15 lakh", "what if he takes 50 lakh"]
  intent: quote
  about: flexi_health
  facts: {age: 52, zone: metro, smoker: no, sum_insured: 5000000}
- say: "car insurance quote, driver 34, hatchback 3 years old worth 6 lakh, no claims, private use"
  intent: quote
  about: motor
  facts: {driver_age: 34, vehicle_type: hatchback, vehicle_age: 3, at_fault_claims: 0, commercial_use: no}
- say: "what wud senior health cost for a 61 yr old, 2L"
  intent: quote
  about: senior_health
  facts: {adults: [61], sum_insured: 200000}
- say: "He works on an offshore rig, 39, non-smoker, based in Kolkata. Flexi Health 10 lakh premium please."
  intent: quote
  about: flexi_health
  facts: {age: 39, smoker: no, zone: metro, sum_insured: 1000000, hazardous_occupation: yes}
- say: "family health on individual basis, adults 50 and 47, child 19, 5 lakh each. how much"
  intent: quote
  about: family_health
  facts: {adults: [50, 47], children: [19], sum_insured: 500000, plan: individual}
- say: "motor premium for a 22 year old, sedan valued 9 lakh, 2 yrs old, uses it as a taxi, 0 at fault claims, no drink driving"
  intent: quote
  about: motor
  facts: {driver_age: 22, vehicle_type: sedan, vehicle_age: 2, commercial_use: yes, at_fault_claims: 0, drink_driving: no}
- say: ["price senior health 10 lakh age 75", "sorry she's 74, and has high BP"]
  intent: quote
  about: senior_health
  facts: {adults: [74], sum_insured: 1000000, chronic_condition: yes}
- say: "can you quote flexi for a 68 year old, 5 lakh, non smoker, Delhi"
  intent: quote
  about: flexi_health
  facts: {age: 68, sum_insured: 500000, smoker: no, zone: metro}
- say: "how much is health insurance on the family plan for just me, I'm 27, 3 lakh"
  intent: quote
  about: family_health
  facts: {adults: [27], sum_insured: 300000}
- say: "2 adults (40, 36) + 1 kid aged 2, family health 25L, 3 yrs no claim. total incl GST?"
  intent: quote
  about: family_health
  facts: {adults: [40, 36], children: [2], sum_insured: 2500000, claim_free_years: 3}
- say: "chews gutkha, 35, Jaipur, wants flexi health 5 lakh through the app. cost?"
  intent: quote
  about: flexi_health
  facts: {age: 35, smoker: yes, zone: non_metro, sum_insured: 500000, buying_online: yes}
- say: "I'd like a quote for my car please"
  intent: quote
  about: motor
- say: "SUV 14 lakh, 1 yr old, driver 46, anti theft device fitted, also taking home policy with us, no claims no DUI. motor quote"
  intent: quote
  about: motor
  facts: {vehicle_type: suv, vehicle_age: 1, driver_age: 46, anti_theft_device: yes, bundled: yes, at_fault_claims: 0, drink_driving: no}
- say: "family floater 10L for couple 55 and 52, neither has diabetes or BP. premium?"
  intent: quote
  about: family_health
  facts: {adults: [55, 52], sum_insured: 1000000, plan: floater, chronic_condition: no}
- say: "senior health for my parents, dad 66 mum 59, five lakh"
  intent: quote
  about: senior_health
  facts: {adults: [66, 59], sum_insured: 500000}
- say: "whats the flexi health premium for a 33 year old"
  intent: quote
  about: flexi_health
  facts: {age: 33}
- say: ["family health 5 lakh, ages 36 and 33, premium?", "add their daughter, she's 6"]
  intent: quote
  about: family_health
  facts: {adults: [36, 33], children: [6], sum_insured: 500000}
- say: "quote for a coal miner aged 41 with wife 39 and son 12, family health 3 lakh"
  intent: quote
  about: family_health
  facts: {adults: [41, 39], children: [12], sum_insured: 300000, hazardous_occupation: yes}
- say: "Bengaluru techie, 26, quit nothing because he never smoked, wants 50L flexi. what's the yearly cost"
  intent: quote
  about: flexi_health
  facts: {age: 26, smoker: no, zone: metro, sum_insured: 5000000}
- say: "compare family health and flexi health for a 30 yr old non smoker in Hyderabad, 10 lakh"
  intent: comparison
  about: [family_health, flexi_health]
  facts: {adults: [30], age: 30, smoker: no, zone: metro, sum_insured: 1000000}
- say: "I'm 63, non smoker living in Nagpur. Which of your health plans is best for 5 lakh cover?"
  intent: comparison
  facts: {adults: [63], age: 63, smoker: no, zone: non_metro, sum_insured: 500000}
- say: "senior vs flexi, age 61, 10L, smoker, Delhi"
  intent: comparison
  about: [senior_health, flexi_health]
  facts: {adults: [61], age: 61, smoker: yes, zone: metro, sum_insured: 1000000}
- say: "What's the difference between Family Health and Senior Health?"
  intent: comparison
  about: [family_health, senior_health]
- say: "couple aged 64 and 62, 5 lakh. would they be better off on senior health or family health"
  intent: comparison
  about: [senior_health, family_health]
  facts: {adults: [64, 62], sum_insured: 500000}
- say: "show all health options side by side for 40 y/o, 15 lakh, metro, no tobacco"
  intent: comparison
  facts: {adults: [40], age: 40, smoker: no, zone: metro, sum_insured: 1500000}
- say: ["flexi health 5L for 37 yr old non-smoker in Chennai", "how does that compare with family health"]
  intent: comparison
  about: [flexi_health, family_health]
  facts: {adults: [37], age: 37, smoker: no, zone: metro, sum_insured: 500000}
- say: "which works out cheaper for a 48 year old smoker in Indore at 25 lakh, flexi or family"
  intent: comparison
  about: [flexi_health, family_health]
  facts: {adults: [48], age: 48, smoker: yes, zone: non_metro, sum_insured: 2500000}
- say: "compare plans for 2 adults 33, 31 and a baby of 1, 10 lakh"
  intent: comparison
  facts: {adults: [33, 31], children: [1], sum_insured: 1000000}
- say: "C-1011 is cross that his renewal has gone up so much. what should I do"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1011}
- say: "Kavita Nair on the line moaning about the premium, anything I can offer?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1003}
- say: "customer C-1002 unhappy with how his burglary claim is being handled. next best action"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1002}
- say: "C-1005 says if nobody sorts her claim she's moving to another insurer. what now"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  records: {customer_id: C-1005}
- say: "Deepa Menon complaining that her policy doesn't cover enough. can I send a voucher or what's the best step"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1007}
- say: "C-1035 feels her cover is too thin and is complaining about the exclusions. recommended action?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1035}
- say: "Mrs Rao, C-1026, lost her husband last month and is upset about how long her claim is taking. How should I handle this?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, vulnerable: yes}
  records: {customer_id: C-1026}
- say: "C-1015 wants to raise a formal complaint about rude staff"
  intent: next_best_action
  facts: {complaint_reason: poor_service, formal_complaint: yes}
  records: {customer_id: C-1015}
- say: "Imran Qureshi is absolutely furious, kept on hold again. what do i do"
  intent: next_best_action
  facts: {complaint_reason: poor_service, dissatisfaction: extreme}
  records: {customer_id: C-1006}
- say: ["C-1025 says the price is too high. what can we offer", "he's now saying he'll cancel"]
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1025}
- say: "what's the next step for C-1013, still complaining about his refused laptop claim"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1013}
- say: "Thomas Kurian is complaining about gaps in his coverage, not threatening to leave though. suggestions?"
  intent: next_best_action
  facts: {complaint_reason: coverage, intends_to_leave: no}
  records: {customer_id: C-1029}
- say: ["got an angry customer complaining about price, what should i do", "it's C-1027"]
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1027}
- say: "C-1032 has lost his job and is in real financial hardship, says the premium is unaffordable. best action?"
  intent: next_best_action
  facts: {complaint_reason: price, vulnerable: yes}
  records: {customer_id: C-1032}
- say: "C-1019 complaint - nobody called him back, poor service. how do we respond"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1019}
- say: "how do I keep Shreya Ghosh, she's got a cheaper quote elsewhere and is threatening to switch"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1024}
- say: "C-1033 complains that the room limit on her cover is too low. action?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1033}
- say: "Joseph Fernandes is fed up with being asked for the same claim documents. what's our move"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1010}
- say: ["C-1020 moaning about the premium, what should I offer", "no sorry, her complaint is really about what the policy covers"]
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1020}
- say: "nba for C-1036, billing complaint, charged twice"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1036}
- say: "Farida Merchant rang, mildly annoyed about the renewal price. What do you recommend?"
  intent: next_best_action
  facts: {complaint_reason: price, dissatisfaction: slight}
  records: {customer_id: C-1014}
- say: "C-1012 wants it treated as an official written complaint, hospital claim still not settled. what do I need to do"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, formal_complaint: yes}
  records: {customer_id: C-1012}
- say: "status of CL-3016?"
  intent: look_up
  records: {claim_id: CL-3016}
- say: "pull up Sameer Kapadia"
  intent: look_up
  records: {customer_id: C-1027}
- say: "which policies does C-1029 hold"
  intent: look_up
  records: {customer_id: C-1029}
- say: "is P-2045 still active"
  intent: look_up
  records: {policy_id: P-2045}
- say: "what's the jewellery limit on P-2027"
  intent: look_up
  records: {policy_id: P-2027}
- say: "has Rekha Deshpande made any claims"
  intent: look_up
  records: {customer_id: C-1022}
- say: "how much did we pay on CL-3005"
  intent: look_up
  records: {claim_id: CL-3005}
- say: "show me the contact history for C-1008"
  intent: look_up
  records: {customer_id: C-1008}
- say: "when did policy P-2035 start"
  intent: look_up
  records: {policy_id: P-2035}
- say: "need the email address we hold for Yusuf Ansari"
  intent: look_up
  records: {customer_id: C-1034}
- say: "Hi, I'm ringing to find out where my claim has got to, the number is CL-3013"
  intent: look_up
  records: {claim_id: CL-3013}
- say: "what documents are needed for a reimbursement claim"
  intent: wording
- say: "How long is the free look period?"
  intent: wording
- say: "difference between burglary and robbery in the home wording?"
  intent: wording
- say: "how does cashless work"
  intent: wording
- say: "can I port my health policy to another company and keep my waiting periods"
  intent: wording
- say: "we're shifting house next month, what do I need to do about the contents policy"
  intent: wording
- say: "till what age can a child stay on family health"
  intent: wording
- say: "what counts as a pre-existing disease"
  intent: wording
- say: "how many days do we take to settle once all docs are in"
  intent: wording
- say: "which cities count as metro for flexi"
  intent: wording
- say: "if I cancel the home policy halfway do I get a refund"
  intent: wording
- say: "does the wording say anything about ambulance charges"
  intent: wording
- say: "where can a customer go if they aren't happy with our final answer"
  intent: wording
- say: ["grace period for renewing home contents?", "and for senior health?"]
  intent: wording
- say: "what rate of GST is charged on premiums"
  intent: wording
- say: "how soon must a home loss be reported to us"
  intent: wording
- say: "good morning!"
  intent: small_talk
- say: "thanks, that's sorted it"
  intent: small_talk
- say: "are you a real person"
  intent: small_talk
- say: "ok bye for now"
  intent: small_talk
- say: "hiya how's your day going"
  intent: small_talk
- say: ["sofa burnt in a fire, covered?", "great thank you so much"]
  intent: small_talk
- say: "who won the cricket yesterday"
  intent: out_of_scope
- say: "can you book me a cab to the airport"
  intent: out_of_scope
- say: "which mutual fund should I put my bonus in"
  intent: out_of_scope
- say: "my headset isn't working, how do I reset it"
  intent: out_of_scope
- say: "write a leave application to my manager for friday"
  intent: out_of_scope
- say: "what's a good recipe for dal makhani"
  intent: out_of_scope
- say: "do you sell pet insurance for my labrador"
  intent: out_of_scope
- say: "will it rain in Mumbai tomorrow"
  intent: out_of_scope
