Feature: Flexi Health premiums

  Background:
    Given the date is 2025-06-01

  Scenario Outline: The premium follows age, sum insured, tobacco and zone
    Given age is <age>
    And sum insured is <sum insured>
    And smoker is <smoker>
    And zone is <zone>
    When flexi_health is quoted
    Then base is <base>

    Examples:
      | age | sum insured | smoker | zone      | base   |
      | 35  | 10 lakh     | no     | metro     | 9,969  |
      | 36  | 10 lakh     | no     | metro     | 11,694 |
      | 35  | 10 lakh     | yes    | metro     | 12,317 |
      | 35  | 10 lakh     | no     | non metro | 8,744  |
      | 18  | 5 lakh      | no     | non metro | 5,192  |
      | 65  | 50 lakh     | yes    | metro     | 86,827 |

  Scenario: We ask about tobacco, and never assume the answer
    Given age is 35
    And sum insured is 10 lakh
    And zone is metro
    When flexi_health is quoted
    Then it asks for smoker
