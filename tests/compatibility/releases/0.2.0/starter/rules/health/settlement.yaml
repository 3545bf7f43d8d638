# An itemised bill is settled line by line, so the deductible and the limit are used up in the order of the lines.
facts:
  billed: money
  above_line_limit: money
  proportionate_deduction: money
---
decision: health_line_payout
title: How much of each line of the bill do we pay?
product: [family_health, senior_health, flexi_health]
for_each: lines
steps:
  - id: billed
    label: Billed
    value: "= amount"
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
  - id: above_line_limit
    label: Above its limit
    value: "= billed - health_line_limit.allowed"
    round: 2
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
  - id: proportionate_deduction
    label: For the dearer room
    when: {kind: priced_by_room}
    value: >
      = billed * (sum(lines[kind = "room"].amount) - sum(health_line_limit[kind = "room"].allowed))
      / max(sum(lines[kind = "room"].amount), 1)
    round: 2
    source: [family_health/wording#5.1, senior_health/wording#5.1, flexi_health/wording#5.1]
  - id: deductible_borne
    label: Deductible
    value: >
      = min(billed - above_line_limit - proportionate_deduction,
            health_left.deductible_left - so_far(deductible_borne))
    source: [family_health/wording#5.5, senior_health/wording#5.5, flexi_health/wording#5.5]
  - id: co_payment
    label: Co-payment
    value: "= (billed - above_line_limit - proportionate_deduction - deductible_borne) * health_co_payment.patient_share"
    round: 2
    source: [family_health/wording#5.2, senior_health/wording#5.2, flexi_health/wording#5.2]
  - id: payable
    label: Payable
    value: >
      = min(billed - above_line_limit - proportionate_deduction - deductible_borne - co_payment,
            health_left.limit_left - so_far(payable))
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
---
decision: health_settlement
title: How much of this itemised hospital bill do we pay?
product: [family_health, senior_health, flexi_health]
examples:
  - Settle this itemised bill line by line
  - "Room 3 days 21,000; surgeon 60,000; pharmacy 9,000; lab 4,000"
  - "Here are the charges: ward 8,000, nursing 3,000, medicines 5,500, ambulance 2,500"
steps:
  - id: verdict
    label: Verdict
    value: "= health_cover.verdict"
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
  - id: accepted_bill
    label: Bill accepted
    when: {health_cover.verdict: covered}
    value: "= sum(health_line_payout.billed)"
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
  - id: above_line_limit
    label: Less the amounts above each line's limit
    when: {health_cover.verdict: covered}
    value: "= sum(health_line_payout.above_line_limit)"
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
  - id: proportionate_deduction
    label: Less the deduction for the dearer room
    when: {health_cover.verdict: covered}
    value: "= sum(health_line_payout.proportionate_deduction)"
    source: [family_health/wording#5.1, senior_health/wording#5.1, flexi_health/wording#5.1]
  - id: deductible_borne
    label: Less the deductible
    when: {health_cover.verdict: covered}
    value: "= sum(health_line_payout.deductible_borne)"
    source: [family_health/wording#5.5, senior_health/wording#5.5, flexi_health/wording#5.5]
  - id: co_payment
    label: Less the co-payment
    when: {health_cover.verdict: covered}
    value: "= sum(health_line_payout.co_payment)"
    source: [family_health/wording#5.2, senior_health/wording#5.2, flexi_health/wording#5.2]
  - id: above_sub_limit
    label: Less the amount above what is left of the limit
    when: {health_cover.verdict: covered}
    value: >
      = accepted_bill - above_line_limit - proportionate_deduction - deductible_borne - co_payment
      - sum(health_line_payout.payable)
    source: [family_health/wording#5.3, senior_health/wording#5.3, flexi_health/wording#5.3]
  - id: payable
    label: Payable
    value: "= accepted_bill - above_line_limit - proportionate_deduction - deductible_borne - co_payment - above_sub_limit"
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
