# IBU's older complaint rules (shared/data/retention/ibu-claims-complaint-rules.md), as far as they use the score.
# They are kept as written, with their fault: one who threatens to leave at a score of 4 meets no rule.
facts:
  payment_score: integer
  claims_score: integer
  score: {type: integer, derive: "= payment_score + claims_score"}
  days_over_target: {type: integer, unit: days}
  vip: boolean
  deductible: {type: money, currency: USD, min: 0}
  response: {type: choice, values: [form_letter, rate_discount, goodwill_gesture, apology_and_upgrade, apology]}
---
decision: threat_to_leave
title: How do we answer a customer who threatens to go to a cheaper insurer?
rules:
  - id: rule-43
    when: {score: less than 4}
    then: {response: form_letter}
    because: A low score gets a standard letter that defends our prices.
  - id: rule-44
    when: {score: at least 5}
    then: {response: rate_discount}
    because: A high score goes to sales, who may cut the price.
---
# Chosen: rule 37 raises a gesture and rule 38 permits it, so both must hold. UP1 adds to the apology.
# Rule 39 is the document's own default for slow claims, and does not reach threats to leave.
decision: slow_claim
title: How do we answer a customer whose claim is slow?
hit: first
rules:
  - id: rules-37-38
    when: {days_over_target: more than 10, score: at least 5}
    then: {response: goodwill_gesture}
    because: The claim is well overdue, and the score permits a gesture.
  - id: rule-up1
    when: {vip: no, score: less than 5, deductible: at least 120}
    then: {response: apology_and_upgrade}
    because: InsurPlus would spare them the deductible, and its first year costs nothing.
  - id: rule-39
    then: {response: apology}
    because: We say sorry and offer nothing.
