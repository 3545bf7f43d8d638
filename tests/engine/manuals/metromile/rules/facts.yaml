# The fields are those that metromile_policies.xlsx lists. Any that follow from the drivers or the cars are derived.
facts:
  coverage: {values: [BI, PD, COMP, COLL, PIP, UMUIM]}
  drivers:
    many: yes
    min: 1
    fields:
      age: {type: integer, min: 14, max: 125}
      gender: {values: [F, M]}
      marital_status: {values: [M, S]}
      months_experienced: &count {type: integer, min: 0}
      defensive_driver: boolean
      employment_status: text
      occupation_description: text
      education_level: text
      aaf_count: &incidents {type: integer, min: 0, assume: 0}
      dwi_count: *incidents
      ind_count: *incidents
      maj_count: *incidents
      min_count: *incidents
      naf_count: *incidents
      spd_count: *incidents
      clean_driver: {type: boolean, derive: "= BI_points = 0"}
      BI_points: {type: integer, derive: '= points[coverage = "BI"][1].total'}
      COMP_points: {type: integer, derive: '= points[coverage = "COMP"][1].total'}
      COLL_points: {type: integer, derive: '= points[coverage = "COLL"][1].total'}
      PIP_points: {type: integer, derive: '= points[coverage = "PIP"][1].total'}
  vehicles:
    many: yes
    min: 1
    fields:
      model_year: integer
      make: text
      model: text
      style: text
      annual_miles: {type: integer, min: 0, assume: 6000}
      recovery_device_type: text
      vehicle_clean_status: {values: [Y, N, X]}
      business_use: boolean
      COMP_deductible: text
      COLL_deductible: text
      vehicle_age: {type: integer, derive: "= max(as_of.year - model_year, 0)"}
      full_coverage_on_vehicle: {type: boolean, derive: '= COMP_deductible != "9999" and COLL_deductible != "9999"'}
      vehicle_risk_group_at_init: {type: text, derive: "= vehicle_risk_group_assignment.code"}

  policy_type: {values: [B, S]}
  policy_classification: {values: [I, R, X]}
  quote_type: {values: [I, P]}
  advance_shop_days: *count
  tenure: *count
  credit_score: *count
  zip_code: {type: text, also: [zipcode]}
  prior_insurance_code: {values: [A, B, C]}
  prior_insurance_level: {values: [A, B, C, D, E]}
  prior_bi_code: text
  tier: text
  continuous_insurance_discount_level: text
  silver_continuous_insurance_discount_at_init: boolean
  gold_continuous_insurance_discount_at_init: boolean
  eft: boolean
  automatic_card_payment: boolean
  online_quote: boolean
  paperless: boolean
  homeowner: boolean
  pip_discount: boolean
  three_year_safe_driving_discount: boolean
  nb_five_year_accident_free: {type: boolean, also: [nb_five_year_accident_free_discount]}
  five_year_claim_free: {type: boolean, also: [five_year_claim_free_discount]}
  BI_limit: text
  PD_limit: text
  PIP_limit: text
  PIP_deductible: text
  UMUIM_limit: text
  coverage_group: {type: text, also: [PIP_coverage_group]}
  limitation_on_lawsuits: {values: [FULL, LIMITED]}

  # The first driver is the primary named insured, and every driver is rated.
  pni_age: {type: integer, derive: "= drivers[1].age"}
  pni_gender: {values: [F, M], derive: "= drivers[1].gender"}
  pni_marital_status: {values: [M, S], derive: "= drivers[1].marital_status"}
  pni_youthful: {type: boolean, derive: "= pni_age < 21"}
  max_driver_age: {type: integer, derive: "= max(drivers.age)"}
  rated_driver_count: &driver_count {type: integer, derive: "= count(drivers)"}
  ETBR_driver_count: *driver_count
  household_member_count: *driver_count
  youthful_driver_count: &youthful_count {type: integer, derive: "= count(drivers[age < 21])"}
  rated_youthful_driver_count: *youthful_count
  multiple_ETBR_drivers: {type: boolean, derive: "= count(drivers) > 1"}
  vehicle_count: {type: integer, derive: "= count(vehicles)"}
  multi_car: {type: boolean, derive: "= vehicle_count > 1"}
  luxury_vehicle_on_policy: {type: boolean, derive: '= "L" in luxury_vehicle_indicator.code'}
  full_coverage_code:
    values: [A, S, N]
    derive: '= if all(vehicles.full_coverage_on_vehicle) then "A" else if any(vehicles.full_coverage_on_vehicle) then "S" else "N"'
  credit_tier: {type: text, derive: "= credit_tier_placement.code"}
  territory: {type: text, derive: "= territory_assignment.code"}
  education_occupation_rank: {type: text, derive: "= edu_occ_rank_assignment[1].code"}

  factor: number
  code: text
