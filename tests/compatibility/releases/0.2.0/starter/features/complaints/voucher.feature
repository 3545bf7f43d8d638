Feature: The goodwill voucher

  Background:
    Given the date is 2026-06-30
    And open complaints is 0
    And months as customer is 36

  Scenario Outline: A valued customer with several policies who complains about coverage earns a voucher
    Given cltv is <cltv>
    And policies held is <policies>
    And complaint reason is <reason>
    When the next best action is chosen
    Then the actions are <actions>

    Examples:
      | cltv   | policies | reason   | actions                         |
      | 15,000 | 2        | coverage | dedicated_adviser, send_voucher |
      | 6,000  | 2        | coverage | review_cover, send_voucher      |
      | 6,000  | 1        | coverage | review_cover                    |
      | 6,000  | 2        | price    | offer_instalments               |
      | 2,000  | 2        | coverage | courteous_reply                 |

  Scenario: A voucher given 90 days ago stops another
    Given cltv is 15,000
    And policies held is 2
    And complaint reason is coverage
    And these events:
      | id  | kind    | date       |
      | E-1 | voucher | 2026-04-01 |
    When the next best action is chosen
    Then the action is dedicated_adviser
    And action send_voucher is suppressed

  Scenario: A voucher given 91 days ago does not stop another
    Given cltv is 15,000
    And policies held is 2
    And complaint reason is coverage
    And these events:
      | id  | kind    | date       |
      | E-1 | voucher | 2026-03-31 |
    When the next best action is chosen
    Then the actions are dedicated_adviser, send_voucher
    And action send_voucher has amount 500
