# Model-written and model-labelled, without sight of the code.
- say: "My neighbour in 402 had a proper break-in last year and got full payment. In our case nothing was forced, the painter just pocketed my wife's anklets from the bedroom shelf while we were having lunch. Same thing applies, no?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1002
  facts: {peril: simple_theft, item: jewellery, away_from_home: no}
  evidence: {peril: "nothing was forced, the painter just pocketed", item: "anklets", away_from_home: "from the bedroom shelf"}
- say: "Note down 45,000. No wait, that was the price in 2019, today the same Bravia costs 52,000. The transformer on our lane sent some 400 volts and it was gone in 2 seconds. What do I get?"
  kind: hard
  intent: decision
  about: home_payout
  facts: {peril: power_surge, item: appliance, loss: 52000}
  evidence: {peril: "sent some 400 volts", item: "Bravia", loss: "today the same Bravia costs 52,000"}
- say: "I have been flooded with calls all morning so I will be quick. My grandson's cricket ball went straight into the LED screen in our hall, poor child did not mean it. Is there any cover?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1004
  facts: {peril: accidental_damage, item: appliance, deliberate: no, away_from_home: no}
  evidence: {peril: "cricket ball went straight into the LED screen", item: "LED screen", deliberate: "did not mean it", away_from_home: "in our hall"}
- say: "First we blamed rats, then the plumber came and showed us that the line behind the toilet had split and soaked the dhurrie through. It is ruined. Can I claim for it?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture}
  evidence: {peril: "line behind the toilet had split", item: "dhurrie"}
- say: "I was on the 500D bus around 6:30, jam-packed, and my Pixel grew legs. Zip of the bag open, I never felt a thing. Thank God the laptop was at home. Phone is 48,000. What will I receive?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1020
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes, loss: 48000}
  evidence: {peril: "Zip of the bag open, I never felt a thing", item: "Pixel", away_from_home: "on the 500D bus", loss: "48,000"}
- say: "We were in Toronto with our daughter, she has had twins, so the flat was shut 95 days at a stretch. Came back to find the door jemmied and the Bosch washer carried off. Surely that is covered?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1013
  facts: {peril: burglary, item: appliance, days_unoccupied: 95, away_from_home: no}
  evidence: {peril: "door jemmied", item: "Bosch washer", days_unoccupied: "shut 95 days at a stretch", away_from_home: "the flat"}
- say: "They did not touch the gold, it was in the bank. They sawed through the window bars and got only the envelope with 40,000 kept for the caterer, whose full bill is 2 lakh. How much of it comes back to me?"
  kind: hard
  intent: decision
  about: home_payout
  facts: {peril: burglary, item: cash, loss: 40000}
  evidence: {peril: "sawed through the window bars", item: "envelope with 40,000", loss: "40,000"}
- say: "I would love to tell you it was an accident but I will not lie. My husband lost his temper over the match and flung the Lenovo notebook at the wall, fully meaning to smash it. Anything doing?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1019
  facts: {deliberate: yes, item: laptop}
  evidence: {deliberate: "fully meaning to smash it", item: "Lenovo notebook"}
- say: "My wife stormed off saying I should have brought them in, and she is right. The cane chairs were sitting out on the open lawn when that toofan came and the wind broke them to bits. Covered?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes}
  evidence: {peril: "toofan came and the wind broke them", item: "cane chairs", left_open_to_weather: "sitting out on the open lawn"}
- say: "The question is about my Firefox geared cycle, not the Honda which is fine. A fellow put a blade to my neck on the ring road at 5 am and rode away on it. Replacement 27,500. Payout?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1019
  facts: {peril: robbery, item: bicycle, away_from_home: yes, loss: 27500}
  evidence: {peril: "put a blade to my neck", item: "Firefox geared cycle", away_from_home: "on the ring road", loss: "27,500"}
- say: "I told your colleague it was stolen, please scratch that. CCTV shows nobody came near. I took off the solitaire to wash my hands somewhere in the mall and simply never picked it up. Does the policy respond?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: mislaid, item: jewellery, away_from_home: yes}
  evidence: {peril: "simply never picked it up", item: "solitaire", away_from_home: "in the mall"}
- say: "It is burning a hole in my pocket, this house. No fire or leak or anything, only the west light falls on the leather settee every afternoon and in 4 years it has gone from maroon to pink. Can I claim?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1034
  facts: {peril: sunlight, item: furniture}
  evidence: {peril: "west light falls on the leather settee every afternoon", item: "leather settee"}
- say: "I sell kurtis on Instagram, 3,000 followers now. The Mithi came over its banks and 120 pieces waiting to be shipped to buyers were ruined, 66,000 worth. My own clothes were upstairs and are fine. How much will you pay?"
  kind: hard
  intent: decision
  about: home_payout
  facts: {peril: flood, item: business_stock, loss: 66000}
  evidence: {peril: "Mithi came over its banks", item: "120 pieces waiting to be shipped to buyers", loss: "66,000"}
- say: "My nephew walked out of our house with my Vivo, no force, he was staying with us. My brother says file a case but I am not dragging family to the thana, whatever you say. Will you still cover it?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1021
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: no, police_report_refused: yes}
  evidence: {peril: "walked out of our house with my Vivo, no force", item: "Vivo", away_from_home: "our house", police_report_refused: "I am not dragging family to the thana"}
- say: "What with my knee and the 2 weddings, I am informing you only now, 45 days after we saw it. The mosquito coil set the divan alight. Nobody hurt by God's grace. Is it still claimable?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1026
  facts: {days_to_notify: 45, peril: fire, item: furniture}
  evidence: {days_to_notify: "45 days after we saw it", peril: "set the divan alight", item: "divan"}
- say: "Our anniversary was on the 12th, and this happened on 18 December. The cooker hood went up in smoke, real flames, when the oil caught. One shop said 30,000 but ignore that, the company's final estimate is 24,000. What is my settlement?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1007
  date: 2026-12-29
  happened: 2026-12-18
  facts: {peril: fire, item: appliance, loss: 24000}
  evidence: {peril: "real flames, when the oil caught", item: "cooker hood", loss: "final estimate is 24,000"}
- say: "My sister's was ruined by white ants and she got nothing, so I am scared to ask. Mine is a teak dining set, 6 seater, and it is in a bad way since Tuesday. Will you cover it?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {item: furniture}
  evidence: {item: "teak dining set"}
- say: "Long story, we shifted in March, 3rd floor, no lift. Anyway last night they smashed the back door and came in, and I am still making the list of what is missing. Is such a thing covered?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: burglary, away_from_home: no}
  evidence: {peril: "smashed the back door and came in", away_from_home: "the back door"}
- say: "It cost an arm and a leg, my sitar, 30 years with me. My guru's was lost in a flood, but mine got charred when the room heater set the study on fire. Does the policy take care of it?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1009
  facts: {item: other, peril: fire}
  evidence: {item: "my sitar", peril: "set the study on fire"}
- say: "They wrenched the shutter off flat 12B while we slept. I thought the TV had gone too but it is at the repair shop. So it is just the Asus Zenbook, 82,000, and my mother's kangans, 1.5 lakh. How much altogether?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1001
  facts: {peril: burglary, away_from_home: no}
  evidence: {peril: "wrenched the shutter off", away_from_home: "while we slept"}
  items:
    - facts: {item: laptop, loss: 82000}
      evidence: {item: "Asus Zenbook", loss: "82,000"}
    - facts: {item: jewellery, loss: 150000}
      evidence: {item: "kangans", loss: "1.5 lakh"}
- say: "Downstairs people lost their car and all, we were luckier. When the backwaters rose over the whole ward we lost the bookshelf, the deep freezer and my Bullet. Which of these are covered?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1030
  facts: {peril: flood}
  evidence: {peril: "backwaters rose over the whole ward"}
  items:
    - facts: {item: furniture}
      evidence: {item: "bookshelf"}
    - facts: {item: appliance}
      evidence: {item: "deep freezer"}
    - facts: {item: motor_vehicle}
      evidence: {item: "Bullet"}
- say: "Coach B2, seat 41, I dozed off for 20 minutes and some light-fingered chap went through my bag. Gone are 7,000 in cash, sorry 9,000, and my Oppo worth 22,000. He left the watch. What will I get?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1011
  facts: {peril: simple_theft, away_from_home: yes}
  evidence: {peril: "light-fingered chap went through my bag", away_from_home: "Coach B2, seat 41"}
  items:
    - facts: {item: cash, loss: 9000}
      evidence: {item: "in cash", loss: "sorry 9,000"}
    - facts: {item: mobile_phone, loss: 22000}
      evidence: {item: "Oppo", loss: "22,000"}
- say: "My father had a bypass so I nearly had a heart attack when the doctor said surgery, but mine is only a hernia near the navel. No injury, it came by itself this October. Am I covered?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1006
  facts: {treatment: hernia, accident: no, pre_existing: no}
  evidence: {treatment: "hernia near the navel", accident: "No injury", pre_existing: "came by itself this October"}
- say: "We have had the family floater 3 years, no sorry, the car policy is 3 years, the floater is 20 months. My sister delivered free on her office policy. Now I am in the family way and due any day. Will you pay?"
  kind: hard
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 20, treatment: maternity}
  evidence: {product: "family floater", months_insured: "the floater is 20 months", treatment: "in the family way"}
- say: "Getting an answer here is like pulling teeth. I was in ward 7 for 3 nights with enteric fever, caught from outside food, first time in my life. Is it covered or not?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1012
  facts: {treatment: infection, accident: no, pre_existing: no, days_in_hospital: 3}
  evidence: {treatment: "enteric fever", accident: "caught from outside food", pre_existing: "first time in my life", days_in_hospital: "3 nights"}
- say: "They estimated 3 lakh but it closed at 2,60,000. Right knee was changed for an artificial one, plain arthritis that began last year, no fall. Stayed 6 days, no, 5, in room 308 at 5,500 a day. What is your share?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1014
  facts: {hospital_bill: 260000, treatment: joint_replacement, accident: no, pre_existing: no, days_in_hospital: 5, room_rent: 5500}
  evidence: {hospital_bill: "closed at 2,60,000", treatment: "knee was changed for an artificial one", accident: "no fall", pre_existing: "began last year", days_in_hospital: "no, 5", room_rent: "5,500 a day"}
- say: "It is not for beauty, whatever my mother-in-law says. A tempo knocked me off my bike on Sunday and 4 front teeth have to be rebuilt in hospital. The policy is so new, will it work?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1008
  facts: {treatment: dental, accident: yes}
  evidence: {treatment: "4 front teeth have to be rebuilt", accident: "tempo knocked me off my bike"}
- say: "I told the agent it was something new but my daughter has found the old reports, and this valve trouble was there in 2021, well before I came to you. It is a disease, no mishap. Now they want to open up the heart. Covered?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1010
  facts: {treatment: heart_treatment, pre_existing: yes, accident: no}
  evidence: {treatment: "open up the heart", pre_existing: "was there in 2021, well before I came to you", accident: "It is a disease, no mishap"}
- say: "This is on the family floater, not my father's senior one. His eye cost 35,000 last year. Mine, for the cataract that came on by itself this summer, was 58,000 with 1 day in a 3,000 room. How much comes back?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1029
  facts: {product: family_health, treatment: cataract, accident: no, pre_existing: no, hospital_bill: 58000, days_in_hospital: 1, room_rent: 3000}
  evidence: {product: "on the family floater", treatment: "cataract", accident: "came on by itself", pre_existing: "this summer", hospital_bill: "58,000", days_in_hospital: "1 day", room_rent: "3,000 room"}
- say: "My colleague has been with you 5 years and says everything gets passed. I am on Flexi, and the scan shows an 8 mm stone in the left kidney. Will mine get passed?"
  kind: hard
  intent: decision
  about: health_cover
  facts: {product: flexi_health, treatment: kidney_stones}
  evidence: {product: "I am on Flexi", treatment: "stone in the left kidney"}
- say: "My brother pays 18,000 for 10 lakh but I want only 5 lakh on the family plan. I am 37, better half is 35, and our little one is 6, sorry, she turned 7. How much?"
  kind: hard
  intent: quote
  about: family_health
  facts: {sum_insured: 500000, adults: [37, 35], children: [7]}
  evidence: {sum_insured: "only 5 lakh", adults: "I am 37, better half is 35", children: "she turned 7"}
- say: "Married 15 years, 2 of us, no kids, 43 and 42. My mother is 70 and diabetic but she has CGHS, leave her out. We two have no sugar or pressure. Family Health for 10 lakh comes to what?"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [43, 42], sum_insured: 1000000, chronic_condition: no}
  evidence: {adults: "43 and 42", sum_insured: "10 lakh", chronic_condition: "We two have no sugar or pressure"}
- say: "My job is a minefield, I am in HR, so I want to be safe. Family floater for me, 34, and my twins, both 5. I have not decided how much cover. What is the damage?"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [34], children: [5, 5], hazardous_occupation: no}
  evidence: {adults: "me, 34", children: "twins, both 5", hazardous_occupation: "I am in HR"}
- say: "I am 40 and already covered by office. This is for Papa, who retired at 60 and is now 73, fit as a fiddle apart from his daily pressure tablet. Senior plan, 5 lakh, what price?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [73], sum_insured: 500000, chronic_condition: yes}
  evidence: {adults: "is now 73", sum_insured: "5 lakh", chronic_condition: "daily pressure tablet"}
- say: "Was thinking of both parents, 69 and 64, but Baba has his railway cover, so only Ma, the younger one. Senior Health, 5 lakh, actually make it 3 lakh. Premium?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [64], sum_insured: 300000}
  evidence: {adults: "64", sum_insured: "make it 3 lakh"}
- say: "Born and brought up in Delhi but settled in Siliguri for 8 years now. My roommate smokes like a chimney, I have never had a puff. I am 28. Flexi for 10 lakh would be how much?"
  kind: hard
  intent: quote
  about: flexi_health
  facts: {zone: non_metro, smoker: no, age: 28, sum_insured: 1000000}
  evidence: {zone: "settled in Siliguri", smoker: "I have never had a puff", age: "I am 28", sum_insured: "10 lakh"}
- say: "Put non-smoker. Actually no, be honest, I do have 4 or 5 a day. I am 52, living at Koramangala 6th block, and want 15 lakh on Flexi. Quote please."
  kind: hard
  intent: quote
  about: flexi_health
  facts: {smoker: yes, age: 52, zone: metro, sum_insured: 1500000}
  evidence: {smoker: "I do have 4 or 5 a day", age: "I am 52", zone: "Koramangala", sum_insured: "15 lakh"}
- say: "Sold the 11 year old Alto and bought a Harrier, second hand, 4 years old, 38,000 km. I am 47, driving since 25 years, never claimed a paisa. What is the premium?"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: suv, vehicle_age: 4, driver_age: 47, at_fault_claims: 0}
  evidence: {vehicle_type: "Harrier", vehicle_age: "4 years old", driver_age: "I am 47", at_fault_claims: "never claimed a paisa"}
- say: "I am 55 and paying for it, but my daughter, 22, is the one who will drive the Tiago. It is 1 year old. I had 2 claims myself, she has had none. People say it looks like a taxi but it is purely for college. Price?"
  kind: hard
  intent: quote
  about: motor
  facts: {driver_age: 22, vehicle_type: hatchback, vehicle_age: 1, at_fault_claims: 0, commercial_use: no}
  evidence: {driver_age: "my daughter, 22", vehicle_type: "Tiago", vehicle_age: "1 year old", at_fault_claims: "she has had none", commercial_use: "purely for college"}
- say: "My friend got his SUV done for 14,000 with some tracker discount. Mine is a Virtus, no such gadget, and I am 36. What would you charge me?"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: sedan, anti_theft_device: no, driver_age: 36}
  evidence: {vehicle_type: "Virtus", anti_theft_device: "no such gadget", driver_age: "I am 36"}
- say: "The drunk driving case was against the man who hit me, I am a teetotaller with no conviction, and his insurer paid. No claim has ever been my fault. I am 31, the Amaze is 7 years old. Will you take me on?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {drink_driving: no, at_fault_claims: 0, driver_age: 31, vehicle_type: sedan, vehicle_age: 7}
  evidence: {drink_driving: "teetotaller with no conviction", at_fault_claims: "No claim has ever been my fault", driver_age: "I am 31", vehicle_type: "Amaze", vehicle_age: "7 years old"}
- say: "My boy is 18, well, he will be in April, so 17 for now. He scored 94 percent and we are giving him the 3 year old Kwid as main driver. No claims obviously. Can it be insured that way?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 17, vehicle_age: 3, vehicle_type: hatchback, at_fault_claims: 0}
  evidence: {driver_age: "17 for now", vehicle_age: "3 year old", vehicle_type: "Kwid", at_fault_claims: "No claims obviously"}
- say: "I have had the Bolero only 2 years but the first owner ran it 14 before that, so 16 in all. Runs like a horse. I am 50 with a spotless claim record. Would you accept it?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {vehicle_type: suv, vehicle_age: 16, driver_age: 50, at_fault_claims: 0}
  evidence: {vehicle_type: "Bolero", vehicle_age: "16 in all", driver_age: "I am 50", at_fault_claims: "spotless claim record"}
- say: "My brother left you and went to another insurer, but I am not going anywhere. I only want to complain that the renewal has jumped from 9,000 to 13,500, it really pinches."
  kind: hard
  intent: next_best_action
  customer: C-1024
  facts: {intends_to_leave: no, complaint_reason: price}
  evidence: {intends_to_leave: "I am not going anywhere", complaint_reason: "renewal has jumped from 9,000 to 13,500"}
- say: "My phone died twice while I waited, and I am sick to death of your hold music. 50 minutes and no human being. What kind of service is this?"
  kind: hard
  intent: next_best_action
  customer: C-1015
  facts: {complaint_reason: poor_service}
  evidence: {complaint_reason: "50 minutes and no human being"}
- say: "The premium I do not mind. It is being sent from pillar to post for 4 months over my hospital claim that makes my blood boil. Never been so angry in my life. Come March you will have seen the last of me."
  kind: hard
  intent: next_best_action
  customer: C-1011
  facts: {complaint_reason: claim_handling, dissatisfaction: extreme, intends_to_leave: yes}
  evidence: {complaint_reason: "sent from pillar to post for 4 months over my hospital claim", dissatisfaction: "makes my blood boil", intends_to_leave: "you will have seen the last of me"}
- say: "I said I wanted an official complaint, but leave it, do not register anything. I am just unhappy that whatever I ask about turns out to be outside the policy. It is an umbrella full of holes."
  kind: hard
  intent: next_best_action
  customer: C-1029
  facts: {formal_complaint: no, complaint_reason: coverage}
  evidence: {formal_complaint: "do not register anything", complaint_reason: "whatever I ask about turns out to be outside the policy"}
- say: "The mill shut in August and there has been no salary since, we are down to selling utensils for rations. And now you send a notice asking 3,000 more than last time. Is this fair?"
  kind: hard
  intent: next_best_action
  customer: C-1032
  facts: {vulnerable: yes, complaint_reason: price}
  evidence: {vulnerable: "no salary since, we are down to selling utensils for rations", complaint_reason: "asking 3,000 more than last time"}
- say: "Agent here, my previous caller was a widow and I am still shaken, sorry. This gentleman is perfectly well, but says our branch manager insulted him and wants it taken down in black and white as a registered grievance. Next step?"
  kind: hard
  intent: next_best_action
  customer: C-1019
  facts: {complaint_reason: poor_service, formal_complaint: yes}
  evidence: {complaint_reason: "branch manager insulted him", formal_complaint: "registered grievance"}
- say: "Wonderful, truly, give yourselves a medal. 3 visits by your assessor, 11 documents, and then you pass 4,000 out of my 30,000. I am not asking for a calculation, I am telling you it is shabby."
  kind: hard
  intent: next_best_action
  customer: C-1003
  facts: {complaint_reason: claim_handling}
  evidence: {complaint_reason: "you pass 4,000 out of my 30,000"}
