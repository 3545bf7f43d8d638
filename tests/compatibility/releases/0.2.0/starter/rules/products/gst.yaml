facts:
  tax_rate: {type: number, min: 0, max: 1}
---
decision: gst
title: What rate of GST is charged on a premium?
rules:
  - id: standard-rate
    then: {tax_rate: 18%}
    because: GST is charged at 18% of the premium.
    source: service/premiums#4
