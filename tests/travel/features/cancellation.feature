Feature: Cancellation

  Scenario Outline: The reason and the level decide
    Given product is <product>
    And cancellation reason is <cancellation reason>
    And undeclared condition is <undeclared condition>
    When cancellation_cover is decided
    Then verdict is <verdict>
    And limit is <limit>

    Examples:
      | product  | cancellation reason | undeclared condition | verdict     | limit |
      | voyager  | illness             | yes                  | not covered | 0     |
      | hopper   | illness             | no                   | covered     | 1000  |
      | voyager  | bereavement         | no                   | covered     | 7500  |
      | hopper   | redundancy          | no                   | not covered | 0     |
      | explorer | redundancy          | no                   | covered     | 3000  |
      | voyager  | change of mind      | no                   | not covered | 0     |
