# An estimate from the bill's total. An itemised bill is settled in settlement.yaml.
facts:
  accepted_bill: {type: money}
  above_room_limit: {type: money}
  co_payment: {type: money}
  above_sub_limit: {type: money}
---
decision: health_payout
title: How much of this hospital bill do we pay?
product: [family_health, senior_health, flexi_health]
examples:
  - How much of my hospital bill will you pay?
  - The bill for the cataract operation is 55,000, what do I get back?
  - What is the payout on a hospital bill of 2 lakh?
  - How much will be reimbursed after the co-payment?
  - My room cost 7,000 a day for 4 days, how much is deducted?
  - Work out the settlement for this hospital claim
  - What will I have to pay myself for the knee replacement?
  - Break down the payment for my mother's surgery
steps:
  # The verdict comes first, so that a referred claim does not read as a refused one.
  - id: verdict
    label: Verdict
    value: "= health_cover.verdict"
    source: [family_health/wording#5.4, senior_health/wording#5.4, flexi_health/wording#5.4]
  - id: accepted_bill
    label: Bill accepted
    when: {health_cover.verdict: covered}
    value: "= hospital_bill"
    source: [family_health/wording#5.4, senior_health/wording#5.4, flexi_health/wording#5.4]
  - id: above_room_limit
    label: Less room rent above the limit
    when: {health_cover.verdict: covered}
    value: "= min(max(room_rent - health_room_limit.daily_room_limit, 0) * days_in_hospital, accepted_bill)"
    round: 2
    source: [family_health/wording#5.1, senior_health/wording#5.1, flexi_health/wording#5.1]
  - id: deductible_borne
    label: Less the deductible
    when: {health_cover.verdict: covered}
    value: "= min(accepted_bill - above_room_limit, health_left.deductible_left)"
    source: [family_health/wording#5.5, senior_health/wording#5.5, flexi_health/wording#5.5]
  - id: co_payment
    label: Less the co-payment
    when: {health_cover.verdict: covered}
    value: "= (accepted_bill - above_room_limit - deductible_borne) * health_co_payment.patient_share"
    round: 2
    source: [family_health/wording#5.2, senior_health/wording#5.2, flexi_health/wording#5.2]
  - id: above_sub_limit
    label: Less the amount above the treatment's limit
    when: {health_cover.verdict: covered}
    value: "= max(accepted_bill - above_room_limit - deductible_borne - co_payment - health_left.limit_left, 0)"
    source: [family_health/wording#5.3, senior_health/wording#5.3, flexi_health/wording#5.3]
  - id: payable
    label: Payable
    value: "= accepted_bill - above_room_limit - deductible_borne - co_payment - above_sub_limit"
    source: [family_health/wording#5.4, senior_health/wording#5.4, flexi_health/wording#5.4]
