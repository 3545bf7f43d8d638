# Each line makes a decision of the sheet with that name. The test links the manual into the workspace.
workbook: ../manual.xlsx
then: {factor: "{coverage}"}
otherwise: {refer: Not in the manual}
tables:
  base_rate: []
  fixed_portion: []
  variable_portion: []
  base_miles: []
  fixed_expense: {otherwise: {then: {factor: 0}}}
  household_member_factor: [vehicle_count, household_member_count]
  policy_risk_factor: [tier]
  credit_tier_factor: [prior_insurance_code, credit_tier]
  credit_driver_count_factor: [credit_tier, policy_type, multiple_ETBR_drivers]
  education_occupation_factor: [policy_type, prior_insurance_code, education_occupation_rank]
  full_coverage_factor: [prior_insurance_level, full_coverage_code, multi_car]
  household_structure_factor:
    [multi_car, pni_marital_status, pni_youthful, pni_gender, youthful_driver_count, rated_driver_count,
     ETBR_driver_count, rated_youthful_driver_count]
  luxury_vehicle_factor: [pni_age, luxury_vehicle_on_policy, vehicle_count]
  advance_quote_factor:
    [quote_type, prior_insurance_level, multi_car, tenure, silver_continuous_insurance_discount_at_init,
     advance_shop_days, policy_type]
  garaging_location_factor: [policy_type, max_driver_age, territory]
  multi_car_homeowner_factor: [prior_insurance_level, multi_car, homeowner]
  three_year_safe_driving_factor: [three_year_safe_driving_discount, prior_insurance_level, multi_car, tenure]
  five_year_claim_free_factor: [nb_five_year_accident_free, five_year_claim_free, prior_insurance_level, multi_car, tenure]
  payment_method_factor: [prior_insurance_level, eft, automatic_card_payment]
  online_quote_discount_factor: [online_quote, prior_insurance_code]
  paperless_discount_factor: [paperless]
  continuous_insurance_factor:
    [continuous_insurance_discount_level, prior_insurance_code, prior_bi_code,
     silver_continuous_insurance_discount_at_init, gold_continuous_insurance_discount_at_init]
  multi_policy_discount_factor: [policy_classification, homeowner, prior_insurance_code, policy_type]
  pip_discount_factor: [pip_discount]
  bad_debt_factor: [prior_insurance_code, credit_tier, eft, automatic_card_payment]
  BI_limit_factor: [prior_insurance_code, BI_limit, limitation_on_lawsuits]
  PD_limit_factor: [PD_limit]
  PIP_limit_factor: [PIP_limit, PIP_deductible, coverage_group]
  UMUIM_limit_factor: [UMUIM_limit, limitation_on_lawsuits]
  credit_tier_placement: {when: [credit_score, pni_age], then: {code: credit_tier}, wildcard_rows: last}
  territory_assignment: {when: [zip_code], then: {code: territory}, wildcard_rows: last}
---
workbook: ../manual.xlsx
for_each: drivers
then: {factor: "{coverage}"}
otherwise: {refer: Unlisted driver}
tables:
  driver_classification_factor: [gender, marital_status, age]
  experienced_driver_factor: [months_experienced, age]
  credit_clean_driver_factor: [policy_type, credit_tier, clean_driver]
  defensive_driver_factor: [defensive_driver]
  driver_age_point_factor_BI: [age, BI_points]
  driver_age_point_factor_COMP: [age, COMP_points]
  driver_age_point_factor_COLL: [age, COLL_points]
  driver_age_point_factor_PIP: [age, PIP_points]
  driving_points_factor:
    for_each: [drivers, coverage]
    sheet: driving_points_factor_{coverage}
    when: {points.total: ["_{coverage}_points_left", "_{coverage}_points_right"]}
  occupation_group_assignment: {when: [employment_status, occupation_description], then: {code: occupation_group}, hit: first}
  edu_occ_rank_assignment:
    when: [prior_insurance_code, education_level, occupation_group_assignment.code: _occupation_group]
    then: {code: education_occupation_rank}
---
workbook: ../manual.xlsx
for_each: drivers
then: {factor: "{coverage}_points"}
otherwise: {refer: More than three incidents of one kind}
tables:
  driving_points_AAF: [aaf_count]
  driving_points_DWI: [dwi_count]
  driving_points_IND: [ind_count]
  driving_points_MAJ: [maj_count]
  driving_points_MIN: [min_count]
  driving_points_NAF: [naf_count]
  driving_points_SPD: [spd_count]
---
workbook: ../manual.xlsx
for_each: vehicles
then: {factor: "{coverage}"}
otherwise: {refer: Unlisted vehicle}
tables:
  vehicle_symbol_factor: {when: [make, model, style, model_year], wildcard_rows: last}
  luxury_vehicle_indicator: {when: [make, model, style, model_year], then: {code: is_luxury_vehicle}, wildcard_rows: last}
  vehicle_age_factor: [vehicle_age, vehicle_risk_group_at_init]
  vehicle_risk_group_assignment:
    when: [prior_insurance_level, vehicle_clean_status, homeowner, full_coverage_on_vehicle, pni_age]
    then: {code: risk_group_code}
  business_use_factor: [business_use]
  antitheft_device_factor: [recovery_device_type]
  COMP_deductible_factor: [COMP_deductible]
  COLL_deductible_factor: [COLL_deductible]
