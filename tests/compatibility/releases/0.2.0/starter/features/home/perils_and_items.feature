Feature: Household perils and items
  A loss is covered only when both its cause and the item are insured.

  Background:
    Given the date is 2026-06-01

  Scenario: Cash taken in a burglary is covered, though simple theft excludes cash
    Given peril is burglary
    And item is cash
    When home_cover is decided
    Then verdict is covered
    And limit is 25,000
    And rule cash-in-burglary fired

  Scenario: A laptop damaged by sunlight is not covered, though laptops are insured
    Given peril is sunlight
    And item is laptop
    When home_cover is decided
    Then verdict is not covered
    And rule gradual-damage fired

  Scenario: A handler asks how the cash was lost, and not how much it was
    Given item is cash
    When home_cover is decided
    Then it asks for peril
    And it does not ask for loss

  Scenario Outline: Each insured cause is covered, with its own deductible
    Given peril is <peril>
    And item is furniture
    And away from home is no
    And accidental damage extension is yes
    When home_cover is decided
    Then verdict is covered
    And deductible is <deductible>

    Examples:
      | peril             | deductible |
      | fire              | 0          |
      | burglary          | 0          |
      | robbery           | 0          |
      | storm             | 5,000      |
      | flood             | 5,000      |
      | earthquake        | 5,000      |
      | power surge       | 2,000      |
      | escape of water   | 2,000      |
      | simple theft      | 2,000      |
      | accidental damage | 2,000      |

  Scenario Outline: Gradual damage and mislaid things are not covered, whatever the item
    Given peril is <peril>
    When home_cover is decided
    Then verdict is not covered
    And limit is 0
    And deductible is 0

    Examples:
      | peril         |
      | sunlight      |
      | wear and tear |
      | pests         |
      | mislaid       |

  Scenario Outline: Vehicles, stock and the building are not household contents
    Given peril is fire
    And item is <item>
    When home_cover is decided
    Then verdict is not covered
    And limit is 0
    And deductible is 0

    Examples:
      | item           |
      | motor vehicle  |
      | business stock |
      | structure      |

  Scenario Outline: A loss that the policy does not name goes to a claims handler
    Given peril is <peril>
    And item is <item>
    When home_cover is decided
    Then verdict is refer
    And limit is 0
    And deductible is 0

    Examples:
      | peril | item          |
      | other | unknown       |
      | other | laptop        |
      | other | motor vehicle |
      | fire  | other         |
