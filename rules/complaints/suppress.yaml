decision: suppress
title: Which actions must not be offered now?
hit: collect
rules:
  - id: voucher-just-given
    when: {recent_voucher: yes}
    then: {action: send_voucher}
    because: The customer has already had a voucher in the last 90 days.
    source: service/complaints#5.3
