# A claim for one thing gives `item` and `loss`. A claim for several gives `items`, and bears one deductible.
facts:
  items:
    many: yes
    min: 1
    fields: {item: {same_as: item}, loss: {same_as: loss}}
  accepted_loss: {type: money}
  deductible_borne: {type: money}
  above_limit: {type: money}
---
decision: home_item_payout
title: How much do we pay for each item?
product: home
for_each: items
steps:
  - id: verdict
    label: Verdict
    value: "= home_cover.verdict"
    source: home/conditions#A.2
  - id: accepted_loss
    label: Loss accepted
    when: {home_cover.verdict: covered}
    value: "= loss"
    source: home/conditions#H.3
  - id: deductible_borne
    label: Deductible
    when: {home_cover.verdict: covered}
    value: "= min(accepted_loss, home_cover.deductible - so_far(deductible_borne))"
    source: home/conditions#H.3
  # Items of one kind share that kind's limit.
  - id: payable
    label: Payable
    value: "= min(accepted_loss - deductible_borne, home_cover.limit - so_far(payable, item))"
    source: home/conditions#H.3
---
decision: home_payout
title: How much do we pay for this household loss?
product: home
examples:
  - How much will I get for my stolen laptop?
  - What is the payout on a burglary loss of 40,000?
  - The flood ruined a sofa worth 60,000, how much will you pay?
  - What do I receive after the deductible?
  - Work out the settlement for this household claim
  - How much of the stolen cash will I get back?
  - What amount is payable for the fire damage?
  - Break down the payment for my damaged television
steps:
  # The verdict comes first, so that a referred claim does not read as a refused one.
  - id: verdict
    label: Verdict
    value: >
      = if "refer" in home_item_payout.verdict then "refer"
        else if "covered" in home_item_payout.verdict then "covered" else "not_covered"
    source: home/conditions#A.2
  - id: accepted_loss
    label: Loss accepted
    value: "= sum(home_item_payout.accepted_loss)"
    source: home/conditions#H.3
  - id: deductible_borne
    label: Less the deductible
    value: "= sum(home_item_payout.deductible_borne)"
    source: home/conditions#H.3
  - id: above_limit
    label: Less the amount above the limit
    value: "= accepted_loss - deductible_borne - sum(home_item_payout.payable)"
    source: home/conditions#H.3
  - id: payable
    label: Payable
    value: "= accepted_loss - deductible_borne - above_limit"
    source: home/conditions#H.3
