# Hard messages for the starter. Model-written and model-labelled, without sight of the code.
- say: "I keep saying stolen but honestly I can't blame anyone. I put the iPad in the seat pocket on the Shatabdi, got down at Ambala and only remembered it in the rickshaw. Does the policy help?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1003
  facts: {peril: mislaid, item: laptop, away_from_home: yes}
  evidence: {peril: "got down at Ambala and only remembered it", item: "iPad", away_from_home: "on the Shatabdi"}
- say: "I've never so much as scratched a car, not one claim. But two years back I blew over the limit at a naka after a wedding and the magistrate convicted me. I'm 33, the sedan is 5 years old. Will you people insure me?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {at_fault_claims: 0, drink_driving: yes, driver_age: 33, vehicle_type: sedan, vehicle_age: 5}
  evidence: {at_fault_claims: "not one claim", drink_driving: "blew over the limit at a naka after a wedding and the magistrate convicted me", driver_age: "33", vehicle_type: "sedan", vehicle_age: "5 years old"}
- say: "The diya tipped and the whole puja corner went up, and with it the 60 cartons of agarbatti I keep for supplying to retailers. None of our personal things were touched. Cost price 85,000, I'd have sold them for 1,20,000, but I am only asking for cost. What do I get?"
  kind: hard
  intent: decision
  about: home_payout
  facts: {peril: fire, item: business_stock, loss: 85000}
  evidence: {peril: "whole puja corner went up", item: "agarbatti I keep for supplying to retailers", loss: "85,000"}
- say: "We cremated my husband only two weeks ago and I can't think straight. I rang to change the name on the papers and your girl laughed and told me to read the website. Is that how you talk to people?"
  kind: hard
  intent: next_best_action
  customer: C-1026
  facts: {vulnerable: yes, complaint_reason: poor_service}
  evidence: {vulnerable: "cremated my husband only two weeks ago", complaint_reason: "your girl laughed and told me to read the website"}
- say: "It's not for looks, please don't put it down as cosmetic. A cricket ball caught me full in the mouth and two front teeth have to be rebuilt under anaesthesia in hospital. Does my plan take care of it?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1016
  facts: {treatment: dental, accident: yes}
  evidence: {treatment: "two front teeth have to be rebuilt", accident: "cricket ball caught me full in the mouth"}
- say: "Wife was in with dengue, first thought to be typhoid, never had either before. 4 days in room 310 at 6,500 per day. The estimate was 90,000 but the final bill came to 72,400. What will you bear?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1002
  facts: {treatment: infection, accident: no, pre_existing: no, days_in_hospital: 4, room_rent: 6500, hospital_bill: 72400}
  evidence: {treatment: "dengue", accident: "dengue", pre_existing: "never had either before", days_in_hospital: "4 days", room_rent: "6,500", hospital_bill: "72,400"}
- say: "I say burnt but there was never any flame. West-facing flat, 11th floor, five summers of afternoon glare and the maroon drapes have gone a sort of pink. Will you replace them?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: sunlight, item: furniture}
  evidence: {peril: "five summers of afternoon glare", item: "drapes"}
- say: "family plan quote pls - single mum, 36, one girl aged 5. she said 15 lakh at first then came down to 5 lakh. ex husband is diabetic but he is not going on the policy, neither of these two has sugar or BP"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [36], children: [5], sum_insured: 500000, chronic_condition: no}
  evidence: {adults: "36", children: "aged 5", sum_insured: "down to 5 lakh", chronic_condition: "neither of these two has sugar or BP"}
- say: "It's for my aunt, not mine, mine is already with you at 10 lakh. She lives alone at number 81, Gandhi Nagar, and wants the senior policy for 2 lakh. How much a year?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {sum_insured: 200000}
  evidence: {sum_insured: "2 lakh"}
- say: "Senior plan, held 15 months, sorry, 19 months, I was counting from the wrong receipt. Amma is 74. Her knee was already bad years before we took it, no fall or anything, and now they want to fit an artificial joint. Is it payable?"
  kind: hard
  intent: decision
  about: health_cover
  facts: {product: senior_health, months_insured: 19, pre_existing: yes, accident: no, treatment: joint_replacement}
  evidence: {product: "Senior plan", months_insured: "19 months", pre_existing: "already bad years before we took it", accident: "no fall or anything", treatment: "fit an artificial joint"}
- say: "My neighbour in 402 had the fire, you must have seen it in the paper. Ours is a smaller matter, the line feeding our flush cistern came apart and the diwan sat in two inches of water. Can I put in for it?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: escape_of_water, item: furniture}
  evidence: {peril: "line feeding our flush cistern came apart", item: "diwan"}
- say: "Kitchen caught fire, brigade came in 15 minutes, flat 7B. The fridge will be 34,000 to replace and the dining set 26,000, no, wait, 29,000 with the chairs. The mixer survived somehow. What does that work out to?"
  kind: hard
  intent: decision
  about: home_payout
  facts: {peril: fire}
  evidence: {peril: "caught fire"}
  items:
    - {facts: {item: appliance, loss: 34000}, evidence: {item: "fridge", loss: "34,000"}}
    - {facts: {item: furniture, loss: 29000}, evidence: {item: "dining set", loss: "29,000"}}
- say: "They took the crowbar to our back door and walked off with the Dell I do my accounts on. I told the police 48,000 but that was from memory, I have the invoice now and it is 54,500. What comes to me?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1002
  facts: {peril: burglary, item: laptop, loss: 54500}
  evidence: {peril: "took the crowbar to our back door", item: "Dell I do my accounts on", loss: "54,500"}
- say: "The ground shook for barely 20 seconds, 5.1 they said on the news, and the crockery cabinet came down on its face. The walls held up, no cracks. To replace only the cabinet is twenty-eight thousand. What's my share and what's yours?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1014
  facts: {peril: earthquake, item: furniture, loss: 28000}
  evidence: {peril: "ground shook", item: "crockery cabinet", loss: "twenty-eight thousand"}
- say: "Bike skidded, wrist broken in two places, plate put in. I assumed the hospital was on your panel since my cousin got cashless there, but it turns out it is not. Bill 1.4 lakh, of which room was 9,000 a day for three days. I paid 50,000 as advance. What do I get back?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1006
  facts: {accident: yes, treatment: fracture, network_hospital: no, hospital_bill: 140000, room_rent: 9000, days_in_hospital: 3}
  evidence: {accident: "Bike skidded", treatment: "wrist broken in two places", network_hospital: "on your panel since my cousin got cashless there, but it turns out it is not", hospital_bill: "1.4 lakh", room_rent: "9,000", days_in_hospital: "three days"}
- say: "A troop of monkeys got in and one of them flung my late father's sitar down the stairwell. It isn't furniture, it isn't electronic, I don't know what you would call it. Is it covered?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: other, item: other}
  evidence: {peril: "troop of monkeys", item: "sitar"}
- say: "The cane swing chair lives on the open terrace, always has, and that cyclone picked it up and smashed it on the parapet. Everything indoors is fine, no flooding at all. Can I claim for it?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: storm, item: furniture, left_open_to_weather: yes}
  evidence: {peril: "cyclone", item: "cane swing chair", left_open_to_weather: "lives on the open terrace"}
- say: "I have no quarrel with your staff, they're always polite, and I'm not going anywhere. But 14,200 has become 19,800 in one renewal, for the same thing. That's my complaint."
  kind: hard
  intent: next_best_action
  customer: C-1002
  facts: {complaint_reason: price, intends_to_leave: no}
  evidence: {complaint_reason: "14,200 has become 19,800 in one renewal", intends_to_leave: "I'm not going anywhere"}
- say: "The mill shut and there has been no wage in this house for four months, we're borrowing for rations. And now you raise the instalment. I don't want to cancel, I need the policy, but this is not fair."
  kind: hard
  intent: next_best_action
  customer: C-1018
  facts: {vulnerable: yes, complaint_reason: price, intends_to_leave: no}
  evidence: {vulnerable: "no wage in this house for four months", complaint_reason: "you raise the instalment", intends_to_leave: "I don't want to cancel"}
- say: "I'm 41 and covered by my office, so this is only for my parents. Papa is 72 and Mummy 68. He takes a tablet every morning for his pressure. Three lakh should do. What will it cost?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [72, 68], chronic_condition: yes, sum_insured: 300000}
  evidence: {adults: "72 and Mummy 68", chronic_condition: "tablet every morning for his pressure", sum_insured: "Three lakh"}
- say: "He doesn't smoke as such, just khaini after meals. 44, stays in Andheri, though the family is back in Patna. What is the flexi plan at 5 lakh for him?"
  kind: hard
  intent: quote
  about: flexi_health
  facts: {smoker: yes, age: 44, zone: metro, sum_insured: 500000}
  evidence: {smoker: "khaini after meals", age: "44", zone: "stays in Andheri", sum_insured: "5 lakh"}
- say: "Retired at 58 after 33 years in the Railways, and I am now 66. No, 67, the birthday has just gone. Only myself. Senior citizen plan for 5 lakh, and kindly note I have gone six years without claiming a paisa."
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [67], sum_insured: 500000, claim_free_years: 6}
  evidence: {adults: "67", sum_insured: "5 lakh", claim_free_years: "six years without claiming"}
- say: "It wasn't snatched, my son has told you wrong. I was taking a photo of the table I want to buy and the OnePlus just went out of my fingers onto the tiles. I do have the accidental damage add-on. So?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1001
  facts: {peril: accidental_damage, item: mobile_phone, accidental_damage_extension: yes}
  evidence: {peril: "went out of my fingers onto the tiles", item: "OnePlus", accidental_damage_extension: "I do have the accidental damage add-on"}
- say: "Not the shared kind, we want a separate 5 lakh each under Family Health. Husband 52, me 48. I got the number from an agent but I'll be paying on your portal myself. Price?"
  kind: hard
  intent: quote
  about: family_health
  facts: {plan: individual, sum_insured: 500000, adults: [52, 48], buying_online: yes}
  evidence: {plan: "separate 5 lakh each", sum_insured: "5 lakh", adults: "52, me 48", buying_online: "paying on your portal myself"}
- say: "Getting an answer from you people is like pulling teeth. Simple question. My wife is in her 8th month, all normal, and we've booked the hospital for the birth. Is that included or not?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1015
  facts: {treatment: maternity}
  evidence: {treatment: "booked the hospital for the birth"}
- say: "caller was in hospital then at a family function, so is informing us 45 days after she found the damage. RO inlet tube had popped off and soaked the sofa. policy is 3 yrs old, house was occupied throughout. can we take it?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {days_to_notify: 45, peril: escape_of_water, item: furniture, days_unoccupied: 0}
  evidence: {days_to_notify: "45 days after she found the damage", peril: "RO inlet tube had popped off", item: "sofa", days_unoccupied: "house was occupied throughout"}
- say: "She is hitting the roof, I had to hold the headset away. Says money's not the point, it's that the man who was to assess her soaked sofa has failed to show three times and the file hasn't moved. What do I do with her?"
  kind: hard
  intent: next_best_action
  customer: C-1009
  facts: {dissatisfaction: extreme, complaint_reason: claim_handling}
  evidence: {dissatisfaction: "hitting the roof", complaint_reason: "man who was to assess her soaked sofa has failed to show"}
- say: "I'll be truthful since the call is recorded. I first told your colleague it slipped. In fact my husband lost his temper over the match and hurled the laptop at the floor, fully meaning to break it. Anything doable?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {deliberate: yes, item: laptop}
  evidence: {deliberate: "fully meaning to break it", item: "laptop"}
- say: "Flexi for me alone, 10 lakh. Born and raised in Delhi but I've been settled in Udaipur for 9 years. I'm 38. My flatmate smokes like a chimney, I've never touched tobacco in any form."
  kind: hard
  intent: quote
  about: flexi_health
  facts: {sum_insured: 1000000, zone: non_metro, age: 38, smoker: no}
  evidence: {sum_insured: "10 lakh", zone: "settled in Udaipur", age: "38", smoker: "never touched tobacco"}
- say: "motor quote: XUV700 SUV, 2 yrs old, driver 37 w/ 15 yrs licence, zero claims. takes a cab to office, car is only for family outings. has an approved engine lock alarm against thieves, and is buying our home policy along with it"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: suv, vehicle_age: 2, driver_age: 37, at_fault_claims: 0, commercial_use: no, anti_theft_device: yes, bundled: yes}
  evidence: {vehicle_type: "SUV", vehicle_age: "2 yrs old", driver_age: "37", at_fault_claims: "zero claims", commercial_use: "only for family outings", anti_theft_device: "approved engine lock alarm against thieves", bundled: "buying our home policy along with it"}
- say: "Yesterday near the ATM in Sector 14 two boys pinned my husband to the wall and said they'd slit his throat. He'd drawn 40,000 in cash but had already paid the school 9,000, so what they got was 31,000. They didn't bother with his watch. How much can we recover?"
  kind: hard
  intent: decision
  about: home_payout
  date: 2026-12-29
  happened: 2026-12-28
  facts: {peril: robbery, item: cash, loss: 31000, away_from_home: yes}
  evidence: {peril: "said they'd slit his throat", item: "cash", loss: "31,000", away_from_home: "near the ATM in Sector 14", as_of: "Yesterday"}
- say: "Your premium is daylight robbery but anyway that's not why I called. The transformer on our lane sent some 400 volts down the line and the front-loader hasn't switched on since. Is that something you cover?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: power_surge, item: appliance}
  evidence: {peril: "sent some 400 volts down the line", item: "front-loader"}
- say: "Car's in my name and I'm 58 but my son, 23, is the one who drives it, on Uber most evenings. Dzire sedan, six years old. He has had one claim, his mistake, last Diwali. What'll the insurance be?"
  kind: hard
  intent: quote
  about: motor
  facts: {driver_age: 23, commercial_use: yes, vehicle_type: sedan, vehicle_age: 6, at_fault_claims: 1}
  evidence: {driver_age: "23", commercial_use: "on Uber", vehicle_type: "sedan", vehicle_age: "six years old", at_fault_claims: "one claim, his mistake"}
- say: "We paid 21,400 last year elsewhere for 3 lakh and it was not enough. Want a 10 lakh floater now. I'm 43, wife 39, boys are 12 and 7. My mother, 70, lives with us but she has her CGHS so leave her out."
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [43, 39], children: [12, 7], sum_insured: 1000000, plan: floater}
  evidence: {adults: "43, wife 39", children: "12 and 7", sum_insured: "10 lakh", plan: "floater"}
- say: "Married 6 years, no kids yet. He's 34 and I'm 31, and he does 28 days on, 28 off on a drilling platform out at Bombay High. What's Family Health for the two of us at 15 lakh?"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [34, 31], hazardous_occupation: yes, sum_insured: 1500000}
  evidence: {adults: "34 and I'm 31", hazardous_occupation: "drilling platform out at Bombay High", sum_insured: "15 lakh"}
- say: "I'm leaving for the airport in 10 minutes so be quick. My complaint is that the maternity cap is a joke and so much else is carved out that the plan protects us from next to nothing. What are you going to do about it?"
  kind: hard
  intent: next_best_action
  customer: C-1035
  facts: {complaint_reason: coverage}
  evidence: {complaint_reason: "so much else is carved out"}
- say: "have C-1024 here, she started off wanting a formal complaint but has dropped that. still says we charge far more than we're worth and come April she's taking both policies to Star. best move?"
  kind: hard
  intent: next_best_action
  records: {customer_id: C-1024}
  facts: {formal_complaint: no, complaint_reason: price, intends_to_leave: yes}
  evidence: {formal_complaint: "wanting a formal complaint but has dropped that", complaint_reason: "we charge far more than we're worth", intends_to_leave: "taking both policies to Star"}
- say: "Proposer is 50, Alto hatch, says it's 12 years old but RC shows 17 years and he now agrees RC is right. Nil claims. Acceptable to underwriting?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 50, vehicle_type: hatchback, vehicle_age: 17, at_fault_claims: 0}
  evidence: {driver_age: "50", vehicle_type: "hatch", vehicle_age: "17 years", at_fault_claims: "Nil claims"}
- say: "They sawed through the bathroom bars and took my wife's necklace. I know whose boy it was, we have to live in this lane, so there will be no thana, no FIR, whatever you people say. You'll still pay, no?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: burglary, item: jewellery, police_report_refused: yes}
  evidence: {peril: "sawed through the bathroom bars", item: "necklace", police_report_refused: "there will be no thana, no FIR"}
- say: "We were with our son in Toronto, meant to be 30 days but it stretched, and the house stood with nobody in it for 95 days. Came back to find the shutter wrenched off and the Onida television gone. Where do we stand?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {days_unoccupied: 95, peril: burglary, item: appliance}
  evidence: {days_unoccupied: "95 days", peril: "shutter wrenched off", item: "television"}
- say: "The scan was to look for kidney stones and there weren't any. What they did find is a swollen appendix, which has to come out. Brand new trouble, no injury involved. Will you cover the operation?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1025
  facts: {treatment: other, pre_existing: no, accident: no}
  evidence: {treatment: "swollen appendix", pre_existing: "Brand new trouble", accident: "no injury involved"}
- say: "Before I waste time on a price: would you even take my nephew? He's 22, the car is a 4 year old two-seater Porsche, and his record is spotless, no claims. It was his father who had the drink-driving case, he himself has never had one."
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 22, vehicle_age: 4, vehicle_type: sports_car, at_fault_claims: 0, drink_driving: no}
  evidence: {driver_age: "22", vehicle_age: "4 year old", vehicle_type: "two-seater Porsche", at_fault_claims: "no claims", drink_driving: "he himself has never had one"}
- say: "I earn 12 lakh and I'd like 25 lakh of Flexi Health. Twenty-nine, living in Chennai, up at 5 every day for a run. I work in data mining, desk job, nothing dangerous. Quote?"
  kind: hard
  intent: quote
  about: flexi_health
  facts: {sum_insured: 2500000, age: 29, zone: metro, hazardous_occupation: no}
  evidence: {sum_insured: "25 lakh", age: "Twenty-nine", zone: "Chennai", hazardous_occupation: "desk job, nothing dangerous"}
- say: "C-1022 on the line, age 71. Two stents for blocked arteries, nothing accidental, and she says the heart was fine until well after she joined. Room 5,200/day x 5 days, was offered the 8,000 suite and refused. Grand total 2,60,000. Settlement?"
  kind: hard
  intent: decision
  about: health_payout
  records: {customer_id: C-1022}
  facts: {treatment: heart_treatment, accident: no, pre_existing: no, room_rent: 5200, days_in_hospital: 5, hospital_bill: 260000}
  evidence: {treatment: "Two stents", accident: "nothing accidental", pre_existing: "heart was fine until well after she joined", room_rent: "5,200", days_in_hospital: "5 days", hospital_bill: "2,60,000"}
- say: "Sold the Innova, so now it's a Swift hatchback, 3 years old, 41,000 km. I'm 45 and I do the driving. There was one claim but that was the lorry's fault entirely, none where I was to blame. Premium?"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: hatchback, vehicle_age: 3, driver_age: 45, at_fault_claims: 0}
  evidence: {vehicle_type: "hatchback", vehicle_age: "3 years old", driver_age: "45", at_fault_claims: "none where I was to blame"}
- say: "Last year it was the geyser that burst, and you paid for the carpet, no complaints. Now it's the microwave I am calling about. Can I claim for that too?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1021
  facts: {item: appliance}
  evidence: {item: "microwave"}
- say: "Phone died so I'm calling from my sister's. Look, it's a small grumble, nothing more: the policy leaves out half the things I actually own, camera, guitar, all of it. Thought someone should know."
  kind: hard
  intent: next_best_action
  customer: C-1020
  facts: {dissatisfaction: slight, complaint_reason: coverage}
  evidence: {dissatisfaction: "small grumble", complaint_reason: "policy leaves out half the things I actually own"}
- say: "My father had his bypass on his own policy, that's done. This is for me: the lens in my left eye has clouded over and they want to put in an artificial one. No injury, and my eyes were perfect when I signed up. Covered yet?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1005
  facts: {treatment: cataract, accident: no, pre_existing: no}
  evidence: {treatment: "lens in my left eye has clouded over", accident: "No injury", pre_existing: "my eyes were perfect when I signed up"}
- say: "I nearly had a heart attack when the school rang. Then rushing there I got thrown off the scooter by a pothole and snapped my shin bone in two, so now I'm the one admitted, bed 12. Policy is quite new. Will it pay?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1008
  facts: {treatment: fracture, accident: yes}
  evidence: {treatment: "snapped my shin bone in two", accident: "thrown off the scooter by a pothole"}
- say: "My mother-in-law is raising a storm about this so please give me a clear answer. She opened the trunk and her Kanjeevarams are full of tiny holes, with the little grubs still crawling in the folds. Insured?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: pests, item: clothing}
  evidence: {peril: "little grubs still crawling", item: "Kanjeevarams"}
- say: "I tried to ring you twice but had to borrow a line, because that's the whole problem: some fellow eased my Redmi out of my back pocket on platform 6 at Dadar. Didn't feel a thing, no knife, no pushing. Any hope?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1020
  facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes}
  evidence: {peril: "eased my Redmi out of my back pocket", item: "Redmi", away_from_home: "on platform 6 at Dadar"}
- say: "So the bike's gone. Not the Pulsar, that's still there, I mean my daughter's Ladybird, the one she pedals to tuition. It was standing unlocked on our own porch and somebody just wheeled it away. Covered?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1017
  facts: {item: bicycle, peril: simple_theft, away_from_home: no}
  evidence: {item: "the one she pedals", peril: "somebody just wheeled it away", away_from_home: "on our own porch"}
- say: "They talked about admitting him at first but in the end the doctor just examined him in her chamber for ten minutes, wrote a syrup and sent us home. Can I claim for that visit?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1023
  facts: {treatment: outpatient}
  evidence: {treatment: "just examined him in her chamber"}
- say: "Last year I moaned about the premium and let it go. This time it's 50 minutes of your flute music and then the line cut. Put it on record as an official grievance, with a reference number, and I expect a reply in writing."
  kind: hard
  intent: next_best_action
  customer: C-1011
  facts: {complaint_reason: poor_service, formal_complaint: yes}
  evidence: {complaint_reason: "50 minutes of your flute music and then the line cut", formal_complaint: "Put it on record as an official grievance"}
- say: "They found the lump quite by accident, during a routine check, and it is malignant. Nothing of the kind before the policy. The bill for the surgery is 3,85,000, my office has lent me 1 lakh meanwhile. How much of it is on you?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1035
  facts: {treatment: cancer, accident: no, pre_existing: no, hospital_bill: 385000}
  evidence: {treatment: "malignant", accident: "malignant", pre_existing: "Nothing of the kind before the policy", hospital_bill: "3,85,000"}
- say: "Door was prised off its hinges on 20 December. I thought the iPhone had gone as well but it turned up under a cushion. What's really missing is the MacBook, 92,000, and 18,000 in notes from the locker. Total payout please."
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1009
  date: 2026-12-29
  happened: 2026-12-20
  facts: {peril: burglary}
  evidence: {peril: "prised off its hinges", as_of: "on 20 December"}
  items:
    - {facts: {item: laptop, loss: 92000}, evidence: {item: "MacBook", loss: "92,000"}}
    - {facts: {item: cash, loss: 18000}, evidence: {item: "in notes", loss: "18,000"}}
- say: "Nobody did it on purpose, let me say that first. My 4 year old was chasing the dog and his elbow sent the 55 inch Bravia off its stand. New panel is 36,000, we paid 89,000 for the set in 2023. What would you settle at?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1019
  facts: {deliberate: no, peril: accidental_damage, item: appliance, loss: 36000}
  evidence: {deliberate: "Nobody did it on purpose", peril: "his elbow sent the 55 inch Bravia off its stand", item: "Bravia", loss: "36,000"}
- say: "I've left no stone unturned reading your booklet and I'm none the wiser. My brother's was a kidney problem, mine is a hernia, from no accident, it just came up. Surgeon has a slot at 7:30. Am I covered?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1010
  facts: {treatment: hernia, accident: no}
  evidence: {treatment: "hernia", accident: "from no accident"}
- say: "I've owned it 2 years but the car itself is 9, a Honda City, the saloon. The tracker was ripped out by the last owner and there's no such device now. Last premium was 13,250. What would yours be?"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_age: 9, vehicle_type: sedan, anti_theft_device: no}
  evidence: {vehicle_age: "car itself is 9", vehicle_type: "saloon", anti_theft_device: "no such device now"}
- say: "The lake breached and the whole colony was knee deep on the 3rd of this month. We got the TV and the fridge upstairs in time, thank God, but the teak bed could not be shifted and it's finished. Carpenter says 42,000 for another, he has been with us 20 years. How much do you give?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1007
  date: 2026-12-29
  happened: 2026-12-03
  facts: {peril: flood, item: furniture, loss: 42000}
  evidence: {peril: "lake breached", item: "teak bed", loss: "42,000", as_of: "on the 3rd of this month"}
- say: "first logged as burglary, pls ignore, cust now says locks all intact. the cook, who has her own key, quietly pocketed the jhumkas off the dressing table at home. payable or not"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: jewellery, away_from_home: no}
  evidence: {peril: "quietly pocketed", item: "jhumkas", away_from_home: "at home"}
- say: "His wife is the one who's furious, he says, he himself is only a touch put out. We knocked 11,000 off his hospital reimbursement with no reason given. How should I handle it?"
  kind: hard
  intent: next_best_action
  customer: C-1015
  facts: {dissatisfaction: slight, complaint_reason: claim_handling}
  evidence: {dissatisfaction: "only a touch put out", complaint_reason: "knocked 11,000 off his hospital reimbursement"}
- say: "The nullah overflowed into our lane after that downpour and came through the gate. My brother's shop lost all its stock but he's with another company. For us it is the Activa and all my woollens. Which of those can I claim?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1036
  facts: {peril: flood}
  evidence: {peril: "nullah overflowed"}
  items:
    - {facts: {item: motor_vehicle}, evidence: {item: "Activa"}}
    - {facts: {item: clothing}, evidence: {item: "woollens"}}
- say: "Someone forced the lock on Christmas Day while we were at the 9 o'clock mass. My sister, two doors down, lost 3 lakh of gold the same morning. From us they took only my husband's Rado off the bedside. How much will you pay for it?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1011
  date: 2026-12-29
  happened: 2026-12-25
  facts: {peril: burglary, item: jewellery}
  evidence: {peril: "forced the lock", item: "Rado", as_of: "on Christmas Day"}
- say: "My friend pays some 18,000 for his 5 lakh and says I should ask you. It'd be me at 47, my wife at 45 and our daughter who's 16. I've not made up my mind on the amount. What does the family policy come to?"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [47, 45], children: [16]}
  evidence: {adults: "47, my wife at 45", children: "16"}
