"""Ingests real wordings, and counts how often search finds the page that answers a question."""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from agents.analysis.evaluation.questions import Question
from agents.analysis.evaluation.retrieval import Retrieval, Shares, evaluate_retrieval
from datamgr.store import open_store

HERE = Path(__file__).resolve().parent
WORDINGS = HERE.parents[1] / "shared/data/wordings"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
APART = {"travel_nobis_baggage_loss_EN.pdf": "held_out", "travel_axa_ali_top_IT.pdf": "italian"}
GROUPS = ("english", *APART.values())
TARGET = Shares(first=0.65, within_k=0.85)


def questions_by_source() -> dict[str, list[Question]]:
    public = json.loads((WORDINGS / "questions.json").read_bytes())
    for label in json.loads((HERE / "labels/public_pages.json").read_bytes()):
        public[label["index"]]["pages"] = label["pages"]
    sources = {"public": public, "labelled": json.loads((HERE / "labels/questions.json").read_bytes())}
    return {source: list(map(Question.model_validate, entries)) for source, entries in sources.items()}


def measure(group: str, workspace: Path) -> dict[str, Retrieval]:
    """For each source of questions, and for both together."""
    asked = {
        source: [question for question in questions if APART.get(question.document, "english") == group]
        for source, questions in questions_by_source().items()
    }
    files = sorted({WORDINGS / question.document for questions in asked.values() for question in questions})
    embedder = os.environ.get("RULEBOUND_EMBEDDER") or (MULTILINGUAL if group == "italian" else "")
    workspace.mkdir(parents=True, exist_ok=True)
    # Rulebound's other settings could point at a database that is in use.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("RULEBOUND_")}
    with open_store(workspace, environment | {"RULEBOUND_EMBEDDER": embedder}) as store:
        report = store.library.ingest(files, root=workspace / "policies")
        if faults := [*report.warnings, *(str(d.message) for d in report.documents if d.status == "refused")]:
            sys.exit("\n".join(faults))
        whole = evaluate_retrieval(store.library, [*asked["public"], *asked["labelled"]])
    public = len(asked["public"])
    parts = {"public": whole.outcomes[:public], "labelled": whole.outcomes[public:]}
    return {"all": whole, **{source: Retrieval(whole.k, outcomes) for source, outcomes in parts.items()}}


def line(name: str, result: Retrieval) -> str:
    pairs = (f"{s.first:>8.1%}{s.within_k:>8.1%}" if s else " " * 16 for s in (result.search, result.baseline))
    return (
        f"{name:<20}{len(result.answerable):>9}{''.join(pairs)}{result.rightly_empty:>6} of {len(result.unanswerable)}"
    )


def meets_target(results: Sequence[Retrieval]) -> bool:
    return all(r.search and r.search.first >= TARGET.first and r.search.within_k >= TARGET.within_k for r in results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="Keep the indexes here, for the next run.")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if not WORDINGS.is_dir():
        reason = "../shared/data/wordings is absent"
        print(json.dumps({"skipped": reason}) if arguments.json else f"Skipped: {reason}.")
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        results = {group: measure(group, (arguments.keep or Path(scratch)) / group) for group in arguments.groups}
    if arguments.json:
        print(json.dumps({group: {name: r.to_json() for name, r in parts.items()} for group, parts in results.items()}))
    else:
        print(f"{'':<29}{'search':>16}{'fixed chunks':>16}")
        print(f"{'':<20}{'questions':>9}{'   first  in five' * 2}  rightly empty")
        for group, parts in results.items():
            print("\n".join(line(f"{group}, {name}", result) for name, result in parts.items()))
    return 0 if meets_target([parts["all"] for group, parts in results.items() if group != "italian"]) else 1


if __name__ == "__main__":
    sys.exit(main())
