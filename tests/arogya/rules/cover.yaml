decision: arogya_cover
title: Is this treatment covered?
product: arogya
examples:
  - Is a hernia operation covered?
  - Can I claim for surgery a year into the policy?
  - What is the waiting period for a knee replacement?
hit: first
rules:
  - id: abroad
    when: {abroad: yes}
    then: {verdict: not_covered}
    because: Treatment outside India is excluded.
    source: arogya/wording#7.19
  - id: professional-sport
    when: {professional_sport: yes}
    then: {verdict: not_covered}
    because: Injuries from hazardous sport, played as a professional, are excluded.
    source: arogya/wording#7.6
  - id: outpatient
    when: {treatment: outpatient}
    then: {verdict: not_covered}
    because: Outpatient treatment is excluded.
    source: arogya/wording#7.18
  - id: maternity
    when: {treatment: maternity}
    then: {verdict: not_covered}
    because: Childbirth is excluded.
    source: arogya/wording#7.15
  - id: infertility
    when: {treatment: infertility}
    then: {verdict: not_covered}
    because: Treatment for infertility is excluded.
    source: arogya/wording#7.14
  - id: addiction
    when: {treatment: addiction}
    then: {verdict: not_covered}
    because: Treatment for an addiction is excluded.
    source: arogya/wording#7.9
  - id: cosmetic
    when: {treatment: cosmetic, accident: no}
    then: {verdict: not_covered}
    because: Cosmetic surgery is excluded, unless it repairs harm such as that of an accident.
    source: arogya/wording#7.5

  - id: pre-existing-wait
    when: {pre_existing: yes, months_insured: less than 36}
    then: {verdict: not_covered}
    because: A pre-existing disease has a wait of 36 months.
    source: arogya/wording#6.1
  - id: three-year-wait
    when: {treatment: three_year_list, accident: no, months_insured: less than 36}
    then: {verdict: not_covered}
    because: Joint replacement and osteoarthritis have a wait of 36 months.
    source: arogya/wording#6.3
  - id: two-year-wait
    when: {treatment: two_year_list, accident: no, months_insured: less than 24}
    then: {verdict: not_covered}
    because: This listed treatment is excluded until 24 months of continuous coverage have passed.
    source: arogya/wording#6.3
  # The test of months spares a caller who is past the second month the question about days.
  - id: first-days-wait
    when: {accident: no, months_insured: at most 1, days_insured: at most 30}
    then: {verdict: not_covered}
    because: An illness is excluded within 30 days of the policy's start.
    source: arogya/wording#6.2
    derived: [1 month]

  - id: hospital-treatment
    then: {verdict: covered}
    because: Medical expenses for a stay in hospital are covered, up to the sum insured.
    source: arogya/wording#4.1
