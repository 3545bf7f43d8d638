Feature: Complaints

  Scenario Outline: The duty comes first, then the offer that fits
    Given complaint reason is <complaint reason>
    And lifetime value is <lifetime value>
    And stranded is <stranded>
    When the next best action is chosen
    Then the actions are <actions>

    Examples:
      | complaint reason | lifetime value | stranded | actions                    |
      | general          | 50             | yes      | assistance_team, apologise |
      | claim handling   | 50             | no       | review_claim               |
      | price            | 500            | no       | send_voucher               |
      | price            | 499            | no       | apologise                  |
      | poor service     | 1000           | no       | lounge_pass                |
      | poor service     | 999            | no       | apologise                  |
