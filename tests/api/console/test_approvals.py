"""No approval or upload replaces what its author has not seen, and what is approved is what is quoted."""

import pytest

from benchmarks.servers import until
from tests.starter import serving
from tests.workspaces import rulebound, write

TABLE = "| Age | Premium |\n|---|---|\n| 18-45 | 5,OOO |\n| 46-60 | 9,000 |\n"
RATES = f"# Rates\n\n## 1 Kayaks\n\n{TABLE}\n## 2 Canoes\n\n{TABLE}"


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOUND_EMBEDDER", absent := str(tmp_path / "absent"))
    files = {
        "rules/a.yaml": "facts: {x: integer}\ndecision: a\nrules: [{then: {x: 1}}]",
        "rules/settings.yaml": "min_pinned: 0",
    }
    with serving(write(tmp_path, files), {"RULEBOUND_EMBEDDER": absent}) as service:
        upload(service, RATES)
        yield service


def upload(service, text, **form):
    sent = service.http.put("/v1/documents/rates", files={"file": ("rates.md", text.encode())}, data=form)
    if sent.status_code == 202:
        until(lambda: service.http.get(sent.headers["location"]).json()["status"] == "done", 30)
    return sent.status_code


def tables(service):
    return service.http.get("/console/document", params={"name": "rates"}).json()["tables"]


def approve(service, table, price):
    rows = [[cell.replace("5,OOO", price) for cell in row] for row in table["rows"]]
    body = {"document": "rates", "number": table["number"], "version": table["version"], "rows": rows}
    return service.http.post("/console/tables", json=body).status_code


def test_a_second_approval_from_the_same_page_is_refused_and_a_twin_is_its_own_table(service):
    seen = tables(service)[0]
    assert [approve(service, seen, "5,000"), approve(service, seen, "5,001")] == [200, 409]
    assert [(table["approved"], table["rows"][1][1]) for table in tables(service)] == [
        (True, "5,000"),
        (False, "5,OOO"),
    ]


def test_an_approval_of_a_table_that_was_replaced_is_refused(service):
    seen = tables(service)[0]
    upload(service, RATES.replace("9,000", "9,500"))
    assert approve(service, seen, "5,000") == 409


def test_the_corrected_figures_are_quoted_also_after_a_new_version(service):
    approve(service, tables(service)[0], "5,000")
    for text in (RATES, f"{RATES}\n## 3 Notes\n\nPrices include tax.\n"):
        upload(service, text)
        assert "5,000" in service.store.library.clause("rates#1").text
        assert "5,000" in service.store.library.search("kayaks premium")[0].text
        assert "5,OOO" in service.store.library.clause("rates#2").text


@pytest.mark.parametrize("name", ["one.xlsx", "one.csv"])
def test_an_exported_file_does_not_replace_later_corrections(service, name):
    file, here = service.store.root / name, ("--workspace", service.store.root)
    rulebound("tables", "export", "rates", 1, file, *here)
    approve(service, tables(service)[0], "5,000")
    assert rulebound("tables", "approve", "rates", 1, file, *here).code != 0
    assert rulebound("tables", "approve", "rates", 1, file, "--seen", tables(service)[0]["version"], *here).code == 0


def test_an_upload_replaces_only_the_version_that_its_author_saw(service):
    (listed,) = service.http.get("/v1/documents").json()["documents"]
    statuses = [upload(service, f"{RATES}\n{n}", replaces=v) for n, v in enumerate(["none", *[listed["version"]] * 2])]
    assert statuses == [409, 202, 409]
