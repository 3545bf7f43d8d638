Feature: Household exclusions
  Most exclusions belong to one peril, and leave the others alone.

  Scenario Outline: Simple theft excludes cash and jewellery, and no other item
    Given peril is <peril>
    And item is <item>
    And away from home is no
    When home_cover is decided
    Then verdict is <verdict>

    Examples:
      | peril        | item      | verdict     |
      | simple theft | cash      | not covered |
      | simple theft | jewellery | not covered |
      | simple theft | laptop    | covered     |
      | burglary     | jewellery | covered     |
      | robbery      | cash      | covered     |

  Scenario Outline: The accidental damage extension leaves out mobile phones
    Given peril is accidental damage
    And accidental damage extension is yes
    And item is <item>
    When home_cover is decided
    Then verdict is <verdict>

    Examples:
      | item         | verdict     |
      | mobile phone | not covered |
      | laptop       | covered     |

  Scenario Outline: Things left open to the weather are excluded in a storm only
    Given peril is <peril>
    And item is furniture
    And left open to weather is <left open>
    When home_cover is decided
    Then verdict is <verdict>

    Examples:
      | peril | left open | verdict     |
      | storm | yes       | not covered |
      | storm | no        | covered     |
      | fire  | yes       | covered     |

  Scenario Outline: War and deliberate acts are excluded even when the cause is insured
    Given peril is fire
    And item is furniture
    And <circumstance> is yes
    When home_cover is decided
    Then verdict is not covered
    And limit is 0
    And deductible is 0

    Examples:
      | circumstance |
      | act of war   |
      | deliberate   |
