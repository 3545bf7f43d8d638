# Every rule that matches adds a line to the quote. The facts are assumed absent, so a plain quote asks for none.
facts:
  claim_free_years:
    type: integer
    unit: years
    min: 0
    assume: 0
    ask: For how many years in a row has there been no claim?
    also: [claim-free, years without a claim, no claims for, no claims]
  buying_online:
    type: boolean
    assume: no
    ask: Is the policy being bought on our website or app?
    values:
      yes:
        [buying online, buy online, bought online, online purchase, online discount, online, on the app,
         through the app, via the app, on the website, through the website, on your website]
      no: [through an agent, through a broker, at a branch]
  chronic_condition:
    type: boolean
    assume: no
    ask: Does anyone to be insured have diabetes or high blood pressure?
    values:
      yes:
        [diabetes, diabetic, hypertension, high blood pressure, high BP, sugar patient, has sugar, high sugar, BP,
         hypertensive]
  hazardous_occupation:
    type: boolean
    assume: no
    ask: Does anyone to be insured work in a mine, offshore or with explosives?
    values:
      yes:
        [hazardous job, works in a mine, coal miner, works offshore, oil rig, works with explosives, coal mine, miner,
         mining, offshore, explosives, blasting]
---
decision: health_discounts
title: Which discounts and loadings apply to a health premium?
product: [family_health, senior_health, flexi_health]
hit: collect
rules:
  - id: no-claim-discount
    when: {claim_free_years: 2 to 4}
    then: {label: No-claim discount, rate: -5%}
    because: From 2 to 4 years without a claim earn a discount of 5%.
    source: service/premiums#2.1
  - id: long-no-claim-discount
    when: {claim_free_years: at least 5}
    then: {label: No-claim discount, rate: -10%}
    because: 5 or more years without a claim earn a discount of 10%.
    source: service/premiums#2.1
  - id: online-discount
    when: {buying_online: yes}
    then: {label: Online discount, amount: -250}
    because: A policy bought on our website or app costs ₹250 less.
    source: service/premiums#2.2
  - id: medical-loading
    when: {chronic_condition: yes}
    then: {label: Medical loading, rate: 15%}
    because: Diabetes or high blood pressure adds 15% to the premium.
    source: service/premiums#3.1
  - id: occupation-loading
    when: {hazardous_occupation: yes}
    then: {label: Occupation loading, rate: 10%}
    because: Work in a mine, offshore or with explosives adds 10% to the premium.
    source: service/premiums#3.2
