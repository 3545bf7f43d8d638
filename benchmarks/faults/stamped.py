"""A small workspace whose every file and passage bears its edition, so that a mixture of two is seen at once."""

from pathlib import Path
from typing import Any

from benchmarks.servers import Rulebound

PARTS, SECTIONS = 6, 24
_THINGS = ("paddles", "sails", "ropes", "anchors", "rudders", "trailers")
_PLACES = ("in a locked shed", "on a marina's rack", "under a tarpaulin", "aboard the parent vessel")
_PART = """
decision: part%d
rules:
  - {id: young, when: {age: less than 18}, then: {edition: 0}}
  - {id: adult, when: {age: at least 18}, then: {edition: %d}}
"""
_REST = """
facts: {age: integer, edition: integer, action: {type: choice, values: [call]}}
---
decision: next_best_action
hit: collect
rules: [{id: call, then: {action: call}, because: Everybody gets a call.}]
---
product: boat
currency: EUR
tax: 10%
base: "= part0.edition + 100"
"""


def rules(edition: int) -> dict[str, str]:
    return {f"rules/part{n}.yaml": _PART % (n, edition) for n in range(PARTS)}


def wording(edition: int) -> bytes:
    sections = [
        f"## {n + 1} {_THINGS[n % 6].title()}\n\nKayak {_THINGS[n % 6]} are insured {_PLACES[n // 6]}, "
        f"for up to {n * 137 + 50} euros. Edition {edition}."
        for n in range(SECTIONS)
    ]
    return "\n\n".join(["# Kayaks", *sections]).encode()


def stamped_workspace(root: Path) -> Path:
    files = rules(1) | {"rules/rest.yaml": _REST, "rules/settings.yaml": "min_pinned: 0\n"}
    files |= {"records/customers.csv": "id,name,age\nC-1,Ines Duarte,40\n"}
    files |= {"policies/terms.md": "# Terms\n\n## 1 Renewal\n\nA policy renews each spring.\n"}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def rulings_from(server: Rulebound) -> list[Any]:
    """A decision, a quote and a next best action."""
    made = [server.post(route, customer_id="C-1") for route in ("/v1/decisions/part0", "/v1/quotes/boat")]
    return made + list(server.post("/v1/next-best-action", customer_id="C-1")["rulings"])


def publish(server: Rulebound, edition: int) -> str:
    """As an analyst does in the studio."""
    for path, text in rules(edition).items():
        seen = server.get(f"/console/files/{path}")["version"]
        server.http.put(f"/console/files/{path}", json={"version": seen, "text": text}).raise_for_status()
    return str(server.post("/console/publish", version=server.get("/console/draft")["version"])["rulebook"])


def upload(server: Rulebound, edition: int) -> str:
    """Gives the address of its job."""
    sent = server.http.put("/v1/documents/kayaks", files={"file": ("kayaks.md", wording(edition))})
    return sent.raise_for_status().headers["Location"]


def is_over(server: Rulebound, job: str) -> bool:
    return server.get(job)["status"] in ("done", "failed")


def found(server: Rulebound) -> list[Any]:
    return list(server.get("/v1/search", q="kayak", document="kayaks", k=100)["results"])


def is_indexed(server: Rulebound) -> bool:
    """Whether search finds the wording, and has a vector for all that it finds."""
    return bool(hits := found(server)) and all(hit["similarity"] is not None for hit in hits)
