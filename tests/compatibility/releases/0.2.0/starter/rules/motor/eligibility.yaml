# A test on a list passes when any driver or car passes it.
decision: motor_eligibility
title: Can we insure this car and driver?
product: motor
examples:
  - Can we insure a driver aged 19 in a sports car?
  - Will underwriting accept this motor application?
  - Is a 17 year old car eligible for motor insurance?
  - The driver has 2 at-fault claims, do we take the risk?
  - Would we decline a driver with a drink-driving conviction?
hit: first
rules:
  - id: under-age
    when: {drivers.age: less than 18}
    then: {eligibility: decline}
    because: We do not insure a driver under 18.
    source: motor/underwriting#1.1
  - id: drink-driving
    when: {drivers.drink_driving: yes}
    then: {eligibility: decline}
    because: We do not insure a driver with a drink-driving conviction in the last 5 years.
    source: motor/underwriting#1.2
  - id: old-car
    when: {vehicles.age: more than 15}
    then: {eligibility: decline}
    because: We do not insure a car that is more than 15 years old.
    source: motor/underwriting#1.3
  - id: repeated-claims
    when: {drivers.at_fault_claims: at least 2}
    then: {eligibility: refer}
    because: An underwriter decides on a driver with 2 or more at-fault claims.
    source: motor/underwriting#2.1
  - id: young-sports-driver
    when: {vehicles.type: sports_car, drivers.age: less than 25}
    then: {eligibility: refer}
    because: An underwriter decides on a sports car with a driver under 25.
    source: motor/underwriting#2.2
otherwise:
  then: {eligibility: accept}
  because: No ground for declining or referring applies.
  source: motor/underwriting#2.3
