# What was lost or damaged. "Bike" is in no list, because it may be a bicycle or a motorcycle.
facts:
  item:
    type: choice
    ask: What was lost or damaged?
    also: [object]
    values:
      cash:
        means: The item is cash.
        words: [banknotes, notes, money, coins]
      jewellery:
        means: The item is jewellery.
        words: [necklace, bangles, earrings, ring, chain, gold, watch, mangalsutra]
      laptop:
        means: The item is a computer.
        words: [MacBook, iPad, tablet, notebook computer]
      mobile_phone:
        means: The item is a mobile phone.
        words: [phone, mobile, smartphone, iPhone, handset]
      appliance:
        means: [The item is a television., The item is an appliance.]
        words: [TV, television, fridge, washing machine, air conditioner, AC, microwave, oven]
      furniture:
        means: The item is a piece of furniture, a carpet or a curtain.
        words: [sofa, table, chair, bed, mattress, wardrobe, carpet, curtains]
      clothing:
        means: The item is clothing.
        words: [clothes, saree, jacket, shirts, shoes, suits]
      bicycle:
        means: The item is a bicycle.
        words: [cycle, pushbike, mountain bike]
      motor_vehicle:
        means: The item is a motor vehicle.
        words: [car, motorbike, motorcycle, scooter, two-wheeler]
      business_stock:
        means: The items were meant for sale.
        words: [stock, merchandise, inventory, for sale, for my shop]
      structure:
        means: The building itself was damaged.
        words: [wall, ceiling, roof, plaster, floor tiles]
      other: [another item, some other item, none of these]
    groups:
      portable_electronics: [laptop, mobile_phone]
      household_goods: [appliance, furniture, clothing]
  loss:
    type: money
    min: 0
    ask: How much would it cost to repair or replace?
    means: What was lost or damaged is worth {value}.
    also: [worth, valued at, amount lost, repair, repair cost, replacement cost]
