"""Drafts with a language model, a few clauses at a time, with the rule engine as its critic.

The rules and the scenarios are asked for apart, and each from the clause, so that the two check each other.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from agents.authoring.drafting import replies
from agents.authoring.drafting import vocabulary as v
from agents.authoring.drafting.amounts import currency_of
from agents.authoring.drafting.critic import Critic
from agents.authoring.drafting.draft import Declaration, Draft, Remark
from agents.authoring.drafting.from_replies import Clauses, examples_in, rules_in
from agents.authoring.drafting.writer import BadReplyError, Writer
from agents.tools.wordings import cues
from agents.tools.wordings.provisions import Provision
from datamgr.documents.parsing.citing import Text

MOST_ATTEMPTS = 3
_MOST_CLAUSES, _MOST_CHARACTERS, _MOST_FINDINGS = 6, 6000, 12
_NOT_FOR_THE_MODEL = ("deduction", "deducted", "deducted_percent", v.OPTION_BOUGHT)

Progress = Callable[[int, int, str], None]
"""Is told how many clauses are done, of how many, and the cost so far."""


@cache
def _instructions(task: str) -> str:
    prompts = yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_text(encoding="utf-8"))
    return str(prompts[task] if task == "mend" else prompts["shared"] + prompts[task])


class ModelDrafter:
    def __init__(self, writer: Writer, critic: Critic, text: Text, known: Mapping[str, Declaration]) -> None:
        """`known` are the facts that the product has already."""
        self._writer, self._critic, self._text, self._known = writer, critic, text, known
        self._ordinary = dict(v.ORDINARY)
        self._done = Draft()

    def draft(self, provisions: Sequence[Provision], progress: Progress) -> Draft:
        """Drafts the covers first, so that the exclusions can speak of them."""
        count = 0
        for batch in _batches(sorted(provisions, key=lambda one: one.role not in ("cover", "limit"))):
            progress(count, len(provisions), str(self._writer.cost))
            self._done += self._of_clauses(batch)
            count += len(batch)
        progress(count, len(provisions), str(self._writer.cost))
        return self._done

    def _of_clauses(self, batch: Sequence[Provision]) -> Draft:
        clauses = {one.source: one for one in batch}
        messages = [self._shown(batch, Draft())]
        best, examples, failure = Draft(), Draft(), "The model wrote no rule for it."
        for _ in range(MOST_ATTEMPTS):
            try:
                reply = self._writer.ask(replies.Rules, _instructions("rules"), messages)
                rules = self._with_standard_facts(self._rules(reply, clauses))
                best = replace(rules, caught=[*best.caught, *rules.caught])
                examples = self._examples(batch, rules) if rules.rules else Draft()
            except BadReplyError as error:
                failure = str(error)
                messages.append(failure)
                continue
            findings = [
                *map(str, rules.caught),
                *self._critic.findings(self._done, self._with_standard_facts(rules + examples)),
            ]
            if not findings:
                break
            told = "\n".join(findings[:_MOST_FINDINGS])
            messages.append(f"You wrote: {reply.model_dump_json(exclude_defaults=True)}\n{_instructions('mend')}{told}")
        kept = self._critic.sound_part(self._done, self._with_standard_facts(best + examples))
        accounted = {rule.source for rule in kept.rules} | {remark.source for remark in kept.left_out}
        missed = [Remark(source, failure) for source in clauses if source not in accounted]
        return replace(kept, left_out=[*kept.left_out, *missed], caught=list(dict.fromkeys(kept.caught)))

    def _rules(self, reply: replies.Rules, clauses: Clauses) -> Draft:
        ordinary = {fact.name: fact.ordinary for fact in reply.facts if fact.ordinary and not fact.assume}
        self._ordinary = ordinary | self._ordinary
        taken = {*self._critic.ids, *(rule.id for rule in self._done.rules), *self._vocabulary(Draft())}
        return rules_in(reply, clauses, {name.replace("-", "_") for name in taken})

    def _examples(self, batch: Sequence[Provision], rules: Draft) -> Draft:
        reply = self._writer.ask(replies.Scenarios, _instructions("scenarios"), [self._shown(batch, rules)])
        facts = self._vocabulary(rules)
        benefits = facts[v.BENEFIT].get("values") if v.BENEFIT in facts else None
        ordinary = {name: value for name, value in self._ordinary.items() if name in facts}
        ordinary |= {v.BENEFIT: next(iter(benefits))} if isinstance(benefits, dict) and benefits else {}
        return examples_in(reply, {one.source: one for one in batch}, ordinary)

    def _with_standard_facts(self, draft: Draft) -> Draft:
        """Declares the standard facts that are used, ahead of any that the model declared under the same names."""
        used = {name for rule in draft.rules for name in (*rule.when, *rule.then)} | {*draft.facts}
        used |= {name for example in draft.examples for name in example.given}
        used |= {v.AMOUNT for rule in draft.rules if rule.part == "payout"}
        return Draft(v.declared(used, currency_of(self._text))) + draft

    def _vocabulary(self, more: Draft) -> Mapping[str, Declaration]:
        standard = {name: one for name, one in v.standard_facts().items() if name not in _NOT_FOR_THE_MODEL}
        return (Draft(standard) + Draft(self._known) + Draft(self._done.facts) + Draft(more.facts)).facts

    def _shown(self, batch: Sequence[Provision], more: Draft) -> str:
        """The vocabulary and the clauses, as JSON."""
        clauses = [
            {
                "source": one.source,
                "kind": one.role,
                "headings": [_as_data(heading) for heading in self._text.sections[one.position].path],
                "text": _as_data(f"{one.lead_in} {one.words}"[:_MOST_CHARACTERS]),
            }
            for one in batch
        ]
        vocabulary = {name: _in_brief(one) for name, one in self._vocabulary(more).items()}
        return json.dumps({"vocabulary": vocabulary, "clauses": clauses}, ensure_ascii=False)


def _batches(provisions: Sequence[Provision]) -> Iterator[list[Provision]]:
    batch: list[Provision] = []
    for one in provisions:
        if batch and (len(batch) == _MOST_CLAUSES or sum(len(p.words) for p in (*batch, one)) > _MOST_CHARACTERS):
            yield batch
            batch = []
        batch.append(one)
    if batch:
        yield batch


def _as_data(words: str) -> str:
    """The words without any sentence that addresses a model."""
    return " ".join(sentence for sentence in cues.sentences(words) if not cues.ADDRESSES_A_MODEL.search(sentence))


def _in_brief(declaration: Declaration) -> dict[str, object]:
    brief: dict[str, object] = {
        key: declaration[key] for key in ("type", "ask", "unit", "assume") if key in declaration
    }
    if declaration.get("type") == "choice":
        brief["values"] = list(declaration.get("values", ()))
    return brief
