facts:
  item:
    type: choice
    ask: What was lost, stolen or damaged?
    values:
      luggage:
        [suitcase, rucksack, backpack, holdall, clothes, shoes, toiletries, bag, baggage, pushchair, buggy, coat,
         clothing]
      gadget:
        [phone, mobile, iPhone, laptop, tablet, iPad, camera, headphones, MacBook, Kindle, e-reader, earbuds, AirPods,
         GoPro, drone, smartwatch, console]
      valuables:
        [jewellery, necklace, wedding ring, bracelet, earrings, wristwatch, ring, watch, Rolex, pendant, gold chain,
         bangle]
      cash: [banknotes, spending money, holiday money, foreign currency, euros in notes]
  item_value: {type: money, min: 0, ask: "What was it worth?", also: [worth, value, cost]}
  unattended:
    type: boolean
    assume: no
    ask: Was it left unattended in a public place?
    values:
      yes:
        [unattended, left it on the beach, left it by the pool, left on a sunbed, nobody was watching, left it on the table,
         left on the table, left on my towel, left on the beach, left on a bench, left on the seat,
         left it in the bar, was not watching]
      no: [had it with me, in the hotel safe, in my locked room, checked in]
---
decision: baggage_cover
title: Is this baggage loss covered, and what do we pay?
product: [hopper, explorer, voyager]
examples:
  - The airline lost my suitcase, can I claim?
  - My phone was stolen in Barcelona
  - How much will I get for a damaged rucksack worth £200?
  - Someone took my holiday money
  - I lost my necklace on holiday, is it covered?
  - My bag never turned up on the carousel
  - My camera was taken while I was swimming
hit: first
rules:
  - id: cash
    when: {item: cash}
    then: {verdict: not_covered, payable: 0}
    because: We do not cover cash.
    source: travel/wording#4.3
  - id: unattended
    when: {unattended: yes}
    then: {verdict: not_covered, payable: 0}
    because: We do not cover belongings left unattended in a public place.
    source: travel/wording#4.3
  - id: no-gadget-cover
    when: {item: gadget, level_features.gadgets_covered: no}
    then: {verdict: not_covered, payable: 0}
    because: Gadgets are covered on Voyager only.
    source: travel/wording#4.2
  - id: single-article
    when: {item: [gadget, valuables]}
    then:
      verdict: covered
      payable: "= max(min(item_value, level_features.single_article_limit) - level_features.excess, 0)"
    because: We pay its value up to the single article limit, less the excess.
    source: travel/wording#4.1
  - id: luggage
    when: {item: luggage}
    then:
      verdict: covered
      payable: "= max(min(item_value, level_features.baggage_limit) - level_features.excess, 0)"
    because: We pay its value up to the baggage limit, less the excess.
    source: travel/wording#4.1
