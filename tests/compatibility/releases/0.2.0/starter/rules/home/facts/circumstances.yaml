facts:
  away_from_home:
    type: boolean
    ask: Did it happen away from the home?
    values:
      yes:
        means: It happened away from the home.
        words: [away from home, in the street, on the train, on the bus, in the market, at the office, at the station,
                in a taxi]
      no:
        means: It happened at home.
        words: [at home, from my home, from my flat, from my house]

  # These are rare, so a handler does not ask. An answer says that they were assumed.
  act_of_war:
    type: boolean
    assume: no
    ask: Was the loss caused by war or invasion?
    values:
      yes:
        means: The loss was caused by war or a military attack.
        words: [war, invasion, air raid, shelling, missile]
      no:
        means: The loss was not caused by war.
  deliberate:
    type: boolean
    assume: no
    ask: Did someone in the household cause the loss on purpose?
    values:
      yes:
        means: A member of the family damaged it on purpose.
        words: [I did it on purpose, I did it deliberately]
      no:
        means: Nobody in the household damaged it on purpose.
      maybe: [on purpose, deliberately, intentionally, set fire to]
  left_open_to_weather:
    type: boolean
    assume: no
    ask: Was the item left outdoors, or by an open window?
    values:
      yes:
        means: [The item was left outdoors., The window was left open.]
        words: [left outdoors, left outside, on the terrace, on the balcony, in the garden, window was open]
      no:
        means: The item was indoors, with the windows shut.
  days_unoccupied:
    type: integer
    unit: days
    min: 0
    assume: 0
    ask: For how many days in a row had the home been empty?
    means: The home had been empty for {value}.
    also: [unoccupied, empty for, vacant for, away for, locked up for]
  police_report_refused:
    type: boolean
    assume: no
    ask: Does the customer refuse to report the theft to the police?
    values:
      yes:
        means: The customer refuses to report the theft to the police.
        words: [refuse to report, not want the police, will not go to the police, will not file an FIR]
      no:
        means: The customer is willing to report the theft to the police.
  days_to_notify:
    type: integer
    unit: days
    min: 0
    assume: 0
    ask: How many days after finding the loss were we told?
    means: The customer waited {value} before telling the insurer.
    also: [reported after, notified after, told us after, reported late by]
