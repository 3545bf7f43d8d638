facts:
  vehicle_type:
    type: choice
    ask: What kind of car is it?
    values:
      hatchback:
        means: The car is a hatchback.
        words: [hatch, small car, Swift, Alto, Baleno, i20]
      sedan:
        means: The car is a sedan.
        words: [saloon, Honda City, Dzire, Verna]
      suv:
        means: The car is an SUV.
        words: [4x4, jeep, MUV, Creta, Scorpio, Fortuner]
      sports_car:
        means: The car is a sports car.
        words: [roadster, coupe, convertible]
  vehicle_age:
    type: integer
    unit: years
    min: 0
    max: 100
    ask: How old is the car?
    means: The car is {value} old.
    also: [car age, car is, vehicle is]
  driver_age:
    type: integer
    unit: years
    min: 0
    max: 120
    ask: How old is the driver?
    means: The main driver is {value} old.
    also: [driver, driver is, driver aged]
  at_fault_claims:
    type: integer
    min: 0
    max: 50
    ask: How many at-fault claims were there in the last 3 years?
    means: The driver has had {value} claims.
    also: [at fault claims, fault claims, claims]
  drink_driving:
    type: boolean
    assume: no
    ask: Has the driver been convicted of drink-driving in the last 5 years?
    values:
      yes:
        means: The driver was convicted of drink-driving.
        words: [DUI, drunk driving, driving under the influence]
      no:
        means: The driver has no conviction for drink-driving.
  commercial_use:
    type: boolean
    assume: no
    ask: Is the car used for business?
    values:
      yes:
        means: The car is used as a taxi or for business.
        words: [taxi, cab, deliveries, business use, ride hailing]
      no:
        means: The car is for private use only.
        words: [private use, personal use]
  anti_theft_device:
    type: boolean
    assume: no
    ask: Does the car have an approved anti-theft device?
    values:
      yes:
        means: The car has an anti-theft device.
        words: [anti-theft, immobiliser, tracker]
      no:
        means: The car has no anti-theft device.
  bundled:
    type: boolean
    assume: no
    ask: Is it bought together with another policy of ours?
    values:
      yes:
        means: The customer is buying another policy together with this one.
        words: [bundle, multi-policy]
      no:
        means: The customer is buying this policy by itself.

  # A policy for one driver and one car may give the facts above. A larger one gives these lists.
  drivers:
    many: yes
    min: 1
    ask: Who will drive? Give the age of each driver.
    fields:
      age: {same_as: driver_age}
      at_fault_claims: {same_as: at_fault_claims}
      drink_driving: {same_as: drink_driving}
  vehicles:
    many: yes
    min: 1
    each: car
    also: [cars]
    ask: Which cars are to be insured? Give the kind and the age of each.
    fields:
      type: {same_as: vehicle_type}
      age: {same_as: vehicle_age}
      commercial_use: {same_as: commercial_use}
      anti_theft_device: {same_as: anti_theft_device}

  eligibility: {type: choice, values: [decline, refer, accept]}
  motor_rate: {type: money}
