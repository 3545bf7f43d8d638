facts:
  product:
    type: choice
    ask: Which level of cover is it, Hopper, Explorer or Voyager?
    also: [cover level, level of cover]
    values:
      hopper: [budget level, budget cover, budget policy, basic cover, cheapest plan]
      explorer: [standard level, standard cover, standard policy, mid-range plan, middle level]
      voyager: [premier level, premier cover, premier policy, top level, top plan]
  cancellation_limit: money
  baggage_limit: money
  single_article_limit: money
  medical_limit: money
  excess: money
  gadgets_covered: boolean
  verdict: {type: choice, values: [not_covered, covered]}
  limit: money
  payable: money
  paid: money  # A column of the claim record.
---
decision: level_features
title: What does this level of cover include?
product: [hopper, explorer, voyager]
examples:
  - What do I get with Explorer?
  - What are the limits on my policy?
  - How much is the excess on Hopper?
  - Does Voyager include gadget cover?
  - Tell me the features of the premier level
  - What is my baggage limit?
  - Summarise the benefits of the budget plan
rules:
  - id: hopper
    when: {product: hopper}
    then: {cancellation_limit: 1000, baggage_limit: 750, single_article_limit: 150, medical_limit: 2000000,
           excess: 150, gadgets_covered: no}
    because: Hopper is our budget level, with an excess of £150.
    source: travel/wording#1.1
  - id: explorer
    when: {product: explorer}
    then: {cancellation_limit: 3000, baggage_limit: 1500, single_article_limit: 300, medical_limit: 5000000,
           excess: 75, gadgets_covered: no}
    because: Explorer is our standard level, with an excess of £75.
    source: travel/wording#1.2
  - id: voyager
    when: {product: voyager}
    then: {cancellation_limit: 7500, baggage_limit: 3000, single_article_limit: 750, medical_limit: 10000000,
           excess: 0, gadgets_covered: yes}
    because: Voyager is our premier level, with gadget cover and no excess.
    source: travel/wording#1.3
