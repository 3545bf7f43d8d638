# Chosen: the policy does not rank its rules, so all that match apply, and actions that can go together are in
# different groups. AC-DEFAULT and RA-DEFAULT are fallbacks: they yield to a rule that says who handles the
# complaint, but not to an offer. Page 4 also lists a counter-offer and a renewal discount; no rule leads to either.
decision: next_best_action
title: What do we do about this complaint?
examples: ["The customer is unhappy, what should I offer?"]
hit: collect
rules:
  - id: ac-auto-subv-disc
    when: {loaner_discount.discount: more than 0}
    then: {action: discount, group: compensation, discount: "= loaner_discount.discount"}
    because: Offer a loaner car at {loaner_discount.discount}% off.
    source: retention/policy#Discount on loaner vehicle (AC-AUTO-SUBV-DISC)
  - id: ac-auto-subv-up
    when: {motive: coverage, policy_type: auto, loaner_clause: no, upgrade_propensity: at least 0.4}
    then: {action: upsell, group: sale, upgrade: loaner_clause}
    because: They lack a loaner car and may well pay to add one.
    source: retention/policy#Propose policy upgrade to include loaner vehicle (AC-AUTO-SUBV-UP)

  # Chosen: AC-AUTO-TPL names no motive, but its code begins with AC, so it is for complaints about coverage.
  # Where its table reassigns to nobody, the complaint stays where it is, and AC-DEFAULT does not move it.
  - id: ac-auto-tpl-message
    when: {motive: coverage, policy_type: auto_third_party, at_fault: yes}
    then: {action: send_message, group: reply, message: "= third_party_handling.message"}
    because: They caused the damage and have third-party cover only, so the reply depends on their value to us.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
  - id: ac-auto-tpl-reassign
    when: {motive: coverage, policy_type: auto_third_party, at_fault: yes, third_party_handling.to_representative: yes}
    then: {action: reassign, group: handler, team: client_representative}
    because: They are worth a representative's time.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)
  - id: ac-auto-tpl-keep
    when: {motive: coverage, policy_type: auto_third_party, at_fault: yes, third_party_handling.to_representative: no}
    then: {action: keep_complaint, group: handler}
    because: The complaint is not passed on.
    source: retention/policy#Customer responsible for damage rule (AC-AUTO-TPL)

  # Chosen: this rule is headed as a voucher, but its text only passes the claim on. The text is followed.
  - id: ac-home-cont-longtime
    when: {motive: coverage, policy_type: home_structure_only, policy_age: more than 180, cltv_percentile: at least 65}
    then: {action: reassign, group: handler, team: sales_representative}
    because: Sales looks after those who rank at 65 or above and have been with us over 180 days.
    source: retention/policy#Voucher rule (AC-HOME-CONT-LONGTIME)
  - id: ac-home-cont-vouchers
    when: {home_voucher.voucher_limit: more than 0}
    then: {action: voucher, group: compensation, voucher_limit: "= home_voucher.voucher_limit"}
    because: Offer help with work such as cleaning or repairs.
    source:
      - retention/policy#Voucher rule (AC-HOME-CONT-SMALL-VOUCHER)
      - retention/policy#Voucher rule (AC-HOME-CONT-VOUCHER)
  - id: ac-home-cont-up
    when: {motive: coverage, policy_type: home_structure_only, upgrade_propensity: at least 0.4}
    then: {action: upsell, group: sale, upgrade: contents_cover}
    because: Their belongings are uninsured, and they may well pay to add them.
    source: retention/policy#Upsell rule (AC-HOME-CONT-UP)

  # Chosen: the business days run from the day of the complaint. The policy names no holidays.
  - id: ra-ded-up
    when:
      motive: reimbursement
      cltv_percentile: at least 50
      deductible: at least 120
      upgrade_propensity: at least 0.4
    then:
      action: task_sequence
      group: handler
      tasks: [Claims expert reviews the amount, Client representative then offers cover with no deductible]
      call_back_on: "= add_business_days(as_of, 8)"
    because: The amount is reviewed before any upgrade is offered. If 8 business days pass in silence, they ring us.
    source: retention/policy#Handling complaint about reimbursed amount related to high deductible (RA-DED-UP)

  - id: hd-ccom-message
    when: {motive: delay}
    then: {action: send_message, group: reply, message: "= delay_handling.message"}
    because: Every complaint about a slow claim gets a reply.
    source: retention/policy#Handling delays in answering to customer - communication (HD-CCOM)
  - id: hd-ccom-reassign
    when: {motive: delay, delay_handling.to_representative: yes}
    then: {action: reassign, group: handler, team: client_representative}
    because: The wait has been long enough to need a representative.
    source: retention/policy#Handling delays in answering to customer - communication (HD-CCOM)
  - id: hd-alarm
    when: {motive: delay, claim_age: at least 2}
    then: {action: forward, group: back_office, team: claims_expert, alarm: yes}
    because: The claim is 2 or more days old, so an expert is told to hurry it.
    source: retention/policy#Handling delays in answering to customer - prioritization alarm (HD-ALARM)
  - id: ac-default
    when: {motive: coverage}
    then: {action: reassign, group: handler, fallback: yes, team: claims_expert, alarm: yes}
    because: An expert looks urgently at a dispute over cover that nobody else takes.
    source: retention/policy#Reassign to claims expert (AC-DEFAULT)
  - id: ra-default
    when: {motive: reimbursement}
    then: {action: reassign, group: handler, fallback: yes, team: claims_expert, alarm: no}
    because: An expert looks at a dispute over the amount that nobody else takes.
    source: retention/policy#Reassign to claims expert (RA-DEFAULT)
  - id: qcs-high-cltv
    when: {motive: service, cltv_percentile: at least 40}
    then: {action: reassign, group: handler, team: client_representative, note: Win this customer back}
    because: A representative follows up poor service for those who rank at 40 or above.
    source: retention/policy#Reassign to specialized client rep (QCS-HIGH-CLTV)
  - id: qcs-all
    when: {motive: service}
    then: {action: forward, group: back_office, team: quality_specialist, note: See what we can do better for all}
    because: The quality team hears of all poor service.
    source: retention/policy#Forward to quality specialist (QCS-ALL)

  # Chosen: the policy gives no test for doing nothing. Every complaint meets some rule above, which leaves enquiries.
  - id: status-quo
    when: {motive: information}
    then: {action: no_action, group: handler, fallback: yes}
    because: An enquiry calls for no effort to keep the customer.
    source: retention/policy#Next Best Action Rules
