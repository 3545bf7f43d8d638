facts:
  hours_delayed:
    type: number
    unit: hours
    min: 0
    ask: How many hours was the departure delayed?
    means: The departure was delayed by {value}.
    also: [delay, delayed by, late by, waited]
  delay_cause:
    type: choice
    ask: What caused the delay?
    values:
      weather:
        means: The weather was bad.
        words: [bad weather, fog, snow, storm, high winds, blizzard, ice, hurricane, gales, thunderstorm, heavy rain,
                typhoon]
      strike:
        means: Workers were on strike.
        words: [industrial action, walkout, on strike, walked out]
      mechanical_fault:
        means: There was a technical fault.
        words: [technical fault, technical problem, engine trouble, plane broke down, engine failure, engine fault,
                aircraft fault, broke down, breakdown, spare part, engine packed up, hydraulic]
      own_lateness:
        means: The traveller arrived too late.
        words: [overslept, stuck in traffic, missed check-in, late to the airport, late for the gate,
                missed the flight, got there late, arrived late]
---
decision: delay_benefit
title: What do we pay for this travel delay?
product: [hopper, explorer, voyager]
examples:
  - My flight was delayed, can I claim?
  - We waited 14 hours at the airport because of fog
  - How much do I get for a late departure?
  - The ferry left a day late because of a strike
  - Is there compensation when the plane has a technical fault?
  - I overslept and missed my flight
  - Our train to Paris was held up overnight
hit: first
rules:
  - id: no-benefit-on-hopper
    when: {product: hopper}
    then: {verdict: not_covered, payable: 0}
    because: Hopper has no delay benefit.
    source: travel/wording#3.2
  - id: own-lateness
    when: {delay_cause: own_lateness}
    then: {verdict: not_covered, payable: 0}
    because: We do not pay when you miss your departure by arriving late.
    source: travel/wording#3.2
  - id: too-short
    when: {hours_delayed: less than 12}
    then: {verdict: not_covered, payable: 0}
    because: The benefit starts at a delay of 12 hours.
    source: travel/wording#3.1
  - id: explorer-benefit
    when: {product: explorer}
    then: {verdict: covered, payable: "= min(floor(hours_delayed / 12) * 25, 100)"}
    because: Explorer pays £25 for each full 12 hours, up to £100.
    source: travel/wording#3.1
  - id: voyager-benefit
    when: {product: voyager}
    then: {verdict: covered, payable: "= min(floor(hours_delayed / 12) * 50, 300)"}
    because: Voyager pays £50 for each full 12 hours, up to £300.
    source: travel/wording#3.1
