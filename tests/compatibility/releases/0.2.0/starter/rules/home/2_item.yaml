decision: home_item
title: Is the item insured property?
product: home
rules:
  - id: contents
    when: {item: [household_goods, portable_electronics, bicycle]}
    then: {listed_as: insured}
    because: Furniture, appliances, clothing, laptops, phones and bicycles are insured as contents.
    source: home/conditions#C.1
  - id: valuables
    when: {item: [cash, jewellery]}
    then: {listed_as: insured}
    because: Cash and jewellery are insured, each up to a limit of its own.
    source: home/conditions#C.2
  - id: not-contents
    when: {item: [motor_vehicle, business_stock, structure]}
    then: {listed_as: uninsured}
    because: Motor vehicles, business stock and the building itself need policies of their own.
    source: home/conditions#C.3
  - id: unlisted-item
    when: {item: other}
    then: {listed_as: unlisted}
    because: The policy does not name this kind of item.
    source: home/conditions#F.4
