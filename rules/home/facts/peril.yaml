# How the loss happened. List only words that really imply a value, because a question is better than a wrong
# reading: "stolen" does not say whether anyone broke in, so it belongs to no value.
facts:
  peril:
    type: choice
    ask: How did the loss happen?
    also: [cause of loss]
    values:
      fire: [caught fire, blaze, flames, burnt down, burned down, explosion, cylinder burst, cylinder blast]
      power_surge: [voltage surge, voltage spike, voltage fluctuation, power spike, electrical surge]
      escape_of_water:
        [burst pipe, pipe burst, pipe leaked, leaking pipe, burst tank, tank burst, tank overflowed, geyser burst,
         geyser leaked, washing machine leaked, washing machine overflowed, washing machine flooded, plumbing leak]
      storm: [cyclone, hurricane, gale, hail, hailstorm, thunderstorm, high winds]
      flood: [floodwater, flash flood, inundation, waterlogging, river overflowed, river burst its banks]
      earthquake: [quake, earth tremor]
      burglary:
        [break-in, broke in, broke into, broken into, burgled, burglar, housebreaking, forced entry, forced the door,
         forced the lock, forced the window, door was forced, lock was forced]
      robbery: [mugged, mugging, mugger, at knifepoint, at gunpoint, threatened with a knife, threatened with a gun]
      simple_theft:
        [pickpocket, pickpocketed, picked my pocket, pocket was picked, snatched, sneak thief, theft without force,
         broke into my car, broke into the car, car was broken into, stolen from my car, stolen from the car]
      accidental_damage:
        [accidentally damaged, accidentally broke, dropped, spilled, spilt, knocked over, slipped out of my hand]
      sunlight: [in the sun, sun has faded, faded by the sun, sunshine, sun damage, sun-bleached, UV rays]
      wear_and_tear: [worn out, wore out, rust, rusted, corrosion, corroded, mould, mildew]
      pests: [termites, white ants, rats, mice, rodents, moths, cockroaches, vermin, insects]
      mislaid: [misplaced, left it behind, left it in a taxi, left it on the train, left it on the bus]
      other: [something else, another cause, some other way, none of those]
    groups:
      natural_hazard: [storm, flood, earthquake]
      violent_theft: [burglary, robbery]
      any_theft: [burglary, robbery, simple_theft]
      gradual_damage: [sunlight, wear_and_tear, pests]
