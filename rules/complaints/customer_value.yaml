facts:
  segment: {type: choice, values: [high, middle, low]}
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
