"""What the DMN files of a workspace add to its rulebook."""

from dataclasses import dataclass, field

from engine.decisions.decision import Decision
from engine.facts.fact import Fact
from engine.findings import Finding
from engine.language.expression import Expression


@dataclass
class DmnContents:
    inputs: dict[str, Fact] = field(default_factory=dict)
    paths: dict[str, Expression] = field(default_factory=dict)
    """How an input such as `loan.amount` is found in `loan`, if it is not given by itself."""
    readable: dict[str, Fact] = field(default_factory=dict)
    """The results of decisions, and the input expressions of tables."""
    columns: dict[str, Expression] = field(default_factory=dict)
    """The input expressions of tables."""
    chained: dict[str, tuple[str, str]] = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """What is wrong with single decisions. The rest of the rulebook loads and runs."""
    faulty: set[str] = field(default_factory=set)
    """The decisions whose every ruling is an error."""
    unread: set[str] = field(default_factory=set)
    """The names in files that could not be read at all."""
