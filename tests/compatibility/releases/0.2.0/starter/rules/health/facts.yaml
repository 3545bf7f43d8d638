facts:
  treatment:
    type: choice
    ask: What is the treatment for?
    also: [procedure, diagnosis]
    values:
      cataract:
        means: The treatment is for a cataract in the eye.
        words: [lens implant, lens replacement, cloudy lens]
      hernia:
        means: The treatment is for a hernia.
        words: [hernioplasty, inguinal]
      kidney_stones:
        means: The treatment is for kidney stones.
        words: [renal stone, stone in the kidney, lithotripsy]
      joint_replacement:
        means: The treatment is a knee, hip or other joint replacement.
        words: [knee replacement, hip replacement, new knee, new hip, TKR]
      maternity:
        means: The treatment is for a pregnancy or a birth.
        words: [pregnant, pregnancy, childbirth, delivery, caesarean, C-section, baby]
      heart_treatment:
        means: The treatment is for the heart.
        words: [heart, cardiac, bypass, angioplasty, stent, pacemaker]
      cancer:
        means: The treatment is for cancer.
        words: [chemo, chemotherapy, radiotherapy, tumour, leukaemia]
      infection:
        means: The treatment is for an infectious disease.
        words: [dengue, malaria, typhoid, pneumonia, covid, jaundice, viral fever]
      fracture:
        means: The treatment is for a broken bone.
        words: [broken leg, broken arm, broken wrist, broken hip]
      dental:
        means: The treatment is for the teeth.
        words: [dentist, root canal, tooth, teeth, braces]
      cosmetic:
        means: The treatment is cosmetic, to improve someone's looks.
        words: [nose job, facelift, liposuction, hair transplant, plastic surgery]
      outpatient:
        means: It was only a visit to a doctor, with no admission.
        words: [out-patient, OPD, consultation, clinic visit, not admitted]
      other:
        means: The treatment is for the appendix, the gall bladder or another organ.
        words: [something else, none of those, appendix, gallbladder, gall bladder, tonsils, piles, hysterectomy,
                dialysis, stroke]
    groups:
      planned_surgery: [cataract, hernia, kidney_stones, joint_replacement]
  months_insured:
    type: integer
    unit: months
    min: 0
    derive: "= months_between(policy_start, as_of)"
    ask: How long has the patient been insured with us without a break?
    means: The patient has had the policy for {value}.
    also: [insured for, covered for, had the policy for, held the policy for]
  accident:
    type: boolean
    ask: Is the treatment needed because of an accident?
    values:
      yes:
        means: The patient was injured in an accident.
        words: [accident, crash, collision, had a fall, fell off, slipped, hit by a, injury]
      no:
        means: [The cause is an illness., The cause is not an accident.]
        words: [an illness, natural causes, age-related, infection, fever, diagnosed, decay, dengue, cancer]
  pre_existing:
    type: boolean
    ask: Did the patient have this condition before the policy started?
    also: [pre-existing disease, pre-existing condition, PED]
    values:
      yes:
        means: The patient had the condition before the policy started.
        words: [before the policy, before joining, before I bought, existing condition, already had]
      no:
        means: The condition is new.
        words: [new condition, never had it before, no history of, first time, recently diagnosed]

  # The bill. The sum insured is a column of the policy record, and the rate grids declare it.
  hospital_bill:
    type: money
    min: 0
    ask: What is the whole hospital bill, with the room?
    means: The total hospital bill is {value}.
    also: [bill, total bill, total, total cost, hospital quoted]
  room_rent:
    type: money
    min: 0
    ask: What did the room cost for each day?
    means: The hospital room cost {value} a day.
    also: [room rate, room charge, room]
  days_in_hospital:
    type: integer
    unit: days
    min: 0
    ask: For how many days was the room charged?
    means: The patient was in hospital for {value}.
    also: [length of stay, stayed for, admitted for, in hospital for]
  network_hospital:
    type: boolean
    assume: yes
    ask: Is the hospital in our network?
    values:
      yes:
        means: The hospital is in the insurer's network.
        words: [in-network, in your network, empanelled]
      no:
        means: The hospital is not in the insurer's network.
        words: [non-network, out of network, outside the network]
