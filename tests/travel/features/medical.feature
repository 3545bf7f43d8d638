Feature: Medical expenses abroad

  Scenario Outline: Emergencies are covered unless excluded
    Given product is <product>
    And treatment is <treatment>
    And undeclared condition is <undeclared condition>
    And intoxicated is <intoxicated>
    And winter sports is <winter sports>
    And winter option bought is <winter option bought>
    When medical_cover is decided
    Then verdict is <verdict>
    And limit is <limit>

    Examples:
      | product  | treatment      | undeclared condition | intoxicated | winter sports | winter option bought | verdict     | limit   |
      | voyager  | planned        | no                   | no          | no            | no                   | not covered | 0       |
      | voyager  | sudden illness | yes                  | no          | no            | no                   | not covered | 0       |
      | explorer | injury         | no                   | yes         | no            | no                   | not covered | 0       |
      | explorer | injury         | no                   | no          | yes           | no                   | not covered | 0       |
      | explorer | injury         | no                   | no          | yes           | yes                  | covered     | 5000000 |
      | hopper   | dental         | no                   | no          | no            | no                   | covered     | 300     |
      | hopper   | sudden illness | no                   | no          | no            | no                   | covered     | 2000000 |
