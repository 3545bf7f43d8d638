"""The one set of steps that every workspace's scenarios are written in."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from engine.errors import InputError
from engine.scenarios import setting
from engine.scenarios.feature import Keyword, Step
from engine.scenarios.then import actions, course, outputs
from engine.scenarios.world import World


class Phrase(NamedTuple):
    """One form of step: how it is shown in advice, the pattern that recognises it, and the function that runs it."""

    keyword: Keyword
    shown: str
    pattern: str
    run: Callable[..., None]


_STATEMENT = r"(.+ (?:is|are)(?: .*)?)"
PHRASES = (
    Phrase("given", "the date is 2026-03-01", r"(?:the date|today) is(?: (.*))?", setting.give_date),
    Phrase("given", "the customer has no history", r"the customer has no history", setting.give_no_history),
    Phrase("given", "these events:", r"these (events|claims|policies):?", setting.give_records),
    Phrase("given", "these <list>:", r"(?:these|the) (.+?)(?: are| is)?:|these (\w+)|(.+) are:", setting.give_list),
    Phrase("given", "<fact> is <value>", _STATEMENT, setting.give_fact),
    Phrase("when", "the next best action is chosen", r"the next best action is chosen", setting.choose_action),
    Phrase("when", 'the caller says "…"', r'the caller says ["“](.*)["”]', setting.say),
    Phrase("when", "<decision> is decided", r"(.+) is decided", setting.decide),
    Phrase("when", "<product> is quoted", r"(.+) is quoted", setting.quote),
    Phrase("then", "rule <id> fired", r"rule (.+?) (fired|did not fire)", course.rule_fired),
    Phrase("then", 'it is referred because "…"', r'it is referred(?: because ["“](.+)["”])?', course.is_referred),
    Phrase("then", "it asks for <fact>", r"it (asks|does not ask) for (.+)", course.asks_for),
    Phrase("then", "the results are:", r"the results are:?", outputs.results_are),
    Phrase("then", "there are no results", r"there are no results", outputs.no_results),
    Phrase("then", 'the line "<label>" is <amount>', r'the line ["“](.+)["”] is (.+)', outputs.line_is),
    Phrase(
        "then",
        'the answer contains "…"',
        r'the answer (contains|does not contain) ["“](.+)["”]',
        course.answer_contains,
    ),
    Phrase("then", "the actions are <actions>", r"the (?:action is|actions are) (.+)", actions.actions_are),
    Phrase("then", "action <name> is suppressed", r"action (.+) is suppressed", actions.action_is_suppressed),
    Phrase("then", "action <name> has <parameter> <value>", r"action (?!is )(.+?) has (.+)", actions.action_has),
    Phrase("then", "<output> includes <value>", r"((?:(?! is ).)+?) includes (.+)", outputs.output_includes),
    Phrase("then", "<output> is <value>", _STATEMENT, outputs.output_is),
)


def run_step(world: World, step: Step) -> None:
    keyword = step.keyword or _keyword_of_bullet(world, step.text)
    found = _match(keyword, step.text)
    if found is None:
        raise InputError(
            f'No step reads "{keyword.capitalize()} {step.text}". Did you mean "{_nearest(keyword, step.text)}"?'
        )
    phrase, arguments = found
    phrase.run(world, step, *arguments)
    if keyword == "then":
        world.checks += 1


def _keyword_of_bullet(world: World, text: str) -> Keyword:
    """The keyword that a `*` stands for: When if the text reads as one, else Given before a When and Then after."""
    if _match("when", text):
        return "when"
    return "then" if world.acted else "given"


@lru_cache(maxsize=1 << 14)
def _match(keyword: Keyword, text: str) -> tuple[Phrase, tuple[str | None, ...]] | None:
    text = re.sub(r'("[^"]*")|\s+', lambda found: found[1] or " ", text.strip())
    for phrase in PHRASES:
        if phrase.keyword == keyword and (found := re.fullmatch(phrase.pattern, text, re.IGNORECASE)):
            return phrase, found.groups()
    return None


def _nearest(keyword: Keyword, text: str) -> str:
    """Finds the known step that is most like this text, for a "Did you mean"."""

    def likeness(phrase: Phrase) -> float:
        fixed = re.sub(r"<\w+>", "", phrase.shown)
        shared = sum(block.size for block in SequenceMatcher(None, fixed, text).get_matching_blocks() if block.size > 1)
        return shared * shared / len(fixed) * (1 if phrase.keyword == keyword else 0.7)

    phrase = max(PHRASES, key=likeness)
    return f"{phrase.keyword.capitalize()} {phrase.shown}"
