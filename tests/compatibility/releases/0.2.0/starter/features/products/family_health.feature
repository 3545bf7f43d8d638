Feature: Family Health premiums

  Background:
    Given the date is 2025-06-01

  Scenario: A couple with a child pays the rate for the elder adult, plus GST
    Given adults are 32, 45
    And children are 8
    And sum insured is 5 lakh
    When family_health is quoted
    Then base is 16,563.00
    And tax is 2,981.34
    And total is 19,544.34

  Scenario Outline: The premium rises when the eldest adult enters the next age band
    Given adults are 32, <age>
    And children are 8
    And sum insured is 5 lakh
    When family_health is quoted
    Then base is <base>

    Examples:
      | age | base   |
      | 35  | 12,992 |
      | 36  | 16,563 |
      | 45  | 16,563 |
      | 46  | 21,232 |

  Scenario Outline: Each shape of family has its own rates
    Given adults are <adults>
    And children are <children>
    And sum insured is 10 lakh
    When family_health is quoted
    Then base is <base>

    Examples:
      | adults | children   | base   |
      | 40     | none       | 11,784 |
      | 40, 38 | none       | 18,265 |
      | 40     | 9          | 15,548 |
      | 40     | 9, 7       | 18,935 |
      | 40     | 9, 7, 5    | 21,946 |
      | 40     | 9, 7, 5, 2 | 24,581 |
      | 40, 38 | 9, 7       | 25,416 |

  Scenario: On an individual plan each member pays their own rate
    Given adults are 32, 45
    And children are 8
    And sum insured is 5 lakh
    And plan is individual
    When family_health is quoted
    Then base is 19,403

  Scenario: A sum insured that we do not offer gets no price
    Given adults are 32, 45
    And sum insured is 7 lakh
    When family_health is quoted
    Then the status is no_rule

  Scenario: A family may be given as a list of members
    Given sum insured is 5 lakh
    And the members are:
      | age | child |
      | 18  |       |
      | 17  |       |
      | 22  | yes   |
    When family_health is quoted
    Then adults is 18
    And children are 17, 22
