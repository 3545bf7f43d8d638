# French for this workspace's own names, questions and reasons. What is not listed stays as the rules have it, and so
# does a reason whose rule has been reworded since. Clauses are always quoted in their own language.
words:
  covered: couvert
  not_covered: non couvert
  refer: à examiner
  payable: à payer
  limit: plafond
  deductible: franchise
  paid: payé
  amount: montant
  respond_by: réponse avant le
  product: contrat
  home: habitation
  active: en vigueur
  lapsed: échu
  cancelled: résilié
  policy_start: date d'effet
  policy_status: état du contrat
  cover_begun: garantie en cours
  months: mois
  days: jours
  years: ans

  cltv: valeur client
  policies_held: contrats détenus
  open_complaints: réclamations ouvertes
  months_as_customer: mois d'ancienneté
  complaint_reason: motif de la réclamation
  coverage: garanties
  price: prix
  claim_handling: gestion du sinistre
  poor_service: qualité du service
  general: général
  intends_to_leave: veut partir
  vulnerable: vulnérable
  repeat_complaint: deuxième réclamation
  recent_voucher: bon d'achat récent
  extra_care_team: équipe d'accompagnement
  escalate: transmettre à un responsable
  dedicated_adviser: conseiller dédié
  courteous_reply: réponse courtoise
  retention_team: équipe de fidélisation
  offer_instalments: proposer la mensualisation
  review_claim: réexaminer le sinistre
  review_cover: revoir les garanties
  apology_call: appel d'excuses
  send_voucher: envoyer un bon d'achat

  treatment: soin
  cataract: cataracte
  hernia: hernie
  kidney_stones: calculs rénaux
  joint_replacement: prothèse articulaire
  maternity: maternité
  heart_treatment: soins cardiaques
  dental: soins dentaires
  cosmetic: chirurgie esthétique
  outpatient: soins externes
  other: autre
  months_insured: mois d'assurance
  pre_existing: affection antérieure
  hospital_bill: facture
  room_rent: prix de la chambre
  days_in_hospital: jours d'hospitalisation
  network_hospital: hôpital du réseau
  planned_surgery_wait: carence pour une opération programmée
  pre_existing_disease_wait: carence pour une affection antérieure
  maternity_benefit: garantie maternité
  daily_room_limit: plafond journalier de la chambre
  patient_share: part du patient
  treatment_limit: plafond du soin

  peril: cause
  fire: incendie
  power_surge: surtension
  escape_of_water: dégât des eaux
  storm: tempête
  flood: inondation
  earthquake: séisme
  burglary: cambriolage
  robbery: vol avec violence
  simple_theft: vol simple
  accidental_damage: dommage accidentel
  sunlight: soleil
  wear_and_tear: usure
  pests: nuisibles
  mislaid: perte
  item: bien
  cash: espèces
  jewellery: bijoux
  laptop: ordinateur portable
  mobile_phone: téléphone
  appliance: électroménager
  furniture: mobilier
  clothing: vêtements
  bicycle: vélo
  motor_vehicle: véhicule à moteur
  business_stock: marchandises
  structure: bâtiment
  loss: montant du dommage
  away_from_home: hors du domicile
  act_of_war: fait de guerre
  deliberate: acte volontaire
  left_open_to_weather: laissé dehors
  days_unoccupied: jours d'inoccupation
  police_report_refused: refus de porter plainte
  days_to_notify: jours avant la déclaration
  contents_sum_insured: capital mobilier
  jewellery_limit: plafond des bijoux
  accidental_damage_extension: option dommage accidentel
  away_from_home_extension: option hors du domicile

  adults: adultes
  children: enfants
  sum_insured: capital assuré
  plan: formule
  floater: familiale
  individual: individuelle
  age: âge
  smoker: fumeur
  metro: métropole
  non_metro: hors métropole
  claim_free_years: années sans sinistre
  buying_online: achat en ligne
  chronic_condition: affection chronique
  hazardous_occupation: métier à risque

  Tax: Taxe
  Bill accepted: Facture retenue
  Loss accepted: Dommage retenu
  Less the deductible: Moins la franchise
  Less the amount above the limit: Moins l'excédent du plafond
  Less room rent above the limit: Moins l'excédent de chambre
  Less the co-payment: Moins le ticket modérateur
  Less the amount above the treatment's limit: Moins l'excédent du plafond du soin
  No-claim discount: Réduction sans sinistre
  Online discount: Réduction en ligne
  Medical loading: Surprime médicale
  Occupation loading: Surprime professionnelle

  How did the loss happen?: Comment le sinistre est-il survenu ?
  What was lost or damaged?: Qu'est-ce qui a été perdu ou endommagé ?
  How much would it cost to repair or replace?: Combien coûterait la réparation ou le remplacement ?
  Did it happen away from the home?: Est-ce arrivé hors du domicile ?
  Which policy is it?: De quel contrat s'agit-il ?
  What is the treatment for?: De quel soin s'agit-il ?
  Is the treatment needed because of an accident?: Le soin fait-il suite à un accident ?
  How long has the patient been insured with us without a break?:
    Depuis quand le patient est-il assuré sans interruption ?
  Did the patient have this condition before the policy started?: L'affection existait-elle avant le contrat ?
  What is the whole hospital bill, with the room?: Quel est le total de la facture, chambre comprise ?
  What did the room cost for each day?: Combien la chambre a-t-elle coûté par jour ?
  For how many days was the room charged?: Combien de jours de chambre ont été facturés ?
  How old is each adult?: Quel âge a chaque adulte ?
  How old is each child?: Quel âge a chaque enfant ?
  What sum insured?: Quel capital assuré ?
  How old is the person to be insured?: Quel âge a la personne à assurer ?
  Does the person smoke or use tobacco?: La personne consomme-t-elle du tabac ?

  Burglary, robbery and simple theft are insured.: Le cambriolage, le vol avec violence et le vol simple sont assurés.
  Fire, explosion and power surge are insured.: L'incendie, l'explosion et la surtension sont assurés.
  Storm, flood and earthquake are insured.: La tempête, l'inondation et le séisme sont assurés.
  Cash taken in a burglary or a robbery is covered up to ₹25,000.:
    Les espèces volées lors d'un cambriolage ou avec violence sont couvertes jusqu'à 25 000 ₹.
  Cash and jewellery are insured, each up to a limit of its own.:
    Les espèces et les bijoux sont assurés, chacun avec son plafond.
  There is no deductible for fire, burglary or robbery.:
    Il n'y a pas de franchise pour un incendie, un cambriolage ou un vol avec violence.
  Damage by sunlight, wear and tear or pests is not insured, whatever the item.:
    Les dommages dus au soleil, à l'usure ou aux nuisibles ne sont jamais assurés.
  Cash and jewellery are excluded when nobody broke in and nobody was threatened.:
    Les espèces et les bijoux sont exclus en l'absence d'effraction et de menace.
