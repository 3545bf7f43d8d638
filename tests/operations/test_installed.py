"""The wheel, installed in an environment of its own, outside the checkout."""

import subprocess
import sys

import pytest

from benchmarks.servers import PROGRAMS, Rulebound
from tests.shared_data import ROOT


@pytest.mark.skipif(not (PROGRAMS / "uv").exists(), reason="It needs the uv that `make setup` installs.")
@pytest.mark.slow
def test_the_wheel_does_the_main_job(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Each command would compile every library again.

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, check=False, capture_output=True, text=True)

    def succeed(*command):
        assert (ran := run(*command)).returncode == 0, ran.stderr

    uv, own = PROGRAMS / "uv", tmp_path / "own/bin"
    succeed(uv, "build", "--wheel", "--out-dir", "dist", ROOT)
    succeed(uv, "venv", "--python", sys.executable, "own")
    wheel = next(tmp_path.glob("dist/*.whl"))
    succeed(uv, "pip", "install", "--python", own / "python", "--constraint", ROOT / "constraints.txt", wheel)
    succeed(own / "rulebound", "init", "demo")
    with Rulebound(tmp_path / "demo", programs=own) as server:
        said = server.post("/v1/chat", message="My cash was pickpocketed on the train")
        quoted = server.post("/v1/quotes/family_health", facts={"adults": [32], "sum_insured": "5L"})
        advised = server.post("/v1/next-best-action", customer_id="C-1002", message="Complains about the exclusions")
        pages = [server.http.get(page).status_code for page in ("/", "/static/main.js", "/docs", "/console/report")]
    assert said["answer"].startswith("Not covered.") and said["sources"]
    assert (quoted["status"], advised["status"], pages) == ("decided", "decided", [200] * 4)
    refused = run(own / "rulebound", "score", "--scheduler", "127.0.0.1:1", "--workspace", "demo")
    assert (refused.returncode, "needs Dask" in refused.stderr) == (2, True)
