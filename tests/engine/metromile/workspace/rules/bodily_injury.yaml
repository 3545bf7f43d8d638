# The order of the steps is this test's own. It is not the filed rating algorithm.
facts:
  gender: {values: [F, M]}
  marital_status: {values: [M, S]}
  age: {type: integer, min: 1, max: 125}
  months_licensed: {type: integer, min: 0}
  points: {type: integer, min: 0}
  vehicles: {type: integer, min: 1}
  members: {type: integer, min: 1}
  tier: text
  credit_tier: text
  prior_insurance: {values: [A, B, C]}
  limit: text
  lawsuits: {values: [LIMITED, FULL]}
  vehicle_age: {type: integer, min: 0}
  risk_group: text
  online: boolean
  paperless: boolean
  business_use: boolean
  factor: number
---
decision: rating
steps:
  - id: driver
    value: "= (driver_classification.factor * experienced_driver.factor + driving_points.factor) * driver_age_point.factor"
    round: 4
  - id: household
    value: "= household_member.factor * policy_risk.factor * credit_tier_factor.factor"
  - id: vehicle
    value: "= vehicle_age_factor.factor * business_use_factor.factor"
  - id: discounts
    value: "= online_quote_discount.factor * paperless_discount.factor"
  - id: premium
    value: "= base_rate.factor * bi_limit.factor * driver * household * vehicle * discounts + fixed_expense.factor"
    round: 2
---
product: bodily_injury
currency: USD
base: "= rating.premium"
