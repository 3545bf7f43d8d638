Feature: Motor underwriting

  Background:
    Given the date is 2026-03-01

  Scenario Outline: An application is declined, referred or accepted
    Given vehicle type is <car>
    And vehicle age is <car age>
    And driver age is <driver>
    And at fault claims is <claims>
    And drink driving is <convicted>
    When motor_eligibility is decided
    Then eligibility is <result>

    Examples:
      | car        | car age | driver | claims | convicted | result  |
      | sedan      | 15      | 18     | 1      | no        | accept  |
      | sedan      | 4       | 17     | 0      | no        | decline |
      | sedan      | 4       | 40     | 0      | yes       | decline |
      | sedan      | 16      | 40     | 2      | no        | decline |
      | sedan      | 4       | 40     | 2      | no        | refer   |
      | sedan      | 4       | 40     | 3      | no        | refer   |
      | sports_car | 4       | 24     | 0      | no        | refer   |
      | sports_car | 4       | 25     | 0      | no        | accept  |

  Scenario Outline: Discounts stop at 20%, and surcharges are of the base premium of 12,000
    Given vehicle type is sedan
    And vehicle age is 4
    And driver age is <driver>
    And at fault claims is <claims>
    And bundled is <bundled>
    And anti theft device is <device>
    And commercial use is <business>
    When motor is quoted
    Then total is <total>

    Examples:
      | driver | claims | bundled | device | business | total     |
      | 25     | 1      | no      | no     | no       | 14,160.00 |
      | 25     | 0      | no      | yes    | no       | 11,752.80 |
      | 25     | 1      | yes     | no     | no       | 13,027.20 |
      | 25     | 0      | yes     | no     | no       | 11,328.00 |
      | 25     | 0      | yes     | yes    | no       | 11,328.00 |
      | 24     | 1      | no      | no     | no       | 17,700.00 |
      | 25     | 2      | no      | no     | no       | 16,284.00 |
      | 25     | 3      | no      | no     | yes      | 21,240.00 |

  Scenario: Each discount has its line, and so has the part above the cap
    Given vehicle type is sedan
    And vehicle age is 4
    And driver age is 40
    And at fault claims is 0
    And bundled is yes
    And anti theft device is yes
    When motor is quoted
    Then the line "No-claim discount" is -1,800
    And the line "Multi-policy discount" is -960
    And the line "Anti-theft discount" is -240
    And the line "Discounts above the cap" is 600

  Scenario: Each surcharge has its line
    Given vehicle type is sedan
    And vehicle age is 4
    And driver age is 22
    And at fault claims is 2
    And commercial use is yes
    When motor is quoted
    Then the line "Young driver surcharge" is 3,000
    And the line "Claims surcharge" is 1,800
    And the line "Business use surcharge" is 4,200

  Scenario: A declined risk has no price, and nothing more is asked
    Given driver age is 17
    When motor is quoted
    Then the status is no_rule

  Rule: A policy may have several drivers and cars

    Background:
      Given the vehicles are:
        | type  | age | commercial use |
        | sedan | 4   | yes            |
        | sedan | 4   |                |

    Scenario: Any driver's age counts on every car, and a car's use counts on that car alone
      Given the drivers are:
        | age | at fault claims |
        | 45  | 1               |
        | 19  | 0               |
      When motor is quoted
      Then the line "Car 2" is 12,000
      And the line "Car 1: Business use surcharge" is 4,200
      And the line "Car 2: Young driver surcharge" is 3,000
      And total is 40,356.00

    Scenario: One driver who is declined declines the policy
      Given the drivers are:
        | age | drink driving |
        |     |               |
        | 40  | yes           |
      When motor_eligibility is decided
      Then eligibility is decline

    Scenario: A second driver's age is asked for by its place
      Given the drivers are:
        | age | at fault claims |
        | 45  | 0               |
        |     | 0               |
      When motor is quoted
      Then it asks for drivers[2].age
