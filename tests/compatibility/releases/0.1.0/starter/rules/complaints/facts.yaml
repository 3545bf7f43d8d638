facts:
  # Columns of the customer record, under our names or those of a CRM export.
  cltv:
    type: money
    origin: record
    derive: "= value_formula.worth"
    ask: What is the customer's lifetime value?
    also: [Customer Lifetime Value, lifetime value, CLV]
  # A fact called X_percentile is X's place among the stored customers. With none stored, it is the middle.
  cltv_percentile: {type: number, unit: percent, min: 0, max: 100, origin: record, assume: 50}
  policies_held:
    type: integer
    min: 0
    ask: How many policies does the customer hold?
    also: [Number of Policies]
  open_complaints:
    type: integer
    min: 0
    ask: How many of the customer's complaints are still open?
    also: [Number of Open Complaints]
  months_as_customer:
    type: integer
    unit: months
    min: 0
    ask: How long has the customer been with us?
    also: [Months Since Policy Inception, tenure, customer for]

  # From the conversation. Each is assumed until the customer says otherwise.
  complaint_reason:
    type: choice
    assume: general
    ask: What is the complaint about?
    also: [reason for the complaint]
    values:
      coverage:
        [gap in cover, too little cover, cover is too limited, about the cover, about my cover, exclusions,
         about what is covered, excluded, does not cover, hardly covers, limit is too low, not enough cover,
         poor cover]
      price:
        [too expensive, overpriced, overcharged, premium went up, premium increase, premium hike, premium is too high,
         cannot afford, costly, premium is too much, renewal went up, premium going up, price rise, rate hike,
         rip-off, cheaper elsewhere]
      claim_handling:
        [claim delay, claim is delayed, claim was delayed, claim was rejected, claim was refused, claim was denied,
         rejected claim, slow claim, about a claim, about my claim, claim is dragging, claim is stuck,
         claim is pending, claim not moving, claim papers, claim was cut, claim payout, surveyor,
         turned down my claim, claim turned down, slow my claim, waiting for my claim]
      poor_service:
        [bad service, rude, kept on hold, kept waiting, unhelpful, on hold, nobody called back, nobody rings back,
         no reply, hung up, debited twice, charged twice, double debit, took my premium twice, terrible service,
         nobody answering, nobody answers, never answered, app keeps crashing]
      general: [general complaint]
  dissatisfaction:
    type: choice
    assume: ordinary
    ask: How unhappy is the customer?
    values:
      extreme: [furious, livid, outraged, fuming, disgusted, extremely unhappy, extremely angry, very angry]
      ordinary: []
      slight: [a bit unhappy, slightly unhappy, a little annoyed, mildly annoyed]
  formal_complaint:
    type: boolean
    assume: no
    ask: Has the customer made a formal complaint?
    values:
      yes: [formal complaint, official complaint, complain formally, written complaint]
  intends_to_leave:
    type: boolean
    assume: no
    ask: Has the customer said that they may leave?
    values:
      yes:
        [wants to leave, threatening to leave, threatens to leave, thinking of leaving, wants to cancel,
         threatening to cancel, going to cancel, switch insurer, switch to another insurer, move to a competitor,
         will leave, will cancel, leaving us, port my policy, take my business elsewhere, leaving, switching,
         another insurer, will not renew, not renewing, cancelling, threatens to cancel, go elsewhere, port out]
      no: [wants to stay, happy to stay]
  vulnerable:
    type: boolean
    assume: no
    ask: Does the customer need extra care, for example after a bereavement or through illness or hardship?
    values:
      yes:
        [vulnerable, bereaved, bereavement, recently widowed, passed away, terminally ill, dementia,
         financial hardship, lost my job, lost his job, lost her job, seriously ill, widow, widower, disabled,
         struggling to pay, cannot pay rent]
      maybe: [died, death, funeral, unwell]
