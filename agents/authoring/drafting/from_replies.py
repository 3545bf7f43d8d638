"""Turns a model's replies into a draft, and leaves out whatever it had no right to write."""

from collections.abc import Collection, Mapping

from agents.authoring.drafting import replies
from agents.authoring.drafting import vocabulary as v
from agents.authoring.drafting.draft import Declaration, Draft, DraftedRule, Example, Part, Remark, free_name
from agents.tools.wordings.provisions import Provision
from engine.tree import Plain

Clauses = Mapping[str, Provision]
"""The clauses that the model was shown, by their sources."""

_NOT_SHOWN = "The model cited this, which is not one of the clauses that it was given."


def rules_in(reply: replies.Rules, clauses: Clauses, taken: Collection[str]) -> Draft:
    """`taken` are the ids and names that are in use, with underscores."""
    used, rules, caught = set(taken), [], []
    written: list[replies.Rule | replies.Step] = [*reply.rules, *reply.steps]
    for one in written:
        if refusal := _refusal(one, clauses):
            caught.append(Remark(one.source, refusal))
            continue
        role = clauses[one.source].role
        if isinstance(one, replies.Rule):
            used.add(name := free_name(one.name, used))
            rules.append(
                DraftedRule("cover", role, name.replace("_", "-"), one.source, one.when, one.then, one.because)
            )
        else:
            used.add(name := free_name(f"less {one.label}", used))
            rules.append(DraftedRule("payout", role, name, one.source, one.when, {"value": one.value}, one.label))
    left_out = [Remark(one.source, one.reason) for one in reply.cannot_express if one.source in clauses]
    facts = {fact.name: _declaration(fact) for fact in reply.facts}
    questions = [
        f"Can I claim for {word}?" for fact in reply.facts for one in (fact, *fact.values) for word in one.words[:1]
    ]
    return Draft(facts, rules, (), questions, left_out, caught)


def examples_in(reply: replies.Scenarios, clauses: Clauses, ordinary: Mapping[str, str]) -> Draft:
    examples, caught = [], []
    for one in reply.scenarios:
        given = {**ordinary, **one.given}
        if v.DAYS in one.given and v.MONTHS not in one.given and one.given[v.DAYS].isdecimal():
            given[v.MONTHS] = str(int(one.given[v.DAYS]) // 31)
        if one.source in clauses:
            part: Part = "payout" if "payable" in one.expect else "cover"
            examples.append(Example(part, one.source, one.title, given, one.expect))
        else:
            caught.append(Remark(one.source, _NOT_SHOWN))
    return Draft(examples=examples, caught=caught)


def _refusal(one: replies.Rule | replies.Step, clauses: Clauses) -> str | None:
    if one.source not in clauses:
        return _NOT_SHOWN
    if isinstance(one, replies.Step):
        return None
    if not set(one.when.values()) - {"-"}:
        return f'The model\'s rule "{one.name}" has no test, so it would decide every claim.'
    if v.VERDICT not in one.then:
        return f'The model\'s rule "{one.name}" gives no verdict.'
    if clauses[one.source].role == "exclusion" and one.then[v.VERDICT].lower() == v.COVERED[v.VERDICT]:
        return f'The model\'s rule "{one.name}" gives cover from an exclusion. An exception is one more test.'
    return None


def _declaration(fact: replies.Fact) -> Declaration:
    declaration: dict[str, Plain | None] = {
        "type": fact.type,
        "ask": fact.ask,
        "unit": fact.unit,
        "assume": fact.assume,
    }
    if fact.type == "choice":
        declaration["values"] = {value.name: _described(value) for value in fact.values}
    elif fact.type == "boolean":
        declaration["values"] = {"yes": _described(fact)} if _described(fact) else None
    else:
        declaration["means"] = fact.means
    return {key: value for key, value in declaration.items() if value}


def _described(value: replies.Value) -> Declaration:
    described: dict[str, Plain] = {"means": value.means or "", "words": list(value.words)}
    return {key: one for key, one in described.items() if one}
