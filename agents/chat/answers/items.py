"""Sets out what a ruling gives for each item of a list."""

from collections.abc import Mapping
from decimal import Decimal

from agents.chat.answers.blocks import Table
from agents.chat.answers.figures import Figures
from engine.decisions.ruling import Ruling
from engine.facts.fields import item_label
from engine.facts.places import root_of
from engine.rulebook import Rulebook


def item_title(rulebook: Rulebook, figures: Figures, ruling: Ruling, place: str) -> str:
    """Names an item for a reader, with its kind if it has one: "lines[2]" becomes "Line 2, surgery"."""
    parts = []
    for name in place.split(", "):
        fact = rulebook.logic.facts.get(root_of(name)) if name.count("[") == 1 else None
        if fact is None:
            parts.append(figures.say.name(name))
            continue
        number, items = int(name.rpartition("[")[2].rstrip("]")), ruling.facts.get(fact.name)
        item = items[number - 1] if isinstance(items, tuple) and number <= len(items) else None
        parts.append(item_label(fact, number))
        for key, field in fact.fields.items():
            kind = ruling.facts.get(f"{name}.{key}", item.get(key) if isinstance(item, Mapping) else None)
            if field.type == "choice" and kind is not None:
                parts.append(figures.value(kind, field))
                break
    return ", ".join(parts)


def table_of_items(rulebook: Rulebook, figures: Figures, ruling: Ruling) -> list[Table]:
    """A table of the last calculation that was made for each item, without the steps that are 0 throughout."""
    by_item = [part for part in (*ruling.steps, ruling) if part.lines and part.items]
    if not by_item or (len(by_item[-1].results) < 2 and by_item[-1] is not ruling):
        return []
    part = by_item[-1]
    decision = rulebook.decisions[part.decision]
    is_zero = {name: all(one[name] == Decimal(0) for one in part.results) for name in decision.outputs}
    steps = [rule for rule in decision.rules if not is_zero[rule.id] or rule is decision.rules[-1]]
    labels = [
        figures.say.name(rule.id) if rule.because.parts else figures.say.word(rule.because.text) for rule in steps
    ]
    rows = [
        [
            item_title(rulebook, figures, ruling, place),
            *(figures.value(one[s.id], decision.outputs[s.id]) for s in steps),
        ]
        for place, one in zip(part.items or (), part.results, strict=True)
    ]
    return [Table([["", *labels], *rows])]
