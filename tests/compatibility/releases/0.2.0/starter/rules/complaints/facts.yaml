facts:
  # Columns of the customer record, under our names or those of a CRM export.
  cltv:
    label: CLTV
    type: money
    origin: record
    derive: "= value_formula.worth"
    ask: What is the customer's lifetime value?
    also: [Customer Lifetime Value, lifetime value, CLV]
  # A fact called X_percentile is X's place among the stored customers. With none stored, it is the middle.
  cltv_percentile: {label: CLTV percentile, type: number, unit: percent, min: 0, max: 100, origin: record, assume: 50}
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
        means: [The complaint is that the policy covers too little., The complaint is about what the policy covers.]
        words: [exclusions, excluded, about the cover, about my cover, does not cover, limit is too low]
      price:
        means: [The complaint is about the price., The premium is too high.]
        words: [too expensive, overpriced, premium went up, premium is too high, price rise, cannot afford]
      claim_handling:
        means: The complaint is about how a claim was handled.
        words: [claim delay, claim was rejected, claim is pending, about my claim, surveyor]
      poor_service:
        means: The complaint is about rude staff or poor customer service.
        words: [bad service, rude, on hold, kept waiting, nobody called back, hung up, charged twice]
      general:
        means: The complaint is about nothing in particular.
        words: [general complaint]
  dissatisfaction:
    type: choice
    assume: ordinary
    ask: How unhappy is the customer?
    values:
      extreme:
        means: The customer is absolutely furious.
        words: [furious, livid, outraged, fuming, disgusted, extremely unhappy, very angry]
      ordinary:
        means: The customer is unhappy.
      slight:
        means: The customer is only slightly annoyed.
        words: [a bit unhappy, slightly unhappy, a little annoyed]
  formal_complaint:
    type: boolean
    assume: no
    ask: Has the customer made a formal complaint?
    values:
      yes:
        means: [The customer wants the complaint to be formally registered., The customer wants a formal procedure.]
        words: [formal complaint, official complaint, complain formally, written complaint, on record]
      no:
        means: The customer is not making a formal complaint.
  intends_to_leave:
    type: boolean
    assume: no
    ask: Has the customer said that they may leave?
    values:
      yes:
        means: [The customer wants to end the policy., The customer will not renew the policy.,
                The customer is going to leave for another company.]
        words: [wants to leave, threatening to leave, leaving, cancel, switch insurer, another insurer, not renew,
                go elsewhere, port]
      no:
        means: The customer has not said that they will leave.
        words: [wants to stay, happy to stay]
  vulnerable:
    type: boolean
    assume: no
    ask: Does the customer need extra care, for example after a bereavement or through illness or hardship?
    values:
      yes:
        means: [A relative has died., The customer is seriously ill., The customer is in financial hardship.]
        words: [bereaved, widowed, passed away, terminally ill, dementia, hardship, lost my job, disabled]
      no:
        means: The customer needs no extra care.
      maybe: [died, death, funeral, unwell]
