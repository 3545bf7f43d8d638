"""Fills a report's template. Everything that goes into it is escaped."""

from decimal import Decimal
from pathlib import Path

from babel.numbers import format_currency
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from engine.facts.values import spoken


def money(amount: str, currency: str | None) -> str:
    """Formats a change in an amount of money, with a plus or minus sign unless it is zero."""
    number, locale = Decimal(amount), "en_IN" if currency == "INR" else "en"
    told = format_currency(abs(number), currency, locale=locale) if currency else f"{abs(number):,f}"
    if not number:
        return told
    return ("−" if number < 0 else "+") + told


def _percent(share: float, places: int = 1) -> str:
    return f"{share:.{places}%}"


def render(template: str, **values: object) -> str:
    pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
    pages.filters |= {"money": money, "spoken": spoken, "count": "{:,}".format, "percent": _percent}
    return pages.get_template(template).render(values)
