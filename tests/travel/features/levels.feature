Feature: Levels of cover

  Scenario Outline: Each level has its own limits
    Given product is <product>
    When level_features is decided
    Then cancellation limit is <cancellation limit>
    And baggage limit is <baggage limit>
    And single article limit is <single article limit>
    And medical limit is <medical limit>
    And excess is <excess>
    And gadgets covered is <gadgets covered>

    Examples:
      | product  | cancellation limit | baggage limit | single article limit | medical limit | excess | gadgets covered |
      | hopper   | 1000               | 750           | 150                  | 2000000       | 150    | no              |
      | explorer | 3000               | 1500          | 300                  | 5000000       | 75     | no              |
      | voyager  | 7500               | 3000          | 750                  | 10000000      | 0      | yes             |
