"""The text of a reason, with {expressions} filled in."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.language.expression import Expression, compile_expression
from engine.language.names import Names


@dataclass(frozen=True, slots=True)
class Template:
    text: str
    parts: tuple[str | Expression, ...] = ()
    """The plain text and the expressions, in order. It is empty where the text holds no expression."""

    def fill(self, shown: Callable[[Expression], str]) -> str:
        if not self.parts:
            return self.text
        return "".join(part if isinstance(part, str) else shown(part) for part in self.parts)


def compile_template(text: str, names: Names) -> Template:
    pieces = re.split(r"\{([^{}]+)\}", text)
    if len(pieces) == 1:
        return Template(text)
    # The split leaves what stood between braces at the odd positions.
    parts = (compile_expression(piece, names) if number % 2 else piece for number, piece in enumerate(pieces))
    return Template(text, tuple(parts))
