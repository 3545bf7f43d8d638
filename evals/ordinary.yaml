# Model-written and model-labelled, without sight of the code.
- say: "Thieves wrenched the shutter off our back door and took my mother's gold jhumkas. Is that something the policy pays for?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery}
  evidence: {peril: "wrenched the shutter off", item: "jhumkas"}
- say: "Doctor says the cloudy lens in my left eye has to be taken out and an artificial one put in. Will my policy take care of it?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1015
  facts: {treatment: cataract}
  evidence: {treatment: "cloudy lens"}
- say: "Need a family floater price for myself 36, wife 33 and our son who is 4. Five lakh cover."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [36, 33], children: [4], sum_insured: 500000}
  evidence: {adults: "myself 36, wife 33", children: "son who is 4", sum_insured: "Five lakh"}
- say: "The diya tipped over and set our diwan alight. A new one is 28,000, how much of that will you give?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: fire, item: furniture, loss: 28000}
  evidence: {peril: "set our diwan alight", item: "diwan", loss: "28,000"}
- say: "Customer says his renewal has jumped by a third and he doesn't see why he should pay so much. What can I offer?"
  kind: ordinary
  intent: next_best_action
  customer: C-1002
  facts: {complaint_reason: price}
  evidence: {complaint_reason: "renewal has jumped"}
- say: "someone slipped my Redmi out of my bag at the vegetable mandi, didn't even feel it. covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1020
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes}
  evidence: {peril: "slipped my Redmi out of my bag", item: "Redmi", away_from_home: "at the vegetable mandi"}
- say: "Quote please: Maruti Swift, 3 years old, driver 41, never had a claim."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: hatchback, vehicle_age: 3, driver_age: 41, at_fault_claims: 0}
  evidence: {vehicle_type: "Maruti Swift", vehicle_age: "3 years old", driver_age: "driver 41", at_fault_claims: "never had a claim"}
- say: "The power came back with a huge spike and killed our deep freezer. Can I put in a claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: power_surge, item: appliance}
  evidence: {peril: "huge spike", item: "deep freezer"}
- say: "I was down with dengue and spent 4 days in the ward at 4,500 a day. The hospital has charged 62,000 in all, how much comes back to me?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1023
  facts: {treatment: infection, accident: no, days_in_hospital: 4, room_rent: 4500, hospital_bill: 62000}
  evidence: {treatment: "dengue", accident: "dengue", days_in_hospital: "4 days", room_rent: "4,500 a day", hospital_bill: "62,000"}
- say: "They smashed the latch and got in. Gone are a laptop worth 62,000 and my gold kada worth 1.1 lakh. What will I be paid?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1001
  facts: {peril: burglary}
  evidence: {peril: "smashed the latch and got in"}
  items:
    - {facts: {item: laptop, loss: 62000}, evidence: {item: "laptop", loss: "62,000"}}
    - {facts: {item: jewellery, loss: 110000}, evidence: {item: "gold kada", loss: "1.1 lakh"}}
- say: "I'm 31, based in Gurugram, never touched a cigarette. What's Flexi Health for 10 lakh?"
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 31, zone: non_metro, smoker: no, sum_insured: 1000000}
  evidence: {age: "31", zone: "Gurugram", smoker: "never touched a cigarette", sum_insured: "10 lakh"}
- say: "Squirrels and bandicoots have nibbled holes all through my wife's silk dupattas. Does insurance pay for this?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: pests, item: clothing}
  evidence: {peril: "bandicoots have nibbled holes", item: "silk dupattas"}
- say: "Mr Gill is hopping mad, three people promised to phone him and not one did. Says he'll shift all his policies to some other company."
  kind: ordinary
  intent: next_best_action
  customer: C-1011
  facts: {dissatisfaction: extreme, complaint_reason: poor_service, intends_to_leave: yes}
  evidence: {dissatisfaction: "hopping mad", complaint_reason: "promised to phone him and not one did", intends_to_leave: "shift all his policies to some other company"}
- say: "My cycle has been stolen. Am I covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {item: bicycle}
  evidence: {item: "cycle"}
- say: "I tumbled off a ladder and cracked my shin bone, they want to admit me and put a plate in. Is it covered?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1006
  facts: {treatment: fracture, accident: yes}
  evidence: {treatment: "cracked my shin bone", accident: "tumbled off a ladder"}
- say: "What would the senior plan cost for my amma? She is 68 and we want 3 lakh."
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [68], sum_insured: 300000}
  evidence: {adults: "68", sum_insured: "3 lakh"}
- say: "The lake spilled into our colony on 2 December and the washing machine was under water. Replacement is Rs 34,500, what do we get?"
  kind: ordinary
  intent: decision
  about: home_payout
  happened: 2026-12-02
  date: 2026-12-29
  facts: {peril: flood, item: appliance, loss: 34500}
  evidence: {peril: "lake spilled into our colony", item: "washing machine", loss: "Rs 34,500", as_of: "on 2 December"}
- say: "Applicant is 22 and has a 2 year old Porsche 911, clean claims record. Can we take him on?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 22, vehicle_age: 2, vehicle_type: sports_car, at_fault_claims: 0}
  evidence: {driver_age: "22", vehicle_age: "2 year old", vehicle_type: "Porsche 911", at_fault_claims: "clean claims record"}
- say: "My toddler's elbow caught the TV and it toppled off the stand, screen is in pieces. Can we claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  customer: C-1007
  facts: {peril: accidental_damage, item: appliance}
  evidence: {peril: "elbow caught the TV and it toppled", item: "TV"}
- say: "Family Health, 10 months in. Wife is in her third trimester, will the birth be paid for?"
  kind: ordinary
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 10, treatment: maternity}
  evidence: {product: "Family Health", months_insured: "10 months", treatment: "the birth"}
- say: "Two men put a blade to my neck near the ATM and made me hand over 40,000 in cash. How much can I recover?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: robbery, item: cash, loss: 40000, away_from_home: yes}
  evidence: {peril: "put a blade to my neck", item: "cash", loss: "40,000", away_from_home: "near the ATM"}
- say: "How much to insure a 7 year old Honda City? I'm 52, one claim that was my fault, and it has a GPS tracking unit fitted against theft."
  kind: ordinary
  intent: quote
  about: motor
  facts: {vehicle_type: sedan, vehicle_age: 7, driver_age: 52, at_fault_claims: 1, anti_theft_device: yes}
  evidence: {vehicle_type: "Honda City", vehicle_age: "7 year old", driver_age: "I'm 52", at_fault_claims: "one claim that was my fault", anti_theft_device: "GPS tracking unit"}
- say: "It's been weeks and my hospital reimbursement still hasn't been settled. I want this lodged officially as a grievance."
  kind: ordinary
  intent: next_best_action
  customer: C-1012
  facts: {complaint_reason: claim_handling, formal_complaint: yes}
  evidence: {complaint_reason: "reimbursement still hasn't been settled", formal_complaint: "lodged officially as a grievance"}
- say: "Nobody had lived in the flat for 90 days, and in that time a pipe joint gave way and soaked the mattresses. Is it payable?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {days_unoccupied: 90, peril: escape_of_water, item: furniture}
  evidence: {days_unoccupied: "90 days", peril: "pipe joint gave way", item: "mattresses"}
- say: "Couple, 29 and 27, no kids, 10 lakh on Family Health. They'll purchase it themselves on our portal."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [29, 27], sum_insured: 1000000, buying_online: yes}
  evidence: {adults: "29 and 27", sum_insured: "10 lakh", buying_online: "on our portal"}
- say: "I have a cavity in a molar from too many sweets and it has to be pulled out. Can I claim that?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1018
  facts: {treatment: dental, accident: no}
  evidence: {treatment: "cavity in a molar", accident: "from too many sweets"}
- say: "I put my earrings down someplace and they just haven't turned up. Any chance of a claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: jewellery}
  evidence: {peril: "put my earrings down someplace and they just haven't turned up", item: "earrings"}
- say: "Kitchen fire. Microwave 14,000, dining set 45,000, both beyond repair. Please work out the settlement."
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: fire}
  evidence: {peril: "fire"}
  items:
    - {facts: {item: appliance, loss: 14000}, evidence: {item: "Microwave", loss: "14,000"}}
    - {facts: {item: furniture, loss: 45000}, evidence: {item: "dining set", loss: "45,000"}}
- say: "Flexi quote for a 47 year old in Chennai, goes through a packet of Gold Flake a day, on tablets for blood pressure. 15 lakh."
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 47, zone: metro, smoker: yes, chronic_condition: yes, sum_insured: 1500000}
  evidence: {age: "47 year old", zone: "Chennai", smoker: "a packet of Gold Flake a day", chronic_condition: "on tablets for blood pressure", sum_insured: "15 lakh"}
- say: "Mrs Rao lost her husband recently and is in tears because our branch staff spoke harshly to her. How do I handle this?"
  kind: ordinary
  intent: next_best_action
  customer: C-1026
  facts: {vulnerable: yes, complaint_reason: poor_service}
  evidence: {vulnerable: "lost her husband", complaint_reason: "staff spoke harshly"}
- say: "The cane chairs were sitting out on our open roof when the cyclone hit, and they're wrecked. Are they insured?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes}
  evidence: {peril: "cyclone", item: "cane chairs", left_open_to_weather: "sitting out on our open roof"}
- say: "Knee joint was changed for an artificial one. 5 days' stay, room Rs 6,000 daily, final bill 2.8 lakh. What is your share?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1004
  facts: {treatment: joint_replacement, days_in_hospital: 5, room_rent: 6000, hospital_bill: 280000}
  evidence: {treatment: "Knee joint was changed for an artificial one", days_in_hospital: "5 days", room_rent: "Rs 6,000 daily", hospital_bill: "2.8 lakh"}
- say: "Our Activa was parked in the porch and got swept off in the floods. Does the home policy cover it?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: flood, item: motor_vehicle}
  evidence: {peril: "floods", item: "Activa"}
- say: "Both my parents need cover, Papa is 72 and Mummy 69. Senior Health, 5 lakh. Papa takes insulin."
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [72, 69], sum_insured: 500000, chronic_condition: yes}
  evidence: {adults: "Papa is 72 and Mummy 69", sum_insured: "5 lakh", chronic_condition: "takes insulin"}
- say: "The cook quietly helped herself to Rs 8,000 cash lying in our bedroom drawer. How much will you refund?"
  kind: ordinary
  intent: decision
  about: home_payout
  customer: C-1003
  facts: {peril: simple_theft, item: cash, loss: 8000, away_from_home: no}
  evidence: {peril: "quietly helped herself", item: "cash", loss: "Rs 8,000", away_from_home: "in our bedroom drawer"}
- say: "My husband needs a hernia operation, will it go through on our policy?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1005
  facts: {treatment: hernia}
  evidence: {treatment: "hernia"}
- say: "23 year old wants cover on a 1 year old Creta that he runs on Uber. Zero claims. Premium?"
  kind: ordinary
  intent: quote
  about: motor
  facts: {driver_age: 23, vehicle_age: 1, vehicle_type: suv, commercial_use: yes, at_fault_claims: 0}
  evidence: {driver_age: "23 year old", vehicle_age: "1 year old", vehicle_type: "Creta", commercial_use: "runs on Uber", at_fault_claims: "Zero claims"}
- say: "When the ground shook on Sunday, big cracks opened in our staircase and pillars. Can I claim under contents?"
  kind: ordinary
  intent: decision
  about: home_cover
  happened: 2026-12-27
  date: 2026-12-29
  facts: {peril: earthquake, item: structure}
  evidence: {peril: "ground shook", item: "staircase and pillars", as_of: "on Sunday"}
- say: "She feels the policy leaves out half the things she actually needs protected. Only a wee bit put out, but what should I do?"
  kind: ordinary
  intent: next_best_action
  customer: C-1020
  facts: {complaint_reason: coverage, dissatisfaction: slight}
  evidence: {complaint_reason: "policy leaves out half the things", dissatisfaction: "a wee bit put out"}
- say: "Water from a split overhead tank ruined my sherwani. What amount will I get?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: escape_of_water, item: clothing}
  evidence: {peril: "split overhead tank", item: "sherwani"}
- say: "I'm a single mum, 40, with girls of 12 and 9. What's the family plan going to cost me?"
  kind: ordinary
  intent: quote
  about: family_health
  facts: {adults: [40], children: [12, 9]}
  evidence: {adults: "40", children: "12 and 9"}
- say: "Holder of Senior Health for 18 months needs his blocked arteries opened up. The heart trouble dates from well before he took the cover. Eligible?"
  kind: ordinary
  intent: decision
  about: health_cover
  facts: {product: senior_health, months_insured: 18, treatment: heart_treatment, pre_existing: yes, accident: no}
  evidence: {product: "Senior Health", months_insured: "18 months", treatment: "blocked arteries opened up", pre_existing: "dates from well before he took the cover", accident: "heart trouble"}
- say: "Caller's door was crowbarred and his Dell laptop taken, but he flatly won't lodge a police complaint. Can he still claim?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: laptop, police_report_refused: yes}
  evidence: {peril: "door was crowbarred", item: "laptop", police_report_refused: "won't lodge a police complaint"}
- say: "Would you insure my Alto? It's 17 years old, I am 58 and have never claimed."
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {vehicle_type: hatchback, vehicle_age: 17, driver_age: 58, at_fault_claims: 0}
  evidence: {vehicle_type: "Alto", vehicle_age: "17 years old", driver_age: "I am 58", at_fault_claims: "never claimed"}
- say: "After years of daily use the springs in the sofa have simply given up. Is a replacement covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: wear_and_tear, item: furniture}
  evidence: {peril: "years of daily use", item: "sofa"}
- say: "C-1008 on the line again, says the same EMI was pulled from his account two times and no one at the helpline picks up. Next step?"
  kind: ordinary
  intent: next_best_action
  records: {customer_id: C-1008}
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "no one at the helpline picks up"}
- say: "Policy P-2027: tea went all over her laptop when she bumped the cup. Service centre wants 23,600. Payable amount?"
  kind: ordinary
  intent: decision
  about: home_payout
  records: {policy_id: P-2027}
  facts: {peril: accidental_damage, item: laptop, loss: 23600}
  evidence: {peril: "tea went all over her laptop when she bumped the cup", item: "laptop", loss: "23,600"}
- say: "what's flexi for a 26 yr old in Kolkata, 5L"
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {age: 26, zone: metro, sum_insured: 500000}
  evidence: {age: "26 yr old", zone: "Kolkata", sum_insured: "5L"}
- say: "Had my kidney stones lasered at a hospital that isn't on your panel. Two days, 9,000 per day for the room, 95,000 altogether. How much do you reimburse?"
  kind: ordinary
  intent: decision
  about: health_payout
  customer: C-1016
  facts: {treatment: kidney_stones, accident: no, network_hospital: no, days_in_hospital: 2, room_rent: 9000, hospital_bill: 95000}
  evidence: {treatment: "kidney stones", accident: "kidney stones", network_hospital: "isn't on your panel", days_in_hospital: "Two days", room_rent: "9,000 per day", hospital_bill: "95,000"}
- say: "The drapes in our west-facing room have lost all their colour from the harsh daylight. Claimable?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}
  evidence: {peril: "lost all their colour from the harsh daylight", item: "drapes"}
- say: "I've got my home policy with you and want to add the car alongside it. Baleno, 6 years old, I'm 34, no accidents or claims. What's the price?"
  kind: ordinary
  intent: quote
  about: motor
  facts: {bundled: yes, vehicle_type: hatchback, vehicle_age: 6, driver_age: 34, at_fault_claims: 0}
  evidence: {bundled: "add the car alongside it", vehicle_type: "Baleno", vehicle_age: "6 years old", driver_age: "I'm 34", at_fault_claims: "no accidents or claims"}
- say: "Rainwater rose two feet through the whole street and got into the house. The cooler and all the children's uniforms are spoilt, are those covered?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {peril: flood}
  evidence: {peril: "Rainwater rose two feet"}
  items:
    - {facts: {item: appliance}, evidence: {item: "cooler"}}
    - {facts: {item: clothing}, evidence: {item: "uniforms"}}
- say: "I pay you every year and now I learn IVF isn't even included. What use is such a policy?"
  kind: ordinary
  intent: next_best_action
  customer: C-1035
  facts: {complaint_reason: coverage}
  evidence: {complaint_reason: "IVF isn't even included"}
- say: "I just popped in to a skin specialist for a check-up and came straight home. Can I get the fee back?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1028
  facts: {treatment: outpatient}
  evidence: {treatment: "popped in to a skin specialist for a check-up and came straight home"}
- say: "Family Health 15 lakh for husband 44, wife 42, kids 15 and 11. They've gone 6 years without claiming."
  kind: ordinary
  intent: quote
  about: family_health
  facts: {sum_insured: 1500000, adults: [44, 42], children: [15, 11], claim_free_years: 6}
  evidence: {sum_insured: "15 lakh", adults: "husband 44, wife 42", children: "kids 15 and 11", claim_free_years: "6 years without claiming"}
- say: "Customer informed us 45 days after finding that a voltage jump had fried his split AC. Do we still cover it?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {days_to_notify: 45, peril: power_surge, item: appliance}
  evidence: {days_to_notify: "45 days", peril: "voltage jump", item: "split AC"}
- say: "Driver aged 38 with a 4 year old sedan was convicted last year for being over the alcohol limit at the wheel. Acceptable risk?"
  kind: ordinary
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 38, vehicle_age: 4, vehicle_type: sedan, drink_driving: yes}
  evidence: {driver_age: "aged 38", vehicle_age: "4 year old", vehicle_type: "sedan", drink_driving: "convicted last year for being over the alcohol limit"}
- say: "My fridge got damaged, can I claim for it?"
  kind: ordinary
  intent: decision
  about: home_cover
  facts: {item: appliance}
  evidence: {item: "fridge"}
- say: "The biopsy came back malignant and I'm to start radiation. This is on my Family Health policy, is it included?"
  kind: ordinary
  intent: decision
  about: health_cover
  customer: C-1029
  facts: {treatment: cancer, accident: no, product: family_health}
  evidence: {treatment: "malignant", accident: "malignant", product: "Family Health"}
- say: "Retired, 63, looking for the senior citizen plan. How much per year?"
  kind: ordinary
  intent: quote
  about: senior_health
  facts: {adults: [63]}
  evidence: {adults: "63"}
- say: "The pickles and papads I make for my customers were all lost in a fire, about 30k worth. How much is payable?"
  kind: ordinary
  intent: decision
  about: home_payout
  facts: {peril: fire, item: business_stock, loss: 30000}
  evidence: {peril: "fire", item: "pickles and papads I make for my customers", loss: "30k"}
- say: "You people paid nothing on my claim and I think the decision is unfair. I want to complain."
  kind: ordinary
  intent: next_best_action
  customer: C-1013
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "paid nothing on my claim"}
- say: "Could you run me through the waiting periods and benefits on Flexi Health?"
  kind: ordinary
  intent: decision
  about: health_features
  facts: {product: flexi_health}
  evidence: {product: "Flexi Health"}
- say: "Flexi, 25 lakh, for a man of 39 in Dhanbad who works underground at a colliery. No tobacco of any kind."
  kind: ordinary
  intent: quote
  about: flexi_health
  facts: {sum_insured: 2500000, age: 39, zone: non_metro, hazardous_occupation: yes, smoker: no}
  evidence: {sum_insured: "25 lakh", age: "39", zone: "Dhanbad", hazardous_occupation: "works underground at a colliery", smoker: "No tobacco"}
- say: "Caller finds us far too pricey and is shopping around to replace us at renewal. What's the best move?"
  kind: ordinary
  intent: next_best_action
  customer: C-1024
  facts: {complaint_reason: price, intends_to_leave: yes}
  evidence: {complaint_reason: "far too pricey", intends_to_leave: "shopping around to replace us"}
