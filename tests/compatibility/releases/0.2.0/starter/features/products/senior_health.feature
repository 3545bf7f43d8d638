Feature: Senior Health premiums

  Background:
    Given the date is 2025-06-01

  Scenario Outline: The rate is for the exact age, and already includes GST
    Given adults are <adults>
    And sum insured is <sum insured>
    When senior_health is quoted
    Then total is <total>
    And tax is <tax>

    Examples:
      | adults | sum insured | total  | tax      |
      | 60     | 5 lakh      | 23,600 | 3,600.00 |
      | 67     | 5 lakh      | 32,120 | 4,899.66 |
      | 68     | 5 lakh      | 33,560 | 5,119.32 |
      | 66, 70 | 3 lakh      | 49,840 | 7,602.71 |

  Scenario: Someone under 60 gets no price
    Given adults are 59
    And sum insured is 5 lakh
    When senior_health is quoted
    Then the status is no_rule
