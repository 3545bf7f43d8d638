"""Makes a function of the language from plain Python functions, whose annotations say what they take and give."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from engine.errors import InputError
from engine.facts.times import BeyondRangeError
from engine.facts.values import FunctionValue, Value, show
from engine.language.budget import within_limits
from engine.language.errors import ExpressionError, RefusedError
from engine.language.types import ANY, LIST, TYPE_OF_CLASS, Type

Items = tuple[Value, ...]
Entries = Mapping[str, Value]
SameItems = Annotated[Items, "like the first argument"]
"""The result of a function that gives a list of the same kind as it takes."""
OneItem = Annotated[Value, "like an item of the first argument"]

Shortcuts = Mapping[tuple[type, ...], Callable[..., Value]]
"""Quicker ways to the same result, by the classes of the arguments. Where one fails, the usual way is taken."""
Given = TypeVar("Given")
FAILURES = (ArithmeticError, InputError, LookupError, TypeError, ValueError)
"""What a Python function of the library raises where it has no value."""
_UNFIT: Any = object()
_WITHOUT_SIZE = (Decimal, bool, date)


class Accepted(NamedTuple):
    """The values that an annotation stands for."""

    classes: tuple[type, ...]
    item_classes: tuple[type, ...]
    types: tuple[Type, ...]

    @staticmethod
    def of(annotation: Any) -> "Accepted":
        if annotation in (Value, Any, OneItem):
            return Accepted((object,), (), (ANY,))
        if annotation in (Items, SameItems):
            return Accepted((tuple,), (), (LIST,))
        if get_origin(annotation) is tuple:
            item = Accepted.of(get_args(annotation)[0])
            return Accepted((tuple,), item.classes, tuple(one.listed for one in item.types))
        members = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
        classes = tuple(get_origin(member) or member for member in members)
        return Accepted(classes, (), tuple(TYPE_OF_CLASS[one] for one in classes if one is not NoneType))

    def converted(self, value: Value) -> Value:
        """The value as an argument, or `_UNFIT`. FEEL converts between a list of one item and that item."""
        if not isinstance(value, self.classes):
            if tuple in self.classes and value is not None:
                value = (value,)
            elif isinstance(value, tuple) and len(value) == 1 and isinstance(value[0], self.classes):
                return value[0]
            else:
                return _UNFIT  # type: ignore[no-any-return]
        if self.item_classes and isinstance(value, tuple):
            return value if all(isinstance(item, self.item_classes) for item in value) else _UNFIT
        return value


class Signature:
    """One way to call a function. A parameter's name in FEEL has spaces for its underscores."""

    def __init__(self, run: Callable[..., Value]) -> None:
        signature = inspect.signature(run)
        parameters = list(signature.parameters.values())
        self.run, self.returns = run, signature.return_annotation
        self.names = [one.name.replace("_", " ").strip() for one in parameters]
        self.accepted = [Accepted.of(one.annotation) for one in parameters]
        self.repeats_last = bool(parameters) and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL
        self.fewest = sum(one.default is inspect.Parameter.empty for one in parameters) - self.repeats_last

    def accepting(self, count: int) -> Sequence[Accepted] | None:
        """What each of this many arguments must be. Gives None if the function does not take that many."""
        extra = count - len(self.accepted)
        if count < self.fewest or (extra > 0 and not self.repeats_last):
            return None
        return self.accepted + self.accepted[-1:] * extra if extra > 0 else self.accepted

    def in_order(self, given: Sequence[Given], names: Sequence[str], absent: Given) -> list[Given] | None:
        """Puts named arguments in the order of the parameters. Gives None if the names do not fit.

        A parameter that is passed over gets `absent`.
        """
        by_name = dict(zip(names, given, strict=True))
        if len(by_name) < len(names) or not by_name.keys() <= set(self.names):
            return None
        last = max(map(self.names.index, names))
        return [by_name.get(name, absent) for name in self.names[: last + 1]]

    def arguments_from(self, given: Sequence[Value], names: Sequence[str]) -> Sequence[Value] | None:
        ordered = self.in_order(given, names, None) if names else given
        if ordered is None or (accepted := self.accepting(len(ordered))) is None:
            return None
        arguments = list(map(Accepted.converted, accepted, ordered))
        return None if _UNFIT in arguments else arguments


class _Direct(dict[tuple[type, ...], Callable[..., Value]]):
    def __init__(self, find: Callable[[Sequence[type]], Callable[..., Value]]) -> None:
        self._find = find

    def __missing__(self, classes: tuple[type, ...]) -> Callable[..., Value]:
        return self.setdefault(classes, self._find(classes))


class Function(FunctionValue):
    """A function of the library. Of several Python functions, the first that takes the arguments is called.

    With `spread`, it takes either one list, or the list's values as separate arguments.
    """

    def __init__(
        self, name: str, *overloads: Callable[..., Value], spread: bool = False, shortcuts: Shortcuts | None = None
    ) -> None:
        self._shortcuts = shortcuts or {}
        self.name, self._overloads, self.spread = name, overloads, spread
        self.direct = _Direct(self._for_classes)
        """For the classes of some arguments, what to call with them. Where it fails, `call` says why."""

    def _for_classes(self, classes: Sequence[type]) -> Callable[..., Value]:
        """The Python function itself, where no argument needs converting and the result can have no size."""
        if tuple not in classes and not self.spread:
            for signature in self.signatures:
                accepted = signature.accepting(len(classes))
                if accepted is not None and all(
                    issubclass(one, fit.classes) for one, fit in zip(classes, accepted, strict=False)
                ):
                    return signature.run if signature.returns in _WITHOUT_SIZE else self._with_checks
        return self._shortcuts.get(tuple(classes), self._with_checks)

    def _with_checks(self, *arguments: Value) -> Value:
        return self.call(arguments)

    @cached_property
    def signatures(self) -> Sequence[Signature]:
        return list(map(Signature, self._overloads))

    @cached_property
    def takes_only_times(self) -> bool:
        classes = {one for signature in self.signatures for accepted in signature.accepted for one in accepted.classes}
        return classes <= {date, datetime}

    def call(self, arguments: Sequence[Value], names: Sequence[str] = ()) -> Value:
        given = (tuple(arguments),) if self.spread and len(arguments) > 1 and not names else arguments
        try:
            for signature in self.signatures:
                if (fitting := signature.arguments_from(given, names)) is not None:
                    return within_limits(signature.run(*fitting))
        except BeyondRangeError as error:
            raise RefusedError(str(error)) from None
        except FAILURES:
            pass
        raise ExpressionError(f"{self.name}({', '.join(show(one)[:60] for one in arguments[:9])}) has no value")
