"""How often each rule has fired in the latest rulings."""

from collections import Counter
from itertools import islice

from datamgr.log.rulings import Search
from datamgr.store import Store

MOST_RULINGS = 5000


def firings(store: Store) -> tuple[int, Counter[tuple[str, str]]]:
    """The number of rulings that were counted, and the count for each decision and rule."""
    rulings = [logged.to_json() for logged in islice(store.rulings.every(Search()), MOST_RULINGS)]
    parts = (part for ruling in rulings for part in (ruling, *ruling.get("steps", ())))
    return len(rulings), Counter((part["decision"], one["rule"]) for part in parts for one in part.get("fired", ()))
