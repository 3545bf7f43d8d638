facts:
  vehicle_type:
    type: choice
    ask: What kind of car is it?
    values:
      hatchback: [hatch, small car]
      sedan: [saloon]
      suv: [4x4, jeep, MUV]
      sports_car: [roadster, coupe, convertible, supercar]
  vehicle_age:
    type: integer
    unit: years
    min: 0
    max: 100
    ask: How old is the car?
    also: [car age, car is, vehicle is, year old car, year old sedan, year old suv, year old hatchback]
  driver_age:
    type: integer
    unit: years
    min: 0
    max: 120
    ask: How old is the main driver?
    also: [driver, driver is, driver aged]
  at_fault_claims:
    type: integer
    min: 0
    max: 50
    ask: How many at-fault claims were there in the last 3 years?
    also: [at fault claims, fault claims, claims]
  drink_driving:
    type: boolean
    assume: no
    ask: Has the driver been convicted of drink-driving in the last 5 years?
    values:
      yes: [DUI, drunk driving, drink driving, driving under the influence]
  commercial_use:
    type: boolean
    assume: no
    ask: Is the car used for business?
    values:
      yes: [taxi, cab, deliveries, business use, commercial use, ride hailing]
      no: [private use, personal use]
  anti_theft_device:
    type: boolean
    assume: no
    ask: Does the car have an approved anti-theft device?
    values:
      yes: [anti-theft, immobiliser, immobilizer, tracker]
  bundled:
    type: boolean
    assume: no
    ask: Is it bought together with another policy of ours?
    values:
      yes: [bundle, bundling, multi-policy]
  eligibility: {type: choice, values: [decline, refer, accept]}
  motor_rate: {type: money}
