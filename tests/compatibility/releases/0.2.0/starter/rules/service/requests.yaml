# What callers want done, and no rule decides. Chat quotes the procedure, collects the facts and hands the request on.
# The links are examples: point them at your own systems.
facts:
  new_address: {type: text, ask: "What is the new address, with its PIN code?"}
  moving_date: {type: date, ask: "On which day does the new address apply?"}
  nominee_name: {type: text, ask: "What is the new nominee's full name?"}
  nominee_relationship: {type: text, ask: "How is the nominee related to the policyholder?"}
  cancellation_date: {type: date, ask: "On which day should the cover end?"}
  cancellation_reason: {type: text, ask: "Why does the customer want to cancel?"}
  phone_number: {type: text, ask: "Which number should we call?"}
  best_time: {type: text, ask: "When should we call?"}
  document:
    type: choice
    ask: Which document is wanted?
    values:
      policy_copy: [copy of the policy, policy document, policy papers, schedule, soft copy]
      proof_of_insurance: [proof, certificate of insurance, insurance certificate, evidence of cover]
      premium_receipt: [receipt, invoice]
      tax_certificate: [tax, 80D]
---
request: make_payment
title: Payment of a premium
examples:
  - I would like to pay my premium
  - Can I make a payment now?
  - How can I pay what I owe?
  - Send me a link to pay
source: service/procedures#1.1
collect: [policy_id]
route: {queue: payments, link: "https://crm.example/policies/{policy_id}/payment"}
---
request: renew_policy
title: Renewal of a policy
examples:
  - I want to renew my policy
  - Please renew my health insurance
  - My policy runs out next week and I want to keep it going
  - Customer is calling to renew
source: service/procedures#1.2
collect: [policy_id]
route: {queue: renewals, link: "https://crm.example/policies/{policy_id}/renewal"}
---
request: cancel_policy
title: Cancellation of a policy
examples:
  - I want to cancel my policy
  - Please cancel my home insurance
  - I have sold the car and no longer need the cover
  - Customer wants to close the policy from the end of the month
source: service/procedures#2.1
collect: [policy_id, cancellation_date, cancellation_reason]
identity_check: yes
route: {queue: policy_admin, link: "https://crm.example/policies/{policy_id}/cancellation"}
---
request: change_address
title: Change of address
examples:
  - We have moved house
  - Can you update my address?
  - I am moving next month and need to give you the new address
  - Customer has shifted to another city
source: service/procedures#3.1
collect: [new_address, moving_date]
identity_check: yes
route: {queue: policy_admin, link: "https://crm.example/customers/{customer_id}/address"}
---
request: change_nominee
title: Change of nominee
examples:
  - I want to change my nominee
  - Please make my wife the nominee
  - How do I update the beneficiary?
  - Customer got married and wants to change the nomination
source: service/procedures#3.2
collect: [policy_id, nominee_name, nominee_relationship]
identity_check: yes
route: {queue: policy_admin, link: "https://crm.example/policies/{policy_id}/nominee"}
---
request: send_documents
title: Copy of a document
examples:
  - Please send me a copy of my policy
  - I have lost my policy papers
  - Can you e-mail my insurance certificate?
  - My landlord wants evidence that I am insured
source: service/procedures#4.1
collect: [policy_id, document]
identity_check: yes
route: {queue: documents, link: "https://crm.example/policies/{policy_id}/documents?type={document}"}
---
request: id_card
title: New ID card
examples:
  - I need a new ID card
  - I have lost my health card
  - My insurance card has not arrived
  - Can you send me the e-card?
source: service/procedures#4.2
collect: [policy_id]
identity_check: yes
route: {queue: documents, link: "https://crm.example/policies/{policy_id}/cards"}
---
request: call_back
title: Call back
examples:
  - Can you call me back?
  - Please ring me tomorrow afternoon
  - I am driving, phone me later
  - Customer asks for a callback
source: service/procedures#5.1
collect: [phone_number, best_time]
route: {queue: call_backs}
---
request: speak_to_manager
title: Call with a manager
examples:
  - I want to speak to a manager
  - Put me through to your supervisor
  - Is there someone more senior I can talk to?
  - Customer is asking for the team leader
source: service/procedures#5.2
route: {queue: duty_manager}
