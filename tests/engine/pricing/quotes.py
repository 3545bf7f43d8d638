"""Quotes a product of a small workspace."""

from tests.workspaces import DAY, case, rulebook_of


def quote(files, as_of=DAY, product="plan", **facts):
    rulebook = rulebook_of(files)
    return rulebook.quote(product, case(rulebook, facts, as_of))


def amounts(ruling):
    assert ruling.status == "decided", ruling.cause
    assert sum(line.amount for line in ruling.lines) == ruling.outputs["total"]
    return tuple(str(ruling.outputs[name]) for name in ("base", "tax", "total"))
