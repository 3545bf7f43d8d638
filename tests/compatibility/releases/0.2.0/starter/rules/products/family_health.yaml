# A rate grid: a sheet for each family shape, age bands down and sums insured across.
# It reads the ages in `adults` and `children`. They follow from `members` where that is given, or is on the policy.
facts:
  members:
    many: yes
    min: 1
    fields:
      age: {type: integer, unit: years, min: 0, max: 120, ask: "How old is this member?"}
      child: {type: boolean, derive: "= age < 18"}
  adults:
    {type: integer, unit: years, many: yes, min: 0, max: 120, ask: "How old is each adult?",
     derive: "= members[not(child)].age"}
  children:
    {type: integer, unit: years, many: yes, min: 0, max: 25, ask: "How old is each child?",
     derive: "= members[child].age"}
---
product: family_health
title: Family Health
also: [family plan, family policy, family floater]
examples:
  - Premium for 2 adults aged 32 and 45 and a child of 8, 5 lakh
  - How much is health insurance for my family?
  - Quote Family Health for a couple aged 30 and 28
  - What would it cost to insure me, my wife and our two kids?
  - Price a family floater of 10 lakh
  - I am 38 with a daughter of 6, what is the premium?
  - Give me a quote for two adults and one child
  - What is the yearly premium on the family plan?
workbook: family_health.xlsx
tax: gst
tax_included: no
adjustments: health_discounts
