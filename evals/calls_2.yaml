# Whole calls. Model-written and model-labelled, without sight of the code.
# A turn's facts are all that hold for the current case after it, so a side question or a word of thanks keeps them.
# Evidence quotes that turn or an earlier one. For a changed list of ages, it quotes the latest change.
# A stored claim's own facts are not labelled. away_from_home is labelled only for a theft or a mislaid thing whose
# place is given, and not for a burglary.

- call:
  - say: "Good morning, Ananya Iyer this side"
    intent: look_up
    records: {customer_id: C-1001}
  - say: "Could you check whether CL-3015 has been approved?"
    intent: look_up
    records: {customer_id: C-1001, claim_id: CL-3015}
  - say: "Good. The other reason I rang is that my iPad slid off the bed and the glass shattered. Can I claim?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1001}
    facts: {peril: accidental_damage, item: laptop}
    evidence: {peril: "slid off the bed", item: "iPad"}
  - say: "The service centre is asking 27,000"
    intent: decision
    about: home_payout
    records: {customer_id: C-1001}
    facts: {peril: accidental_damage, item: laptop, loss: 27000}
    evidence: {peril: "slid off the bed", item: "iPad", loss: "27,000"}
  - say: "Oh, I read the wrong line. 21,500 is the figure."
    intent: decision
    about: home_payout
    records: {customer_id: C-1001}
    facts: {peril: accidental_damage, item: laptop, loss: 21500}
    evidence: {peril: "slid off the bed", item: "iPad", loss: "21,500"}

- call:
  - say: "caller's watch has gone missing, she thinks stolen. any cover?"
    intent: decision
    about: home_cover
    facts: {item: jewellery}
    evidence: {item: "watch"}
  - say: "she reckons someone lifted it out of her bag at the gym"
    intent: decision
    about: home_cover
    facts: {item: jewellery, peril: simple_theft, away_from_home: yes}
    evidence: {item: "watch", peril: "lifted it out of her bag", away_from_home: "at the gym"}
  - say: "do watches count as jewellery in the wording?"
    intent: wording
    facts: {item: jewellery, peril: simple_theft, away_from_home: yes}
    evidence: {item: "watch", peril: "lifted it out of her bag", away_from_home: "at the gym"}
  - say: "scrap the theft, nobody took it. she forgot it by the washbasin there"
    intent: decision
    about: home_cover
    facts: {item: jewellery, peril: mislaid, away_from_home: yes}
    evidence: {item: "watch", peril: "forgot it by the washbasin", away_from_home: "at the gym"}
  - say: "done with her, someone new on the line now"
    intent: small_talk

- call:
  - say: "What's Family Health going to cost for me and my daughter? I'm 35, she's 9."
    intent: quote
    about: family_health
    facts: {adults: [35], children: [9]}
    evidence: {adults: "I'm 35", children: "she's 9"}
  - say: "Ten lakh cover"
    intent: quote
    about: family_health
    facts: {adults: [35], children: [9], sum_insured: 1000000}
    evidence: {adults: "I'm 35", children: "she's 9", sum_insured: "Ten lakh"}
  - say: "My husband wants to be included after all. He's 41."
    intent: quote
    about: family_health
    facts: {adults: [35, 41], children: [9], sum_insured: 1000000}
    evidence: {adults: "He's 41", children: "she's 9", sum_insured: "Ten lakh"}
  - say: "He takes tablets for high BP, if that matters"
    intent: quote
    about: family_health
    facts: {adults: [35, 41], children: [9], sum_insured: 1000000, chronic_condition: yes}
    evidence: {adults: "He's 41", children: "she's 9", sum_insured: "Ten lakh", chronic_condition: "high BP"}
  - say: "Hmm. What if we halve the cover to 5 lakh?"
    intent: quote
    about: family_health
    facts: {adults: [35, 41], children: [9], sum_insured: 500000, chronic_condition: yes}
    evidence: {adults: "He's 41", children: "she's 9", sum_insured: "5 lakh", chronic_condition: "high BP"}

- call:
  - say: "open Joseph Fernandes's record"
    intent: look_up
    records: {customer_id: C-1010}
  - say: "what's holding up CL-3013"
    intent: look_up
    records: {customer_id: C-1010, claim_id: CL-3013}
  - say: "He wants to complain about how this claim's been handled, we keep asking for the same papers"
    intent: next_best_action
    records: {customer_id: C-1010, claim_id: CL-3013}
    facts: {complaint_reason: claim_handling}
    evidence: {complaint_reason: "how this claim's been handled"}
  - say: "he is beside himself with rage, I can barely get a word in"
    intent: next_best_action
    records: {customer_id: C-1010, claim_id: CL-3013}
    facts: {complaint_reason: claim_handling, dissatisfaction: extreme}
    evidence: {complaint_reason: "how this claim's been handled", dissatisfaction: "beside himself with rage"}
  - say: "and now it's \"I'm porting out the day this is over\""
    intent: next_best_action
    records: {customer_id: C-1010, claim_id: CL-3013}
    facts: {complaint_reason: claim_handling, dissatisfaction: extreme, intends_to_leave: yes}
    evidence: {complaint_reason: "how this claim's been handled", dissatisfaction: "beside himself with rage", intends_to_leave: "I'm porting out"}

- call:
  - say: "Sunita Yadav was in hospital with malaria. How much will we reimburse?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1018}
    facts: {treatment: infection, accident: no}
    evidence: {treatment: "malaria", accident: "malaria"}
  - say: "Total came to 58,000. First time she's ever had it."
    intent: decision
    about: health_payout
    records: {customer_id: C-1018}
    facts: {treatment: infection, accident: no, hospital_bill: 58000, pre_existing: no}
    evidence: {treatment: "malaria", accident: "malaria", hospital_bill: "58,000", pre_existing: "First time she's ever had it"}
  - say: "four days, and the room was 6,000 daily"
    intent: decision
    about: health_payout
    records: {customer_id: C-1018}
    facts: {treatment: infection, accident: no, hospital_bill: 58000, pre_existing: no, days_in_hospital: 4, room_rent: 6000}
    evidence: {treatment: "malaria", accident: "malaria", hospital_bill: "58,000", pre_existing: "First time she's ever had it", days_in_hospital: "four days", room_rent: "6,000"}
  - say: "are medicines after discharge paid for as well?"
    intent: wording
    records: {customer_id: C-1018}
    facts: {treatment: infection, accident: no, hospital_bill: 58000, pre_existing: no, days_in_hospital: 4, room_rent: 6000}
    evidence: {treatment: "malaria", accident: "malaria", hospital_bill: "58,000", pre_existing: "First time she's ever had it", days_in_hospital: "four days", room_rent: "6,000"}
  - say: "I typed the room rate wrong, should be 5,500"
    intent: decision
    about: health_payout
    records: {customer_id: C-1018}
    facts: {treatment: infection, accident: no, hospital_bill: 58000, pre_existing: no, days_in_hospital: 4, room_rent: 5500}
    evidence: {treatment: "malaria", accident: "malaria", hospital_bill: "58,000", pre_existing: "First time she's ever had it", days_in_hospital: "four days", room_rent: "5,500"}

- call:
  - say: "Yusuf Ansari: gas cylinder exploded and destroyed the microwave, 14,000. Settlement?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1034}
    facts: {peril: fire, item: appliance, loss: 14000}
    evidence: {peril: "gas cylinder exploded", item: "microwave", loss: "14,000"}
  - say: "He's got a second, separate incident. His son's cycle was pinched from outside the cinema. Is that one covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1034}
    facts: {peril: simple_theft, item: bicycle, away_from_home: yes}
    evidence: {peril: "pinched", item: "cycle", away_from_home: "outside the cinema"}
  - say: "More detail: it wasn't just pinched, two men beat the boy up and took it off him"
    intent: decision
    about: home_cover
    records: {customer_id: C-1034}
    facts: {peril: robbery, item: bicycle, away_from_home: yes}
    evidence: {peril: "beat the boy up and took it", item: "cycle", away_from_home: "outside the cinema"}
  - say: "It cost 24,000. What would he receive?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1034}
    facts: {peril: robbery, item: bicycle, away_from_home: yes, loss: 24000}
    evidence: {peril: "beat the boy up and took it", item: "cycle", away_from_home: "outside the cinema", loss: "24,000"}
  - say: "perfect, thank you"
    intent: small_talk
    records: {customer_id: C-1034}
    facts: {peril: robbery, item: bicycle, away_from_home: yes, loss: 24000}
    evidence: {peril: "beat the boy up and took it", item: "cycle", away_from_home: "outside the cinema", loss: "24,000"}

- call:
  - say: "Price Flexi for a woman of 27 in Kochi"
    intent: quote
    about: flexi_health
    facts: {age: 27, zone: non_metro}
    evidence: {age: "27", zone: "Kochi"}
  - say: "doesn't touch tobacco. 5 lakh."
    intent: quote
    about: flexi_health
    facts: {age: 27, zone: non_metro, smoker: no, sum_insured: 500000}
    evidence: {age: "27", zone: "Kochi", smoker: "doesn't touch tobacco", sum_insured: "5 lakh"}
  - say: "she had a birthday last week so 28 actually"
    intent: quote
    about: flexi_health
    facts: {age: 28, zone: non_metro, smoker: no, sum_insured: 500000}
    evidence: {age: "28", zone: "Kochi", smoker: "doesn't touch tobacco", sum_insured: "5 lakh"}
  - say: "She also wants Senior Health priced for her grandfather, who is 76"
    intent: quote
    about: senior_health
    facts: {adults: [76]}
    evidence: {adults: "76"}
  - say: "2 lakh is enough for him"
    intent: quote
    about: senior_health
    facts: {adults: [76], sum_insured: 200000}
    evidence: {adults: "76", sum_insured: "2 lakh"}

- call:
  - say: "How much to insure my SUV? I'm 52."
    intent: quote
    about: motor
    facts: {vehicle_type: suv, driver_age: 52}
    evidence: {vehicle_type: "SUV", driver_age: "52"}
  - say: "It's five years old and I've had one claim that was my fault"
    intent: quote
    about: motor
    facts: {vehicle_type: suv, driver_age: 52, vehicle_age: 5, at_fault_claims: 1}
    evidence: {vehicle_type: "SUV", driver_age: "52", vehicle_age: "five years old", at_fault_claims: "one claim that was my fault"}
  - say: "Come to think of it there were two that were my fault, both last year"
    intent: quote
    about: motor
    facts: {vehicle_type: suv, driver_age: 52, vehicle_age: 5, at_fault_claims: 2}
    evidence: {vehicle_type: "SUV", driver_age: "52", vehicle_age: "five years old", at_fault_claims: "two that were my fault"}
  - say: "And a separate quote for my daughter's hatchback: she's 22, the car is 1 year old, no claims"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, driver_age: 22, vehicle_age: 1, at_fault_claims: 0}
    evidence: {vehicle_type: "hatchback", driver_age: "22", vehicle_age: "1 year old", at_fault_claims: "no claims"}
  - say: "She'll be using it for food deliveries"
    intent: quote
    about: motor
    facts: {vehicle_type: hatchback, driver_age: 22, vehicle_age: 1, at_fault_claims: 0, commercial_use: yes}
    evidence: {vehicle_type: "hatchback", driver_age: "22", vehicle_age: "1 year old", at_fault_claims: "no claims", commercial_use: "food deliveries"}

- call:
  - say: "Shreya Ghosh feels her policy hardly pays for anything, too many exclusions. What can I offer?"
    intent: next_best_action
    records: {customer_id: C-1024}
    facts: {complaint_reason: coverage}
    evidence: {complaint_reason: "too many exclusions"}
  - say: "she's only mildly irritated, to be fair"
    intent: next_best_action
    records: {customer_id: C-1024}
    facts: {complaint_reason: coverage, dissatisfaction: slight}
    evidence: {complaint_reason: "too many exclusions", dissatisfaction: "mildly irritated"}
  - say: "what does the procedure say about goodwill vouchers?"
    intent: wording
    records: {customer_id: C-1024}
    facts: {complaint_reason: coverage, dissatisfaction: slight}
    evidence: {complaint_reason: "too many exclusions", dissatisfaction: "mildly irritated"}
  - say: "she does want it put on record as an official complaint though"
    intent: next_best_action
    records: {customer_id: C-1024}
    facts: {complaint_reason: coverage, dissatisfaction: slight, formal_complaint: yes}
    evidence: {complaint_reason: "too many exclusions", dissatisfaction: "mildly irritated", formal_complaint: "official complaint"}
  - say: "Right, I have Kavita Nair now. Sun has bleached her curtains, can she claim?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1003}
    facts: {peril: sunlight, item: furniture}
    evidence: {peril: "Sun has bleached", item: "curtains"}

- call:
  - say: "senior health, husband 74 wife 72, 10 lakh"
    intent: quote
    about: senior_health
    facts: {adults: [74, 72], sum_insured: 1000000}
    evidence: {adults: "husband 74 wife 72", sum_insured: "10 lakh"}
  - say: "they nearly fainted. show me 3 lakh"
    intent: quote
    about: senior_health
    facts: {adults: [74, 72], sum_insured: 300000}
    evidence: {adults: "husband 74 wife 72", sum_insured: "3 lakh"}
  - say: "how long is the wait for pre-existing diseases on that plan?"
    intent: wording
    facts: {adults: [74, 72], sum_insured: 300000}
    evidence: {adults: "husband 74 wife 72", sum_insured: "3 lakh"}
  - say: "just the husband then, without the wife"
    intent: quote
    about: senior_health
    facts: {adults: [74], sum_insured: 300000}
    evidence: {adults: "just the husband", sum_insured: "3 lakh"}
  - say: "and he's 73, I had it wrong"
    intent: quote
    about: senior_health
    facts: {adults: [73], sum_insured: 300000}
    evidence: {adults: "73", sum_insured: "3 lakh"}

- call:
  - say: "CL-3006, has that been paid out?"
    intent: look_up
    records: {customer_id: C-1011, claim_id: CL-3006}
  - say: "Harpreet Gill is ringing with another loss. The tremor toppled his showcase, 48,000 to replace. How much do we pay?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1011}
    facts: {peril: earthquake, item: furniture, loss: 48000}
    evidence: {peril: "tremor", item: "showcase", loss: "48,000"}
  - say: "what's the deductible for an earthquake?"
    intent: wording
    records: {customer_id: C-1011}
    facts: {peril: earthquake, item: furniture, loss: 48000}
    evidence: {peril: "tremor", item: "showcase", loss: "48,000"}
  - say: "carpenter has revised it to 52,500"
    intent: decision
    about: home_payout
    records: {customer_id: C-1011}
    facts: {peril: earthquake, item: furniture, loss: 52500}
    evidence: {peril: "tremor", item: "showcase", loss: "52,500"}
  - say: "fresh call coming in, different person"
    intent: small_talk
  - say: "Moths have eaten my woollen coat. Can I claim?"
    intent: decision
    about: home_cover
    facts: {peril: pests, item: clothing}
    evidence: {peril: "Moths", item: "woollen coat"}

- call:
  - say: "I have to get a kidney stone removed. Does my insurance pay for that?"
    intent: decision
    about: health_cover
    facts: {treatment: kidney_stones, accident: no}
    evidence: {treatment: "kidney stone", accident: "kidney stone"}
  - say: "My customer number is C-1008"
    intent: look_up
    records: {customer_id: C-1008}
    facts: {treatment: kidney_stones, accident: no}
    evidence: {treatment: "kidney stone", accident: "kidney stone"}
  - say: "The stones are a new thing, I never had them before joining"
    intent: decision
    about: health_cover
    records: {customer_id: C-1008}
    facts: {treatment: kidney_stones, accident: no, pre_existing: no}
    evidence: {treatment: "kidney stone", accident: "kidney stone", pre_existing: "never had them before joining"}
  - say: "Sorry, I said kidney but the report says gallstones. Is that covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1008}
    facts: {treatment: other, accident: no, pre_existing: no}
    evidence: {treatment: "gallstones", accident: "gallstones", pre_existing: "never had them before joining"}
  - say: "Okay, thanks for explaining"
    intent: small_talk
    records: {customer_id: C-1008}
    facts: {treatment: other, accident: no, pre_existing: no}
    evidence: {treatment: "gallstones", accident: "gallstones", pre_existing: "never had them before joining"}

- call:
  - say: "quote family health 5L: adults 48 and 45, kids 19 and 15"
    intent: quote
    about: family_health
    facts: {sum_insured: 500000, adults: [48, 45], children: [19, 15]}
    evidence: {sum_insured: "5L", adults: "48 and 45", children: "19 and 15"}
  - say: "the 19 year old has her own cover, remove her"
    intent: quote
    about: family_health
    facts: {sum_insured: 500000, adults: [48, 45], children: [15]}
    evidence: {sum_insured: "5L", adults: "48 and 45", children: "the 19 year old has her own cover, remove her"}
  - say: "they've gone 6 years without a claim"
    intent: quote
    about: family_health
    facts: {sum_insured: 500000, adults: [48, 45], children: [15], claim_free_years: 6}
    evidence: {sum_insured: "5L", adults: "48 and 45", children: "the 19 year old has her own cover, remove her", claim_free_years: "6 years"}
  - say: "bump it up to 15L"
    intent: quote
    about: family_health
    facts: {sum_insured: 1500000, adults: [48, 45], children: [15], claim_free_years: 6}
    evidence: {sum_insured: "15L", adults: "48 and 45", children: "the 19 year old has her own cover, remove her", claim_free_years: "6 years"}
  - say: "different family now - two adults 29 and 27, family health, 3L"
    intent: quote
    about: family_health
    facts: {adults: [29, 27], sum_insured: 300000}
    evidence: {adults: "29 and 27", sum_insured: "3L"}

- call:
  - say: "We were burgled and my wife's bangles are gone. How much will you give us?"
    intent: decision
    about: home_payout
    facts: {peril: burglary, item: jewellery}
    evidence: {peril: "burgled", item: "bangles"}
  - say: "The policy is under Suresh Kulkarni"
    intent: look_up
    records: {customer_id: C-1004}
    facts: {peril: burglary, item: jewellery}
    evidence: {peril: "burgled", item: "bangles"}
  - say: "They'd cost around 1.5 lakh today"
    intent: decision
    about: home_payout
    records: {customer_id: C-1004}
    facts: {peril: burglary, item: jewellery, loss: 150000}
    evidence: {peril: "burgled", item: "bangles", loss: "1.5 lakh"}
  - say: "I must be honest, nobody actually broke in. The maid took them from our bedroom."
    intent: decision
    about: home_payout
    records: {customer_id: C-1004}
    facts: {peril: simple_theft, item: jewellery, loss: 150000, away_from_home: no}
    evidence: {peril: "The maid took them", item: "bangles", loss: "1.5 lakh", away_from_home: "from our bedroom"}
  - say: "How does the policy define burglary, exactly?"
    intent: wording
    records: {customer_id: C-1004}
    facts: {peril: simple_theft, item: jewellery, loss: 150000, away_from_home: no}
    evidence: {peril: "The maid took them", item: "bangles", loss: "1.5 lakh", away_from_home: "from our bedroom"}

- call:
  - say: "C-1005 on the phone"
    intent: look_up
    records: {customer_id: C-1005}
  - say: "She's complaining that nobody ever answers her emails"
    intent: next_best_action
    records: {customer_id: C-1005}
    facts: {complaint_reason: poor_service}
    evidence: {complaint_reason: "nobody ever answers her emails"}
  - say: "she's fuming and says she'll be shifting to another company"
    intent: next_best_action
    records: {customer_id: C-1005}
    facts: {complaint_reason: poor_service, dissatisfaction: extreme, intends_to_leave: yes}
    evidence: {complaint_reason: "nobody ever answers her emails", dissatisfaction: "fuming", intends_to_leave: "shifting to another company"}
  - say: "turns out she is seriously ill herself, in the middle of treatment"
    intent: next_best_action
    records: {customer_id: C-1005}
    facts: {complaint_reason: poor_service, dissatisfaction: extreme, intends_to_leave: yes, vulnerable: yes}
    evidence: {complaint_reason: "nobody ever answers her emails", dissatisfaction: "fuming", intends_to_leave: "shifting to another company", vulnerable: "seriously ill"}
  - say: "New caller."
    intent: small_talk
  - say: "Flexi Health, 38, smoker, Mumbai, 25 lakh"
    intent: quote
    about: flexi_health
    facts: {age: 38, smoker: yes, zone: metro, sum_insured: 2500000}
    evidence: {age: "38", smoker: "smoker", zone: "Mumbai", sum_insured: "25 lakh"}

- call:
  - say: "Can you see claim CL-3010 for Rekha Deshpande?"
    intent: look_up
    records: {customer_id: C-1022, claim_id: CL-3010}
  - say: "This is about something new. She's been advised cataract surgery, is she covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1022}
    facts: {treatment: cataract}
    evidence: {treatment: "cataract"}
  - say: "not due to any injury, and her eyes were fine when she took the policy"
    intent: decision
    about: health_cover
    records: {customer_id: C-1022}
    facts: {treatment: cataract, accident: no, pre_existing: no}
    evidence: {treatment: "cataract", accident: "not due to any injury", pre_existing: "eyes were fine when she took the policy"}
  - say: "quoted 52,000 including 1 day's room at 3,000. what's our share?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: cataract, accident: no, pre_existing: no, hospital_bill: 52000, days_in_hospital: 1, room_rent: 3000}
    evidence: {treatment: "cataract", accident: "not due to any injury", pre_existing: "eyes were fine when she took the policy", hospital_bill: "52,000", days_in_hospital: "1 day", room_rent: "3,000"}
  - say: "she's going for the better lens so the bill becomes 68,000"
    intent: decision
    about: health_payout
    records: {customer_id: C-1022}
    facts: {treatment: cataract, accident: no, pre_existing: no, hospital_bill: 68000, days_in_hospital: 1, room_rent: 3000}
    evidence: {treatment: "cataract", accident: "not due to any injury", pre_existing: "eyes were fine when she took the policy", hospital_bill: "68,000", days_in_hospital: "1 day", room_rent: "3,000"}

- call:
  - say: "Can we take on a 17 year old sedan? Driver is 40, no at-fault claims."
    intent: decision
    about: motor_eligibility
    facts: {vehicle_age: 17, vehicle_type: sedan, driver_age: 40, at_fault_claims: 0}
    evidence: {vehicle_age: "17 year old", vehicle_type: "sedan", driver_age: "Driver is 40", at_fault_claims: "no at-fault claims"}
  - say: "He got the year muddled, the car's only 13"
    intent: decision
    about: motor_eligibility
    facts: {vehicle_age: 13, vehicle_type: sedan, driver_age: 40, at_fault_claims: 0}
    evidence: {vehicle_age: "13", vehicle_type: "sedan", driver_age: "Driver is 40", at_fault_claims: "no at-fault claims"}
  - say: "what's the oldest car the underwriting guide allows?"
    intent: wording
    facts: {vehicle_age: 13, vehicle_type: sedan, driver_age: 40, at_fault_claims: 0}
    evidence: {vehicle_age: "13", vehicle_type: "sedan", driver_age: "Driver is 40", at_fault_claims: "no at-fault claims"}
  - say: "He's owned up to a drunk driving conviction two years back. Still acceptable?"
    intent: decision
    about: motor_eligibility
    facts: {vehicle_age: 13, vehicle_type: sedan, driver_age: 40, at_fault_claims: 0, drink_driving: yes}
    evidence: {vehicle_age: "13", vehicle_type: "sedan", driver_age: "Driver is 40", at_fault_claims: "no at-fault claims", drink_driving: "drunk driving conviction"}
  - say: "understood, ta"
    intent: small_talk
    facts: {vehicle_age: 13, vehicle_type: sedan, driver_age: 40, at_fault_claims: 0, drink_driving: yes}
    evidence: {vehicle_age: "13", vehicle_type: "sedan", driver_age: "Driver is 40", at_fault_claims: "no at-fault claims", drink_driving: "drunk driving conviction"}

- call:
  - say: "Tenzin Norbu's AC has stopped working, is it claimable"
    intent: decision
    about: home_cover
    records: {customer_id: C-1017}
    facts: {item: appliance}
    evidence: {item: "AC"}
  - say: "he says it died in a power spike"
    intent: decision
    about: home_cover
    records: {customer_id: C-1017}
    facts: {item: appliance, peril: power_surge}
    evidence: {item: "AC", peril: "power spike"}
  - say: "the technician's report says otherwise: no spike, the coils simply rusted through with age"
    intent: decision
    about: home_cover
    records: {customer_id: C-1017}
    facts: {item: appliance, peril: wear_and_tear}
    evidence: {item: "AC", peril: "rusted through with age"}
  - say: "On another note, a leaking pipe spoiled his suits, 22,000 worth. What would he get for those?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1017}
    facts: {peril: escape_of_water, item: clothing, loss: 22000}
    evidence: {peril: "leaking pipe", item: "suits", loss: "22,000"}
  - say: "he's only telling us 40 days after he found them"
    intent: decision
    about: home_payout
    records: {customer_id: C-1017}
    facts: {peril: escape_of_water, item: clothing, loss: 22000, days_to_notify: 40}
    evidence: {peril: "leaking pipe", item: "suits", loss: "22,000", days_to_notify: "40 days"}

- call:
  - say: "We're newly married, both 30. What's the family floater for 5 lakh?"
    intent: quote
    about: family_health
    facts: {adults: [30, 30], sum_insured: 500000, plan: floater}
    evidence: {adults: "both 30", sum_insured: "5 lakh", plan: "floater"}
  - say: "How long before maternity is covered?"
    intent: wording
    facts: {adults: [30, 30], sum_insured: 500000, plan: floater}
    evidence: {adults: "both 30", sum_insured: "5 lakh", plan: "floater"}
  - say: "Please include my stepson too, he is 5"
    intent: quote
    about: family_health
    facts: {adults: [30, 30], sum_insured: 500000, plan: floater, children: [5]}
    evidence: {adults: "both 30", sum_insured: "5 lakh", plan: "floater", children: "he is 5"}
  - say: "And what would it be on an individual basis rather than shared?"
    intent: quote
    about: family_health
    facts: {adults: [30, 30], sum_insured: 500000, plan: individual, children: [5]}
    evidence: {adults: "both 30", sum_insured: "5 lakh", plan: "individual basis", children: "he is 5"}
  - say: "Forget us for a moment. My mother-in-law is 66, what's Senior Health for her at 5 lakh?"
    intent: quote
    about: senior_health
    facts: {adults: [66], sum_insured: 500000}
    evidence: {adults: "66", sum_insured: "5 lakh"}

- call:
  - say: "Pooja Chauhan was knocked down by a bus and fractured her leg. Bill is 1,40,000, what do we pay?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1028}
    facts: {treatment: fracture, accident: yes, hospital_bill: 140000}
    evidence: {treatment: "fractured her leg", accident: "knocked down by a bus", hospital_bill: "1,40,000"}
  - say: "she was in 6 days at 9,000 a day"
    intent: decision
    about: health_payout
    records: {customer_id: C-1028}
    facts: {treatment: fracture, accident: yes, hospital_bill: 140000, days_in_hospital: 6, room_rent: 9000}
    evidence: {treatment: "fractured her leg", accident: "knocked down by a bus", hospital_bill: "1,40,000", days_in_hospital: "6 days", room_rent: "9,000"}
  - say: "it's a non-network hospital"
    intent: decision
    about: health_payout
    records: {customer_id: C-1028}
    facts: {treatment: fracture, accident: yes, hospital_bill: 140000, days_in_hospital: 6, room_rent: 9000, network_hospital: no}
    evidence: {treatment: "fractured her leg", accident: "knocked down by a bus", hospital_bill: "1,40,000", days_in_hospital: "6 days", room_rent: "9,000", network_hospital: "non-network"}
  - say: "ignore that, I've checked and it is empanelled with us"
    intent: decision
    about: health_payout
    records: {customer_id: C-1028}
    facts: {treatment: fracture, accident: yes, hospital_bill: 140000, days_in_hospital: 6, room_rent: 9000, network_hospital: yes}
    evidence: {treatment: "fractured her leg", accident: "knocked down by a bus", hospital_bill: "1,40,000", days_in_hospital: "6 days", room_rent: "9,000", network_hospital: "it is empanelled"}
  - say: "Devendra Patil is my next one, bring him up"
    intent: look_up
    records: {customer_id: C-1032}
  - say: "he only saw a doctor in OPD, can he claim the fee?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1032}
    facts: {treatment: outpatient}
    evidence: {treatment: "OPD"}

- call:
  - say: "Sameer Kapadia here, and I am not happy with you people."
    intent: next_best_action
    records: {customer_id: C-1027}
  - say: "It's the cost. Every year you charge me more for the same thing."
    intent: next_best_action
    records: {customer_id: C-1027}
    facts: {complaint_reason: price}
    evidence: {complaint_reason: "Every year you charge me more"}
  - say: "If I cancel midway, what does the policy say about refunds?"
    intent: wording
    records: {customer_id: C-1027}
    facts: {complaint_reason: price}
    evidence: {complaint_reason: "Every year you charge me more"}
  - say: "Well, unless something's done about the price I'm taking all my policies elsewhere."
    intent: next_best_action
    records: {customer_id: C-1027}
    facts: {complaint_reason: price, intends_to_leave: yes}
    evidence: {complaint_reason: "Every year you charge me more", intends_to_leave: "taking all my policies elsewhere"}
  - say: "And treat this as a formal complaint, please."
    intent: next_best_action
    records: {customer_id: C-1027}
    facts: {complaint_reason: price, intends_to_leave: yes, formal_complaint: yes}
    evidence: {complaint_reason: "Every year you charge me more", intends_to_leave: "taking all my policies elsewhere", formal_complaint: "formal complaint"}

- call:
  - say: "floodwater got into the house and finished off the fridge, 31,000. payout?"
    intent: decision
    about: home_payout
    facts: {peril: flood, item: appliance, loss: 31000}
    evidence: {peril: "floodwater", item: "fridge", loss: "31,000"}
  - say: "it's for customer C-1036"
    intent: look_up
    records: {customer_id: C-1036}
    facts: {peril: flood, item: appliance, loss: 31000}
    evidence: {peril: "floodwater", item: "fridge", loss: "31,000"}
  - say: "not 31, 13,000. I swapped the digits"
    intent: decision
    about: home_payout
    records: {customer_id: C-1036}
    facts: {peril: flood, item: appliance, loss: 13000}
    evidence: {peril: "floodwater", item: "fridge", loss: "13,000"}
  - say: "Another person calling now, Zoya Siddiqui. Her mobile was snatched on the bus, is it covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1020}
    facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes}
    evidence: {peril: "snatched", item: "mobile", away_from_home: "on the bus"}
  - say: "phone's worth 82,000"
    intent: decision
    about: home_payout
    records: {customer_id: C-1020}
    facts: {peril: simple_theft, item: mobile_phone, away_from_home: yes, loss: 82000}
    evidence: {peril: "snatched", item: "mobile", away_from_home: "on the bus", loss: "82,000"}

- call:
  - say: "I'd like a Flexi Health premium for 50 lakh"
    intent: quote
    about: flexi_health
    facts: {sum_insured: 5000000}
    evidence: {sum_insured: "50 lakh"}
  - say: "I'm 54, a non-smoker, based in Hyderabad"
    intent: quote
    about: flexi_health
    facts: {sum_insured: 5000000, age: 54, smoker: no, zone: metro}
    evidence: {sum_insured: "50 lakh", age: "54", smoker: "non-smoker", zone: "Hyderabad"}
  - say: "That's more than I thought. 15 lakh, then."
    intent: quote
    about: flexi_health
    facts: {sum_insured: 1500000, age: 54, smoker: no, zone: metro}
    evidence: {sum_insured: "15 lakh", age: "54", smoker: "non-smoker", zone: "Hyderabad"}
  - say: "Is GST on top of that or included?"
    intent: wording
    facts: {sum_insured: 1500000, age: 54, smoker: no, zone: metro}
    evidence: {sum_insured: "15 lakh", age: "54", smoker: "non-smoker", zone: "Hyderabad"}
  - say: "I work on an oil rig, does that alter the price?"
    intent: quote
    about: flexi_health
    facts: {sum_insured: 1500000, age: 54, smoker: no, zone: metro, hazardous_occupation: yes}
    evidence: {sum_insured: "15 lakh", age: "54", smoker: "non-smoker", zone: "Hyderabad", hazardous_occupation: "oil rig"}

- call:
  - say: "Kavita Nair is asking about her old claim, CL-3003"
    intent: look_up
    records: {customer_id: C-1003, claim_id: CL-3003}
  - say: "Today's call is really about her laptop, which has been stolen. Is she covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1003}
    facts: {item: laptop}
    evidence: {item: "laptop"}
  - say: "the front lock was smashed while she was out"
    intent: decision
    about: home_cover
    records: {customer_id: C-1003}
    facts: {item: laptop, peril: burglary}
    evidence: {item: "laptop", peril: "front lock was smashed"}
  - say: "replacement is 66k, how much does she get"
    intent: decision
    about: home_payout
    records: {customer_id: C-1003}
    facts: {item: laptop, peril: burglary, loss: 66000}
    evidence: {item: "laptop", peril: "front lock was smashed", loss: "66k"}
  - say: "And quite apart from that, mice have shredded her sofa. Any cover there?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1003}
    facts: {peril: pests, item: furniture}
    evidence: {peril: "mice", item: "sofa"}

- call:
  - say: "Does Flexi Health cover a hip replacement? The caller's been insured 16 months."
    intent: decision
    about: health_cover
    facts: {product: flexi_health, treatment: joint_replacement, months_insured: 16}
    evidence: {product: "Flexi Health", treatment: "hip replacement", months_insured: "16 months"}
  - say: "there was no accident, and it isn't pre-existing"
    intent: decision
    about: health_cover
    facts: {product: flexi_health, treatment: joint_replacement, months_insured: 16, accident: no, pre_existing: no}
    evidence: {product: "Flexi Health", treatment: "hip replacement", months_insured: "16 months", accident: "no accident", pre_existing: "isn't pre-existing"}
  - say: "Apologies, she's on Senior Health, not Flexi"
    intent: decision
    about: health_cover
    facts: {product: senior_health, treatment: joint_replacement, months_insured: 16, accident: no, pre_existing: no}
    evidence: {product: "Senior Health", treatment: "hip replacement", months_insured: "16 months", accident: "no accident", pre_existing: "isn't pre-existing"}
  - say: "her son's come on the line and says the hip was diagnosed before she joined"
    intent: decision
    about: health_cover
    facts: {product: senior_health, treatment: joint_replacement, months_insured: 16, accident: no, pre_existing: yes}
    evidence: {product: "Senior Health", treatment: "hip replacement", months_insured: "16 months", accident: "no accident", pre_existing: "diagnosed before she joined"}
  - say: "ok, on to the next customer"
    intent: small_talk

- call:
  - say: "Dad 44, twins aged 10 and 10, Family Health, 10 lakh. How much?"
    intent: quote
    about: family_health
    facts: {adults: [44], children: [10, 10], sum_insured: 1000000}
    evidence: {adults: "Dad 44", children: "10 and 10", sum_insured: "10 lakh"}
  - say: "he forgot the toddler, 3"
    intent: quote
    about: family_health
    facts: {adults: [44], children: [10, 10, 3], sum_insured: 1000000}
    evidence: {adults: "Dad 44", children: "toddler, 3", sum_insured: "10 lakh"}
  - say: "he'll purchase through the app"
    intent: quote
    about: family_health
    facts: {adults: [44], children: [10, 10, 3], sum_insured: 1000000, buying_online: yes}
    evidence: {adults: "Dad 44", children: "toddler, 3", sum_insured: "10 lakh", buying_online: "through the app"}
  - say: "Now he wants to see it for himself alone, no kids"
    intent: quote
    about: family_health
    facts: {adults: [44], sum_insured: 1000000, buying_online: yes}
    evidence: {adults: "Dad 44", sum_insured: "10 lakh", buying_online: "through the app"}
  - say: "lovely, thanks a lot"
    intent: small_talk
    facts: {adults: [44], sum_insured: 1000000, buying_online: yes}
    evidence: {adults: "Dad 44", sum_insured: "10 lakh", buying_online: "through the app"}

- call:
  - say: "What should I do for Aditya Hegde? He's complaining our helpline keeps cutting him off"
    intent: next_best_action
    records: {customer_id: C-1025}
    facts: {complaint_reason: poor_service}
    evidence: {complaint_reason: "helpline keeps cutting him off"}
  - say: "he wants to lodge a written complaint"
    intent: next_best_action
    records: {customer_id: C-1025}
    facts: {complaint_reason: poor_service, formal_complaint: yes}
    evidence: {complaint_reason: "helpline keeps cutting him off", formal_complaint: "written complaint"}
  - say: "he's changed his mind on that, nothing formal, an apology would do"
    intent: next_best_action
    records: {customer_id: C-1025}
    facts: {complaint_reason: poor_service, formal_complaint: no}
    evidence: {complaint_reason: "helpline keeps cutting him off", formal_complaint: "nothing formal"}
  - say: "I've now got a different caller, Karthik Raman, checking on CL-3011"
    intent: look_up
    records: {customer_id: C-1019, claim_id: CL-3011}
  - say: "He also says hail came in through a window he'd left open and ruined his desk. Covered?"
    intent: decision
    about: home_cover
    records: {customer_id: C-1019}
    facts: {peril: storm, item: furniture, left_open_to_weather: yes}
    evidence: {peril: "hail", item: "desk", left_open_to_weather: "window he'd left open"}

- call:
  - say: "I'm Gayatri Mishra"
    intent: look_up
    records: {customer_id: C-1035}
  - say: "My husband is starting chemotherapy. Are we covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1035}
    facts: {treatment: cancer, accident: no}
    evidence: {treatment: "chemotherapy", accident: "chemotherapy"}
  - say: "It was only diagnosed this October, years after we took the policy"
    intent: decision
    about: health_cover
    records: {customer_id: C-1035}
    facts: {treatment: cancer, accident: no, pre_existing: no}
    evidence: {treatment: "chemotherapy", accident: "chemotherapy", pre_existing: "years after we took the policy"}
  - say: "How much notice do you need before a planned admission?"
    intent: wording
    records: {customer_id: C-1035}
    facts: {treatment: cancer, accident: no, pre_existing: no}
    evidence: {treatment: "chemotherapy", accident: "chemotherapy", pre_existing: "years after we took the policy"}
  - say: "They've estimated 3.2 lakh, with 5 days in a room costing 12,000 a day. How much will you pay?"
    intent: decision
    about: health_payout
    records: {customer_id: C-1035}
    facts: {treatment: cancer, accident: no, pre_existing: no, hospital_bill: 320000, days_in_hospital: 5, room_rent: 12000}
    evidence: {treatment: "chemotherapy", accident: "chemotherapy", pre_existing: "years after we took the policy", hospital_bill: "3.2 lakh", days_in_hospital: "5 days", room_rent: "12,000"}
  - say: "On a different subject, I'm thinking of a nose job for myself, purely for looks. Would that be covered?"
    intent: decision
    about: health_cover
    records: {customer_id: C-1035}
    facts: {treatment: cosmetic, accident: no}
    evidence: {treatment: "nose job", accident: "purely for looks"}

- call:
  - say: "Ritu Saxena was mugged in the park and lost 15,000 in cash. What's payable?"
    intent: decision
    about: home_payout
    records: {customer_id: C-1031}
    facts: {peril: robbery, away_from_home: yes, item: cash, loss: 15000}
    evidence: {peril: "mugged", away_from_home: "in the park", item: "cash", loss: "15,000"}
  - say: "she's checked the ATM slip, more like 28,000"
    intent: decision
    about: home_payout
    records: {customer_id: C-1031}
    facts: {peril: robbery, away_from_home: yes, item: cash, loss: 28000}
    evidence: {peril: "mugged", away_from_home: "in the park", item: "cash", loss: "28,000"}
  - say: "how many days do we take to settle once the papers are in?"
    intent: wording
    records: {customer_id: C-1031}
    facts: {peril: robbery, away_from_home: yes, item: cash, loss: 28000}
    evidence: {peril: "mugged", away_from_home: "in the park", item: "cash", loss: "28,000"}
  - say: "thanks. new caller"
    intent: small_talk
  - say: "A fire gutted my wardrobe, how much would I get?"
    intent: decision
    about: home_payout
    facts: {peril: fire, item: furniture}
    evidence: {peril: "fire", item: "wardrobe"}
  - say: "Forty thousand, roughly"
    intent: decision
    about: home_payout
    facts: {peril: fire, item: furniture, loss: 40000}
    evidence: {peril: "fire", item: "wardrobe", loss: "Forty thousand"}

- call:
  - say: "Please quote the senior citizen plan for my uncle, aged 62"
    intent: quote
    about: senior_health
    facts: {adults: [62]}
    evidence: {adults: "aged 62"}
  - say: "Keep the sum insured at 5 lakh"
    intent: quote
    about: senior_health
    facts: {adults: [62], sum_insured: 500000}
    evidence: {adults: "aged 62", sum_insured: "5 lakh"}
  - say: "Aunty should be on it with him, she is 60"
    intent: quote
    about: senior_health
    facts: {adults: [62, 60], sum_insured: 500000}
    evidence: {adults: "she is 60", sum_insured: "5 lakh"}
  - say: "Sorry, 3 lakh is what they can afford, not 5"
    intent: quote
    about: senior_health
    facts: {adults: [62, 60], sum_insured: 300000}
    evidence: {adults: "she is 60", sum_insured: "3 lakh"}
  - say: "While I have you, car insurance for myself: sedan, 2 years old, I'm 34, never claimed"
    intent: quote
    about: motor
    facts: {vehicle_type: sedan, vehicle_age: 2, driver_age: 34, at_fault_claims: 0}
    evidence: {vehicle_type: "sedan", vehicle_age: "2 years old", driver_age: "34", at_fault_claims: "never claimed"}
