"""Generates the made-up renewals that the starter's score `lapse` is fitted on. Run it to write the file again."""

from collections.abc import Iterator
from math import exp, log
from pathlib import Path
from random import Random

FILE = Path(__file__).parents[1] / "records" / "generated_renewals.csv"
_TITLE = "Generated data. No row is a real customer."
_HEADER = "id,gender,months_as_customer,policies_held,open_complaints,pays_by,renewal_rise,region,exit_survey,lapsed"


def renewals(count: int, seed: int = 1) -> Iterator[str]:
    """Lines of CSV. Gender and region have no bearing on a lapse, and only those who lapse get an exit survey."""
    random = Random(seed)
    yield from (_TITLE, _HEADER)
    for number in range(1, count + 1):
        months = 1 + int(119 * random.random() ** 1.6)
        (policies,) = random.choices([1, 2, 3], [5, 3, 2])
        (complaints,) = random.choices([0, 1, 2], [16, 3, 1])
        (pays_by,) = random.choices(["direct debit", "card", "cash"], [4, 4, 2])
        rise = max(0, round(random.gauss(8, 6)))
        log_odds = 0.3 - 0.55 * log(months) - 0.5 * (policies - 1) + 0.9 * complaints + 0.07 * rise
        log_odds += {"direct debit": -0.7, "card": 0, "cash": 0.5}[pays_by]
        has_lapsed = random.random() < 1 / (1 + exp(-log_odds))
        survey = random.choice(["price", "service"]) if has_lapsed and random.random() < 0.7 else ""
        gender, region = random.choice(["female", "male"]), random.choice(["north", "south", "east", "west"])
        known_rise = rise if random.random() < 0.95 else ""
        cells = (
            gender,
            months,
            policies,
            complaints,
            pays_by,
            known_rise,
            region,
            survey,
            "yes" if has_lapsed else "no",
        )
        yield ",".join(map(str, (f"G-{number}", *cells)))


if __name__ == "__main__":
    FILE.write_text("\n".join([*renewals(2000), ""]))
