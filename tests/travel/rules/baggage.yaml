facts:
  item:
    type: choice
    ask: What was lost, stolen or damaged?
    values:
      luggage:
        means: [The item is a suitcase or a bag., The item is clothing.]
        words: [suitcase, rucksack, backpack, holdall, clothes, shoes, toiletries, bag, baggage, pushchair, buggy,
                coat, clothing]
      gadget:
        means: The item is an electronic device.
        words: [phone, mobile, iPhone, laptop, tablet, iPad, camera, headphones, MacBook, Kindle, e-reader, earbuds,
                AirPods, GoPro, drone, smartwatch, console]
      valuables:
        means: [The item is jewellery., The item is a watch.]
        words: [jewellery, necklace, wedding ring, bracelet, earrings, wristwatch, ring, watch, Rolex, pendant,
                gold chain, bangle]
      cash:
        means: The item is cash.
        words: [banknotes, spending money, holiday money, foreign currency, euros in notes]
  item_value: {type: money, min: 0, ask: "What was it worth?", also: [worth, value, cost]}
  unattended:
    type: boolean
    assume: no
    ask: Was it left unattended in a public place?
    values:
      yes:
        means: The item had been left unattended.
        words: [unattended, left it on the beach, left it by the pool, left on a sunbed, nobody was watching,
                left it on the table, left on the table, left on my towel, left on the beach, left on a bench,
                left on the seat, left it in the bar, was not watching]
      no:
        means: The item had not been left unattended.
        words: [had it with me, in the hotel safe, in my locked room, checked in]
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
