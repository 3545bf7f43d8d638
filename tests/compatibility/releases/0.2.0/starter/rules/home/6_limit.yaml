facts:
  limit: {type: money}
---
decision: home_limit
title: What is the most that we pay for this item?
product: home
hit: first
rules:
  - id: cash-in-burglary
    when: {peril: violent_theft, item: cash}
    then: {limit: "25,000"}
    because: Cash taken in a burglary or a robbery is covered up to ₹25,000.
    source: home/conditions#H.1.1
  - id: cash-in-other-losses
    when: {item: cash}
    then: {limit: "10,000"}
    because: Cash lost to any other insured cause is covered up to ₹10,000.
    source: home/conditions#H.1.2
  - id: jewellery
    when: {item: jewellery}
    then: {limit: "= jewellery_limit"}
    because: Jewellery is covered up to the jewellery limit on the certificate.
    source: home/conditions#H.1.3
  - id: portable-electronics
    when: {item: portable_electronics}
    then: {limit: "75,000"}
    because: A laptop or a mobile phone is covered up to ₹75,000.
    source: home/conditions#H.1.4
  # To change a figure from a given day, end the old rule and start a new one. Earlier rulings can then be replayed.
  - id: bicycle-until-march-2026
    valid_until: 2026-03-31
    when: {item: bicycle}
    then: {limit: "15,000"}
    because: A bicycle is covered up to ₹15,000.
    source: home/conditions#H.1.5
  - id: bicycle
    valid_from: 2026-04-01
    when: {item: bicycle}
    then: {limit: "20,000"}
    because: A bicycle is covered up to ₹20,000.
    source: home/conditions#H.1.5
otherwise:
  then: {limit: "= contents_sum_insured"}
  because: Other contents are covered up to the sum insured on the certificate.
  source: home/conditions#H.1.6
