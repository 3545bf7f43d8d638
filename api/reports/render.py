"""Fills a report's template. Everything that goes into it is escaped."""

from decimal import Decimal
from pathlib import Path

from babel.numbers import format_currency
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from engine.facts.values import spoken


def money(amount: str, currency: str | None) -> str:
    """With its sign, as a change is told."""
    number, locale = Decimal(amount), "en_IN" if currency == "INR" else "en"
    told = format_currency(abs(number), currency, locale=locale) if currency else f"{abs(number):,f}"
    return ("−" if number < 0 else "+" if number else "") + told


def render(template: str, **values: object) -> str:
    pages = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
    pages.filters |= {"money": money, "spoken": spoken, "count": "{:,}".format}
    return pages.get_template(template).render(values)
