# Whole calls. Model-written and model-labelled, without sight of the code.
# A turn's facts are all that hold for the current case after it, so a side question or a word of thanks keeps them.
# Evidence quotes that turn or an earlier one. For a changed list of ages, it quotes the latest change.
# A stored claim's own facts are not labelled. away_from_home is labelled only for a theft or a mislaid thing whose
# place is given, and not for a burglary.

- call:
  - say: "I have Rohan Mehta on the line"
    intent: look_up
    records: {customer_id: C-1002}
  - say: "where has CL-3016 got to?"
    intent: look_up
    records: {customer_id: C-1002, claim_id: CL-3016}
  - say: "He has a fresh one as well. The voltage shot up and killed his fridge. Can he claim?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1002}
    facts: {peril: power_surge, item: appliance}
    evidence: {peril: "voltage shot up", item: "fridge"}
  - say: "Mechanic wants 54,000 to put it right, what would we pay"
    intent: decision
    about: home_payout
    records: {customer_id: C-1002}
    facts: {peril: power_surge, item: appliance, loss: 54000}
    evidence: {peril: "voltage shot up", item: "fridge", loss: "54,000"}
  - say: "sorry, it was 45,000"
    intent: decision
    about: home_payout
    records: {customer_id: C-1002}
    facts: {peril: power_surge, item: appliance, loss: 45000}
    evidence: {peril: "voltage shot up", item: "fridge", loss: "45,000"}
  - say: "great, thanks"
    intent: small_talk
    records: {customer_id: C-1002}
    facts: {peril: power_surge, item: appliance, loss: 45000}
    evidence: {peril: "voltage shot up", item: "fridge", loss: "45,000"}

- call:
  - say: "My phone's been stolen, am I covered?"
    intent: decision
    about: home_cover
    facts: {item: mobile_phone}
    evidence: {item: "phone"}
  - say: "Somebody must have slipped it out of my pocket on the metro"
    intent: decision
    about: home_cover
    facts: {item: mobile_phone, peril: simple_theft, away_from_home: yes}
    evidence: {item: "phone", peril: "slipped it out of my pocket", away_from_home: "on the metro"}
  - say: "My name is Zoya Siddiqui, if that helps"
    intent: look_up
    records: {customer_id: C-1020}
    facts: {item: mobile_phone, peril: simple_theft, away_from_home: yes}
    evidence: {item: "phone", peril: "slipped it out of my pocket", away_from_home: "on the metro"}
  - say: "Hang on, no, it wasn't stolen. I remember now, I left it on the seat when I got off. Does that change things?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1020}
    facts: {item: mobile_phone, peril: mislaid, away_from_home: yes}
    evidence: {item: "phone", peril: "left it on the seat", away_from_home: "on the metro"}

- call:
  - say: "Family Health for a couple, 37 and 34, 5 lakh please"
    intent: quote
    about: family_health
    facts: {adults: [37, 34], sum_insured: 500000}
    evidence: {adults: "37 and 34", sum_insured: "5 lakh"}
  - say: "put their son on as well, he's 6"
    intent: quote
    about: family_health
    facts: {adults: [37, 34], sum_insured: 500000, children: [6]}
    evidence: {adults: "37 and 34", sum_insured: "5 lakh", children: "he's 6"}
  - say: "and there's a little girl of 2"
    intent: quote
    about: family_health
    facts: {adults: [37, 34], sum_insured: 500000, children: [6, 2]}
    evidence: {adults: "37 and 34", sum_insured: "5 lakh", children: "girl of 2"}
  - say: "up to what age can children stay on the policy?"
    intent: wording
    facts: {adults: [37, 34], sum_insured: 500000, children: [6, 2]}
    evidence: {adults: "37 and 34", sum_insured: "5 lakh", children: "girl of 2"}
  - say: "ok, price it at 10 lakh instead"
    intent: quote
    about: family_health
    facts: {adults: [37, 34], sum_insured: 1000000, children: [6, 2]}
    evidence: {adults: "37 and 34", sum_insured: "10 lakh", children: "girl of 2"}

- call:
  - say: "Nikhil Joshi is complaining that his renewal has jumped way too much. What do I do?"
    intent: next_best_action
    records: {customer_id: C-1015}
    facts: {complaint_reason: price}
    evidence: {complaint_reason: "renewal has jumped way too much"}
  - say: "he's shouting now, absolutely livid"
    intent: next_best_action
    records: {customer_id: C-1015}
    facts: {complaint_reason: price, dissatisfaction: extreme}
    evidence: {complaint_reason: "renewal has jumped way too much", dissatisfaction: "absolutely livid"}
  - say: "says he'll take his policy to some other company next month"
    intent: next_best_action
    records: {customer_id: C-1015}
    facts: {complaint_reason: price, dissatisfaction: extreme, intends_to_leave: yes}
    evidence: {complaint_reason: "renewal has jumped way too much", dissatisfaction: "absolutely livid", intends_to_leave: "take his policy to some other company"}
  - say: "new caller"
    intent: small_talk
  - say: "Termites have hollowed out her wardrobe, is that insured?"
    intent: decision
    about: home_cover
    facts: {peril: pests, item: furniture}
    evidence: {peril: "Termites", item: "wardrobe"}

- call:
  - say: "pull up C-1025"
    intent: look_up
    records: {customer_id: C-1025}
  - say: "He needs a hernia operation. Is it covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1025}
    facts: {treatment: hernia}
    evidence: {treatment: "hernia"}
  - say: "No accident involved, and it only showed up this year, well after he joined"
    intent: decision
    about: health_cover
    records: {customer_id: C-1025}
    facts: {treatment: hernia, accident: no, pre_existing: no}
    evidence: {treatment: "hernia", accident: "No accident", pre_existing: "well after he joined"}
  - say: "The hospital's estimate is 90,000. How much of that comes from us?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1025}
    facts: {treatment: hernia, accident: no, pre_existing: no, hospital_bill: 90000}
    evidence: {treatment: "hernia", accident: "No accident", pre_existing: "well after he joined", hospital_bill: "90,000"}
  - say: "room is 6,500 a day and he'd be in for 3 days"
    intent: decision
    about: health_payout
    records: {customer_id: C-1025}
    facts: {treatment: hernia, accident: no, pre_existing: no, hospital_bill: 90000, room_rent: 6500, days_in_hospital: 3}
    evidence: {treatment: "hernia", accident: "No accident", pre_existing: "well after he joined", hospital_bill: "90,000", room_rent: "6,500", days_in_hospital: "3 days"}
  - say: "make that 2 days, the surgeon says"
    intent: decision
    about: health_payout
    records: {customer_id: C-1025}
    facts: {treatment: hernia, accident: no, pre_existing: no, hospital_bill: 90000, room_rent: 6500, days_in_hospital: 2}
    evidence: {treatment: "hernia", accident: "No accident", pre_existing: "well after he joined", hospital_bill: "90,000", room_rent: "6,500", days_in_hospital: "2 days"}

- call:
  - say: "Farida Merchant here. Thieves broke the back door and took my necklace, worth 1,80,000. What will I get?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1014}
    facts: {peril: burglary, item: jewellery, loss: 180000}
    evidence: {peril: "broke the back door", item: "necklace", loss: "1,80,000"}
  - say: "What documents do I have to send you?"
    intent: wording
    records: {customer_id: C-1014}
    facts: {peril: burglary, item: jewellery, loss: 180000}
    evidence: {peril: "broke the back door", item: "necklace", loss: "1,80,000"}
  - say: "I've just found the valuation, the necklace is actually 2,30,000"
    intent: decision
    about: home_payout
    records: {customer_id: C-1014}
    facts: {peril: burglary, item: jewellery, loss: 230000}
    evidence: {peril: "broke the back door", item: "necklace", loss: "2,30,000"}
  - say: "One more thing, nothing to do with the theft. My grandson knocked the television over and the panel cracked. Is that covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1014}
    facts: {peril: accidental_damage, item: appliance}
    evidence: {peril: "knocked the television over", item: "television"}
  - say: "The repair is 16,000"
    intent: decision
    about: home_payout
    records: {customer_id: C-1014}
    facts: {peril: accidental_damage, item: appliance, loss: 16000}
    evidence: {peril: "knocked the television over", item: "television", loss: "16,000"}

- call:
  - say: "What would Flexi Health cost me? I'm 31."
    intent: quote
    about: flexi_health
    facts: {age: 31}
    evidence: {age: "31"}
  - say: "I live in Chennai and I've never smoked"
    intent: quote
    about: flexi_health
    facts: {age: 31, zone: metro, smoker: no}
    evidence: {age: "31", zone: "Chennai", smoker: "never smoked"}
  - say: "let's say 10 lakh of cover"
    intent: quote
    about: flexi_health
    facts: {age: 31, zone: metro, smoker: no, sum_insured: 1000000}
    evidence: {age: "31", zone: "Chennai", smoker: "never smoked", sum_insured: "10 lakh"}
  - say: "and if I go up to 25?"
    intent: quote
    about: flexi_health
    facts: {age: 31, zone: metro, smoker: no, sum_insured: 2500000}
    evidence: {age: "31", zone: "Chennai", smoker: "never smoked", sum_insured: "25"}
  - say: "Now one for my brother instead: 44, smokes, stays in Indore, Flexi for 5 lakh"
    intent: quote
    about: flexi_health
    facts: {age: 44, smoker: yes, zone: non_metro, sum_insured: 500000}
    evidence: {age: "44", smoker: "smokes", zone: "Indore", sum_insured: "5 lakh"}

- call:
  - say: "car insurance quote pls, sedan, 4 years old, driver is 29"
    intent: quote
    about: motor
    facts: {vehicle_type: sedan, vehicle_age: 4, driver_age: 29}
    evidence: {vehicle_type: "sedan", vehicle_age: "4 years old", driver_age: "driver is 29"}
  - say: "no at-fault claims"
    intent: quote
    about: motor
    facts: {vehicle_type: sedan, vehicle_age: 4, driver_age: 29, at_fault_claims: 0}
    evidence: {vehicle_type: "sedan", vehicle_age: "4 years old", driver_age: "driver is 29", at_fault_claims: "no at-fault claims"}
  - say: "he's checked the RC, the car is 6 years old not 4"
    intent: quote
    about: motor
    facts: {vehicle_type: sedan, vehicle_age: 6, driver_age: 29, at_fault_claims: 0}
    evidence: {vehicle_type: "sedan", vehicle_age: "6 years old", driver_age: "driver is 29", at_fault_claims: "no at-fault claims"}
  - say: "it's got an immobiliser fitted too"
    intent: quote
    about: motor
    facts: {vehicle_type: sedan, vehicle_age: 6, driver_age: 29, at_fault_claims: 0, anti_theft_device: yes}
    evidence: {vehicle_type: "sedan", vehicle_age: "6 years old", driver_age: "driver is 29", at_fault_claims: "no at-fault claims", anti_theft_device: "immobiliser"}
  - say: "cheers, that's all he needed"
    intent: small_talk
    facts: {vehicle_type: sedan, vehicle_age: 6, driver_age: 29, at_fault_claims: 0, anti_theft_device: yes}
    evidence: {vehicle_type: "sedan", vehicle_age: "6 years old", driver_age: "driver is 29", at_fault_claims: "no at-fault claims", anti_theft_device: "immobiliser"}

- call:
  - say: "status of claim CL-3012 please"
    intent: look_up
    records: {customer_id: C-1012, claim_id: CL-3012}
  - say: "Lakshmi Reddy is unhappy that this claim has been dragging for weeks"
    intent: next_best_action
    records: {customer_id: C-1012, claim_id: CL-3012}
    facts: {complaint_reason: claim_handling}
    evidence: {complaint_reason: "claim has been dragging"}
  - say: "She'd like it registered as a formal complaint"
    intent: next_best_action
    records: {customer_id: C-1012, claim_id: CL-3012}
    facts: {complaint_reason: claim_handling, formal_complaint: yes}
    evidence: {complaint_reason: "claim has been dragging", formal_complaint: "formal complaint"}
  - say: "how long do we have to give a final answer on a complaint?"
    intent: wording
    records: {customer_id: C-1012, claim_id: CL-3012}
    facts: {complaint_reason: claim_handling, formal_complaint: yes}
    evidence: {complaint_reason: "claim has been dragging", formal_complaint: "formal complaint"}
  - say: "Next I've got Tenzin Norbu"
    intent: look_up
    records: {customer_id: C-1017}
  - say: "a burst pipe has soaked his mattress, covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1017}
    facts: {peril: escape_of_water, item: furniture}
    evidence: {peril: "burst pipe", item: "mattress"}

- call:
  - say: "How much is Senior Health for my parents? Papa is 71 and Mummy is 67."
    intent: quote
    about: senior_health
    facts: {adults: [71, 67]}
    evidence: {adults: "Papa is 71 and Mummy is 67"}
  - say: "5 lakh should do"
    intent: quote
    about: senior_health
    facts: {adults: [71, 67], sum_insured: 500000}
    evidence: {adults: "Papa is 71 and Mummy is 67", sum_insured: "5 lakh"}
  - say: "Leave Papa out, he has his railway cover. Only Mummy."
    intent: quote
    about: senior_health
    facts: {adults: [67], sum_insured: 500000}
    evidence: {adults: "Leave Papa out", sum_insured: "5 lakh"}
  - say: "She is diabetic, I should mention"
    intent: quote
    about: senior_health
    facts: {adults: [67], sum_insured: 500000, chronic_condition: yes}
    evidence: {adults: "Leave Papa out", sum_insured: "5 lakh", chronic_condition: "diabetic"}
  - say: "Is there a co-payment on the senior plan?"
    intent: wording
    facts: {adults: [67], sum_insured: 500000, chronic_condition: yes}
    evidence: {adults: "Leave Papa out", sum_insured: "5 lakh", chronic_condition: "diabetic"}

- call:
  - say: "Gaurav Bansal's bicycle has been stolen. Is it covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1021}
    facts: {item: bicycle}
    evidence: {item: "bicycle"}
  - say: "It was standing unlocked in his own verandah and someone just wheeled it off"
    intent: decision
    about: home_cover
    records: {customer_id: C-1021}
    facts: {item: bicycle, peril: simple_theft, away_from_home: no}
    evidence: {item: "bicycle", peril: "someone just wheeled it off", away_from_home: "in his own verandah"}
  - say: "cost him 18,500, what's the payout"
    intent: decision
    about: home_payout
    records: {customer_id: C-1021}
    facts: {item: bicycle, peril: simple_theft, away_from_home: no, loss: 18500}
    evidence: {item: "bicycle", peril: "someone just wheeled it off", away_from_home: "in his own verandah", loss: "18,500"}
  - say: "Different customer now, Ritu Saxena. Her sarees were burnt in a fire, can she claim?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1031}
    facts: {peril: fire, item: clothing}
    evidence: {peril: "fire", item: "sarees"}
  - say: "about 70k to replace them"
    intent: decision
    about: home_payout
    records: {customer_id: C-1031}
    facts: {peril: fire, item: clothing, loss: 70000}
    evidence: {peril: "fire", item: "sarees", loss: "70k"}

- call:
  - say: "Deepa Menon calling"
    intent: look_up
    records: {customer_id: C-1007}
  - say: "what did we pay on CL-3005?"
    intent: look_up
    records: {customer_id: C-1007, claim_id: CL-3005}
  - say: "Now a cyclone has wrecked her sofa, 42,000. How much this time?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1007}
    facts: {peril: storm, item: furniture, loss: 42000}
    evidence: {peril: "cyclone", item: "sofa", loss: "42,000"}
  - say: "She admits it had been left out on the open terrace"
    intent: decision
    about: home_payout
    records: {customer_id: C-1007}
    facts: {peril: storm, item: furniture, loss: 42000, left_open_to_weather: yes}
    evidence: {peril: "cyclone", item: "sofa", loss: "42,000", left_open_to_weather: "left out on the open terrace"}
  - say: "oh wait, I misheard. It was indoors with all the windows shut"
    intent: decision
    about: home_payout
    records: {customer_id: C-1007}
    facts: {peril: storm, item: furniture, loss: 42000, left_open_to_weather: no}
    evidence: {peril: "cyclone", item: "sofa", loss: "42,000", left_open_to_weather: "indoors with all the windows shut"}

- call:
  - say: "Rekha Deshpande had a knee replacement, bill 2,80,000. What do we pay?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: joint_replacement, hospital_bill: 280000}
    evidence: {treatment: "knee replacement", hospital_bill: "2,80,000"}
  - say: "5 days, room at 5,000 per day"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: joint_replacement, hospital_bill: 280000, days_in_hospital: 5, room_rent: 5000}
    evidence: {treatment: "knee replacement", hospital_bill: "2,80,000", days_in_hospital: "5 days", room_rent: "5,000"}
  - say: "It wasn't from an accident, and she had no knee trouble before the policy"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: joint_replacement, hospital_bill: 280000, days_in_hospital: 5, room_rent: 5000, accident: no, pre_existing: no}
    evidence: {treatment: "knee replacement", hospital_bill: "2,80,000", days_in_hospital: "5 days", room_rent: "5,000", accident: "wasn't from an accident", pre_existing: "no knee trouble before the policy"}
  - say: "does Senior Health pay for the ambulance?"
    intent: wording
    records: {customer_id: C-1022}
    facts: {treatment: joint_replacement, hospital_bill: 280000, days_in_hospital: 5, room_rent: 5000, accident: no, pre_existing: no}
    evidence: {treatment: "knee replacement", hospital_bill: "2,80,000", days_in_hospital: "5 days", room_rent: "5,000", accident: "wasn't from an accident", pre_existing: "no knee trouble before the policy"}
  - say: "the final bill has just come and it's 2,95,000"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: joint_replacement, hospital_bill: 295000, days_in_hospital: 5, room_rent: 5000, accident: no, pre_existing: no}
    evidence: {treatment: "knee replacement", hospital_bill: "2,95,000", days_in_hospital: "5 days", room_rent: "5,000", accident: "wasn't from an accident", pre_existing: "no knee trouble before the policy"}

- call:
  - say: "I'm 42, my wife is 40, kids are 14 and 11. Family Health for 10 lakh?"
    intent: quote
    about: family_health
    facts: {adults: [42, 40], children: [14, 11], sum_insured: 1000000}
    evidence: {adults: "42, my wife is 40", children: "14 and 11", sum_insured: "10 lakh"}
  - say: "Take my wife off, her office covers her"
    intent: quote
    about: family_health
    facts: {adults: [42], children: [14, 11], sum_insured: 1000000}
    evidence: {adults: "Take my wife off", children: "14 and 11", sum_insured: "10 lakh"}
  - say: "Sorry, the younger one is 12, not 11"
    intent: quote
    about: family_health
    facts: {adults: [42], children: [14, 12], sum_insured: 1000000}
    evidence: {adults: "Take my wife off", children: "younger one is 12", sum_insured: "10 lakh"}
  - say: "Could you also do one for my sister's family? She's 33, husband 36, baby of 1. Family Health, 5 lakh."
    intent: quote
    about: family_health
    facts: {adults: [33, 36], children: [1], sum_insured: 500000}
    evidence: {adults: "33, husband 36", children: "baby of 1", sum_insured: "5 lakh"}
  - say: "They'd be buying it on your website"
    intent: quote
    about: family_health
    facts: {adults: [33, 36], children: [1], sum_insured: 500000, buying_online: yes}
    evidence: {adults: "33, husband 36", children: "baby of 1", sum_insured: "5 lakh", buying_online: "on your website"}

- call:
  - say: "I want to complain."
    intent: next_best_action
  - say: "It's Harpreet Gill"
    intent: look_up
    records: {customer_id: C-1011}
  - say: "My complaint is that the policy leaves out far too much, the cover is really thin"
    intent: next_best_action
    records: {customer_id: C-1011}
    facts: {complaint_reason: coverage}
    evidence: {complaint_reason: "the cover is really thin"}
  - say: "Honestly I'm thinking of not renewing"
    intent: next_best_action
    records: {customer_id: C-1011}
    facts: {complaint_reason: coverage, intends_to_leave: yes}
    evidence: {complaint_reason: "the cover is really thin", intends_to_leave: "thinking of not renewing"}
  - say: "Look, I've calmed down, I won't be going anywhere. I just want the cover sorted."
    intent: next_best_action
    records: {customer_id: C-1011}
    facts: {complaint_reason: coverage, intends_to_leave: no}
    evidence: {complaint_reason: "the cover is really thin", intends_to_leave: "I won't be going anywhere"}

- call:
  - say: "Cash taken from a customer's almirah, 30,000. How much do we pay?"
    intent: decision
    about: home_payout
    facts: {item: cash, loss: 30000}
    evidence: {item: "Cash", loss: "30,000"}
  - say: "they got in by cutting the window grille"
    intent: decision
    about: home_payout
    facts: {item: cash, loss: 30000, peril: burglary}
    evidence: {item: "Cash", loss: "30,000", peril: "cutting the window grille"}
  - say: "the house had been lying empty for 75 days"
    intent: decision
    about: home_payout
    facts: {item: cash, loss: 30000, peril: burglary, days_unoccupied: 75}
    evidence: {item: "Cash", loss: "30,000", peril: "cutting the window grille", days_unoccupied: "75 days"}
  - say: "correction, she's counted again and it was 55 days"
    intent: decision
    about: home_payout
    facts: {item: cash, loss: 30000, peril: burglary, days_unoccupied: 55}
    evidence: {item: "Cash", loss: "30,000", peril: "cutting the window grille", days_unoccupied: "55 days"}
  - say: "ok that call's over, new caller"
    intent: small_talk
  - say: "Is a laptop covered if the rats got at it?"
    intent: decision
    about: home_cover
    facts: {peril: pests, item: laptop}
    evidence: {peril: "rats", item: "laptop"}

- call:
  - say: "This is Imran Qureshi"
    intent: look_up
    records: {customer_id: C-1006}
  - say: "Was my claim CL-3007 settled?"
    intent: look_up
    records: {customer_id: C-1006, claim_id: CL-3007}
  - say: "Now I've been admitted with typhoid. Will that be covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1006}
    facts: {treatment: infection, accident: no}
    evidence: {treatment: "typhoid", accident: "typhoid"}
  - say: "Never had it before in my life"
    intent: decision
    about: health_cover
    records: {customer_id: C-1006}
    facts: {treatment: infection, accident: no, pre_existing: no}
    evidence: {treatment: "typhoid", accident: "typhoid", pre_existing: "Never had it before"}
  - say: "The bill is 64,000, for 4 days with the room at 5,000 a day. What do I get back?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1006}
    facts: {treatment: infection, accident: no, pre_existing: no, hospital_bill: 64000, days_in_hospital: 4, room_rent: 5000}
    evidence: {treatment: "typhoid", accident: "typhoid", pre_existing: "Never had it before", hospital_bill: "64,000", days_in_hospital: "4 days", room_rent: "5,000"}
  - say: "By the way the hospital isn't on your network list"
    intent: decision
    about: health_payout
    records: {customer_id: C-1006}
    facts: {treatment: infection, accident: no, pre_existing: no, hospital_bill: 64000, days_in_hospital: 4, room_rent: 5000, network_hospital: no}
    evidence: {treatment: "typhoid", accident: "typhoid", pre_existing: "Never had it before", hospital_bill: "64,000", days_in_hospital: "4 days", room_rent: "5,000", network_hospital: "isn't on your network list"}

- call:
  - say: "Would we accept a 23 year old driver with a sports car?"
    intent: decision
    about: motor_eligibility
    facts: {driver_age: 23, vehicle_type: sports_car}
    evidence: {driver_age: "23 year old", vehicle_type: "sports car"}
  - say: "car's 2 years old, one at-fault claim"
    intent: decision
    about: motor_eligibility
    facts: {driver_age: 23, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 1}
    evidence: {driver_age: "23 year old", vehicle_type: "sports car", vehicle_age: "2 years old", at_fault_claims: "one at-fault claim"}
  - say: "my mistake, the driver is 26"
    intent: decision
    about: motor_eligibility
    facts: {driver_age: 26, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 1}
    evidence: {driver_age: "26", vehicle_type: "sports car", vehicle_age: "2 years old", at_fault_claims: "one at-fault claim"}
  - say: "so what's the premium?"
    intent: quote
    about: motor
    facts: {driver_age: 26, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 1}
    evidence: {driver_age: "26", vehicle_type: "sports car", vehicle_age: "2 years old", at_fault_claims: "one at-fault claim"}
  - say: "what's the most the motor discounts can add up to?"
    intent: wording
    facts: {driver_age: 26, vehicle_type: sports_car, vehicle_age: 2, at_fault_claims: 1}
    evidence: {driver_age: "26", vehicle_type: "sports car", vehicle_age: "2 years old", at_fault_claims: "one at-fault claim"}

- call:
  - say: "Karthik Raman spilled chai over his laptop. Covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1019}
    facts: {peril: accidental_damage, item: laptop}
    evidence: {peril: "spilled chai", item: "laptop"}
  - say: "Sorry, it's his phone that got the chai, not the laptop"
    intent: decision
    about: home_cover
    records: {customer_id: C-1019}
    facts: {peril: accidental_damage, item: mobile_phone}
    evidence: {peril: "spilled chai", item: "phone"}
  - say: "Separately, his wife's gold chain was taken at knifepoint outside the station. What about that?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1019}
    facts: {peril: robbery, item: jewellery, away_from_home: yes}
    evidence: {peril: "at knifepoint", item: "gold chain", away_from_home: "outside the station"}
  - say: "is an FIR compulsory under the wording?"
    intent: wording
    records: {customer_id: C-1019}
    facts: {peril: robbery, item: jewellery, away_from_home: yes}
    evidence: {peril: "at knifepoint", item: "gold chain", away_from_home: "outside the station"}
  - say: "the chain is worth 1.1 lakh, how much will they get"
    intent: decision
    about: home_payout
    records: {customer_id: C-1019}
    facts: {peril: robbery, item: jewellery, away_from_home: yes, loss: 110000}
    evidence: {peril: "at knifepoint", item: "gold chain", away_from_home: "outside the station", loss: "1.1 lakh"}

- call:
  - say: "C-1008 rang about being kept on hold for ages and nobody ringing back. Next best action?"
    intent: next_best_action
    records: {customer_id: C-1008}
    facts: {complaint_reason: poor_service}
    evidence: {complaint_reason: "kept on hold for ages"}
  - say: "he also mentions he's lost his job and is struggling for money"
    intent: next_best_action
    records: {customer_id: C-1008}
    facts: {complaint_reason: poor_service, vulnerable: yes}
    evidence: {complaint_reason: "kept on hold for ages", vulnerable: "lost his job"}
  - say: "and he wants to complain formally"
    intent: next_best_action
    records: {customer_id: C-1008}
    facts: {complaint_reason: poor_service, vulnerable: yes, formal_complaint: yes}
    evidence: {complaint_reason: "kept on hold for ages", vulnerable: "lost his job", formal_complaint: "complain formally"}
  - say: "Got Gayatri Mishra on now, she's a bit unhappy that her premium went up"
    intent: next_best_action
    records: {customer_id: C-1035}
    facts: {complaint_reason: price, dissatisfaction: slight}
    evidence: {complaint_reason: "premium went up", dissatisfaction: "a bit unhappy"}
  - say: "thanks, I'll tell her"
    intent: small_talk
    records: {customer_id: C-1035}
    facts: {complaint_reason: price, dissatisfaction: slight}
    evidence: {complaint_reason: "premium went up", dissatisfaction: "a bit unhappy"}

- call:
  - say: "Is cataract surgery covered on Family Health?"
    intent: decision
    about: health_cover
    facts: {treatment: cataract, product: family_health}
    evidence: {treatment: "cataract", product: "Family Health"}
  - say: "We've had the policy for 20 months"
    intent: decision
    about: health_cover
    facts: {treatment: cataract, product: family_health, months_insured: 20}
    evidence: {treatment: "cataract", product: "Family Health", months_insured: "20 months"}
  - say: "Wait, I'm looking at the papers, it's 28 months"
    intent: decision
    about: health_cover
    facts: {treatment: cataract, product: family_health, months_insured: 28}
    evidence: {treatment: "cataract", product: "Family Health", months_insured: "28 months"}
  - say: "It's just age, no injury, and it was first found after we took the policy"
    intent: decision
    about: health_cover
    facts: {treatment: cataract, product: family_health, months_insured: 28, accident: no, pre_existing: no}
    evidence: {treatment: "cataract", product: "Family Health", months_insured: "28 months", accident: "no injury", pre_existing: "first found after we took the policy"}
  - say: "How does a cashless claim work?"
    intent: wording
    facts: {treatment: cataract, product: family_health, months_insured: 28, accident: no, pre_existing: no}
    evidence: {treatment: "cataract", product: "Family Health", months_insured: "28 months", accident: "no injury", pre_existing: "first found after we took the policy"}

- call:
  - say: "need a family health premium, 15 lakh"
    intent: quote
    about: family_health
    facts: {sum_insured: 1500000}
    evidence: {sum_insured: "15 lakh"}
  - say: "single mother aged 39, children 16, 12 and 7"
    intent: quote
    about: family_health
    facts: {sum_insured: 1500000, adults: [39], children: [16, 12, 7]}
    evidence: {sum_insured: "15 lakh", adults: "aged 39", children: "16, 12 and 7"}
  - say: "drop the eldest, he's on his father's policy"
    intent: quote
    about: family_health
    facts: {sum_insured: 1500000, adults: [39], children: [12, 7]}
    evidence: {sum_insured: "15 lakh", adults: "aged 39", children: "drop the eldest"}
  - say: "too steep for her. try 5 lakh"
    intent: quote
    about: family_health
    facts: {sum_insured: 500000, adults: [39], children: [12, 7]}
    evidence: {sum_insured: "5 lakh", adults: "aged 39", children: "drop the eldest"}
  - say: "Next caller please"
    intent: small_talk
  - say: "Senior Health for a gentleman of 68, 3 lakh"
    intent: quote
    about: senior_health
    facts: {adults: [68], sum_insured: 300000}
    evidence: {adults: "68", sum_insured: "3 lakh"}

- call:
  - say: "Any update on CL-3014?"
    intent: look_up
    records: {customer_id: C-1009, claim_id: CL-3014}
  - say: "Same customer, new problem: her washing machine caught fire. Is she covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1009}
    facts: {peril: fire, item: appliance}
    evidence: {peril: "caught fire", item: "washing machine"}
  - say: "how soon does a loss have to be reported to us?"
    intent: wording
    records: {customer_id: C-1009}
    facts: {peril: fire, item: appliance}
    evidence: {peril: "caught fire", item: "washing machine"}
  - say: "A new machine is 34,000. What's payable?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1009}
    facts: {peril: fire, item: appliance, loss: 34000}
    evidence: {peril: "caught fire", item: "washing machine", loss: "34,000"}
  - say: "Now I have Naveen Shetty on the other line"
    intent: look_up
    records: {customer_id: C-1036}

- call:
  - say: "Hello, Bhavna Trivedi speaking. Water has ruined my dining table, 36,000. How much can I claim?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1030}
    facts: {item: furniture, loss: 36000}
    evidence: {item: "dining table", loss: "36,000"}
  - say: "The river came over and the whole lane was under water"
    intent: decision
    about: home_payout
    records: {customer_id: C-1030}
    facts: {item: furniture, loss: 36000, peril: flood}
    evidence: {item: "dining table", loss: "36,000", peril: "river came over"}
  - say: "No, sorry, my husband says it wasn't the river at all. Our overhead tank burst."
    intent: decision
    about: home_payout
    records: {customer_id: C-1030}
    facts: {item: furniture, loss: 36000, peril: escape_of_water}
    evidence: {item: "dining table", loss: "36,000", peril: "overhead tank burst"}
  - say: "Also, unrelated, my scooter was stolen from the market, somebody just rode off on it. Can I claim for that?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1030}
    facts: {peril: simple_theft, item: motor_vehicle, away_from_home: yes}
    evidence: {peril: "somebody just rode off on it", item: "scooter", away_from_home: "from the market"}
  - say: "Alright. Thank you for your help."
    intent: small_talk
    records: {customer_id: C-1030}
    facts: {peril: simple_theft, item: motor_vehicle, away_from_home: yes}
    evidence: {peril: "somebody just rode off on it", item: "scooter", away_from_home: "from the market"}

- call:
  - say: "customer is Thomas Kurian"
    intent: look_up
    records: {customer_id: C-1029}
  - say: "on his family health policy, is his wife's delivery covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1029}
    facts: {product: family_health, treatment: maternity}
    evidence: {product: "family health", treatment: "delivery"}
  - say: "hospital package is 80,000, 3 days, room 7,000 a day. how much do we pay"
    intent: decision
    about: health_payout
    records: {customer_id: C-1029}
    facts: {product: family_health, treatment: maternity, hospital_bill: 80000, days_in_hospital: 3, room_rent: 7000}
    evidence: {product: "family health", treatment: "delivery", hospital_bill: "80,000", days_in_hospital: "3 days", room_rent: "7,000"}
  - say: "Another matter, also on the family policy: his son fell off a swing and broke his wrist. Is that covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1029}
    facts: {product: family_health, treatment: fracture, accident: yes}
    evidence: {product: "family policy", treatment: "broke his wrist", accident: "fell off a swing"}
  - say: "that bill was 38,000, one day in a 4,000 room"
    intent: decision
    about: health_payout
    records: {customer_id: C-1029}
    facts: {product: family_health, treatment: fracture, accident: yes, hospital_bill: 38000, days_in_hospital: 1, room_rent: 4000}
    evidence: {product: "family policy", treatment: "broke his wrist", accident: "fell off a swing", hospital_bill: "38,000", days_in_hospital: "one day", room_rent: "4,000"}

- call:
  - say: "flexi quote, 46, non smoker, Jaipur, 15L"
    intent: quote
    about: flexi_health
    facts: {age: 46, smoker: no, zone: non_metro, sum_insured: 1500000}
    evidence: {age: "46", smoker: "non smoker", zone: "Jaipur", sum_insured: "15L"}
  - say: "ah he's just told me he chews gutka"
    intent: quote
    about: flexi_health
    facts: {age: 46, smoker: yes, zone: non_metro, sum_insured: 1500000}
    evidence: {age: "46", smoker: "chews gutka", zone: "Jaipur", sum_insured: "15L"}
  - say: "which cities count as metros?"
    intent: wording
    facts: {age: 46, smoker: yes, zone: non_metro, sum_insured: 1500000}
    evidence: {age: "46", smoker: "chews gutka", zone: "Jaipur", sum_insured: "15L"}
  - say: "he's actually moved to Delhi, Jaipur is the old address"
    intent: quote
    about: flexi_health
    facts: {age: 46, smoker: yes, zone: metro, sum_insured: 1500000}
    evidence: {age: "46", smoker: "chews gutka", zone: "Delhi", sum_insured: "15L"}
  - say: "bring the cover down to 10L"
    intent: quote
    about: flexi_health
    facts: {age: 46, smoker: yes, zone: metro, sum_insured: 1000000}
    evidence: {age: "46", smoker: "chews gutka", zone: "Delhi", sum_insured: "10L"}

- call:
  - say: "Arjun Banerjee wants to know what happened with CL-3009"
    intent: look_up
    records: {customer_id: C-1013, claim_id: CL-3009}
  - say: "He's annoyed that the claim was turned down and wants to complain"
    intent: next_best_action
    records: {customer_id: C-1013, claim_id: CL-3009}
    facts: {complaint_reason: claim_handling}
    evidence: {complaint_reason: "claim was turned down"}
  - say: "Now he's threatening to cancel"
    intent: next_best_action
    records: {customer_id: C-1013, claim_id: CL-3009}
    facts: {complaint_reason: claim_handling, intends_to_leave: yes}
    evidence: {complaint_reason: "claim was turned down", intends_to_leave: "threatening to cancel"}
  - say: "He also has a new loss to report: burglars forced the door and took his TV. Covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1013}
    facts: {peril: burglary, item: appliance}
    evidence: {peril: "forced the door", item: "TV"}
  - say: "he says he will not go to the police about it"
    intent: decision
    about: home_cover
    records: {customer_id: C-1013}
    facts: {peril: burglary, item: appliance, police_report_refused: yes}
    evidence: {peril: "forced the door", item: "TV", police_report_refused: "will not go to the police"}
  - say: "ok I've talked him round, he'll file the FIR today"
    intent: decision
    about: home_cover
    records: {customer_id: C-1013}
    facts: {peril: burglary, item: appliance, police_report_refused: no}
    evidence: {peril: "forced the door", item: "TV", police_report_refused: "he'll file the FIR"}

- call:
  - say: "Senior plan for a lady of 64, 3 lakh. What's the premium?"
    intent: quote
    about: senior_health
    facts: {adults: [64], sum_insured: 300000}
    evidence: {adults: "64", sum_insured: "3 lakh"}
  - say: "add her husband, 69"
    intent: quote
    about: senior_health
    facts: {adults: [64, 69], sum_insured: 300000}
    evidence: {adults: "add her husband, 69", sum_insured: "3 lakh"}
  - say: "what does 10 lakh come to"
    intent: quote
    about: senior_health
    facts: {adults: [64, 69], sum_insured: 1000000}
    evidence: {adults: "add her husband, 69", sum_insured: "10 lakh"}
  - say: "Their son wants a Family Health quote for his own household: 38 and 35, one child aged 4"
    intent: quote
    about: family_health
    facts: {adults: [38, 35], children: [4]}
    evidence: {adults: "38 and 35", children: "aged 4"}
  - say: "25 lakh for them"
    intent: quote
    about: family_health
    facts: {adults: [38, 35], children: [4], sum_insured: 2500000}
    evidence: {adults: "38 and 35", children: "aged 4", sum_insured: "25 lakh"}

- call:
  - say: "Meera Pillai asks if she can claim for getting her front teeth fixed"
    intent: decision
    about: health_cover
    records: {customer_id: C-1016}
    facts: {treatment: dental}
    evidence: {treatment: "front teeth fixed"}
  - say: "they were smashed when her scooter skidded"
    intent: decision
    about: health_cover
    records: {customer_id: C-1016}
    facts: {treatment: dental, accident: yes}
    evidence: {treatment: "front teeth fixed", accident: "scooter skidded"}
  - say: "ok thanks"
    intent: small_talk
    records: {customer_id: C-1016}
    facts: {treatment: dental, accident: yes}
    evidence: {treatment: "front teeth fixed", accident: "scooter skidded"}
  - say: "Hello, my name is Manoj Tiwari. I need an angioplasty, will the policy pay?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1023}
    facts: {treatment: heart_treatment}
    evidence: {treatment: "angioplasty"}
  - say: "It's an illness, no accident. The heart trouble was there before I bought the policy."
    intent: decision
    about: health_cover
    records: {customer_id: C-1023}
    facts: {treatment: heart_treatment, accident: no, pre_existing: yes}
    evidence: {treatment: "angioplasty", accident: "no accident", pre_existing: "there before I bought the policy"}

- call:
  - say: "Nirmala Rao says the branch staff were rude to her. How should I handle it?"
    intent: next_best_action
    records: {customer_id: C-1026}
    facts: {complaint_reason: poor_service}
    evidence: {complaint_reason: "staff were rude"}
  - say: "Actually she says forget the staff, her real grievance is that the premium is too high"
    intent: next_best_action
    records: {customer_id: C-1026}
    facts: {complaint_reason: price}
    evidence: {complaint_reason: "premium is too high"}
  - say: "can she go to the ombudsman, and does it cost anything?"
    intent: wording
    records: {customer_id: C-1026}
    facts: {complaint_reason: price}
    evidence: {complaint_reason: "premium is too high"}
  - say: "Her husband passed away last month and she's managing all this alone"
    intent: next_best_action
    records: {customer_id: C-1026}
    facts: {complaint_reason: price, vulnerable: yes}
    evidence: {complaint_reason: "premium is too high", vulnerable: "husband passed away"}
  - say: "She's hung up. New caller."
    intent: small_talk
  - say: "Motor quote for a hatchback, 3 years old, driver 45, zero claims"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, vehicle_age: 3, driver_age: 45, at_fault_claims: 0}
    evidence: {vehicle_type: "hatchback", vehicle_age: "3 years old", driver_age: "driver 45", at_fault_claims: "zero claims"}
