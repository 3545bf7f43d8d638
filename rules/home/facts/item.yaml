# What was lost or damaged. "Bike" is in no list, because it may be a bicycle or a motorcycle.
facts:
  item:
    type: choice
    ask: What was lost or damaged?
    also: [object]
    values:
      cash:
        means: Cash was lost.
        words: [banknotes, notes, money, coins]
      jewellery:
        means: Jewellery or a watch was lost or damaged.
        words: [necklace, bangles, earrings, ring, chain, gold, watch, mangalsutra]
      laptop:
        means: A laptop or a tablet was lost or damaged.
        words: [MacBook, iPad, tablet, notebook computer]
      mobile_phone:
        means: A mobile phone was lost or damaged.
        words: [phone, mobile, smartphone, iPhone, handset]
      appliance:
        means: A television or a household appliance was lost or damaged.
        words: [TV, television, fridge, washing machine, air conditioner, AC, microwave, oven]
      furniture:
        means: Furniture or furnishings were lost or damaged.
        words: [sofa, table, chair, bed, mattress, wardrobe, carpet, curtains]
      clothing:
        means: Clothes were lost or damaged.
        words: [clothes, saree, jacket, shirts, shoes, suits]
      bicycle:
        means: A bicycle was lost or damaged.
        words: [cycle, pushbike, mountain bike]
      motor_vehicle:
        means: A car, a scooter or a motorcycle was lost or damaged.
        words: [car, motorbike, motorcycle, scooter, two-wheeler]
      business_stock:
        means: Goods kept for sale were lost or damaged.
        words: [stock, merchandise, inventory, for sale, for my shop]
      structure:
        means: A wall, a roof or another part of the building was damaged.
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
