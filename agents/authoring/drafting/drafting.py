"""Drafts the rules of a product from a wording, or from a new version of one."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agents.authoring.drafting.critic import Critic
from agents.authoring.drafting.doubts import doubts_on, instructions_in
from agents.authoring.drafting.draft import Draft, Remark
from agents.authoring.drafting.from_cues import CueDrafter
from agents.authoring.drafting.host import Host, host_of
from agents.authoring.drafting.revising import revised
from agents.authoring.drafting.versions import ClauseChange, changes
from agents.authoring.drafting.with_model import ModelDrafter, Progress
from agents.authoring.drafting.writer import Writer
from agents.authoring.drafting.writing import ProductFiles, own_facts
from agents.authoring.studio.bench import Bench, Files
from agents.llm.errors import ModelError
from agents.tools.documents.citations import citing_rules
from agents.tools.wordings.coverage import accounted
from agents.tools.wordings.provisions import provisions_of
from datamgr.documents.parsing.citing import Text
from engine.errors import InputError, UnavailableError
from engine.facts.values import Json, fold
from engine.rulebook import Rulebook

MOST_CLAUSES = 1500


class Drafted(NamedTuple):
    product: str
    document: str
    decision: str
    files: Files
    """The files to write, which are all that changes."""
    rules: int
    scenarios: int
    changes: Sequence[ClauseChange]
    left_out: Sequence[Remark]
    doubts: Sequence[Remark]
    cost: dict[str, Json] | None

    def to_json(self) -> dict[str, Json]:
        lists: dict[str, Json] = {
            "files": sorted(self.files),
            "changes": [change.to_json() for change in self.changes],
            "left_out": [{"source": source, "reason": text} for source, text in self.left_out],
            "doubts": [{"source": source, "doubt": text} for source, text in self.doubts],
        }
        return self._asdict() | lists


class Sources(NamedTuple):
    """The document to draft from, and what shows how it has changed."""

    document: str
    old: Text | None = None
    """The version that it replaces."""
    live: Rulebook | None = None


def product_named(typed: str) -> str:
    """A product's name as a rule file and a folder can hold it: "Family Plus" becomes family_plus."""
    if not re.fullmatch(r"[^\W\d_]\w{0,59}", name := fold(typed)):
        raise InputError(f'"{typed[:60]}" cannot name a product. Start with a letter, and use letters, digits and "_".')
    return name


def draft_rules(
    bench: Bench,
    sources: Sources,
    product: str,
    writer: Writer | None = None,
    progress: Progress = lambda *_: None,
) -> Drafted:
    """Drafts a rule for each provision of a document that no rule cites, after following what has changed in it."""
    document, old, live = sources
    bench.require_no_mistakes()
    text = bench.wordings.text(document)
    if bench.wordings.kind(document) == "certificate":
        raise InputError(f"{document} is one customer's certificate, and a rule is for every customer.")
    if not 0 < len(provisions_of(text)) <= MOST_CLAUSES:
        raise InputError(_why_not(text))
    host, found = host_of(bench, product), changes(bench, text, old, live)
    files, benefits = dict(revised(bench, host, found)), _benefits_after(host, found)
    host = host_of(bench.with_files(files), product) if files else host
    draft = _draft(host, text, benefits, writer, progress)
    files |= ProductFiles(host.bench, product, host.name).write(draft)
    after = bench.with_files(files)
    after.require_no_mistakes()
    doubts = [*instructions_in(text), *draft.caught, *_doubts(after, draft)]
    cost = writer.cost.to_json() if writer else None
    counts = len(draft.rules), len(draft.examples)
    return Drafted(product, document, host.name, files, *counts, found, draft.left_out, doubts, cost)


def _draft(host: Host, text: Text, benefits: dict[str, str], writer: Writer | None, progress: Progress) -> Draft:
    bench = host.bench
    wanted = [one.provision for one in accounted(text, bench.readable) if one.standing == "uncited"]
    if writer is None or host.refusal:
        draft = host.fitted(CueDrafter(text, wanted, host.taken, benefits).draft())
    else:
        critic = Critic(bench, host.product, host.name, host.paths)
        try:
            draft = ModelDrafter(writer, critic, text, own_facts(bench, host.product)).draft(wanted, progress)
        except ModelError as error:
            raise UnavailableError(
                f"{error} Nothing was written. Draft again to go on from where it stopped."
            ) from None
    return host.with_lapsed_policies(draft, text)


def _benefits_after(host: Host, found: Sequence[ClauseChange]) -> dict[str, str]:
    """The values of `benefit`, by the sources that their covers have in the new version."""
    now = {change.source: change.now for change in found if change.rules}
    return {source: value for old, value in host.benefits.items() if (source := now.get(old, old))}


def _doubts(bench: Bench, draft: Draft) -> list[Remark]:
    drafted = {(rule.id, rule.source) for rule in draft.rules}
    rules = [
        (decision, rule) for decision, rule in citing_rules(bench.readable) if (rule.id, rule.source[0]) in drafted
    ]
    return [
        Remark(rule.source[0], doubt) for decision, rule in rules for doubt in doubts_on(bench, decision.name, rule, "")
    ]


def _why_not(text: Text) -> str:
    if provisions_of(text):
        return f"{text.name} has more than {MOST_CLAUSES:,} clauses of cover and exclusion. Split it."
    return (
        f"No cover or exclusion was found in {text.name}. Drafting reads English, and needs headings such as "
        '"What is covered" and "Exclusions", or clauses that say "we cover" and "we do not pay".'
    )
