"""Makes a logged ruling again, from its own rulebook, facts and history, and says whether it comes out the same."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import orjson

from agents.tools.rulings.corrections import corrections_since
from agents.tools.rulings.delegation import with_inputs_asked
from agents.tools.rulings.logged_case import logged_case
from agents.tools.rulings.ruling import Ruled, rule_on
from datamgr.log.rulings import Logged
from datamgr.store import Store
from engine.facts.values import Json


class Replayed(NamedTuple):
    """A logged ruling, and what came of making it again."""

    logged: Logged
    status: Literal["same", "different", "erased"]
    ruling: dict[str, Any] | None = None
    differences: tuple[str, ...] = ()
    """The fields that differ."""
    corrections: Sequence[str] = ()
    """If the ruling differs, the later corrections to the engine that could explain it."""

    def to_json(self) -> dict[str, Json]:
        return {
            "id": self.logged.id,
            "status": self.status,
            "made_at": self.logged.made_at,
            "ruling": self.ruling,
            "differences": self.differences,
            "corrections": list(self.corrections),
        }


def replay(store: Store, logged: Logged) -> Replayed:
    if logged.inputs is None:
        return Replayed(logged, "erased")
    kept = logged_case(logged)
    then = logged.to_json()
    rulebook = store.rulebooks.read(logged.rulebook)
    if "among" in then:
        among = rulebook.decide_among(logged.decision, then["among"], kept.case)
        ruled = Ruled(with_inputs_asked(rulebook, kept.case, among))
    else:
        ruled = rule_on(rulebook, kept.asked_in(rulebook), kept.case, explain="not_fired" in then)
    now = orjson.loads(orjson.dumps(ruled._replace(id=logged.id, about=kept.about).to_json()))
    differences = tuple(field for field in {**then, **now} if then.get(field) != now.get(field))
    if not differences:
        return Replayed(logged, "same", now)
    corrections = corrections_since(kept.engine, rulebook, kept.asked_in(rulebook))
    return Replayed(logged, "different", now, differences, corrections)


def clauses_then(store: Store, replayed: Replayed) -> dict[str, str]:
    """Gives the words that the ruling's clauses had at the last publication of its rulebook before it was made."""
    logged, ruling = replayed.logged, replayed.ruling or {}
    cited = {
        source
        for part in (ruling, *ruling.get("steps", ()))
        for one in part.get("fired", ())
        for source in one["source"]
    }
    own = (one for one in store.rulebooks.history() if one.rulebook == logged.rulebook)
    published = next((one for one in own if f"{one.published_at:%Y-%m-%dT%H:%M:%S}" <= logged.made_at), None)
    return {source: text for source, text in published.clauses.items() if source in cited} if published else {}
