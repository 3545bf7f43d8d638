facts:
  segment: {type: choice, values: [high, middle, low]}
  annual_margin: {type: money, origin: record, ask: "What margin does the customer bring each year?"}
  # From the fitted score in rules/scores/lapse.yaml, once the customer has some months with us.
  retention_rate:
    type: number
    min: 0
    max: 1
    origin: record
    assume: 80%
    derive: "= if months_as_customer > 0 then 1 - lapse.probability else 80%"
  worth: {type: money}
---
# Used only where neither the CRM nor the customer's record gives cltv.
decision: value_formula
title: What is the customer worth over their lifetime?
steps:
  - id: worth
    label: Yearly margin × retention ÷ (1 + 10% discount rate − retention)
    value: "= annual_margin * retention_rate / (1 + 10% - retention_rate)"
    round: 2
    derived: ["1"]
    source: service/complaints#2.4
---
decision: customer_value
title: Which value segment is the customer in?
rules:
  - id: high-value
    when: {cltv: "at least 10,000"}
    then: {segment: high}
    because: A lifetime value of ₹10,000 or more is high.
    source: service/complaints#2.1
  - id: middle-value
    when: {cltv: "[4000..10000)"}
    then: {segment: middle}
    because: A lifetime value of at least ₹4,000 and less than ₹10,000 is in the middle.
    source: service/complaints#2.1
  - id: low-value
    when: {cltv: "less than 4,000"}
    then: {segment: low}
    because: A lifetime value of less than ₹4,000 is low.
    source: service/complaints#2.1
