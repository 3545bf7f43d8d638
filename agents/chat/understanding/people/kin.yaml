# The words for people in a request for a quote: who each is, and what else people call them.
adults:
  self: [i, im, me, myself, self]
  wife: [wife, missus]
  husband: [husband, hubby]
  spouse: [spouse, partner]
  mother: [mother, mom, mum, mummy, amma]
  father: [father, dad, daddy, papa]
  grandmother: [grandmother, grandma, granny]
  grandfather: [grandfather, grandpa, grandad]
  brother: [brother]
  sister: [sister]
  aunt: [aunt]
  uncle: [uncle]
children:
  son: [son, boy]
  daughter: [daughter, girl]
  baby: [baby, infant, newborn, toddler]
# These say how many there are, and not who.
one:
  adults: [adult, man, woman, gentleman, lady, male, female, pensioner, parent]
  children: [child, kid]
several:
  adults: [adults, couple, parents, grandparents]
  children: [children, kids, sons, daughters, boys, girls, twins]
# These may stand between a person and their age.
linking: [age, aged, ages, old, "yrs", years, turned, turning, turns, now, just, single, little, young, younger, elder,
          older, eldest, youngest, one, ones]
