"""The facts that the language's tests are written against."""

from datetime import date
from decimal import Decimal

from engine.facts.fact import Fact
from engine.language.library import standard_functions
from engine.language.names import Names

FACTS = [
    Fact("age", "integer", unit="years"),
    Fact("loss", "money"),
    Fact("share", "number", unit="percent"),
    Fact("start", "date"),
    Fact("peril", "choice", values=("fire", "flood", "theft", "not_known"), groups={"nature": ("fire", "flood")}),
    Fact("band", "choice", values=("18-25", "> 60")),
    Fact("town", "text"),
    Fact("smoker", "boolean"),
    Fact("floor", "integer", optional=True),
    Fact("extras", "choice", values=("glass", "bike"), many=True),
    Fact("sum insured", "money"),
]
NAMES = Names({fact.name: fact for fact in FACTS}, standard_functions({date(2026, 3, 3)}))
VALUES = {
    "age": Decimal(40),
    "loss": Decimal("1250.25"),
    "share": Decimal(60),
    "start": date(2026, 1, 31),
    "peril": "fire",
    "town": "Pune",
    "smoker": False,
    "floor": None,
    "extras": ("glass",),
    "sum insured": Decimal(500_000),
}
