Feature: Travel delay

  Scenario Outline: Each full 12 hours earns a benefit
    Given product is <product>
    And hours delayed is <hours delayed>
    And delay cause is <delay cause>
    When delay_benefit is decided
    Then verdict is <verdict>
    And payable is <payable>

    Examples:
      | product  | hours delayed | delay cause      | verdict     | payable |
      | hopper   | 30            | weather          | not covered | 0       |
      | voyager  | 30            | own lateness     | not covered | 0       |
      | explorer | 11            | strike           | not covered | 0       |
      | explorer | 12            | strike           | covered     | 25      |
      | explorer | 72            | weather          | covered     | 100     |
      | voyager  | 30            | mechanical fault | covered     | 100     |
      | voyager  | 96            | weather          | covered     | 300     |
