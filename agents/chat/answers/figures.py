"""Writes a value for somebody with a caller on the line."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from babel.numbers import format_currency, format_decimal

from agents.chat.answers.phrasebook.phrases import Phrases
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, show


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '?', '!', ':')) else '.'}" if text else ""


def read_locale(text: str) -> Locale:
    try:
        return Locale.parse(text.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise InputError(f'"{text[:30]}" is not a locale such as en-IN or fr.') from None


@dataclass(frozen=True)
class Figures:
    say: Phrases
    locale: Locale | None = None
    """None: English, with lakhs and crores for rupees."""
    currency: str | None = None
    """For money that declares none."""

    def money(self, amount: Decimal, currency: str, *, exact: bool = False) -> str:
        """Never rounds: a figure in an answer is the ruling's."""
        locale = self.locale or Locale("en", "IN" if currency == "INR" else "US")
        if exact or amount % 1:
            text = format_currency(amount, currency, locale=locale, decimal_quantization=False)
        else:
            whole = locale.currency_formats["standard"].pattern.replace(".00", "")
            text = format_currency(amount, currency, whole, locale, currency_digits=False)
        return re.sub(r"(?<=[A-Z])(?=\d)", " ", text)  # Babel leaves out the space of "CHF 800".

    def value(self, value: Value, fact: Fact | None = None) -> str:
        if isinstance(value, tuple):
            return ", ".join(self.value(item, fact) for item in value) or self.say("none")
        if isinstance(value, date):
            return format_date(value, "long", self.locale or "en_GB")
        if value is None or isinstance(value, bool):
            return self.say(show(value))
        if not isinstance(value, Decimal):
            return self.say.name(show(value)) if fact and fact.type == "choice" else show(value)
        if fact and fact.type == "money":
            if currency := fact.currency or self.currency:
                return self.money(value, currency)
            return format_decimal(value, locale=self.locale or "en", decimal_quantization=False)
        unit = fact.unit if fact and not fact.many else None
        if unit == "percent":
            return f"{show(value)}%"
        if fact and fact.type == "number" and fact.max == 1 and not (unit or fact.many):  # A share of a whole.
            return f"{show((value * 100).normalize())}%"
        unit = None if fact and unit and unit in fact.name else unit and self.say.word(unit)
        return f"{show(value)} {unit.removesuffix('s') if value == 1 else unit}" if unit else show(value)
