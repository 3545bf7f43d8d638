# A pattern looks across one customer's records. The assumptions serve a caller who has no record.
facts:
  repeat_complaint: {type: boolean, assume: no, ask: "Is this the customer's second complaint within 30 days?"}
  recent_voucher: {type: boolean, assume: no, origin: record}
  voucher_offered: {type: boolean, assume: no, origin: record}
  discount_declined: {type: boolean, assume: no, origin: record}
  recent_offers: {type: integer, min: 0, assume: 0, origin: record}
---
pattern: repeat_complaint
title: Two complaints within 30 days, and no call back since
match:
  first: {record: event, kind: complaint, within: 30 days}
  second: {record: event, kind: complaint, date: "> first.date"}
unless: {record: event, kind: callback, date: ">= second.date"}
---
pattern: recent_voucher
title: A voucher within 90 days
match:
  voucher: {record: event, kind: voucher, within: 90 days}
---
# An outcome that a CRM posts back is an event of the kind offered, accepted or declined, with its action.
pattern: voucher_offered
title: A voucher was offered within 90 days
match:
  offer: {record: event, kind: offered, action: send_voucher, within: 90 days}
---
pattern: discount_declined
title: A discount was declined within 30 days
match:
  refusal: {record: event, kind: declined, action: renewal_discount, within: 30 days}
---
pattern: recent_offers
title: The offers of the last 30 days
match:
  offer: {record: event, kind: offered, action: [send_voucher, renewal_discount, offer_upgrade], within: 30 days}
count: offer
