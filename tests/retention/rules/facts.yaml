# Rules for IBU's customer retention policy. The test links the real PDF in as policies/retention/policy.pdf.
# Rule ids follow the policy's codes. "Chosen" marks a place where the policy can be read in more than one way.
currency: EUR
---
facts:
  # Chosen: the motives are the four that the rule codes stand for, and a plain enquiry. Of the reasons on page 3,
  # a poor garage or tow truck counts as service, and a high deductible as reimbursement. Where a rule says
  # "recently", it means the latest contact. No rule reads the level of dissatisfaction, so it is not declared.
  motive:
    type: choice
    ask: Why did the customer get in touch?
    values:
      coverage: [not covered, partly covered]
      reimbursement: [paid too little, deductible too high]
      delay: [too slow, still waiting]
      service: [rude, poor garage, tow truck]
      information: [enquiry]
  intends_to_leave: {type: boolean, ask: "Is the customer thinking of leaving?"}
  policy_type:
    type: choice
    ask: Which kind of policy is it?
    values: [auto_all_risk, auto_third_party, home_structure_only, home_with_contents]
    groups: {auto: [auto_all_risk, auto_third_party]}
  loaner_clause: {type: boolean, ask: "Does the policy provide a loaner car?"}
  at_fault: {type: boolean, ask: "Did the customer cause the damage?"}
  policy_start: date
  policy_age: {type: integer, unit: days, min: 0, derive: "= days_between(policy_start, as_of)"}
  # Chosen: a claim is opened on the day that the damage is declared, and the latest contact is the ruling's date.
  claim_opened: date
  claim_age: {type: integer, unit: days, min: 0, derive: "= days_between(claim_opened, as_of)"}
  deductible: {type: money, min: 0, ask: "What is the deductible on the claim?"}
  cltv: {type: money, origin: record}
  cltv_percentile: {type: number, unit: percent, min: 0, max: 100, origin: record}
  upgrade_propensity: {type: number, min: 0, max: 1, origin: record}

  discount: {type: number, unit: percent}
  voucher_limit: money
  message: {type: choice, values: [acknowledgement, apology, proposal]}
  to_representative: boolean
  team: {type: choice, values: [claims_expert, client_representative, sales_representative, quality_specialist]}
  alarm: boolean
  upgrade: {type: choice, values: [loaner_clause, contents_cover]}
  call_back_on: date
  tasks: {type: text, many: yes}
  note: text
