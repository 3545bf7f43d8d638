# The terms of policy wordings, each with the everyday words that callers use for it.
#
# A line is `terms: everyday words`, and commas separate the entries of each side. A question that holds any of the
# everyday words is also searched for by the terms. Word endings do not matter, but an irregular form such as "stole"
# needs an entry of its own. The list holds the language of the trade, and says nothing of what any product covers.

every line:
  deductible, excess: excess, deductible, out of pocket, own pocket, pay myself, pay ourselves, first part, my share
  co-payment: copay, co-pay, my share, share of the bill, part of the bill, percentage of the bill
  sum insured, limit of liability: maximum, most you pay, most you will pay, cap, ceiling, upper limit, cover amount
  premium: price, monthly payment, yearly payment, cost of the policy, cost of insurance, cost of the cover
  instalment, installment: monthly, quarterly, in parts, spread the cost, direct debit, EMI
  grace period, non-payment of premium: pay late, paid late, late payment, missed a payment, miss a payment, forgot to pay,
    forgot to renew, renew late, overdue, behind on payments, stop paying, not paid
  cancellation, termination: cancel, end the policy, end my policy, stop the policy, stop my policy, quit, give up the policy,
    get out of, close the policy, end the contract
  free look period, cooling-off, withdrawal: change my mind, changed my mind, just bought, return the policy, second thoughts
  refund: money back, premium back, pay me back
  reimbursement: pay me back, paid back, claim back, paid upfront, paid myself
  renewal: extend, another year, next year, roll over, carry on, continue the policy, runs out
  period of insurance, commencement, inception: cover start, cover begin, policy start, policy begin, kick in, take effect
  expiry, period of insurance: cover end, cover stop, policy end, run out, ran out, how long does the cover last
  waiting period: wait, how soon, straight away, right away, from day one
  notification of claim, notice: report, tell you, let you know, inform, deadline, make a claim, put in a claim
  documents, proof, evidence: paperwork, papers, receipt, what to send, need to send, prove
  settlement of claim, payment of claim: payout, pay out, get paid, get my money, be paid
  rejection, repudiation: turned down, turn down, refused, denied, declined
  complaint, grievance, ombudsman: complain, unhappy, not happy, dissatisfied, escalate, bad service, appeal
  dispute, arbitration, appraisal: disagree, don't agree, do not agree, argue, challenge
  jurisdiction, governing law, legal action: which court, which law, sue you, take you to court, sue the insurer
  misrepresentation, non-disclosure, material fact: lie, lied, lying, didn't tell, did not tell, didn't mention, forgot to mention,
    hid, hide, wrong information, untrue, not declare, didn't declare
  fraud, fraudulent: fake, cheat, scam, made up, exaggerate, forged, inflate, con, conned, tricked
  other insurance, contribution, multiple policies: two policies, another policy, another insurer, second policy, insured twice,
    both policies, more than one policy
  subrogation, recovery: get it back from, claim from the other, chase the other, go after, person responsible
  assignment, transfer: sell, sold, new owner, hand over, sign over
  change of risk, alteration, endorsement: change my details, update my details, circumstances change, amend
  change of address, change of residence: move house, moving house, moved house, move home, moving home, new address, relocate
  territorial limits, geographical area, geographical limits: abroad, overseas, another country, other countries, foreign, outside the country, worldwide
  no claim bonus, cumulative bonus, no claim discount: no claims, never claim, don't claim, didn't claim, claim-free, not claimed
  limitation period, time bar: too late to claim, how long to claim, years later
  personal data, privacy: my data, my information, my details, GDPR
  insured person, family member: wife, husband, partner, girlfriend, boyfriend, relative
  spouse: wife, husband, married, marry, marriage
  dependent child, children: son, daughter, kid, toddler, teenager
  parent: mother, father, mum, mom, dad
  intentional, wilful, deliberate: on purpose, purposely, meant to
  negligence, reasonable care: careless, my fault, my own fault, left open, left unlocked, forgot to lock
  war, hostilities: invasion, armed conflict, military, bombing, missile, fighting
  terrorism: terrorist, bomb, terror attack
  riot, strike, civil commotion: protest, demonstration, unrest, mob, looting, looters
  nuclear, radioactive: radiation, atomic, reactor
  confiscation, seizure, government authority: seized, impounded, customs, taken by the police
  breach of law, criminal act: crime, illegal, arrested, breaking the law
  alcohol, intoxication, under the influence: drunk, drinking, drink driving, tipsy, beer, wine, booze, over the limit
  drugs, narcotics, substance abuse: stoned, cannabis, cocaine, heroin, addict, addiction, rehab, overdose
  epidemic, pandemic, infectious disease: covid, coronavirus, outbreak, lockdown, virus
  death: die, died, dies, dying, dead, passed away, passes away, killed, fatal
  bodily injury, accident: hurt, injured, wounded, broke my leg, broke my arm, broken bone, sprained, slipped, tripped

health:
  hospitalisation, in-patient: admitted, hospital stay, stay in hospital, in hospital, overnight, ward
  out-patient, OPD, consultation: doctor's visit, see a doctor, visit a doctor, GP, clinic visit, not admitted, appointment
  day care treatment: same day, few hours, no overnight, without staying, less than a day, day surgery
  domiciliary hospitalisation, home treatment: treated at home, treatment at home, care at home, nurse at home, no bed
  pre-hospitalisation: before admission, before hospital, before being admitted, before the operation, before surgery
  post-hospitalisation: after discharge, after hospital, after leaving hospital, follow-up, after the operation, after surgery
  pre-existing disease: already had, already have, had before, existing illness, existing condition, old illness, medical history,
    long-standing, before I bought, before the policy
  room rent, boarding, accommodation: private room, single room, hospital room, bed charges, deluxe room, room charges
  intensive care unit: ICU, critical care, ventilator, life support
  cashless, network provider: pay the hospital directly, direct billing, without paying, upfront, tie-up, panel hospital,
    which hospitals, approved hospital
  pre-authorisation: approval, permission, planned operation, planned admission
  surgery, surgical procedure: operation, operated, go under the knife
  medical practitioner, physician: doctor, GP, specialist, consultant
  medicines, drugs, pharmacy: pills, tablets, medication, prescription, chemist
  diagnostic, investigation: scan, x-ray, MRI, blood test, lab test, ultrasound, tests
  maternity, childbirth, pregnancy: pregnant, having a baby, have a baby, give birth, giving birth, delivery, c-section,
    caesarean, cesarean, expecting, labour
  new born baby: newborn, infant, just born, new baby
  termination of pregnancy, miscarriage: abortion, lost the baby
  infertility, sterility, assisted reproduction: IVF, fertility, conceive, surrogate, test tube, get pregnant
  contraception, sterilisation: birth control, vasectomy, family planning
  congenital anomaly: birth defect, born with, from birth, since birth
  cosmetic, plastic surgery: nose job, facelift, botox, liposuction, tummy tuck, hair transplant, breast implants, looks, beauty
  obesity, weight control, bariatric: weight loss, lose weight, overweight, slimming, gastric band, gastric bypass, fat
  dental treatment: tooth, teeth, dentist, toothache, filling, root canal, braces, dentures
  refractive error, eyesight: lasik, laser eye, short-sighted, long-sighted, vision, myopia
  spectacles, contact lenses: glasses, eyeglasses, specs, sunglasses
  cataract: eye operation, eye surgery, cloudy lens
  hearing aid: deaf, hearing loss, hard of hearing
  prosthesis, medical appliances, durable equipment: wheelchair, crutches, artificial leg, artificial limb, walker, walking frame
  joint replacement: new knee, new hip, knee replacement, hip replacement, knee operation, hip operation
  mental illness, psychiatric: depression, anxiety, stress, therapy, therapist, counselling, mental health, breakdown of nerves
  self-inflicted injury, suicide: self-harm, kill myself, kills himself, kills herself, own life, harm myself
  AYUSH, alternative treatment: ayurveda, ayurvedic, homeopathy, herbal, acupuncture, yoga, naturopathy, traditional medicine
  unproven, experimental treatment: clinical trial, untested, new treatment
  modern treatment, advanced technology: robot, robotic, stem cell, immunotherapy
  organ donor, transplant: donate, donating, new kidney, new liver, give a kidney
  health check-up, preventive: annual check, checkup, screening, medical exam, physical
  vaccination, inoculation: vaccine, jab, shots, immunisation
  ambulance, emergency transport: paramedic, taken to hospital, ride to hospital, rushed to hospital
  air ambulance, evacuation: helicopter, airlift, airlifted, medevac
  hospital cash, daily allowance: per day, each day in hospital, daily cash, pocket money
  restoration, reinstatement, reload of sum insured: used up, use up, exhausted, refill, top up, recharge
  portability, migration: switch insurer, switch company, change insurer, move my policy, another company, switch plan
  critical illness: cancer, heart attack, stroke, kidney failure, serious illness
  cancer, malignant, chemotherapy: chemo, tumour, tumor, oncology, radiotherapy
  hypertension: blood pressure, BP
  diabetes: blood sugar, sugar, insulin, diabetic
  cardiac, coronary: heart, bypass, stent
  renal, dialysis: kidney
  calculus, calculi: kidney stone, gallstone, bladder stone
  haemorrhoids, piles: piles, haemorrhoids, hemorrhoids
  physiotherapy, rehabilitation: physio, physical therapy
  rest cure, convalescence, respite care: nursing home, care home, bed rest, recuperate, spa
  dietary supplements: vitamins, protein powder, tonic, minerals
  non-medical expenses, consumables: gloves, masks, toiletries, diapers, nappies
  change of gender: sex change, transgender, gender reassignment
  sexually transmitted, venereal disease: STD, STI, HIV, AIDS
  second opinion: another doctor, second doctor

home:
  theft: steal, stole, stolen, thief, thieves, nicked, pinched, swiped, pickpocket, snatched, shoplifted
  burglary, forcible entry: break-in, broke in, broke into, broken into, break into, burgled, burglar, intruder, forced the door
  robbery, threat of violence: mugged, mugging, mugger, robbed, held up, knifepoint, gunpoint
  vandalism, malicious damage: graffiti, vandal, smashed up, trashed, keyed, spray paint, egged
  escape of water, discharge, overflow: leak, leaked, burst pipe, pipe burst, dripping, washing machine, dishwasher, bath ran over
  plumbing: pipe, tap, faucet, toilet, sink, water heater
  sewer, drain, backup: sewage, blocked drain, backed up, sump
  flood, inundation, surface water: river, flash flood, heavy rain, under water, storm surge, high tide
  storm, windstorm, tempest: wind, gale, hurricane, tornado, cyclone, typhoon, blew off, blown off, blew down, blown down
  freezing, frost: frozen, froze, cold snap, ice
  weight of snow, snow pressure: snow, snowfall
  earthquake, earth movement: quake, tremor, seismic
  subsidence, landslide, settling: sinking, sinkhole, mudslide, cracks in the wall, ground moved, landslip
  fire, smoke: burn, burnt, burned, blaze, flames, scorch, soot, candle
  lightning: thunderstorm, thunderbolt
  explosion: blew up, blast, exploded
  electrical current, power surge, short circuit: surge, voltage, power spike, fried
  power failure, interruption of supply: power cut, blackout, outage, electricity went
  spoilage, refrigerated food: freezer, fridge, food went off, defrosted, thawed
  falling objects, impact: tree fell, fallen tree, branch fell, drove into, crashed into
  glass breakage, glazing: broken window, smashed window, cracked window, window pane, mirror, shattered
  accidental damage: dropped, spilled, spilt, knocked over, by accident, by mistake
  wear and tear, deterioration: worn, worn out, old age, aging, ageing, gradually, over time, rusty
  mould, mold, fungus, rot: damp, mildew, mouldy, moldy, condensation
  vermin, rodents, insects: rat, mouse, mice, termite, moth, bedbug, woodworm, squirrel, cockroach, pest, marten, raccoon
  animals, pets: dog, cat, puppy, kitten, horse, parrot, rabbit, hamster
  mechanical breakdown, defect: stopped working, broke down, faulty, malfunction, packed up
  faulty workmanship, construction: builder, contractor, botched, renovation, building work, remodel
  contents, personal property, household goods: belongings, stuff, my things, possessions, furniture, sofa, clothes
  dwelling, building, residence premises: house, flat, apartment, condo, roof, walls
  other structures, outbuildings: shed, garage, fence, gazebo, greenhouse, barn, gate
  trees, shrubs, plants: garden, lawn, hedge, yard, flowers, bushes
  jewellery, jewelry, valuables: ring, necklace, bracelet, earrings, gold, diamond, wristwatch
  money, cash, securities: banknotes, coins, wallet, purse, currency
  works of art, collections: painting, antique, sculpture, stamps
  electronic equipment: laptop, computer, phone, smartphone, tablet, iPad, iPhone, camera, TV, television, gadget, console
  bicycle, cycle: bike, e-bike, pushbike
  watercraft: boat, canoe, kayak, yacht, jet ski, dinghy
  aircraft: drone, plane, glider
  firearms: gun, rifle, pistol, shotgun
  locks, keys: locksmith, locked out, lost my key
  credit card, unauthorised use, forgery: bank card, debit card, card stolen, counterfeit
  loss of use, additional living expenses, alternative accommodation: somewhere to stay, somewhere else to live, place to stay,
    can't live, cannot live, move out, uninhabitable, unlivable, stay in a hotel, temporary housing
  loss of rent, rental value: rental income, lost rent, rent out, rented out
  tenant, roomer, boarder: lodger, renter, roommate, flatmate, airbnb, sublet
  unoccupied, vacant: empty, nobody home, nobody living, no one living, away for months
  away from the premises, temporarily removed: away from home, outside the home, outside the house, in storage, at college
  debris removal, clearance: clean up, cleanup, rubble, clear away, haul away
  reasonable repairs, mitigation of loss: temporary repair, emergency repair, board up, tarp, stop further damage
  replacement cost, replacement value: new for old, brand new, new one, full price, rebuild
  actual cash value, depreciation, current value: second-hand, used value, what it was worth, what it is worth, lost value
  underinsurance, average: insured for less, insured too low, underinsured, not enough cover
  mortgagee, lender: mortgage, bank loan, home loan
  ordinance or law: building code, building regulations, planning rules
  business, professional activity: work from home, home office, self-employed, my work, side job, work tools
  fire department service charge: fire brigade, firefighters, firemen, fire engine
  domestic employee, residence employee: cleaner, maid, nanny, housekeeper, gardener, au pair, babysitter

motor:
  motor vehicle: car, van, truck, auto, SUV, motorbike, motorcycle, scooter, moped
  collision, accidental damage: crash, crashed, smash, bump, prang, dent, rear-ended, ran into, fender bender
  total loss, constructive total loss: write-off, written off, totalled, totaled, beyond repair, wrecked
  insured's declared value, market value: IDV, car worth, value of my car, car's value
  windscreen, windshield, glass: windscreen, windshield, stone chip, chipped
  towing, roadside assistance, recovery: tow, stranded, won't start, flat battery, broke down, breakdown, jump start
  tyres, tires: puncture, flat tyre, flat tire, blowout
  replacement vehicle, transportation expenses: courtesy car, hire car, rental car, loan car, loaner
  driving licence, driver: unlicensed, learner, license, provisional, banned from driving
  permission, named driver: lend my car, lent my car, borrow my car, borrowed my car, friend drives, someone else drives
  hire or reward, livery, commercial use: taxi, uber, rideshare, deliveries, courier, paying passengers
  racing, speed testing, competition: race, track day, rally, racetrack
  uninsured motorist: hit and run, drove off, no insurance, uninsured driver
  accessories, modification: stereo, sat nav, alloy wheels, modified, tuned, roof rack
  authorised repairer, workshop: mechanic, body shop, repair shop
  trailer: caravan, camper
  occupants, passengers: people in the car, riding with me
  misfuelling: wrong fuel, wrong petrol

travel:
  trip, journey: holiday, vacation, getaway, tour
  trip cancellation: call off, called off, can't go, cannot go, can't travel, cannot travel, unable to go
  curtailment, trip interruption: cut short, come home early, go home early, return early, fly home early, leave early
  baggage, luggage: suitcase, bag, backpack, rucksack
  baggage delay, delayed delivery: bag late, bags arrived late, didn't arrive, did not arrive, didn't turn up
  essential purchases, necessities: toiletries, toothbrush, change of clothes, buy clothes
  carrier, public transport: airline, flight, plane, train, ferry, coach, bus
  travel delay: flight late, flight was late, plane late, stuck at the airport, held up at the airport
  missed departure, missed connection: missed my flight, miss my flight, missed the plane, missed the train, connecting flight
  repatriation: fly me home, flown home, bring me home, brought home, get me home, sent home
  repatriation of remains, funeral: body home, coffin, burial, cremation
  travel documents: passport, visa, ID card, tickets
  emergency medical expenses, illness: sick, ill, unwell, food poisoning, fever
  assistance, operations centre: helpline, hotline, who do I call, emergency number, phone number
  hazardous activities, adventure sports: skydiving, parachute, bungee, scuba, diving, climbing, mountaineering, paragliding,
    rafting, trekking, extreme sport
  winter sports: ski, skiing, snowboard, off-piste, sledging
  search and rescue: lost in the mountains, mountain rescue, lifeboat
  unattended, unsupervised: left alone, left in the car, left on the beach, not watching, left behind
  hijack, kidnap: hostage, abducted, ransom
  insolvency, financial failure: went bust, goes bust, bankrupt, out of business
  bail, legal assistance: jail, prison, detained
  redundancy, dismissal, unemployment: lost my job, lose my job, laid off, fired, sacked

life:
  beneficiary, nominee: who gets the money, who receives, heir, next of kin, inherit
  death benefit, sum assured: life cover, if I die, when I die, lump sum
  surrender value: cash in, cash out, cash value, exit early, take my money out
  maturity benefit: end of the term, outlive, survive the term
  lapse, revival, reinstatement: restart, reactivate, revive, stopped paying, start again
  paid-up, waiver of premium: can't afford, cannot afford, payment holiday, pause payments
  policy loan: borrow against, borrow money
  terminal illness: months to live, incurable, terminally ill
  permanent disablement, disability: disabled, paralysed, paralyzed, never work again, crippled, handicapped
  dismemberment, loss of limb, loss of sight: amputated, amputation, lose a leg, lose an arm, lost a finger, blind
  temporary disablement, incapacity, loss of income: off work, can't work, cannot work, sick leave, lost wages, salary
  annuity: pension, retirement income, retire
  misstatement of age: wrong age, wrong date of birth
  tobacco: smoker, smoking, cigarettes, vape

liability:
  liability, third party, damages: sue me, sues me, sued, suing, lawsuit, blame me, held responsible, compensation, liable
  property of others, third party: neighbour, neighbor, someone else's, somebody else's, friend's, other people's
  medical payments to others, guest: visitor, postman, passer-by, guest
  legal expenses, defence costs: lawyer, solicitor, attorney, court costs, legal fees, barrister
  admission of liability: admit fault, apologise, say sorry, take the blame, admit it
  fines, penalties: ticket for speeding, speeding ticket, parking ticket, fined
  care, custody or control: borrowed, lent to me, looking after, hired
  defamation, libel, slander: insult, bad review, reputation
  pollution, contamination: oil spill, oil leak, chemicals, toxic, asbestos
  contractual liability: signed a contract, signed an agreement
  professional services, errors and omissions: bad advice, malpractice, mistake at work
  employer's liability, workers' compensation: hurt at work, injured at work, my employee, my staff
  cyber, electronic data: hacked, hacker, phishing, ransomware, malware, online fraud
