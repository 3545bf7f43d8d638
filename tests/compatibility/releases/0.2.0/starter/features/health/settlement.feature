Feature: Settling an itemised bill

  Background:
    Given the date is 2026-10-01
    And product is senior health
    And sum insured is 5 lakh
    And policy start is 2021-06-01
    And treatment is joint replacement

  Scenario: A dearer room reduces the surgeon's fee in the same proportion, and each line bears the co-payment
    Given the lines are:
      | kind        | amount | days |
      | room        | 20,000 | 4    |
      | surgery     | 50,000 |      |
      | doctor      | 5,000  |      |
      | medicines   | 10,000 |      |
      | non medical | 1,000  |      |
    When health_settlement is decided
    Then verdict is covered
    And the line "Bill accepted" is 86,000
    And the line "Less the amounts above each line's limit" is 5,000
    And the line "Less the deduction for the dearer room" is 11,000
    And the line "Less the co-payment" is 14,000
    And payable is 56,000
    And health_line_payout.payable is 12800, 32000, 3200, 8000, 0

  Scenario: All the ambulances of a claim share one limit
    Given the lines are:
      | kind      | amount |
      | ambulance | 1,500  |
      | tests     | 3,000  |
      | ambulance | 1,500  |
    When health_line_limit is decided
    Then allowed is 1500, 3000, 500

  Scenario: The deductible is used up in the order of the lines, before the co-payment
    Given voluntary deductible is 10,000
    And the lines are:
      | kind      | amount |
      | tests     | 4,000  |
      | medicines | 9,000  |
      | implant   | 30,000 |
    When health_settlement is decided
    Then health_line_payout.deductible_borne is 4000, 6000, 0
    And the line "Less the deductible" is 10,000
    And payable is 26,400

  Scenario: The treatment's limit stops the last lines
    Given the lines are:
      | kind    | amount   |
      | surgery | 1,00,000 |
      | implant | 1,00,000 |
      | tests   | 5,000    |
    When health_settlement is decided
    Then health_line_payout.payable is 80000, 70000, 0
    And above sub limit is 14,000

  Scenario: The days of a room are asked for, and those of other lines are not
    Given the lines are:
      | kind    | amount |
      | surgery | 50,000 |
      | room    | 20,000 |
    When health_settlement is decided
    Then it asks for lines[2].days
    And it does not ask for lines[1].days

  Scenario: Nothing of a bill is accepted if the treatment is not covered
    Given treatment is outpatient
    And voluntary deductible is 1,000
    And the lines are:
      | kind    | amount   | days |
      | room    | 20,000   | 4    |
      | surgery | 3,00,000 |      |
    When health_settlement is decided
    Then the results are:
      | verdict     | accepted_bill | above_line_limit | proportionate_deduction | deductible_borne | co_payment | above_sub_limit | payable |
      | not_covered | 0             | 0                | 0                       | 0                | 0          | 0               | 0       |

  Rule: Earlier claims of the policy year use up the limits and the deductible

    Background:
      Given policy id is P-1
      And voluntary deductible is 10,000
      And these claims:
        | id   | policy_id | member_id | date       | status   | treatment         | paid     | deductible_borne |
        | CL-1 | P-1       |           | 2026-05-31 | paid     | joint replacement | 1,50,000 | 10,000           |
        | CL-2 | P-1       |           | 2026-06-01 | paid     | joint replacement | 1,00,000 | 4,000            |
        | CL-3 | P-1       | M-2       | 2026-07-01 | paid     | joint replacement | 1,20,000 | 10,000           |
        | CL-4 | P-1       | M-2       | 2026-08-01 | paid     | cancer            | 2,45,000 | 0                |
        | CL-5 | P-1       |           | 2026-09-01 | rejected | joint replacement | 0        | 0                |
        | CL-6 | P-2       |           | 2026-09-01 | paid     | joint replacement | 1,50,000 | 10,000           |

    Scenario Outline: Each member has a sub-limit and a deductible, and all share the sum insured
      Given member id is <member>
      And claim id is <claim>
      When health_left is decided
      Then limit left is <limit>
      And deductible left is <deductible>

      Examples:
        | member | claim | limit    | deductible |
        | none   | none  | 35,000   | 6,000      |
        | M-2    | none  | 30,000   | 0          |
        | none   | CL-2  | 1,50,000 | 10,000     |
        | M-2    | CL-3  | 1,50,000 | 10,000     |
        | none   | CL-1  | 1,50,000 | 10,000     |

    Scenario: An estimate from the bill's total bears what is left of the deductible
      Given hospital bill is 30,000
      And room rent is 4,000
      And days in hospital is 2
      When health_payout is decided
      Then deductible borne is 6,000
      And payable is 19,200
