"""Answers a message that asks which product is cheapest, how they differ, or what fits a budget."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from agents.chat.answers.blocks import Block
from agents.chat.answers.comparison import by_price, differences
from agents.chat.cases.asking import next_question
from agents.chat.cases.conditions import to_confirm
from agents.chat.cases.telling import evidence_of, without
from agents.chat.dialogue.people import ADULTS, people_in
from agents.chat.dialogue.policy import MOST_IN_A_CONDITION, assess
from agents.chat.dialogue.state import PEOPLE, Comparison
from agents.chat.dialogue.trials import Trials, Tried, logged
from agents.chat.reply import ChatStatus, Question, Reply
from agents.chat.turn import Turn
from agents.tools.rulings.cases import Request
from agents.tools.rulings.compare import PRODUCT, Compared, compare, feature_decisions
from agents.tools.topics import Topic
from engine.facts.values import Value
from engine.pricing.product import Product

MOST_SHOWN = 5


def compare_products(turn: Turn, trials: Trials, wanted: Comparison) -> Reply:
    """Prices the products and sets them side by side. Readings that are in doubt are confirmed first."""
    products = _products(turn, trials, wanted)
    is_a_family = len(people_in(trials.case.values.get(PEOPLE))) > 1
    priceable = [one for one in products if ADULTS in one.facts or not is_a_family]
    assessment = assess(trials, priceable or products[:1])
    if assessment.unsure:
        condition = to_confirm(turn, assessment.unsure[:MOST_IN_A_CONDITION], "", assessment.likely[0])
        return Reply("comparison", "needs_facts", [condition.line], condition=condition)
    cases = {one.topic: one for one in assessment.firm if one.topic in priceable}
    quotes = [(one.asked, logged(turn.context, cases[one])[0] if one in cases else None) for one in products]
    request = Request(heard=_feature_facts(turn, assessment.firm), as_of=turn.today)
    compared = compare(turn.context, [(p, quote) for p, quote in quotes if isinstance(p, Product)], request)
    return _reply(turn, wanted, compared, list(cases.values()))


def _reply(turn: Turn, wanted: Comparison, compared: Sequence[Compared], cases: Sequence[Tried]) -> Reply:
    """Sets out the comparison: its headline, its table, any question, and the facts that it rests on."""
    headline, shown = _selection(turn, wanted, compared)
    rulings = [ruled for one in shown for ruled in (one.quote, *one.rulings) if ruled]
    decided = [ruled.ruling for ruled in rulings if ruled.ruling.status == "decided"]
    lines: list[Block] = list(headline)
    if len(shown) > 1:
        lines += differences(turn.composer, shown)
    lines += _unpriced(turn, shown, compared) if len(turn.router.topics.products) > 1 else [turn.say("one_product")]
    status: ChatStatus = "answered" if decided else "no_ruling"
    question, text = _question(turn, cases, shown)
    if question:
        is_priced = any(one.total is not None for one in shown)
        is_answered_by_features = status == "answered" and not is_priced and not _asks_a_price(turn, wanted)
        asking = turn.say("for_premiums", question=text)
        lines = [*lines, asking] if is_answered_by_features or is_priced else [asking, *lines]
        if not is_answered_by_features:
            status = "needs_facts"
    lines += turn.composer.facts([without(ruling, [PRODUCT]) for ruling in decided], evidence_of(turn))
    return Reply("comparison", status, lines, rulings, comparison=shown, question=question)


def _products(turn: Turn, trials: Trials, wanted: Comparison) -> list[Topic]:
    """The products to compare: those that were named, or else those that insure the same kind of risk."""
    topics, case = turn.router.topics, trials.case
    lead = next((one for one in topics.products if one.name == wanted.than), topics[case.topic or ""])
    alike = topics.alternatives(lead) if lead.required else topics.products
    return [one for one in topics.products if (one.name in case.products if case.products else one in alike)]


def _asks_a_price(turn: Turn, wanted: Comparison) -> bool:
    by_price = any(word.stem.startswith(("cheap", "cost")) for word in turn.utterance.words)
    return bool(wanted.budget) or by_price or turn.utterance.has("asking_a_price")


def _feature_facts(turn: Turn, priced: Sequence[Tried]) -> dict[str, Value]:
    """The facts by which to look up the products' features.

    They are those of the quotes, and any listed word that narrows the features, as in "the wait for cataract".
    """
    rulebook = turn.context.rulebook
    tested = {name for decision in feature_decisions(rulebook) for name in rulebook.inputs(decision)}
    senses = (mention.sense for mention in turn.utterance.mentions if not mention.negated and not mention.sense.weak)
    facts: dict[str, Value] = {
        s.fact.name: s.value for s in senses if s.fact.name in tested and isinstance(s.value, str)
    }
    facts |= {name: value for one in priced for name, value in one.request.heard.items()}
    return {name: value for name, value in facts.items() if name != PRODUCT}


def _selection(turn: Turn, wanted: Comparison, compared: Sequence[Compared]) -> tuple[list[str], Sequence[Compared]]:
    """The first lines of the answer, and the products that go into its table."""
    composer, most = turn.composer, wanted.most or MOST_SHOWN
    own = next((one for one in compared if one.product.name == wanted.than and one.total is not None), None)
    if own is None or own.quote is None:
        return list(by_price(composer, compared, wanted.budget)), compared[:most]
    lines: list[str] = []
    total = own.total or Decimal(0)
    if wanted.budget is not None:
        budget = composer.figures.money(wanted.budget, own.product.currency)
        title = composer.title(own.product.name)
        key = "within_budget" if total <= wanted.budget else "over_budget"
        lines.append(turn.say(key, product=title, total=composer.premium(own.quote.ruling), budget=budget))
        if total <= wanted.budget:
            return lines, [own]
    cheaper, undecided = _cheaper_and_undecided(compared, total, own.product.currency, most)
    if cheaper:
        lines += by_price(composer, [*cheaper, own, *undecided], wanted.budget)
    else:
        if not lines:
            lines.append(composer.verdict(own.quote.ruling))
        if not undecided:
            lines.append(turn.say("none_cheaper"))
    return lines, [*cheaper, own, *undecided]


def _cheaper_and_undecided(
    compared: Sequence[Compared], total: Decimal, currency: str, most: int
) -> tuple[list[Compared], list[Compared]]:
    """The products in this currency that cost less than `total`, and those whose price still lacks a fact."""
    alike = [one for one in compared if one.product.currency == currency]
    cheaper = [one for one in alike if one.total is not None and one.total < total]
    undecided = [one for one in alike if one.quote and one.quote.ruling.status == "needs_facts"]
    return cheaper[:most], undecided[:most]


def _unpriced(turn: Turn, shown: Sequence[Compared], compared: Sequence[Compared]) -> Iterator[str]:
    """Says why a product in the table has no price, and which priced products were left out of the table."""
    composer, say = turn.composer, turn.say
    for one in shown:
        if one.quote is None:
            yield say("one_person", product=composer.title(one.product.name))
        elif one.quote.ruling.status not in ("decided", "needs_facts"):
            yield composer.failed(one.quote.ruling, is_quote=True)
    if dearer := [one for one in compared if one not in shown and one.total is not None and len(shown) > 1]:
        yield say("left_out", products=", ".join(composer.title(one.product.name) for one in dearer))


def _question(turn: Turn, cases: Sequence[Tried], shown: Sequence[Compared]) -> tuple[Question | None, str]:
    """The question for the first fact that the price of a shown product lacks, with its text."""
    for case in cases:
        if not any(case.topic.asked is one.product for one in shown):
            continue
        if facts := [fact for name in case.needs if not (fact := case.topic.facts[name]).from_records_only]:
            return next_question(turn, case, facts)
    return None, ""
