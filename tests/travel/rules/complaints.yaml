facts:
  lifetime_value: {type: money, min: 0, origin: record, ask: "What is the customer's lifetime value?", also: [customer value]}
  complaint_reason:
    type: choice
    assume: general
    ask: What is the complaint about?
    values:
      claim_handling:
        means: The complaint is about how a claim was handled.
        words: [claim was rejected, claim was refused, slow claim, about my claim, still not been paid, claim, payout]
      price:
        means: The complaint is that the price is too high.
        words: [too expensive, overpriced, overcharged, price went up, rip-off, premium, dearer, charged me,
                paid too much]
      poor_service:
        means: The complaint is about rude staff or poor customer service.
        words: [rude, kept on hold, unhelpful, bad service, nobody called back, on hold, hung up, cut off, service,
                helpline, nobody rang back, not rung back, never answered, nobody helping]
      general:
        means: The complaint is about nothing in particular.
        words: [general complaint, nothing specific, nothing in particular, generally unhappy]
  stranded:
    type: boolean
    assume: no
    ask: Is the customer stranded abroad?
    values:
      yes:
        means: The customer is stuck abroad.
        words: [stranded, stuck abroad, cannot get home, can't get home, no way home, stuck in, no flights out,
                cannot get back]
      no:
        means: The customer is not stuck abroad.
        words: [back home, home now, back in the UK, got home safely]
  amount: money
---
decision: next_best_action
title: What should we do about this complaint?
examples:
  - The customer is complaining, what should I do?
  - I want to make a complaint
  - What is the next best action?
  - She is angry that her claim was rejected
  - He says we are too expensive, what can I offer?
  - Your staff were rude and I am fed up
  - The caller is upset and stuck abroad
hit: collect
rules:
  - id: stranded
    when: {stranded: yes}
    then: {action: assistance_team, group: care, duty: yes}
    because: A customer who is stranded abroad goes to the assistance team at once.
    source: service/complaints#1
  - id: claim-review
    when: {complaint_reason: claim_handling}
    then: {action: review_claim, group: remedy, propensity: 50%, value: 200}
    because: A senior handler will review the claim.
    source: service/complaints#2.1
  - id: voucher
    when: {complaint_reason: price, lifetime_value: at least 500}
    then: {action: send_voucher, group: remedy, amount: 20, propensity: 40%, value: 150}
    because: We offer a £20 voucher for the next trip.
    source: service/complaints#2.2
  - id: lounge-pass
    when: {complaint_reason: poor_service, lifetime_value: at least 1000}
    then: {action: lounge_pass, group: remedy, propensity: 60%, value: 250}
    because: We offer an airport lounge pass to make up for the service.
    source: service/complaints#2.3
  - id: apology
    then: {action: apologise, group: remedy, fallback: yes}
    because: We apologise and explain what happened.
    source: service/complaints#2.4
