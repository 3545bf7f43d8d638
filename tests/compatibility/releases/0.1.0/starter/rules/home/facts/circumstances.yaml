facts:
  away_from_home:
    type: boolean
    ask: Did it happen away from the home?
    values:
      yes:
        [away from home, outside the home, in the street, on the train, on the bus, on the metro, at the airport,
         in the market, at the mall, at the office, in a restaurant, in a cafe, in a hotel, at the bus stop,
         at the beach, in the park, at the gym, at college, at the cinema, at a wedding, on the road, in a taxi,
         in the auto, on the local, outside the station, metro station, while travelling, on holiday, car park,
         parking lot]
      no:
        [happened at home, stolen at home, from my home, from my flat, from my house, from my apartment,
         inside the home, inside my flat, inside my house, at home, from the house, from the flat, from our home,
         from our house, from our flat, from the verandah, from the bedroom, from our own]

  # These are rare, so a handler does not ask. An answer says that they were assumed.
  act_of_war:
    type: boolean
    assume: no
    ask: Was the loss caused by war or invasion?
    values:
      yes: [war, invasion, air raid, shelled, shelling, missile, bombing by]
  deliberate:
    type: boolean
    assume: no
    ask: Did someone in the household cause the loss on purpose?
    values:
      yes: [I did it on purpose, I did it deliberately, I set fire to it]
      maybe: [on purpose, deliberately, intentionally, set fire to]  # It may have been a stranger, so chat asks.
  left_open_to_weather:
    type: boolean
    assume: no
    ask: Was the item left outdoors, or by an open window?
    values:
      yes:
        [left outdoors, left outside, left in the open, left on the terrace, left in the garden, left on the balcony,
         left the window open, out in the garden, out on the lawn, out on the terrace, out on the balcony,
         in the courtyard, on the patio, kept outside, window was open, through the open window, garden chairs,
         garden furniture]
  days_unoccupied:
    type: integer
    unit: days
    min: 0
    assume: 0
    ask: For how many days in a row had the home been empty?
    also: [unoccupied, empty for, vacant for, away for, away, empty, vacant, locked up for, shut for]
  police_report_refused:
    type: boolean
    assume: no
    ask: Does the customer refuse to report the theft to the police?
    values:
      yes:
        [refuse to go to the police, refuse to report it, refuse to file an FIR, not want to go to the police,
         will not go to the police, will not report it, not want to involve the police, not want the police,
         not want to file an FIR, not want to report it, will not file, not going to the police, refuse to report]
  days_to_notify:
    type: integer
    unit: days
    min: 0
    assume: 0
    ask: How many days after finding the loss were we told?
    also: [reported after, notified after, told us after, reported late by]
