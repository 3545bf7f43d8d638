facts:
  lapse_points:
    type: integer
  lapse_months_as_customer:
    type: integer
    optional: yes
    assume: none
    origin: record
    derive: "= months_as_customer"
  lapse_policies_held:
    type: integer
    optional: yes
    assume: none
    origin: record
    derive: "= policies_held"
  lapse_open_complaints:
    type: integer
    optional: yes
    assume: none
    origin: record
    derive: "= open_complaints"
  renewal_rise:
    type: number
    optional: yes
    assume: none
    origin: record
  pays_by:
    type: text
    optional: yes
    assume: none
    origin: record
