Feature: Conversations
  Callers use their own words, and are asked only for what could change the answer.

  Background:
    Given the date is 2025-06-01

  Scenario: A break-in is understood as a burglary
    When the caller says "Cash was stolen when they broke into my flat"
    Then verdict is covered
    And rule cash-in-burglary fired

  Scenario: A caller hears why sunlight damage is not covered
    When the caller says "Sunlight damaged my laptop screen"
    Then verdict is not covered
    And the answer contains "sunlight"

  Scenario: A caller whose cash is gone is asked how, and the reply settles it
    When the caller says "My cash is gone, am I covered?"
    Then it asks for peril
    When the caller says "I was pickpocketed"
    Then verdict is not covered
    And rule cash-in-simple-theft fired

  Scenario: A family is quoted from one sentence
    When the caller says "Premium for 2 adults aged 32 and 45 and a child of 8, 5 lakh on Family Health"
    Then total is 19,544.34
    And the answer contains "19,544.34"
