# Fitted on records/generated_renewals.csv, whose 2,000 rows are made up. Fit it again on your own customers.
# Each column gives the points of one band. An average customer gets none.
decision: lapse_scorecard
hit: collect sum
rules:
  - id: months-as-customer-1
    when: {lapse_months_as_customer: "< 2"}
    then: {lapse_points: 54}
    because: Months as customer is less than 2.
  - id: months-as-customer-2
    when: {lapse_months_as_customer: "[2..5)"}
    then: {lapse_points: 37}
    because: Months as customer is at least 2 and less than 5.
  - id: months-as-customer-3
    when: {lapse_months_as_customer: "[5..20)"}
    then: {lapse_points: 18}
    because: Months as customer is at least 5 and less than 20.
  - id: months-as-customer-4
    when: {lapse_months_as_customer: "[20..50)"}
    then: {lapse_points: 0}
    because: Months as customer is at least 20 and less than 50.
  - id: months-as-customer-5
    when: {lapse_months_as_customer: ">= 50"}
    then: {lapse_points: "-21"}
    because: Months as customer is 50 or more.
  - id: months-as-customer-missing
    when: {lapse_months_as_customer: none}
    then: {lapse_points: 0}
    because: Months as customer is not known.
  - id: policies-held-1
    when: {lapse_policies_held: "< 2"}
    then: {lapse_points: 13}
    because: Policies held is less than 2.
  - id: policies-held-2
    when: {lapse_policies_held: "[2..3)"}
    then: {lapse_points: "-3"}
    because: Policies held is at least 2 and less than 3.
  - id: policies-held-3
    when: {lapse_policies_held: ">= 3"}
    then: {lapse_points: "-26"}
    because: Policies held is 3 or more.
  - id: policies-held-missing
    when: {lapse_policies_held: none}
    then: {lapse_points: 0}
    because: Policies held is not known.
  - id: open-complaints-1
    when: {lapse_open_complaints: "< 1"}
    then: {lapse_points: "-6"}
    because: Open complaints is less than 1.
  - id: open-complaints-2
    when: {lapse_open_complaints: "[1..2)"}
    then: {lapse_points: 19}
    because: Open complaints is at least 1 and less than 2.
  - id: open-complaints-3
    when: {lapse_open_complaints: ">= 2"}
    then: {lapse_points: 49}
    because: Open complaints is 2 or more.
  - id: open-complaints-missing
    when: {lapse_open_complaints: none}
    then: {lapse_points: 0}
    because: Open complaints is not known.
  - id: renewal-rise-1
    when: {renewal_rise: "< 6"}
    then: {lapse_points: "-13"}
    because: Renewal rise is less than 6.
  - id: renewal-rise-2
    when: {renewal_rise: "[6..11)"}
    then: {lapse_points: 1}
    because: Renewal rise is at least 6 and less than 11.
  - id: renewal-rise-3
    when: {renewal_rise: ">= 11"}
    then: {lapse_points: 12}
    because: Renewal rise is 11 or more.
  - id: renewal-rise-missing
    when: {renewal_rise: none}
    then: {lapse_points: 6}
    because: Renewal rise is not known.
  - id: pays-by-1
    when: {pays_by: '"direct debit"'}
    then: {lapse_points: "-10"}
    because: Pays by is direct debit.
  - id: pays-by-2
    when: {pays_by: 'not("direct debit", "cash", none)'}
    then: {lapse_points: 2}
    because: Pays by is {pays_by}.
  - id: pays-by-3
    when: {pays_by: '"cash"'}
    then: {lapse_points: 16}
    because: Pays by is cash.
  - id: pays-by-missing
    when: {pays_by: none}
    then: {lapse_points: 0}
    because: Pays by is not known.
---
decision: lapse
title: How likely is it that lapsed is yes?
reasons_from: lapse_scorecard
steps:
  - id: odds
    label: The odds, which double with every 20 points
    value: "= 0.2899 * 2 ** (lapse_scorecard.lapse_points / 20)"
    round: 6
  - id: probability
    label: The probability
    value: "= odds / (1 + odds)"
    round: 4
---
# The share of the training rows in each band. Insights holds today's customers against it.
fitted: lapse
target: lapsed
outcome: yes
shares:
  months-as-customer-1: 4.5%
  months-as-customer-2: 7.0%
  months-as-customer-3: 20.1%
  months-as-customer-4: 28.0%
  months-as-customer-5: 40.3%
  months-as-customer-missing: 0.0%
  policies-held-1: 50.2%
  policies-held-2: 28.1%
  policies-held-3: 21.6%
  policies-held-missing: 0.0%
  open-complaints-1: 80.0%
  open-complaints-2: 15.4%
  open-complaints-3: 4.7%
  open-complaints-missing: 0.0%
  renewal-rise-1: 32.5%
  renewal-rise-2: 31.8%
  renewal-rise-3: 30.9%
  renewal-rise-missing: 4.8%
  pays-by-1: 41.5%
  pays-by-2: 38.8%
  pays-by-3: 19.7%
  pays-by-missing: 0.0%
