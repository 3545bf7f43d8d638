facts:
  cancellation_reason:
    type: choice
    ask: Why is the trip being cancelled?
    values:
      illness:
        means: [Someone is ill., Someone is injured.]
        words: [too ill to travel, fell ill, taken ill, unwell, unfit to fly, seriously ill, ill, sick, pneumonia,
                chickenpox, covid, flu, appendicitis, taken into hospital, admitted to hospital, broke her leg,
                broke my leg, not fit to travel, come down with, fever, complications]
      bereavement:
        means: Someone has died.
        words: [died, passed away, funeral, death in the family]
      jury_service:
        means: Someone has been called for jury service.
        words: [jury duty, called for jury, jury summons, on a jury]
      home_emergency:
        means: [The home was damaged., The home was burgled.]
        words: [house fire, house flooded, home was flooded, house was burgled, break-in at home, kitchen flooded,
                flat flooded, burgled, break-in, fire at home, burst pipe]
      redundancy:
        means: Someone has lost their job.
        words: [made redundant, laid off, lost my job, job was cut, let go, lost his job, lost her job]
      change_of_mind:
        means: The traveller no longer wants to go.
        words: [changed my mind, changed our minds, no longer want to go, don't fancy it, cold feet, doesn't fancy,
                decided not to go, don't want to go, would rather not go, gone off the idea]
      travel_documents:
        means: There is a problem with a passport or visa.
        words: [passport expired, expired passport, visa refused, no visa, passport is out of date,
                cannot find passport, lost my passport, visa was rejected, visa not come, passport not come]
      other: [another reason, some other reason, a different reason, none of those reasons]
  undeclared_condition:
    type: boolean
    assume: no
    ask: Does it come from a medical condition that was not declared to us?
    values:
      yes:
        means: The insurer was not told about a medical condition.
        words: [undeclared, did not declare, didn't declare, never declared, forgot to declare, never told us,
                never told you, did not tell you, did not mention, not declared]
      no:
        means: The insurer was told about every medical condition.
        words: [already declared, fully declared, new condition, never had it before, I declared, did declare,
                was declared, new illness]
      maybe: [pre-existing, existing condition, diabetes, asthma, heart condition]
---
decision: cancellation_cover
title: Is cancelling this trip covered?
product: [hopper, explorer, voyager]
examples:
  - I have to cancel my holiday, am I covered?
  - My father died and we cannot travel
  - I am too ill to fly next week, can I claim the trip back?
  - I was made redundant and need to call off the trip
  - Can I claim if I change my mind about going?
  - Jury service clashes with my holiday
  - My passport expired so we cannot go
hit: first
rules:
  - id: undeclared
    when: {cancellation_reason: illness, undeclared_condition: yes}
    then: {verdict: not_covered, limit: 0}
    because: We do not cover a pre-existing condition that was not declared.
    source: travel/wording#6.1
  - id: insured-reason
    when: {cancellation_reason: [illness, bereavement, jury_service, home_emergency]}
    then: {verdict: covered, limit: "= level_features.cancellation_limit"}
    because: We cover the costs that you cannot get back when you cancel for this reason.
    source: travel/wording#2.1
  - id: redundancy-on-hopper
    when: {cancellation_reason: redundancy, product: hopper}
    then: {verdict: not_covered, limit: 0}
    because: Hopper does not cover redundancy.
    source: travel/wording#2.2
  - id: redundancy
    when: {cancellation_reason: redundancy}
    then: {verdict: covered, limit: "= level_features.cancellation_limit"}
    because: Explorer and Voyager cover cancellation after redundancy.
    source: travel/wording#2.2
  - id: uninsured-reason
    when: {cancellation_reason: [change_of_mind, travel_documents, other]}
    then: {verdict: not_covered, limit: 0}
    because: This is not one of the reasons for cancelling that we cover.
    source: travel/wording#2.3
