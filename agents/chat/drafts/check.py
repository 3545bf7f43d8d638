"""Decides whether a model's prose may be offered as a draft reply. When in doubt, it is withheld."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from agents.chat.answers.verdicts import NEGATING, leaning_of, stated, verdict_facts
from agents.chat.language.lexicon import is_denied, places_of
from agents.chat.language.quantities import quantities
from agents.chat.language.words import holds_phrase, phrase_of, words_of
from agents.chat.reply import Reply
from agents.chat.turn import Turn
from engine.decisions.calculation import Calculation
from engine.decisions.ruling import Ruling
from engine.facts.fact import Fact
from engine.facts.values import Value, fold, show

LONGEST_DRAFT = 3000
_DAYS = re.compile(
    r"\b((mon|tues|wednes|thurs|fri|satur|sun)day|next (week|month|year)|tomorrow|tonight|demain|lundi|mardi|mercredi"
    r"|jeudi|vendredi|samedi|dimanche|half|double|twice|in full)\b|https?://\S+|www\.\S+|\S+@\S+",
    re.IGNORECASE,
)


def objection(turn: Turn, prose: str, reply: Reply) -> str | None:
    """Why the prose is withheld. The reason never repeats the prose."""
    if reply.status != "answered" or not (reply.rulings or reply.sources or reply.intent == "look_up"):
        return "there is no ruling, record or quotation for it to agree with"
    if reply.has_a_caution:
        return "an exclusion that no rule tests may apply"
    if len(prose) > LONGEST_DRAFT:
        return "it is too long to check"
    results = [result for one in reply.rulings for result in one.ruling.results]
    figures = set(_figures(turn, prose))
    if reply.intent == "quote" and not all(result.get("total") in figures for result in results):
        return "it does not state the premium"
    if any(_misses_the_amount(turn, one.ruling, figures) for one in reply.rulings if reply.intent == "decision"):
        return "it states an amount, and not the one that was ruled"
    # A clause that a rule cites may hold figures of other cases, so beside a ruling only the answer's own lines count.
    basis = " ".join([reply.answer, *(source.text for source in reply.sources if not reply.rulings)])
    if not figures <= set(_figures(turn, basis)):
        return "it holds a figure or date that is in no ruling, record or quotation"
    if _adds_a_promise(prose, basis, turn.say.promises):
        return "it promises something that no ruling gave"
    return _on_the_verdict(turn, prose, reply)


def _adds_a_promise(prose: str, basis: str, promises: Sequence[str]) -> bool:
    """Whether the prose holds one of these promises that the answer, `basis`, does not."""
    phrases = map(phrase_of, promises)
    return any(holds_phrase(phrase_of(prose), one) and not holds_phrase(phrase_of(basis), one) for one in phrases)


def _misses_the_amount(turn: Turn, ruling: Ruling, figures: set[object]) -> bool:
    """Whether the prose states some amount of the case, but not the one that is due.

    The loss is in the answer too, so "we will pay your 8,000" would otherwise pass where 5,000 is due.
    """
    rulebook = turn.context.rulebook
    if not isinstance(ruling.outputs, Mapping) or (decision := rulebook.decisions.get(ruling.decision)) is None:
        return False
    outputs = [ruling.outputs.get(name) for name in decision.outputs]
    amounts = [value for value in outputs if isinstance(value, Decimal)]
    due = amounts[-1:] if isinstance(decision, Calculation) else amounts
    given = [value for name, value in ruling.facts.items() if rulebook.logic.facts[name].type == "money"]
    return any(value in figures for value in (*given, *amounts)) and not figures.issuperset(filter(None, due))


def _on_the_verdict(turn: Turn, prose: str, reply: Reply) -> str | None:
    """Why the prose is withheld for the verdicts that it states or leaves out. None if they are the rulings' own."""
    facts = verdict_facts(turn.router.topics.values(), turn.state.case.topic, turn.say)
    ruled = _verdicts_ruled(reply, facts)
    said = stated(facts, prose)
    if not said <= ruled:
        return "it gives a verdict or an action that no ruling gave"
    if len({name for name, _ in ruled}) < len(ruled) and not reply.choice:
        return "there are several verdicts, and it cannot be checked which it gives to what"
    if ruled and not said:
        return "it does not state the verdict in the ruling's words"
    is_favourable = bool(ruled) and not any(_is_unfavourable(turn, show(value)) for _, value in ruled)
    is_paid = is_favourable and reply.intent == "decision"
    if reply.intent in ("decision", "wording") and _assures(prose, turn.say.assurances, denied=is_paid):
        return "it opposes the verdict" if ruled else "it says whether a claim succeeds, which no ruling did"
    return None


def _verdicts_ruled(reply: Reply, facts: Sequence[Fact]) -> set[tuple[str, Value]]:
    """The chosen actions, or else the values that the rulings gave these facts, each after its fact's name."""
    if reply.choice:
        return {("action", action.name) for action in reply.choice.actions}
    results = (result for one in reply.rulings for result in one.ruling.results)
    return {(fact.name, result[fact.name]) for result in results for fact in facts if fact.name in result}


def _is_unfavourable(turn: Turn, verdict: str) -> bool:
    is_denied = not NEGATING.isdisjoint(fold(verdict).split("_"))
    return is_denied or leaning_of(turn.context.rulebook.settings.roles, verdict) in ("adverse", "referred")


def _assures(prose: str, assurances: Sequence[str], *, denied: bool) -> bool:
    """Whether the prose says that we pay, or with `denied` that we do not."""
    words = words_of(prose)
    return any(is_denied(words, at) == denied for text in assurances for at in places_of(phrase_of(text), words))


def _figures(turn: Turn, text: str) -> Iterator[object]:
    """The amounts, dates, addresses and words such as "tomorrow" in a text, which a draft may not make up."""
    if (locale := turn.composer.figures.locale) and locale.number_symbols["latn"]["decimal"] == ",":
        text = re.sub(r"(?<=\d),(?=\d)", ".", re.sub(r"(?<=\d)[\s.](?=\d{3}\b)", "", text))
    for quantity in quantities(text, turn.today):
        if quantity.spelt and quantity.amount == 1 and quantity.is_bare:
            continue  # The "one" of "this one" is no figure.
        if isinstance(quantity.amount, Decimal):
            yield quantity.amount
        else:
            yield quantity.day or text[quantity.start : quantity.end]
    # Digits that the reader of quantities passes over, such as those inside an id.
    yield from re.findall(r"(?<=[^\W\d])\d+", text)
    yield from (found[0].lower() for found in _DAYS.finditer(text))
