# A pattern looks across one customer's records. The assumptions serve a caller who has no record.
facts:
  repeat_complaint: {type: boolean, assume: no, ask: "Is this the customer's second complaint within 30 days?"}
  recent_voucher: {type: boolean, assume: no, ask: "Has the customer had a voucher in the last 90 days?"}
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
