"""Reads rules/settings.yaml."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from zoneinfo import ZoneInfo

from engine.facts.fact import Fact
from engine.findings import Findings, MistakeError
from engine.reading.tree import Entries, Node, text_of, value_of

FORMAT = "1"
SETTING_KEYS = ("format", "timezone", "holidays", "currency", "tax", "min_pinned")


@dataclass(frozen=True, slots=True)
class Settings:
    timezone: str = "UTC"
    holidays: frozenset[date] = frozenset()
    currency: str | None = None
    tax: Node | None = None
    min_pinned: Decimal = Decimal(100)


def read_settings(entries: Entries, findings: Findings) -> Settings:
    entries = entries.with_keys(SETTING_KEYS, findings)
    with findings.at(entries.at):
        if (entries.text("format") or FORMAT) != FORMAT:
            raise MistakeError("bad_format", f"This release reads format {FORMAT} only.", entries["format"].at)
        share = entries.typed(
            "min_pinned", Fact("min_pinned", "number", unit="percent", min=Decimal(0), max=Decimal(100))
        )
        holidays = (value_of(day, Fact("holidays", "date")) for day in entries.list("holidays"))
        return Settings(
            _timezone(entries["timezone"]) if "timezone" in entries else "UTC",
            frozenset(day for day in holidays if isinstance(day, date)),
            read_currency(entries),
            entries.entries.get("tax"),
            share if isinstance(share, Decimal) else Decimal(100),
        )
    return Settings()


def read_currency(entries: Entries) -> str | None:
    code = entries.text("currency")
    if code and not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise MistakeError("bad_value", f'"{code}" is not a currency code such as INR.', entries["currency"].at)
    return code and code.upper()


def _timezone(node: Node) -> str:
    try:
        return ZoneInfo(text_of(node)).key
    except (KeyError, ValueError, OSError):
        raise MistakeError("bad_value", f'"{text_of(node)}" is not a timezone such as Asia/Kolkata.', node.at) from None
