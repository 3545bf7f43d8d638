Feature: Baggage

  Scenario Outline: We pay up to the limit, less the excess
    Given product is <product>
    And item is <item>
    And item value is <item value>
    And unattended is <unattended>
    When baggage_cover is decided
    Then verdict is <verdict>
    And payable is <payable>

    Examples:
      | product  | item      | item value | unattended | verdict     | payable |
      | voyager  | cash      | 200        | no         | not covered | 0       |
      | voyager  | luggage   | 400        | yes        | not covered | 0       |
      | explorer | gadget    | 600        | no         | not covered | 0       |
      | voyager  | gadget    | 900        | no         | covered     | 750     |
      | explorer | valuables | 500        | no         | covered     | 225     |
      | explorer | luggage   | 400        | no         | covered     | 325     |
      | hopper   | luggage   | 1000       | no         | covered     | 600     |
