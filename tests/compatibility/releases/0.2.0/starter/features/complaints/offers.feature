Feature: Offers, and the limits on them

  Background:
    Given the date is 2026-06-01
    And cltv is 15,000
    And churn risk is low

  Scenario: The most valuable tenth get a discount when they complain about price
    Given complaint reason is price
    And cltv percentile is 90
    When next_best_action is decided
    Then the results are:
      | action            | group    | propensity | value | discount |
      | dedicated_adviser | handling | 70%        | 5,000 |          |
      | renewal_discount  | goodwill | 60%        | 3,000 | 5        |

  Scenario Outline: There is no discount just below that tenth, or for another complaint
    Given complaint reason is <reason>
    And cltv percentile is <percentile>
    When the next best action is chosen
    Then the action is dedicated_adviser

    Examples:
      | reason       | percentile |
      | price        | 89.9       |
      | poor service | 95         |

  Scenario: A customer of high value with one policy is offered more cover
    Given complaint reason is coverage
    And policies held is 1
    When next_best_action is decided
    Then the results are:
      | action            | group    | propensity | value |
      | dedicated_adviser | handling | 70%        | 5,000 |
      | offer_upgrade     | goodwill | 20%        | 4,000 |

  Scenario: A formal complaint is a duty, with its tasks
    Given formal complaint is yes
    When the next best action is chosen
    Then the actions are open_formal_complaint, dedicated_adviser
    And action open_formal_complaint has respond by 2026-06-04
    And action open_formal_complaint has tasks acknowledge in writing, assign a case officer, send the final answer

  Scenario: A formal complaint competes with nothing
    Given formal complaint is yes
    When next_best_action is decided
    Then group is formal, handling

  Scenario Outline: An offer that was just made or declined is not made again
    Given complaint reason is <reason>
    And cltv percentile is 95
    And policies held is 2
    And these events:
      | kind   | action   | date       |
      | <kind> | <action> | 2026-05-20 |
    When the next best action is chosen
    Then action <action> is suppressed

    Examples:
      | reason   | kind     | action           |
      | coverage | offered  | send_voucher     |
      | price    | declined | renewal_discount |

  Scenario Outline: Two offers in 30 days are the limit
    Given recent offers is <offers>
    When suppress is decided
    Then action is <dropped>

    Examples:
      | offers | dropped                                       |
      | 1      | none                                          |
      | 2      | send_voucher, renewal_discount, offer_upgrade |
