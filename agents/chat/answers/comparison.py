"""Puts a comparison into words: which is cheapest, a table of what differs, what is the same, and the gaps."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from agents.chat.answers.blocks import Block, Table
from agents.chat.answers.figures import sentence
from agents.chat.answers.rulings import Composer
from agents.tools.rulings.compare import Compared
from engine.facts.values import Value, fold

_LACKING = ("no", "none", "not", "excluded")


def by_price(composer: Composer, compared: Sequence[Compared], budget: Decimal | None) -> Iterator[str]:
    """Amounts in different currencies are never ranked."""
    say, priced = composer.say, [one for one in compared if one.total is not None]
    if len({one.product.currency for one in priced}) != 1:
        return
    first, is_open = priced[0], any(one.quote and one.quote.ruling.status == "needs_facts" for one in compared)
    key = "cheapest_priced" if is_open else "only_priced" if len(priced) == 1 else "cheapest"
    titles = [composer.title(one.product.name) for one in priced if one.total == first.total]
    yield say(key, product=say.either(titles), total=_premium(composer, first))
    if budget is not None:
        within = [composer.title(one.product.name) for one in priced if (one.total or 0) <= budget]
        amount = composer.figures.money(budget, first.product.currency)
        yield (
            say("budget_met", budget=amount, products=say.both(within))
            if within
            else say("budget_missed", budget=amount)
        )


def differences(composer: Composer, compared: Sequence[Compared]) -> Iterator[Block]:
    say, titles = composer.say, [composer.title(one.product.name) for one in compared]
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
    for one, title in zip(compared, titles, strict=True):
        lacking = [n for n in names if n not in alike and (n not in one.features or _is_lacking(one.features[n][1]))]
        if lacking:
            yield say("gap", product=title, features=", ".join(_name(composer, name) for name in lacking))


def _premium(composer: Composer, one: Compared) -> str:
    return composer.premium(one.quote.ruling) if one.quote and one.total is not None else composer.say("not_priced")


def _cell(composer: Composer, one: Compared, name: str) -> str:
    fact, value = one.features.get(name, (None, None))
    return composer.figures.value(value, fact)


def _name(composer: Composer, name: str) -> str:
    return " ".join(map(composer.say.name, name.split(" ")))


def _label(composer: Composer, name: str) -> str:
    return sentence(_name(composer, name)).removesuffix(".")


def _is_lacking(value: Value) -> bool:
    return value is None or value is False or (isinstance(value, str) and fold(value).split("_")[0] in _LACKING)
