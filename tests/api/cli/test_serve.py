"""The real command, in a process of its own."""

import contextlib
import json
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.workspaces import rulebound, write

COMMAND = Path(sys.executable).with_name("rulebound")
RULES = """
    facts: {age: {type: integer}, ok: {type: boolean}}
    ---
    decision: adult
    rules:
      - {id: young, when: {age: less than 18}, then: {ok: no}}
      - {id: grown, when: {age: at least 18}, then: {ok: yes}, because: Welcome.}
"""
FILES = {
    "rules/adult.yaml": RULES,
    "policies/terms.md": "# Terms\n\n## 1 Renewal\n\nA policy renews each spring.\n",
    "features/adult.feature": """
        Feature: Age
          Scenario Outline: Both sides
            Given age is <age>
            When adult is decided
            Then ok is <ok>
            Examples:
              | age | ok  |
              | 17  | no  |
              | 18  | yes |
    """,
}


@contextlib.contextmanager
def server(root, *options):
    command = [COMMAND, "serve", "--json", "--port", "0", "--workspace", root, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                yield http, process.stderr
        finally:
            process.terminate()


def reason(http):
    return http.post("/v1/decisions/adult", json={"facts": {"age": 30}}).json()["fired"][0]["because"]


def until(lines, text):
    assert any(text in line for line in lines)


@pytest.mark.slow
def test_commands_use_the_index_through_a_running_server(tmp_path):
    with server(write(tmp_path, FILES)) as (http, _):
        note = write(tmp_path, {"note.md": "# Note\n\nKayaks are stored indoors.\n"}) / "note.md"
        assert rulebound("ingest", note, "--workspace", tmp_path).code == 0
        assert rulebound("search", "kayaks", "--json", "--workspace", tmp_path).json["results"][0]["document"] == "note"
        assert "each spring" in rulebound("ask", "When does a policy renew?", "--workspace", tmp_path).out
        assert http.post("/index/ingest", json={"paths": [str(note)]}).status_code == 403
        assert "already runs" in rulebound("serve", "--port", "0", "--workspace", tmp_path).err
    assert rulebound("search", "kayaks", "--json", "--workspace", tmp_path).json["results"]


@pytest.mark.slow
def test_a_save_goes_live_unless_it_fails_and_a_restart_serves_what_was_published(tmp_path):
    with server(write(tmp_path, FILES), "--watch") as (http, said):
        until(said, "Published")
        first = http.post("/v1/decisions/adult", json={"facts": {"age": 30}}).json()
        write(tmp_path, {"rules/adult.yaml": RULES.replace("Welcome.", "Come in.")})
        until(said, "Published")
        while reason(http) == "Welcome.":
            pass
        write(tmp_path, {"rules/adult.yaml": RULES.replace("at least 18", "at least 21")})
        until(said, "Nothing was published")
        assert reason(http) == "Come in."
    with server(tmp_path) as (http, said):
        until(said, "differ from the published rulebook")
        assert reason(http) == "Come in."
        assert http.get(f"/v1/rulings/{first['id']}").json() == first


def test_rules_that_fail_are_never_served(tmp_path):
    write(tmp_path, FILES | {"rules/adult.yaml": RULES.replace("at least 18", "at least 21")})
    ran = rulebound("serve", "--port", "0", "--workspace", tmp_path)
    assert (ran.code, "gap" in ran.err) == (1, True)


def test_another_address_than_loopback_is_refused(tmp_path):
    ran = rulebound("serve", "--host", "0.0.0.0", "--workspace", tmp_path)
    assert (ran.code, "loopback" in ran.err) == (2, True)
