Feature: Complaints about car cover

  Scenario: A customer at percentile 56 who means to stay gets 13% off a loaner car
    Given motive is coverage
    And policy type is auto all risk
    And loaner clause is no
    And cltv percentile is 56
    And intends to leave is no
    And upgrade propensity is 0.1
    When the next best action is chosen
    Then the actions are discount, reassign
    And action discount has discount 13%
    And rule ac-auto-subv-disc-staying fired

  Scenario Outline: The loaner discount grows with value and with the risk of leaving
    Given motive is <motive>
    And policy type is <policy>
    And loaner clause is <clause>
    And cltv percentile is <percentile>
    And intends to leave is <leaving>
    When loaner_discount is decided
    Then discount is <discount>

    Examples:
      | motive   | policy              | clause | percentile | leaving | discount |
      | coverage | auto all risk       | no     | 49.9       | no      | 0        |
      | coverage | auto all risk       | no     | 50         | no      | 10       |
      | coverage | auto third party    | no     | 56         | no      | 13       |
      | coverage | auto all risk       | no     | 100        | no      | 35       |
      | coverage | auto all risk       | yes    | 56         | no      | 0        |
      | delay    | auto all risk       | no     | 56         | no      | 0        |
      | coverage | home structure only | no     | 56         | no      | 0        |
      | coverage | auto all risk       | no     | 49.9       | yes     | 0        |
      | coverage | auto all risk       | no     | 50         | yes     | 20       |
      | coverage | auto third party    | no     | 56         | yes     | 23       |
      | coverage | auto all risk       | no     | 100        | yes     | 45       |
      | coverage | auto all risk       | yes    | 56         | yes     | 0        |
      | delay    | auto all risk       | no     | 56         | yes     | 0        |
      | coverage | home structure only | no     | 56         | yes     | 0        |

  Scenario Outline: A loaner clause is offered to those who lack it and may buy it
    Given motive is coverage
    And policy type is auto all risk
    And at fault is yes
    And cltv percentile is 30
    And loaner clause is <clause>
    And upgrade propensity is <propensity>
    When the next best action is chosen
    Then the actions are <actions>
    And action <action> has <parameter>

    Examples:
      | clause | propensity | actions          | action   | parameter             |
      | no     | 0.39       | reassign         | reassign | team claims_expert    |
      | no     | 0.4        | upsell, reassign | upsell   | upgrade loaner_clause |
      | yes    | 0.4        | reassign         | reassign | alarm yes             |

  Scenario Outline: A third-party customer at fault is answered by value and intention
    Given motive is coverage
    And policy type is auto third party
    And at fault is yes
    And loaner clause is yes
    And intends to leave is <leaving>
    And cltv percentile is <percentile>
    When the next best action is chosen
    Then the actions are send_message, <handling>
    And action send_message has message <message>
    And rule ac-auto-tpl-<row> fired
    And rule ac-auto-tpl-<other> did not fire

    Examples:
      | leaving | percentile | message         | handling       | row | other    |
      | no      | 30         | acknowledgement | keep_complaint | 1   | reassign |
      | no      | 40         | acknowledgement | keep_complaint | 1   | reassign |
      | no      | 54.9       | acknowledgement | keep_complaint | 1   | reassign |
      | no      | 55         | proposal        | reassign       | 2   | keep     |
      | yes     | 39.9       | acknowledgement | keep_complaint | 3   | reassign |
      | yes     | 40         | proposal        | keep_complaint | 4   | reassign |
      | yes     | 51.9       | proposal        | keep_complaint | 4   | reassign |
      | yes     | 52         | proposal        | reassign       | 5   | keep     |
      | yes     | 55         | proposal        | reassign       | 5   | keep     |

  Scenario Outline: Only a third-party customer at fault goes to a representative
    Given motive is coverage
    And policy type is <policy>
    And at fault is <fault>
    And loaner clause is yes
    And intends to leave is no
    And cltv percentile is <percentile>
    When the next best action is chosen
    Then the actions are <actions>
    And action reassign has team <team>

    Examples:
      | policy           | fault | percentile | actions                | team                  |
      | auto third party | yes   | 70         | send_message, reassign | client_representative |
      | auto third party | no    | 70         | reassign               | claims_expert         |
      | auto third party | no    | 30         | reassign               | claims_expert         |
      | auto all risk    | yes   | 70         | reassign               | claims_expert         |
