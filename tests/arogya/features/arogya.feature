Feature: Arogya Sanjeevani

  Scenario Outline: The main exclusions hold however long the policy has run
    Given months insured is 60
    And treatment is <treatment>
    And <circumstance> is <holds>
    When arogya_cover is decided
    Then verdict is <verdict>

    Examples:
      | treatment     | circumstance       | holds | verdict     |
      | other illness | abroad             | yes   | not covered |
      | other illness | professional sport | yes   | not covered |
      | outpatient    | accident           | yes   | not covered |
      | maternity     | accident           | no    | not covered |
      | infertility   | accident           | no    | not covered |
      | addiction     | accident           | no    | not covered |
      | cosmetic      | accident           | no    | not covered |
      | cosmetic      | accident           | yes   | covered     |
      | other illness | accident           | no    | covered     |

  Scenario Outline: Each wait ends on its day, and an accident lifts all but that for a pre-existing disease
    Given the date is <date>
    And policy start is 2025-01-01
    And treatment is <treatment>
    And accident is <accident>
    And pre existing is <pre-existing>
    When arogya_cover is decided
    Then verdict is <verdict>

    Examples:
      | date       | treatment         | accident | pre-existing | verdict     |
      | 2025-01-31 | other illness     | no       | no           | not covered |
      | 2025-02-01 | other illness     | no       | no           | covered     |
      | 2025-01-02 | other illness     | yes      | no           | covered     |
      | 2026-12-31 | cataract          | no       | no           | not covered |
      | 2027-01-01 | cataract          | no       | no           | covered     |
      | 2025-06-01 | hernia            | yes      | no           | covered     |
      | 2027-12-31 | joint replacement | no       | no           | not covered |
      | 2028-01-01 | joint replacement | no       | no           | covered     |
      | 2025-06-01 | joint replacement | yes      | no           | covered     |
      | 2027-12-31 | other illness     | yes      | yes          | not covered |
      | 2028-01-01 | other illness     | no       | yes          | covered     |

  Scenario Outline: A dear room cuts the fees in proportion, and intensive care and the ambulance have limits
    Given treatment is other illness
    And months insured is 30
    And sum insured is <sum insured>
    And age at inception is <age>
    And room rent is 8,000
    And room days is 3
    And ICU rent is 12,000
    And ICU days is 2
    And fees are 40,000
    And supplies are 15,000
    And ambulance fare is 2,500
    When arogya_payout is decided
    Then room paid is <room>
    And ICU paid is <ICU>
    And fees paid is <fees>
    And ambulance paid is 2,000
    And payable is <payable>

    Examples:
      | sum insured | age | room   | ICU    | fees   | payable |
      | 5 lakh      | 75  | 15,000 | 20,000 | 25,000 | 73,150  |
      | 5 lakh      | 76  | 15,000 | 20,000 | 25,000 | 65,450  |
      | 1 lakh      | 40  | 6,000  | 10,000 | 10,000 | 40,850  |

  Scenario Outline: A cataract is held to a quarter of the sum insured, and to 40,000
    Given treatment is cataract
    And months insured is <months>
    And sum insured is <sum insured>
    And age at inception is 60
    And room rent is 2,000
    And room days is 1
    And fees are 30,000
    And supplies are 18,000
    When arogya_payout is decided
    Then payable is <payable>

    Examples:
      | months | sum insured | payable |
      | 24     | 5 lakh      | 38,000  |
      | 24     | 1 lakh      | 23,750  |
      | 14     | 5 lakh      | 0       |
