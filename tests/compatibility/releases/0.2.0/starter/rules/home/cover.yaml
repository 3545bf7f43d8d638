# Start here. This decision follows a claims handler's order, through the numbered files beside it:
# peril, item, exclusions, conditions, certificate, and then limit and deductible.
decision: home_cover
title: Is this household loss covered?
product: home
examples:
  - Am I covered if my bicycle is stolen?
  - Cash was taken in a break-in at my flat
  - My jewellery is missing, can I claim?
  - Does my home insurance cover flood damage to the sofa?
  - A pipe burst and ruined the carpet
  - The sun has faded my curtains, is that insured?
  - I dropped my laptop and the screen cracked
  - Someone snatched my phone on the train
  - There was a fire in the kitchen and the fridge was destroyed
  - Is theft of my belongings covered?
  - The customer's things were damaged, is the loss covered?
  - My money is gone, does the household policy cover it?
hit: first
rules:
  - id: not-in-force
    when: {policy_status: not(active)}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: The policy has lapsed or been cancelled.
    source: home/conditions#J.6
  - id: not-yet-started
    when: {cover_begun: no}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: The policy had not started on that day.
    source: home/conditions#J.6
  - id: peril-not-insured
    when: {home_peril.listed_as: uninsured}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: The policy does not insure this cause of loss.
    source: home/conditions#A.2
  - id: item-not-insured
    when: {home_peril.listed_as: insured, home_item.listed_as: uninsured}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: The policy does not insure this kind of property.
    source: home/conditions#A.2
  - id: excluded
    when: {home_exclusions.excluded: yes}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: An exclusion applies to this loss.
    source: home/conditions#A.2
  - id: condition-broken
    when: {home_conditions.conditions: broken}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: A condition of the policy was not kept.
    source: home/conditions#A.2
  - id: cover-not-bought
    when: {home_certificate.cover_bought: no}
    then: {verdict: not_covered, limit: 0, deductible: 0}
    because: This loss needs an extension on the certificate.
    source: home/conditions#G.1
  - id: condition-in-doubt
    when: {home_conditions.conditions: in_doubt}
    then: {verdict: refer, limit: 0, deductible: 0}
    because: A claims handler must hear the reason for the delay before we can decide.
    source: home/conditions#E.3
  - id: covered
    when: {home_peril.listed_as: insured, home_item.listed_as: insured}
    then: {verdict: covered, limit: "= home_limit.limit", deductible: "= home_deductible.deductible"}
    because: The cause and the item are both insured, and no exclusion applies.
    source: home/conditions#A.2
otherwise:
  then: {verdict: refer, limit: 0, deductible: 0}
  because: No rule settles this loss, so a claims handler must look at it.
  source: home/conditions#F.4
