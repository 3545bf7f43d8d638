"""The types that values are tested against while a case runs: for `instance of`, parameters and DMN's results."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from engine.errors import MistakeError, nearest
from engine.facts.times import Months
from engine.facts.values import FunctionValue, Range, Value
from engine.language.parser import UnaryTests
from engine.language.syntax import TypeName


@dataclass(eq=False)
class DataType:
    """A set of values. It can be changed only so that a type which contains itself can be built."""

    kind: type
    """The Python class of its values. That of FEEL's `Any` is `object`."""
    item: "DataType | None" = None
    entries: dict[str, "DataType"] = field(default_factory=dict)
    allows: Callable[[Value], bool] | None = None
    allowed: UnaryTests | None = None
    """The tests behind `allows`, as they are written."""

    def includes(self, value: Value, *, any_value: bool = False) -> bool:
        """Whether a value is of this type, as null always is. `any_value` disregards the allowed values."""
        if value is None:
            return True
        if not isinstance(value, self.kind) or (self.kind is date and isinstance(value, datetime)):
            return False
        if self.allows and not any_value and not self.allows(value):
            return False
        if isinstance(value, Mapping):
            entries = self.entries.items()
            return all(key in value and one.includes(value[key], any_value=any_value) for key, one in entries)
        items = (value.start, value.end) if isinstance(value, Range) else value if isinstance(value, tuple) else ()
        return not self.item or all(self.item.includes(item, any_value=any_value) for item in items)

    def converted(self, value: Value) -> Value:
        """The value as one of this type, or else null.

        FEEL converts between a list of one item and that item, and from a date to its midnight in UTC.
        """
        if self.includes(value):
            return value
        if isinstance(value, tuple) and len(value) == 1 and self.includes(value[0]):
            return value[0]
        if self.kind is datetime and type(value) is date:
            return datetime.fromisoformat(f"{value}T00:00Z")
        return (value,) if self.kind is tuple and self.includes((value,)) else None


_KINDS: Mapping[str, type] = {
    **dict.fromkeys(["Any", "any"], object),
    **dict.fromkeys(["number", "integer", "long", "double", "decimal"], Decimal),
    **dict.fromkeys(["date and time", "dateTime"], datetime),
    **dict.fromkeys(["days and time duration", "dayTimeDuration"], timedelta),
    **dict.fromkeys(["years and months duration", "yearMonthDuration"], Months),
    "string": str, "boolean": bool, "date": date, "time": time, "Null": type(None),
    "list": tuple, "context": Mapping, "range": Range, "function": FunctionValue,
}  # fmt: skip


def data_type(written: TypeName, defined: Mapping[str, DataType]) -> DataType:
    """Finds the type that a name stands for, among FEEL's own and those that a model has `defined`."""
    if written.name in defined:
        return defined[written.name]
    if written.name not in _KINDS:
        advice = nearest(written.name, [*defined, *_KINDS])
        raise MistakeError("unsupported", f'The type "{written.name}" is not supported.{advice}')
    entries = {key: data_type(one, defined) for key, one in written.entries}
    return DataType(_KINDS[written.name], data_type(written.item, defined) if written.item else None, entries)
