Feature: Discounts, loadings and tax
  Each case starts from a Family Health base premium of 16,563.

  Background:
    Given the date is 2025-06-01
    And adults are 32, 45
    And children are 8
    And sum insured is 5 lakh

  Scenario Outline: The no-claim discount is 5% from 2 years and 10% from 5 years
    Given claim free years is <years>
    When family_health is quoted
    Then the line "No-claim discount" is <discount>
    And total is <total>

    Examples:
      | years | discount  | total     |
      | 2     | -828.15   | 18,567.12 |
      | 4     | -828.15   | 18,567.12 |
      | 5     | -1,656.30 | 17,589.91 |

  Scenario: One year without a claim earns no discount
    Given claim free years is 1
    When family_health is quoted
    Then total is 19,544.34

  Scenario Outline: GST is charged on the premium after a discount or a loading
    Given <circumstance> is yes
    When family_health is quoted
    Then the line "<line>" is <amount>
    And tax is <tax>
    And total is <total>

    Examples:
      | circumstance         | line               | amount   | tax      | total     |
      | buying online        | Online discount    | -250.00  | 2,936.34 | 19,249.34 |
      | chronic condition    | Medical loading    | 2,484.45 | 3,428.54 | 22,475.99 |
      | hazardous occupation | Occupation loading | 1,656.30 | 3,279.47 | 21,498.77 |

  Scenario: A discount and a loading are each taken of the base premium
    Given claim free years is 5
    And chronic condition is yes
    When family_health is quoted
    Then the line "No-claim discount" is -1,656.30
    And the line "Medical loading" is 2,484.45
    And total is 20,521.56
