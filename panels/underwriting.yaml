- name: Broker
  regular_prompt: You placed this application. Say what speaks for the applicant, and which terms they could live with.
- name: Underwriter
  references:
    - {type: index, value: product=motor}
  regular_prompt: Weigh the risk against the underwriting guide. Name the clause behind each point.
- name: Claims handler
  engagement: 0.7
  references:
    - {type: file, value: notes/reading_claims.md}
  regular_prompt: Say what the claims record does and does not show, and what you would ask the applicant.
