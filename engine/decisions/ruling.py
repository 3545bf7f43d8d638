"""A ruling: what was decided, by which rules, from which facts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias

from engine.facts.values import Json, Value, show, to_json

Status = Literal["decided", "needs_facts", "no_rule", "conflict", "error"]
Origin = Literal["caller", "record", "message", "derived", "assumed"]
Outputs: TypeAlias = Mapping[str, Value] | tuple[Mapping[str, Value], ...]


class Citation(NamedTuple):
    """A rule as a ruling cites it: its id, its reason filled in, its clauses and its place in the files."""

    rule: str
    because: str
    source: tuple[str, ...]
    location: str
    item: str | None = None
    """The item for which the rule fired, such as `lines[2]`."""

    def to_json(self) -> Json:
        rule, because, source, location, item = self
        body: dict[str, Json] = {"rule": rule, "because": because, "source": list(source), "location": location}
        return body if item is None else {**body, "item": item}


class Reason(NamedTuple):
    """A row of a scorecard that moved a score, and by how many points."""

    cited: Citation
    points: Decimal

    def to_json(self) -> Json:
        return {"rule": self.cited.rule, "because": self.cited.because, "points": to_json(self.points)}


class Need(NamedTuple):
    """A missing fact, and the question that asks for it."""

    fact: str
    ask: str


class Branch(NamedTuple):
    """What the ruling would be if the missing facts passed these tests."""

    when: Mapping[str, str]
    status: Status
    outputs: Outputs | None
    """The outputs in this branch. One that cannot be worked out yet holds the text of its expression."""
    rules: tuple[str, ...]

    def to_json(self) -> Json:
        return {**self._asdict(), "outputs": to_json(self.outputs), "rules": list(self.rules)}


class Line(NamedTuple):
    """One line in the breakdown of a quote or a calculation."""

    kind: str
    label: str
    amount: Value
    id: str | None = None
    item: str | None = None

    def to_json(self) -> Json:
        body: dict[str, Json] = {"kind": self.kind, "label": self.label, "amount": to_json(self.amount)}
        if self.id:
            body["id"] = self.id
        if self.item:
            body["item"] = self.item
        return body


class Working(NamedTuple):
    """One row of a premium's worksheet: a factor, where it came from, and the premium once it is applied."""

    line: str
    step: str
    factor: str
    operation: str
    """How the factor is applied: `*`, `/`, `+`, `-` or `round`. It is empty for the first of a step."""
    value: Value
    cell: str | None
    running: Value

    def to_json(self) -> Json:
        return {**self._asdict(), "value": to_json(self.value), "running": to_json(self.running)}


def briefly(figure: Value) -> str:
    """Shows a figure of a worksheet to at most six decimal places. The ruling's JSON has them all."""
    if isinstance(figure, Decimal) and len(show(figure).partition(".")[2]) > 6:
        return f"{figure:.6f}"
    return "" if figure is None else show(figure)


class Explainer(Protocol):
    def decide_in_full(self, name: str, case: Any) -> "Ruling": ...


@dataclass(slots=True)
class Ruling:
    """A ruling is never changed once it is made. One that the fast path makes is explained when that is first read."""

    decision: str
    status: Status
    outputs: Outputs | None
    fired: tuple[Citation, ...]
    facts: Mapping[str, Value]
    origins: Mapping[str, Origin]
    as_of: date | None
    rulebook: str
    steps: tuple["Ruling", ...] = ()
    """The rulings of every chained decision, however deep, each before those that use it."""
    lines: tuple[Line, ...] = ()
    cells: tuple[str, ...] = ()
    candidates: tuple[Citation, ...] = ()
    """The rules that may or may not fire, depending on the missing facts."""
    needs: tuple[Need, ...] = ()
    needs_exact: bool = True
    depends: tuple[Branch, ...] = ()
    depends_complete: bool = True
    cause: str | None = None
    stand_ins: tuple[Citation, ...] = ()
    """One set of rules that would give these outputs, where missing facts leave it open which rules did."""
    among: tuple[str, ...] | None = None
    """The ids of the only rules that were tried, where the others wait for a fact. None means all were."""
    items: tuple[str, ...] | None = None
    """For a decision that was made for each item, the item of each entry in the outputs."""
    worksheet: tuple[Working, ...] = ()
    main_reasons: tuple[Reason, ...] = ()
    pending: "tuple[Explainer, Any] | None" = field(default=None, compare=False, repr=False)
    """In a ruling that has only its decision, status and outputs so far, what makes the rest, and from which case."""

    if not TYPE_CHECKING:  # It would hide every misspelt field from the type checker.

        def __getattr__(self, name):
            """Fills in the explanation. Python calls this only for a field that has not been set."""
            if name == "pending" or name not in self.__slots__:
                raise AttributeError(name)
            if pending := self.pending:  # Another thread may have just filled it in.
                whole = pending[0].decide_in_full(self.decision, pending[1])
                for slot in self.__slots__:
                    setattr(self, slot, getattr(whole, slot))
            return getattr(self, name)

    @property
    def reasons(self) -> tuple[Citation, ...]:
        """The rules to cite for the outputs. For a list of outputs, there is one for each entry."""
        return self.stand_ins or self.fired

    @property
    def results(self) -> tuple[Mapping[str, Value], ...]:
        """The outputs as a list, whatever the hit policy."""
        if self.outputs is None:
            return ()
        return self.outputs if isinstance(self.outputs, tuple) else (self.outputs,)

    def to_json(self) -> dict[str, Json]:
        body: dict[str, Json] = {
            "id": None,
            "decision": self.decision,
            "status": self.status,
            "outputs": to_json(self.outputs),
            "fired": list(map(Citation.to_json, self.fired)),
            "candidates": list(map(Citation.to_json, self.candidates)),
            "needs": list(map(Need._asdict, self.needs)),
            "needs_exact": self.needs_exact,
            "depends": list(map(Branch.to_json, self.depends)),
            "facts": to_json(self.facts),
            "origins": dict(self.origins),
            "as_of": self.as_of.isoformat() if self.as_of else None,
            "rulebook": self.rulebook,
            "steps": list(map(Ruling.to_json, self.steps)),
        }
        if self.lines:
            body["lines"] = [line.to_json() for line in self.lines]
        if self.cells:
            body["cells"] = list(self.cells)
        if not self.depends_complete:
            body["depends_complete"] = False
        if self.among is not None:
            body["among"] = list(self.among)
        if self.items is not None:
            body["items"] = list(self.items)
        if self.worksheet:
            body["worksheet"] = [row.to_json() for row in self.worksheet]
        if self.main_reasons:
            body["main_reasons"] = [reason.to_json() for reason in self.main_reasons]
        if self.cause:
            body["cause"] = self.cause
        return body
