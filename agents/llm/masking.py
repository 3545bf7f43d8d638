"""Keeps customers' names, e-mail addresses and phone numbers from the model, and puts them back into its prose."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from agents.tools.records.look_up import EMAIL, MOST_WORDS, WORD
from datamgr.records.store import Records, name_key
from datamgr.records.values import Customer
from engine.errors import NotFoundError

_NUMBER = re.compile(r"(?<![\w.,-])\+?\(?\d(?:[ ().-]{0,2}\d){6,14}(?![\w,]?\d)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d\b.*|\d\d?[.-]\d\d?[.-]\d{4}\b.*|\d+\.\d{1,2}")
_ID = re.compile(r"\b[A-Z]{1,4}-?\d+\b")
_AT_ONCE, _SURELY_A_PHONE = 5000, 10


class Mask:
    """Replaces personal data with stand-ins such as [name 1], which stay the same throughout a conversation."""

    def __init__(self, records: Records, customer_id: str | None = None) -> None:
        self._records = records
        self._stand_ins: dict[str, str] = {}
        self._read: set[str] = set()
        self._names: set[str] = set()
        self._phones: set[str] = set()
        with suppress(NotFoundError):
            self._learn([records.history(customer_id).customer] if customer_id else [])

    def over(self, texts: Sequence[str]) -> list[str]:
        """The texts with their personal data masked.

        Once any text gives a customer's full name, each part of that name is hidden in all of them.
        """
        for text in set(texts) - self._read:
            runs = _word_runs(text)
            while some := list(islice(runs, _AT_ONCE)):
                self._learn(self._records.named(some, most=None))
            if ids := set(_ID.findall(text)):
                self._learn(self._records.with_ids(Customer, ids))
        self._read.update(texts)
        return list(map(self._hidden, texts))

    def look_for_names(self, typed: str, is_plain: Callable[[str], bool]) -> None:
        """Learns the first names and surnames that stand alone in what a user typed, so as to hide them too.

        A word that `is_plain` is not looked up.
        """
        words = dict.fromkeys(word.lower() for word in WORD.findall(typed) if len(word) > 2 and not is_plain(word))
        self._names.update(name_key(word) for word in islice(words, MOST_WORDS) if self._records.partly_named(word))

    def lifted(self, prose: str) -> str:
        """The model's prose, with the real values back in place of the stand-ins."""
        for real, stand_in in self._stand_ins.items():
            prose = prose.replace(stand_in, real)
        return prose

    def _learn(self, customers: Sequence[Customer]) -> None:
        for customer in customers:
            self._names.update(part for part in name_key(customer.name or "").split() if len(part) > 1)
            phones = (
                text for header, text in customer.columns.items() if re.search("phone|mobile|tel", header.lower())
            )
            self._phones.update(re.sub(r"\D", "", text)[-7:] for text in phones)

    def _hidden(self, text: str) -> str:
        text = EMAIL.sub(lambda found: self._stand_in("e-mail", found[0]), text)
        text = _NUMBER.sub(
            lambda found: self._stand_in("phone", found[0]) if self._is_phone(found[0]) else found[0], text
        )
        return WORD.sub(lambda found: self._stand_in("name", found[0]) if self._is_name(found[0]) else found[0], text)

    def _is_name(self, word: str) -> bool:
        return bool(self._names) and not self._names.isdisjoint(name_key(word).split())

    def _is_phone(self, number: str) -> bool:
        digits = re.sub(r"\D", "", number)
        return not _DATE.fullmatch(number) and (len(digits) >= _SURELY_A_PHONE or digits[-7:] in self._phones)

    def _stand_in(self, kind: str, real: str) -> str:
        return self._stand_ins.setdefault(real, f"[{kind} {len(self._stand_ins) + 1}]")


def _word_runs(text: str) -> Iterator[str]:
    """Every run of two to four words, any of which may be a full name."""
    words = WORD.findall(text)
    return (" ".join(words[start : start + size]) for start in range(len(words)) for size in (2, 3, 4))
