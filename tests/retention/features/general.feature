Feature: Complaints on any policy

  Scenario: A high deductible leads to a review, then an offer
    Given the date is 2026-03-02
    And motive is reimbursement
    And cltv percentile is 50
    And deductible is 120
    And upgrade propensity is 0.4
    When the next best action is chosen
    Then the action is task_sequence
    And action task_sequence has call_back_on 2026-03-12
    And action task_sequence has tasks Claims expert reviews the amount, Client representative then offers cover with no deductible

  Scenario Outline: Just short of any threshold, the amount is only reviewed
    Given motive is reimbursement
    And cltv percentile is <percentile>
    And deductible is <deductible>
    And upgrade propensity is <propensity>
    When the next best action is chosen
    Then the action is reassign
    And action reassign has team claims_expert
    And action reassign has alarm no

    Examples:
      | percentile | deductible | propensity |
      | 49.9       | 120        | 0.4        |
      | 50         | 119.99     | 0.4        |
      | 50         | 120        | 0.39       |

  Scenario Outline: A slow claim is escalated as it ages
    Given the date is 2026-03-11
    And motive is delay
    And claim opened is <opened>
    When the next best action is chosen
    Then claim age is <days>
    And the actions are <actions>
    And action send_message has message <message>

    Examples:
      | opened     | days | actions                         | message         |
      | 2026-03-10 | 1    | send_message                    | acknowledgement |
      | 2026-03-09 | 2    | send_message, forward           | apology         |
      | 2026-03-02 | 9    | send_message, forward           | apology         |
      | 2026-03-01 | 10   | send_message, reassign, forward | apology         |

  Scenario: A very slow claim reaches both a representative and an expert
    Given motive is delay
    And claim age is 30
    When the next best action is chosen
    Then action reassign has team client_representative
    And action forward has team claims_expert
    And action forward has alarm yes

  Scenario: Poor service below percentile 40 goes to the quality team alone
    Given motive is service
    And cltv percentile is 39.9
    When the next best action is chosen
    Then the action is forward
    And action forward has team quality_specialist
    And action forward has note "See what we can do better for all"

  Scenario: Poor service at percentile 40 goes to a representative too
    Given motive is service
    And cltv percentile is 40
    When the next best action is chosen
    Then the actions are reassign, forward
    And action reassign has team client_representative
    And action reassign has note "Win this customer back"

  Scenario Outline: An enquiry leads to nothing, whoever makes it
    Given motive is information
    And policy type is <policy>
    And cltv percentile is <percentile>
    And intends to leave is no
    And at fault is yes
    And loaner clause is no
    And policy age is 400
    And claim age is 30
    And deductible is 500
    And upgrade propensity is 0.9
    When the next best action is chosen
    Then the action is no_action

    Examples:
      | policy              | percentile |
      | auto third party    | 30         |
      | auto third party    | 90         |
      | home structure only | 55         |
      | home structure only | 90         |
