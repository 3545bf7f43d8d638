# Every rule that matches adds a line to the quote. The facts are assumed absent, so a plain quote asks for none.
facts:
  claim_free_years:
    type: integer
    unit: years
    min: 0
    assume: 0
    ask: For how many years in a row has there been no claim?
    means: The customer has made no claim for {value}.
    also: [claim-free, years without a claim, no claims for, no claims]
  buying_online:
    type: boolean
    assume: no
    ask: Is the policy being bought on our website or app?
    values:
      yes:
        means: The policy is being bought online or in the app.
        words: [online, on the app, on the website]
      no:
        means: The policy is being bought from an agent or at a branch.
        words: [through an agent, through a broker, at a branch]
  chronic_condition:
    type: boolean
    assume: no
    ask: Does anyone to be insured have diabetes or high blood pressure?
    values:
      yes:
        means: [Someone has diabetes., Someone has high blood pressure.]
        words: [diabetes, diabetic, hypertension, blood pressure, BP, sugar]
      no:
        means: Nobody to be insured has diabetes or high blood pressure.
  hazardous_occupation:
    type: boolean
    assume: no
    ask: Does anyone to be insured work in a mine, offshore or with explosives?
    values:
      yes:
        means: [Someone works in a mine., Someone works offshore., Someone works with explosives.]
        words: [miner, mining, coal mine, offshore, oil rig, explosives]
      no:
        means: Nobody to be insured works in a mine, offshore or with explosives.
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
