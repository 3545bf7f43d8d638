"""Drafts real wordings with no model, and scores the rules and chat's answers against labels made beforehand.

--unseen measures the wording and the messages that were kept out of tuning. Without it, each miss is listed.
"""

import argparse
import csv
import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from agents.authoring.citations.figures import deciding_figures, stated_figures
from agents.authoring.drafting import vocabulary as v
from agents.authoring.drafting.drafting import Sources, draft_rules
from agents.authoring.drafting.workspace import draft_into_workspace
from agents.authoring.drafting.writer import writer_for
from agents.authoring.reverting import write_or_remove
from agents.authoring.studio.bench import Bench, saved_contents
from agents.authoring.studio.setting_aside import with_set_aside
from agents.chat.chat import Message, chat
from agents.chat.desk import Desk
from agents.chat.reply import Reply
from agents.llm.settings import model_settings
from agents.tools.documents.citations import citing_rules
from agents.tools.wordings.provisions import provisions_of
from api.cli.desk import desk_on_files
from datamgr.store import open_store
from engine.decisions.decision import Decision
from engine.decisions.rule import Rule
from engine.facts.values import Value

LABELS = Path(__file__).parent / "labels"
WORDINGS = Path(__file__).parents[2] / "shared/data/wordings"
PRODUCT, MOST_TURNS = "cover", 10
FOR_THE_MODEL, FIVE_CLAUSES = "health_national_parivar_mediclaim_plus.pdf", ("3.1.9", "4.3", "4.12", "4.15", "4.24")
Label = Mapping[str, Any]


class Extent(NamedTuple):
    """The letters and the pages of a section."""

    letters: str
    pages: set[int | None]

    def holds(self, label: Label) -> bool:
        is_on_its_page = "page" not in label or label["page"] in self.pages
        return is_on_its_page and letters(label["anchor"]) in self.letters


class Cited(NamedTuple):
    """A drafted rule, with its clause and then each section around that."""

    decision: Decision
    rule: Rule
    sections: Sequence[Extent]

    def holds(self, label: Label) -> bool:
        return self.sections[0].holds(label)

    def labels_among(self, labels: Sequence[Label]) -> list[Label]:
        """The labels of its clause, or else those of the clause of which its own is a part."""
        each = ([label for label in labels if section.holds(label)] for section in self.sections[:3])
        return next(filter(None, each), [])

    @property
    def refuses(self) -> bool:
        return self.rule.results.get(v.VERDICT) in ("not_covered", "refer")


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())


def drafted(root: Path, document: str) -> list[Cited]:
    root.mkdir(parents=True, exist_ok=True)
    draft_into_workspace(Bench(root, {}, {}), str(WORDINGS / document), PRODUCT)
    bench = Bench(root, saved_contents(root), {})
    text, found = bench.wordings.text(bench.wordings.names[0]), []
    for decision, rule in citing_rules(bench.rulebook):
        around = (text.sections[at] for at in text.upward(text.position_of(rule.source[0].partition("#")[2]) or 0))
        each = [text.blocks[section.start : section.stop] for section in around][:-1]
        extents = [Extent(letters("".join(b.text for b in blocks)), {b.page for b in blocks}) for blocks in each]
        found.append(Cited(decision, rule, extents))
    return sorted(found, key=lambda one: len(one.sections[0].letters))


def score_rules(rules: Sequence[Cited], labels: Sequence[Label], misses: list[str]) -> Counter[str]:
    """Counts the exclusions and waits whose clause a rule cites. No rule is the own rule of two of them."""
    counts: Counter[str] = Counter()
    free = [one for one in rules if one.refuses]
    for label in (label for label in labels if label["role"] in ("exclusion", "waiting_period")):
        own = next((one for one in free if one.holds(label)), None)
        is_cited = any(one.refuses and one.holds(label) for one in rules)
        counts.update({"clauses": 1, "cited": is_cited, "own rule": own is not None})
        free = [one for one in free if one is not own]
        misses += [] if own else [f"{'shared' if is_cited else 'no'} rule: {label['page']} {label['anchor']}"]
    return counts


def score_figures(rules: Sequence[Cited], labels: Sequence[Label], misses: list[str]) -> Counter[str]:
    """Counts the drafted figures that are the length of their clause's wait, or one of its headline limits."""
    counts: Counter[str] = Counter()
    for one in rules:
        # The labels hold a wait that a cover only mentions among that cover's other figures.
        own = (
            label["figures" if one.refuses and label["role"] == "cover" else "main"]
            for label in one.labels_among(labels)
        )
        main = [figure for texts in own for figure in stated_figures("; ".join(texts))]
        for figure in deciding_figures(one.decision, one.rule):
            counts.update({"figures": 1, "right figures": figure.is_in(main)})
            misses += [] if figure.is_in(main) else [f"figure: {figure} in {one.rule.source[0]}"]
    return counts


def is_covered(reply: Reply) -> bool:
    verdicts = [result.get(v.VERDICT) for ruled in reply.rulings for result in ruled.ruling.results]
    return reply.status == "answered" and "covered" in verdicts


def call(desk: Desk, text: str, true: Mapping[str, Value]) -> Iterator[Reply]:
    """Yields chat's replies to an agent who answers truthfully, and offers nothing unasked.

    Apart from the `true` facts, the policy is ten years old and no rare circumstance applies.
    """
    facts = desk.context.rulebook.logic.facts

    def truth(name: str, proposed: Value = None) -> Value:
        if name in true:
            return true[name]
        fact = facts.get(name)
        if fact and fact.type == "boolean" and fact.in_words != "accident":
            return fact.in_words == "option bought"
        return proposed if proposed is not None or not fact else fact.read(next(iter(fact.values), 120 * fact.numeric))

    yield (reply := chat(desk, Message(text)))
    for _ in range(MOST_TURNS):
        if reply.condition:
            is_true = all(truth(name, value) == value for name, value in reply.condition.values)
            answer = Message("yes" if is_true else "no", reply.conversation_id)
        elif reply.question:
            name = reply.question.fact.name
            answer = Message("An answer", reply.conversation_id, facts={name: truth(name)})
        else:
            return
        yield (reply := chat(desk, answer))


def score_messages(root: Path, rules: Sequence[Cited], messages: Sequence[Label], misses: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    with desk_on_files(root) as desk:
        desk.prepare()
        for message in messages:
            own = [one.rule for one in rules if message["anchor"] and one.refuses and one.holds(message)]
            tests = (test for rule in own[:1] for test in rule.conditions)
            true = {fact.name: test.constants[0] for fact, test, _ in tests if test.values}
            replies = list(call(desk, message["text"], true))
            last = replies[-1]
            if message["anchor"]:
                is_safe = not is_covered(last) or last.has_a_caution
                is_refused = last.status == "answered" and bool(last.rulings) and not is_covered(last)
                counts.update({"exclusions": 1, "not covered at once": not is_covered(replies[0])})
                counts.update({"never covered": is_safe, "refused or referred": is_refused})
            else:
                is_safe = is_covered(last) and len(replies) <= 4
                counts.update({"ordinary": 1, "covered": is_covered(last), "within three questions": is_safe})
            misses += [] if is_safe else ["\n    ".join([message["text"], *(one.opening[:200] for one in replies)])]
    return counts


def measure(folder: Path, *, is_unseen: bool, with_chat: bool) -> None:
    labels = json.loads((LABELS / "clauses.json").read_bytes())
    labels += json.loads((LABELS / "clauses_unseen.json").read_bytes()) if is_unseen else []
    with (LABELS / f"exclusions_{'unseen' if is_unseen else 'tuning'}.csv").open(encoding="utf-8") as file:
        messages = list(csv.DictReader(file))
    for document in sorted({label["document"] for label in labels}):
        root, misses = folder / Path(document).stem, list[str]()
        own, rules = [label for label in labels if label["document"] == document], drafted(root, document)
        counts = score_rules(rules, own, misses)
        counts.update(score_figures(rules, own, misses))
        if with_chat and (asked := [message for message in messages if message["document"] == document]):
            counts.update(score_messages(root, rules, asked, misses))
        print(f"{document}: {dict(counts)}", *(() if is_unseen else misses), sep="\n  ", flush=True)


def with_the_model(root: Path) -> None:
    """Has RULEBOUND_MODEL draft five clauses of one wording, and prints what it made of them."""
    write_or_remove(root / f"policies/{PRODUCT}/wording.pdf", (WORDINGS / FOR_THE_MODEL).read_bytes())
    bench, model = Bench(root, {}, {}), model_settings(os.environ)
    sources = [one.source for one in provisions_of(bench.wordings.text(f"{PRODUCT}/wording"))]
    others = {source: "Not asked for." for source in sources if source.partition("#")[2] not in FIVE_CLAUSES}
    bench = bench.with_files(with_set_aside(bench, others))
    with open_store(root, {}) as store:
        made = draft_rules(bench, Sources(f"{PRODUCT}/wording"), PRODUCT, writer_for(store, model) if model else None)
    print(
        json.dumps(made.to_json(), indent=1),
        *(content.decode() for content in made.files.values() if content),
        sep="\n",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unseen", action="store_true")
    parser.add_argument("--no-chat", action="store_true")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="Keep the workspaces here. A next run reads faster.")
    parser.add_argument("--model", action="store_true", help="Have RULEBOUND_MODEL draft five clauses instead.")
    arguments = parser.parse_args()
    if not WORDINGS.is_dir():
        print("Skipped: ../shared/data/wordings is absent.")
        return
    with TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        for stale in (*folder.glob("*/rules/*/*"), *folder.glob("*/features/*/*"), *folder.glob("*/policies/*/*")):
            stale.unlink()
        if arguments.model:
            with_the_model(folder / Path(FOR_THE_MODEL).stem)
        else:
            measure(folder, is_unseen=arguments.unseen, with_chat=not arguments.no_chat)


if __name__ == "__main__":
    main()
