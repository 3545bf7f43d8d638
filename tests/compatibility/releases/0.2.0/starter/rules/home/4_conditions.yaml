facts:
  conditions: {type: choice, values: [broken, in_doubt, met]}
---
decision: home_conditions
title: Has the customer kept the conditions of the policy?
product: home
hit: first
rules:
  - id: home-left-empty
    when: {peril: [burglary, escape_of_water], days_unoccupied: more than 60}
    then: {conditions: broken}
    because: Cover for burglary and escape of water stops once the home has been empty for more than 60 days.
    source: home/conditions#E.1
  - id: no-police-report
    when: {peril: any_theft, police_report_refused: yes}
    then: {conditions: broken}
    because: We cannot pay for a theft that the customer will not report to the police.
    source: home/conditions#E.2
  - id: told-late
    when: {days_to_notify: more than 30}
    then: {conditions: in_doubt}
    because: We were told more than 30 days after the loss was found.
    source: home/conditions#E.3
otherwise:
  then: {conditions: met}
  because: No condition of the policy has been broken.
  source: home/conditions#A.2
