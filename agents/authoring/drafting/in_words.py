"""Says a rule in plain words, for the analyst who reviews it."""

from collections.abc import Iterator

from agents.chat.answers.rulings import Composer
from engine.decisions.decision import Decision
from engine.decisions.rule import Condition, Rule
from engine.facts.values import show
from engine.language.expression import Expression

_COMPARISONS = {">= ": "at least ", "> ": "more than ", "<= ": "at most ", "< ": "less than ", "!= ": "not "}
_MOST_WORDS = 12


def rule_in_words(composer: Composer, decision: Decision, rule: Rule) -> str:
    """The rule as one sentence: "If months insured is less than 24, then the verdict is not covered"."""
    tests = [_test(composer, condition) for condition in rule.conditions]
    results = [f"refer it: {rule.refers}"] if rule.refers else []
    for name, result in rule.results.items():
        told = result.text if isinstance(result, Expression) else composer.figures.value(result, decision.outputs[name])
        results.append(f"the {composer.name(name)} is {told}")
    opening = f"If {composer.say.both(tests)}, then" if tests else "In every case that gets this far,"
    return f"{opening} {composer.say.both(results)}."


def facts_in_words(composer: Composer, rule: Rule) -> Iterator[tuple[str, str]]:
    """For each fact that the rule tests, its name and how chat comes to know it."""
    for fact, test, _ in rule.conditions:
        sides = ["yes", "maybe"] if fact.type == "boolean" else [show(value) for value in test.constants]
        words = [word for side in sides for word in fact.words.get(side, ())]
        parts = [f'Chat asks: "{fact.question}"']
        if fact.assume:
            parts = [f'It is taken as {show(fact.assume[0])}. On any sign of it, chat asks: "{fact.question}"']
        if words:
            parts.append(f"Signs: {', '.join(words[:_MOST_WORDS])}{'…' if len(words) > _MOST_WORDS else '.'}")
        if not fact.from_records_only and fact.name in composer.rulebook.vocabulary:
            yield fact.name, " ".join(parts)


def _test(composer: Composer, condition: Condition) -> str:
    fact, test, _ = condition
    name = composer.name(fact.name)
    if fact.type == "boolean" and len(test.constants) == 1:
        return f'"{name}" {"applies" if test.passes(True) else "does not apply"}'
    if test.values and not (test.spans or test.expressions):
        values = composer.say.either([composer.figures.value(value, fact) for value in test.constants])
        return f"the {name} is {'not ' * test.negated}{values}"
    text = str(test)
    sign = next((sign for sign in _COMPARISONS if text.startswith(sign)), "")
    return f"the {name} is {_COMPARISONS.get(sign, '')}{text.removeprefix(sign)}"
