Feature: The customer's own certificate
  A caller with no record is answered on the standard cover, which has no extensions.

  Scenario: The standard cover leaves out accidental damage
    Given peril is accidental damage
    And item is laptop
    When home_cover is decided
    Then verdict is not covered
    And limit is 0
    And deductible is 0
    And rule no-accidental-damage-extension fired

  Scenario: A handler asks where a simple theft happened
    Given peril is simple theft
    And item is mobile phone
    When home_cover is decided
    Then it asks for away from home

  Scenario Outline: Only simple theft needs an extension away from the home
    Given peril is <peril>
    And item is mobile phone
    And away from home is <away>
    And away from home extension is <extension>
    When home_cover is decided
    Then verdict is <verdict>

    Examples:
      | peril        | away | extension | verdict     |
      | simple theft | yes  | no        | not covered |
      | simple theft | yes  | yes       | covered     |
      | simple theft | no   | no        | covered     |
      | robbery      | yes  | no        | covered     |

  Scenario Outline: Higher amounts on the certificate replace the standard limits
    Given peril is burglary
    And item is <item>
    And contents sum insured is 15 lakh
    And jewellery limit is 2 lakh
    When home_cover is decided
    Then limit is <limit>

    Examples:
      | item      | limit   |
      | jewellery | 2 lakh  |
      | furniture | 15 lakh |
