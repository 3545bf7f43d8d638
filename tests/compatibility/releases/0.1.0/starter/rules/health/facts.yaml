facts:
  treatment:
    type: choice
    ask: What is the treatment for?
    also: [procedure, diagnosis]
    values:
      cataract: [cataract surgery, cataract operation, phacoemulsification, lens implant, lens replacement]
      hernia: [hernia repair, hernioplasty, inguinal, umbilical hernia]
      kidney_stones: [kidney stone, renal stone, renal calculus, lithotripsy, stones in the kidney, ureteric stone]
      joint_replacement:
        [knee replacement, hip replacement, knee replaced, hip replaced, new knee, new hip, arthroplasty,
         knee needs replacing, hip needs replacing, shoulder replacement, TKR]
      maternity:
        [pregnancy, pregnant, childbirth, giving birth, normal delivery, caesarean, cesarean, C-section, delivery,
         having a baby, baby is due, labour, expecting a baby, wife is due]
      heart_treatment:
        [heart attack, heart surgery, heart disease, bypass surgery, angioplasty, stent, cardiac, bypass,
         heart problem, heart condition, heart operation, valve surgery, valve replacement, pacemaker, angiogram,
         CABG, blocked artery]
      cancer: [chemotherapy, chemo, radiotherapy, leukaemia, lymphoma, tumour, tumor, oncology, carcinoma, mastectomy]
      infection:
        [dengue, malaria, typhoid, pneumonia, chikungunya, covid, sepsis, jaundice, hepatitis, gastroenteritis,
         food poisoning, viral fever, flu, tuberculosis, UTI, cholera]
      fracture:
        [broken leg, broken arm, broken bone, broken wrist, broken hip, broke my leg, broke my arm, broken ankle,
         broken ribs, broken collarbone, broken pelvis, broken foot, broken shoulder]
      dental: [dentist, root canal, tooth, teeth, dentures, braces, filling, dental implant, crown, wisdom tooth]
      cosmetic:
        [cosmetic surgery, nose job, facelift, liposuction, hair transplant, botox, for looks, rhinoplasty,
         tummy tuck, nose reshaped, plastic surgery, fillers]
      outpatient:
        [out-patient, OPD, doctor's visit, clinic visit, consultation fee, saw the GP, saw the doctor, GP visit,
         consult fee, physio sessions, not admitted, without admission, pharmacy bill, no admission,
         went to the GP]
      other:
        [something else, another treatment, some other treatment, none of those, appendix, appendicitis, gallbladder,
         gall bladder, gallstones, tonsils, piles, hysterectomy, dialysis, stroke, slipped disc, thyroid surgery]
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
      yes:
        [accident, car crash, road crash, hit by a car, fell down the stairs, had a fall, crash, collision,
         knocked down, run over, fell off, fell down, fell from, slipped in, slipped on, slipped and, came off my,
         came off his, came off her, skidded, hit by a, clipped by]
      no:
        [an illness, natural causes, age-related, dengue, malaria, typhoid, pneumonia, chikungunya, covid, infection,
         jaundice, fever, heart attack, heart problem, heart condition, heart disease, cancer, kidney stone,
         arthritis, diagnosed, for looks, did not have a fall, no injury, decayed]
  pre_existing:
    type: boolean
    ask: Did the patient have this condition before the policy started?
    also: [pre-existing disease, pre-existing condition, PED]
    values:
      yes:
        [pre-existing, preexisting, had it before the policy, diagnosed before the policy, before I joined,
         before he joined, before she joined, before joining, before we joined, before he bought, before she bought,
         before I bought, before buying, before taking the policy, before the policy, existing condition,
         existing illness, prior condition, old problem, already had]
      no:
        [new condition, diagnosed after the policy, started after the policy, new illness, new problem, new thing,
         never had it before, never had it earlier, never had this before, not have it before, no previous, no prior,
         no history of, first time, began recently, started recently, newly diagnosed, recently diagnosed,
         never had trouble, nothing he had before, nothing she had before, only diagnosed]

  # The bill. The sum insured is a column of the policy record, and the rate grids declare it.
  hospital_bill:
    type: money
    min: 0
    ask: What is the whole hospital bill, with the room?
    also: [bill, total bill, total, total cost, hospital quoted]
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
      yes: [network hospital, in-network, in our network, in your network, empanelled]
      no: [non-network, out of network, outside the network, not empanelled]
