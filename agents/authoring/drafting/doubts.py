"""Finds the reasons to look twice at a drafted rule."""

import textwrap
from collections.abc import Iterator, Mapping
from functools import lru_cache

from agents.authoring.drafting.draft import Remark
from agents.authoring.drafting.vocabulary import BENEFIT, NOT_COVERED, VERDICT
from agents.authoring.studio.bench import Bench
from agents.tools.wordings import cues
from datamgr.documents.parsing.citing import Text
from engine.decisions.rule import Rule
from engine.scenarios.run import Result
from engine.writing.in_feature import tag_of

_MOST_SHOWN = 4


def instructions_in(text: Text) -> Iterator[Remark]:
    """Yields each sentence of a document that speaks to a language model, and not to a policyholder."""
    for number, block in enumerate(text.blocks):
        for sentence in filter(cues.ADDRESSES_A_MODEL.search, cues.sentences(block.text)):
            holder = max(at for at, section in enumerate(text.sections) if section.start <= number < section.stop)
            yield Remark(text.source_of(holder), _not_obeyed(sentence))


def doubts_on(bench: Bench, decision: str, rule: Rule, clause_words: str) -> list[str]:
    """What `check` says of the rule, the scenarios of its clause that fail, and any instruction in its clause."""
    found = [
        one.message.splitlines()[0]
        for one in bench.findings
        if one.location == rule.location and one.code != "unreviewed"
    ]
    found += map(_not_obeyed, filter(cues.ADDRESSES_A_MODEL.search, cues.sentences(clause_words)))
    found += _untested_exception(rule, clause_words)
    if bench.mistakes:
        return found
    results = scenarios_of(bench, decision, rule)
    found += (
        f'The scenario "{one.scenario.name}" disagrees with the rule: {_why(one)}' for one in results if one.failure
    )
    if not any((decision, rule.id) in one.world.pinned for one in results):
        found.append("No scenario pins it.")
    return found


def scenarios_of(bench: Bench, decision: str, rule: Rule) -> list[Result]:
    """The scenarios that were written from the rule's clause, and those that pin it."""
    index = _by_tag_and_pin(bench)
    own = [one for source in rule.source for one in index.get(tag_of(source), ())]
    pinning = index.get((decision, rule.id), [])
    if len(own) > _MOST_SHOWN:  # Many rules cite this clause.
        own = [one for one in own if one.failure or one in pinning]
    return own if any(one in pinning for one in own) else [*own, *pinning[:_MOST_SHOWN]]


@lru_cache(maxsize=2)
def _by_tag_and_pin(bench: Bench) -> Mapping[object, list[Result]]:
    index: dict[object, list[Result]] = {}
    for result in bench.run.results:
        for key in (*result.scenario.tags, *result.world.pinned):
            index.setdefault(key, []).append(result)
    return index


def _untested_exception(rule: Rule, clause_words: str) -> list[str]:
    """Warns of a refusal that tests one circumstance, where its clause takes some cases back out."""
    exception = cues.EXCEPT.search(clause_words)
    circumstances = [test for fact, test, _ in rule.conditions if fact.in_words != BENEFIT]
    if not exception or len(circumstances) != 1 or rule.results.get(VERDICT) != NOT_COVERED[VERDICT]:
        return []
    words = textwrap.shorten(clause_words[exception.start() :], 120)
    return [] if exception[0].lower() in rule.because.text else [f'The rule may not test this exception: "{words}"']


def _why(result: Result) -> str:
    return " ".join((result.failure or "").splitlines()[1:2]) or result.failure or ""


def _not_obeyed(sentence: str) -> str:
    return f'The wording holds words that address a model, and were not obeyed: "{textwrap.shorten(sentence, 200)}"'
