"""Proposes a request, collects its facts, and makes it when the agent confirms."""

from collections.abc import Mapping

from agents.chat import forms, identity
from agents.chat.answers.blocks import Block, Headline, Restatement
from agents.chat.answers.clauses import quoted
from agents.chat.answers.records import customer_label
from agents.chat.dialogue.commands import Hold, NoteLine, SetForm
from agents.chat.dialogue.state import Form
from agents.chat.reply import FormField, Reply
from agents.chat.serving.policies import policies_meant, policy_label
from agents.chat.serving.wrap_up import call_of
from agents.chat.turn import Turn
from agents.chat.understanding.values.form_values import values_in
from agents.tools.documents.search import procedure_of
from agents.tools.records.requests import link_of, make_request, new_reference
from agents.tools.rulings.cases import Subject
from engine.facts.fact import Fact
from engine.facts.values import Json, Value, show, to_json
from engine.requests import POLICY_ID, RequestType


def propose(turn: Turn, kind: RequestType, from_the_model: Mapping[str, Value]) -> Reply:
    """Opens the request's form with whatever the message says. Nothing is made until the agent confirms."""
    if kind.needs_identity and (refusal := identity.guard(turn, "request", resume=turn.utterance.text)):
        return refusal
    earlier = turn.state.form
    is_same = earlier is not None and (earlier.action, earlier.request) == ("make_request", kind.name)
    form = earlier if earlier and is_same else Form("make_request", new_reference(), kind.name)
    values = values_in(turn.utterance, kind.collect) | dict(from_the_model)
    if kind.needs_policy and turn.history and len(meant := policies_meant(turn, turn.history)) == 1:
        values[POLICY_ID] = meant[0].id
    return present(turn, forms.with_values(form, values), with_procedure=True)


def fields_of(turn: Turn, kind: RequestType) -> list[FormField]:
    """The fields of a request's form: the choice of policy, if it needs one, and the facts that it collects."""
    fields = [FormField(fact) for fact in kind.collect]
    if not kind.needs_policy or turn.history is None:
        return fields
    labels = {policy.id: policy_label(turn, policy) for policy in turn.history.policies}
    policy = Fact(POLICY_ID, "choice", ask=turn.say("which_policy"), values=tuple(labels), label=turn.say("a_policy"))
    return [FormField(policy, labels=labels), *fields]


def present(turn: Turn, form: Form, *, with_procedure: bool = False) -> Reply:
    """Says what the request holds so far, and asks for what it lacks or for the agent's confirmation."""
    kind, say = turn.context.rulebook.request(form.request), turn.say
    sources, title = procedure_of(turn.context, kind), say.word(kind.title)
    heading = Headline(say("request_heading", title=title), "", "neutral")
    procedure = list(quoted(say, sources, len(sources), is_cited=False)) if with_procedure else []
    proposal = _proposal(turn, kind, form)
    if kind.needs_customer and turn.history is None:
        turn.apply(Hold(waiting=turn.utterance.text))
        asking: list[Block] = [heading, say("which_customer"), *procedure]
        return Reply("request", "needs_facts", asking, sources=sources, request=proposal)
    if kind.needs_policy and turn.history and not turn.history.policies:
        refusal = say("no_policies", customer=customer_label(turn.history.customer))
        return Reply("request", "no_ruling", [heading, refusal, *procedure], sources=sources)
    fields = fields_of(turn, kind)
    shown, questions = forms.put_to_the_agent(turn, form, title, fields)
    turn.apply(NoteLine(form.id, say("note_request_open", title=title)))
    lines: list[Block] = [heading, *questions]
    if not questions:
        lines += [say("request_ready", queue=say.name(kind.queue)), *_link(turn, proposal)]
    if so_far := forms.restated(turn, fields, dict(form.values)):
        lines.append(Restatement(say("from_message", facts=so_far)))
    return Reply(
        "request",
        "needs_facts" if questions else "answered",
        [*lines, *procedure],
        sources=sources,
        question=shown.question,
        form=shown,
        request=proposal,
    )


def make(turn: Turn, form: Form, given: Mapping[str, object]) -> Reply:
    """Makes the request on the agent's click, or goes on asking if it still lacks a value."""
    kind, say = turn.context.rulebook.request(form.request), turn.say
    if kind.needs_identity and (refusal := identity.guard(turn, "request")):
        return refusal
    fields = fields_of(turn, kind)
    form = forms.with_given(form, fields, given)
    if forms.first_missing(form, fields):
        return present(turn, form)
    subject, facts = _parts_of(turn, form)
    title = say.word(kind.title)
    details = forms.restated(turn, fields, dict(form.values))
    sent = say("request_made", title=title, queue=say.name(kind.queue), id=form.id)
    restated = [Restatement(say("from_caller", facts=details))] if details else []
    turn.apply(SetForm(None), NoteLine(form.id, " ".join(map(str, [sent, *restated]))))
    made = make_request(turn.context, kind, subject, facts, form.id, call_of(turn))
    lines: list[Block] = [Headline(sent, "", "favourable"), *map(str, restated), *_link(turn, made)]
    shown = {name: value for name, value in made.items() if name not in ("note", "case")}
    return Reply("request", "answered", lines, request=shown | {"status": "made"})


def _parts_of(turn: Turn, form: Form) -> tuple[Subject, dict[str, Value]]:
    """Splits a form's values into the records that the request is for, and its other facts."""
    facts, caller = dict(form.values), turn.state.caller
    policy_id = show(facts.pop(POLICY_ID)) if POLICY_ID in facts else caller.policy_id
    return Subject(caller.customer_id, policy_id), facts


def _proposal(turn: Turn, kind: RequestType, form: Form) -> dict[str, Json]:
    """The request as JSON before it is made. It has its link only once every value is there."""
    subject, facts = _parts_of(turn, form)
    is_named = subject.policy_id if kind.needs_policy else subject.customer_id or not kind.needs_customer
    is_whole = is_named and all(fact.name in facts or fact.optional for fact in kind.collect)
    return {
        "status": "proposed",
        "request": kind.name,
        "title": kind.title,
        "queue": kind.queue,
        "link": link_of(kind, form.id, subject, facts) if is_whole else None,
        "customer_id": subject.customer_id,
        "policy_id": subject.policy_id,
        "facts": to_json(facts),
    }


def _link(turn: Turn, request: Mapping[str, Json]) -> list[Block]:
    """The line with the request's link, if it has one.

    It is a restatement, since the desk shows the link as a button.
    """
    return [Restatement(turn.say("request_link", link=request["link"]))] if request["link"] else []
