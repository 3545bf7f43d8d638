"""A business knowledge model or a decision service, as a function that expressions can call."""

from collections.abc import Sequence

from engine.errors import MistakeError
from engine.facts.values import FunctionValue, Value
from engine.language.errors import RefusedError
from engine.language.expression import Expression


class Knowledge(FunctionValue):
    """It has its name before it has its definition, so that functions can call themselves and one another."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._function: FunctionValue | None = None
        self._refusal = ""

    def define(self, definition: Expression) -> None:
        function = definition.constant()
        assert isinstance(function, FunctionValue)
        self._function = function

    def refuse(self, mistake: MistakeError) -> None:
        self._refusal = f"{self.name} cannot be run. {mistake.location}: {mistake.message}"

    def call(self, arguments: Sequence[Value], names: Sequence[str] = ()) -> Value:
        if self._function is None:
            raise RefusedError(self._refusal)
        return self._function.call(arguments, names)
