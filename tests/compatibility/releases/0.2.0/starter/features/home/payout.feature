Feature: Household limits and payouts

  Scenario Outline: Each kind of item has its limit under the standard cover
    Given the date is 2026-06-01
    And peril is <peril>
    And item is <item>
    When home_cover is decided
    Then verdict is covered
    And limit is <limit>

    Examples:
      | peril    | item         | limit  |
      | burglary | cash         | 25,000 |
      | robbery  | cash         | 25,000 |
      | fire     | cash         | 10,000 |
      | burglary | jewellery    | 50,000 |
      | burglary | laptop       | 75,000 |
      | burglary | mobile phone | 75,000 |
      | burglary | appliance    | 5 lakh |
      | burglary | clothing     | 5 lakh |

  Scenario Outline: The bicycle limit rose on 1 April 2026
    Given the date is <date>
    And peril is burglary
    And item is <item>
    When home_cover is decided
    Then limit is <limit>

    Examples:
      | date       | item      | limit  |
      | 2026-03-31 | bicycle   | 15,000 |
      | 2026-04-01 | bicycle   | 20,000 |
      | 2026-03-31 | furniture | 5 lakh |

  Scenario Outline: The deductible comes off first, and then the limit applies
    Given peril is flood
    And item is laptop
    And loss is <loss>
    When home_payout is decided
    Then verdict is covered
    And accepted loss is <loss>
    And deductible borne is <deductible>
    And above limit is <above limit>
    And payable is <payable>

    Examples:
      | loss   | deductible | above limit | payable |
      | 3,000  | 3,000      | 0           | 0       |
      | 5,000  | 5,000      | 0           | 0       |
      | 5,001  | 5,000      | 0           | 1       |
      | 80,000 | 5,000      | 0           | 75,000  |
      | 80,001 | 5,000      | 1           | 75,000  |

  Scenario: A small sum of cash taken in a burglary is paid in full
    Given peril is burglary
    And item is cash
    And loss is 800
    When home_payout is decided
    Then payable is 800

  Scenario Outline: Nothing is payable on a loss that is refused or still to be decided
    Given peril is <peril>
    And item is laptop
    And loss is 40,000
    When home_payout is decided
    Then verdict is <verdict>
    And accepted loss is 0
    And payable is 0

    Examples:
      | peril    | verdict     |
      | sunlight | not covered |
      | other    | refer       |

  Scenario: Several items bear one deductible, and items of one kind share their limit
    Given the date is 2026-06-01
    And peril is flood
    And the items are:
      | item      | loss   |
      | clothing  | 3,000  |
      | jewellery | 32,000 |
      | jewellery | 40,000 |
    When home_payout is decided
    Then home_item_payout.deductible_borne is 3000, 2000, 0
    And home_item_payout.payable is 0, 30000, 20000
    And the line "Less the deductible" is 5,000
    And payable is 50,000
