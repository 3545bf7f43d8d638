# The names that play each role, unless rules/settings.yaml lists others under `roles`. In a name, * stands for
# any letters. The first name that fits is taken.

# Columns of a policy or a claim, or outputs of a decision, from which chat answers questions about a policy.
status: [status, policy_status, claim_status]
policy_start: [policy_start, start_date, inception_date, effective_date, start]
renewal_date: [renewal_date, expiry_date, end_date, policy_end, effective_to_date, expires, renewal]
premium: [premium, annual_premium, monthly_premium, "*premium*"]
sum_insured: [sum_insured, "*_sum_insured", sum_assured, cover_amount, coverage_amount, annual_limit]
excess: [excess, deductible, "*_excess", "*_deductible", co_payment, copay, patient_share]
yearly_limit: [annual_limit, yearly_limit, sum_insured]
paid: [paid, amount_paid, paid_amount]
documents_awaited: [documents_awaited, awaiting, missing_documents, documents_needed, outstanding_documents]

# Values of a status.
ended_policy: [lapsed, cancelled, canceled, expired, terminated]
closed_claim: [paid, settled, closed, rejected, declined, denied, withdrawn]

# What the desk writes. Only the first name is used.
new_claim_status: [registered]
complaint_event: [complaint]
claims_queue: [claims]
