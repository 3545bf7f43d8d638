"""Measures whether the desk recognises what a caller wants, and how often it answers with something irrelevant.

--tuning runs the messages that the weights were fitted on, and lists each miss.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from agents.chat.chat import Message, chat
from agents.chat.desk import Desk
from agents.chat.reply import Reply
from agents.tools.rulings.cases import Subject
from benchmarks.chat import ROOT, UNSEEN, desk_of

MULTIDOGO = ROOT.parent / "shared/data/utterances/multidogo_insurance_test.csv"
CUSTOMER = "C-1002"
"""A customer with a household and a health policy, and an open claim."""


class Labelled(NamedTuple):
    group: str
    text: str
    is_right: Callable[[Reply], bool]
    customer_id: str | None = CUSTOMER


def served(reply: Reply) -> str | None:
    """The name of the request or the detail that the reply is about."""
    return next((str(step["service"]) for step in reply.trace if step.get("service")), None)


def is_a_claim_look_up(reply: Reply) -> bool:
    return reply.intent == "look_up" and served(reply) in (None, "claim_status") and "CL-" in reply.answer


def is_on_a_broken_phone(reply: Reply) -> bool:
    """The household cover, or for a message that only asks to claim, the question of what happened."""
    return (reply.state.case.topic or "").startswith("decision:home_") or served(reply) == "new_claim"


def quotes(place: str) -> Callable[[Reply], bool]:
    """The health wordings share their numbers, so a clause of any of them will do."""
    document, _, section = place.partition("#")
    line = document.partition("/")[0].rpartition("_")[2]
    return lambda reply: any(line in one.document and one.section.startswith(section) for one in reply.sources)


def labelled(text: str, expect: str, requests: set[str]) -> Labelled:
    kind, _, place = expect.partition(":")
    if kind == "answered":
        return Labelled("questions that a clause answers", text, quotes(place), None)
    if kind == "unanswered":
        return Labelled("questions that no clause answers", text, lambda reply: reply.status != "answered", None)
    if kind == "no_request":
        return Labelled("near misses", text, lambda reply: reply.request is None)
    if kind == "claim_status":
        return Labelled("own policy", text, is_a_claim_look_up)
    name = "new_claim" if kind == "register_claim" else kind
    return Labelled("requests" if kind in requests else "own policy", text, lambda reply: served(reply) == name)


def ours(file: Path, desk: Desk) -> Iterator[Labelled]:
    with file.open(encoding="utf-8") as rows:
        yield from (labelled(r["text"], r["expect"], set(desk.context.rulebook.requests)) for r in csv.DictReader(rows))


def multidogo() -> Iterator[Labelled]:
    checks: dict[str, Callable[[Reply], bool]] = {
        "getproofofinsurance": lambda reply: served(reply) in ("send_documents", "id_card"),
        "checkclaimstatus": is_a_claim_look_up,
        "reportbrokenphone": is_on_a_broken_phone,
    }
    if not MULTIDOGO.is_file():
        print("MultiDoGO is skipped: the shared data is absent.")
        return
    with MULTIDOGO.open(encoding="utf-8") as file:
        for row in (row for row in csv.DictReader(file) if row["intent"] in checks):
            yield Labelled(f"MultiDoGO {row['intent']}", row["text"], checks[row["intent"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    is_tuning = parser.parse_args().tuning
    counts: dict[str, Counter[str]] = {}
    with desk_of("starter") as (desk, _):
        own = ours(UNSEEN / ("desk_tuning.csv" if is_tuning else "desk_unseen.csv"), desk)
        for case in own if is_tuning else (*own, *multidogo()):
            reply = chat(desk, Message(case.text, subject=Subject(case.customer_id)))
            is_right, is_answered = case.is_right(reply), reply.status == "answered"
            counts.setdefault(case.group, Counter()).update(
                {"messages": 1, "right": is_right, "answered": is_answered, "irrelevant": is_answered and not is_right}
            )
            if is_tuning and not is_right:
                print(f"{case.group}: {case.text}\n    {reply.intent}, {reply.status}: {reply.answer[:140]!r}")
    for group, count in counts.items():
        print(f"{group}: {dict(count)}")


if __name__ == "__main__":
    main()
