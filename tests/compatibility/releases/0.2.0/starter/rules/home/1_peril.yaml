facts:
  listed_as: {type: choice, values: [insured, uninsured, unlisted]}
---
decision: home_peril
title: Is the cause of the loss insured?
product: home
rules:
  - id: fire-or-surge
    when: {peril: [fire, power_surge]}
    then: {listed_as: insured}
    because: Fire, explosion and power surge are insured.
    source: home/conditions#B.1
  - id: escape-of-water
    when: {peril: escape_of_water}
    then: {listed_as: insured}
    because: Water that escapes from a pipe, tank or appliance is insured.
    source: home/conditions#B.2
  - id: natural-hazard
    when: {peril: natural_hazard}
    then: {listed_as: insured}
    because: Storm, flood and earthquake are insured.
    source: home/conditions#B.3
  - id: theft
    when: {peril: any_theft}
    then: {listed_as: insured}
    because: Burglary, robbery and simple theft are insured.
    source: home/conditions#B.4
  - id: accidental-damage
    when: {peril: accidental_damage}
    then: {listed_as: insured}
    because: Accidental damage can be insured, by an extension on the certificate.
    source: home/conditions#B.5
  - id: gradual-damage
    when: {peril: gradual_damage}
    then: {listed_as: uninsured}
    because: Damage by sunlight, wear and tear or pests is not insured, whatever the item.
    source: home/conditions#B.6
  - id: mislaid
    when: {peril: mislaid}
    then: {listed_as: uninsured}
    because: Things that are mislaid or left behind are not insured.
    source: home/conditions#B.7
  - id: unlisted-peril
    when: {peril: other}
    then: {listed_as: unlisted}
    because: The policy does not name this cause of loss.
    source: home/conditions#F.4
