Feature: The figures that rank the actions
  Each proposal carries the group, chance of success and value that the complaints procedure gives it.

  Background:
    Given the date is 2026-06-01
    And open complaints is 0
    And months as customer is 36
    And policies held is 2

  Scenario: An adviser, the retention team and a voucher do not compete with each other
    Given cltv is 15,000
    And complaint reason is coverage
    And intends to leave is yes
    When next_best_action is decided
    Then the results are:
      | action            | group     | propensity | value | amount |
      | dedicated_adviser | handling  | 70%        | 5,000 |        |
      | retention_team    | retention | 50%        | 6,000 |        |
      | send_voucher      | goodwill  | 30%        | 1,500 | 500    |

  Scenario Outline: Each step for the middle segment has the apology call behind it as a fallback
    Given cltv is 6,000
    And policies held is 1
    And complaint reason is <reason>
    When next_best_action is decided
    Then the results are:
      | action       | group     | propensity   | value | fallback |
      | <action>     | retention | <propensity> | 2,000 |          |
      | apology_call | retention |              |       | yes      |

    Examples:
      | reason         | action            | propensity |
      | price          | offer_instalments | 40%        |
      | claim handling | review_claim      | 50%        |
      | coverage       | review_cover      | 30%        |

  Scenario: Duties and the courteous reply need no figures
    Given cltv is 2,000
    And vulnerable is yes
    And repeat complaint is yes
    When next_best_action is decided
    Then the results are:
      | action          | group      | duty | respond_by |
      | extra_care_team | care       | yes  |            |
      | escalate        | escalation | yes  | 2026-06-03 |
      | courteous_reply | handling   |      |            |
