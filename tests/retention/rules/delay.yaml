# The table on page 9 is a picture too, so its figures are under `derived`.
# Chosen: its column speaks of days over a target, but the definition above it counts days since the claim was
# opened, and no target is given anywhere. The definition is followed.
decision: delay_handling
title: How do we answer a complaint about a slow claim?
rules:
  - id: hd-ccom1
    when: {claim_age: at least 10}
    then: {message: apology, to_representative: yes}
    because: After 10 days or more we say sorry, and a representative takes over.
    source: retention/policy#Handling delays in answering to customer - communication (HD-CCOM)
    derived: ["10"]
  - id: hd-ccom2
    when: {claim_age: 2 to 9}
    then: {message: apology, to_representative: no}
    because: After 2 to 9 days we say sorry.
    source: retention/policy#Handling delays in answering to customer - communication (HD-CCOM)
    derived: ["2", "9"]
  - id: hd-ccom3
    when: {claim_age: at most 1}
    then: {message: acknowledgement, to_representative: no}
    because: The claim has only just come in, so we confirm that we have the complaint.
    source: retention/policy#Handling delays in answering to customer - communication (HD-CCOM)
    derived: ["1"]
