"""Answers a message that asks which product is cheapest, how they differ, or what fits a budget."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from agents.chat.answering import remember
from agents.chat.asking import doubt_reply
from agents.chat.inquiry import Inquiry, inquire
from agents.chat.memory import Comparing
from agents.chat.reply import ChatStatus, Question, Reply
from agents.chat.turn import Turn
from agents.composer.comparison import by_price, differences
from agents.router import cues
from agents.router.budget import budget_in
from agents.router.family import ADULTS, CHILDREN
from agents.router.naming import products_named
from agents.router.quantities import quantities
from agents.router.reading import Listening
from agents.router.topics import Topic
from agents.tools.cases import Request
from agents.tools.compare import PRODUCT, Compared, compare, feature_decisions
from agents.tools.decide import log
from agents.tools.rulings import Ruled
from engine.facts.values import Value
from engine.pricing.product import Product

MOST_SHOWN = 5


def compare_products(turn: Turn) -> Reply:
    memory, say = turn.memory, turn.say
    topics = turn.router.products
    wanted, turn = _wanted(turn, topics)
    listening = Listening(memory.asked, memory.lacking)
    chosen = [topic for topic in topics if topic.name in wanted.products or not wanted.products]
    inquiries = [inquire(turn, topic, topic.reader.read(turn.text, turn.today, listening)) for topic in chosen]
    fullest = max(inquiries, key=lambda inquiry: len(inquiry.facts.keys() & inquiry.topic.reader.facts.keys()))
    if not wanted.products:
        # Products with no fact in common, such as health and motor, are no alternatives to each other.
        lead = next((i for i in inquiries if i.topic.name == wanted.than), fullest).topic.reader.facts.keys()
        inquiries = [i for i in inquiries if not lead or not lead.isdisjoint(i.topic.reader.facts)]
    family = next((i for i in inquiries if ADULTS in i.topic.reader.facts), fullest)
    remember(turn, replace(family, facts={n: f for i in (*inquiries, family) for n, f in i.facts.items()}))
    memory.comparing = wanted
    unfit = [i for i in inquiries if ADULTS not in i.topic.reader.facts and _several_people(family)]
    if doubtful := next((i for i in inquiries if i.doubt and i not in unfit), None):
        return doubt_reply(turn, doubtful, "comparison")

    quotes = [(i.topic.asked, None if i in unfit else _logged(turn, i)) for i in inquiries]
    request = Request(heard=_feature_facts(turn, fullest), as_of=turn.today)
    compared = compare(turn.context, [(p, quote) for p, quote in quotes if isinstance(p, Product)], request)
    headline, shown = _selection(turn, wanted, compared)
    rulings = [ruled for one in shown for ruled in (one.quote, *one.rulings) if ruled]
    lines = [*headline, *(differences(turn.composer, shown) if len(shown) > 1 else ())]
    lines += _unpriced(turn, shown, compared) if len(topics) > 1 else [say("one_product")]
    status: ChatStatus = "answered" if any(ruled.ruling.status == "decided" for ruled in rulings) else "no_ruling"
    if question := _question(turn, shown):
        memory.asked, is_priced = question.fact.name, any(one.total is not None for one in shown)
        by_features = status == "answered" and not is_priced and not (wanted.budget or cues.BY_PRICE.search(turn.text))
        asking = say("for_premiums", question=question.text)
        lines = [*lines, asking] if by_features or is_priced else [asking, *lines]
        status = status if by_features else "needs_facts"
    words = {name: note.words for name, note in memory.facts.items()}
    told = [r.ruling._replace(facts={n: v for n, v in r.ruling.facts.items() if n != PRODUCT}) for r in rulings]
    lines += turn.composer.facts([ruling for ruling in told if ruling.status == "decided"], words)
    return Reply("comparison", status, lines, rulings, comparison=shown, question=question)


def _wanted(turn: Turn, topics: Sequence[Topic]) -> tuple[Comparing, Turn]:
    """Also gives the turn without the budget and the count, which must not be read as facts."""
    memory, text = turn.memory, turn.text
    wanted = (memory.comparing or Comparing()).model_copy()
    named = [topic.name for topic in products_named(turn.router.products, text, partly=True)]
    last = [topic.name for topic in topics if topic.key == memory.topic and not memory.comparing]
    if cues.CHEAPER.search(text) and len(named) < 2:
        wanted.than, wanted.products = next(iter(named or last), wanted.than), []
    elif len(named) > 1 or (named and cues.THE_OTHERS.search(text) is None and last and last != named):
        wanted.products = named if len(named) > 1 else [*last, *named]
    elif named or cues.THE_OTHERS.search(text):
        wanted.products = []
    if count := cues.HOW_MANY.search(text):
        wanted.most = int(quantities(count["count"] or count["after"], turn.today)[0].amount or MOST_SHOWN)
        text = _blanked(text, *count.span())
    if budget := budget_in(text, turn.today):
        wanted.budget, text = budget.amount, _blanked(text, budget.start, budget.end)
    return wanted, replace(turn, text=text)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


def _several_people(inquiry: Inquiry) -> bool:
    listed = (inquiry.facts[role].values[0] for role in (ADULTS, CHILDREN) if role in inquiry.facts)
    return sum(len(ages) for ages in listed if isinstance(ages, list)) + sum(inquiry.lacking.values()) > 1


def _logged(turn: Turn, inquiry: Inquiry) -> Ruled:
    return log(turn.context, inquiry.topic.asked, inquiry.tried[0].prepared, inquiry.tried[0].ruled)


def _feature_facts(turn: Turn, priced: Inquiry) -> dict[str, Value]:
    """Those of the quote, and any choice that narrows the features, as a treatment does in "the wait for cataract"."""
    decisions = feature_decisions(turn.context.rulebook)
    heard: dict[str, Value] = {}
    for topic in (topic for topic in turn.router.topics.values() if topic.asked in decisions):
        read = topic.reader.read(turn.text, turn.today).facts
        heard |= {name: one.value for name, one in read.items() if topic.reader.facts[name].type == "choice"}
    facts = {**heard, **(priced.tried[0].request.heard if priced.tried else {})}
    return {name: value for name, value in facts.items() if name != PRODUCT}


def _selection(turn: Turn, wanted: Comparing, compared: Sequence[Compared]) -> tuple[list[str], Sequence[Compared]]:
    """The first lines of the answer, and the products that go into its table."""
    composer, most = turn.composer, wanted.most or MOST_SHOWN
    own = next((one for one in compared if one.product.name == wanted.than and one.total is not None), None)
    if own is None or own.quote is None:
        return list(by_price(composer, compared, wanted.budget)), compared[:most]
    lines, total = [], own.total or Decimal(0)
    if wanted.budget is not None:
        budget, title = composer.figures.money(wanted.budget, own.product.currency), composer.title(own.product.name)
        key = "within_budget" if total <= wanted.budget else "over_budget"
        lines.append(turn.say(key, product=title, total=composer.premium(own.quote.ruling), budget=budget))
        if total <= wanted.budget:
            return lines, [own]
    alike = [one for one in compared if one.product.currency == own.product.currency]
    cheaper = [one for one in alike if one.total is not None and one.total < total][:most]
    undecided = [one for one in alike if one.quote and one.quote.ruling.status == "needs_facts"][:most]
    if cheaper:
        lines += by_price(composer, [*cheaper, own, *undecided], wanted.budget)
    else:
        lines = (lines or [composer.verdict(own.quote.ruling)]) + [turn.say("none_cheaper")] * (not undecided)
    return lines, [*cheaper, own, *undecided]


def _unpriced(turn: Turn, shown: Sequence[Compared], compared: Sequence[Compared]) -> Iterator[str]:
    composer, say = turn.composer, turn.say
    for one in shown:
        if one.quote is None:
            yield say("one_person", product=composer.title(one.product.name))
        elif one.quote.ruling.status not in ("decided", "needs_facts"):
            yield composer.failed(one.quote.ruling, is_quote=True)
    if dearer := [one for one in compared if one not in shown and one.total is not None and len(shown) > 1]:
        yield say("left_out", products=", ".join(composer.title(one.product.name) for one in dearer))


def _question(turn: Turn, shown: Sequence[Compared]) -> Question | None:
    needs = (need.fact for one in shown if one.quote for need in one.quote.ruling.needs)
    facts = [fact for fact in map(turn.context.rulebook.logic.facts.__getitem__, needs) if not fact.from_records_only]
    return Question(facts[0], turn.composer.question(facts[0], facts[0].values), facts[0].values) if facts else None
