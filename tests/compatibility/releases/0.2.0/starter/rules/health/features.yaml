# A decision that needs nothing but the product gives the rows of a comparison.
facts:
  planned_surgery_wait: {type: integer, unit: months}
  pre_existing_disease_wait: {type: integer, unit: months}
  maternity_benefit: {type: boolean}
---
decision: health_features
title: What are the waiting periods and benefits of this plan?
product: [family_health, senior_health, flexi_health]
examples:
  - What are the main features of Family Health?
  - Give me a summary of the senior plan
  - What does Flexi Health offer?
rules:
  - id: family
    when: {product: family_health}
    then: {planned_surgery_wait: 24, pre_existing_disease_wait: 36, maternity_benefit: yes}
    because: Family Health has the longest waiting periods, and covers maternity.
    source: family_health/wording#3
  - id: senior
    when: {product: senior_health}
    then: {planned_surgery_wait: 12, pre_existing_disease_wait: 24, maternity_benefit: no}
    because: Senior Health has the shortest waiting periods.
    source: senior_health/wording#3
  - id: flexi
    when: {product: flexi_health}
    then: {planned_surgery_wait: 18, pre_existing_disease_wait: 30, maternity_benefit: no}
    because: The waiting periods of Flexi Health lie between those of the other two plans.
    source: flexi_health/wording#3
  - id: household
    when: {product: home}
    then: {planned_surgery_wait: 0, pre_existing_disease_wait: 0, maternity_benefit: no}
    because: A household policy does not pay for medical treatment.
    source: home/conditions#D.3
