# How the loss happened. List only words that really imply a value, because a question is better than a wrong
# reading: "stolen" does not say whether anyone broke in, so it belongs to no value.
facts:
  peril:
    type: choice
    ask: How did the loss happen?
    also: [cause of loss]
    values:
      fire:
        means: [There was a fire., There was an explosion.]
        words: [blaze, flames, burnt, explosion, exploded, blast, scorched]
      power_surge:
        means: There was a power surge.
        words: [voltage, surge, power spike, current fluctuation]
      escape_of_water:
        means: There was a plumbing leak.
        words: [burst pipe, pipe, leak, tank overflowed, geyser burst, hose]
      storm:
        means: There was a storm.
        words: [cyclone, gale, hail, thunderstorm, high winds, lightning]
      flood:
        means: The area was flooded.
        words: [floodwater, waterlogging, river, inundation]
      earthquake:
        means: There was an earthquake.
        words: [quake, tremor]
      burglary:
        means: Someone broke in.
        words: [break-in, broke in, burgled, burglar, forced the door, broke the lock, forced the window,
                cut the grille]
      robbery:
        means: The thief used threats or a weapon.
        words: [mugged, knife, gun, at knifepoint, at gunpoint, threatened, robbers]
      simple_theft:
        means: [Someone stole it without breaking in or threatening anyone., A pickpocket stole it.]
        words: [pickpocket, snatched, pinched, without force, door was unlocked, maid took, stolen from the car]
      accidental_damage:
        means: Someone accidentally damaged it.
        words: [dropped, spilled, knocked over, slipped, fell, by mistake, by accident]
      sunlight:
        means: It was faded or damaged by the sun.
        words: [sun, sunshine, faded, sun-bleached]
      wear_and_tear:
        means: [It wore out with age., It went rusty or mouldy.]
        words: [worn out, rust, corroded, mould, old age, rotted]
      pests:
        means: It was eaten by insects or rodents.
        words: [termites, white ants, rats, mice, moths, cockroaches, chewed]
      mislaid:
        means: The owner misplaced it.
        words: [misplaced, left it behind, left it somewhere, forgot it, cannot find]
      other: [something else, another cause, none of those]
    groups:
      natural_hazard: [storm, flood, earthquake]
      violent_theft: [burglary, robbery]
      any_theft: [burglary, robbery, simple_theft]
      gradual_damage: [sunlight, wear_and_tear, pests]
