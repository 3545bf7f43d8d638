facts:
  daily_room_limit: {type: money}
---
decision: health_room_limit
title: What is the most that we pay for a day in a hospital room?
product: [family_health, senior_health, flexi_health]
rules:
  - id: family-room
    when: {product: family_health}
    then: {daily_room_limit: "= sum_insured * 1%"}
    because: Family Health pays for a room up to 1% of the sum insured for each day.
    source: family_health/wording#5.1
  - id: senior-room
    when: {product: senior_health}
    then: {daily_room_limit: "4,000"}
    because: Senior Health pays for a room up to ₹4,000 a day.
    source: senior_health/wording#5.1
  - id: flexi-room
    when: {product: flexi_health}
    then: {daily_room_limit: "8,000"}
    because: Flexi Health pays for a room up to ₹8,000 a day.
    source: flexi_health/wording#5.1
otherwise:
  then: {daily_room_limit: 0}
  because: A household policy does not pay for a hospital room.
  source: home/conditions#D.3
