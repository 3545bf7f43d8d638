"""Keeps this release's routes, commands, starter and a small store's backup: python -m tests.compatibility.record"""

import json
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from datamgr.backup import back_up
from datamgr.running.jobs import Job
from tests.compatibility.surface import commands
from tests.shared_data import ROOT
from tests.starter import copy_starter, serving

RELEASES = Path(__file__).parent / "releases"


def use(service):
    """Leaves something of each kind in the store."""
    key = service.store.keys.create("kept", ["admin"])
    service.http.headers["Authorization"] = f"Bearer {key}"
    advised = service.post("/v1/next-best-action", customer_id="C-1002", message="Complains about the exclusions")
    action = advised["actions"][-1]
    service.post("/v1/outcomes", ruling_id=action["ruling_id"], action=action["name"], outcome="offered")
    service.post("/v1/quotes/family_health", facts={"adults": [32, 45], "children": [8], "sum_insured": "5L"})
    service.post("/v1/decisions/health_payout", claim_id="CL-3002", explain=True)
    service.post("/v1/decisions/home_cover", customer_id="C-1001")
    service.http.delete("/v1/customers/C-1001").raise_for_status()
    service.post("/v1/requests", request="send_documents", policy_id="P-2046", facts={"document": "tax_certificate"})
    service.post("/v1/notes", customer_id="C-1002", text="Prefers to be called after six.")
    said = service.say("My laptop was stolen")
    service.post("/v1/feedback", turn_id=said["turn_id"], helpful=False, comment="Slow", intent="home_cover")
    draft = {"version": "none", "text": "facts: {shoe_size: integer}\n"}
    service.http.put("/console/files/rules/shoes.yaml", json=draft).raise_for_status()
    service.http.post("/v1/decisions/home_cover", json={}, headers={"Idempotency-Key": "once"}).raise_for_status()
    service.store.jobs.save(Job(document="note", status="done"))
    return {"conversation_id": said["conversation_id"], "head": service.store.chain.verify().head}


def main():
    (folder := RELEASES / version("rulebound")).mkdir(parents=True)
    for part in ("rules", "features"):
        shutil.copytree(ROOT / part, folder / "starter" / part)
    with TemporaryDirectory() as root, serving(copy_starter(Path(root))) as service:
        stored = use(service) | {"rows": back_up(service.store, folder / "backup.zip")}
        kept = {"openapi": service.http.app.openapi(), "commands": commands(), "stored": stored}
    for name, content in kept.items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
