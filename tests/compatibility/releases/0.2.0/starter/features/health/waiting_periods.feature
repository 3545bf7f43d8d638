Feature: Health waiting periods

  Scenario Outline: An illness is not covered in the first month
    Given product is <product>
    And treatment is infection
    And accident is no
    And pre existing is no
    And months insured is <months>
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | product       | months | verdict     |
      | family health | 0      | not covered |
      | family health | 1      | covered     |
      | senior health | 1      | covered     |
      | flexi health  | 1      | covered     |

  Scenario Outline: An accident has no waiting period
    Given product is family health
    And treatment is <treatment>
    And accident is yes
    And months insured is 0
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | treatment         | verdict |
      | fracture          | covered |
      | joint replacement | covered |
      | other             | refer   |

  Scenario Outline: Planned surgery waits 24 months on Family, 12 on Senior and 18 on Flexi
    Given product is <product>
    And treatment is <treatment>
    And accident is no
    And pre existing is no
    And months insured is <months>
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | product       | treatment         | months | verdict     |
      | family health | cataract          | 23     | not covered |
      | family health | hernia            | 23     | not covered |
      | family health | kidney stones     | 23     | not covered |
      | family health | joint replacement | 23     | not covered |
      | family health | cataract          | 24     | covered     |
      | senior health | cataract          | 11     | not covered |
      | senior health | hernia            | 11     | not covered |
      | senior health | kidney stones     | 11     | not covered |
      | senior health | joint replacement | 11     | not covered |
      | senior health | cataract          | 12     | covered     |
      | flexi health  | cataract          | 17     | not covered |
      | flexi health  | hernia            | 17     | not covered |
      | flexi health  | kidney stones     | 17     | not covered |
      | flexi health  | joint replacement | 17     | not covered |
      | flexi health  | cataract          | 18     | covered     |

  Scenario Outline: A pre-existing disease waits 36 months on Family, 24 on Senior and 30 on Flexi
    Given product is <product>
    And treatment is heart treatment
    And accident is no
    And pre existing is yes
    And months insured is <months>
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | product       | months | verdict     |
      | family health | 35     | not covered |
      | family health | 36     | covered     |
      | senior health | 23     | not covered |
      | senior health | 24     | covered     |
      | flexi health  | 29     | not covered |
      | flexi health  | 30     | covered     |

  Scenario Outline: Maternity waits 24 months, and no other waiting period applies to it
    Given product is family health
    And treatment is maternity
    And months insured is <months>
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | months | verdict     |
      | 23     | not covered |
      | 24     | covered     |

  Scenario Outline: A waiting period ends on the anniversary of the policy's start
    Given the date is <date>
    And policy start is 2024-07-15
    And product is family health
    And treatment is cataract
    And accident is no
    And pre existing is no
    When health_cover is decided
    Then verdict is <verdict>

    Examples:
      | date       | verdict     |
      | 2026-07-14 | not covered |
      | 2026-07-15 | covered     |

  Scenario: A handler asks how long the patient has been insured
    Given the date is 2026-06-01
    And product is family health
    And treatment is cataract
    When health_cover is decided
    Then it asks for months insured
