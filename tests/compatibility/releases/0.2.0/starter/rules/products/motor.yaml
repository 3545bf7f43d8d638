product: motor
title: Motor
also: [auto, car insurance, motor insurance, auto insurance]
examples:
  - Quote motor insurance for a sedan, car age 4, driver aged 35, no claims
  - What is the premium for an SUV?
  - How much is car insurance for a hatchback?
eligibility: {decision: motor_eligibility, accept: {eligibility: [accept, refer]}}
lines: motor_premium.motor_rate
adjustments: motor_adjustments
tax: 18%
---
decision: motor_premium
title: What is the base premium for each car?
for_each: vehicles
steps:
  - {id: motor_rate, label: Base premium, value: "= motor_rates.motor_rate"}
---
decision: motor_rates
title: What is the base premium for a car?
table:
  workbook: motor.xlsx
  sheet: Rates
  when: {vehicle_type: Type of car, vehicle_age: [Age from, Age to]}
  then: {motor_rate: Base premium}
---
# Each rate is of that car's own base premium.
decision: motor_adjustments
title: Which discounts and surcharges apply to a motor premium?
for_each: vehicles
hit: collect
rules:
  - id: claim-free
    when: {drivers.at_fault_claims: not(more than 0)}
    then: {label: No-claim discount, rate: -15%}
    because: No at-fault claim in 3 years earns 15% off.
    source: motor/underwriting#3.1
  - id: bundle
    when: {bundled: yes}
    then: {label: Multi-policy discount, rate: -8%}
    because: Buying it with another policy earns 8% off.
    source: motor/underwriting#3.2
  - id: anti-theft
    when: {anti_theft_device: yes}
    then: {label: Anti-theft discount, rate: -2%}
    because: An approved anti-theft device earns 2% off.
    source: motor/underwriting#3.3
  - id: discount-cap
    when: {drivers.at_fault_claims: not(more than 0), bundled: yes}
    then: {label: Discounts above the cap, rate: "= if anti_theft_device then 5% else 3%"}
    because: Discounts come to 20% at most.
    source: motor/underwriting#3.4
    derived: ["5%", "3%", "0"]
  - id: young-driver
    when: {drivers.age: less than 25}
    then: {label: Young driver surcharge, rate: 25%}
    because: A driver under 25 adds 25%.
    source: motor/underwriting#4.1
  - id: claims-surcharge
    when: {drivers.at_fault_claims: at least 2}
    then: {label: Claims surcharge, rate: 15%}
    because: 2 or more at-fault claims add 15%.
    source: motor/underwriting#4.2
  - id: business-use
    when: {commercial_use: yes}
    then: {label: Business use surcharge, rate: 35%}
    because: Use for business adds 35%.
    source: motor/underwriting#4.3
