"""Writes amounts, dates and other values as an agent would read them out, in the conversation's locale."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_time
from babel.numbers import format_currency, format_decimal

from agents.chat.answers.phrasebook.phrases import Phrases
from engine.errors import InputError
from engine.facts.fact import Fact
from engine.facts.values import Value, show


def sentence(text: str) -> str:
    """The text with a capital at its start and, unless it has other punctuation there, a full stop at its end."""
    if not text:
        return ""
    stop = "" if text.endswith((".", "?", "!", ":")) else "."
    return f"{text[:1].upper()}{text[1:]}{stop}"


def read_locale(text: str) -> Locale:
    try:
        return Locale.parse(text.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise InputError(f'"{text[:30]}" is not a locale such as en-IN or fr.') from None


@dataclass(frozen=True)
class Figures:
    """Formats values for one locale."""

    say: Phrases
    locale: Locale | None = None
    """The locale of numbers and dates. None means English, with lakhs and crores for rupees."""
    currency: str | None = None
    """The currency of money facts that declare none."""

    def money(self, amount: Decimal, currency: str, *, exact: bool = False) -> str:
        """Writes an amount with its currency.

        It never rounds, so that a figure in an answer is exactly the ruling's.
        """
        locale = self.locale or Locale("en", "IN" if currency == "INR" else "US")
        if exact or amount % 1:
            text = format_currency(amount, currency, locale=locale, decimal_quantization=False)
        else:
            whole = locale.currency_formats["standard"].pattern.replace(".00", "")
            text = format_currency(amount, currency, whole, locale, currency_digits=False)
        return re.sub(r"(?<=[A-Z])(?=\d)", " ", text)  # Babel leaves out the space of "CHF 800".

    def value(self, value: Value, fact: Fact | None = None) -> str:
        """Writes any value. Its fact, if given, supplies the currency, the unit or the name of a choice."""
        if isinstance(value, tuple):
            return ", ".join(self.value(item, fact) for item in value) or self.say("none")
        if isinstance(value, Mapping) and fact and fact.fields:
            return f"({', '.join(self._field(key, part, fact.fields[key]) for key, part in value.items()) or '…'})"
        if isinstance(value, datetime):
            return f"{self.value(value.date())} {format_time(value.time(), 'short', locale=self.locale or 'en_GB')}"
        if isinstance(value, date):
            return format_date(value, "long", self.locale or "en_GB")
        if value is None or isinstance(value, bool):
            return self.say(show(value))
        if fact is None:
            return show(value)
        if isinstance(value, Decimal):
            return self._number(value, fact)
        return self.say.name(show(value)) if fact.type == "choice" else show(value)

    def _field(self, key: str, value: Value, field: Fact) -> str:
        """Writes one field of an item, with its name unless the value speaks for itself."""
        told = self.value(value, field)
        if field.type in ("choice", "money"):
            return told
        if field.unit == key:
            return self.value(value, replace(field, name=""))
        name = self.say.name(key, field.label)
        return self.say("named", name=name, value=told) if isinstance(value, bool) else f"{name} {told}"

    def _number(self, value: Decimal, fact: Fact) -> str:
        """Writes a number as money, as a percentage, or with its fact's unit."""
        if fact.type == "money":
            if currency := fact.currency or self.currency:
                return self.money(value, currency)
            return format_decimal(value, locale=self.locale or "en", decimal_quantization=False)
        if fact.many:
            return show(value)
        if fact.unit == "percent":
            return f"{show(value)}%"
        if fact.type == "number" and fact.max == 1 and not fact.unit:  # A share of a whole.
            return f"{show((value * 100).normalize())}%"
        unit = self.say.word(fact.unit) if fact.unit and fact.unit not in fact.name else None
        if not unit:
            return show(value)
        return f"{show(value)} {unit.removesuffix('s') if value == 1 else unit}"
