"""Puts a comparison into words: which is cheapest, a table of what differs, what is the same, and the gaps."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from agents.chat.answers.blocks import Block, Table
from agents.chat.answers.figures import sentence
from agents.chat.answers.rulings import Composer
from agents.tools.rulings.compare import Compared
from engine.facts.values import fold

_LACKING = ("no", "none", "not", "excluded")


def by_price(composer: Composer, compared: Sequence[Compared], budget: Decimal | None) -> Iterator[str]:
    """Says which product is cheapest, and which are within the budget.

    Amounts in different currencies are never ranked.
    """
    say, priced = composer.say, [one for one in compared if one.total is not None]
    if len({one.product.currency for one in priced}) != 1:
        return
    first = priced[0]
    if any(one.quote and one.quote.ruling.status == "needs_facts" for one in compared):
        key = "cheapest_priced"
    else:
        key = "only_priced" if len(priced) == 1 else "cheapest"
    titles = [composer.title(one.product.name) for one in priced if one.total == first.total]
    yield say(key, product=say.either(titles), total=_premium(composer, first))
    if budget is not None:
        within = [composer.title(one.product.name) for one in priced if (one.total or 0) <= budget]
        amount = composer.figures.money(budget, first.product.currency)
        if within:
            yield say("budget_met", budget=amount, products=say.both(within))
        else:
            yield say("budget_missed", budget=amount)


def differences(composer: Composer, compared: Sequence[Compared]) -> Iterator[Block]:
    """A table of the features that differ, then a line on those that are alike, then what each product lacks."""
    say = composer.say
    titles = [composer.title(one.product.name) for one in compared]
    names = dict.fromkeys(name for one in compared for name in one.features)
    rows = {name: [_cell(composer, one, name) for one in compared] for name in names}
    alike = [name for name, cells in rows.items() if len(set(cells)) == 1]
    table = [[_label(composer, name), *cells] for name, cells in rows.items() if name not in alike]
    if any(one.total is not None for one in compared):
        table.insert(0, [say("premium"), *(_premium(composer, one) for one in compared)])
    if table:
        yield Table([["", *titles], *table])
    if alike:
        yield say("alike", features="; ".join(f"{_name(composer, name)} {rows[name][0]}" for name in alike))
    yield from _gaps(composer, compared, [name for name in names if name not in alike])


def _gaps(composer: Composer, compared: Sequence[Compared], features: Sequence[str]) -> Iterator[str]:
    """A line for each product that lacks some of these features."""
    for one in compared:
        if lacking := [_name(composer, name) for name in features if _lacks(one, name)]:
            yield composer.say("gap", product=composer.title(one.product.name), features=", ".join(lacking))


def _premium(composer: Composer, one: Compared) -> str:
    return composer.premium(one.quote.ruling) if one.quote and one.total is not None else composer.say("not_priced")


def _cell(composer: Composer, one: Compared, name: str) -> str:
    fact, value = one.features.get(name, (None, None))
    return composer.figures.value(value, fact)


def _name(composer: Composer, name: str) -> str:
    return " ".join(map(composer.say.name, name.split(" ")))


def _label(composer: Composer, name: str) -> str:
    return sentence(_name(composer, name)).removesuffix(".")


def _lacks(one: Compared, feature: str) -> bool:
    """Whether a product does not have the feature, or has a value for it such as "no" or "excluded"."""
    _, value = one.features.get(feature, (None, None))
    return value is None or value is False or (isinstance(value, str) and fold(value).split("_")[0] in _LACKING)
