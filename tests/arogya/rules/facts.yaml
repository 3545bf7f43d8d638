# Rules for National Insurance's Arogya Sanjeevani wording. The test links the real PDF in as
# policies/arogya/wording.pdf. They cover its main terms only, and are no advice on that policy.
currency: INR
---
facts:
  treatment:
    type: choice
    ask: What is the treatment for?
    values:
      cataract: []
      hernia: []
      hysterectomy: []
      stones: [kidney stone, gallstone, calculi]
      piles: [haemorrhoids, fistula]
      joint_replacement: [knee replacement, hip replacement]
      osteoarthritis: [osteoporosis]
      maternity: [childbirth, caesarean, pregnancy]
      infertility: [IVF, sterilisation]
      cosmetic: [plastic surgery, nose job]
      addiction: [alcoholism, drug abuse]
      outpatient: [OPD]
      other_illness: [dengue, malaria, pneumonia, heart attack, fracture]
    groups:
      two_year_list: [cataract, hernia, hysterectomy, stones, piles]
      three_year_list: [joint_replacement, osteoarthritis]
  policy_start: {type: date}
  months_insured:
    type: integer
    unit: months
    min: 0
    derive: "= months_between(policy_start, as_of)"
    ask: How long has the policy run without a break?
  days_insured:
    type: integer
    unit: days
    min: 0
    derive: "= days_between(policy_start, as_of)"
    ask: How many days ago did the policy start?
  accident: {type: boolean, assume: no}
  pre_existing: {type: boolean, assume: no}
  abroad: {type: boolean, assume: no, values: {yes: [outside India, overseas]}}
  professional_sport: {type: boolean, assume: no}
  verdict: {type: choice, values: [not_covered, covered]}

  sum_insured: {type: money, min: 0}
  age_at_inception: {type: integer, unit: years, min: 0, also: [age, joined at]}
  room_rent: {type: money, min: 0, ask: "What did the room cost a day?", also: [room]}
  room_days: {type: integer, unit: days, min: 0, ask: "How many days were spent in the room?"}
  icu_rent: {type: money, min: 0, assume: 0, also: [ICU]}
  icu_days: {type: integer, unit: days, min: 0, assume: 0}
  fees: {type: money, min: 0, ask: "What were the doctors' and theatre fees?", also: [surgeon]}
  supplies: {type: money, min: 0, ask: "What did medicines, implants and tests cost?", also: [medicines, pharmacy]}
  ambulance_fare: {type: money, min: 0, assume: 0, also: [ambulance]}
  co_pay_rate: number
  room_limit: money
  room_paid: money
  icu_paid: money
  fees_paid: money
  supplies_paid: money
  ambulance_paid: money
  admissible: money
  above_cataract_limit: money
  co_payment: money
  payable: money
