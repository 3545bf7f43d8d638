# The lines of an itemised bill. They are settled in settlement.yaml.
facts:
  lines:
    many: yes
    min: 1
    ask: What are the lines of the hospital bill? Give each with its amount, and the days for the room.
    fields:
      kind:
        type: choice
        ask: What is the charge for?
        values:
          room: [ward, bed, room rent]
          intensive_care: [ICU, ICCU, NICU]
          surgery: [surgeon, operation, theatre, OT, anaesthesia, anaesthetist]
          doctor: [consultant, consultation, physician, nursing, nurse]
          medicines: [drugs, pharmacy, injections]
          tests: [lab, laboratory, pathology, scan, MRI, CT, x-ray, diagnostics, investigations]
          implant: [stent, lens, prosthesis]
          ambulance: []
          non_medical: [meals, food, telephone, toiletries, registration, admission fee, attendant]
        groups:
          priced_by_room: [surgery, doctor]
      amount: {type: money, min: 0, ask: "What is the amount?"}
      days: {type: integer, unit: days, min: 1, ask: "For how many days was it charged?"}
  allowed: money
---
decision: health_line_limit
title: How much of this line is within its own limit?
product: [family_health, senior_health, flexi_health]
for_each: lines
rules:
  - id: room
    when: {kind: room}
    then: {allowed: "= min(amount, days * health_room_limit.daily_room_limit)"}
    because: Room rent is paid up to the daily limit.
    source: [family_health/wording#5.1, senior_health/wording#5.1, flexi_health/wording#5.1]
  - id: ambulance
    when: {kind: ambulance}
    then: {allowed: "= min(amount, 2000 - so_far(allowed, kind))"}
    because: We pay up to ₹2,000 for ambulances on one claim.
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
  - id: non-medical
    when: {kind: non_medical}
    then: {allowed: 0}
    because: We do not pay for meals, telephone and other non-medical charges.
    source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
otherwise:
  then: {allowed: "= amount"}
  because: This charge has no limit of its own.
  source: [family_health/wording#5.6, senior_health/wording#5.6, flexi_health/wording#5.6]
