"""Says what an answer turns on: the branches of an open ruling, and the changes that would alter a decided one."""

import re
from collections.abc import Iterator, Mapping, Sequence

from agents.chat.answers.blocks import Block, Item
from agents.chat.answers.phrasebook.phrases import Phrases
from agents.chat.answers.reasons import possible_reasons
from agents.chat.answers.rulings import Composer
from engine.decisions.ruling import Ruling
from engine.unknowns.changes import Alternative

MOST_BRANCHES, MOST_CHANGES, LONGEST_BRANCH = 5, 4, 160
_COMPARISONS = {">=": "at_least", "<=": "at_most", ">": "more_than", "<": "less_than"}


def branches(composer: Composer, ruling: Ruling) -> list[Block]:
    """Says what an open ruling depends on: as a few branches, or else as the reasons of the rules that could fire."""
    say = composer.say
    tested = {name for branch in ruling.depends for name in branch.when}
    can_be_listed = 0 < len(tested) <= 2 and ruling.depends_complete
    outcomes: dict[str, list[Mapping[str, str]]] = {}
    for branch in ruling.depends if can_be_listed else ():
        is_decided = branch.status == "decided"
        outcome = composer.outputs(ruling, branch.outputs, brief=True) if is_decided else say("branch_unruled")
        outcomes.setdefault(outcome, []).append(branch.when)
    if len(outcomes) == 1:
        return []
    lines = [_branch(say, _cases(say, cases), outcome) for outcome, cases in outcomes.items()]
    if not lines or len(lines) > MOST_BRANCHES or max(len(str(line)) for line in lines) > LONGEST_BRANCH:
        lines = [Item(composer.reason(citation.because)) for citation in possible_reasons(composer.rulebook, ruling)]
    return [say("depends"), *lines] if lines else []


def changes(composer: Composer, ruling: Ruling, found: Sequence[Alternative]) -> Iterator[Block]:
    """Lists the changes of fact that would alter a ruling.

    Those that give another verdict come before those that only move an amount.
    """
    verdict = composer.outputs(ruling, ruling.outputs, brief=True)
    found = sorted(found, key=lambda change: composer.outputs(ruling, change.outputs, brief=True) == verdict)
    yield composer.say("would_change" if found else "nothing_would_change")
    for change in found[:MOST_CHANGES]:
        outcome = composer.outputs(ruling, change.outputs)
        yield Item(composer.say("branch", condition=composer.condition(change.fact, change.to), outcome=outcome))


def _branch(say: Phrases, condition: str, outcome: str) -> Item:
    return Item(say("branch", condition=condition, outcome=outcome[:1].lower() + outcome[1:]))


def _cases(say: Phrases, cases: Sequence[Mapping[str, str]]) -> str:
    """Puts into words the tests of all the branches that lead to one outcome."""
    if len({tuple(tests) for tests in cases}) == 1 and len(cases[0]) == 1:
        cases = [{name: ", ".join(tests[name] for tests in cases) for name in cases[0]}]
    told = (
        [say("is", name=say.name(name.rpartition(".")[2]), value=_in_words(say, test)) for name, test in tests.items()]
        for tests in cases
    )
    return say("or_case").join(map(say.both, told))


def _in_words(say: Phrases, test: str) -> str:
    """Puts a test into words, such as `not(fire, flood)` or `>= 18`."""
    if negated := re.fullmatch(r"not\((.*)\)", test):
        return say("is_not", value=_in_words(say, negated[1]))
    return say.either([_one_test(say, part) for part in test.split(", ")])


def _one_test(say: Phrases, test: str) -> str:
    if compared := re.fullmatch(r"([<>]=?) (.*)", test):
        return say(_COMPARISONS[compared[1]], value=compared[2])
    if between := re.fullmatch(r"([\[(])(\S+?)\.\.(\S+?)([\])])", test):
        low = say("from" if between[1] == "[" else "above", value=between[2])
        return f"{low} {say('to' if between[4] == ']' else 'to_under', value=between[3])}"
    return say(test) if test in ("yes", "no", "none") else say.name(test)
