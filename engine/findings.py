"""What is wrong with a rulebook, where, and how to mend it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from engine.errors import InputError, MistakeError
from engine.facts.values import Json, Value, to_json

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One problem in a rulebook, with its code, its place and advice. `example` holds facts that show it."""

    code: str
    location: str
    message: str
    severity: Severity = "error"
    example: Mapping[str, Value] | None = None

    def __str__(self) -> str:
        label = self.code if self.severity == "error" else f"{self.code} ({self.severity})"
        return "\n  ".join([f"{self.location}: {label}", *self.message.splitlines()])

    def to_json(self) -> dict[str, Json]:
        return {
            "code": self.code,
            "severity": self.severity,
            "location": self.location,
            "message": self.message,
            "example": to_json(self.example),
        }


class FindingsError(InputError):
    """Files that cannot be used, with everything found wrong in them."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        super().__init__("\n".join(map(str, findings)))
        self.findings = tuple(findings)


class AlreadyReportedError(InputError):
    """A mistake that follows from one already reported. It gets no finding, which would only mislead."""


class Findings:
    """Gathers mistakes, so that one reading reports them all."""

    def __init__(self) -> None:
        self._found: list[Finding] = []
        self._unreported = 0

    def __iter__(self) -> Iterator[Finding]:
        return iter(dict.fromkeys(self._found))

    def __len__(self) -> int:
        """Counts every mistake met, reported or not, so that a reader can tell whether a step went wrong."""
        return len(self._found) + self._unreported

    def add(self, code: str, location: str, message: str) -> None:
        self._found.append(Finding(code, location, message))

    def record(self, error: InputError, location: str) -> None:
        """Adds an error as a finding. `location` is used where the error has no place of its own."""
        if isinstance(error, AlreadyReportedError):
            self._unreported += 1
        elif isinstance(error, FindingsError):
            self._found += error.findings
        elif isinstance(error, MistakeError):
            self.add(error.code, error.location or location, error.message)
        else:
            self.add("bad_value", location, str(error))

    @contextmanager
    def at(self, location: str) -> Iterator[None]:
        """Turns a refusal inside the block into a finding, and carries on after the block."""
        try:
            yield
        except InputError as error:
            self.record(error, location)

    def raise_any(self) -> None:
        if self._found:
            raise FindingsError(list(self))
