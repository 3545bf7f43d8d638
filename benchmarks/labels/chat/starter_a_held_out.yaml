# Model-written and model-labelled. The messages were written from the wordings alone, before the rules were read.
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
