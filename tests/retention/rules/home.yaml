# Chosen: as written, a customer at 60 or above whose policy is 180 days old or less gets no voucher, though one
# at 59 does. That looks like an oversight, but it is kept. The amounts are ceilings: the agent may give less.
decision: home_voucher
title: How large a voucher may we give for uninsured belongings?
rules:
  - id: ac-home-cont-small-voucher
    when: {motive: coverage, policy_type: home_structure_only, cltv_percentile: "[50..60)"}
    then: {voucher_limit: 100}
    because: Their belongings were uninsured, and a rank from 50 to just under 60 earns as much as €100.
    source: retention/policy#Voucher rule (AC-HOME-CONT-SMALL-VOUCHER)
  - id: ac-home-cont-voucher
    when: {motive: coverage, policy_type: home_structure_only, cltv_percentile: at least 60, policy_age: more than 180}
    then: {voucher_limit: 200}
    because: Their belongings were uninsured, and a rank of 60 or above earns as much as €200 after 180 days with us.
    source: retention/policy#Voucher rule (AC-HOME-CONT-VOUCHER)
otherwise:
  then: {voucher_limit: 0}
  because: This case earns no voucher.
