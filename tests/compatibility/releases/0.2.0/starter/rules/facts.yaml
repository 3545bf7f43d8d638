# Facts that several lines of business share. The others are declared beside the rules that use them.
facts:
  # These three are columns of the policy record.
  product:
    type: choice
    ask: Which policy is it?
    values:
      home:
        means: The policy is home insurance.
        words: [home insurance, home policy, household policy, contents insurance]
      family_health:
        means: The policy is the family health plan.
        words: [family plan, family policy, family floater, family one]
      senior_health:
        means: The policy is the senior health plan.
        words: [senior plan, senior policy, senior citizen plan, senior one]
      flexi_health:
        means: The policy is the Flexi health plan.
        words: [flexi, flexi plan, flexi policy]
  policy_start:
    type: date
    ask: When did the policy first start?
    means: The policy started on {value}.
    also: [start date, inception date, insured since, policy started]
  policy_status:
    type: choice
    values: [active, lapsed, cancelled]
    origin: record
    assume: active
  cover_begun:
    type: boolean
    origin: record
    derive: "= policy_start <= as_of"
    assume: yes

  verdict: {type: choice, values: [not_covered, refer, covered]}
  payable: {type: money}
  paid: {type: money}  # A column of the claim record.
