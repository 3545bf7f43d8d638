# Every rule that matches proposes an action. The answer holds each duty, and then the best of each group by
# propensity × value. A fallback is chosen only when nothing else in its group fits.
facts:
  respond_by: {type: date}
  amount: {type: money}
  discount: {type: number, unit: percent}
  tasks: {type: text, many: yes}
---
decision: next_best_action
title: What should we do about this complaint?
examples:
  - The customer is complaining, what should I do?
  - What is the next best action?
  - I want to make a complaint
  - She is unhappy that her premium went up
  - He is angry and threatening to leave
  - How should I handle this complaint about coverage?
  - What can I offer to keep this customer?
  - The caller is upset that the claim was delayed
  - Should this complaint be escalated?
  - Can we give a goodwill voucher?
  - Just cancel my policy, I have had enough
  - I am fed up with your poor service
hit: collect
rules:
  # Duties come before the customer's value, and nothing suppresses them.
  - id: vulnerable-customer
    when: {vulnerable: yes}
    then: {action: extra_care_team, group: care, duty: yes}
    because: A customer who needs extra care is looked after by our extra care team.
    source: service/complaints#3.1
  - id: second-complaint
    when: {repeat_complaint: yes}
    then: {action: escalate, group: escalation, duty: yes, respond_by: "= add_business_days(as_of, 2)"}
    because: This is a second complaint within 30 days, so a manager must call back within 2 business days.
    source: service/complaints#3.2
  - id: formal-complaint
    when: {formal_complaint: yes}
    then:
      action: open_formal_complaint
      group: formal
      duty: yes
      respond_by: "= add_business_days(as_of, 3)"
      tasks: [acknowledge in writing, assign a case officer, send the final answer]
    because: A formal complaint gets a case officer, who must call the customer within 3 business days.
    source: service/complaints#3.3

  - id: dedicated-adviser
    when: {customer_value.segment: high}
    then: {action: dedicated_adviser, group: handling, propensity: 70%, value: 5000}
    because: A dedicated adviser takes this complaint and stays with it until it is closed.
    source: service/complaints#4.1
  - id: courteous-reply
    when: {customer_value.segment: low}
    then: {action: courteous_reply, group: handling}
    because: We reply courteously and put right any mistake, without making an offer.
    source: service/complaints#4.3

  - id: retention-team
    when: {customer_value.segment: [high, middle], churn_risk: high}
    then: {action: retention_team, group: retention, propensity: 50%, value: 6000}
    because: The customer is likely to leave and we want to keep them, so our retention team will call.
    source: service/complaints#5.1

  # The middle segment gets the cheapest step that fits the complaint.
  - id: instalments
    when: {customer_value.segment: middle, complaint_reason: price}
    then: {action: offer_instalments, group: retention, propensity: 40%, value: 2000}
    because: The complaint is about price, so we offer monthly instalments at no extra charge.
    source: service/complaints#4.2.1
  - id: claim-review
    when: {customer_value.segment: middle, complaint_reason: claim_handling}
    then: {action: review_claim, group: retention, propensity: 50%, value: 2000}
    because: The complaint is about a claim, so a second claims handler will review it.
    source: service/complaints#4.2.2
  - id: cover-review
    when: {customer_value.segment: middle, complaint_reason: coverage}
    then: {action: review_cover, group: retention, propensity: 30%, value: 2000}
    because: The complaint is about coverage, so we offer a free review of the customer's cover.
    source: service/complaints#4.2.3
  - id: apology-call
    when: {customer_value.segment: middle}
    then: {action: apology_call, group: retention, fallback: yes}
    because: A team leader will call to apologise and to hear the complaint.
    source: service/complaints#4.2.4

  - id: coverage-voucher
    when: {complaint_reason: coverage, customer_value.segment: [high, middle], policies_held: at least 2}
    then: {action: send_voucher, group: goodwill, amount: 500, propensity: 30%, value: 1500}
    because: A valued customer with 2 or more policies who complains about coverage gets a voucher for ₹500.
    source: service/complaints#5.2
  - id: loyalty-discount
    when: {complaint_reason: price, cltv_percentile: at least 90}
    then: {action: renewal_discount, group: goodwill, discount: 5%, propensity: 60%, value: 3000}
    because: A customer at the 90th percentile of value or above who complains about price gets 5% off the next renewal.
    source: service/complaints#5.4
  - id: cover-upgrade
    when: {complaint_reason: coverage, customer_value.segment: high, policies_held: at most 1}
    then: {action: offer_upgrade, group: goodwill, propensity: 20%, value: 4000}
    because: A customer of high value with no more than 1 policy who wants more cover is offered an upgrade.
    source: service/complaints#5.5
