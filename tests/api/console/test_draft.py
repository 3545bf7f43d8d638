import io

import pytest
from openpyxl import load_workbook

from agents.authoring.publishing import publish as publish_files
from agents.authoring.studio.studio import Studio
from datamgr.access.keys import Caller
from engine.errors import ConflictError
from engine.scenarios.run import run_all
from tests.engine.sheets.workbooks import xlsx
from tests.starter import serving
from tests.workspaces import write

BAND = """facts: {age: {type: integer, min: 0}, fee: money}
---
decision: band
rules:
  # Agreed in March.
  - {id: young, when: {age: under 25}, then: {fee: "1,000"}, because: Young.}
  - {id: old, when: {age: at least 25}, then: {fee: 20}, because: Old.}
"""
FILES = {"rules/band.yaml": BAND, "rules/settings.yaml": "min_pinned: 0\n"}


@pytest.fixture
def service(tmp_path):
    write(tmp_path, FILES | {"rules/listed.csv": "A title\nid;When Age;then fee;notes\nall;;5;Keep me\n"})
    (tmp_path / "rules/sheet.xlsx").write_bytes(xlsx({"sheet": [["id", "when age", "then fee"], ["all", None, 5]]}))
    with serving(tmp_path, {"RULEBOUND_FOUR_EYES": "yes"}) as found:
        for name in ("ana", "ben"):
            setattr(found, name, {"Authorization": f"Bearer {found.store.keys.create(name, ['analyst', 'publisher'])}"})
        found.http.headers.update(found.ana)
        yield found


def opened(service, name="band"):
    return service.http.get(f"/console/decisions/{name}").json()


def edit(service, text, name="band", column="then fee", version=None, who=None):
    body = {"version": version or opened(service, name)["version"], "row": 0, "column": column, "text": text}
    return service.http.post(f"/console/decisions/{name}/edit", json=body, headers=who)


def publish(service, who, version=None):
    version = version or service.http.get("/console/draft").json()["version"]
    return service.http.post("/console/publish", json={"version": version}, headers=who)


def fee(service):
    return service.post("/v1/decisions/band", facts={"age": 20})["outputs"]["fee"]


def test_an_edit_is_a_draft_until_somebody_else_publishes_it(service):
    edit(service, "7")
    assert (publish(service, service.ana).status_code, fee(service)) == (409, "1000")
    assert (publish(service, service.ben).status_code, fee(service)) == (200, "7")
    live = service.store.rulebooks.live()
    assert (live.author, live.publisher, service.store.draft.files()) == ("ana", "ben", {})
    assert (service.store.root / "rules/band.yaml").read_text() == BAND.replace('"1,000"', "7")


def test_four_eyes_know_a_person_whose_name_has_changed(service):
    studio, roles = Studio(service.store), frozenset(["analyst", "publisher"])
    ana, renamed = (Caller(name, roles, person="https://issuer.example u1") for name in ("ana", "ana.married"))
    studio.save("rules/band.yaml", BAND.replace("20", "21").encode(), opened(service)["version"], ana)
    with pytest.raises(ConflictError):
        studio.publish(studio.review().version, None, renamed)
    assert not studio.publish(studio.review().version, None, renamed._replace(person="u2")).obstacles


def test_nobody_overwrites_or_publishes_a_change_unawares(service):
    seen, reviewed = opened(service)["version"], service.http.get("/console/draft").json()["version"]
    edit(service, "7")
    late = edit(service, "8", version=seen, who=service.ben)
    assert (late.status_code, late.json()["detail"][:11]) == (409, "ana changed")
    assert "since you reviewed" in publish(service, service.ben, reviewed).json()["detail"]
    (service.store.root / "rules/band.yaml").write_text(BAND + "# By hand.\n")
    assert "outside the studio" in publish(service, service.ben).json()["detail"]


def test_an_overlap_is_placed_on_the_tests_of_both_rules(service):
    edit(service, "under 30", column="when age")
    (found,) = service.http.get("/console/decisions/band/findings").json()
    assert (found["code"], found["cells"]) == ("overlap", [[0, "when age"], [1, "when age"]])


def test_an_uploaded_sheet_changes_only_what_differs(service):
    workbook = load_workbook(io.BytesIO(service.http.get("/console/decisions/band/sheet").content))
    next(cell for row in workbook.active for cell in row if cell.value == "20").value = 30
    workbook.save(sheet := io.BytesIO())
    form = {"data": {"version": opened(service)["version"]}, "files": {"file": ("band.xlsx", sheet.getvalue())}}
    assert service.http.post("/console/decisions/band/sheet", **form).status_code == 200
    assert service.store.draft.files()["rules/band.yaml"].content.decode() == BAND.replace("fee: 20", "fee: 30")


@pytest.mark.parametrize("name", ["listed", "sheet"])
def test_a_cell_of_a_sheet_is_edited_and_an_expression_stays_text(service, name):
    assert edit(service, "= age * 2", name).status_code == 200
    assert "40" in service.post("/console/trial", name=name, facts={"age": 20})["blocks"][0]["text"]


@pytest.mark.parametrize("path", ["rules/%2e%2e/x.yaml", "chat/en.yaml", "rules/x.py", "rules/.x.yaml"])
def test_only_rule_and_feature_files_can_be_drafted(service, path):
    assert service.http.put(f"/console/files/{path}", json={"version": "none", "text": "x"}).status_code == 422


def test_a_cell_of_the_exported_log_stays_text(service):
    service.http.headers["Authorization"] = f"Bearer {service.store.keys.create('root', ['admin'])}"
    service.post("/v1/customers", id="=1+1")
    service.post("/v1/decisions/band", customer_id="=1+1")
    assert ",'=1+1," in service.http.get("/console/log").text


def test_an_edit_made_while_the_checks_run_stays_in_the_draft(service, monkeypatch):
    def with_an_edit(*given, **named):
        monkeypatch.undo()
        edit(service, "8")
        return publish_files(*given, **named)

    edit(service, "7")
    monkeypatch.setattr("agents.authoring.studio.studio.publish", with_an_edit)
    assert (publish(service, service.ben).status_code, fee(service)) == (200, "7")
    assert (publish(service, service.ben).status_code, fee(service)) == (200, "8")


def test_where_the_files_cannot_be_written_the_draft_stands_in_for_them(service):
    (service.store.root / "rules/.band.yaml.new").mkdir()
    for amount in ("7", "8"):
        edit(service, amount)
        assert (publish(service, service.ben).status_code, fee(service)) == (200, amount)
    assert (service.store.root / "rules/band.yaml").read_text() == BAND


def test_a_publish_never_undoes_one_that_came_while_its_checks_ran(service, monkeypatch):
    def overtaken(*arguments):
        monkeypatch.undo()
        edit(service, "8")
        assert publish(service, service.ben).status_code == 200
        return run_all(*arguments)

    edit(service, "7")
    monkeypatch.setattr("agents.authoring.publishing.run_all", overtaken)
    assert (publish(service, service.ben).status_code, fee(service)) == (409, "8")
    assert "fee: 8" in (service.store.root / "rules/band.yaml").read_text()
