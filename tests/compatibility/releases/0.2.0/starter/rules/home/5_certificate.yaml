facts:
  cover_bought: {type: boolean}
---
decision: home_certificate
title: Does the customer's own certificate include this cover?
product: home
rules:
  - id: no-accidental-damage-extension
    when: {peril: accidental_damage, accidental_damage_extension: no}
    then: {cover_bought: no}
    because: Accidental damage is covered only with its extension, which is not part of the standard cover.
    source: home/conditions#G.2
  - id: no-away-from-home-extension
    when: {peril: simple_theft, away_from_home: yes, away_from_home_extension: no}
    then: {cover_bought: no}
    because: Simple theft away from the home needs its extension, which is not part of the standard cover.
    source: home/conditions#G.3
otherwise:
  then: {cover_bought: yes}
  because: The certificate includes this cover.
  source: home/conditions#G.1
