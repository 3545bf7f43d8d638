"""Measures chat on messages that no tuning has seen, beside a router that takes the nearest example by meaning.

With --model N, it puts N of the starter's questions to RULEBOUND_MODEL instead: as the agent, and with no rules.
"""

import argparse
import csv
import os
import random
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from agents.chat.chat import Message, chat
from agents.chat.desk import Desk
from agents.chat.understanding.intents import general_examples
from agents.evaluation.battery import Labelled, read_battery
from agents.evaluation.conversations import Exchange, converse, summary
from agents.evaluation.without_rules import without_rules
from agents.llm.settings import HOW_TO_SET, model_settings
from api.cli.desk import desk_on_files

ROOT = Path(__file__).parent.parent
HELD_OUT = ROOT / "benchmarks/labels/chat"
CLINC = ROOT.parent / "shared/data/utterances/clinc150.csv"
WORKSPACES = {"starter": ROOT, "travel": ROOT / "tests/travel"}


@contextmanager
def desk_of(name: str) -> Iterator[tuple[Desk, list[Labelled]]]:
    with TemporaryDirectory() as folder:
        for part in ("rules", "policies", "records"):
            shutil.copytree(WORKSPACES[name] / part, Path(folder, part))
        with desk_on_files(Path(folder)) as desk:
            desk.router.prepare()
            yield desk, read_battery(sorted(HELD_OUT.glob(f"{name}*.yaml")), desk.context.rulebook)


def nearest_example(desk: Desk, cases: Sequence[Labelled]) -> str:
    """The peer has the same examples and embedder, and is given each conversation as one text."""
    embed = desk.context.store.library.embed
    examples = [*general_examples(), *((text, t.intent) for t in desk.router.topics.open for text in t.examples)]
    known, right, times = embed([text for text, _ in examples]), 0, []
    for case in cases:
        started = perf_counter()
        vector = embed([" ".join(case.messages)])
        assert known is not None and vector is not None
        right += examples[int((known @ vector[0]).argmax())][1] == case.intent
        times.append((perf_counter() - started) * 1000)
    return f"right intent {right} of {len(cases)}, median {median(times):.1f} ms"


def unrelated(desk: Desk) -> str:
    """Every fourth request was used in tuning, and is left out."""
    if not CLINC.is_file():
        return "skipped: the shared data is absent"
    with CLINC.open(encoding="utf-8") as file:
        texts = [row["text"] for row in csv.DictReader(file) if "insurance" not in row["intent"]]
    replies = [chat(desk, Message(text)) for number, text in enumerate(texts) if number % 4]
    ruled = [reply for reply in replies if reply.rulings or reply.condition]
    decided = sum(reply.status == "answered" for reply in ruled)
    return f"{len(ruled)} of {len(replies)} got a ruling, {decided} of them decided"


def with_model(count: int) -> None:
    if (model := model_settings(os.environ)) is None:
        raise SystemExit(HOW_TO_SET)
    with desk_of("starter") as (desk, cases):
        cases = [case for case in cases if case.intent in ("decision", "quote") and len(case.messages) == 1]
        exchanges: list[Exchange] = []
        bare: list[bool] = []
        for case in random.Random(0).sample(cases, len(cases)):
            if len(bare) < count and (answer := without_rules(desk, case, model)):
                bare.append(answer.right)
                exchanges.append(converse(desk, case, model, "agent"))
        notes = [step["note"] for exchange in exchanges for step in exchange.reply.trace if "note" in step]
        calls = sum(any(step["step"] == "tool" for step in exchange.reply.trace) for exchange in exchanges)
        print("with rules:", summary(exchanges))
        print(f"called a tool: {calls}; drafts offered: {sum(bool(exchange.reply.draft) for exchange in exchanges)}")
        print("notes:", {note: notes.count(note) for note in notes})
        print(f"without rules: {bare.count(False)} wrong of {len(bare)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=int, metavar="N")
    if count := parser.parse_args().model:
        return with_model(count)
    for name in WORKSPACES:
        with desk_of(name) as (desk, cases):
            print(f"{name}: {summary([converse(desk, case) for case in cases])}")
            print(f"  nearest example: {nearest_example(desk, cases)}")
            print(f"  not about insurance: {unrelated(desk)}")
    return None


if __name__ == "__main__":
    main()
