# A rate grid with a row for each age. Its prices already include tax.
product: senior_health
title: Senior Health
also: [senior plan, senior policy, senior citizen plan, senior citizen policy]
examples:
  - Premium for a senior citizen aged 67, 5 lakh
  - How much is health insurance for my elderly parents?
  - Quote Senior Health for a couple aged 70 and 66
  - What would it cost to insure my mother, who is 72?
  - Price the senior plan for 3 lakh
  - I am retired and 64, what is the premium?
  - Give me a quote for my grandfather
  - What does cover for a pensioner cost each year?
workbook: senior_health.xlsx
tax: gst
tax_included: yes
adjustments: health_discounts
