"""Tries what a model wrote on the rule engine: `check`, drift from the clause, and the scenarios."""

from collections.abc import Collection
from dataclasses import replace

from agents.authoring.drafting.draft import Declaration, Draft, Remark
from agents.authoring.drafting.vocabulary import declared
from agents.authoring.drafting.writing import ProductFiles
from agents.authoring.studio.bench import Bench
from engine.errors import InputError
from engine.writing.in_feature import tag_of


class Critic:
    """Judges additions to a draft on the product's own files alone, so that a large workspace costs nothing."""

    def __init__(self, bench: Bench, product: str, cover: str, own_paths: Collection[str]) -> None:
        self._bench, self._product, self._cover = bench.only(own_paths), product, cover
        self.ids = {rule.id for decision in self._bench.readable.decisions.values() for rule in decision.rules}

    def findings(self, done: Draft, new: Draft) -> list[str]:
        """What is wrong with the new part: its errors, or else its drift and its failed scenarios."""
        if errors := self._errors(done + new):
            return errors
        bench, tags = self._tried(done + new), {tag_of(one.source) for one in new.examples}
        drift = [one.message for one in bench.findings if one.code == "drift"]
        drift = [message.splitlines()[0] for message in drift if any(f'"{rule.id}"' in message for rule in new.rules)]
        failed = (result for result in bench.run.failures if tags.intersection(result.scenario.tags))
        return [*drift, *(f'The scenario "{result.scenario.name}" failed: {result.failure}' for result in failed)]

    def sound_part(self, done: Draft, new: Draft) -> Draft:
        """The new part without the facts and rules that have errors, so that the workspace stays valid.

        Drift and failed scenarios stay, for the analyst to settle.
        """
        kept = replace(new, examples=())
        if self._errors(done + kept):
            facts = {name: one for name, one in new.facts.items() if not self._errors(done + Draft(_with(new, name)))}
            kept = replace(kept, facts=facts, rules=())
            for rule in new.rules:
                errors = self._errors(done + kept + Draft(rules=[rule]))
                refusal = [Remark(rule.source, f"The model's rule is not valid. {error}") for error in errors[:1]]
                kept += Draft(left_out=refusal) if errors else Draft(rules=[rule])
        parts = {(rule.source, rule.part) for rule in kept.rules}
        return replace(kept, examples=[one for one in new.examples if (one.source, one.part) in parts])

    def _errors(self, draft: Draft) -> list[str]:
        try:
            return [" ".join(one.message.split()) for one in self._tried(draft).findings if one.severity == "error"]
        except InputError as error:
            return [str(error)]

    def _tried(self, draft: Draft) -> Bench:
        return self._bench.with_files(ProductFiles(self._bench, self._product, self._cover).write(draft))


def _with(draft: Draft, name: str) -> dict[str, Declaration]:
    """One fact of a draft, with those that it is derived from."""
    return {**declared([name], None), name: draft.facts[name]}
