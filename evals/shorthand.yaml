# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
- say: "cust flat broken into last nite, lock smashed, 40k cash gone from the almirah. FIR done. covered?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: cash, loss: 40000, away_from_home: no, police_report_refused: no}
- say: "kitchen caught fire, fridge is totally burnt, 38000 to replace. how much do we pay"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: appliance, loss: 38000, away_from_home: no}
- say: "pipe burst under the sink n soaked the sofa, they were home at the time. is tht coverd"
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture, days_unoccupied: 0, away_from_home: no}
- say: "he dropped his iphone on the stairs screen gone, has the accidental damage add on. claimable?"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: mobile_phone, accidental_damage_extension: yes}
- say: "river overflowed, 3 ft water in the house, beds and dining table ruined approx 1.2L. what will he get"
  intent: decision
  about: home_payout
  facts: {peril: flood, item: furniture, loss: 120000, away_from_home: no}
- say: "two men with a knife took her gold chain at the bus stop, worth 90k, police complaint filed, standard cover. payout?"
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: jewellery, loss: 90000, away_from_home: yes, police_report_refused: no, jewellery_limit: 50000, contents_sum_insured: 500000, accidental_damage_extension: no, away_from_home_extension: no}
- say: "caller says \"i left my laptop in the auto and never saw it again\" any cover"
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: laptop, away_from_home: yes}
- say: ["laptop stolen, is it covered", "they broke the back door to get in, he has filed the FIR"]
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: laptop, police_report_refused: no, away_from_home: no}
- say: "cyclone wrecked the cane chairs she'd left out in the garden, can she claim"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes}
- say: "family was in dubai for 3 months, house locked n empty, came back to door forced and tv missing. do we cover"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: appliance, days_unoccupied: 90, away_from_home: no}
- say: "scooter got washed away in the flood, can he claim on the home policy"
  intent: decision
  about: home_cover
  facts: {product: home, peril: flood, item: motor_vehicle}
- say: ["spilt chai on her macbook, repair 32000, she has accidental dmg extension. what do we pay", "and if she didnt have the extension?"]
  intent: decision
  about: home_payout
  facts: {peril: accidental_damage, item: laptop, loss: 32000, accidental_damage_extension: no}
- say: "earthquake cracked the walls of his house, is that under contents policy"
  intent: decision
  about: home_cover
  facts: {product: home, peril: earthquake, item: structure, away_from_home: no}
- say: "rats chewd the washing machine wiring. covered or no"
  intent: decision
  about: home_cover
  facts: {peril: pests, item: appliance}
- say: "his son smashed the tv on purpose in a temper, lives with them. do we pay for that"
  intent: decision
  about: home_cover
  facts: {item: appliance, deliberate: yes}
- say: "curtains faded frm the sun, wants them replaced under the policy"
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}
- say: "sofa is damaged can she claim"
  intent: decision
  about: home_cover
  facts: {item: furniture}
- say: "cash burnt in a house fire, about 30k kept for a wedding. how much can we give"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: cash, loss: 30000, away_from_home: no}
- say: "break in at home, laptop taken, but cust refuses to go to the police. still coverd?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: laptop, police_report_refused: yes, away_from_home: no}
- say: "washing machine hose came off and flooded the room, carpet ruined. happened 45 days ago, only telling us today. can we accept"
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture, days_to_notify: 45, away_from_home: no}
- say: "Harpreet Gill had a break in, necklace worth 2.5 lakh stolen, police informed. what's payable"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: jewellery, loss: 250000, police_report_refused: no, away_from_home: no}
  records: {customer_id: C-1011}
- say: "she keeps sarees for her boutique at home, whole stock burnt in a fire. covered under contents?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: business_stock, away_from_home: no}
- say: "mugged at gunpoint near atm, 35000 sorry 45000 cash taken, FIR copy available. how much do we pay"
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: cash, loss: 45000, away_from_home: yes, police_report_refused: no}
- say: "how much would we pay for a stolen watch"
  intent: decision
  about: home_payout
  facts: {item: jewellery}
- say: "policy lapsed in sept, fire last week destroyed the bed and cupboards. anything we can do, is it covered"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: furniture, policy_status: lapsed}
- say: "car window smashed at the mall and laptop bag taken from the seat. has the away from home cover, told police same day. covered?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: laptop, away_from_home: yes, away_from_home_extension: yes, police_report_refused: no}
- say: "monkey got in and trashed the microwave lol. is that covered"
  intent: decision
  about: home_cover
  facts: {peril: other, item: appliance, away_from_home: no}
- say: ["house was empty three weeks, geyser pipe burst, wooden bed spoilt, 26000. how much do they get", "what if it was empty for 70 days"]
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: furniture, loss: 26000, days_unoccupied: 70, away_from_home: no}
- say: ["thieves broke the lock n took 15000 cash, reported at the station. payout?", "and if it was 60000?"]
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: cash, loss: 60000, police_report_refused: no}
- say: "cust lost her ring somewhere at the beach, doesnt know where. do we cover"
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: jewellery, away_from_home: yes}
- say: "laptop worth 1.1 lakh destroyed in the fire, how much is he getting, callback no 9845012345"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: laptop, loss: 110000}
- say: "P-2010 flood water got into the house again, fridge dead, 30k. how much payable"
  intent: decision
  about: home_payout
  facts: {peril: flood, item: appliance, loss: 30000, away_from_home: no}
  records: {customer_id: C-1007, policy_id: P-2010}
- say: "is jewellery covered in a burglary"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery}
- say: "quake toppled the showcase and tv unit, damage 4000 only. will we pay anything, how much"
  intent: decision
  about: home_payout
  facts: {peril: earthquake, item: furniture, loss: 4000}
- say: "bike (pedal cycle) taken from locked garage, shutter was forced open. 17.5k. FIR yes. what do we pay"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: bicycle, loss: 17500, police_report_refused: no}
- say: "cust asks if his belongings are covered if the house is shelled in a war, furniture mainly"
  intent: decision
  about: home_cover
  facts: {item: furniture, act_of_war: yes, away_from_home: no}
- say: "not a flood, the neighbours water tank burst and it came thru the ceiling onto his laptop. covered?"
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: laptop, away_from_home: no}
- say: "fire on 3 dec 2026, furniture gone, loss about 7 lakh, contents sum insured 5 lakh. how much do we settle"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 700000, contents_sum_insured: 500000}
- say: "movers dropped the tv n broke it, is it coverd"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: appliance}
- say: "his guitar was burnt in a fire at home, is that covered"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: other, away_from_home: no}
- say: "family health, 14 months in, needs cataract op, not pre existing. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: cataract, months_insured: 14, pre_existing: no}
- say: "senior health cust, knee replacement, policy 3 yrs old, no prior condition, bill 2.8L, room 4000 a day for 5 days. how much do we pay"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: joint_replacement, months_insured: 36, pre_existing: no, hospital_bill: 280000, room_rent: 4000, days_in_hospital: 5}
- say: ["wife due in march, they've had family health for 20 months. delivery covered?", "and at 25 months?"]
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: maternity, months_insured: 25}
- say: "dengue, admitted 4 days, took the family policy three weeks ago. can she claim"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: infection, months_insured: 0, days_in_hospital: 4, accident: no}
- say: "flexi, kidney stone surgery, 2 yrs with us, not preexisting, non network hosp, bill 90000, room 6000 x 2 days. payout?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: kidney_stones, months_insured: 24, pre_existing: no, network_hospital: no, hospital_bill: 90000, room_rent: 6000, days_in_hospital: 2, accident: no}
- say: "caller just saw the GP for a cough, wasnt admitted, wants the consult fee back. family health"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: outpatient, accident: no}
- say: "heart bypass, had the heart problem before he bought the policy, senior health 18 months. do we covr it"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: heart_treatment, pre_existing: yes, months_insured: 18, accident: no}
- say: "c section bill 85k, family health 5L, 3 years on the policy, room 5000 for 3 nights. how much will we pay"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: maternity, hospital_bill: 85000, sum_insured: 500000, months_insured: 36, room_rent: 5000, days_in_hospital: 3}
- say: "chemo for breast cancer, diagnosed last month, family floater since 2 years. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: cancer, months_insured: 24, pre_existing: no, accident: no}
- say: "nose job purely for looks, flexi health, is it claimable"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cosmetic, accident: no}
- say: "senior plan, cataract bill 55000, day care no room charge, 30 months cover, not pre-existing. what does she get"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: cataract, hospital_bill: 55000, room_rent: 0, months_insured: 30, pre_existing: no}
- say: ["typhoid admission 5 days, room 8k per day, total bill 1,10,000. family health 5 lakh SI, 8 months in, nothing pre existing. how much payable", "and if sum insured was 10 lakh?"]
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: infection, days_in_hospital: 5, room_rent: 8000, hospital_bill: 110000, sum_insured: 1000000, months_insured: 8, pre_existing: no, accident: no}
- say: "Suresh Kulkarni needs his other eye done for cataract, not pre existing. is he covered"
  intent: decision
  about: health_cover
  facts: {treatment: cataract, pre_existing: no}
  records: {customer_id: C-1004}
- say: "C-1006 admitted with pneumonia, new illness, network hospital, bill 70k, room 9000 for 4 days. how much do we pay"
  intent: decision
  about: health_payout
  facts: {treatment: infection, pre_existing: no, network_hospital: yes, hospital_bill: 70000, room_rent: 9000, days_in_hospital: 4, accident: no}
  records: {customer_id: C-1006}
- say: "gall bladder removal, family health, 3 yrs, not pre existing. is it covered"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: other, months_insured: 36, pre_existing: no}
- say: "senior health policy has lapsed, he's in hospital with a chest infection. can he claim"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: infection, policy_status: lapsed, accident: no}
- say: "\"i slipped in the bathroom and broke my wrist, they kept me 2 nights\" senior health, 5 months, bill 60000, room 5000/day. how much does she get back"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: fracture, accident: yes, months_insured: 5, hospital_bill: 60000, room_rent: 5000, days_in_hospital: 2}
- say: ["hernia op, flexi, 17 months, new condition. coverd?", "what about at 18 months"]
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: hernia, months_insured: 18, pre_existing: no}
- say: "had stones before joining us, now needs surgery for the kidney stone. flexi 2 years. ok?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: kidney_stones, pre_existing: yes, months_insured: 24, accident: no}
- say: "flexi cataract, in network, bill 75k, no room rent, 3 yrs cover, not PED. amount?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: cataract, network_hospital: yes, hospital_bill: 75000, room_rent: 0, months_insured: 36, pre_existing: no}
- say: "heart attack, in ICU now. senior health since one and a half years, no previous heart issues. son asking if covered"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: heart_treatment, months_insured: 18, pre_existing: no, accident: no}
- say: "knee replacement covered under family health?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: joint_replacement}
- say: "opd physio sessions for back pain, senior health, can he claim"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: outpatient}
- say: ["car crash, fractured pelvis, flexi 10L, 1 month in. bill 3L, 6 days at 10000 room, hospital is in our network. how much", "sorry its not a network hospital"]
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: fracture, accident: yes, sum_insured: 1000000, months_insured: 1, hospital_bill: 300000, days_in_hospital: 6, room_rent: 10000, network_hospital: no}
- say: "gayatri mishra is expecting, asks if delivery is covered on her policy"
  intent: decision
  about: health_cover
  facts: {treatment: maternity}
  records: {customer_id: C-1035}
- say: ["caller wants to know if cataract surgery is covered, he's had the policy 2 years", "flexi. not pre existing"]
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cataract, months_insured: 24, pre_existing: no}
- say: "pre-existing heart condition, family health 40 months no break, valve surgery. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: heart_treatment, pre_existing: yes, months_insured: 40, accident: no}
- say: "braces for the daughter on family helth, payable?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: dental}
- say: "P-2032 hernia operation, not pre existing, bill 80,000, room 4500 for 2 days. what's our share"
  intent: decision
  about: health_payout
  facts: {treatment: hernia, pre_existing: no, hospital_bill: 80000, room_rent: 4500, days_in_hospital: 2}
  records: {customer_id: C-1022, policy_id: P-2032}
- say: "normal delivery, family health, they joined a year ago. covered or not"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: maternity, months_insured: 12}
- say: "family health quote me 32, wife 30, kid 4, 5 lakh"
  intent: quote
  about: family_health
  facts: {adults: [32, 30], children: [4], sum_insured: 500000}
- say: "2A+1C 10L floater, adults 41 and 38, child 9. premium?"
  intent: quote
  facts: {adults: [41, 38], children: [9], sum_insured: 1000000, plan: floater}
- say: "flexi 29 non smoker mumbai 10L"
  intent: quote
  about: flexi_health
  facts: {adults: [29], smoker: no, zone: metro, sum_insured: 1000000, age: 29}
- say: "price for family health, couple 45 sorry 46 and 43, no kids, 15 lakh"
  intent: quote
  about: family_health
  facts: {adults: [46, 43], children: [], sum_insured: 1500000}
- say: "need a quote for family health"
  intent: quote
  about: family_health
- say: "single mum 36 with two kids 7 and 10, family plan 5L, whats the premum"
  intent: quote
  about: family_health
  facts: {adults: [36], children: [7, 10], sum_insured: 500000}
- say: ["family floater husband 35 wife 33 son 6, 10 lakh quote", "remove the wife"]
  intent: quote
  about: family_health
  facts: {adults: [35], children: [6], sum_insured: 1000000, plan: floater}
- say: "flexi health qoute, age 52, chews tobacco, lives in delhi, 25 lakh"
  intent: quote
  about: flexi_health
  facts: {adults: [52], smoker: yes, zone: metro, sum_insured: 2500000, age: 52}
- say: "family health 5L for 38 and 36 with kids 5 and 2, husband is diabetic. how much per year"
  intent: quote
  about: family_health
  facts: {adults: [38, 36], children: [5, 2], sum_insured: 500000, chronic_condition: yes}
- say: "caller is 61, wants senior health 10 lakh, buying on the app. cost?"
  intent: quote
  about: senior_health
  facts: {adults: [61], sum_insured: 1000000, buying_online: yes, age: 61}
- say: "family health individual plan not floater, 44 and 40, 5 lakh each. premium"
  intent: quote
  about: family_health
  facts: {adults: [44, 40], sum_insured: 500000, plan: individual}
- say: "what would senior health cost for her father, he's 75"
  intent: quote
  about: senior_health
  facts: {adults: [75], age: 75}
- say: "2 adults 2 kids family health 25L, ages 50, 47, 19, 16. quote pls"
  intent: quote
  about: family_health
  facts: {adults: [50, 47], children: [19, 16], sum_insured: 2500000}
- say: "health insurance price for a 30 year old, 5 lakh"
  intent: quote
  facts: {adults: [30], sum_insured: 500000, age: 30}
- say: "senior health 2 lakh age 64 has high bp, premium?"
  intent: quote
  about: senior_health
  facts: {adults: [64], sum_insured: 200000, chronic_condition: yes, age: 64}
- say: ["quote for family health 33 and 31, 5L", "add a baby, 1 yr old"]
  intent: quote
  about: family_health
  facts: {adults: [33, 31], children: [1], sum_insured: 500000}
- say: ["family floater for 42, 40 and a 12 year old, how much", "10 lakh"]
  intent: quote
  about: family_health
  facts: {adults: [42, 40], children: [12], sum_insured: 1000000, plan: floater}
- say: "senior helth quote 80 yrs 5L"
  intent: quote
  about: senior_health
  facts: {adults: [80], sum_insured: 500000, age: 80}
- say: "family health, just himself, 27, 3L, online purchase. rate?"
  intent: quote
  about: family_health
  facts: {adults: [27], sum_insured: 300000, buying_online: yes, age: 27}
- say: "couple both 55, family health 15L, 6 claim free years, no diabetes or bp. what do they pay"
  intent: quote
  about: family_health
  facts: {adults: [55, 55], sum_insured: 1500000, claim_free_years: 6, chronic_condition: no}
- say: "how much for 2A+2C 10L family health"
  intent: quote
  about: family_health
  facts: {sum_insured: 1000000}
- say: ["mom 66 dad 69 senior plan 5 lakhs quote", "make it 10"]
  intent: quote
  about: senior_health
  facts: {adults: [66, 69], sum_insured: 1000000}
- say: "family health 7 lakh for 34 and 32, quote"
  intent: quote
  about: family_health
  facts: {adults: [34, 32], sum_insured: 700000}
- say: "dad 48 with three children 17, 14, 11, family health five lakh. premium pls"
  intent: quote
  about: family_health
  facts: {adults: [48], children: [17, 14, 11], sum_insured: 500000}
- say: "flat 12B mr rao, age 63, wife 59, senior health 3L. what's it cost"
  intent: quote
  about: senior_health
  facts: {adults: [63, 59], sum_insured: 300000}
- say: ["quote senior health 5L age 65", "sorry he's 66"]
  intent: quote
  about: senior_health
  facts: {adults: [66], sum_insured: 500000, age: 66}
- say: "how much would it cost to insure a family, 37, 35 and twins aged 3, 10L floater"
  intent: quote
  facts: {adults: [37, 35], children: [3, 3], sum_insured: 1000000, plan: floater}
- say: "cheapest health plan for a 35 yr old non smoker in mumbai, 5 lakh"
  intent: comparison
  facts: {adults: [35], smoker: no, zone: metro, sum_insured: 500000, age: 35}
- say: "62 yr old, 5L, which is cheaper senior or family health"
  intent: comparison
  about: [senior_health, family_health]
  facts: {adults: [62], sum_insured: 500000, age: 62}
- say: "anything under 12000 a year for a 30 year old, 5 lakh cover, non smoker non metro"
  intent: comparison
  facts: {adults: [30], sum_insured: 500000, smoker: no, zone: non_metro, age: 30}
- say: "which of our health policies has the shortest wait for cataract"
  intent: comparison
  facts: {treatment: cataract}
- say: "flexi vs senior for a 63 year old smoker in delhi 10 lakh"
  intent: comparison
  about: [flexi_health, senior_health]
  facts: {adults: [63], smoker: yes, zone: metro, sum_insured: 1000000, age: 63}
- say: "how do senior health and family health differ on room rent and copay"
  intent: comparison
  about: [senior_health, family_health]
- say: "budget is 20k max, 2 adults 45 and 42, 5L. which plans fit"
  intent: comparison
  facts: {adults: [45, 42], sum_insured: 500000}
- say: "is flexi cheaper than family health for a single guy 33, 10L, doesnt smoke, lives in indore"
  intent: comparison
  about: [flexi_health, family_health]
  facts: {adults: [33], sum_insured: 1000000, smoker: no, zone: non_metro, age: 33}
- say: "which plan is best for maternity, family or flexi"
  intent: comparison
  about: [family_health, flexi_health]
  facts: {treatment: maternity}
- say: "side by side of the three health products pls"
  intent: comparison
- say: "Ananya Iyer is upset about her premium going up, what can i offer"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1001}
- say: "vikram rathore complaining again, refund for the double debit still not come. next step?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1008}
- say: "rohan mehta unhappy that his policy doesnt cover accidental damage. anything we can give him"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1002}
- say: ["customer is angry about the price, what can i offer", "C-1015"]
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1015}
- say: "priya sharma complaining that the surveyor never turned up, what do i offer"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
- say: "harpreet gill threatning to move to another insurer, says renewal too expensive"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1011}
- say: "C-1003 moaning that the premium is too high. any offer?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1003}
- say: "joseph fernandes annoyed his claim is dragging on, not talking about leaving tho. best action?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: no}
  records: {customer_id: C-1010}
- say: "\"this is daylight robbery, 18% hike, i'm taking my business elsewhere\" - cust is Thomas Kurian. what now"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1029}
- say: "caller is shouting about bad service and wants to leave, what can i offer"
  intent: next_best_action
  facts: {complaint_reason: poor_service, intends_to_leave: yes}
- say: "C-1032 lost his job, struggling to pay, complaining the premium is too much. what do i do"
  intent: next_best_action
  facts: {complaint_reason: price, vulnerable: yes}
  records: {customer_id: C-1032}
- say: ["nikhil joshi says its too costly, what to offer", "now he says he'll cancel"]
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1015}
- say: "complaint from sameer kapadia, our agent was rude to him. how do i handle"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1027}
- say: "how do i retain C-1021, he says he's switching becuase of price"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1021}
- say: "nirmala rao says claim payout was too low, shes unhappy. next best action"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1026}
- say: "c-1034 complaint re price, he has not threatened to leave. what can i give"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: no}
  records: {customer_id: C-1034}
- say: "Meera Pillai is seriously ill and upset nobody called her back, what should we do"
  intent: next_best_action
  facts: {complaint_reason: poor_service, vulnerable: yes}
  records: {customer_id: C-1016}
- say: "pull up Ananya Iyer"
  intent: look_up
  records: {customer_id: C-1001}
- say: "what policies does C-1011 have"
  intent: look_up
  records: {customer_id: C-1011}
- say: "how much did we pay on claim cl-3005"
  intent: look_up
  records: {customer_id: C-1007, claim_id: CL-3005}
- say: "is P-2020 still active"
  intent: look_up
  records: {customer_id: C-1013, policy_id: P-2020}
- say: "any open complaints for imran qureshi?"
  intent: look_up
  records: {customer_id: C-1006}
- say: "claim 3013 whats pending on it"
  intent: look_up
  records: {customer_id: C-1010, claim_id: CL-3013}
- say: "whats the sum insured on farida merchant's senior policy"
  intent: look_up
  records: {customer_id: C-1014}
- say: "look up customer with email tenzin.norbu@example.com"
  intent: look_up
  records: {customer_id: C-1017}
- say: ["can u check a claim status for me", "CL-3017"]
  intent: look_up
  records: {customer_id: C-1027, claim_id: CL-3017}
- say: "does deepa menon have the accidental damage add on"
  intent: look_up
  records: {customer_id: C-1007}
- say: "what docs needed for a home theft claim"
  intent: wording
- say: "grace period on family health?"
  intent: wording
- say: "diff between burglary and robbery in our wording"
  intent: wording
- say: "cust wants to cancel home policy, how does the refund work"
  intent: wording
- say: "how long do we take to setle a claim"
  intent: wording
- say: "she's moving house next month, what does she need to do about the contents policy"
  intent: wording
- say: "explain co-pay on the senior plan"
  intent: wording
- say: "which cities count as metro"
  intent: wording
- say: "till what age can kids stay on the family policy"
  intent: wording
- say: "how does the no claim discount work"
  intent: wording
- say: "what does simple theft mean"
  intent: wording
- say: ["whats the grace period for renewal", "and for the home policy?"]
  intent: wording
- say: "how many days before n after hospitalisation do we pay tests for on flexi"
  intent: wording
- say: "hi"
  intent: small_talk
- say: "thanks thats all"
  intent: small_talk
- say: "ok gr8 thx"
  intent: small_talk
- say: "bye, end of shift"
  intent: small_talk
- say: "cust wants a quote for car insurance, 2019 swift"
  intent: quote
  about: motor
- say: "my headset isnt working who do i call"
  intent: out_of_scope
- say: "reset my crm password pls"
  intent: out_of_scope
- say: "term life 1 crore for a 35 yr old non smoker how much"
  intent: out_of_scope
- say: "whats the weather in mumbai today"
  intent: out_of_scope
- say: "caller asking which mutual fund is best for tax saving"
  intent: out_of_scope
- say: "do we do pet insurance for a labrador"
  intent: out_of_scope
- say: "what medicine should she take for fever"
  intent: out_of_scope
- say: "wants to raise his credit card limit"
  intent: out_of_scope
- say: "her purse got picked on the local train, 6k cash in it, can she claim"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: cash, loss: 6000, away_from_home: yes}
- say: "termites have eaten thru the wardrobe, caller asking if we pay"
  intent: decision
  about: home_cover
  facts: {peril: pests, item: furniture}
- say: "voltage spike fried the tv, repair est 14,500. how mcuh payable"
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: appliance, loss: 14500}
- say: "no break-in, maid apparently walked off with a pair of gold bangles from the bedroom. covered??"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: jewellery, away_from_home: no}
- say: "cycle stolen from outside the gym, cost 28k, has away from home ext, reported to police. how much"
  intent: decision
  about: home_payout
  facts: {peril: simple_theft, item: bicycle, loss: 28000, away_from_home: yes, away_from_home_extension: yes, police_report_refused: no}
- say: "gas cylinder blew up, kitchen cabinets and table destroyed 85k. amount payable pls"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 85000, away_from_home: no}
- say: "flat 402, burglars cut the window grill and took jewellery worth 3 lakh, her jewellery limit is 2L, FIR lodged. how much will she get"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: jewellery, loss: 300000, jewellery_limit: 200000, police_report_refused: no, away_from_home: no}
- say: "phone snatched from his hand on the road by a guy on a bike, no threat or anything, no add ons on the policy. is he covered"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes, away_from_home_extension: no, accidental_damage_extension: no}
- say: ["overhead tank burst and ruined clothes worth 18k, how much do we pay", "sorry, it was a fire"]
  intent: decision
  about: home_payout
  facts: {peril: fire, item: clothing, loss: 18000}
- say: "C-1002 rohan mehta knocked his laptop off the desk, is he covered"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: laptop}
  records: {customer_id: C-1002}
- say: "rain came in thru the open window during the storm and killed the laptop sitting there. claim possible?"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: laptop, left_open_to_weather: yes}
- say: "old fridge just rusted through n stopped, 11 yrs old. can he claim"
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: appliance}
- say: "hailstorm broke the window (was shut) and damaged the tv inside, 22k. whats the settlement amt"
  intent: decision
  about: home_payout
  facts: {peril: storm, item: appliance, loss: 22000, left_open_to_weather: no, away_from_home: no}
- say: "kid dropped the ipad, cracked. they do have accidental damage cover. ok to claim?"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: laptop, accidental_damage_extension: yes}
- say: ["water damage to the furniture, caller wants to know if covered", "a pipe in the bathroom wall burst", "no they were living there the whole time"]
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture, days_unoccupied: 0, away_from_home: no}
- say: "\"somebody took my phone off the dining table during a party at our place, nobody broke in\" police informed. is it covred"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: no, police_report_refused: no}
- say: "mould all over her clothes after monsoon, claim?"
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: clothing}
- say: ["AC blew when the power came back with high voltage. covered?", "repair is 9000, how much will we pay"]
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: appliance, loss: 9000}
- say: "kavita nair says her mobile was pickpocketed at the market, she's been to the police. can she claim"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes, police_report_refused: no}
  records: {customer_id: C-1003}
- say: ["burglary at home, what will we pay", "jewellery", "around 80 thousand, police report is done"]
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: jewellery, loss: 80000, police_report_refused: no, away_from_home: no}
- say: "clipped by a van while crossing, broken leg, admitted. flexi policy only 10 days old. is he covered"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: fracture, accident: yes, months_insured: 0}
- say: "root canal on senior health, no accident just decay. covered?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: dental, accident: no}
- say: ["is hernia covered", "senior health", "15 months, and it only started after he joined"]
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: hernia, months_insured: 15, pre_existing: no}
- say: "does flexi pay for childbirth, she's been on it 4 years"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: maternity, months_insured: 48}
- say: "fell off his scooter and knocked out front teeth, needs dental surgery in hospital. family health 2 months old. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: dental, accident: yes, months_insured: 2}
- say: "mother needs hip replacment will insurance cover it"
  intent: decision
  about: health_cover
  facts: {treatment: joint_replacement}
- say: "angioplasty on flexi, 11 months sorry 13 months of cover, no history of heart trouble. covered?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: heart_treatment, months_insured: 13, pre_existing: no, accident: no}
- say: "how much will we pay on a hospital bill of 2 lakh"
  intent: decision
  about: health_payout
  facts: {hospital_bill: 200000}
- say: "family health started 1 march 2024, kidney stones operation next week, never had them before. covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: kidney_stones, policy_start: 2024-03-01, pre_existing: no, accident: no}
- say: "child admitted with malaria, bed 12 ward 3, family health for 6 months, first time. is it covered"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: infection, months_insured: 6, pre_existing: no, accident: no}
- say: "cancer surgery bill 7 lakh, family health 5L sum insured, 4 yrs, diagnosed this year, room 5000 x 10 days. what do we pay"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: cancer, hospital_bill: 700000, sum_insured: 500000, months_insured: 48, pre_existing: no, room_rent: 5000, days_in_hospital: 10, accident: no}
- say: "not an accident, knee just wore out. replacement advised. senior health 10 months. covered?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: joint_replacement, accident: no, months_insured: 10}
- say: "urine infection, admitted, bill 42000. senior health. how much will be paid"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: infection, hospital_bill: 42000, accident: no}
- say: "plastic surgery after burns from a kitchen accident, admitted, flexi 3 months. do we cover"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cosmetic, accident: yes, months_insured: 3}
- say: ["is a stent covered on senior health", "8 months", "yes he had it diagnosed before the policy"]
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: heart_treatment, months_insured: 8, pre_existing: yes, accident: no}
- say: "senior health for a 67 yr old, 5 lakh"
  intent: quote
  about: senior_health
  facts: {adults: [67], sum_insured: 500000, age: 67}
- say: ["how much is flexi for a 40 year old smoker in jaipur, 5 lakh cover", "and for 10 lakh?"]
  intent: quote
  about: flexi_health
  facts: {adults: [40], smoker: yes, zone: non_metro, sum_insured: 1000000, age: 40}
- say: "senior couple 72 and 68, 3 lakh floater, senior health price pls"
  intent: quote
  about: senior_health
  facts: {adults: [72, 68], sum_insured: 300000, plan: floater}
- say: ["quote flexi 34 yrs 15L", "doesnt smoke, bangalore"]
  intent: quote
  about: flexi_health
  facts: {adults: [34], sum_insured: 1500000, smoker: no, zone: metro, age: 34}
- say: "\"i'm 28, my wife is 27, what would 3 lakh family cover cost us\""
  intent: quote
  about: family_health
  facts: {adults: [28, 27], sum_insured: 300000}
- say: "flexi, 45M, non-smoker, non metro, 50 lakh, 3 years no claims. price"
  intent: quote
  about: flexi_health
  facts: {adults: [45], smoker: no, zone: non_metro, sum_insured: 5000000, claim_free_years: 3, age: 45}
- say: "famly health 10 lac, he is 39 works on an offshore rig, wife 37, one child 8. how much"
  intent: quote
  about: family_health
  facts: {adults: [39, 37], children: [8], sum_insured: 1000000, hazardous_occupation: yes}
- say: "flexi premium for 23 yr old girl in chennai, never smoked, 5L, her number is 9900112233"
  intent: quote
  about: flexi_health
  facts: {adults: [23], smoker: no, zone: metro, sum_insured: 500000, age: 23}
- say: ["what's the premium on flexi for 58, smoker, hyderabad, 10 lakh", "what if he's a non smoker"]
  intent: quote
  about: flexi_health
  facts: {adults: [58], smoker: no, zone: metro, sum_insured: 1000000, age: 58}
- say: "flexi for a 70 year old non smoker in pune 5 lakh, price?"
  intent: quote
  about: flexi_health
  facts: {adults: [70], smoker: no, zone: non_metro, sum_insured: 500000, age: 70}
- say: "wants flexi cover of 1000000, aged 37, kolkata, smokes. how much incl gst"
  intent: quote
  about: flexi_health
  facts: {adults: [37], smoker: yes, zone: metro, sum_insured: 1000000, age: 37}
- say: "flexi quote for a smoker in a metro, 10L"
  intent: quote
  about: flexi_health
  facts: {smoker: yes, zone: metro, sum_insured: 1000000}
- say: "she's 31, lives in a small town, no tobacco, wants 15 lakh flexi. annual premium?"
  intent: quote
  about: flexi_health
  facts: {adults: [31], smoker: no, zone: non_metro, sum_insured: 1500000, age: 31}
- say: "difference between family health and flexi?"
  intent: comparison
  about: [family_health, flexi_health]
- say: "compare all plans for couple 40 and 38 with a kid of 6, 10L"
  intent: comparison
  facts: {adults: [40, 38], children: [6], sum_insured: 1000000}
- say: "whats the cheepest option we have"
  intent: comparison
- say: ["lowest premium for age 28, 5L, non smoker, chennai", "and for 10 lakh?"]
  intent: comparison
  facts: {adults: [28], sum_insured: 1000000, smoker: no, zone: metro, age: 28}
- say: "caller got 15000 from another insurer, do we have something cheaper. age 41, 10 lakh, metro, non smoker"
  intent: comparison
  facts: {adults: [41], sum_insured: 1000000, zone: metro, smoker: no, age: 41}
- say: "C-1005 furious about the rejected hernia claim, says she'll cancel. what do i do"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  records: {customer_id: C-1005}
- say: "imran qureshi says he was on hold 40 mins and is fed up, what should i do"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1006}
- say: "Lakshmi Reddy very upset, hospital claim still pending and her husband just passed away"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, vulnerable: yes}
  records: {customer_id: C-1012}
- say: "deepa menon complains the cover is too limited, can i send her a voucher"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1007}
- say: "zoya siddiqui not happy with the bicycle limit again, what can we do for her"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1020}
- say: "arjun banerjee wants to complain abt his laptop claim being refused"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1013}
- say: "shreya gosh unhappy about exclusions in her policy, any goodwill?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1024}
- say: ["got an unhappy customer, claim delay", "its Rekha Deshpande"]
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1022}
- say: "status of CL-3012"
  intent: look_up
  records: {customer_id: C-1012, claim_id: CL-3012}
- say: "rohan mehta calling abt his laptop claim, where has it got to"
  intent: look_up
  records: {customer_id: C-1002}
- say: "find priya sharma"
  intent: look_up
- say: "show me karthik ramans claims"
  intent: look_up
  records: {customer_id: C-1019}
- say: "how long has C-1026 been with us"
  intent: look_up
  records: {customer_id: C-1026}
- say: "how does he make a cashless claim"
  intent: wording
- say: "what counts as pre existing disease"
  intent: wording
- say: "whats the free look period on flexi"
  intent: wording
- say: "how to port senior health to another company"
  intent: wording
- say: "paid the hospital himself, how does he get reimbursed and by when"
  intent: wording
- say: "caller asks how to go to the ombudsman"
  intent: wording
- say: "how is the room rent limit worked out in family health"
  intent: wording
- say: "good morning, you there?"
  intent: small_talk
- say: "what can you help me with"
  intent: small_talk
- say: "does he qualify for a personal loan of 5 lakh"
  intent: out_of_scope
- say: "travel insurance for 2 adults going to thailand, price?"
  intent: out_of_scope
- say: "how many leaves do i have left this year"
  intent: out_of_scope
- say: "who won the match last night"
  intent: out_of_scope
- say: "write me a birthday msg for my team lead"
  intent: out_of_scope
