# A scorecard: each warning sign adds points, and the total gives the risk.
facts:
  points: {type: integer}
  # The scorecard is used only where neither the CRM nor the customer's record gives the risk.
  churn_risk: {type: choice, values: [high, medium, low], origin: record, derive: "= churn.churn_risk"}
---
decision: churn_score
title: How many signs are there that the customer may leave?
hit: collect sum
rules:
  - id: says-so
    when: {intends_to_leave: yes}
    then: {points: 6}
    because: The customer has said that they may leave.
    source: service/complaints#2.2
  - id: several-open-complaints
    when: {open_complaints: at least 2}
    then: {points: 4}
    because: The customer has 2 or more complaints open.
    source: service/complaints#2.2
  - id: one-open-complaint
    when: {open_complaints: 1}
    then: {points: 2}
    because: The customer has a complaint open.
    source: service/complaints#2.2
  - id: unhappy-with-price
    when: {complaint_reason: price}
    then: {points: 2}
    because: The complaint is about price.
    source: service/complaints#2.2
  - id: extremely-unhappy
    when: {dissatisfaction: extreme}
    then: {points: 1}
    because: The customer is extremely unhappy.
    source: service/complaints#2.2
  - id: first-year
    when: {months_as_customer: less than 12}
    then: {points: 2}
    because: The customer has been with us for less than 12 months.
    source: service/complaints#2.2
  - id: single-policy
    when: {policies_held: at most 1}
    then: {points: 1}
    because: The customer has no second policy with us.
    source: service/complaints#2.2
---
decision: churn
title: How likely is the customer to leave?
rules:
  - id: likely-to-leave
    when: {churn_score.points: at least 6}
    then: {churn_risk: high}
    because: A score of 6 points or more means that the customer is likely to leave.
    source: service/complaints#2.3
  - id: may-leave
    when: {churn_score.points: "[3..6)"}
    then: {churn_risk: medium}
    because: A score of at least 3 points and less than 6 is a medium risk.
    source: service/complaints#2.3
  - id: likely-to-stay
    when: {churn_score.points: less than 3}
    then: {churn_risk: low}
    because: A score of less than 3 points is a low risk.
    source: service/complaints#2.3
