Feature: Complaints about uninsured belongings

  Scenario Outline: The voucher depends on value and on the policy's age
    Given motive is coverage
    And policy type is home structure only
    And cltv percentile is <percentile>
    And policy age is <days>
    When home_voucher is decided
    Then voucher limit is <limit>

    Examples:
      | percentile | days | limit |
      | 49.9       | 181  | 0     |
      | 50         | 10   | 100   |
      | 59.9       | 181  | 100   |
      | 60         | 181  | 200   |
      | 60         | 180  | 0     |

  Scenario Outline: Sales takes over a valuable customer of long standing
    Given motive is coverage
    And policy type is home structure only
    And upgrade propensity is 0.1
    And cltv percentile is <percentile>
    And policy age is <days>
    When the next best action is chosen
    Then the actions are <actions>
    And action reassign has team <team>

    Examples:
      | percentile | days | actions           | team                 |
      | 64.9       | 181  | voucher, reassign | claims_expert        |
      | 65         | 181  | reassign, voucher | sales_representative |
      | 65         | 180  | reassign          | claims_expert        |

  Scenario Outline: Contents cover is offered to those who may buy it
    Given motive is coverage
    And policy type is home structure only
    And cltv percentile is 55
    And policy age is 30
    And upgrade propensity is <propensity>
    When the next best action is chosen
    Then the actions are <actions>
    And action <action> has <parameter>

    Examples:
      | propensity | actions                   | action  | parameter              |
      | 0.39       | voucher, reassign         | voucher | voucher_limit 100      |
      | 0.4        | voucher, upsell, reassign | upsell  | upgrade contents_cover |

  Scenario Outline: A customer whose belongings are insured gets no offer
    Given motive is coverage
    And policy type is home with contents
    And loaner clause is no
    And cltv percentile is <percentile>
    And policy age is 400
    And upgrade propensity is 0.9
    When the next best action is chosen
    Then the action is reassign
    And action reassign has team claims_expert

    Examples:
      | percentile |
      | 55         |
      | 90         |
