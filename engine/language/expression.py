"""An expression that is checked and ready to run."""

from dataclasses import dataclass, field

from engine.errors import MistakeError
from engine.facts.values import Value
from engine.language.compiler import Compiler
from engine.language.names import Names
from engine.language.parser import parse
from engine.language.percent import on_scale
from engine.language.printing import printed
from engine.language.running import Run
from engine.language.syntax import Call, Name, Node, Operation
from engine.language.types import ANY, Type

Term = tuple[str, "Expression"]
"""One operand of a chain of arithmetic, after its operator. The first has none."""


@dataclass(frozen=True, slots=True)
class Expression:
    """A compiled expression. `run` computes its value, given a function that looks up the names in `reads`."""

    text: str
    reads: tuple[str, ...]
    run: Run = field(compare=False)
    type: Type = field(compare=False, default=ANY)
    thresholds: tuple[tuple[str, Value], ...] = field(compare=False, default=())
    """Each name that is compared with a constant, and that constant."""
    computes_with: frozenset[str] = field(compare=False, default=frozenset())
    """The names used in any other way. For these, knowing which side of a threshold they lie is not enough."""
    constants: frozenset[Value] = field(compare=False, default=frozenset())
    """The numbers and dates that are written in it."""
    picks_from: frozenset[str] = field(compare=False, default=frozenset())
    """The names in `reads` that stand for a field of every item, where it may read that field of only some."""
    source: tuple[Node, Names] | None = field(compare=False, default=None, repr=False)
    doubts: tuple[str, ...] = field(compare=False, default=())
    """What seems wrong with a DMN expression that runs all the same, such as adding text to a number."""

    def constant(self) -> Value:
        """The value of an expression that reads no name."""
        nothing: dict[str, Value] = {}
        return self.run(nothing.__getitem__)

    @property
    def is_a_name(self) -> bool:
        """Whether the expression only reads one name."""
        return self.source is not None and isinstance(self.source[0], Name) and len(self.reads) == 1

    def terms(self) -> list[Term]:
        """Splits the expression into operands that give its value from left to right, before any rounding."""
        if self.source is None:
            return [("", self)]
        node, names = self.source
        while isinstance(node, Call) and node.function.lower().startswith("round"):
            node = node.arguments[0]
        operands: list[tuple[str, Node]] = []
        while isinstance(node, Operation) and node.operator in ("+", "-", "*", "/"):
            operands.append((node.operator, node.right))
            node = node.left
        return [
            (operator, compile_tree(part, printed(part), names)) for operator, part in [("", node), *operands[::-1]]
        ]


def compile_expression(text: str, names: Names, wanted: Type = ANY, *, into_percent: bool = False) -> Expression:
    """Parses, checks and compiles an expression whose value must be of the `wanted` type.

    `into_percent` says that the value is for a fact in percent, so that `5%` means 5.
    """
    text = text.strip()
    tree = parse(text, names.phrases)
    if "%" in text:
        Compiler(text, names, shares_work=False).compile(tree)  # It refuses a tree that is too large to walk.
        tree = on_scale(tree, names, into_percent=into_percent)
    expression = compile_tree(tree, text, names)
    if not expression.type.fits(wanted):
        raise MistakeError("type_error", f'"{text}" gives {expression.type}, but {wanted} is needed here.')
    return expression


def compile_tree(tree: Node, text: str, names: Names, *, shares_work: bool = True) -> Expression:
    compiler = Compiler(text, names, shares_work=shares_work)
    run, result_type = compiler.compile(tree)
    return Expression(
        text,
        tuple(compiler.reads | compiler.picks_from),
        run,
        result_type,
        tuple(compiler.thresholds),
        frozenset(compiler.computes_with),
        frozenset(compiler.constants),
        frozenset(compiler.picks_from.keys() - compiler.reads.keys()),
        (tree, names),
        tuple(compiler.doubts),
    )
