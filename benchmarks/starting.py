"""Times how soon commands are ready, beside an earlier commit, on the starter and on a workspace of 300 decisions.

Both versions get a copy of the earlier commit's starter. They take turns, and each keeps its best.
"""

import argparse
import json
import os
import random
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import httpx

from datamgr.state import FOLDERS

ROOT, ROUNDS, DECISIONS = Path(__file__).parent.parent, 4, 300
COMMAND = [sys.executable, "-c", "from api.cli import main; main()"]
MESSAGE = "My cash was pickpocketed on the train"
THINGS = "boat caravan piano bicycle camera horse drone violin laptop ring tractor kayak wedding trailer greenhouse"
EVENTS = (
    "theft fire flood storm breakage loss delay injury collision repair hire storage transit cancellation vandalism"
)
MATTERS = ("cover", "limit")


def running(*arguments: str) -> Callable[[Path, Path], float]:
    def seconds(code: Path, workspace: Path) -> float:
        start, settings = perf_counter(), os.environ | {"PYTHONPATH": str(code)}
        subprocess.run([*COMMAND, *arguments], cwd=workspace, env=settings, check=True, capture_output=True)
        return perf_counter() - start

    return seconds


def serving(code: Path, workspace: Path, message: str | None = None) -> float:
    """The seconds until the service answers its health check or, with a message, has answered that."""
    start, settings = perf_counter(), os.environ | {"PYTHONPATH": str(code)}
    command = [*COMMAND, "serve", "--port", "0", "--json"]
    with subprocess.Popen(
        command, cwd=workspace, env=settings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        assert server.stdout
        url = json.loads(server.stdout.readline())["url"]
        while httpx.get(f"{url}/health", timeout=300).is_error:
            sleep(0.02)
        if message:
            httpx.post(f"{url}/v1/chat", json={"message": message}, timeout=300).raise_for_status()
        seconds = perf_counter() - start
        server.terminate()
    return seconds


def write_large_workspace(root: Path) -> None:
    """Each decision has facts of its own, six rules, four examples, and a scenario for each rule."""
    subjects = [(thing, event, matter) for matter in MATTERS for thing in THINGS.split() for event in EVENTS.split()]
    (root / "rules").mkdir(parents=True)
    (root / "features").mkdir()
    (root / "rules/facts.yaml").write_text("facts: {payable: money}")
    for thing, event, matter in random.Random(0).sample(subjects, DECISIONS):
        name = f"{thing}_{event}_{matter}"
        rows = [(f"{kind}-{low}", kind, low) for kind in ("new", "used", "hired") for low in (0, 10)]
        asked = ("What is the {2} for {1} of my {0}?", "My {0} had a {1}", "{0} {1} {2}", "Tell me the {2} on {0} {1}")
        part = {
            "facts": {
                f"{name}_kind": {"values": ["new", "used", "hired"]},
                f"{name}_age": {"type": "integer", "min": 0},
            },
            "decision": name,
            "examples": [text.format(thing, event, matter) for text in asked],
            "rules": [
                {
                    "id": key,
                    "when": {f"{name}_kind": kind, f"{name}_age": ">= 10" if low else "< 10"},
                    "then": {"payable": n},
                }
                for n, (key, kind, low) in enumerate(rows)
            ],
        }
        (root / f"rules/{name}.yaml").write_text(json.dumps(part, indent=1))
        scenarios = (
            f"Scenario: {key}\nGiven {name}_kind is {kind}\nAnd {name}_age is {low}\n"
            f"When {name} is decided\nThen payable is {n}\n"
            for n, (key, kind, low) in enumerate(rows)
        )
        (root / f"features/{name}.feature").write_text("\n".join([f"Feature: {name}", *scenarios]))


def cpu_seconds(work: Callable[[], object]) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    work()
    return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="e684afe", help="the commit to compare with; by default the first release")
    commit = parser.parse_args().beside
    with TemporaryDirectory() as name:
        (earlier := Path(name, "code")).mkdir()
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], cwd=earlier, input=archive, check=True)
        versions = {earlier: Path(name, "then"), ROOT: Path(name, "now")}
        for workspace in versions.values():
            for folder in FOLDERS:
                if (earlier / folder).is_dir():
                    shutil.copytree(earlier / folder, workspace / folder)
        works = {
            "serve": serving,
            "ask": running("ask", MESSAGE),
            "search": running("search", "waiting period"),
            "decide": running("decide", "home_cover", "peril=fire", "item=cash"),
        }
        print(f"{'ready, in seconds':<40}{commit:>9}{'now':>7}")
        for what, work in works.items():
            rounds = [[work(*version) for version in versions.items()] for _ in range(ROUNDS)]
            print("{:<40}{:>9.2f}{:>7.2f}".format(what, *map(min, zip(*rounds, strict=True))), flush=True)
        write_large_workspace(large := Path(name, "large"))
        for what in ("first", "later"):
            seconds = cpu_seconds(lambda: serving(ROOT, large, "My piano had a flood"))
            print(f"{DECISIONS} decisions, {what} start and one message: {seconds:.1f} s of CPU")


if __name__ == "__main__":
    main()
