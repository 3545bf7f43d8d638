facts:
  patient_share: {type: number, min: 0, max: 1}
---
decision: health_co_payment
title: What share of the bill does the patient bear?
product: [family_health, senior_health, flexi_health]
rules:
  - id: senior-co-payment
    when: {product: senior_health}
    then: {patient_share: 20%}
    because: Under Senior Health the patient bears 20% of every claim.
    source: senior_health/wording#5.2
  - id: flexi-outside-network
    when: {product: flexi_health, network_hospital: no}
    then: {patient_share: 10%}
    because: Under Flexi Health the patient bears 10% at a hospital outside our network.
    source: flexi_health/wording#5.2
otherwise:
  then: {patient_share: 0}
  because: No co-payment applies.
  source: [family_health/wording#5.2, flexi_health/wording#5.2]
