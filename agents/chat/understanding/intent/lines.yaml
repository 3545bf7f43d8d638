# Lines of business, each with the words that it goes by. A message about "car insurance" is out of scope unless the
# workspace uses one of that line's words in a name, a title or an example.
- [car, motor, auto, automobile, vehicle, wheeler, motorbike, motorcycle, scooter, van, driver, driving, collision]
- [life, term, endowment, funeral]
- [pet, dog, cat, horse, vet]
- [travel, trip, holiday, baggage]
- [home, house, household, contents, property, renters, homeowners, building, dwelling]
- [health, medical, mediclaim, hospital]
- [marine, boat, cargo]
- [crop, farm]
