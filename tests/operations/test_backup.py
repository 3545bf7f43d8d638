import zipfile

import pytest

from benchmarks.faults.stamped import stamped_workspace, wording
from datamgr.documents.values import Labels
from tests.starter import serving
from tests.workspaces import rulebound, write


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    """The backup is taken while the service runs."""
    folder = tmp_path_factory.mktemp("backup")
    with serving(stamped_workspace(folder / "old")) as service:
        said = service.say("Give me a quote for the boat")
        ruling = service.post("/v1/quotes/boat", customer_id="C-1")
        service.store.library.ingest([write(folder, {"kayaks.md": wording(1)}) / "kayaks.md"], root=folder / "none")
        service.store.library.relabel("kayaks", Labels("boat"))
        key = service.store.keys.create("crm", ["admin"])
        made = rulebound("backup", folder / "all.zip", "--json", "--workspace", folder / "old")
    assert made.json["rows"]["ruling"] == 2
    return folder / "all.zip", said, ruling, key


def check_all_is_there(root, settings, backed_up):
    _, said, ruling, key = backed_up
    with serving(root, settings) as service:
        assert service.http.get(f"/v1/rulings/{ruling['id']}").status_code == 401
        service.http.headers["Authorization"] = f"Bearer {key}"
        assert service.http.get(f"/v1/rulings/{ruling['id']}").json() == ruling
        assert service.http.get(f"/v1/rulings/{ruling['id']}/replay").json()["status"] == "same"
        assert service.say("43", conversation_id=said["conversation_id"])["status"] == "answered"
        hit = service.http.get("/v1/search?q=kayak+sails&product=boat").json()["results"][0]
        assert (hit["document"], hit["similarity"] > 0) == ("kayaks", True)


def test_all_comes_back_in_a_new_folder_and_only_its_owner_reads_the_file(backed_up, tmp_path):
    assert "seals hold" in rulebound("restore", backed_up[0], "--workspace", tmp_path / "new").out
    check_all_is_there(tmp_path / "new", {}, backed_up)
    assert backed_up[0].stat().st_mode & 0o077 == 0


def test_a_backup_moves_a_store_to_postgresql_and_back(backed_up, tmp_path, postgres, monkeypatch):
    settings = {"RULEBOUND_DATABASE_URL": postgres.new_database()}
    with monkeypatch.context() as patch:
        patch.setenv(*next(iter(settings.items())))
        there = rulebound("restore", backed_up[0], "--json", "--workspace", tmp_path / "there").json
        assert rulebound("backup", tmp_path / "again.zip", "--workspace", tmp_path / "there").code == 0
    check_all_is_there(tmp_path / "there", settings, backed_up)
    back = rulebound("restore", tmp_path / "again.zip", "--json", "--workspace", tmp_path / "back").json
    assert back == {"rows": there["rows"] | {"change": there["rows"]["change"] + 1}, "faults": []}


def test_a_copy_on_the_same_chroma_server_leaves_the_original_its_vectors(backed_up, tmp_path, chroma):
    settings = {"RULEBOUND_CHROMA_URL": chroma.url}
    for name in ("original", "copy"):
        rulebound("restore", backed_up[0], "--workspace", tmp_path / name)
    with serving(tmp_path / "original", settings) as original, serving(tmp_path / "copy", settings) as copy:
        copy.store.library.delete("kayaks")
        copy.store.library.catch_up()
        assert original.store.library.search("canoe rigging stored in a hut")[0].document == "kayaks"


def test_what_a_killed_backup_left_goes_with_the_next(backed_up, tmp_path):
    write(tmp_path, {"all.zip.unfinished/work/rulebound.db": "Personal data"})
    assert rulebound("backup", tmp_path / "all.zip", "--workspace", backed_up[0].with_name("old")).code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["all.zip"]


def test_a_restore_overwrites_nothing(backed_up, tmp_path):
    in_use = rulebound("restore", backed_up[0], "--workspace", backed_up[0].with_name("old"))
    differing = rulebound("restore", backed_up[0], "--workspace", write(tmp_path, {"rules/part0.yaml": "mine"}))
    assert [(ran.code, word in ran.err) for ran, word in ((in_use, "in use"), (differing, "differs"))] == [
        (2, True)
    ] * 2
    other = write(tmp_path / "other", {"policies/mine.md": "# Mine"})
    assert "would be mixed" in rulebound("restore", backed_up[0], "--workspace", other).err
    assert [path.read_text() for path in tmp_path.glob("rules/*")] == ["mine"]
    assert "exists" in rulebound("backup", backed_up[0], "--workspace", backed_up[0].with_name("old")).err


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (None, "not a whole backup"),
        ({"rules/a.yaml": ""}, "not a whole backup"),
        ({".rulebound/rulebound.db": "", "rules/a.yaml": ""}, "not a whole backup"),
        ({".rulebound/rulebound.db": "junk" * 300}, "odd.zip: cannot open"),
        ({".rulebound/rulebound.db": "", "../outside": ""}, "which no backup does"),
    ],
)
def test_a_file_that_is_no_backup_is_refused(backed_up, tmp_path, parts, told):
    (file := tmp_path / "odd.zip").write_bytes(backed_up[0].read_bytes()[:-500])
    if parts:
        with zipfile.ZipFile(file, "w") as packed:
            for name, content in parts.items():
                packed.writestr(name, content)
    ran = rulebound("restore", file, "--workspace", tmp_path / "new")
    assert (ran.code, told in ran.err, list(tmp_path.glob("new/rules"))) == (2, True, []), ran.err
