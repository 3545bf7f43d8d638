"""Batches on a real Dask cluster, whose two workers are processes."""

import json
import os
import shutil
import socket

import psutil
import pytest
from distributed import LocalCluster

from agents.analysis.batches import cluster as cluster_module
from agents.analysis.batches import spreading
from datamgr.log.rulings import Search
from datamgr.store import open_store
from tests.shared_data import ROOT
from tests.workspaces import rulebound, write

DAY = ("--as-of", "2026-06-01")


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as started:
        yield started


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(spreading, "CHUNK", 2)


@pytest.fixture
def root(tmp_path):
    for name in ("rules", "records"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return tmp_path


def on(cluster):
    return "--scheduler", cluster.scheduler_address


def test_a_batch_gives_the_same_lines(cluster, root):
    rows = [
        f"{peril},{item},{n * 999}" for n, peril in enumerate(("fire", "burglary", "", "x")) for item in ("cash", "")
    ]
    cases = write(root, {"cases.csv": "\n".join(["peril,item,loss", *rows])}) / "cases.csv"
    command = ("decide", "home_payout", "--batch", cases, "--json", *DAY, "--workspace", root)
    here = rulebound(*command)
    assert {json.loads(line)["status"] for line in here.out.splitlines()} == {"decided", "needs_facts", "invalid"}
    assert rulebound(*command, *on(cluster)) == here


@pytest.mark.parametrize("population", ["--customers", "--rulings"])
@pytest.mark.slow
def test_a_simulation_gives_the_same_report_wherever_it_runs(cluster, root, monkeypatch, population):
    file = root / "rules/complaints/customer_value.yaml"
    file.write_text(file.read_text().replace("..10000)", "..9000)").replace("at least 10,000", "at least 9,000"))
    assert rulebound("score", "--workspace", root).code == 0
    command = ("diff", ROOT, root, population, "--by", "policies_held", "--json", "--workspace", root)
    shared = [
        rulebound(*command, *on(cluster)).json,
        *([rulebound(*command).json] if population == "--customers" else []),
    ]
    monkeypatch.setattr(spreading, "CHUNK", 1000)
    here = rulebound(*command).json
    assert here["population"][0]["cases"] == 36 and all(report == here for report in shared)


@pytest.mark.slow
def test_scoring_logs_each_customer_once_though_a_worker_is_killed(cluster, root, monkeypatch):
    def scored(*options):
        ran = rulebound("score", "--json", *DAY, "--workspace", root, *options)
        results = [json.loads(line) for line in ran.out.splitlines()]
        return results, [
            [action.pop("ruling_id") for action in one["actions"] + one["alternatives"] + one["suppressed"]]
            for one in results
        ]

    def chunks_with_a_death(items):
        for number, chunk in enumerate(spreading.chunks_of(items)):
            if number == 9:
                killed.append(psutil.Process(next(iter(cluster.workers.values())).pid))
                killed[0].kill()
            yield chunk

    (here, _), killed = scored(), []
    with open_store(root, os.environ) as store:
        before = len(store.rulings.page(Search()))
        monkeypatch.setattr(cluster_module, "chunks_of", chunks_with_a_death)
        there, ids = scored(*on(cluster))
        logged = [one.id for one in store.rulings.page(Search())]
    assert (there, len(there), len(killed), len(logged)) == (here, 36, 1, 2 * before)
    assert set() < {one for own in ids for one in own} <= set(logged)


def test_a_scheduler_that_is_not_there_is_named(root, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        ran = rulebound("score", "--json", "--scheduler", address, "--workspace", root)
    assert (ran.code, ran.out, ran.err.startswith(f"The Dask cluster at {address} failed")) == (2, "", True)
