"""The case that a logged ruling was made on."""

from typing import NamedTuple

import orjson

from agents.tools.rulings.cases import Request, Subject
from agents.tools.rulings.ruling import Asked
from datamgr.log.rulings import Logged
from engine.decisions.case import Case
from engine.decisions.keeping import case_from_json
from engine.errors import InputError, NotFoundError
from engine.facts.values import Json
from engine.rulebook import Rulebook


class LoggedCase(NamedTuple):
    name: str
    is_quote: bool
    case: Case
    subject: Subject
    about: dict[str, Json]
    engine: int

    def asked_in(self, rulebook: Rulebook) -> Asked:
        return rulebook.product(self.name) if self.is_quote else rulebook.decision(self.name)

    def request(self, rulebook: Rulebook) -> Request:
        """Rebuilds the request from what the caller and the message gave, to rule on it with today's records."""
        if self.about.get("hypothetical"):
            raise InputError('That ruling was on a "what if", or on facts that nobody had confirmed.')
        known = rulebook.vocabulary
        facts, origins = self.case.facts, self.case.origins or {}
        called, heard = (
            known.read({name: value for name, value in facts.items() if known.find(name) and origins[name] == origin})
            for origin in ("caller", "message")
        )
        return Request(called, heard, subject=self.subject, as_of=self.case.as_of, doubted=self.case.doubted)


def logged_case(logged: Logged) -> LoggedCase:
    if logged.inputs is None:
        raise NotFoundError("That ruling was erased.")
    kept = orjson.loads(logged.inputs)
    subject = Subject(*map(kept["about"].get, Subject._fields))
    return LoggedCase(
        logged.decision, kept["quote"], case_from_json(kept), subject, kept["about"], kept.get("engine", 1)
    )
