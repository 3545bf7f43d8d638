"""Measures chat on messages that no tuning has seen, beside a router that takes the nearest example by meaning.

--readers measures the scripted models too. --model N puts N of a workspace's questions to RULEBOUND_MODEL instead.
"""

import argparse
import csv
import json
import os
import random
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from agents.analysis.evaluation.battery import Battery, Labelled, read_battery
from agents.analysis.evaluation.conversations import Caller, ModelFor, report, summary
from agents.analysis.evaluation.scripted import scripted_model
from agents.chat.chat import LONGEST_MESSAGE, Message, chat
from agents.chat.desk import Desk
from agents.chat.understanding.intent.router import general_examples
from agents.llm.settings import HOW_TO_SET, model_settings
from api.cli.desk import desk_on_files

ROOT = Path(__file__).parent.parent
UNSEEN = ROOT / "benchmarks/labels/chat"
CLINC = ROOT.parent / "shared/data/utterances/clinc150.csv"
WORKSPACES = {"starter": ROOT, "travel": ROOT / "tests/travel"}
MISREADERS = ("wrong-fact", "omit-fact", "drop-item", "swap-numbers", "wrong-topic")
BILL = "Room rent 5 days 4,500 22,500.00\nSurgeon 12/03/2026 45,000.00\nPharmacy 18 items 7,312.50\n"
STORY = "It rained all week and we were away, and my neighbour says that somebody may have taken the TV. "
LONG_MESSAGES = {
    "a pasted bill": f"Is this covered? {BILL}",
    "a long bill": f"Is this hospital bill covered? {BILL * 50}",
    "digits and commas": "1," * 2000,
    "a long story": "".join(f"On day {day}: {STORY}" for day in range(40)),
    "a long family": "Premium for " + "".join(f"my son aged {age % 20}, " for age in range(250)),
}


@contextmanager
def desk_of(name: str) -> Iterator[tuple[Desk, Battery]]:
    with TemporaryDirectory() as folder:
        for part in ("rules", "policies", "records"):
            shutil.copytree(WORKSPACES[name] / part, Path(folder, part))
        with desk_on_files(Path(folder)) as desk:
            desk.prepare()
            yield desk, read_battery(sorted(UNSEEN.glob(f"{name}_unseen*.yaml")), desk.context.rulebook)


def measured(caller: Caller, battery: Battery) -> str:
    exchanges, calls = list(map(caller.converse, battery.cases)), list(map(caller.call, battery.calls))
    return json.dumps(report(exchanges, calls))


def with_readers(desk: Desk, battery: Battery) -> Iterator[str]:
    def model_for(reader: str) -> ModelFor:
        return lambda case: scripted_model(reader, case, desk.router.topics)

    yield f"labelled: {measured(Caller(desk, model_for('labelled')), battery)}"
    trusting = replace(desk, own_trust="model")
    yield f"labelled, trust: model: {measured(Caller(trusting, model_for('labelled')), battery)}"
    for reader in MISREADERS:
        yield f"{reader}: {measured(Caller(desk, model_for(reader)), battery._replace(calls=[]))}"


def milliseconds(desk: Desk, message: Message) -> int:
    started = perf_counter()
    chat(desk, message)
    return round((perf_counter() - started) * 1000)


def speed(desk: Desk) -> str:
    long = {name: milliseconds(desk, Message(text[:LONGEST_MESSAGE])) for name, text in LONG_MESSAGES.items()}
    asked = chat(desk, Message("Burglars broke in and took my laptop. How much will I get?"))
    clicks = (Message("A click", asked.conversation_id, facts={"loss": 1000 * n}) for n in range(1, 22))
    return f"a click {median(milliseconds(desk, click) for click in clicks)} ms, long messages in ms {long}"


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
    unseen = [text for number, text in enumerate(texts) if number % 4]
    replies = [chat(desk, Message(text)) for text in random.Random(0).sample(unseen, 500)]
    ruled = [reply for reply in replies if reply.rulings or reply.condition]
    decided = sum(reply.status == "answered" for reply in ruled)
    return f"{len(ruled)} of {len(replies)} got a ruling, {decided} of them decided"


def with_model(name: str, count: int) -> None:
    if (model := model_settings(os.environ)) is None:
        raise SystemExit(HOW_TO_SET)
    with desk_of(name) as (desk, battery):
        cases = [case for case in battery.cases if case.intent in ("decision", "quote") and len(case.messages) == 1]
        cases = random.Random(0).sample(cases, count)
        exchanges = list(map(Caller(desk, lambda _: model).converse, cases))
        notes = Counter(step["note"] for exchange in exchanges for step in exchange.reply.trace if "note" in step)
        print("with the model:", summary(exchanges), notes)
        print("with no model:", summary(list(map(Caller(desk).converse, cases))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readers", action="store_true")
    parser.add_argument("--model", type=int, metavar="N")
    parser.add_argument("--on", choices=WORKSPACES, default="starter", help="The workspace for --model.")
    arguments = parser.parse_args()
    if arguments.model:
        return with_model(arguments.on, arguments.model)
    for name in WORKSPACES:
        with desk_of(name) as (desk, battery):
            print(f"{name}, no model: {measured(Caller(desk), battery)}")
            print(f"  nearest example: {nearest_example(desk, battery.cases)}")
            if name == "starter":
                print(f"  speed: {speed(desk)}")
                print(f"  not about insurance: {unrelated(desk)}")
            for line in with_readers(desk, battery) if arguments.readers else ():
                print(f"  {line}")
    return None


if __name__ == "__main__":
    main()
