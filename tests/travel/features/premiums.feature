Feature: Premiums

  Scenario Outline: Level, region, length, age and winter sports set the price
    Given region is <region>
    And trip length is <trip length>
    And age is <age>
    And winter sports is <winter sports>
    When <level> is quoted
    Then base is <base>
    And total is <total>

    Examples:
      | region        | trip length | age | winter sports | level    | base   | total  |
      | europe        | 10          | 18  | no            | hopper   | 15.00  | 18.00  |
      | europe        | 10          | 17  | no            | hopper   | 7.50   | 9.00   |
      | north america | 14          | 64  | no            | explorer | 87.50  | 105.00 |
      | europe        | 8           | 40  | yes           | explorer | 30.00  | 36.00  |
      | rest of world | 10          | 65  | no            | voyager  | 144.00 | 172.80 |
