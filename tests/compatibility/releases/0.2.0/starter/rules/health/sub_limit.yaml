facts:
  treatment_limit: {type: money}
---
decision: health_sub_limit
title: What is the most that we pay for this treatment?
product: [family_health, senior_health, flexi_health]
rules:
  - id: family-cataract-limit
    when: {product: family_health, treatment: cataract}
    then: {treatment_limit: "40,000"}
    because: Family Health pays up to ₹40,000 for a cataract operation.
    source: family_health/wording#5.3
  - id: family-maternity-limit
    when: {product: family_health, treatment: maternity}
    then: {treatment_limit: "50,000"}
    because: Family Health pays up to ₹50,000 for a delivery.
    source: family_health/wording#5.3
  - id: senior-cataract-limit
    when: {product: senior_health, treatment: cataract}
    then: {treatment_limit: "30,000"}
    because: Senior Health pays up to ₹30,000 for a cataract operation.
    source: senior_health/wording#5.3
  - id: senior-joint-limit
    when: {product: senior_health, treatment: joint_replacement}
    then: {treatment_limit: "1,50,000"}
    because: Senior Health pays up to ₹1,50,000 for a joint replacement.
    source: senior_health/wording#5.3
  - id: flexi-cataract-limit
    when: {product: flexi_health, treatment: cataract}
    then: {treatment_limit: "60,000"}
    because: Flexi Health pays up to ₹60,000 for a cataract operation.
    source: flexi_health/wording#5.3
otherwise:
  then: {treatment_limit: "= sum_insured"}
  because: This treatment has no sub-limit, so we pay up to the sum insured.
  source: [family_health/wording#5.3, senior_health/wording#5.3, flexi_health/wording#5.3]
