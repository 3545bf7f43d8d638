# Chosen: the formula's threshold of profitability is given no value, so it is the 50 that qualifies a customer.
# The discount is neither rounded nor capped, as the policy does neither.
decision: loaner_discount
title: What discount does the customer get on a loaner car?
rules:
  - id: ac-auto-subv-disc-staying
    when: {motive: coverage, policy_type: auto, loaner_clause: no, cltv_percentile: at least 50, intends_to_leave: no}
    then: {discount: "= 10 + (cltv_percentile - 50) / 2"}
    because: We take off 10%, and half a point more for each percentile above 50.
    source: retention/policy#Discount on loaner vehicle (AC-AUTO-SUBV-DISC)
  - id: ac-auto-subv-disc-leaving
    when: {motive: coverage, policy_type: auto, loaner_clause: no, cltv_percentile: at least 50, intends_to_leave: yes}
    then: {discount: "= 10 + (cltv_percentile - 50) / 2 + 10"}
    because: We take off 10%, half a point for each percentile above 50, and 10 points to keep them from going.
    source: retention/policy#Discount on loaner vehicle (AC-AUTO-SUBV-DISC)
otherwise:
  then: {discount: 0}
  because: This case earns nothing off a loaner car.
---
# The table on page 6 is a picture, which check cannot read. Its figures were read by eye, and are under `derived`.
decision: third_party_handling
title: How do we answer a third-party customer who caused the damage?
rules:
  - id: ac-auto-tpl-1
    when: {intends_to_leave: no, cltv_percentile: less than 55}
    then: {message: acknowledgement, to_representative: no}
    because: They mean to stay and rank below 55, so we only confirm that we have the complaint.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
    derived: ["55"]
  - id: ac-auto-tpl-2
    when: {intends_to_leave: no, cltv_percentile: at least 55}
    then: {message: proposal, to_representative: yes}
    because: They mean to stay and rank at 55 or above, which earns an offer and a representative.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
    derived: ["55"]
  - id: ac-auto-tpl-3
    when: {intends_to_leave: yes, cltv_percentile: less than 40}
    then: {message: acknowledgement, to_representative: no}
    because: They may go, but rank below 40, so we only confirm that we have the complaint.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
    derived: ["40"]
  - id: ac-auto-tpl-4
    when: {intends_to_leave: yes, cltv_percentile: "[40..52)"}
    then: {message: proposal, to_representative: no}
    because: They may go and rank from 40 to just under 52, which earns an offer.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
    derived: ["40", "52"]
  - id: ac-auto-tpl-5
    when: {intends_to_leave: yes, cltv_percentile: at least 52}
    then: {message: proposal, to_representative: yes}
    because: They may go and rank at 52 or above, which earns an offer and a representative.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
    derived: ["52"]
