# A price is for one traveller: the level's daily rate times the rated days.
facts:
  region:
    type: choice
    ask: Where is the trip to?
    also: [destination]
    values:
      europe:
        means: The trip is to Europe.
        words: [Spain, France, Italy, Greece, Portugal, Austria, Switzerland, the Alps, Germany, Belgium, Netherlands,
                Holland, Ireland, Poland, Czechia, Czech Republic, Hungary, Croatia, Slovenia, Slovakia, Romania,
                Bulgaria, Cyprus, Malta, Norway, Sweden, Denmark, Finland, Iceland, Estonia, Latvia, Lithuania,
                Andorra, Luxembourg, Paris, Rome, Amsterdam, Berlin, Prague, Barcelona, Madrid, Lisbon, Dublin,
                Vienna, Athens, Tenerife, Lanzarote, Majorca, Ibiza, Malaga, Crete, Corfu, Algarve]
      north_america:
        means: [The trip is to North America., The trip is to the Caribbean.]
        words: [USA, United States, America, Canada, Florida, New York, Mexico, Caribbean, the States, California,
                Colorado, Texas, Hawaii, Alaska, Orlando, Miami, Boston, Chicago, Las Vegas, Los Angeles,
                San Francisco, Toronto, Vancouver, Cancun, Jamaica, Barbados, St Lucia, Antigua, Cuba, Bahamas,
                Dominican Republic]
      rest_of_world:
        means: [The trip is to Asia., The trip is to Africa., The trip is to Australia., The trip is to South America.]
        words: [Australia, New Zealand, Thailand, India, Japan, Dubai, Africa, South America, China, Vietnam,
                Singapore, Malaysia, Indonesia, Bali, Sri Lanka, Maldives, Nepal, Korea, Hong Kong, Philippines,
                Cambodia, Morocco, Egypt, Tunisia, Kenya, Tanzania, South Africa, Mauritius, Brazil, Argentina, Peru,
                Chile, Colombia, Sydney, Tokyo, Bangkok, Asia]
  trip_length:
    type: integer
    unit: days
    min: 1
    max: 90
    ask: How many days is the trip?
    means: The trip lasts {value}.
    also: [duration, away for, going for]
  age: {type: integer, unit: years, min: 0, max: 85, ask: "How old is the traveller?", also: [aged, years old]}
  factor: number
---
decision: region_factor
rules:
  - {id: europe, when: {region: europe}, then: {factor: 1}, because: Europe is at the basic rate., source: travel/wording#7.2}
  - {id: north-america, when: {region: north_america}, then: {factor: 2.5}, because: North America costs 2.5 times as much., source: travel/wording#7.2}
  - {id: rest-of-world, when: {region: rest_of_world}, then: {factor: 1.8}, because: The rest of the world costs 1.8 times as much., source: travel/wording#7.2}
---
decision: age_factor
rules:
  - {id: child, when: {age: less than 18}, then: {factor: 0.5}, because: A child pays half., source: travel/wording#7.3}
  - {id: adult, when: {age: 18 to 64}, then: {factor: 1}, because: An adult under 65 pays the basic rate., source: travel/wording#7.3}
  - {id: senior, when: {age: 65 to 85}, then: {factor: 2}, because: From 65 the price is doubled., source: travel/wording#7.3}
---
decision: rating
steps:
  - {id: winter_factor, label: Winter sports factor, value: "= if winter_sports then 1.5 else 1", derived: ["1"], source: travel/wording#7.4}
  - id: rated_days
    label: Days weighted for region, age and winter sports
    value: "= trip_length * region_factor.factor * age_factor.factor * winter_factor"
    source: travel/wording#7
---
product: hopper
title: Hopper
also: [budget level, budget cover, budget policy, basic cover, cheapest plan]
base: "= rating.rated_days * 1.50"
examples:
  - How much is Hopper for a week in Spain?
  - Quote the budget level for 10 days, aged 24
  - What is your cheapest travel insurance?
  - Price basic cover for a weekend in France
  - I want a no-frills quote for Thailand
  - What is the Hopper premium for a student?
---
product: explorer
title: Explorer
also: [standard level, standard cover, standard policy, mid-range plan]
base: "= rating.rated_days * 2.50"
examples:
  - How much is Explorer for two weeks in Florida?
  - Quote the standard level for a 40 year old
  - Price standard cover for a week of skiing
  - What would the mid-range plan cost for Greece?
  - Give me an Explorer quote for 21 days in Australia
  - What is the premium for a standard policy?
---
product: voyager
title: Voyager
also: [premier level, premier cover, premier policy, top level, top plan]
base: "= rating.rated_days * 4"
examples:
  - How much is Voyager for 10 days in Japan?
  - Quote the premier level for someone aged 70
  - What does your best cover cost?
  - Price the top plan with winter sports in Canada
  - Give me a Voyager quote for three weeks
  - What is the premium for a premier policy?
