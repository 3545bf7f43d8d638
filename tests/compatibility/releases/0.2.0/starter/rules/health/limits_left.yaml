# What earlier claims of the policy year have used up. The assumptions serve a caller who has no record.
facts:
  policy_id: {type: text, origin: record}
  voluntary_deductible: {type: money, min: 0, assume: 0, origin: record}  # A column of the policy record.
  paid_this_year: {type: money, assume: 0, origin: record}
  paid_for_this_treatment: {type: money, assume: 0, origin: record}
  deductible_met: {type: money, assume: 0, origin: record}
  limit_left: money
  deductible_left: money
---
pattern: paid_this_year
title: What the policy has paid for the whole family
scope: policy
within: policy year
except: this claim
match:
  claim: {record: claim, status: paid}
sum: claim.paid
---
pattern: paid_for_this_treatment
title: What it has paid for this member and this treatment
scope: member
within: policy year
except: this claim
match:
  claim: {record: claim, status: paid, treatment: "= treatment"}
sum: claim.paid
---
pattern: deductible_met
title: What this member has borne of the deductible
scope: member
within: policy year
except: this claim
match:
  claim: {record: claim, status: paid}
sum: claim.deductible_borne
---
decision: health_left
title: What is left of the limits and the deductible this year?
product: [family_health, senior_health, flexi_health]
steps:
  - id: limit_left
    label: Left for this treatment
    value: "= max(min(health_sub_limit.treatment_limit - paid_for_this_treatment, sum_insured - paid_this_year), 0)"
    source: [family_health/wording#5.3, senior_health/wording#5.3, flexi_health/wording#5.3]
  - id: deductible_left
    label: Deductible still to be borne
    value: "= if voluntary_deductible = 0 then 0 else max(voluntary_deductible - deductible_met, 0)"
    source: [family_health/wording#5.5, senior_health/wording#5.5, flexi_health/wording#5.5]
