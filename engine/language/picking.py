"""An expression in which the value of a fact picks one of several results, as it picks a column of a sheet."""

from collections.abc import Mapping

from engine.facts.fact import Fact
from engine.facts.values import Value, show
from engine.language.errors import ExpressionError
from engine.language.expression import Expression
from engine.language.printing import printed
from engine.language.running import Lookup
from engine.language.syntax import Constant


def picked_by(fact: Fact, results: Mapping[Value, Value | Expression]) -> Expression:
    """Makes the expression. Its text is the chain of `if`s that means the same, which is too slow to run."""
    name = fact.name
    formulas = [result for result in results.values() if isinstance(result, Expression)]

    def run(lookup: Lookup) -> Value:
        if (value := lookup(name)) not in results:
            raise ExpressionError(f"there is no column for {show(value)}")
        result = results[value]
        return result.run(lookup) if isinstance(result, Expression) else result

    *others, (_, last) = results.items()
    branches = (f"if {fact.written} = {_text(value)} then {_text(result)} else " for value, result in others)
    reads = tuple(dict.fromkeys([name, *(read for formula in formulas for read in formula.reads)]))
    return Expression("".join(branches) + _text(last), reads, run, computes_with=frozenset(reads))


def _text(result: Value | Expression) -> str:
    return result.text if isinstance(result, Expression) else printed(Constant(result))
