"""Lists the facts on an answer's card, and says which of them decided it."""

from collections.abc import Iterator, Sequence
from typing import Any

from agents.chat.answers.reasons import facts_tested, reasons
from agents.chat.answers.rulings import Composer
from agents.chat.dialogue.people import age_facts
from agents.chat.dialogue.state import PEOPLE, Case, Stated
from agents.chat.reply import Reply
from agents.tools.rulings.items import lists_losses
from api.console.fields import field
from engine.decisions.ruling import Origin, Ruling
from engine.facts.fact import Fact
from engine.facts.values import AS_OF, Value, as_typed
from engine.patterns.history import CLAIM_ID, POLICY_ID

Chip = dict[str, Any]


def chips(composer: Composer, reply: Reply, *, is_a_loss: bool) -> list[Chip]:
    """The facts to show on a card, each as a small editable label, or chip.

    What the conversation said comes first, and then what the rulings took from elsewhere.
    """
    if reply.case_number != reply.state.case.number:
        return []
    case, vocabulary = reply.state.case, composer.rulebook.vocabulary
    rulings = [ruled.ruling for ruled in (*reply.rulings, *(reply.condition.rulings if reply.condition else ()))]
    overruled = {name for ruling in rulings for name, origin in ruling.origins.items() if origin != "message"}
    said = [
        one
        for one in case.facts
        if vocabulary.find(one.slot.fact) and one.standing in ("agreed", "proposed")
        if one.slot.fact not in overruled or one.standing == "proposed"
    ]
    found = [
        _said(composer, vocabulary.named(one.slot.fact), one, case) for one in sorted(said, key=lambda s: s.slot.item)
    ]
    found += _used(composer, reply, rulings, {one.slot.fact for one in said})
    return [*found, _day(composer, case)] if is_a_loss and not case.claim_id else found


def _chip(composer: Composer, fact: Fact, value: Value, origin: Origin) -> Chip:
    return field(composer, fact) | {
        "value": as_typed(value),
        "told": composer.figures.value(value, fact),
        "origin": origin,
        "fixed": fact.from_records_only or origin == "caller",
    }


def _said(composer: Composer, fact: Fact, stated: Stated, case: Case) -> Chip:
    """The chip of a fact that the conversation stated.

    A reading that nobody has confirmed, and on which nothing turns, is folded away.
    """
    is_plain = stated.evidence.casefold() in composer.fact(fact.name, stated.value).casefold()
    is_asked = stated.slot in case.condition
    return _chip(composer, fact, stated.value, "message") | {
        "item": stated.slot.item,
        "words": "" if is_plain else stated.evidence,
        "unconfirmed": is_asked or stated.standing == "proposed",
        "deciding": is_asked or stated.standing == "agreed" or not case.condition,
    }


def _used(composer: Composer, reply: Reply, rulings: Sequence[Ruling], shown: set[str]) -> Iterator[Chip]:
    """The chips of the other facts that the rulings used, such as those from records and assumptions."""
    vocabulary, case = composer.rulebook.vocabulary, reply.state.case
    asked = {slot.fact for slot in case.condition}
    if PEOPLE in asked:
        asked.update(age_facts(vocabulary))
    deciding = asked.union(*(_deciding(composer, reply, ruling) for ruling in rulings))
    used = {(name, as_typed(value)): (value, r.origins[name]) for r in rulings for name, value in r.facts.items()}
    names = [name for name, _ in used]
    for (name, _), (value, origin) in used.items():
        is_one_of_several = origin == "caller" and names.count(name) > 1
        is_shown = name in shown or (case.items and name in vocabulary and lists_losses(vocabulary[name]))
        if name in vocabulary and not is_shown and not is_one_of_several and name not in (POLICY_ID, CLAIM_ID):
            flags = {"deciding": origin == "message" or name in deciding, "unconfirmed": name in asked}
            yield _chip(composer, vocabulary[name], value, origin) | flags


def _deciding(composer: Composer, reply: Reply, ruling: Ruling) -> set[str]:
    """The facts that the rules behind the verdict test, or the rules behind the chosen actions."""
    if reply.choice:
        rules = {action.rule for action in reply.choice.actions} | {rule for _, rule, _ in reply.choice.suppressed}
        cited = [citation for citation in ruling.reasons if citation.rule in rules]
    else:
        cited = reasons(composer.rulebook, ruling)[:1]
    return facts_tested(composer.rulebook, ruling, cited)


def _day(composer: Composer, case: Case) -> Chip:
    """The chip for the day of a loss, which is shown even if no day was given."""
    fact = Fact(AS_OF, "date", ask=composer.say("ask_day_of_loss"), label=composer.say("day_of_loss"))
    stated = case.stated(AS_OF)
    if stated and stated.standing in ("agreed", "proposed"):
        return _said(composer, fact, stated, case) | {"item": None}
    return field(composer, fact) | {"told": composer.say("day_not_given"), "deciding": True}
