# The manual holds tables only. The order of these steps is this workspace's own, and not the filed algorithm.
decision: points
for_each: [drivers, coverage]
steps:
  - id: total
    value: >
      = driving_points_AAF.factor + driving_points_DWI.factor + driving_points_IND.factor + driving_points_MAJ.factor
      + driving_points_MIN.factor + driving_points_NAF.factor + driving_points_SPD.factor
---
decision: age_and_points
for_each: [drivers, coverage]
rules:
  - {id: liability, when: {coverage: [BI, PD]}, then: {factor: "= driver_age_point_factor_BI.factor"}}
  - {id: comprehensive, when: {coverage: COMP}, then: {factor: "= driver_age_point_factor_COMP.factor"}}
  - {id: collision, when: {coverage: COLL}, then: {factor: "= driver_age_point_factor_COLL.factor"}}
  - {id: injury, when: {coverage: [PIP, UMUIM]}, then: {factor: "= driver_age_point_factor_PIP.factor"}}
---
decision: driver
for_each: [drivers, coverage]
steps:
  - id: factor
    value: >
      = (driver_classification_factor.factor * experienced_driver_factor.factor + driving_points_factor.factor)
      * age_and_points.factor * credit_clean_driver_factor.factor * defensive_driver_factor.factor
    round: 4
---
decision: limit
for_each: [vehicles, coverage]
rules:
  - {id: BI, when: {coverage: BI}, then: {factor: "= BI_limit_factor.factor"}}
  - {id: PD, when: {coverage: PD}, then: {factor: "= PD_limit_factor.factor"}}
  - {id: COMP, when: {coverage: COMP}, then: {factor: "= COMP_deductible_factor.factor"}}
  - {id: COLL, when: {coverage: COLL}, then: {factor: "= COLL_deductible_factor.factor"}}
  - {id: PIP, when: {coverage: PIP}, then: {factor: "= PIP_limit_factor.factor"}}
  - {id: UMUIM, when: {coverage: UMUIM}, then: {factor: "= UMUIM_limit_factor.factor"}}
---
decision: rating
for_each: [vehicles, coverage]
steps:
  - id: car
    value: >
      = base_rate.factor * limit.factor * vehicle_symbol_factor.factor * vehicle_age_factor.factor
      * business_use_factor.factor * antitheft_device_factor.factor * garaging_location_factor.factor
  - {id: with_drivers, value: "= car * mean(driver.factor)"}
  - id: with_household
    value: >
      = with_drivers * household_member_factor.factor * household_structure_factor.factor * policy_risk_factor.factor
      * credit_tier_factor.factor * credit_driver_count_factor.factor * education_occupation_factor.factor
      * full_coverage_factor.factor * luxury_vehicle_factor.factor * bad_debt_factor.factor
  - id: with_discounts
    value: >
      = with_household * advance_quote_factor.factor * multi_car_homeowner_factor.factor
      * three_year_safe_driving_factor.factor * five_year_claim_free_factor.factor * payment_method_factor.factor
      * online_quote_discount_factor.factor * paperless_discount_factor.factor * continuous_insurance_factor.factor
      * multi_policy_discount_factor.factor * pip_discount_factor.factor
  - id: with_miles
    value: "= with_discounts * (fixed_portion.factor + variable_portion.factor * annual_miles / base_miles.factor)"
  - {id: premium, when: {limit.factor: "> 0"}, value: "= with_miles + fixed_expense.factor", round: 2}
---
product: auto
currency: USD
lines: rating.premium
