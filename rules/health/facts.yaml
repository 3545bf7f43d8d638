facts:
  treatment:
    type: choice
    ask: What is the treatment for?
    also: [procedure, diagnosis]
    values:
      cataract: [cataract surgery, cataract operation, phacoemulsification]
      hernia: [hernia repair, hernioplasty]
      kidney_stones: [kidney stone, renal stone, renal calculus, lithotripsy]
      joint_replacement:
        [knee replacement, hip replacement, knee replaced, hip replaced, new knee, new hip, arthroplasty]
      maternity: [pregnancy, pregnant, childbirth, giving birth, normal delivery, caesarean, cesarean, C-section]
      heart_treatment: [heart attack, heart surgery, heart disease, bypass surgery, angioplasty, stent, cardiac]
      cancer: [chemotherapy, chemo, radiotherapy, leukaemia, lymphoma]
      infection: [dengue, malaria, typhoid, pneumonia, chikungunya, covid, sepsis]
      fracture: [broken leg, broken arm, broken bone, broken wrist, broken hip, broke my leg, broke my arm]
      dental: [dentist, root canal, tooth, teeth, dentures]
      cosmetic: [cosmetic surgery, nose job, facelift, liposuction, hair transplant, botox]
      outpatient: [out-patient, OPD, doctor's visit, clinic visit, consultation fee]
      other: [something else, another treatment, some other treatment, none of those]
    groups:
      planned_surgery: [cataract, hernia, kidney_stones, joint_replacement]
  months_insured:
    type: integer
    unit: months
    min: 0
    derive: "= months_between(policy_start, as_of)"
    ask: How long has the patient been insured with us without a break?
    also: [insured for, covered for, had the policy for, held the policy for]
  accident:
    type: boolean
    ask: Is the treatment needed because of an accident?
    values:
      yes: [accident, car crash, road crash, hit by a car, fell down the stairs, had a fall]
      no: [an illness, natural causes, age-related]
  pre_existing:
    type: boolean
    ask: Did the patient have this condition before the policy started?
    also: [pre-existing disease, pre-existing condition, PED]
    values:
      yes: [pre-existing, preexisting, had it before the policy, diagnosed before the policy]
      no: [new condition, diagnosed after the policy, started after the policy]

  # The bill. The sum insured is a column of the policy record, and the rate grids declare it.
  hospital_bill:
    type: money
    min: 0
    ask: What is the whole hospital bill, with the room?
    also: [bill, total bill]
  room_rent:
    type: money
    min: 0
    ask: What did the room cost for each day?
    also: [room rate, room charge, room]
  days_in_hospital:
    type: integer
    unit: days
    min: 0
    ask: For how many days was the room charged?
    also: [length of stay, stayed for, admitted for, in hospital for]
  network_hospital:
    type: boolean
    assume: yes
    ask: Is the hospital in our network?
    values:
      yes: [network hospital, in-network]
      no: [non-network, out of network, outside the network]
