# The first rule that matches decides: exclusions, then accidents, then waiting periods from the longest down.
# A rule that all the health products share cites each of their wordings.
decision: health_cover
title: Is this treatment covered?
product: [family_health, senior_health, flexi_health]
examples:
  - Is cataract surgery covered?
  - What is the waiting period for a knee replacement?
  - I have had the policy for 14 months, can I claim for a hernia operation?
  - Does my health insurance cover pregnancy?
  - My father was admitted with dengue, is he covered?
  - Will the policy pay for a pre-existing heart condition?
  - I broke my leg in an accident a week after buying the policy
  - Can I claim for a root canal?
  - How long must I wait before kidney stone treatment is covered?
  - Is my operation covered by my medical insurance?
  - Is chemotherapy included in Senior Health?
  - My wife needs to go into hospital, are we covered?
hit: first
rules:
  - id: not-in-force
    when: {policy_status: not(active)}
    then: {verdict: not_covered}
    because: The policy has lapsed or been cancelled.
    source: [family_health/wording#7.7, senior_health/wording#7.7, flexi_health/wording#7.7]
  - id: not-yet-started
    when: {cover_begun: no}
    then: {verdict: not_covered}
    because: The policy had not started on that day.
    source: [family_health/wording#7.7, senior_health/wording#7.7, flexi_health/wording#7.7]
  - id: household-policy
    when: {product: home}
    then: {verdict: not_covered}
    because: A household policy does not pay for medical treatment.
    source: home/conditions#D.3
  - id: outpatient
    when: {treatment: outpatient}
    then: {verdict: not_covered}
    because: Outpatient visits are not covered, because the patient is not admitted to hospital.
    source: [family_health/wording#4.1, senior_health/wording#4.1, flexi_health/wording#4.1]
  - id: dental-or-cosmetic
    when: {treatment: [dental, cosmetic], accident: no}
    then: {verdict: not_covered}
    because: Dental and cosmetic treatment is covered only when an accident made it necessary.
    source: [family_health/wording#4.2, senior_health/wording#4.2, flexi_health/wording#4.2]

  - id: no-maternity-benefit
    when: {product: [senior_health, flexi_health], treatment: maternity}
    then: {verdict: not_covered}
    because: This policy has no maternity benefit.
    source: [senior_health/wording#4.3, flexi_health/wording#4.3]
  - id: family-maternity-wait
    when: {product: family_health, treatment: maternity, months_insured: less than 24}
    then: {verdict: not_covered}
    because: Family Health covers maternity only after 24 months of cover.
    source: family_health/wording#3.5
  - id: family-maternity
    when: {product: family_health, treatment: maternity}
    then: {verdict: covered}
    because: Family Health covers maternity once 24 months of cover have passed.
    source: family_health/wording#3.5

  - id: accident
    when: {treatment: not(other), accident: yes}
    then: {verdict: covered}
    because: Hospital treatment after an accident is covered from the first day, with no waiting period.
    source: [family_health/wording#3.4, senior_health/wording#3.4, flexi_health/wording#3.4]
  - id: other-treatment-after-accident
    when: {accident: yes}
    then: {verdict: refer}
    because: An accident has no waiting period, but our medical team must look at a treatment that we do not name.
    source: [family_health/wording#2.2, senior_health/wording#2.2, flexi_health/wording#2.2]

  - id: family-pre-existing-wait
    when: {product: family_health, pre_existing: yes, months_insured: less than 36}
    then: {verdict: not_covered}
    because: Family Health covers a pre-existing disease only after 36 months of cover.
    source: family_health/wording#3.3
  - id: senior-pre-existing-wait
    when: {product: senior_health, pre_existing: yes, months_insured: less than 24}
    then: {verdict: not_covered}
    because: Senior Health covers a pre-existing disease only after 24 months of cover.
    source: senior_health/wording#3.3
  - id: flexi-pre-existing-wait
    when: {product: flexi_health, pre_existing: yes, months_insured: less than 30}
    then: {verdict: not_covered}
    because: Flexi Health covers a pre-existing disease only after 30 months of cover.
    source: flexi_health/wording#3.3

  - id: family-planned-surgery-wait
    when: {product: family_health, treatment: planned_surgery, months_insured: less than 24}
    then: {verdict: not_covered}
    because: Family Health covers cataract, hernia, kidney stones and joint replacement only after 24 months of cover.
    source: family_health/wording#3.2
  - id: senior-planned-surgery-wait
    when: {product: senior_health, treatment: planned_surgery, months_insured: less than 12}
    then: {verdict: not_covered}
    because: Senior Health covers cataract, hernia, kidney stones and joint replacement only after 12 months of cover.
    source: senior_health/wording#3.2
  - id: flexi-planned-surgery-wait
    when: {product: flexi_health, treatment: planned_surgery, months_insured: less than 18}
    then: {verdict: not_covered}
    because: Flexi Health covers cataract, hernia, kidney stones and joint replacement only after 18 months of cover.
    source: flexi_health/wording#3.2

  - id: first-month-wait
    when: {months_insured: less than 1}
    then: {verdict: not_covered}
    because: An illness is not covered in the first month of the policy.
    source: [family_health/wording#3.1, senior_health/wording#3.1, flexi_health/wording#3.1]

  - id: hospital-treatment
    when: {treatment: not(other)}
    then: {verdict: covered}
    because: This hospital treatment is covered, within the policy's limits, and no waiting period is still running.
    source: [family_health/wording#2.1, senior_health/wording#2.1, flexi_health/wording#2.1]
otherwise:
  then: {verdict: refer}
  because: No rule settles this treatment, so our medical team must look at it.
  source: [family_health/wording#2.2, senior_health/wording#2.2, flexi_health/wording#2.2]
