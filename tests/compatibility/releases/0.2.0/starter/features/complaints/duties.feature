Feature: Duties come before a customer's value

  Background:
    Given the date is 2026-09-30
    And open complaints is 1
    And months as customer is 36
    And policies held is 2

  Scenario: A vulnerable customer gets extra care, even at low value
    Given cltv is 2,000
    And vulnerable is yes
    When the next best action is chosen
    Then the actions are extra_care_team, courteous_reply

  Scenario Outline: A second complaint within 30 days is escalated in every segment
    Given cltv is <cltv>
    And these events:
      | id  | kind      | date       |
      | E-1 | complaint | <first>    |
      | E-2 | complaint | 2026-09-30 |
    When the next best action is chosen
    Then the actions are <actions>

    Examples:
      | cltv   | first      | actions                     |
      | 15,000 | 2026-08-31 | escalate, dedicated_adviser |
      | 6,000  | 2026-08-31 | escalate, apology_call      |
      | 2,000  | 2026-08-31 | escalate, courteous_reply   |
      | 2,000  | 2026-08-30 | courteous_reply             |

  Scenario: The manager's 2 business days pass over a holiday and a weekend
    Given cltv is 2,000
    And repeat complaint is yes
    When the next best action is chosen
    Then action escalate has respond_by 2026-10-05

  Scenario: A call back after the second complaint ends the escalation
    Given cltv is 2,000
    And these events:
      | id  | kind      | date       |
      | E-1 | complaint | 2026-09-10 |
      | E-2 | complaint | 2026-09-24 |
      | E-3 | callback  | 2026-09-25 |
    When the next best action is chosen
    Then the action is courteous_reply
