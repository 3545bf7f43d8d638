Feature: Household conditions

  Background:
    Given item is appliance
    And away from home is no

  Scenario Outline: Burglary and water cover stop when the home has been empty for more than 60 days
    Given peril is <peril>
    And days unoccupied is <days>
    When home_cover is decided
    Then verdict is <verdict>

    Examples:
      | peril           | days | verdict     |
      | burglary        | 60   | covered     |
      | burglary        | 61   | not covered |
      | escape of water | 60   | covered     |
      | escape of water | 61   | not covered |
      | fire            | 61   | covered     |

  Scenario Outline: A theft that the customer will not report to the police is not covered
    Given peril is <peril>
    And police report refused is yes
    When home_cover is decided
    Then verdict is not covered
    And limit is 0
    And deductible is 0

    Examples:
      | peril        |
      | burglary     |
      | robbery      |
      | simple theft |

  Scenario: A fire needs no police report
    Given peril is fire
    And police report refused is yes
    When home_cover is decided
    Then verdict is covered

  Scenario Outline: A loss reported after more than 30 days goes to a claims handler
    Given peril is flood
    And days to notify is <days>
    When home_cover is decided
    Then verdict is <verdict>
    And limit is <limit>
    And deductible is <deductible>

    Examples:
      | days | verdict | limit  | deductible |
      | 30   | covered | 5 lakh | 5,000      |
      | 31   | refer   | 0      | 0          |

  Scenario Outline: A policy that is not in force covers nothing
    Given peril is fire
    And policy status is <status>
    When home_cover is decided
    Then verdict is not covered
    And limit is 0
    And deductible is 0

    Examples:
      | status    |
      | lapsed    |
      | cancelled |

  Scenario Outline: Cover begins on the day that the policy starts
    Given the date is <day>
    And policy start is 2026-03-01
    And peril is fire
    And item is laptop
    When home_cover is decided
    Then verdict is <verdict>
    And limit is <limit>
    And deductible is <deductible>

    Examples:
      | day        | verdict     | limit  | deductible |
      | 2026-02-28 | not covered | 0      | 0          |
      | 2026-03-01 | covered     | 75,000 | 0          |
