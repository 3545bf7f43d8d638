Feature: A customer's value and risk of leaving

  Scenario Outline: The middle segment starts at 4,000 and the high segment at 10,000
    Given cltv is <cltv>
    When customer_value is decided
    Then segment is <segment>

    Examples:
      | cltv     | segment |
      | 3,999.99 | low     |
      | 4,000    | middle  |
      | 9,999.99 | middle  |
      | 10,000   | high    |

  Scenario Outline: Warning signs add up, to a medium risk at 3 points and a high risk at 6
    Given intends to leave is <leaving>
    And open complaints is <open>
    And complaint reason is <reason>
    And months as customer is <months>
    And policies held is <policies>
    When churn is decided
    Then churn_score.points is <points>
    And churn risk is <risk>

    Examples:
      | leaving | open | reason  | months | policies | points | risk   |
      | no      | 0    | general | 12     | 2        | 0      | low    |
      | no      | 0    | general | 12     | 1        | 1      | low    |
      | no      | 0    | general | 11     | 2        | 2      | low    |
      | no      | 0    | price   | 12     | 2        | 2      | low    |
      | no      | 1    | general | 12     | 2        | 2      | low    |
      | no      | 1    | general | 12     | 1        | 3      | medium |
      | no      | 2    | general | 12     | 2        | 4      | medium |
      | no      | 2    | general | 12     | 1        | 5      | medium |
      | no      | 2    | general | 11     | 2        | 6      | high   |
      | yes     | 0    | general | 12     | 2        | 6      | high   |

  Scenario: With no value from the CRM, it is worked out from the margin
    Given annual margin is 1,000
    When value_formula is decided
    Then worth is 2,666.67

  Scenario: A new customer who pays in cash is likely to lapse, and so is worth less
    Given annual margin is 1,000
    And months as customer is 6
    And policies held is 1
    And pays by is cash
    When value_formula is decided
    Then retention rate is 0.3547
    And worth is 475.92

  Scenario Outline: Only extreme unhappiness adds a point
    Given dissatisfaction is <level>
    And open complaints is 0
    And months as customer is 12
    And policies held is 2
    When churn is decided
    Then churn_score.points is <points>

    Examples:
      | level    | points |
      | ordinary | 0      |
      | extreme  | 1      |
