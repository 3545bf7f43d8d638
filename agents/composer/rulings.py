"""Puts a ruling into words: the verdict first, then the reason, and what was understood and assumed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from agents.composer.figures import Figures, either, sentence
from agents.composer.reasons import prospects, reasons
from engine.actions import Action, Choice
from engine.decisions.ruling import Outputs, Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, fold, spoken
from engine.rulebook import Rulebook

MOST_REASONS, MOST_OPTIONS, MOST_BRANCHES = 4, 16, 5
_SPEAKS_FOR_ITSELF = ("verdict", "outcome", "result", "decision", "answer")
_ORIGINS = {
    "message": "Understood",
    "caller": "Given",
    "record": "From the records",
    "derived": "Worked out",
    "assumed": "Assumed",
}


@dataclass(frozen=True)
class Composer:
    rulebook: Rulebook
    figures: Figures

    def fact(self, name: str, value: Value, fact: Fact | None = None) -> str:
        fact = fact or self.rulebook.logic.facts.get(name)
        return f"{spoken(name)}{':' if isinstance(value, bool) else ''} {self.figures.value(value, fact)}"

    def verdict(self, ruling: Ruling) -> str:
        """The outputs in one or two sentences."""
        return self._price(ruling) if _is_quote(ruling) else self._outputs(ruling, ruling.outputs)

    def decided(self, ruling: Ruling) -> Iterator[str]:
        because = (sentence(citation.because) for citation in reasons(self.rulebook, ruling)[:MOST_REASONS])
        yield " ".join([self.verdict(ruling), *because])
        outputs = self._declared(ruling)
        for line in ruling.lines:
            if isinstance(line.amount, Decimal) and _is_quote(ruling):
                amount = self.figures.money(line.amount, str(ruling.results[0]["currency"]), exact=True)
                yield from [f"- {line.label}: {amount}"] if line.amount else ()
            elif isinstance(line.amount, Decimal) and line.amount:
                yield f"- {line.label}: {self.figures.value(line.amount, outputs.get(line.id or ''))}"
        if ruling.cells:
            yield f"Read from {'; '.join(citation.location.rpartition('/')[2] for citation in ruling.fired)}."

    def failed(self, ruling: Ruling) -> str:
        product = self.rulebook.products.get(ruling.decision)
        if ruling.status == "no_rule":
            return (
                f"No price on {product.title}. {ruling.cause}"
                if product
                else "No rule settles this, so there is no verdict."
            )
        return f"There is no ruling, because the rules have a fault. Tell the analyst: {ruling.cause}"

    def question(self, fact: Fact, values: Sequence[str]) -> str:
        options = [spoken(value) for value in values]
        said = all(option.lower() in fact.question.lower() for option in options[:1])
        return fact.question + (f" ({either(options)})" if 1 < len(options) <= MOST_OPTIONS and not said else "")

    def branches(self, ruling: Ruling) -> Iterator[str]:
        """What the answer turns on, as a few branches or else as the rules in play."""
        tested = {name for branch in ruling.depends for name in branch.when}
        outcomes: dict[str, list[Mapping[str, str]]] = {}
        for branch in ruling.depends if 0 < len(tested) <= 2 and ruling.depends_complete else ():
            outcome = self._outputs(ruling, branch.outputs, brief=True) if branch.status == "decided" else "No ruling."
            outcomes.setdefault(outcome, []).append(branch.when)
        lines = [f"- If {_cases(cases)}: {outcome[:1].lower()}{outcome[1:]}" for outcome, cases in outcomes.items()]
        if len(outcomes) == 1:
            return
        if not lines or len(lines) > MOST_BRANCHES or max(map(len, lines)) > 160:
            lines = [f"- {sentence(citation.because)}" for citation in prospects(self.rulebook, ruling)]
        yield from ("It depends:", *lines) if lines else ()

    def actions(self, ruling: Ruling, choice: Choice) -> Iterator[str]:
        if not choice.actions:
            yield "No action. No rule proposes one that is allowed now."
        for action in choice.actions:
            named = sentence(self._action(ruling, action) + " (a duty)" * action.duty)
            yield f"{named} {sentence(action.because)}".strip()
        for action, _, because in choice.suppressed:
            yield f"Do not offer: {spoken(action.name)}. {sentence(because)}".strip()

    def facts(self, rulings: Sequence[Ruling], words: Mapping[str, str]) -> Iterator[str]:
        """`words` are those of the message that each fact was read from."""
        for origin, heading in _ORIGINS.items():
            used = ((n, v) for ruling in rulings for n, v in ruling.facts.items() if ruling.origins[n] == origin)
            stated = dict.fromkeys(
                self._with_words(n, v, words.get(n, "") if origin == "message" else "") for n, v in used
            )
            if stated:
                yield f"{heading}: {'; '.join(stated)}."

    def _with_words(self, name: str, value: Value, words: str) -> str:
        text = self.fact(name, value)
        return (
            f'{text} ("{words}")'
            if words and fold(words) not in fold(text) and not isinstance(value, Decimal)
            else text
        )

    def _declared(self, ruling: Ruling) -> Mapping[str, Fact]:
        decision = self.rulebook.decisions.get(ruling.decision)
        return decision.outputs if decision else {}

    def _price(self, ruling: Ruling) -> str:
        total, currency = ruling.results[0]["total"], ruling.results[0]["currency"]
        assert isinstance(total, Decimal) and isinstance(currency, str)
        title, taxed = self.rulebook.products[ruling.decision].title, ", with tax" * bool(ruling.results[0]["tax"])
        return f"{title}: {self.figures.money(total, currency, exact=True)}{taxed}."

    def _outputs(self, ruling: Ruling, outputs: Outputs | None, *, brief: bool = False) -> str:
        if isinstance(outputs, tuple):
            return " ".join(self._outputs(ruling, result, brief=brief) for result in outputs) or "Nothing applies."
        declared, values = self._declared(ruling), dict(outputs or {})
        verdicts = [
            name for name, value in values.items() if name in declared and declared[name].type in ("choice", "boolean")
        ]
        # A calculation's steps are listed below, so only its last is told here.
        amounts = [name for name in values if name not in verdicts][-1 if ruling.lines else 0 :]
        if verdicts:
            amounts = [] if brief else [name for name in amounts if values[name] not in (0, None)]
        parts = []
        for name in (*verdicts[: 1 if brief else None], *amounts):
            text = self.figures.value(values[name], declared.get(name))
            alone = name in _SPEAKS_FOR_ITSELF and isinstance(values[name], str)
            parts.append(sentence(text if alone else f"{spoken(name)}: {text}"))
        return " ".join(parts)

    def _action(self, ruling: Ruling, action: Action) -> str:
        declared = self._declared(ruling)
        return ", ".join(
            [spoken(action.name), *(self.fact(n, v, declared.get(n)) for n, v in action.parameters.items())]
        )


def _is_quote(ruling: Ruling) -> bool:
    return any(line.kind == "base" for line in ruling.lines)


def _cases(cases: Sequence[Mapping[str, str]]) -> str:
    if len({tuple(tests) for tests in cases}) == 1 and len(cases[0]) == 1:
        cases = [{name: ", ".join(tests[name] for tests in cases) for name in cases[0]}]
    told = (
        [f"{spoken(name.rpartition('.')[2])} is {_in_words(test)}" for name, test in tests.items()] for tests in cases
    )
    return "; or ".join(" and ".join(tests) for tests in told)


def _in_words(test: str) -> str:
    test = re.sub(r"^not\((.*)\)$", r"not \1", test)
    for symbol, words in ((">= ", "at least "), ("<= ", "at most "), ("> ", "more than "), ("< ", "less than ")):
        test = test.replace(symbol, words)
    test = re.sub(
        r"([\[(])(\S+?)\.\.(\S+?)([\])])",
        lambda m: f"{'from' if m[1] == '[' else 'above'} {m[2]} {'to' if m[4] == ']' else 'to under'} {m[3]}",
        test,
    )
    return either(spoken(test).split(", "))
