# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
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
