facts:
  coverage: {values: [BI, PD]}
  amount_of_insurance: {type: money, min: 80000}
  territory: {type: integer, min: 1, max: 5}
  protection_class: {type: integer, min: 1, max: 10}
  construction_type: {values: [Frame, Masonry]}
  tier: {values: [A, B, C, D]}
  deductible: money
  new_home_discount: boolean
  five_year_claim_free_discount: boolean
  multi_policy_discount: boolean
  factor: number
---
# The test links the manual into the workspace.
workbook: ../manual.xlsx
then: {factor: "{coverage}"}
tables:
  base_rates: []
  amount_of_insurance_factor: {when: [amount_of_insurance], between: interpolate, above: extrapolate}
  territory_factor: [territory]
  protectclass_constr_factor: [protection_class, construction_type]
  underwriting_tier_factor: [tier]
  deductible_factor: {when: [deductible], otherwise: {refer: That deductible is not offered}}
  new_home_discount_factor: [new_home_discount]
  five_year_claim_free_factor: [five_year_claim_free_discount]
  multi_policy_discount_factor: [multi_policy_discount]
---
decision: rating
for_each: coverage
steps:
  - id: risk
    label: Premium for the risk
    value: >
      = base_rates.factor * amount_of_insurance_factor.factor * territory_factor.factor
      * protectclass_constr_factor.factor * underwriting_tier_factor.factor * deductible_factor.factor
  - id: premium
    label: After discounts
    value: "= risk * new_home_discount_factor.factor * five_year_claim_free_factor.factor * multi_policy_discount_factor.factor"
    round: 2
---
product: home
currency: USD
lines: rating.premium
