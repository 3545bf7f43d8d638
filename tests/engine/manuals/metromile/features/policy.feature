Feature: Rating a policy of two drivers and two cars

  Background:
    Given the date is 2026-03-01
    And the drivers are:
      | age | gender | marital_status | months_experienced | defensive_driver | employment_status                 | occupation_description | education_level | dwi_count | ind_count | maj_count | min_count |
      | 90  | F      | M              | 32                 | N                | Medical/Social Services/Religion  | Clergy                 | 3               | 1         | 1         | 3         | 0         |
      | 77  | F      | M              | 56                 | Y                | Travel / Transportation / Storage | Air Traffic Control    | 5               | 0         | 0         | 0         | 2         |
    And the vehicles are:
      | model_year | make | model | style | annual_miles | vehicle_clean_status | business_use | recovery_device_type | COMP_deductible     | COLL_deductible |
      | 2001       | CY   | PR    | C6    | 18456        | Y                    | N            | TRACKING_DEVICE      | 250 DED W/$50 GLASS | 100             |
      | 2008       | AU   | TT    | 24    | 7217         | Y                    | Y            | PASSIVE_ALARM        | 250 DED W/$50 GLASS | 750             |
    And silver_continuous_insurance_discount_at_init is N
    And gold_continuous_insurance_discount_at_init is Y
    And eft is Y
    And paperless is N
    And homeowner is N
    And automatic_card_payment is Y
    And online_quote is Y
    And pip_discount is N
    And three_year_safe_driving_discount is Y
    And nb_five_year_accident_free is Y
    And five_year_claim_free is N
    And policy_type is B
    And policy_classification is I
    And quote_type is I
    And advance_shop_days is 4
    And tenure is 40
    And credit_score is 254
    And zip_code is 07826
    And prior_insurance_level is A
    And tier is 4O
    And BI_limit is 15/30
    And limitation_on_lawsuits is LIMITED
    And PD_limit is 5
    And UMUIM_limit is 50/100
    And coverage_group is PRIMARY
    And PIP_limit is 250
    And PIP_deductible is 500
    And continuous_insurance_discount_level is DIAMOND
    And prior_insurance_code is A
    And prior_bi_code is 3

  Scenario: Each coverage of each car has its line
    When auto is quoted
    Then the line "Vehicle 1, BI" is 497.74
    And the line "Vehicle 2, UMUIM" is 30.36
    And total is 11425.39

  Scenario: A car that the manual does not list is referred
    Given vehicles[2].make is ZZ
    When auto is quoted
    Then it is referred because "Unlisted vehicle"

  Scenario: A missing field is asked for by its place
    Given drivers[3].age is 30
    When auto is quoted
    Then it asks for drivers[3].gender
    And it does not ask for drivers[2].gender
