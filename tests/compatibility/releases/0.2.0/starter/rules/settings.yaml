# Neelgiri General Insurance, a fictional insurer.
format: 1
timezone: Asia/Kolkata
currency: INR

# The office is closed on these days, so add_business_days passes over them.
holidays:
  - 2026-01-26  # Republic Day
  - 2026-05-01  # Maharashtra Day
  - 2026-08-15  # Independence Day
  - 2026-10-02  # Gandhi Jayanti
  - 2026-12-25  # Christmas Day
  - 2027-01-26  # Republic Day
  - 2027-05-01  # Maharashtra Day
  - 2027-08-15  # Independence Day
  - 2027-10-02  # Gandhi Jayanti
  - 2027-12-25  # Christmas Day
