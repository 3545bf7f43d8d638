Feature: What sets the health plans apart

  Scenario Outline: Each plan has its own waiting periods
    Given product is <product>
    When health_features is decided
    Then planned surgery wait is <surgery>
    And pre existing disease wait is <disease>
    And maternity benefit is <maternity>

    Examples:
      | product       | surgery | disease | maternity |
      | family_health | 24      | 36      | yes       |
      | senior_health | 12      | 24      | no        |
      | flexi_health  | 18      | 30      | no        |
      | home          | 0       | 0       | no        |
