facts:
  deductible: {type: money}
---
decision: home_deductible
title: How much of the loss does the customer bear?
product: home
rules:
  - id: no-deductible
    when: {peril: [fire, violent_theft]}
    then: {deductible: 0}
    because: There is no deductible for fire, burglary or robbery.
    source: home/conditions#H.2.1
  - id: natural-hazard-deductible
    when: {peril: natural_hazard}
    then: {deductible: "5,000"}
    because: The customer bears the first ₹5,000 of a loss by storm, flood or earthquake.
    source: home/conditions#H.2.2
otherwise:
  then: {deductible: "2,000"}
  because: The customer bears the first ₹2,000 of the loss.
  source: home/conditions#H.2.3
