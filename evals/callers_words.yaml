# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
- say: "I dropped the kids at school and came back to find the back door forced and my laptop gone. Went to the police station straight away. Am I covered?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: laptop, away_from_home: no, police_report_refused: no}

- say: "The diya tipped over during puja and the curtains went up in flames. New ones will cost Rs 18,000. How much do I get back?"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 18000}

- say: "Our ground floor was under two feet of water when the river came over its banks last week. Sofa and dining table ruined, about 84k. What will you pay?"
  intent: decision
  about: home_payout
  facts: {peril: flood, item: furniture, loss: 84000, away_from_home: no}

- say: "voltage shot up when the current came back and the fridge is dead. is that coverd"
  intent: decision
  about: home_cover
  facts: {peril: power_surge, item: appliance}

- say: "My phone slipped out of my hand on the stairs and the screen is in pieces. I did take the accidental damage add-on. Can I claim for it?"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: mobile_phone, accidental_damage_extension: yes}

- say: "White ants have eaten through the back of our teak wardrobe, it was my grandmother's from 1962. Does the policy help?"
  intent: decision
  about: home_cover
  facts: {peril: pests, item: furniture}

- say: ["Someone stole my cycle. Will insurance cover it?", "It was outside the metro station, just standing there, no lock broken or anything. I've told the police."]
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: bicycle, away_from_home: yes, police_report_refused: no}

- say: "We were at our son's in Canada for three months and the flat was shut. A pipe burst under the sink near the end of it and spoiled the carpets. Are we covered?"
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture, days_unoccupied: 90, away_from_home: no}

- say: "the cyclone smashed our garden chairs, they were out on the lawn. can we claim for them"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes}

- say: "My daughter knocked a cup of chai over my MacBook. Repair estimate is 31,000. We have the accidental damage extension. What's the payout?"
  intent: decision
  about: home_payout
  facts: {peril: accidental_damage, item: laptop, loss: 31000, accidental_damage_extension: yes}

- say: "gas cylnder blew up in the kitchen, thank god no one hurt. microwave and chimney finished, 45k total. how much will i get"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: appliance, loss: 45000, away_from_home: no}

- say: "Somebody picked my pocket on the 8.15 local and got my mobile. I've got the away from home cover and I have lodged a police complaint. Is it covered?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes, away_from_home_extension: yes, police_report_refused: no}

- say: "The washing machine hose came off and flooded the bedroom, the bed is swollen and useless. Rs 26,000 to replace. How much would be paid?"
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: furniture, loss: 26000, away_from_home: no}

- say: "Burglars broke the lock and took my wife's bangles. I don't want to involve the police and I won't be filing anything. Will you still cover it?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery, police_report_refused: yes}

- say: "The sofa by the balcony has gone all pale from the afternoon sun. Only 3 years old. Is that something you cover?"
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}

- say: "My husband lost his temper and threw the TV on the floor on purpose. Is it covered?"
  intent: decision
  about: home_cover
  facts: {item: appliance, deliberate: yes}

- say: "rats chewed the wiring inside the washing machine. covered or no"
  intent: decision
  about: home_cover
  facts: {peril: pests, item: appliance}

- say: "After the tremors on Tuesday the crockery cabinet fell over and split. Carpenter says 14,500. How much can I expect?"
  intent: decision
  about: home_payout
  facts: {peril: earthquake, item: furniture, loss: 14500}

- say: "There was a fire in the bedroom and all my clothes were destroyed. That was 45 days ago, I've been in hospital and am only telling you now. Can I still claim?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: clothing, days_to_notify: 45, away_from_home: no}

- say: ["They broke the door and took my bicycle from inside the flat. Police informed. What will I get?", "it cost 28k"]
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: bicycle, loss: 28000, away_from_home: no, police_report_refused: no}

- say: "The earthquake left a big crack in our living room wall. Will the contents policy pay for repairing it?"
  intent: decision
  about: home_cover
  facts: {peril: earthquake, item: structure, away_from_home: no}

- say: "my lapotp got fried in a power surge, 90,000 to replace. how much do u pay"
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: laptop, loss: 90000}

- say: "We'd been away just ten days for Diwali. Came home, lock smashed, 55 inch TV missing. FIR copy is with me. It was 62k. How much will be settled?"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: appliance, loss: 62000, days_unoccupied: 10, away_from_home: no, police_report_refused: no}

- say: "A monkey got into the kitchen and wrecked the mixer grinder. Is that covered?"
  intent: decision
  about: home_cover
  facts: {peril: other, item: appliance, away_from_home: no}

- say: "We had 30,000 cash in the cupboard and it all burnt when the room caught fire. What amount is payable?"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: cash, loss: 30000, away_from_home: no}

- say: ["There's been a break-in at my place. Am I covered?", "They took the laptop", "yes, FIR was filed this morning"]
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: laptop, away_from_home: no, police_report_refused: no}

- say: "Laptop was lifted from the back seat of my car while I was at a restaurant. I don't have any add-ons. Police report done. Will it be covered?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: laptop, away_from_home: yes, away_from_home_extension: no, accidental_damage_extension: no, police_report_refused: no}

- say: "overhead tank burst and soaked the mattress and cot, loss is 35k, sorry 53k. nobody was away, we were all at home. how much will you give"
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: furniture, loss: 53000, away_from_home: no, days_unoccupied: 0}

- say: "The AC is 11 years old and has just rusted through. Can I get a new one on the policy?"
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: appliance}

- say: "Hailstones came right through the closed skylight and wrecked the dining table indoors. Rs 22,000 damage. What would you pay on that?"
  intent: decision
  about: home_payout
  facts: {peril: storm, item: furniture, loss: 22000, left_open_to_weather: no, away_from_home: no}

- say: "I was mugged near the ATM, they punched me and took the Rs 8,000 I had just withdrawn. Gave a statement and got the FIR. how much do i get"
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: cash, loss: 8000, away_from_home: yes, police_report_refused: no}

- say: "My violin was burnt in a house fire. Is it insured?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: other, away_from_home: no}

- say: "cant find my ring anywhere, think I left it by the basin at the hotel in Goa. will you cover"
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: jewellery, away_from_home: yes}

- say: "Mr Karthik Raman says his phone was pinched from his bag at the airport, no force used, he's reported it to the police. Phone was 95,000. How much is he due?"
  intent: decision
  about: home_payout
  facts: {peril: simple_theft, item: mobile_phone, loss: 95000, away_from_home: yes, police_report_refused: no}
  records: {customer_id: C-1019}

- say: "The house was locked up for 75 days while we were in Dubai, and someone broke in and took the jewellery. We've been to the police. Will the claim go through?"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery, days_unoccupied: 75, away_from_home: no, police_report_refused: no}

- say: ["my son was playing cricket indoors and the ball hit the tv by mistake. is it covered", "no we didnt buy that extension"]
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: appliance, accidental_damage_extension: no, deliberate: no, away_from_home: no}

- say: "Robbers came in, tied up my father and threatened him, and took gold worth 3 lakh. My certificate shows a jewellery limit of 2 lakh. FIR registered. How much will you pay us?"
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: jewellery, loss: 300000, jewellery_limit: 200000, away_from_home: no, police_report_refused: no}

- say: "Water has damaged some of our things, what would we get?"
  intent: decision
  about: home_payout

- say: "Spilt a tin of paint on the rug while doing up the hall, cleaning is Rs 1,800. I have accidental damage cover. How much would I actually get?"
  intent: decision
  about: home_payout
  facts: {peril: accidental_damage, item: furniture, loss: 1800, accidental_damage_extension: yes, away_from_home: no}

- say: "Someone walked in through the unlocked gate and rode off on my son's bike, a pedal one, from our own verandah. Police have been told. Is it coverd?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: bicycle, away_from_home: no, police_report_refused: no}

- say: "My mother has had Senior Health for 14 months and needs her cataract done. It was only found last month. Is it covered?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: cataract, months_insured: 14, pre_existing: no, accident: no}

- say: "I was admitted with dengue for 4 days, room was 6,000 a day, total bill 62k. Family Health, 5 lakh, had it three years. Nothing pre-existing. How much will you pay?"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: infection, months_insured: 36, pre_existing: no, accident: no, sum_insured: 500000, hospital_bill: 62000, room_rent: 6000, days_in_hospital: 4}

- say: ["We've had Family Health for 14 months and my wife is due next week. Is the delivery covered?", "what if we have the next one later, when it's 38 months"]
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: maternity, months_insured: 38}

- say: "Dad slipped in the bathroom and broke his hip bone, he's been admitted. We only bought the Senior Health policy 10 days ago. Will you cover it?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: fracture, months_insured: 0, accident: yes}

- say: "Senior Health, 5 lakh cover, running 4 years. Knee replacement, new problem not an old one. Bill is 3.1L, 5 days in a 4000 a day room. What will I get back?"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: joint_replacement, months_insured: 48, pre_existing: no, sum_insured: 500000, hospital_bill: 310000, room_rent: 4000, days_in_hospital: 5}

- say: ["Is my hernia operation covered?", "Flexi Health", "I've had it 20 months, and the hernia only showed up this summer"]
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: hernia, months_insured: 20, pre_existing: no}

- say: "I had a heart problem diagnosed before I joined Family Health two years ago. Now they want to admit me and put in a stent. Am I covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: heart_treatment, months_insured: 24, pre_existing: yes, accident: no}

- say: "c-section, bill came to 95,000. family health 10L, we're in month 40. 3 days, room 5k per day. how much is payable"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: maternity, months_insured: 40, sum_insured: 1000000, hospital_bill: 95000, room_rent: 5000, days_in_hospital: 3}

- say: "I'd like to get my nose reshaped before my wedding in March, purely for looks. Would Flexi Health cover it?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cosmetic, accident: no}

- say: "Came off my scooter and knocked out three teeth, they kept me in for surgery. Family Health, 2 months old. Is that covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: dental, accident: yes, months_insured: 2}

- say: "Will my father's bypass be paid for?"
  intent: decision
  about: health_cover
  facts: {treatment: heart_treatment, accident: no}

- say: "Suresh Kulkarni needs the cataract in his other eye done, not pre-existing, the hospital has quoted 48,000 as day care. How much will we pay?"
  intent: decision
  about: health_payout
  facts: {treatment: cataract, pre_existing: no, accident: no, hospital_bill: 48000}
  records: {customer_id: C-1004}

- say: ["Family Health since 14 months. Doctor advised hernia surgery, it's a new thing. Covered?", "what if I wait till next year, that makes 26 months"]
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: hernia, months_insured: 26, pre_existing: no}

- say: "Appendix has to come out, getting admitted tomorrow. I've been on Family Health for 18 months, never had trouble with it before. Is it covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: other, months_insured: 18, pre_existing: no, accident: no}

- say: "Flexi helth, 7 months. pnemonia, admitted 3 nights, never had it before. am i coverd"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: infection, months_insured: 7, pre_existing: no, accident: no, days_in_hospital: 3}

- say: "My Family Health policy lapsed in June as I didn't pay. I've now been admitted with malaria. Can I claim?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: infection, accident: no, policy_status: lapsed}

- say: "I'm 67, on Senior Health for eight months, and the surgeon says I need a new hip. It's arthritis that began recently, I didn't have a fall. Is it covered?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: joint_replacement, months_insured: 8, pre_existing: no, accident: no}

- say: "My son, he's 9, fell off the swing and fractured his arm. One night in hospital, room 3,000, bill Rs 42,000. Family Health 3 lakh, bought last month. What do we get?"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: fracture, accident: yes, sum_insured: 300000, hospital_bill: 42000, room_rent: 3000, days_in_hospital: 1, months_insured: 1}

- say: "The hospital bill was 1.5 lakh, how much of that do I get back?"
  intent: decision
  about: health_payout
  facts: {hospital_bill: 150000}

- say: "Joseph Fernandes asking if his knee replacement is covered. He was being treated for that knee before he joined."
  intent: decision
  about: health_cover
  facts: {treatment: joint_replacement, pre_existing: yes}
  records: {customer_id: C-1010}

- say: "Car hit me while crossing, leg broken in 2 places. Flexi Health 10 lakh, network hospital, 5 days in a room at 10,000 a day, total 2L. How much will you settle?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: fracture, accident: yes, sum_insured: 1000000, network_hospital: yes, days_in_hospital: 5, room_rent: 10000, hospital_bill: 200000}

- say: "does family health cover gallbladder removal? had the policy 3 years"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: other, months_insured: 36}

- say: ["I've got Family Health and need a cataract op. Am I covered?", "about 30 months, and no I didn't have it before"]
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: cataract, months_insured: 30, pre_existing: no, accident: no}

- say: ["Urine infection, admitted 3 days. Senior Health 5L, 2 years old, not an existing condition. Bill 50k with room at 3,500. how much is paid?", "sorry the bill is 65k"]
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: infection, months_insured: 24, pre_existing: no, accident: no, sum_insured: 500000, hospital_bill: 65000, room_rent: 3500, days_in_hospital: 3}

- say: "Cataract surgery bill Rs 55,000, day care so no room charge. Family Health 5 lakh, 3 yrs completed, developed only this year. What amount will be reimbursed?"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: cataract, months_insured: 36, pre_existing: no, accident: no, sum_insured: 500000, hospital_bill: 55000, room_rent: 0, days_in_hospital: 0}

- say: "My wife is having a baby in April, are we covered on Family Health?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: maternity}

- say: "P-2019, patient admitted for a stomach infection, nothing pre-existing, 2 days, room 7000 a day, bill 36,000. payout?"
  intent: decision
  about: health_payout
  facts: {treatment: infection, pre_existing: no, accident: no, days_in_hospital: 2, room_rent: 7000, hospital_bill: 36000}
  records: {customer_id: C-1012, policy_id: P-2019}

- say: "hernia repair on senior health, policy is exactly 12 months old, never had it earlier. ok to go ahead, will you cover?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: hernia, months_insured: 12, pre_existing: no}

- say: ["My knee needs replacing and I've been insured with you for 20 months. Is it covered?", "it's the family one"]
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: joint_replacement, months_insured: 20}

- say: "Dad's on Senior Health, 3 years. What would you pay towards his kidney stone surgery?"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: kidney_stones, months_insured: 36, accident: no}

- say: "I'm 34, my wife is 31 and we have a 5 year old. What would Family Health cost for 10 lakh?"
  intent: quote
  about: family_health
  facts: {adults: [34, 31], children: [5], sum_insured: 1000000}

- say: "senior health price for my dad, 68, 5L"
  intent: quote
  about: senior_health
  facts: {adults: [68], sum_insured: 500000, age: 68}

- say: ["Family Health for me 42, wife 39, and two kids 12 and 8, 5 lakh please", "and for 10 lakh?"]
  intent: quote
  about: family_health
  facts: {adults: [42, 39], children: [12, 8], sum_insured: 1000000}

- say: "My parents are 72 and 66. What's the premium on Senior Health for 3 lakh shared between them?"
  intent: quote
  about: senior_health
  facts: {adults: [72, 66], sum_insured: 300000, plan: floater}

- say: "How much would health insurance cost for my family?"
  intent: quote

- say: "Single mum, 38, with three children aged 14, 11 and 6. Family Health, 5 lakh floater. What's the yearly premium?"
  intent: quote
  about: family_health
  facts: {adults: [38], children: [14, 11, 6], sum_insured: 500000, plan: floater}

- say: ["I want a price for Flexi Health", "36, 5 lakh", "never smoked, I'm in Chennai"]
  intent: quote
  about: flexi_health
  facts: {adults: [36], sum_insured: 500000, smoker: no, zone: metro, age: 36}

- say: ["Me 40, wife 37, son 10. Family Health 5 lakh premium?", "leave out my wife, she's covered at work"]
  intent: quote
  about: family_health
  facts: {adults: [40], children: [10], sum_insured: 500000}

- say: "famly health 3 lakh, husband 28 wife 27 no kids, hw much"
  intent: quote
  about: family_health
  facts: {adults: [28, 27], sum_insured: 300000}

- say: "I work on an offshore rig, 33, non smoker, home is Mumbai. Price for Flexi Health 25 lakh?"
  intent: quote
  about: flexi_health
  facts: {adults: [33], sum_insured: 2500000, smoker: no, zone: metro, hazardous_occupation: yes, age: 33}

- say: ["What's the premium for my mother on Senior Health? She's 74.", "2 lakh is enough"]
  intent: quote
  about: senior_health
  facts: {adults: [74], sum_insured: 200000, age: 74}

- say: "I'm 52, sorry 53 last week. I chew tobacco, live in Delhi. Flexi Health for 10L would be how much?"
  intent: quote
  about: flexi_health
  facts: {adults: [53], sum_insured: 1000000, smoker: yes, zone: metro, age: 53}

- say: "Need a price for 5 lakh cover for myself, I'm 30."
  intent: quote
  facts: {adults: [30], sum_insured: 500000, age: 30}

- say: "My father is 65 with high BP. Senior Health 5 lakh, what will it cost per year?"
  intent: quote
  about: senior_health
  facts: {adults: [65], sum_insured: 500000, chronic_condition: yes, age: 65}

- say: "Just had twins! They're both 1. I'm 35 and my husband's 36. Looking at Family Health for 25 lakh, what's the damage?"
  intent: quote
  about: family_health
  facts: {adults: [35, 36], children: [1, 1], sum_insured: 2500000}

- say: "cost of family health for a couple, 10 lakh"
  intent: quote
  about: family_health
  facts: {sum_insured: 1000000}

- say: "im 41 live in kolkata dont smoke no diabetes no bp. flexi 50 lakh. buying online. price?"
  intent: quote
  about: flexi_health
  facts: {adults: [41], sum_insured: 5000000, smoker: no, zone: metro, chronic_condition: no, buying_online: yes, age: 41}

- say: ["Family Health premium for 39 and 36 with a 7 year old, 15 lakh", "add our baby as well, she's 2"]
  intent: quote
  about: family_health
  facts: {adults: [39, 36], children: [7, 2], sum_insured: 1500000}

- say: "How much is Flexi for a 48-year-old in Pune wanting 10 lakh?"
  intent: quote
  about: flexi_health
  facts: {adults: [48], sum_insured: 1000000, zone: non_metro, age: 48}

- say: "I'm 31 and my wife's 30, we live at number 18 on the 4th floor, one boy of 3. What do you charge for a 5 lakh floater?"
  intent: quote
  facts: {adults: [31, 30], children: [3], sum_insured: 500000, plan: floater}

- say: ["Senior Health 5 lakh for a 63 year old, how much?", "she's diabetic, does that change it"]
  intent: quote
  about: senior_health
  facts: {adults: [63], sum_insured: 500000, chronic_condition: yes, age: 63}

- say: "caller works in a coal mine, age 37, wife 34, kids 9 and 4. wants family health 3L. give premium"
  intent: quote
  about: family_health
  facts: {adults: [37, 34], children: [9, 4], sum_insured: 300000, hazardous_occupation: yes}

- say: ["I smoke about 10 a day, I'm 39, in Delhi. Flexi Health 15 lakh quote please", "and if I were a non-smoker?"]
  intent: quote
  about: flexi_health
  facts: {adults: [39], sum_insured: 1500000, smoker: no, zone: metro, age: 39}

- say: "Premium for Family Health, me 45, wife 44, children 19 and 16"
  intent: quote
  about: family_health
  facts: {adults: [45, 44], children: [19, 16]}

- say: "We'd like 7 lakh on Family Health, ages 33 and 32. What's the price?"
  intent: quote
  about: family_health
  facts: {adults: [33, 32], sum_insured: 700000}

- say: "I don't want the senior one, I want Flexi. I'm 60, no tobacco, Nagpur, 10 lakh. What's it cost?"
  intent: quote
  about: flexi_health
  facts: {adults: [60], sum_insured: 1000000, smoker: no, zone: non_metro, age: 60}

- say: "Two adults 43 and 40, three kids 15, 12 and 5, Family Health 10L, how much including GST?"
  intent: quote
  about: family_health
  facts: {adults: [43, 40], children: [15, 12, 5], sum_insured: 1000000}

- say: "I'm 35, non-smoker in Mumbai, want 10 lakh. Which of your plans is cheapest?"
  intent: comparison
  facts: {adults: [35], sum_insured: 1000000, smoker: no, zone: metro, age: 35}

- say: "My dad's 62, doesn't smoke, lives in Indore. Is Senior Health or Flexi cheaper for 5 lakh?"
  intent: comparison
  about: [senior_health, flexi_health]
  facts: {adults: [62], sum_insured: 500000, smoker: no, zone: non_metro, age: 62}

- say: "anything under 15k a year for a couple aged 32 and 30, 5 lakh cover?"
  intent: comparison
  facts: {adults: [32, 30], sum_insured: 500000}

- say: "compare all ur health plans for a 45 yr old smoker in delhi, 10L"
  intent: comparison
  facts: {adults: [45], sum_insured: 1000000, smoker: yes, zone: metro, age: 45}

- say: ["Me 38, wife 36, daughter 6. Which plan costs least for 5 lakh?", "and at 15 lakh?"]
  intent: comparison
  facts: {adults: [38, 36], children: [6], sum_insured: 1500000}

- say: "We're 64 and 61. Would we be better off on Family Health or Senior Health for 10 lakh?"
  intent: comparison
  about: [family_health, senior_health]
  facts: {adults: [64, 61], sum_insured: 1000000}

- say: "I can't go above Rs 10,000 a year. I'm 28, no smoking, in Chennai. What can I get for 5 lakh?"
  intent: comparison
  facts: {adults: [28], sum_insured: 500000, smoker: no, zone: metro, age: 28}

- say: "Flexi vs Family for one person aged 40, 15 lakh, non metro, non smoker"
  intent: comparison
  about: [flexi_health, family_health]
  facts: {adults: [40], sum_insured: 1500000, smoker: no, zone: non_metro, age: 40}

- say: ["How much is Flexi Health for 5 lakh? I'm 50, non-smoker, Kolkata", "is there anything cheaper?"]
  intent: comparison
  facts: {adults: [50], sum_insured: 500000, smoker: no, zone: metro, age: 50}

- say: "wats the diffrence between flexi, senior and family health, im confused"
  intent: comparison
  about: [flexi_health, senior_health, family_health]

- say: "Ananya Iyer is upset that her renewal has gone up so much. What should I offer?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1001}

- say: "This is Vikram Rathore. You took my premium twice and I'm still waiting for the refund. This is the third time I'm calling, it's disgraceful."
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1008}

- say: "Rohan Mehta is complaining that the policy hardly covers anything, jewellery limit is far too low. Can I give him something?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1002}

- say: ["Customer is furious about the price and wants to cancel. What can I offer?", "It's Nikhil Joshi"]
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1015}

- say: "deepa menon unhappy agian that so much is excluded from her cover. voucher?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1007}

- say: "Imran Qureshi was kept on hold for 40 minutes and is very annoyed. How should I handle it?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1006}

- say: "Priya Sharma is complaining about how slow her claim is. What should I do?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}

- say: "C-1010 is fed up of being asked for the same claim papers. He isn't threatening to leave, just wants it sorted. Best action?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: no}
  records: {customer_id: C-1010}

- say: "Bhavna Trivedi has lost her job and says she can't afford the premium any more, she's struggling to pay rent. What can we do for her?"
  intent: next_best_action
  facts: {complaint_reason: price, vulnerable: yes}
  records: {customer_id: C-1030}

- say: ["Zoya Siddiqui moaning that the cycle limit is still too low. what do i offer", "now she says she won't renew"]
  intent: next_best_action
  facts: {complaint_reason: coverage, intends_to_leave: yes}
  records: {customer_id: C-1020}

- say: "Arjun Banerjee thinks it's unfair we turned down his laptop claim and wants to complain. What's my next move?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1013}

- say: "sameer kapadia not happy, fire claim still not moving, talking about moving all 3 policies to another insurer"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  records: {customer_id: C-1027}

- say: "Is there anything we can do to keep C-1024? She says it's too expensive and she's leaving."
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1024}

- say: "Rekha Deshpande is seriously ill, on dialysis, and is upset that we cut so much from her claim. How do I proceed?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, vulnerable: yes}
  records: {customer_id: C-1022}

- say: "Gayatri Mishra complains the maternity cover is too little. Any goodwill gesture?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1035}

- say: "Your service is hopeless, nobody rings back, I'm cancelling everything."
  intent: next_best_action
  facts: {complaint_reason: poor_service, intends_to_leave: yes}

- say: "cust C-1009 complaning surveyor never turned up for her claim, wat to do"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1009}

- say: "Pull up Harpreet Gill please"
  intent: look_up
  records: {customer_id: C-1011}

- say: "Hi, I'm Rohan Mehta, I put in a claim for my stolen laptop a few days ago. Any update?"
  intent: look_up
  records: {customer_id: C-1002}

- say: "Is P-2030 still active?"
  intent: look_up
  records: {customer_id: C-1020, policy_id: P-2030}

- say: ["Can you find Priya Sharma's record?", "the one with id C-1009"]
  intent: look_up
  records: {customer_id: C-1009}

- say: "Has Deepa Menon made any claims before?"
  intent: look_up
  records: {customer_id: C-1007}

- say: "I'd like to know what's happening with my claim."
  intent: look_up

- say: "Does Lakshmi Reddy have any open complaints?"
  intent: look_up
  records: {customer_id: C-1012}

- say: "Look up the customer with email tenzin.norbu@example.com"
  intent: look_up
  records: {customer_id: C-1017}

- say: "staus of claim CL-3017 pls, caller waiting"
  intent: look_up
  records: {customer_id: C-1027, claim_id: CL-3017}

- say: ["Show me C-1004", "and his claims?"]
  intent: look_up
  records: {customer_id: C-1004}

- say: "What exactly do you mean by a pre-existing disease?"
  intent: wording

- say: "I'm a bit late with my Family Health renewal. How long is the grace period?"
  intent: wording

- say: "whats the difference between burglary and robbery in your policy"
  intent: wording

- say: "How does cashless work at the hospital?"
  intent: wording

- say: "Can you explain co-payment on Senior Health in simple words?"
  intent: wording

- say: "We're shifting to a new flat next month. What do I need to do about the contents policy?"
  intent: wording

- say: "What is the free look period?"
  intent: wording

- say: "I want to understand how to move my health policy to another company without losing my waiting periods."
  intent: wording

- say: "Up to what age can my children stay on Family Health?"
  intent: wording

- say: "What does the away-from-home extension mean?"
  intent: wording

- say: "Who is the ombudsman and when can a customer go to them?"
  intent: wording

- say: ["What's the grace period on Flexi Health?", "and on the home policy?"]
  intent: wording

- say: "How much notice do I have to give you before a planned admission?"
  intent: wording

- say: "Good morning!"
  intent: small_talk

- say: "hi how r u"
  intent: small_talk

- say: "Am I talking to a real person?"
  intent: small_talk

- say: "Namaste ji"
  intent: small_talk

- say: "I reversed into a pillar and dented the bumper. How do I claim on my car insurance?"
  intent: out_of_scope

- say: "My headset isn't working and the CRM keeps logging me out"
  intent: out_of_scope

- say: "Can I get a quote for term life insurance, 1 crore, age 35?"
  intent: out_of_scope

- say: "need travel insurance for 2 weeks in Thailand, how much"
  intent: out_of_scope

- say: "How many days of casual leave do I have left?"
  intent: out_of_scope

- say: "Is it going to rain in Chennai tomorrow?"
  intent: out_of_scope

- say: "Do you do pet insurance? My labrador is 4."
  intent: out_of_scope

- say: "what tablet should i take for a headache"
  intent: out_of_scope

- say: "renew my two wheeler policy, it expires on the 28th"
  intent: out_of_scope

- say: "nobody broke in, the maid just helped herself to 12k from the almirah drawer. we have filed FIR. can i claim"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: cash, loss: 12000, away_from_home: no, police_report_refused: no}

- say: "Two men on a bike showed a knife and made me hand over my gold chain, worth 1.2L. FIR is done. How much will I receive?"
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: jewellery, loss: 120000, away_from_home: yes, police_report_refused: no}

- say: "caller says: left my ipad in an Ola on the way to terminal 2, driver not picking up. claimable?"
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: laptop, away_from_home: yes}

- say: "Thieves cut the window grill at night and took Rs 40,000 in notes we'd kept for the wedding caterer. Police have registered the case. How much of it will you pay?"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: cash, loss: 40000, away_from_home: no, police_report_refused: no}

- say: "My Activa was stolen from the building parking, does my home contents policy cover that?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: motor_vehicle}

- say: "The telly's stopped working, can I claim on the house insurance?"
  intent: decision
  about: home_cover
  facts: {item: appliance}

- say: ["Our sofa was damaged in the flood, 60k. How much will you pay?", "sorry, it was a fire, I was reading the wrong note"]
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 60000}

- say: "Ananya Iyer on the line, her diamond earrings worth 2.5 lakh were taken when the house was broken into on Sunday. FIR filed. What do we pay?"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: jewellery, loss: 250000, away_from_home: no, police_report_refused: no}
  records: {customer_id: C-1001}

- say: "I run a saree business from the spare room and the whole lot I had for sale got burnt. Can I claim under my household policy?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: business_stock, away_from_home: no}

- say: "A chap snatched my watch at the bus stop and ran. No threats, never touched me otherwise. I've reported it to the police. Am I insured for that?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: jewellery, away_from_home: yes, police_report_refused: no}

- say: "Black fungus has grown all over my suits in the cupboard over the last few months. Any cover?"
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: clothing}

- say: "I'd left the window open and the storm blew rain all over the laptop on the sill. Can I claim?"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: laptop, left_open_to_weather: yes}

- say: "Policy P-2003. Customer tripped and dropped his laptop, hinge and display broken. Is he covered?"
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: laptop}
  records: {customer_id: C-1002, policy_id: P-2003}

- say: "My necklace is gone, it's worth about 80,000. How much can I claim?"
  intent: decision
  about: home_payout
  facts: {item: jewellery, loss: 80000}

- say: "I forgot to renew and the policy lapsed, then last night a fire destroyed our beds. Is there any cover at all?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: furniture, policy_status: lapsed}

- say: ["Flood water got into the fridge, 38k to replace. What do I get?", "and if it can be repaired for 12k?"]
  intent: decision
  about: home_payout
  facts: {peril: flood, item: appliance, loss: 12000}

- say: "It wasn't a flood, it was the geyser pipe that suddenly gave way. The wardrobe is ruined. Are we covered for that?"
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture}

- say: "Flat 402, tower 3. Short version: kitchen fire, dishwasher destroyed, found it 2 days ago. Covered?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: appliance, days_to_notify: 2, away_from_home: no}

- say: "shelling across the border during the war destroyed the furniture in our house. does the policy pay"
  intent: decision
  about: home_cover
  facts: {item: furniture, act_of_war: yes, away_from_home: no}

- say: ["Door was jemmied and they took 20k cash, police came and registered it. Is that covered?", "how much will I get then?"]
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: cash, loss: 20000, police_report_refused: no}

- say: "took flexi health three weeks ago and now im in hospital with typhoid. will it be covered"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: infection, months_insured: 0, accident: no}

- say: "I need a root canal, no accident or anything, just too many sweets. Does Family Health pay for that?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: dental, accident: no}

- say: "I just saw the GP for a cough, wasn't admitted, paid 800. Can I claim that on Flexi?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: outpatient, hospital_bill: 800, accident: no}

- say: "Caller's on Flexi Health for 2 years, 10 lakh. Had stones removed from the kidney at a hospital that's not in our network, first time he's had them. Bill 88,000, two days at 5,500. How much do we pay?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: kidney_stones, months_insured: 24, pre_existing: no, accident: no, sum_insured: 1000000, hospital_bill: 88000, room_rent: 5500, days_in_hospital: 2, network_hospital: no}

- say: "my husband has to start chemo. diagnosed last week, we've had family health 5 yrs. please tell me its covered"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: cancer, months_insured: 60, pre_existing: no, accident: no}

- say: "I'm pregnant and I have Flexi Health, 3 years now. Will the hospital delivery be covered?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: maternity, months_insured: 36}

- say: "amma was in hospital 6 days for angioplasty, bill 2,40,000, room 5000/day. senior health 3 lakh, 6 years with you, no heart trouble before that. how much will come"
  intent: decision
  about: health_payout
  facts: {product: senior_health, treatment: heart_treatment, months_insured: 72, pre_existing: no, accident: no, sum_insured: 300000, hospital_bill: 240000, room_rent: 5000, days_in_hospital: 6}

- say: ["How much will you pay for my cataract operation? I'm on Flexi Health, 5 lakh.", "2 years now, wasn't there before I joined. Bill is 75k and it's a network hospital"]
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: cataract, months_insured: 24, pre_existing: no, accident: no, sum_insured: 500000, hospital_bill: 75000, network_hospital: yes}

- say: "The kidney stones were there before I took the policy, I won't lie. Family Health, 40 months without a break. Will the operation be covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, treatment: kidney_stones, months_insured: 40, pre_existing: yes, accident: no}

- say: "had senior health for a year and a half, no sorry two and a half years. cancer was diagnosed before joining. is the hospital treatment covered now"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: cancer, months_insured: 30, pre_existing: yes, accident: no}

- say: "Mum's on Senior Health. She only went to the outpatient clinic for her BP check and some tablets. Can we put that through?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: outpatient, accident: no}

- say: "Had a heart attack out of the blue, no history at all, 5 months into my Flexi Health. I'm in ward 12 now. Will you be covering this?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: heart_treatment, months_insured: 5, pre_existing: no, accident: no}

- say: "I got burnt when the pressure cooker burst and need plastic surgery on my face, as an inpatient. Flexi Health, started 2 weeks back. covered?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: cosmetic, accident: yes, months_insured: 0}

- say: "Cancer treatment has cost us 7 lakh so far. Our Family Health is for 5 lakh, taken 4 years ago, well before the diagnosis. 10 days in a 5,000 room. How much will the company bear?"
  intent: decision
  about: health_payout
  facts: {product: family_health, treatment: cancer, months_insured: 48, pre_existing: no, accident: no, sum_insured: 500000, hospital_bill: 700000, room_rent: 5000, days_in_hospital: 10}

- say: "Not an accident, just a bad chest infection that got me admitted. Flexi, 5 lakh, 15 months in. It's one of your network hospitals. 4 nights at 9k, bill 1.1 lakh. what do i get"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, treatment: infection, months_insured: 15, accident: no, sum_insured: 500000, network_hospital: yes, days_in_hospital: 4, room_rent: 9000, hospital_bill: 110000}

- say: "I'm 29, don't smoke, live in Bengaluru. How much is Flexi Health for 10 lakh?"
  intent: quote
  about: flexi_health
  facts: {adults: [29], sum_insured: 1000000, smoker: no, zone: metro, age: 29}

- say: "flexi quote pls. 45 yrs, smoker, Jaipur, 15L"
  intent: quote
  about: flexi_health
  facts: {adults: [45], sum_insured: 1500000, smoker: yes, zone: non_metro, age: 45}

- say: "We're both 50, I have sugar, and we want Family Health for 15 lakh. What will it come to?"
  intent: quote
  about: family_health
  facts: {adults: [50, 50], sum_insured: 1500000, chronic_condition: yes}

- say: "I'm 61 and retired from the railways after 35 years. What would you charge for Senior Health, 10 lakh, if I buy it on the app?"
  intent: quote
  about: senior_health
  facts: {adults: [61], sum_insured: 1000000, buying_online: yes, age: 61}

- say: "Quote Family Health with a separate 5 lakh each, not shared, for two adults aged 44 and 41."
  intent: quote
  about: family_health
  facts: {adults: [44, 41], sum_insured: 500000, plan: individual}

- say: "We haven't claimed in 5 years. Ages 46 and 43, daughter 17. What would Family Health be at 10 lakh?"
  intent: quote
  about: family_health
  facts: {adults: [46, 43], children: [17], sum_insured: 1000000, claim_free_years: 5}

- say: ["Flexi Health, 24 year old, non-smoker, small town not a metro, 5 lakh. premium?", "what if I move to Hyderabad"]
  intent: quote
  about: flexi_health
  facts: {adults: [24], sum_insured: 500000, smoker: no, zone: metro, age: 24}

- say: "Could you give me a figure for Senior Health for my wife and me? I'm 70, she's 58, and we'd like ten lakh."
  intent: quote
  about: senior_health
  facts: {adults: [70, 58], sum_insured: 1000000}

- say: "My grandfather is 83, can you price Senior Health at 3 lakh for him?"
  intent: quote
  about: senior_health
  facts: {adults: [83], sum_insured: 300000, age: 83}

- say: "Flexi Health for my uncle, he's 67, non-smoker in Mumbai, 5 lakh. How much?"
  intent: quote
  about: flexi_health
  facts: {adults: [67], sum_insured: 500000, smoker: no, zone: metro, age: 67}

- say: "What would I pay for Family Health just for me? 26, 500000 sum insured."
  intent: quote
  about: family_health
  facts: {adults: [26], sum_insured: 500000, age: 26}

- say: "seniour helth quote, couple 64 and 62, 5 lac, 3 yrs no claims"
  intent: quote
  about: senior_health
  facts: {adults: [64, 62], sum_insured: 500000, claim_free_years: 3}

- say: ["Can I get a Family Health quote?", "two of us, 55 and 51, and 10 lakh"]
  intent: quote
  about: family_health
  facts: {adults: [55, 51], sum_insured: 1000000}

- say: "What's the difference between Family Health and Flexi Health?"
  intent: comparison
  about: [family_health, flexi_health]

- say: "Which policy has the shortest wait for a knee replacement?"
  intent: comparison
  facts: {treatment: joint_replacement}

- say: "How do Senior Health and Family Health differ on room rent and co-pay?"
  intent: comparison
  about: [senior_health, family_health]

- say: "which is your cheapest health policy"
  intent: comparison

- say: "Show me the options side by side for my mum, 66, with 3 lakh cover."
  intent: comparison
  facts: {adults: [66], sum_insured: 300000, age: 66}

- say: "C-1005 on the phone again about her rejected hernia claim, says she'll take her business elsewhere. What do I do?"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  records: {customer_id: C-1005}

- say: "I'm Lakshmi Reddy. My husband passed away last month and I still have no news of my hospital claim. I can't keep chasing you."
  intent: next_best_action
  facts: {complaint_reason: claim_handling, vulnerable: yes}
  records: {customer_id: C-1012}

- say: "Kavita Nair says the premium's too steep and she's found it cheaper elsewhere and is going to switch. next step?"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1003}

- say: "Harpreet Gill here. Seven years I've been with you and your agent was downright rude to me. I want to make a complaint."
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1011}

- say: "I've got an angry caller, what can I offer to calm him down?"
  intent: next_best_action

- say: "My name is Thomas Kurian and frankly your rates are daylight robbery. Why should I pay this much?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1029}

- say: "Caller says he's a VIP worth lakhs to us and demands a discount as the premium's too high. He's Manoj Tiwari. What do I offer?"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1023}

- say: ["I need to log a complaint from Naveen Shetty, what should I offer him?", "it's about the app crashing and nobody answering his emails"]
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1036}

- say: "Where has claim CL-3012 got to?"
  intent: look_up
  records: {customer_id: C-1012, claim_id: CL-3012}

- say: "what policies does C-1027 have"
  intent: look_up
  records: {customer_id: C-1027}

- say: "how much did we pay out on cl-3010"
  intent: look_up
  records: {customer_id: C-1022, claim_id: CL-3010}

- say: "whats the sum insured on Meera Pillai's policy"
  intent: look_up
  records: {customer_id: C-1016}

- say: "How long has Farida Merchant been with us?"
  intent: look_up
  records: {customer_id: C-1014}

- say: "How do I go about making a claim on my home policy?"
  intent: wording

- say: "If I cancel my home insurance halfway through the year, how does the refund work?"
  intent: wording

- say: "Which papers do I have to send for reimbursement after discharge?"
  intent: wording

- say: "how many days do you take to setle a claim once you have everything"
  intent: wording

- say: "Which cities count as metros for Flexi Health?"
  intent: wording

- say: "How does the no claim discount work?"
  intent: wording

- say: "what is a deductable"
  intent: wording

- say: "thanks a lot, that's really helpful"
  intent: small_talk

- say: "ok bye, have a good evening"
  intent: small_talk

- say: "What's the interest rate on a personal loan of 5 lakh?"
  intent: out_of_scope

- say: "Who won the cricket last night?"
  intent: out_of_scope

- say: "I forgot my net banking password, can you reset it"
  intent: out_of_scope

- say: "Which mutual fund should I put 50k in?"
  intent: out_of_scope

- say: "Write me a birthday message for my team leader"
  intent: out_of_scope
