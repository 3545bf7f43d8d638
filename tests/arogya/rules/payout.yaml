decision: arogya_co_pay
product: arogya
rules:
  - id: standard
    when: {age_at_inception: at most 75}
    then: {co_pay_rate: 5%}
    because: The co-payment is 5% for a person who joined aged 75 or less.
    source: arogya/wording#9.3
  - id: senior
    when: {age_at_inception: more than 75}
    then: {co_pay_rate: 15%}
    because: The co-payment is 15% for a person who joined aged over 75.
    source: arogya/wording#9.3
---
decision: arogya_payout
title: How much of this hospital bill is paid?
product: arogya
examples:
  - How much will be paid on this bill?
  - Work out the payout for the operation
steps:
  - {id: verdict, value: "= arogya_cover.verdict"}
  - id: room_limit
    label: Daily limit for the room
    when: {verdict: covered}
    value: "= min(2% * sum_insured, 5000)"
    source: arogya/wording#4.1
  - id: room_paid
    label: Room
    when: {verdict: covered}
    value: "= min(room_rent, room_limit) * room_days"
    source: arogya/wording#4.1
  - id: icu_paid
    label: Intensive care
    when: {verdict: covered}
    value: "= min(icu_rent, 5% * sum_insured, 10000) * icu_days"
    source: arogya/wording#4.1
  - id: fees_paid
    label: Fees, in proportion to the room allowed
    when: {verdict: covered}
    value: "= if room_rent > room_limit then fees * room_limit / room_rent else fees"
    round: 2
    source: arogya/wording#4.1
  - id: supplies_paid
    label: Medicines, implants and tests
    when: {verdict: covered}
    value: "= supplies"
    source: arogya/wording#4.1
  - id: ambulance_paid
    label: Ambulance
    when: {verdict: covered}
    value: "= min(ambulance_fare, 2000)"
    source: arogya/wording#4.1.1
  - id: admissible
    value: "= room_paid + icu_paid + fees_paid + supplies_paid + ambulance_paid"
  - id: above_cataract_limit
    label: Less the amount above the cataract limit
    when: {verdict: covered, treatment: cataract}
    value: "= max(admissible - min(25% * sum_insured, 40000), 0)"
    source: arogya/wording#4.3
  - id: co_payment
    label: Less the co-payment
    when: {verdict: covered}
    value: "= (admissible - above_cataract_limit) * arogya_co_pay.co_pay_rate"
    round: 2
    source: arogya/wording#9.3
  - id: payable
    when: {verdict: covered}
    value: "= min(admissible - above_cataract_limit - co_payment, sum_insured)"
    source: arogya/wording#4.1
