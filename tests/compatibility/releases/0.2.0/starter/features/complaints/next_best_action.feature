Feature: Routing a complaint

  Background:
    Given open complaints is 0
    And months as customer is 36
    And policies held is 1

  Scenario: A customer of high value goes to a dedicated adviser
    Given cltv is 15,000
    When the next best action is chosen
    Then the action is dedicated_adviser

  Scenario Outline: The middle segment gets the cheapest step that fits the complaint
    Given cltv is 6,000
    And complaint reason is <reason>
    When the next best action is chosen
    Then the action is <action>

    Examples:
      | reason         | action            |
      | price          | offer_instalments |
      | claim handling | review_claim      |
      | coverage       | review_cover      |
      | poor service   | apology_call      |
      | general        | apology_call      |

  Scenario Outline: A customer of low value gets a courteous reply and no spend
    Given cltv is 2,000
    And complaint reason is <reason>
    When the next best action is chosen
    Then the action is courteous_reply

    Examples:
      | reason         |
      | price          |
      | claim handling |
      | coverage       |
      | general        |

  Scenario Outline: A customer who is likely to leave goes to retention if worth keeping
    Given cltv is <cltv>
    And complaint reason is price
    And intends to leave is yes
    When the next best action is chosen
    Then the actions are <actions>

    Examples:
      | cltv   | actions                           |
      | 15,000 | dedicated_adviser, retention_team |
      | 6,000  | retention_team                    |
      | 2,000  | courteous_reply                   |

  Scenario: A customer's value is never guessed
    When the next best action is chosen
    Then it asks for cltv
