# Hard messages for the starter. Model-written and model-labelled, without sight of the code.
- say: "Like a fool I tipped a full tumbler of filter coffee into the keyboard of my HP Pavilion on Sunday. The phone was right beside it and escaped. Service centre, token 47, says 17,800 to fix. A new one would be 65,000 but repair is fine by me. How much do I see?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1026
  date: 2026-12-29
  happened: 2026-12-27
  facts: {peril: accidental_damage, item: laptop, loss: 17800}
  evidence: {peril: "tipped a full tumbler of filter coffee", item: "HP Pavilion", loss: "17,800", as_of: "on Sunday"}
- say: "Don't give me a discount, I never said it was expensive. Seven weeks since discharge, every paper sent twice, and still not a rupee of the 88,000. One more week of this and you've seen the last of me."
  kind: hard
  intent: next_best_action
  customer: C-1012
  facts: {complaint_reason: claim_handling, intends_to_leave: yes}
  evidence: {complaint_reason: "every paper sent twice, and still not a rupee", intends_to_leave: "you've seen the last of me"}
- say: "We are in Poonch, 3 km from the line. The other side's army opened up with artillery in the fighting and one round set the store room ablaze, with all our beds and quilts in it. It's fire, after all, so you'll pay?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {act_of_war: yes, peril: fire, item: furniture}
  evidence: {act_of_war: "other side's army opened up with artillery", peril: "set the store room ablaze", item: "beds and quilts"}
- say: "My neighbour switched to another insurer and keeps telling me to, but I'll stick with you. I just think it's wrong that the jewellery is only protected up to 50,000, that's one bangle these days. Please take it as a complaint."
  kind: hard
  intent: next_best_action
  customer: C-1007
  facts: {intends_to_leave: no, complaint_reason: coverage}
  evidence: {intends_to_leave: "I'll stick with you", complaint_reason: "jewellery is only protected up to 50,000"}
- say: "The delivery of my health card took ages, but I have it now. The thing is a back molar has rotted, too many sweets, no knock or anything, and needs the nerve taken out and a cap. Can I use the card?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1033
  facts: {treatment: dental, accident: no}
  evidence: {treatment: "back molar has rotted", accident: "no knock or anything"}
- say: "Right eye this time, motiyabind, just age, and it only began a couple of years after I joined you. One day in the room at 3,000. They showed me lenses from 25,000 to 90,000 and the whole bill ended at 52,000. How much comes back?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1004
  facts: {treatment: cataract, accident: no, pre_existing: no, days_in_hospital: 1, room_rent: 3000, hospital_bill: 52000}
  evidence: {treatment: "motiyabind", accident: "just age", pre_existing: "only began a couple of years after I joined", days_in_hospital: "One day", room_rent: "3,000", hospital_bill: "52,000"}
- say: "The fire was next door, it never reached us, and the hoses did no harm either. But with all the doors open someone went in and helped himself to my Nikon camera from our hall shelf. Nothing was forced. Where do I stand?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1014
  facts: {peril: simple_theft, item: other, away_from_home: no}
  evidence: {peril: "helped himself", item: "Nikon camera", away_from_home: "from our hall shelf"}
- say: "Widower, forty, three children of 14, 11 and 6. I sell machinery to coal mines but sit in a showroom in Dhanbad, never go near a pit. Budget's about 25,000. What is 5 lakh of cover for all four of us?"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [40], children: [14, 11, 6], hazardous_occupation: no, sum_insured: 500000}
  evidence: {adults: "forty", children: "14, 11 and 6", hazardous_occupation: "sit in a showroom in Dhanbad, never go near a pit", sum_insured: "5 lakh"}
- say: "Head office is in Mumbai, that's the address on my card, but I live in Korba, where I set the charges at the stone quarry. 35 years old, ten beedis a day. Flexi, 5 lakh, what's the damage?"
  kind: hard
  intent: quote
  about: flexi_health
  facts: {zone: non_metro, hazardous_occupation: yes, age: 35, smoker: yes, sum_insured: 500000}
  evidence: {zone: "live in Korba", hazardous_occupation: "set the charges at the stone quarry", age: "35", smoker: "ten beedis a day", sum_insured: "5 lakh"}
- say: "We're on the family floater, not flexi as I said earlier. Married 4 years, insured with you for 20 months, and she's 32 weeks along. The doctor is leaning towards taking the baby out by operation. Will that be paid?"
  kind: hard
  intent: decision
  about: health_cover
  facts: {product: family_health, months_insured: 20, treatment: maternity}
  evidence: {product: "family floater", months_insured: "20 months", treatment: "taking the baby out by operation"}
- say: "I've been flooded with calls from relatives so forgive me if I repeat myself. The iron was left on, the board caught, and by the time we beat out the flames my husband's sherwanis on the rail were ash. Is that claimable?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: fire, item: clothing}
  evidence: {peril: "the board caught, and by the time we beat out the flames", item: "sherwanis"}
- say: "One big spike in the mains the day before yesterday, all 16 flats got it. The fridge had a stabiliser so that's OK. The television is 22,000 to repair, and my son's ThinkPad 14,000. Sorry, other way round: television 14,000, ThinkPad 22,000. Payout?"
  kind: hard
  intent: decision
  about: home_payout
  date: 2026-12-29
  happened: 2026-12-27
  facts: {peril: power_surge}
  evidence: {peril: "spike in the mains", as_of: "the day before yesterday"}
  items:
    - {facts: {item: appliance, loss: 14000}, evidence: {item: "television", loss: "14,000"}}
    - {facts: {item: laptop, loss: 22000}, evidence: {item: "ThinkPad", loss: "22,000"}}
- say: "On the 12th, while we were at a 6 pm satsang, somebody cut the hasp clean off the front door. The watchman says he saw nothing. They left the laptop and took my wife's kasu mala. Bought for 70,000 in 2009, but to get one today is 2,40,000. How much will you give?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1004
  date: 2026-12-29
  happened: 2026-12-12
  facts: {peril: burglary, item: jewellery, loss: 240000}
  evidence: {peril: "cut the hasp clean off the front door", item: "kasu mala", loss: "2,40,000", as_of: "On the 12th"}
- say: "The Mula came over the embankment and into the ground floor. Washing machine didn't leak, it drowned, if you see the difference. I quoted 31,000 to the earlier lady, make that 27,000, the dealer has come down. What's the settlement?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1007
  facts: {peril: flood, item: appliance, loss: 27000}
  evidence: {peril: "Mula came over the embankment", item: "Washing machine", loss: "27,000"}
- say: "They suspected TB, then cancer, we didn't sleep for a week, and it was only pneumonia in the end. Never had chest trouble. Hospital's on your list. Stay was 6 days, not 7, they corrected it, at 10,000 for the room, and 1,65,000 altogether. What is my out of pocket?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1020
  facts: {treatment: infection, accident: no, pre_existing: no, network_hospital: yes, days_in_hospital: 6, room_rent: 10000, hospital_bill: 165000}
  evidence: {treatment: "pneumonia", accident: "pneumonia", pre_existing: "Never had chest trouble", network_hospital: "Hospital's on your list", days_in_hospital: "6 days", room_rent: "10,000", hospital_bill: "1,65,000"}
- say: "re P-2025. thieves smashed the garage padlock. cust keeps saying cycle but on probing it's a Royal Enfield 350, petrol, has a number plate. nothing else taken. does contents cover respond?"
  kind: hard
  intent: decision
  about: home_cover
  records: {policy_id: P-2025}
  facts: {peril: burglary, item: motor_vehicle}
  evidence: {peril: "smashed the garage padlock", item: "Royal Enfield 350"}
- say: "The people opposite have been abroad 4 months and weren't touched! We leave the flat for just 12 days and someone drills out the Godrej lock and takes the wad of five-hundreds I keep for emergencies. Is it covered?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {days_unoccupied: 12, peril: burglary, item: cash}
  evidence: {days_unoccupied: "12 days", peril: "drills out the Godrej lock", item: "wad of five-hundreds"}
- say: "Three policies I have with you and my blood is boiling. The claim went through fine, that's not it. You've jacked the renewal up by 38% without so much as a letter. Explain yourselves."
  kind: hard
  intent: next_best_action
  customer: C-1027
  facts: {dissatisfaction: extreme, complaint_reason: price, policies_held: 3}
  evidence: {dissatisfaction: "my blood is boiling", complaint_reason: "jacked the renewal up by 38%", policies_held: "Three policies"}
- say: "I'm on dialysis three times a week and barely able to leave the bed, and only now I learn how many things this plan simply doesn't include. No claim has been refused, I haven't made one for this. I am disgusted, frankly, beyond words."
  kind: hard
  intent: next_best_action
  customer: C-1019
  facts: {vulnerable: yes, complaint_reason: coverage, dissatisfaction: extreme}
  evidence: {vulnerable: "on dialysis three times a week and barely able to leave the bed", complaint_reason: "how many things this plan simply doesn't include", dissatisfaction: "disgusted"}
- say: "pensioner couple, he 65 she 61, want 10L. one claim long back but the last 3 years running nothing. doctor once suspected diabetes, tests came clean, BP normal for both. rate?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [65, 61], sum_insured: 1000000, claim_free_years: 3, chronic_condition: no}
  evidence: {adults: "65 she 61", sum_insured: "10L", claim_free_years: "last 3 years running nothing", chronic_condition: "tests came clean, BP normal for both"}
- say: "For my sister, who's 52, four years older than me. She has never used tobacco, it's my brother-in-law with the gutka. She lives in Salt Lake, Kolkata, 700091. Old insurer took 16,900. Flexi Health at 25 lakh would be what?"
  kind: hard
  intent: quote
  about: flexi_health
  facts: {age: 52, smoker: no, zone: metro, sum_insured: 2500000}
  evidence: {age: "52", smoker: "never used tobacco", zone: "Kolkata", sum_insured: "25 lakh"}
- say: "I am calling for my father-in-law, who is seventy-three though he tells everybody sixty-five. I'm 45 myself. I'll do the purchase from my phone on your app. What does the senior plan cost for him?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [73], buying_online: yes}
  evidence: {adults: "seventy-three", buying_online: "purchase from my phone on your app"}
- say: "My brother took the accidental damage cover, I never did, I was saving 600 rupees. And of course it's me who backs into the glass centre table carrying a ladder and shatters it. Any chance?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {accidental_damage_extension: no, peril: accidental_damage, item: furniture}
  evidence: {accidental_damage_extension: "took the accidental damage cover, I never did", peril: "backs into the glass centre table", item: "glass centre table"}
- say: "My grandfather passed at 91, so it's only Paati now, and she's 79. My uncle said take 2 lakh, my father said 10, we've settled on 5 lakh. What's the premium on Senior Health?"
  kind: hard
  intent: quote
  about: senior_health
  facts: {adults: [79], sum_insured: 500000}
  evidence: {adults: "79", sum_insured: "5 lakh"}
- say: "My sister got hers paid because hers was after a car crash. Nothing happened to mine, I was born with the bump and I just want a straighter nose before the wedding. Same treatment, so same answer?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1028
  facts: {treatment: cosmetic, accident: no, pre_existing: yes}
  evidence: {treatment: "want a straighter nose", accident: "Nothing happened to mine", pre_existing: "born with the bump"}
- say: "Agent said everything under the sun is covered, so here goes. Deemak have hollowed out the book rack, mud tunnels all up the back, you can push a thumb through. Well?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: pests, item: furniture}
  evidence: {peril: "Deemak have hollowed out", item: "book rack"}
- say: "Daughter calling for her mother, who has Alzheimer's and gets frightened on the phone. One of our people snapped at the old lady and put the receiver down. She isn't asking for anything formal, only that it doesn't recur. Next step?"
  kind: hard
  intent: next_best_action
  customer: C-1022
  facts: {vulnerable: yes, complaint_reason: poor_service, formal_complaint: no}
  evidence: {vulnerable: "has Alzheimer's", complaint_reason: "snapped at the old lady and put the receiver down", formal_complaint: "isn't asking for anything formal"}
- say: "I know I've sat on this. It's 50 days since I discovered it and I'm only telling you now, what with exams for both kids. The gas cylinder went off with a bang and wrecked the kitchen chimney and hob. Too late?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {days_to_notify: 50, peril: fire, item: appliance}
  evidence: {days_to_notify: "50 days since I discovered it", peril: "gas cylinder went off with a bang", item: "chimney and hob"}
- say: "Tick non-smoker. Actually no, better be honest, I have a few every weekend. I'm 31, moved from Kochi to Bangalore for good, and I want the flexi policy for ten lakh."
  kind: hard
  intent: quote
  about: flexi_health
  facts: {smoker: yes, age: 31, zone: metro, sum_insured: 1000000}
  evidence: {smoker: "I have a few every weekend", age: "31", zone: "to Bangalore for good", sum_insured: "ten lakh"}
- say: "It cost me a bundle, so be kind. Z4 roadster, one year old, factory immobiliser, ARAI approved. I'm 48 and have never claimed. I only want the car policy, nothing else with it. Premium?"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: sports_car, vehicle_age: 1, anti_theft_device: yes, driver_age: 48, at_fault_claims: 0, bundled: no}
  evidence: {vehicle_type: "roadster", vehicle_age: "one year old", anti_theft_device: "factory immobiliser", driver_age: "48", at_fault_claims: "never claimed", bundled: "only want the car policy, nothing else with it"}
- say: "My son thinks the maid took it, but she was on leave, and I won't have her blamed. I took my solitaire off somewhere to wash my hands and for the life of me I can't recall where. Is there any cover?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1031
  facts: {peril: mislaid, item: jewellery}
  evidence: {peril: "I can't recall where", item: "solitaire"}
- say: "After the tremors everybody asks about the TV and the crockery, and they're all fine. It's the beam over the hall and the outer wall that have split, you can put a finger in. Does this policy pay for that?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: earthquake, item: structure}
  evidence: {peril: "tremors", item: "beam over the hall and the outer wall"}
- say: "It's an i10, the little hatch, 11 years on the road. I drop tiffins to my paying customers in it, about 30 a day. I'm 39. My only at-fault claim was eight years ago, nothing since. Car insurance quote please."
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: hatchback, vehicle_age: 11, commercial_use: yes, driver_age: 39, at_fault_claims: 0}
  evidence: {vehicle_type: "hatch", vehicle_age: "11 years", commercial_use: "drop tiffins to my paying customers", driver_age: "39", at_fault_claims: "eight years ago, nothing since"}
- say: "There are five of us but the eldest girl, 27, is married and has her own. So it's just me, 54, the missus, 50, and the twins, both 17. Family Health, and make it 15 lakh rather than the 10 I mentioned."
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [54, 50], children: [17, 17], sum_insured: 1500000}
  evidence: {adults: "54, the missus, 50", children: "twins, both 17", sum_insured: "15 lakh"}
- say: "I looked online but I don't trust it, I'll come to your Kothrud office and pay there. Family floater of 3 lakh, we're 29 and 28 with a 2 year old. My wife is on insulin, if that changes the price."
  kind: hard
  intent: quote
  about: family_health
  facts: {buying_online: no, plan: floater, sum_insured: 300000, adults: [29, 28], children: [2], chronic_condition: yes}
  evidence: {buying_online: "come to your Kothrud office and pay there", plan: "floater", sum_insured: "3 lakh", adults: "29 and 28", children: "2 year old", chronic_condition: "on insulin"}
- say: "I complained ten days back and here I am complaining again, with no call from anyone in between. Same thing: your app logs me out, your email bounces, your branch doesn't pick up. What now?"
  kind: hard
  intent: next_best_action
  customer: C-1030
  facts: {repeat_complaint: yes, complaint_reason: poor_service}
  evidence: {repeat_complaint: "complained ten days back and here I am complaining again", complaint_reason: "your email bounces, your branch doesn't pick up"}
- say: "logged C-1034 under service by mistake, he says staff were lovely. real gripe is he's paying through the nose, 2,100 a month, and he's already collecting quotes to jump ship. what can I offer"
  kind: hard
  intent: next_best_action
  records: {customer_id: C-1034}
  facts: {complaint_reason: price, intends_to_leave: yes}
  evidence: {complaint_reason: "paying through the nose", intends_to_leave: "collecting quotes to jump ship"}
- say: "Four claims in 3 years sounds bad, but one was hail and the other three were my own doing, so, well, yes. Teetotaller, no convictions. Age 56, Fortuner SUV, 8 years old. Will your underwriters touch it?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {at_fault_claims: 3, drink_driving: no, driver_age: 56, vehicle_type: suv, vehicle_age: 8}
  evidence: {at_fault_claims: "other three were my own doing", drink_driving: "no convictions", driver_age: "56", vehicle_type: "SUV", vehicle_age: "8 years old"}
- say: "There's a tug of war at home over whether to even ask you. The plumber's helper was alone in our bedroom five minutes, we had let him in ourselves, and he slipped the envelope of rent money into his bag. Would it be covered?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: simple_theft, item: cash, away_from_home: no}
  evidence: {peril: "slipped the envelope of rent money into his bag", item: "rent money", away_from_home: "in our bedroom"}
- say: "Wind like I have never seen, it tore the latched shutters right open, and mind you everything was shut and the recliner was well inside the room. Ruined. It's 38,000 to replace. My neighbour got 60,000 from his company for less. What about me?"
  kind: hard
  intent: decision
  about: home_payout
  facts: {peril: storm, left_open_to_weather: no, item: furniture, loss: 38000}
  evidence: {peril: "Wind like I have never seen", left_open_to_weather: "everything was shut and the recliner was well inside the room", item: "recliner", loss: "38,000"}
- say: "flexi cust, 8 months with us (was 5 yrs with another co but there was a long gap). biopsy back, lymphoma, to start cycles in day care. all clear at the joining medical, symptoms came later. ok to confirm cover?"
  kind: hard
  intent: decision
  about: health_cover
  facts: {product: flexi_health, months_insured: 8, treatment: cancer, accident: no, pre_existing: no}
  evidence: {product: "flexi", months_insured: "8 months", treatment: "lymphoma", accident: "lymphoma", pre_existing: "all clear at the joining medical"}
- say: "My boy drives better than I do at 49. He's 17, 18 in March, and would be the main driver of our 6 year old Baleno hatchback. No claims obviously. Would you accept that?"
  kind: hard
  intent: decision
  about: motor_eligibility
  facts: {driver_age: 17, vehicle_age: 6, vehicle_type: hatchback, at_fault_claims: 0}
  evidence: {driver_age: "17", vehicle_age: "6 year old", vehicle_type: "hatchback", at_fault_claims: "No claims"}
- say: "I take the metro to work when I'm visiting clients, but don't ask me where home is, I'm between two postings. 26, no tobacco of any sort, 5 lakh. Can you price Flexi?"
  kind: hard
  intent: quote
  about: flexi_health
  facts: {age: 26, smoker: no, sum_insured: 500000}
  evidence: {age: "26", smoker: "no tobacco of any sort", sum_insured: "5 lakh"}
- say: "This is on the senior policy, not our family one. Father's hip was swapped for a metal one, plain arthritis that set in after the cover began. Bill is two lakh eighty thousand. He's 76, the surgeon alone took 90,000. What will you pay?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1029
  facts: {product: senior_health, treatment: joint_replacement, accident: no, pre_existing: no, hospital_bill: 280000}
  evidence: {product: "senior policy", treatment: "hip was swapped for a metal one", accident: "plain arthritis", pre_existing: "set in after the cover began", hospital_bill: "two lakh eighty thousand"}
- say: "I wanted a convertible, my wife wanted a sedan, so naturally we have a Scorpio. Seven years old, 7 seater. She's the main driver, 42, I'm 46. Two claims in the past three years, both her fault she admits. What would you charge?"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: suv, vehicle_age: 7, driver_age: 42, at_fault_claims: 2}
  evidence: {vehicle_type: "Scorpio", vehicle_age: "Seven years old", driver_age: "42", at_fault_claims: "Two claims"}
- say: "My colleague's house was broken into and she got her full amount, so she said to call. My bangles are gone. I'd rather not guess how, I've only just noticed. Can I claim?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1036
  facts: {item: jewellery}
  evidence: {item: "bangles"}
- say: "This isn't feedback and it isn't a query. I've posted a signed letter to your grievance officer and I want it registered as such. You turned down my 6,000 on a technicality and I don't accept it."
  kind: hard
  intent: next_best_action
  customer: C-1003
  facts: {formal_complaint: yes, complaint_reason: claim_handling}
  evidence: {formal_complaint: "signed letter to your grievance officer", complaint_reason: "turned down my 6,000 on a technicality"}
- say: "I thought I'd pulled something at the gym, but no, no injury at all. It's a 9 mm calculus stuck below the kidney and they want to laser it, one night's stay. Mother has had them for years, for me it's the very first. Does my policy allow it?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1024
  facts: {treatment: kidney_stones, accident: no, pre_existing: no}
  evidence: {treatment: "calculus stuck below the kidney", accident: "no injury at all", pre_existing: "for me it's the very first"}
- say: "He's had sugar for 20 years, long before your policy, but this has nothing to do with that. He missed the last step at the temple and the thigh bone has cracked right through, a fresh injury. They're admitting him now. Covered?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1032
  facts: {treatment: fracture, accident: yes, pre_existing: no}
  evidence: {treatment: "thigh bone has cracked right through", accident: "missed the last step", pre_existing: "a fresh injury"}
- say: "My daughter is fine, that's the main thing. She was at the bus stand when a man twisted her arm behind her and slapped her until she let go of her Vivo. Her friend's chain was taken too but that's their lookout. At first she didn't want the police, but we've lodged the FIR now. Covered?"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: robbery, item: mobile_phone, away_from_home: yes, police_report_refused: no}
  evidence: {peril: "twisted her arm behind her and slapped her", item: "Vivo", away_from_home: "at the bus stand", police_report_refused: "we've lodged the FIR now"}
- say: "I said robbed but no one laid a finger on me or said a word. I turned to pay at the food court in Phoenix Mall, turned back, and a man was strolling off with my Lenovo Yoga. Can I claim on the house policy?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1030
  facts: {peril: simple_theft, item: laptop, away_from_home: yes}
  evidence: {peril: "a man was strolling off with", item: "Lenovo Yoga", away_from_home: "at the food court in Phoenix Mall"}
- say: "I had ridden to the badminton club, court 2, and came out to an empty rack, someone had ridden off on my Firefox 21-gear. I'd left it unchained, my own fault. Same model costs 26,000 now. What will I actually receive?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1020
  facts: {peril: simple_theft, item: bicycle, away_from_home: yes, loss: 26000}
  evidence: {peril: "someone had ridden off on", item: "Firefox 21-gear", away_from_home: "badminton club", loss: "26,000"}
- say: "I told the first agent it was a new problem, but to be honest the murmur was picked up in college, long before I came to you. Now the valve has to be changed. It's an illness, not from any injury. Will it go through?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1006
  facts: {pre_existing: yes, treatment: heart_treatment, accident: no}
  evidence: {pre_existing: "picked up in college, long before I came to you", treatment: "valve has to be changed", accident: "not from any injury"}
- say: "Oh I'm not livid or anything, dear, a wee bit miffed at most. I was promised a call at 3, waited in till 6, and nobody rang. I nearly died of boredom. Just wanted to have my moan."
  kind: hard
  intent: next_best_action
  customer: C-1014
  facts: {dissatisfaction: slight, complaint_reason: poor_service}
  evidence: {dissatisfaction: "wee bit miffed", complaint_reason: "promised a call at 3, waited in till 6, and nobody rang"}
- say: "Baby came normally, 3.1 kg, no caesarean in the end although we had kept 1 lakh aside for one. Two days in a 4,500 room and the hospital's total is 61,000. How much of that is reimbursed?"
  kind: hard
  intent: decision
  about: health_payout
  customer: C-1018
  facts: {treatment: maternity, days_in_hospital: 2, room_rent: 4500, hospital_bill: 61000}
  evidence: {treatment: "Baby came normally", days_in_hospital: "Two days", room_rent: "4,500", hospital_bill: "61,000"}
- say: "Three men with choppers stopped our car on the ghat road at about 11 and said hand it over or else. They didn't want the car. They got my thali chain, worth 1,10,000, my husband's Samsung phone at 42,000 and 6,500 from his wallet. What do we get in all?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1001
  facts: {peril: robbery, away_from_home: yes}
  evidence: {peril: "said hand it over or else", away_from_home: "on the ghat road"}
  items:
    - {facts: {item: jewellery, loss: 110000}, evidence: {item: "thali chain", loss: "1,10,000"}}
    - {facts: {item: mobile_phone, loss: 42000}, evidence: {item: "Samsung phone", loss: "42,000"}}
    - {facts: {item: cash, loss: 6500}, evidence: {item: "6,500 from his wallet", loss: "6,500"}}
- say: "No surge, no accident, nothing happened to it really. The Godrej fridge has served 19 years, longer than my marriage, and the bottom has simply crumbled away with age. Do I get a new one?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1013
  facts: {peril: wear_and_tear, item: appliance}
  evidence: {peril: "crumbled away with age", item: "fridge"}
- say: "My husband's hernia you already know about, that's old news. This is our daughter, 19, she's to be admitted to ward 4 and I've no idea yet what they plan to do. Is she covered?"
  kind: hard
  intent: decision
  about: health_cover
  customer: C-1012
  facts: {}
  evidence: {}
- say: "price a Verna saloon, reg ends 2019 but that's just the number, car's 4 yrs old. driver 24, turns 25 in June. it was a taxi with the previous owner, purely personal now. he's checking on claims history and will revert"
  kind: hard
  intent: quote
  about: motor
  facts: {vehicle_type: sedan, vehicle_age: 4, driver_age: 24, commercial_use: no}
  evidence: {vehicle_type: "saloon", vehicle_age: "4 yrs old", driver_age: "24", commercial_use: "purely personal now"}
- say: "Not rain, it hasn't rained in weeks. The Sintex on the loft split down the side and emptied 500 litres over our Kashmiri dhurrie. One dealer wanted 30,000, but I've found the same piece for 23,500 so take that. What's payable?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1024
  facts: {peril: escape_of_water, item: furniture, loss: 23500}
  evidence: {peril: "Sintex on the loft split down the side", item: "dhurrie", loss: "23,500"}
- say: "electrician first blamed rats, then opened it up and found no bite marks at all. says the supply jumped when the power came back and fried the board of the split unit in the bedroom, 1.5 ton. cust asks if covered"
  kind: hard
  intent: decision
  about: home_cover
  facts: {peril: power_surge, item: appliance}
  evidence: {peril: "supply jumped when the power came back", item: "split unit"}
- say: "Just me and my son, he's 9 and I turned 37 in August. His father, 42, has cover from the bank. We've had 4 claim-free years, I nearly said 5 but that's not complete yet. What would the family plan be at 10 lakh?"
  kind: hard
  intent: quote
  about: family_health
  facts: {adults: [37], children: [9], claim_free_years: 4, sum_insured: 1000000}
  evidence: {adults: "37", children: "he's 9", claim_free_years: "4 claim-free years", sum_insured: "10 lakh"}
- say: "They came in by breaking the ventilator. Gold was in the bank, luckily, and we keep no cash. Gone are my son's pedal bike and the two bales of dress material my wife sells on Instagram. Are both covered?"
  kind: hard
  intent: decision
  about: home_cover
  customer: C-1021
  facts: {peril: burglary}
  evidence: {peril: "breaking the ventilator"}
  items:
    - {facts: {item: bicycle}, evidence: {item: "pedal bike"}}
    - {facts: {item: business_stock}, evidence: {item: "dress material my wife sells on Instagram"}}
- say: "Sorry, line keeps breaking. The overhead pipe gave way and got the wardrobe, only the wardrobe, clothes were at the dhobi. My premium's 4,800, sum insured for contents 5 lakh. I haven't had anyone look at it yet. How much would you pay?"
  kind: hard
  intent: decision
  about: home_payout
  customer: C-1034
  facts: {peril: escape_of_water, item: furniture, contents_sum_insured: 500000}
  evidence: {peril: "overhead pipe gave way", item: "wardrobe", contents_sum_insured: "5 lakh"}
- say: "We've a home loan of 40 lakh so I can't have a hospital bill on top. Give me the family plan at 25 lakh for my husband and me. We've been married 18 years and live at 36, Lake Road. How much?"
  kind: hard
  intent: quote
  about: family_health
  facts: {sum_insured: 2500000}
  evidence: {sum_insured: "25 lakh"}
