# Each decision reads one sheet of the manual, which the test links into the workspace.
decision: base_rate
table:
  workbook: ../manual.xlsx
  sheet: base_rate
  then: {factor: BI_}
---
decision: driver_classification
table:
  workbook: ../manual.xlsx
  sheet: driver_classification_factor
  when:
    gender: _gender
    marital_status: _marital_status
    age: [_age_left, _age_right]
  then: {factor: BI_}
---
decision: experienced_driver
table:
  workbook: ../manual.xlsx
  sheet: experienced_driver_factor
  when:
    months_licensed: [_months_experienced_left, _months_experienced_right]
    age: [_age_left, _age_right]
  then: {factor: BI_}
---
decision: driving_points
table:
  workbook: ../manual.xlsx
  sheet: driving_points_factor_BI
  when:
    points: [_BI_points_left, _BI_points_right]
  then: {factor: BI_}
---
decision: driver_age_point
table:
  workbook: ../manual.xlsx
  sheet: driver_age_point_factor_BI
  when:
    age: [_age_left, _age_right]
    points: [_BI_points_left, _BI_points_right]
  then: {factor: BI_}
---
decision: household_member
table:
  workbook: ../manual.xlsx
  sheet: household_member_factor
  when:
    vehicles: [_vehicle_count_left, _vehicle_count_right]
    members: [_household_member_count_left, _household_member_count_right]
  then: {factor: BI_}
---
decision: policy_risk
table:
  workbook: ../manual.xlsx
  sheet: policy_risk_factor
  when:
    tier: _tier
  then: {factor: BI_}
---
decision: credit_tier_factor
table:
  workbook: ../manual.xlsx
  sheet: credit_tier_factor
  when:
    prior_insurance: _prior_insurance_code
    credit_tier: _credit_tier
  then: {factor: BI_}
---
decision: bi_limit
table:
  workbook: ../manual.xlsx
  sheet: BI_limit_factor
  when:
    prior_insurance: _prior_insurance_code
    limit: _BI_limit
    lawsuits: _limitation_on_lawsuits
  then: {factor: BI_}
---
decision: vehicle_age_factor
table:
  workbook: ../manual.xlsx
  sheet: vehicle_age_factor
  when:
    vehicle_age: [_vehicle_age_left, _vehicle_age_right]
    risk_group: _vehicle_risk_group_at_init
  then: {factor: BI_}
---
decision: online_quote_discount
table:
  workbook: ../manual.xlsx
  sheet: online_quote_discount_factor
  when:
    online: _online_quote
    prior_insurance: _prior_insurance_code
  then: {factor: BI_}
---
decision: paperless_discount
table:
  workbook: ../manual.xlsx
  sheet: paperless_discount_factor
  when:
    paperless: _paperless
  then: {factor: BI_}
---
decision: business_use_factor
table:
  workbook: ../manual.xlsx
  sheet: business_use_factor
  when:
    business_use: _business_use
  then: {factor: BI_}
---
decision: fixed_expense
table:
  workbook: ../manual.xlsx
  sheet: fixed_expense
  then: {factor: BI_}
