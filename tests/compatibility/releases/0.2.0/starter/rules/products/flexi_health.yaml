# The actuary's own calculator, run as it is. Each input and output is a defined name in the workbook.
facts:
  age:
    type: integer
    unit: years
    min: 0
    max: 120
    ask: How old is the person to be insured?
    means: The person to be insured is {value} old.
    also: [aged]
  smoker:
    type: boolean
    ask: Does the person smoke or use tobacco?
    values:
      yes:
        means: The person to be insured smokes or uses tobacco.
        words: [smokes, tobacco, cigarettes, bidi, gutka]
      no:
        means: The person to be insured does not smoke.
        words: [non-smoker, nonsmoker]
      maybe: [quit smoking, gave up smoking, ex-smoker]
  zone:
    type: choice
    ask: Does the person live in a metro (Mumbai, Delhi, Bengaluru, Chennai, Kolkata or Hyderabad), or elsewhere?
    means: The person lives in {value}.
    values:
      metro: [Mumbai, Bombay, Delhi, Bengaluru, Bangalore, Chennai, Kolkata, Hyderabad, New Delhi, Calcutta, Madras]
      non_metro:
        [elsewhere, small town, village, Pune, Ahmedabad, Jaipur, Lucknow, Kochi, Indore, Nagpur, Chandigarh, Surat,
         Kanpur, Bhopal, Patna, Vadodara, Ludhiana, Agra, Nashik, Rajkot, Varanasi, Coimbatore, Madurai, Mysuru,
         Mysore, Mangalore, Visakhapatnam, Vijayawada, Guwahati, Bhubaneswar, Ranchi, Raipur, Dehradun, Amritsar, Goa,
         Trivandrum, rural, tier 2]
---
product: flexi_health
title: Flexi Health
also: [flexi, flexi plan, flexi policy]
examples:
  - Quote Flexi Health for a non-smoker aged 35 in Mumbai, 10 lakh
  - How much is the flexi plan?
  - What is the premium for a smoker aged 42?
  - Price Flexi Health for 25 lakh
  - I am 29, live in Pune and do not smoke, what would flexi cost?
  - What does the flexi policy cost in a metro city?
  - Give me a Flexi Health quote for one person
  - What would I pay each year as a tobacco user?
workbook: flexi_health.xlsx
inputs: {age: Age, sum_insured: SumInsured, smoker: Smoker, zone: Zone}
outputs: {base: BasePremium}
tax: gst
tax_included: no
adjustments: health_discounts
