decision: suppress
title: Which actions must not be offered now?
hit: collect
rules:
  - id: voucher-just-given
    when: {recent_voucher: yes}
    then: {action: send_voucher}
    because: The customer has already had a voucher in the last 90 days.
    source: service/complaints#5.3
  - id: voucher-just-offered
    when: {voucher_offered: yes}
    then: {action: send_voucher}
    because: The customer has already been offered a voucher in the last 90 days.
    source: service/complaints#5.3
  - id: discount-just-declined
    when: {discount_declined: yes}
    then: {action: renewal_discount}
    because: The customer declined a discount in the last 30 days.
    source: service/complaints#5.6
  - id: voucher-over-contact-limit
    when: {recent_offers: at least 2}
    then: {action: send_voucher}
    because: The customer has had 2 offers in the last 30 days, which is the limit.
    source: service/complaints#5.6
  - id: discount-over-contact-limit
    when: {recent_offers: at least 2}
    then: {action: renewal_discount}
    because: The customer has had 2 offers in the last 30 days, which is the limit.
    source: service/complaints#5.6
  - id: upgrade-over-contact-limit
    when: {recent_offers: at least 2}
    then: {action: offer_upgrade}
    because: The customer has had 2 offers in the last 30 days, which is the limit.
    source: service/complaints#5.6
