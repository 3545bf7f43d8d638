facts:
  treatment:
    type: choice
    ask: What was the treatment for?
    values:
      sudden_illness:
        means: Someone fell ill.
        words: [food poisoning, fever, infection, appendicitis, heart attack, heatstroke, stomach bug, asthma attack,
                pneumonia, stroke, kidney stones, allergic reaction, gastroenteritis, dehydration, collapsed]
      injury:
        means: Someone was injured.
        words: [broken leg, broke my leg, broke my arm, broke my wrist, fracture, sprained, stitches, injured, hurt,
                torn ligament, tore, dislocated, concussion, broken ankle, broken arm, broken collarbone, twisted,
                accident]
      dental:
        means: The treatment is for the teeth.
        words: [dentist, toothache, broken tooth, abscess, lost a filling, tooth, teeth, crown]
      planned:
        means: The treatment was planned in advance.
        words: [cosmetic surgery, hair transplant, routine check-up, elective surgery, veneers, nose job,
                hip replaced, knee replaced, tummy tuck, implants, laser eye]
  winter_sports:
    type: boolean
    assume: no
    ask: Does the trip involve winter sports?
    values:
      yes:
        means: [The trip involves skiing., The trip involves a winter sport.]
        words: [skiing, ski, snowboarding, sledging, on the slopes, off-piste]
      no:
        means: The trip involves no winter sports.
        words: [no skiing, not skiing, no winter sports, without winter sports]
  winter_option_bought:
    type: boolean
    ask: Was the winter sports option bought with the policy?
    values:
      yes:
        means: The customer bought the winter sports option.
        words: [bought the option, added the option, paid for the add-on, have the add-on, has the winter option,
                paid extra for, bought the extra]
      no:
        means: The customer did not buy the winter sports option.
        words: [did not buy the option, didn't buy the option, no add-on, without the add-on, didn't buy the extra,
                didn't add, did not take the option, no winter option]
  intoxicated:
    type: boolean
    assume: no
    ask: Did it happen because of alcohol or illegal drugs?
    values:
      yes:
        means: [The patient was drunk., The patient had taken drugs.]
        words: [drunk, too much to drink, drinking heavily, on drugs, too many drinks, too many cocktails,
                too many beers, tipsy, hammered, mdma, ecstasy, cocaine]
      no:
        means: The patient was sober.
        words: [sober, not drinking, had not been drinking, teetotal, no alcohol]
---
decision: medical_cover
title: Is this medical treatment abroad covered?
product: [hopper, explorer, voyager]
examples:
  - I am in hospital in Spain, will you pay?
  - I broke my leg skiing, am I covered?
  - My son saw a doctor for food poisoning in Egypt
  - Can I claim for an emergency dentist abroad?
  - Does the policy pay for cosmetic surgery in Turkey?
  - I needed stitches after a fall on holiday
  - Are my medical bills overseas covered?
hit: first
rules:
  - id: planned
    when: {treatment: planned}
    then: {verdict: not_covered, limit: 0}
    because: We do not cover planned, routine or cosmetic treatment.
    source: travel/wording#5.3
  - id: undeclared
    when: {undeclared_condition: yes}
    then: {verdict: not_covered, limit: 0}
    because: We do not cover a pre-existing condition that was not declared.
    source: travel/wording#6.1
  - id: intoxicated
    when: {intoxicated: yes}
    then: {verdict: not_covered, limit: 0}
    because: We do not cover expenses that arise from being drunk or from illegal drugs.
    source: travel/wording#6.2
  - id: no-winter-option
    when: {treatment: injury, winter_sports: yes, winter_option_bought: no}
    then: {verdict: not_covered, limit: 0}
    because: A winter sports injury needs the winter sports option.
    source: travel/wording#6.3
  - id: dental
    when: {treatment: dental}
    then: {verdict: covered, limit: 300}
    because: Emergency dental treatment to relieve pain is covered up to £300.
    source: travel/wording#5.2
  - id: emergency
    when: {treatment: [sudden_illness, injury]}
    then: {verdict: covered, limit: "= level_features.medical_limit"}
    because: Emergency treatment abroad is covered up to your level's medical limit.
    source: travel/wording#5.1
