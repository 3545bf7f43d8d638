# Columns of the policy record. Each assumes the standard cover, so that a caller with no record gets an answer.
facts:
  contents_sum_insured:
    type: money
    min: 0
    assume: 5 lakh
    ask: What sum insured does the certificate show for contents?
    means: The home contents are insured for {value}.
  jewellery_limit:
    type: money
    min: 0
    assume: 50,000
    ask: What jewellery limit does the certificate show?
    means: The policy's limit for jewellery is {value}.
  accidental_damage_extension:
    type: boolean
    assume: no
    ask: Does the certificate show the accidental damage extension?
    also: [accidental damage add-on, accidental damage cover, accidental damage option]
    values:
      yes:
        means: The customer bought the accidental damage add-on.
      no:
        means: The customer did not buy the accidental damage add-on.
  away_from_home_extension:
    type: boolean
    assume: no
    ask: Does the certificate show the away-from-home extension?
    also: [away from home add-on, away from home cover, away from home option]
    values:
      yes:
        means: The customer bought the away-from-home add-on.
      no:
        means: The customer did not buy the away-from-home add-on.
