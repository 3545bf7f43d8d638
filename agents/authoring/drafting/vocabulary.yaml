# The facts that drafted rules share, whatever the line of business. Each is declared only if a rule needs it.
benefit:
  type: choice
  ask: What is the claim for?
  values: {}
months_insured:
  type: integer
  unit: months
  min: 0
  ask: How long has the policy been in force without a break?
  means: The customer has had the policy for {value}.
  also: [insured for, covered for, had the policy for, held the policy for]
  derive: "= months_between(policy_start, as_of)"
days_insured:
  type: integer
  unit: days
  min: 0
  ask: How many days ago did the policy start?
  means: The policy started {value} ago.
  derive: "= days_between(policy_start, as_of)"
# A waiting period in days is tested only on a new policy, so that nobody else is asked for the days.
new_policy:
  type: boolean
  origin: record
  derive: "= months_insured < 12"
policy_start:
  type: date
  ask: When did the policy start?
pre_existing:
  type: boolean
  label: pre-existing
  ask: Did the condition exist before the policy started?
  values:
    yes:
      means: The patient had the condition before the policy started.
      words: [before the policy, before joining, existing condition, already had]
    no:
      means: The condition is new.
      words: [new condition, never had it before, no history of, first time]
accident:
  type: boolean
  assume: no
  ask: Was it caused by an accident?
  values:
    yes:
      means: The patient was injured in an accident.
      words: [accident, crash, had a fall]
option_bought:
  type: boolean
  ask: Does the policy's schedule show this optional cover?
  means: The customer has bought the optional cover.
amount_claimed:
  type: money
  min: 0
  ask: How much is claimed?
  means: The amount claimed is {value}.
verdict:
  type: choice
  values: [not_covered, refer, covered]
limit:
  type: money
limit_percent:
  type: number
  unit: percent
  label: limit, as a share of the sum insured
limit_days:
  type: integer
  unit: days
  label: most days
deduction:
  type: text
deducted:
  type: money
deducted_percent:
  type: number
  unit: percent
  label: share deducted
