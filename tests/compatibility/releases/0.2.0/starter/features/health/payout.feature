Feature: Paying a hospital bill

  Background:
    Given months insured is 48
    And sum insured is 5 lakh

  Scenario: Room rent comes off first, then the co-payment, then what is above the sub-limit
    Given product is senior health
    And treatment is joint replacement
    And hospital bill is 2,50,000
    And room rent is 6,000
    And days in hospital is 5
    When health_payout is decided
    Then verdict is covered
    And the line "Bill accepted" is 2,50,000
    And the line "Less room rent above the limit" is 10,000
    And the line "Less the co-payment" is 48,000
    And the line "Less the amount above the treatment's limit" is 42,000
    And payable is 1,50,000

  Scenario Outline: The patient bears room rent above the daily limit
    Given product is <product>
    And treatment is infection
    And hospital bill is 60,000
    And room rent is <rent>
    And days in hospital is 4
    When health_payout is decided
    Then above room limit is <borne>

    Examples:
      | product       | rent  | borne |
      | family health | 5,000 | 0     |
      | family health | 5,001 | 4     |
      | senior health | 4,000 | 0     |
      | senior health | 4,001 | 4     |
      | flexi health  | 8,000 | 0     |
      | flexi health  | 8,001 | 4     |

  Scenario Outline: Senior Health always has a co-payment, and Flexi Health has one outside the network
    Given product is <product>
    And treatment is infection
    And network hospital is <network>
    And hospital bill is 60,000
    And room rent is 3,000
    And days in hospital is 4
    When health_payout is decided
    Then co payment is <co-payment>
    And payable is <payable>

    Examples:
      | product       | network | co-payment | payable |
      | senior health | yes     | 12,000     | 48,000  |
      | flexi health  | yes     | 0          | 60,000  |
      | flexi health  | no      | 6,000      | 54,000  |
      | family health | no      | 0          | 60,000  |

  Scenario Outline: A large bill is paid up to the treatment's sub-limit, or else the sum insured
    Given product is <product>
    And treatment is <treatment>
    And hospital bill is 8 lakh
    And room rent is 3,000
    And days in hospital is 2
    When health_payout is decided
    Then payable is <payable>

    Examples:
      | product       | treatment         | payable  |
      | family health | cataract          | 40,000   |
      | family health | maternity         | 50,000   |
      | family health | joint replacement | 5 lakh   |
      | senior health | cataract          | 30,000   |
      | senior health | joint replacement | 1,50,000 |
      | senior health | cancer            | 5 lakh   |
      | flexi health  | cataract          | 60,000   |
      | flexi health  | cancer            | 5 lakh   |

  Scenario: Nothing is payable for a treatment that is not covered, so nobody asks for the bill
    Given product is senior health
    And treatment is outpatient
    When health_payout is decided
    Then verdict is not covered
    And payable is 0

  Scenario: The maternity sub-limit belongs to Family Health alone
    Given product is flexi health
    And treatment is maternity
    When health_sub_limit is decided
    Then rule family-maternity-limit did not fire
    And treatment limit is 5 lakh

  Scenario: A household policy allows nothing for a hospital room
    Given product is home
    When health_room_limit is decided
    Then daily room limit is 0
