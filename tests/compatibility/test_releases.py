"""What worked with a release, or was stored by it, still does. The files under releases/ are never changed."""

import copy
import json
import shutil
import zipfile
from importlib.metadata import version

import pytest

from agents.tools.rulings.replay import replay
from api.server.live import Live
from datamgr.backup import back_up, restore
from datamgr.log.rulings import Search
from datamgr.store import open_store
from tests.compatibility.record import RELEASES
from tests.compatibility.surface import broken_commands, broken_routes, commands
from tests.starter import Service
from tests.workspaces import rulebound

each_release = pytest.mark.parametrize("release", sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)


def kept(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


@each_release
def test_no_route_or_command_breaks_a_caller(release, starter):
    assert list(broken_routes(kept(release, "openapi"), starter.http.app.openapi())) == []
    assert list(broken_commands(kept(release, "commands"), commands())) == []


@each_release
@pytest.mark.parametrize("way", ["opened where it lies", "restored"])
def test_a_store_is_whole(release, way, tmp_path):
    stored, root = kept(release, "stored"), tmp_path / "workspace"
    root.mkdir()
    if way != "restored":
        zipfile.ZipFile(release / "backup.zip").extractall(root)
    with open_store(root, {}) as store:
        if way == "restored":
            restore(store, release / "backup.zip")
        assert back_up(store, tmp_path / "again.zip").items() >= stored["rows"].items()
        assert not store.chain.verify(stored["head"]).faults
        assert {replay(store, logged).status for logged in store.rulings.every(Search())} == {"same", "erased"}
        assert [holder.name for holder in store.keys.known().values()] == ["kept"]
        assert store.library.search("cataract") and "rules/shoes.yaml" in store.draft.files()
        if way == "restored":
            service = Service(Live(store))
            service.http.headers["Authorization"] = f"Bearer {store.keys.create('later', ['agent'])}"
            (ruling,) = service.agree("in a burglary", conversation_id=stored["conversation_id"])["rulings"]
            assert (ruling["facts"]["item"], ruling["facts"]["peril"]) == ("laptop", "burglary")


@each_release
def test_its_starter_is_still_sound_and_passes_its_scenarios(release, tmp_path):
    workspace = shutil.copytree(release / "starter", tmp_path / "starter")
    assert rulebound("check", "--workspace", workspace).code == 0
    report = rulebound("test", "--json", "--workspace", workspace).json
    assert (report["passed"] > 200, report["failures"]) == (True, [])


def test_this_release_is_kept():
    assert (RELEASES / version("rulebound")).is_dir(), "Run: python -m tests.compatibility.record"


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda paths, _: paths.pop("/v1/chat"), "post /v1/chat is gone"),
        (lambda paths, _: paths["/v1/search"]["get"]["parameters"][-1].update(required=True), "request takes less"),
        (lambda _, schemas: schemas["ChatBody"]["properties"].pop("locale"), "locale is gone"),
        (lambda _, schemas: schemas["ChatBody"]["required"].append("mode"), "takes less"),
        (lambda _, schemas: schemas["ChatBody"]["properties"]["mode"]["enum"].pop(), "mode takes less"),
        (lambda _, schemas: schemas["ChatBody"]["properties"]["message"].update(maxLength=9), "message takes less"),
        (lambda _, schemas: schemas["Ruling"]["properties"]["rulebook"].update(type="integer"), "has another type"),
        (lambda _, schemas: schemas["Citation"]["required"].pop(), "fired item promises less"),
        (lambda _, schemas: schemas["Ruling"]["properties"].update(added={"type": "string"}), None),
    ],
)
def test_a_change_of_a_route_is_caught_if_it_breaks(change, told):
    changed = copy.deepcopy(old := kept(RELEASES / "0.1.0", "openapi"))
    change(changed["paths"], changed["components"]["schemas"])
    found = list(broken_routes(old, changed))
    assert any(told in one for one in found) if told else not found


def test_a_change_of_a_command_is_caught_if_it_breaks():
    changed = copy.deepcopy(old := kept(RELEASES / "0.1.0", "commands"))
    del changed["mcp"], changed["decide"]["--explain"]
    changed["quote"]["--as-of"]["required"] = True
    changed["keys create"]["--role"]["choices"].pop()
    changed["check"]["--new"] = changed["check"]["--json"]
    assert [one.split()[0] for one in broken_commands(old, changed)] == ["decide", "quote", "mcp", "keys"]
