"""Schemathesis calls every public route of the starter. No reply may be a 5xx, or depart from the OpenAPI file."""

import argparse
import json
import subprocess

from benchmarks.servers import PROGRAMS, Rulebound, starter_served

_CHECKS = ("status_code", "content_type", "response_headers", "response_schema")


def _settings(server: Rulebound) -> str:
    """Half of the calls name something that exists, which chance alone would never do."""
    ruling = server.post("/v1/next-best-action", customer_id="C-1002", facts={"complaint_reason": "coverage"})
    real = {
        "path.name": ["home_cover", "health_payout", "churn", "next_best_action", "home/conditions"],
        "path.product": ["family_health", "flexi_health", "motor"],
        "path.ruling_id": [one["id"] for one in ruling["rulings"]],
        "path.record_id": ["C-1003", "P-2001", "CL-3001"],
        "path.customer_id": ["C-1030"],
        "query.q": ["cataract", "stolen cash"],
        "body.customer_id": ["C-1001", "C-1002"],
        "body.message": ["My laptop was stolen", "Quote for 2 adults, 32 and 45, 5 lakh", "C-1002 is complaining"],
    }
    lists = [f"[dictionaries.d{n}]\nvalues = {json.dumps(values)}" for n, values in enumerate(real.values())]
    uses = [f'"{place}" = {{ dictionary = "d{n}", probability = 0.5 }}' for n, place in enumerate(real)]
    return "\n".join([*lists, "[parameters]", *uses])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", default="100", help="for each route")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--servers", action="store_true", help="on PostgreSQL and a Chroma server")
    wanted = parser.parse_args()
    with starter_served(on_servers=wanted.servers) as server:
        folder = server.workspace
        (folder / "schemathesis.toml").write_text(_settings(server), encoding="utf-8")
        checks = ",".join(["not_a_server_error", *(f"{check}_conformance" for check in _CHECKS)])
        options = [
            "--checks",
            checks,
            "--max-examples",
            wanted.examples,
            "--seed",
            wanted.seed,
            "--continue-on-failure",
        ]
        ran = subprocess.run([PROGRAMS / "schemathesis", "run", f"{server.url}/openapi.json", *options], cwd=folder)
        print(*(line for line in server.log.read_text().splitlines() if '"error"' in line), sep="\n")
    raise SystemExit(ran.returncode)


if __name__ == "__main__":
    main()
