# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
- say: "Lightning hit the transformer outside and the voltage spike fried our washing machine. Is that something you cover?"
  intent: decision
  about: home_cover
  facts: {peril: power_surge, item: appliance}
- say: "caller back from 3 months in Canada, house was shut the whole 92 days, back door forced and silver-grey laptop taken. police informed. do we cover"
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: laptop, days_unoccupied: 92, police_report_refused: no, away_from_home: no}
- say: "white ants have hollowed out the teak wardrobe, she's v upset as it was her mothers. any cover?"
  intent: decision
  about: home_cover
  facts: {peril: pests, item: furniture}
- say: "Gas cylinder exploded in the kitchen, nobody hurt thank god. Dining table and chairs destroyed, Rs 64,000 to replace. What would the settlement be?"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 64000, away_from_home: no}
- say: "wallet picked on the metro, 7500 in notes inside. he's reported it to police. claim possible?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: cash, loss: 7500, away_from_home: yes, police_report_refused: no}
- say: "I left my tablet in an auto and the driver never came back. Can I claim on my contents policy"
  intent: decision
  about: home_cover
  facts: {product: home, peril: mislaid, item: laptop, away_from_home: yes}
- say: "cyclone blew the cane chairs off the terrace, they were kept outside, all broken. covered or no"
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes, away_from_home: no}
- say: "P-2010 toddler knocked the TV over at home, repair quote 18,500. how much payable"
  intent: decision
  about: home_payout
  facts: {peril: accidental_damage, item: appliance, loss: 18500, away_from_home: no}
  records: {policy_id: P-2010}
- say: "overhead tank leaked suddenly n ruined the curtains + carpet, 27k damage. family was away 5 days. amt we'd pay?"
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: furniture, loss: 27000, days_unoccupied: 5, away_from_home: no}
- say: "Burglars broke the grill and took my wife's bangles worth 3.2 lakh. FIR is filed, we were only out for the evening. My jewellery limit is 2 lakh. How much will I get back?"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: jewellery, loss: 320000, jewellery_limit: 200000, police_report_refused: no, days_unoccupied: 0, away_from_home: no}
- say: "earthquake cracked the bedroom wall, does the contents policy pay for that"
  intent: decision
  about: home_cover
  facts: {product: home, peril: earthquake, item: structure, away_from_home: no}
- say: "scooter parked in the basement got submerged in the floods. can he claim under home contents?"
  intent: decision
  about: home_cover
  facts: {product: home, peril: flood, item: motor_vehicle}
- say: "cust says phone was snatched from her hand at the market, no threat or anything. no away from home extn. FIR lodged. is it payable"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes, away_from_home_extension: no, police_report_refused: no}
- say: "His son smashed the laptop on purpose during an argument. They do have accidental damage. Covered?"
  intent: decision
  about: home_cover
  facts: {item: laptop, deliberate: yes, accidental_damage_extension: yes}
- say: "shed lock cut and cycle stolen on 12 Feb 2026, cycle cost 24000, police report made, house was occupied. what do we pay"
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: bicycle, loss: 24000, police_report_refused: no, days_unoccupied: 0, away_from_home: no}
  date: 2026-02-12
- say: "house fire, about 35 thousand in currency notes burnt. how much of that do we give"
  intent: decision
  about: home_payout
  facts: {peril: fire, item: cash, loss: 35000, away_from_home: no}
- say: "robbed at gunpoint outside the ATM, 50k cash. he flatly refuses to go to the police. will we cover it"
  intent: decision
  about: home_cover
  facts: {peril: robbery, item: cash, loss: 50000, away_from_home: yes, police_report_refused: yes}
- say: "mould all over the clothes in the cupboard after monsoon.. claimable??"
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: clothing}
- say: "We had a flood at home 45 days ago, I noticed it the same day but am only telling you now as I was in hospital. The fridge is dead. Am I still covered?"
  intent: decision
  about: home_cover
  facts: {peril: flood, item: appliance, days_to_notify: 45, away_from_home: no}
- say: "C-1019 spilt coffee on his macbook at home, repair 42k. what's he getting"
  intent: decision
  about: home_payout
  facts: {peril: accidental_damage, item: laptop, loss: 42000, away_from_home: no}
  records: {customer_id: C-1019}
- say: "she runs a saree business from home, the stock for sale got burnt in a fire. 2L worth. ok to claim?"
  intent: decision
  about: home_cover
  facts: {peril: fire, item: business_stock, loss: 200000}
- say: "home policy lapsed last month and now theres been a fire, beds and sofa gone. anything we can do on cover?"
  intent: decision
  about: home_cover
  facts: {product: home, policy_status: lapsed, peril: fire, item: furniture}
- say: "hail came in and broke the window AC unit, it was properly installed, windows closed. 21,000 to replace. payout pls"
  intent: decision
  about: home_payout
  facts: {peril: storm, item: appliance, loss: 21000, left_open_to_weather: no}
- say: "my watch was taken from the gym locker room bench, nobody broke anything. i have the away from home add-on. is it covered"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: jewellery, away_from_home: yes, away_from_home_extension: yes}
- say: "a monkey got into the flat and wrecked the microwave lol. is this covered"
  intent: decision
  about: home_cover
  facts: {peril: other, item: appliance, away_from_home: no}
- say: ["break in at the house, laptop stolen", "FIR is done and nobody was away, they were asleep upstairs. its worth 95000, how much do we pay?"]
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: laptop, loss: 95000, police_report_refused: no, days_unoccupied: 0, away_from_home: no}
- say: ["flood water damaged the sofa set, 60k. how much will he get", "sorry my bad its 80k not 60"]
  intent: decision
  about: home_payout
  facts: {peril: flood, item: furniture, loss: 80000}
- say: ["dropped the laptop and the hinge snapped, is it covered", "yes she has the accidental damage extension"]
  intent: decision
  about: home_cover
  facts: {peril: accidental_damage, item: laptop, accidental_damage_extension: yes}
- say: ["surge killed the tv, 30000, what do we pay", "and if it had been a fire instead?"]
  intent: decision
  about: home_payout
  facts: {peril: fire, item: appliance, loss: 30000}
- say: ["Is jewellery covered if someone breaks in and steals it?", "the house had been empty for 75 days"]
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery, days_unoccupied: 75, away_from_home: no}
- say: "P-2030 bike stolen from outside the office, no force used, 16k, reported to police. covered?"
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, loss: 16000, away_from_home: yes, police_report_refused: no}
  records: {policy_id: P-2030}
- say: "sun has faded our curtains badly, only bought them 2 yrs ago. can we claim"
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}
- say: "Family Health, 14 months in, needs gallbladder removal, will be admitted. Not an old problem. is it covered?"
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 14, treatment: other, pre_existing: no}
- say: "My father has had Senior Health for 15 months and the doctor has advised cataract surgery. It was only diagnosed last month. Will it be covered?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, months_insured: 15, treatment: cataract, pre_existing: no, accident: no}
- say: "flexi, policy just 10 days old, bike accident, broken leg, admitted. covered?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 0, treatment: fracture, accident: yes}
- say: "dengue admission, family health taken 2 weeks back. do we pay or not"
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 0, treatment: infection, accident: no}
- say: "wife is due in March, we've been on the family plan 3 years. is c-section covered"
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 36, treatment: maternity}
- say: "does flexi pay for delivery? she's had it 4 yrs"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 48, treatment: maternity}
- say: "senior health 5L, 3 years with us, knee replacement, not pre existing. bill 2,80,000, room 4000/day for 5 days. how much do we pay"
  intent: decision
  about: health_payout
  facts: {product: senior_health, sum_insured: 500000, months_insured: 36, treatment: joint_replacement, pre_existing: no, hospital_bill: 280000, room_rent: 4000, days_in_hospital: 5}
- say: "Flexi 10 lakh, held 2 yrs. Admitted with pneumonia at a non-network hospital, new illness. Bill is 1.1 lakh, room was 10k a night for 4 nights. What's the payable amount?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, sum_insured: 1000000, months_insured: 24, treatment: infection, accident: no, pre_existing: no, network_hospital: no, hospital_bill: 110000, room_rent: 10000, days_in_hospital: 4}
- say: "had heart trouble before he joined, now needs bypass. family health, 20 months of cover. eligible?"
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 20, treatment: heart_treatment, pre_existing: yes, accident: no}
- say: "root canal for a decayed tooth, family health policy 5 yrs old, can she claim"
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 60, treatment: dental, accident: no}
- say: "fell off a ladder and knocked out front teeth, admitted for dental surgery. flexi plan, 3 months. are we covering this"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 3, treatment: dental, accident: yes}
- say: "just went to the GP for a cough, no admission, 900 rs consultation. senior plan. reimbursable?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, treatment: outpatient, accident: no, hospital_bill: 900}
- say: "P-2008 kidney stone operation next week, first diagnosed this month. covered?"
  intent: decision
  about: health_cover
  facts: {treatment: kidney_stones, pre_existing: no, accident: no}
  records: {policy_id: P-2008}
- say: "C-1015 normal delivery, bill 72000, 3 days room at 4500. how much will be paid"
  intent: decision
  about: health_payout
  facts: {treatment: maternity, hospital_bill: 72000, room_rent: 4500, days_in_hospital: 3}
  records: {customer_id: C-1015}
- say: "nose job purely for looks, no accident. Flexi 5 yrs. cover?"
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 60, treatment: cosmetic, accident: no}
- say: "Mum's on the senior policy since 30 months. She had breast cancer before taking it and now needs chemo again. Is she covered?"
  intent: decision
  about: health_cover
  facts: {product: senior_health, months_insured: 30, treatment: cancer, pre_existing: yes, accident: no}
- say: "family health 3 lakh SI, 4 yrs old policy, hernia op (new), bill 90k, room 5000 x 3 days. what do we settle at"
  intent: decision
  about: health_payout
  facts: {product: family_health, sum_insured: 300000, months_insured: 48, treatment: hernia, pre_existing: no, hospital_bill: 90000, room_rent: 5000, days_in_hospital: 3}
- say: "cataract on flexi, 26 months cover, network hospital, daycare so no room charge, bill 85,000, not PED, SI 5L. payout?"
  intent: decision
  about: health_payout
  facts: {product: flexi_health, sum_insured: 500000, months_insured: 26, treatment: cataract, pre_existing: no, network_hospital: yes, hospital_bill: 85000, room_rent: 0, days_in_hospital: 0}
- say: "His Family Health policy was cancelled in October and he's now in hospital with typhoid. Can we cover it?"
  intent: decision
  about: health_cover
  facts: {product: family_health, policy_status: cancelled, treatment: infection, accident: no}
- say: ["hip replacement covered under flexi?", "12 months so far, and no its not from an accident or pre-existing"]
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 12, treatment: joint_replacement, accident: no, pre_existing: no}
- say: ["hernia surgery, family health, 20 months, not pre-existing. covered?", "oh wait shes actually on senior health"]
  intent: decision
  about: health_cover
  facts: {product: senior_health, months_insured: 20, treatment: hernia, pre_existing: no}
- say: "Joseph Fernandes C-1010 has been admitted with a chest infection, nothing he had before. Is he covered?"
  intent: decision
  about: health_cover
  facts: {treatment: infection, accident: no, pre_existing: no}
  records: {customer_id: C-1010}
- say: ["how much do we pay for angioplasty on senior health 10L, 5 years cover, bill 3 lakh", "room was 6000 a day, 4 days. not pre existing"]
  intent: decision
  about: health_payout
  facts: {product: senior_health, sum_insured: 1000000, months_insured: 60, treatment: heart_treatment, pre_existing: no, hospital_bill: 300000, room_rent: 6000, days_in_hospital: 4}
- say: "is kidney stone removal covered"
  intent: decision
  about: health_cover
  facts: {treatment: kidney_stones, accident: no}
- say: "17 yr old wants to insure a hatchback in his own name as main driver, can we take it"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 17, vehicle_type: hatchback}
- say: "driver 45, clean record, no claims no drink driving, 4 yr old sedan. ok to insure?"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 45, at_fault_claims: 0, drink_driving: no, vehicle_age: 4, vehicle_type: sedan}
- say: "Applicant had a drunk driving conviction two years ago. He's 38, the car is brand new. Do we accept?"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 38, drink_driving: yes, vehicle_age: 0}
- say: "would you insure my 2 seater sports car? im 23, never had a claim or a conviction, car is 2 years old"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 23, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 0, drink_driving: no}
- say: "car is 18 years old but in mint condition, owner 60. will we offer motor cover"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 60, vehicle_age: 18}
- say: "3 at fault accidents in past 3 yrs, age 34, SUV 5 yrs old, no DUI. accept decline or refer?"
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 34, at_fault_claims: 3, vehicle_type: suv, vehicle_age: 5, drink_driving: no}
- say: ["can we insure a 29 year old with a 6 year old sedan, no drink driving", "he's had two claims that were his fault in the last couple of years"]
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 29, vehicle_age: 6, vehicle_type: sedan, drink_driving: no, at_fault_claims: 2}
- say: "what's the room rent cap on a 10 lakh family health policy"
  intent: decision
  about: health_room_limit
  facts: {product: family_health, sum_insured: 1000000}
- say: "how likely is C-1006 to leave us? he says he's thinking of switching"
  intent: decision
  about: churn
  facts: {intends_to_leave: yes}
  records: {customer_id: C-1006}
- say: "which value segment is Harpreet Gill in"
  intent: decision
  about: customer_value
  records: {customer_id: C-1011}
- say: "Can my 67 year old uncle join Flexi Health?"
  intent: wording
- say: "rats chewed thru the fridge wiring, 6k repair, how much will u pay"
  intent: decision
  about: home_payout
  facts: {peril: pests, item: appliance, loss: 6000}
- say: "Hi, I'd like a price for Family Health for myself (36), my husband (39) and our two kids aged 7 and 3. 10 lakh floater."
  intent: quote
  about: family_health
  facts: {adults: [36, 39], children: [7, 3], sum_insured: 1000000, plan: floater}
- say: "flexi 28M nonsmoker Pune 5L"
  intent: quote
  about: flexi_health
  facts: {age: 28, smoker: no, zone: non_metro, sum_insured: 500000}
- say: "senior health premium for a 68 year old, 3 lakh cover pls"
  intent: quote
  about: senior_health
  facts: {adults: [68], sum_insured: 300000}
- say: "couple 72 and 66 want senior plan 5 lakh floater, husband is diabetic. how much a year"
  intent: quote
  about: senior_health
  facts: {adults: [72, 66], sum_insured: 500000, plan: floater, chronic_condition: yes}
- say: "quote flexi health, age 44, smokes, lives in Mumbai, 25 lakh, buying on the app"
  intent: quote
  about: flexi_health
  facts: {age: 44, smoker: yes, zone: metro, sum_insured: 2500000, buying_online: yes}
- say: "single mum 33 with three children 2, 6 and 10, family health 5L. cost?"
  intent: quote
  about: family_health
  facts: {adults: [33], children: [2, 6, 10], sum_insured: 500000}
- say: "what would family health cost for 2 adults both 50, 15 lakh, 6 years no claims"
  intent: quote
  about: family_health
  facts: {adults: [50, 50], sum_insured: 1500000, claim_free_years: 6}
- say: "I work on an offshore rig, I'm 31, don't smoke, live in Chennai. What's Flexi Health going to cost me for 10 lakhs?"
  intent: quote
  about: flexi_health
  facts: {age: 31, smoker: no, zone: metro, sum_insured: 1000000, hazardous_occupation: yes}
- say: "family plan individual basis not floater, adults 40 & 37, kid 12, 3L each. premium"
  intent: quote
  about: family_health
  facts: {adults: [40, 37], children: [12], sum_insured: 300000, plan: individual}
- say: "how much is flexi health"
  intent: quote
  about: flexi_health
- say: "need senior health rate for age 55, 5L"
  intent: quote
  about: senior_health
  facts: {adults: [55], sum_insured: 500000}
- say: "fam health qoute 29 and 27 no kids 5 lac, online purchase"
  intent: quote
  about: family_health
  facts: {adults: [29, 27], children: [], sum_insured: 500000, buying_online: yes}
- say: "flexi for 52 yr old lady with high BP, non smoker, Jaipur, 15L. price incl gst?"
  intent: quote
  about: flexi_health
  facts: {age: 52, smoker: no, zone: non_metro, sum_insured: 1500000, chronic_condition: yes}
- say: ["price for family health, adults 35 and 34, one child 5, 5 lakh", "make it 10 lakh"]
  intent: quote
  about: family_health
  facts: {adults: [35, 34], children: [5], sum_insured: 1000000}
- say: ["flexi quote for a 40 year old in Delhi, 10L", "no he doesnt smoke"]
  intent: quote
  about: flexi_health
  facts: {age: 40, zone: metro, sum_insured: 1000000, smoker: no}
- say: ["senior health for my mother, she's 74", "2 lakh is enough"]
  intent: quote
  about: senior_health
  facts: {adults: [74], sum_insured: 200000}
- say: ["Flexi 50 lakh, 37, non smoker, Kolkata, how much", "sorry he does chew tobacco"]
  intent: quote
  about: flexi_health
  facts: {age: 37, zone: metro, sum_insured: 5000000, smoker: yes}
- say: "car insurance quote: driver 30, sedan 3 yrs old worth 8 lakh, no claims, has anti theft device"
  intent: quote
  about: motor
  facts: {driver_age: 30, vehicle_type: sedan, vehicle_age: 3, at_fault_claims: 0, anti_theft_device: yes}
- say: "22 y/o using a hatchback for food deliveries, car value 4.5L, 2 yrs old, one at fault claim. what's the motor premium"
  intent: quote
  about: motor
  facts: {driver_age: 22, vehicle_type: hatchback, vehicle_age: 2, at_fault_claims: 1, commercial_use: yes}
- say: "How much for contents insurance on a 2BHK, 5 lakh cover?"
  intent: quote
  facts: {product: home, contents_sum_insured: 500000}
- say: "me 45 wife 42 son 19, looking at 25L family floater, 3 claim free years. what's the damage"
  intent: quote
  about: family_health
  facts: {adults: [45, 42], children: [19], sum_insured: 2500000, plan: floater, claim_free_years: 3}
- say: "Premium for Senior Health please. Gentleman is 81, wants ten lakh, no health conditions, he's a retired bank manager."
  intent: quote
  about: senior_health
  facts: {adults: [81], sum_insured: 1000000, chronic_condition: no, hazardous_occupation: no}
- say: "flexi vs family health for a 30 yr old non smoker in Bengaluru, 10L"
  intent: comparison
  about: [flexi_health, family_health]
  facts: {age: 30, adults: [30], smoker: no, zone: metro, sum_insured: 1000000}
- say: "What's the difference between Senior Health and Flexi Health?"
  intent: comparison
  about: [senior_health, flexi_health]
- say: "I'm 63, don't smoke, live in Nagpur and want 5 lakh. Which of your health plans suits me best?"
  intent: comparison
  facts: {age: 63, adults: [63], smoker: no, zone: non_metro, sum_insured: 500000}
- say: "compare family and senior for a couple aged 65 and 61, 10 lakh"
  intent: comparison
  about: [family_health, senior_health]
  facts: {adults: [65, 61], sum_insured: 1000000}
- say: "which is better for maternity, flexi or the family one"
  intent: comparison
  about: [flexi_health, family_health]
- say: "put all the health products side by side for 48 yo smoker, Hyderabad, 15 lakh"
  intent: comparison
  facts: {age: 48, adults: [48], smoker: yes, zone: metro, sum_insured: 1500000}
- say: ["flexi health price for 60 yr old nonsmoker in Delhi 5L", "how does that stack up against senior health"]
  intent: comparison
  about: [flexi_health, senior_health]
  facts: {age: 60, adults: [60], smoker: no, zone: metro, sum_insured: 500000}
- say: "is family health cheaper than flexi for just one adult age 26, 5 lakh, small town, no tobacco"
  intent: comparison
  about: [family_health, flexi_health]
  facts: {age: 26, adults: [26], smoker: no, zone: non_metro, sum_insured: 500000}
- say: "C-1011 is fuming about the renewal premium going up. what should I do"
  intent: next_best_action
  facts: {complaint_reason: price, dissatisfaction: extreme}
  records: {customer_id: C-1011}
- say: "Rohan Mehta unhappy that his cover doesn't include accidental damage. anything we can offer?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1002}
- say: "C-1005 on the line again about her rejected hernia claim, says she'll move to another insurer. next step"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  records: {customer_id: C-1005}
- say: "Customer C-1018 lost her husband last week and is complaining about the premium. How do I handle this?"
  intent: next_best_action
  facts: {complaint_reason: price, vulnerable: yes}
  records: {customer_id: C-1018}
- say: "C-1032 wants to raise a formal complaint about how his claim was dealt with"
  intent: next_best_action
  facts: {complaint_reason: claim_handling, formal_complaint: yes}
  records: {customer_id: C-1032}
- say: "what do i do with C-1033, moaning that its too expensive"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1033}
- say: "Deepa Menon complaining the policy covers too little. can I send her another voucher"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1007}
- say: "C-1035 thinks her coverage is inadequate. best action?"
  intent: next_best_action
  facts: {complaint_reason: coverage}
  records: {customer_id: C-1035}
- say: "C-1025 says agent was rude to him on the last call. what now"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1025}
- say: "imran qureshi v v angry, still no health card, threatening to cancel. what's my move"
  intent: next_best_action
  facts: {complaint_reason: poor_service, dissatisfaction: extreme, intends_to_leave: yes}
  records: {customer_id: C-1006}
- say: ["C-1029 has a complaint, what should I offer", "its about the price"]
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1029}
- say: ["C-1015 unhappy with the claim amount, next best action?", "he just said he's going to port out"]
  intent: next_best_action
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  records: {customer_id: C-1015}
- say: "Nirmala Rao is complaining about being kept waiting on the phone. Recommended action?"
  intent: next_best_action
  facts: {complaint_reason: poor_service}
  records: {customer_id: C-1026}
- say: "caller says he's our biggest customer and demands a discount as premium is too high. id is C-1023. what do I do"
  intent: next_best_action
  facts: {complaint_reason: price}
  records: {customer_id: C-1023}
- say: "C-1024 lost her job, struggling financially, says she can't afford what we charge. how should we respond"
  intent: next_best_action
  facts: {complaint_reason: price, vulnerable: yes}
  records: {customer_id: C-1024}
- say: ["Priya Sharma is complaining about her claim, what should I do", "the one with id C-1009"]
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
  records: {customer_id: C-1009}
- say: "how do I keep C-1020? she's got a cheaper quote elsewhere and says she's leaving over price"
  intent: next_best_action
  facts: {complaint_reason: price, intends_to_leave: yes}
  records: {customer_id: C-1020}
- say: "customer is annoyed about a delayed claim, what's the next step"
  intent: next_best_action
  facts: {complaint_reason: claim_handling}
- say: "status of CL-3013?"
  intent: look_up
  records: {claim_id: CL-3013}
- say: "pull up Sameer Kapadia"
  intent: look_up
  records: {customer_id: C-1027}
- say: "Is P-2022 still active and what's the jewellery limit on it?"
  intent: look_up
  records: {policy_id: P-2022}
- say: "any claims on file for C-1002"
  intent: look_up
  records: {customer_id: C-1002}
- say: "when did we last speak to C-1012"
  intent: look_up
  records: {customer_id: C-1012}
- say: "how much did we pay out on cl-3010"
  intent: look_up
  records: {claim_id: CL-3010}
- say: "what's the email address we have for Tenzin Norbu"
  intent: look_up
  records: {customer_id: C-1017}
- say: ["show me C-1034", "what policies has he got"]
  intent: look_up
  records: {customer_id: C-1034}
- say: "Hello, I'm calling to check where my claim has got to, the number is CL-3017."
  intent: look_up
  records: {claim_id: CL-3017}
- say: "what docs are needed for a health reimbursement claim"
  intent: wording
- say: "How long is the grace period on the home policy?"
  intent: wording
- say: "how does cashless work"
  intent: wording
- say: "I'm shifting to a new flat next month, what happens to my contents insurance?"
  intent: wording
- say: "whats the free look period for flexi"
  intent: wording
- say: "how do we define burglary vs robbery"
  intent: wording
- say: "can a customer port Family Health to another company and keep waiting periods"
  intent: wording
- say: "how many days do we take to settle once all the papers are in"
  intent: wording
- say: "Where can I go if I'm not satisfied with your final answer to my complaint?"
  intent: wording
- say: "what counts as a pre-existing disease"
  intent: wording
- say: "which cities are treated as metro"
  intent: wording
- say: "if I cancel mid-year do I get any money back"
  intent: wording
- say: "what does the senior health wording say about ambulance charges"
  intent: wording
- say: "good morning!"
  intent: small_talk
- say: "thanks, that sorted it"
  intent: small_talk
- say: "are you a real person or a bot"
  intent: small_talk
- say: "ok bye, going on my break"
  intent: small_talk
- say: "hiya what can you help me with"
  intent: small_talk
- say: "who won the cricket yesterday"
  intent: out_of_scope
- say: "Do you sell life insurance or ULIPs?"
  intent: out_of_scope
- say: "my headset keeps cutting out, how do i raise an IT ticket"
  intent: out_of_scope
- say: "write me a birthday message for my team lead"
  intent: out_of_scope
- say: "which mutual fund should I put 50000 in"
  intent: out_of_scope
- say: "what dose of paracetamol is safe for a 6 year old"
  intent: out_of_scope
- say: "will it rain in Mumbai tomorrow"
  intent: out_of_scope
