Feature: What the health products cover

  Background:
    Given months insured is 48

  Scenario Outline: Hospital treatment is covered once every waiting period has passed
    Given product is <product>
    And treatment is <treatment>
    When health_cover is decided
    Then verdict is covered

    Examples:
      | product       | treatment       |
      | family health | infection       |
      | senior health | heart treatment |
      | flexi health  | cancer          |

  Scenario: A household policy does not pay for treatment
    Given product is home
    And treatment is fracture
    When health_cover is decided
    Then verdict is not covered

  Scenario: An outpatient visit is not covered, even after an accident
    Given product is family health
    And treatment is outpatient
    And accident is yes
    When health_cover is decided
    Then verdict is not covered

  Scenario Outline: Dental and cosmetic treatment is covered only after an accident
    Given product is flexi health
    And treatment is <treatment>
    And accident is <accident>
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | treatment | accident | verdict     |
      | dental    | no       | not covered |
      | dental    | yes      | covered     |
      | cosmetic  | no       | not covered |
      | cosmetic  | yes      | covered     |

  Scenario Outline: Only Family Health has a maternity benefit
    Given product is <product>
    And treatment is maternity
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | product       | verdict     |
      | family health | covered     |
      | senior health | not covered |
      | flexi health  | not covered |

  Scenario Outline: A treatment that the wording does not name goes to the medical team
    Given product is family health
    And treatment is other
    And accident is <accident>
    When health_cover is decided
    Then verdict is refer

    Examples:
      | accident |
      | no       |
      | yes      |

  Scenario Outline: Even an accident is covered only from the day that the policy starts
    Given the date is <day>
    And policy start is 2026-03-01
    And product is family health
    And treatment is infection
    And accident is yes
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | day        | verdict     |
      | 2026-02-28 | not covered |
      | 2026-03-01 | covered     |

  Scenario: A lapsed policy does not pay for treatment
    Given product is family health
    And treatment is infection
    And policy status is lapsed
    When health_cover is decided
    Then verdict is not covered
