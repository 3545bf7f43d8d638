# The expected figures come from the fit. They fail if a band or its points are changed.
Feature: The score lapse

  Scenario Outline: Each band gives its points, and the total gives the probability
    Given lapse_months_as_customer is <lapse_months_as_customer>
    And lapse_policies_held is <lapse_policies_held>
    And lapse_open_complaints is <lapse_open_complaints>
    And renewal_rise is <renewal_rise>
    And pays_by is <pays_by>
    When lapse is decided
    Then lapse_scorecard.lapse_points is <total points>
    And probability is <expected>

    Examples:
      | lapse_months_as_customer | lapse_policies_held | lapse_open_complaints | renewal_rise | pays_by      | total points | expected |
      | 1                        | 1                   | 0                     | 0            | direct debit | 38           | 0.5197   |
      | 2                        | 2                   | 1                     | 5            | card         | 42           | 0.5541   |
      | 4                        | 3                   | 2                     | 6            | cash         | 77           | 0.8070   |
      | 5                        | none                | none                  | 10           | none         | 19           | 0.3590   |
      | 19                       | 1                   | 0                     | 11           | direct debit | 27           | 0.4250   |
      | 20                       | 2                   | 1                     | 34           | card         | 30           | 0.4505   |
      | 49                       | 3                   | 2                     | none         | cash         | 45           | 0.5797   |
      | 50                       | none                | none                  | 0            | none         | -34          | 0.0819   |
      | 119                      | 1                   | 0                     | 5            | direct debit | -37          | 0.0744   |
      | none                     | 2                   | 1                     | 6            | card         | 19           | 0.3590   |
