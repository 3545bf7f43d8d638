# What was lost or damaged. "Bike" is in no list, because it may be a bicycle or a motorcycle.
facts:
  item:
    type: choice
    ask: What was lost or damaged?
    also: [object]
    values:
      cash: [banknotes, currency notes, coins, money was stolen, money was taken, money is gone, stole my money]
      jewellery: [jewelry, jewels, necklace, bangles, bracelet, earrings, gold chain, gold ring, wedding ring,
                  diamond ring, mangalsutra, wristwatch]
      laptop: [notebook computer, tablet computer, MacBook, iPad]
      mobile_phone: [phone, mobile, smartphone, cellphone, iPhone, handset]
      appliance: [television, TV, fridge, refrigerator, washing machine, air conditioner, microwave, dishwasher]
      furniture: [sofa, couch, dining table, chair, mattress, wardrobe, carpet, rug, curtains]
      clothing: [clothes, saree, sari, jacket, shirts, shoes]
      bicycle: [pedal cycle, pushbike, push bike, mountain bike]
      motor_vehicle: [car, motorbike, motorcycle, scooter, moped]
      business_stock: [shop stock, stock in trade, goods for sale, merchandise]
      structure: [building itself, brickwork, plasterwork, roof tiles, foundations, compound wall]
      other: [another item, some other item, none of these]
    groups:
      portable_electronics: [laptop, mobile_phone]
      household_goods: [appliance, furniture, clothing]
  loss:
    type: money
    min: 0
    ask: How much would it cost to repair or replace?
    also: [worth, valued at, amount lost, repair, repair cost, replacement cost]
