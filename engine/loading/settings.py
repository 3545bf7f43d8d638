"""Reads rules/settings.yaml."""

from datetime import date
from decimal import Decimal
from typing import cast, get_args
from zoneinfo import ZoneInfo

from engine.decisions.case import RecordKind
from engine.errors import InputError, MistakeError, nearest
from engine.facts.fact import Fact
from engine.facts.numbers import read_number
from engine.facts.values import fold
from engine.findings import Findings
from engine.roles import Roles, default_roles
from engine.settings import Experiment, IdentityCheck, Settings, Trust
from engine.sheets.decimal_marks import Mark
from engine.tree import Entries, Node, text_of, value_of

FORMAT = "1"
SETTING_KEYS = (
    "format", "timezone", "holidays", "currency", "tax", "min_pinned", "chat", "decimal_mark", "roles", "columns",
    "identity_check", "offers",
)  # fmt: skip


def read_settings(entries: Entries, findings: Findings) -> Settings:
    entries = entries.with_keys(SETTING_KEYS, findings)
    with findings.at(entries.at):
        if (entries.text("format") or FORMAT) != FORMAT:
            raise MistakeError("bad_format", f"This release reads format {FORMAT} only.", entries["format"].at)
        holidays = (value_of(day, Fact("holidays", "date")) for day in entries.list("holidays"))
        return Settings(
            _timezone(entries["timezone"]) if "timezone" in entries else "UTC",
            frozenset(day for day in holidays if isinstance(day, date)),
            read_currency(entries),
            entries.entries.get("tax"),
            read_share(entries.text("min_pinned") or "100"),
            _trust(entries.section("chat").with_keys(("trust",), findings)),
            _decimal_mark(entries),
            _roles(entries.section("roles"), findings),
            _columns(entries.section("columns").with_keys(get_args(RecordKind), findings)),
            _identity_check(entries.section("identity_check"), findings) if "identity_check" in entries else None,
            _experiment(entries.section("offers").with_keys(("explore", "control", "seed"), findings)),
        )
    return Settings()


def read_share(text: str) -> Decimal:
    """Reads a percentage from 0 to 100."""
    share = read_number(text, percent=True)
    if not 0 <= share <= 100:
        raise InputError(f'"{text}" is not a share. Write a percentage from 0 to 100.')
    return share


def read_currency(entries: Entries) -> str | None:
    code = entries.text("currency")
    if code and not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise MistakeError("bad_value", f'"{code}" is not a currency code such as INR.', entries["currency"].at)
    return code and code.upper()


def _decimal_mark(entries: Entries) -> Mark | None:
    marks: dict[str, Mark | None] = {"": None, "point": "point", ".": "point", "comma": "comma", ",": "comma"}
    if (written := (entries.text("decimal_mark") or "").lower()) not in marks:
        raise MistakeError(
            "bad_value", f'"{written}" is no decimal mark. Write point or comma.', entries["decimal_mark"].at
        )
    return marks[written]


def _roles(listed: Entries, findings: Findings) -> Roles:
    listed = listed.with_keys(default_roles(), findings)
    for role, node in listed:
        if not listed.texts(role):
            raise MistakeError("bad_value", f"The role {role} needs at least one name.", node.at)
    return Roles({role: listed.texts(role) for role, _ in listed})


def _columns(by_record: Entries) -> dict[str, dict[str, str]]:
    return {
        kind: {fold(header): text_of(node).strip() for header, node in by_record.section(kind)} for kind, _ in by_record
    }


def _identity_check(entries: Entries, findings: Findings) -> IdentityCheck:
    entries = entries.with_keys(("decision", "accept", "products"), findings)
    if not (accept := entries.section("accept").entries):
        raise entries.lacking('An identity check needs the result that passes, as in "accept: {identity: passed}".')
    return IdentityCheck(text_of(entries["decision"]).strip(), accept, entries.texts("products"), entries.at)


def _experiment(offers: Entries) -> Experiment:
    explore, control = (read_share(offers.text(key) or "0") for key in ("explore", "control"))
    if explore + control > 100:
        raise MistakeError("bad_value", '"explore" and "control" add up to more than 100%.', offers.at)
    return Experiment(explore, control, offers.text("seed") or "")


def _trust(chat: Entries) -> Trust:
    written, levels = (chat.text("trust") or "agreed").lower(), get_args(Trust)
    if written not in levels:
        raise MistakeError("bad_value", f'"{written}" is no level of trust.{nearest(written, levels)}', chat.at)
    return cast(Trust, written)


def _timezone(node: Node) -> str:
    try:
        return ZoneInfo(text_of(node)).key
    except (KeyError, ValueError, OSError):
        raise MistakeError("bad_value", f'"{text_of(node)}" is not a timezone such as Asia/Kolkata.', node.at) from None
