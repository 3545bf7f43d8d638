# What was lost or damaged. "Bike" is in no list, because it may be a bicycle or a motorcycle.
facts:
  item:
    type: choice
    ask: What was lost or damaged?
    also: [object]
    values:
      cash:
        [banknotes, currency notes, coins, money was stolen, money was taken, money is gone, stole my money,
         money from the, notes and coins, in notes, just withdrawn]
      jewellery:
        [jewelry, jewels, necklace, bangles, bracelet, earrings, gold chain, gold ring, wedding ring, diamond ring,
         mangalsutra, wristwatch, ring, gold, silver ornaments, ornaments, pendant, anklet, nose pin, diamonds, watch,
         chain]
      laptop: [notebook computer, tablet computer, MacBook, iPad, notebook, tablet, Chromebook, ThinkPad]
      mobile_phone: [phone, mobile, smartphone, cellphone, iPhone, handset, cell phone, Android phone]
      appliance:
        [television, TV, fridge, refrigerator, washing machine, air conditioner, microwave, dishwasher, telly, AC,
         aircon, oven, cooker, stove, mixer grinder, mixer, blender, freezer, water purifier, inverter, air cooler,
         vacuum cleaner, music system, home theatre, toaster, kettle, dryer]
      furniture:
        [sofa, couch, dining table, chair, mattress, wardrobe, carpet, rug, curtains, bed, cot, table, cupboard,
         cabinet, almirah, bookshelf, desk, dresser, recliner, settee, showcase, sideboard, TV unit, bedding,
         armchair]
      clothing: [clothes, saree, sari, jacket, shirts, shoes, suits, dresses, lehenga, coat, trousers, kurta]
      bicycle: [pedal cycle, pushbike, push bike, mountain bike, cycle, pedal bike, road bike, pedal one]
      motor_vehicle: [car, motorbike, motorcycle, scooter, moped, scooty, two-wheeler, SUV]
      business_stock:
        [shop stock, stock in trade, goods for sale, merchandise, stock, inventory, for her boutique, for my shop,
         for my business, shop goods, goods for my shop, for sale, to sell]
      structure:
        [building itself, brickwork, plasterwork, roof tiles, foundations, compound wall, walls, ceiling, roof,
         plaster, floor tiles, balcony railing]
      other: [another item, some other item, none of these]
    groups:
      portable_electronics: [laptop, mobile_phone]
      household_goods: [appliance, furniture, clothing]
  loss:
    type: money
    min: 0
    ask: How much would it cost to repair or replace?
    also: [worth, valued at, amount lost, repair, repair cost, replacement cost]
