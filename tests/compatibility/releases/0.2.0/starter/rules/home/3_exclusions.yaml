# An exclusion belongs to its peril: simple theft excludes cash, and burglary does not.
facts:
  excluded: {type: boolean}
---
decision: home_exclusions
title: Does an exclusion apply?
product: home
hit: first
rules:
  - id: war
    when: {act_of_war: yes}
    then: {excluded: yes}
    because: Loss caused by war or invasion is excluded.
    source: home/conditions#D.1
  - id: deliberate-act
    when: {deliberate: yes}
    then: {excluded: yes}
    because: Loss that someone in the household caused on purpose is excluded.
    source: home/conditions#D.2
  - id: left-out-in-a-storm
    when: {peril: storm, left_open_to_weather: yes}
    then: {excluded: yes}
    because: Storm damage to things left outdoors or by an open window is excluded.
    source: home/conditions#D.5
  - id: phone-in-accidental-damage
    when: {peril: accidental_damage, item: mobile_phone}
    then: {excluded: yes}
    because: Accidental damage to a mobile phone is excluded, even with the extension.
    source: home/conditions#D.6
  - id: cash-in-simple-theft
    when: {peril: simple_theft, item: [cash, jewellery]}
    then: {excluded: yes}
    because: Cash and jewellery are excluded when nobody broke in and nobody was threatened.
    source: home/conditions#D.7.2
otherwise:
  then: {excluded: no}
  because: No exclusion applies.
  source: home/conditions#A.2
