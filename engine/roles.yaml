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

# Outputs whose value is said without their name: "Covered", and not "Verdict: covered".
verdict: [verdict, outcome, result, decision, answer]

# Questions on a waiting period, and the openings of definitions that may answer one. Any other definition is left out
# of such an answer, since a period of its own, such as a look-back, would be taken for the wait.
question_on_a_wait: ["*wait*", "*before*cover*", "*before*claim*", "*til*_cover*", "*til*_claim*",
                     "*after_how*cover*", "*after_how*claim*"]
definition_of_a_wait: ["*period*", "*time*", "*wait*"]

# The fact by which a product for one person takes their age.
age: [age]

# Each name from here on is a whole name, or one word of a name: `premium` also fits `net_premium`.

# The facts or outputs that the next best action reports as the customer's value and risk of leaving.
lifetime_value: [cltv]
churn_risk: [churn]

# The fact or output by which the acceptance of offers is estimated.
segment: [segment]

# Columns that `fit` leaves out: those that name a person, and those by which nobody may be treated differently.
identifier: [id, uuid, guid, email, phone_number, surname]
protected: [sex, gender, race, ethnicity, ethnic, religion, caste, nationality, citizenship, disability, disabled,
            pregnant, pregnancy, orientation, marital]
# Columns of digits that `fit` takes as words, and not as quantities.
code: [code, postcode, pincode, zip, zipcode]
# Values that give a protected column away, whatever it is called.
protected_value: [male, female, man, woman, mr, mrs, ms, miss]

# Values of a verdict, or names of a yes-or-no output. They colour the desk's cards and steer panels and drafts.
favourable: [cover, covered, insurable, acceptable, accept, accepted, approve, approved, eligible, payable, granted]
adverse: [decline, declined, reject, rejected, refuse, refused, excluded, deny, denied, ineligible]
referred: [refer, referred, referral, review]

# Amounts that the customer pays, so that `diff` counts a rise as their loss. Any other amount is paid to them.
paid_by_customer: [premium, price, total, deductible, excess, loading, fee, charge]
