# How the loss happened. List only words that really imply a value, because a question is better than a wrong
# reading: "stolen" does not say whether anyone broke in, so it belongs to no value.
facts:
  peril:
    type: choice
    ask: How did the loss happen?
    also: [cause of loss]
    values:
      fire:
        [caught fire, blaze, flames, burnt down, burned down, explosion, cylinder burst, cylinder blast, burnt,
         gutted, went up in smoke, exploded, blew up, smoke damage, scorched, charred, short circuit fire]
      power_surge:
        [voltage surge, voltage spike, voltage fluctuation, power spike, electrical surge, surge, voltage,
         high voltage, power fluctuation, current fluctuation]
      escape_of_water:
        [burst pipe, pipe burst, pipe leaked, leaking pipe, burst tank, tank burst, tank overflowed, geyser burst,
         geyser leaked, washing machine leaked, washing machine overflowed, washing machine flooded, plumbing leak,
         pipe broke, pipe cracked, pipe leak, water leak, tank leaked, hose came off, hose burst, hose leaked,
         tap burst, tap leaked, heater burst, boiler burst, boiler leaked, drain overflowed, toilet overflowed,
         dishwasher leaked]
      storm:
        [cyclone, hurricane, gale, hail, hailstorm, thunderstorm, high winds, hailstones, windstorm, typhoon, tornado,
         strong winds, gusts, squall]
      flood:
        [floodwater, flash flood, inundation, waterlogging, river overflowed, river burst its banks, flood water,
         waterlogged, river rose, river came over, river came in, dam burst, monsoon flooding]
      earthquake: [quake, earth tremor, tremor, aftershock]
      burglary:
        [break-in, broke in, broke into, broken into, burgled, burglar, housebreaking, forced entry, forced the door,
         forced the lock, forced the window, door was forced, lock was forced, lock smashed, broke the lock,
         broke the door, broke the window, cut the lock, cut the grille, cut the grill, kicked the door in,
         forced open, prised open, pried open, broke open, jemmied, picked the lock, ransacked, padlock cut,
         forced their way in, housebreaker]
      robbery:
        [mugged, mugging, mugger, at knifepoint, at gunpoint, threatened with a knife, threatened with a gun, robbers,
         held up at, armed men, with a knife, with a gun, showed a knife, pulled a knife, pulled a gun, tied up,
         threatened me, threatened him, threatened her, threatened us, beat me up, assaulted]
      simple_theft:
        [pickpocket, pickpocketed, picked my pocket, pocket was picked, snatched, sneak thief, theft without force,
         broke into my car, broke into the car, car was broken into, stolen from my car, stolen from the car,
         snatcher, snatching, pinched, no force used, no force was used, without force, no sign of force, lifted from,
         taken from the car, car window smashed, through the unlocked, door was unlocked, door was left open,
         maid stole, maid took, servant stole, purse was picked, wallet was picked]
      accidental_damage:
        [accidentally damaged, accidentally broke, dropped, spilled, spilt, knocked over, slipped out of my hand,
         knocked off, knocked a cup, knocked a glass, by mistake, by accident, slipped from my hand,
         fell off the table, fell off the wall, sat on it, stepped on it, fell from my hand]
      sunlight:
        [in the sun, sun has faded, faded by the sun, sunshine, sun damage, sun-bleached, UV rays, sun, sunrays,
         bleached by the sun]
      wear_and_tear:
        [worn out, wore out, rust, rusted, corrosion, corroded, mould, mildew, old age, rotted, rotten, mold, fungus]
      pests:
        [termites, white ants, rats, mice, rodents, moths, cockroaches, vermin, insects, rat, ants, woodworm,
         silverfish, borers, bed bugs, chewed, gnawed]
      mislaid:
        [misplaced, left it behind, left it in a taxi, left it on the train, left it on the bus, left it somewhere,
         lost it somewhere, left behind, forgot it, cannot find, think I left it, no idea where, not know where,
         left it in the auto, left it in a cab]
      other: [something else, another cause, some other way, none of those]
    groups:
      natural_hazard: [storm, flood, earthquake]
      violent_theft: [burglary, robbery]
      any_theft: [burglary, robbery, simple_theft]
      gradual_damage: [sunlight, wear_and_tear, pests]
