"""What the model may answer when it drafts. Anything else in its reply is dropped."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int | float) else value


Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,59}$")]
Cell = Annotated[str, BeforeValidator(_as_text), StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Source = Annotated[str, Field(max_length=300, description='The "source" of a clause.')]
_Few = Field(max_length=60)


class Value(BaseModel):
    name: Name
    means: Cell | None = None
    words: Annotated[list[Cell], _Few] = []


class Fact(Value):
    type: Literal["boolean", "choice", "integer", "number", "money", "date"]
    ask: Cell | None = None
    unit: Cell | None = None
    assume: Cell | None = None
    ordinary: Cell | None = None
    values: Annotated[list[Value], _Few] = []


class Rule(BaseModel):
    source: Source
    name: Cell
    when: dict[Name, Cell]
    then: dict[Name, Cell]
    because: Cell


class Step(BaseModel):
    source: Source
    label: Cell
    when: dict[Name, Cell] = {}
    value: Cell


class Unexpressed(BaseModel):
    source: Source
    reason: Cell


class Rules(BaseModel):
    """The facts, rules and payout steps for the clauses."""

    facts: Annotated[list[Fact], _Few] = []
    rules: Annotated[list[Rule], _Few] = []
    steps: Annotated[list[Step], _Few] = []
    cannot_express: Annotated[list[Unexpressed], _Few] = []


class Scenario(BaseModel):
    source: Source
    title: Cell
    given: dict[Name, Cell]
    expect: Annotated[dict[Name, Cell], Field(min_length=1)]


class Scenarios(BaseModel):
    """The scenarios for the clauses."""

    scenarios: Annotated[list[Scenario], _Few]
