"""An erasure is final, and the log cannot be given a past."""

import csv
import io

import pytest

from agents.tools.rulings import decide
from datamgr.log.rulings import Search, new_id, row_of
from datamgr.personal import erase
from tests.api.cli.test_rulebooks import FILES
from tests.starter import serving
from tests.workspaces import rulebound, write


@pytest.fixture
def shop(tmp_path):
    with serving(write(tmp_path, FILES), {"RULEBOUND_EMBEDDER": str(tmp_path / "absent")}) as service:
        yield service


def test_a_ruling_that_an_erasure_overtakes_is_neither_given_nor_logged(shop, monkeypatch):
    log = decide.log

    def overtaken(*arguments):
        erase(shop.store, "C20")
        return log(*arguments)

    monkeypatch.setattr(decide, "log", overtaken)
    assert shop.http.post("/v1/decisions/suppress", json={"customer_id": "C20"}).status_code == 404
    assert shop.store.rulings.page(Search(customer_id="C20")) == []


def test_an_id_with_slashes_is_read_changed_exported_and_erased(shop):
    shop.post("/v1/customers", id="MH/2024/001", spend=5)
    route = "/v1/customers/MH%2F2024%2F001"
    assert shop.http.patch(route, json={"spend": 6}).status_code == 200
    assert [shop.http.get(address).status_code for address in (route, f"{route}/data")] == [200, 200]
    assert [shop.http.delete(route).status_code, shop.http.get(route).status_code] == [200, 404]


def test_an_entry_that_is_dated_before_an_earlier_seal_fails_the_check(shop):
    verify = ("log", "--verify", "--workspace", shop.store.root)
    shop.post("/v1/decisions/suppress", customer_id="C20")
    assert rulebound(*verify).code == 0
    row = row_of({"id": new_id(), "decision": "suppress"}, {}) | {"made_at": "2020-01-01T00:00:00.000+00:00"}
    shop.store.rulings.append([row])
    ran = rulebound(*verify)
    assert (ran.code, "is dated 2020-01-01" in ran.out) == (1, True)


def test_the_export_of_the_log_is_whole_and_says_who_asked(shop, monkeypatch):
    monkeypatch.setattr("api.console.studio.log_routes._ROWS_AT_ONCE", 2)
    shop.http.headers["Authorization"] = f"Bearer {shop.store.keys.create('ana', ['crm', 'analyst'])}"
    for _ in range(5):
        shop.post("/v1/decisions/suppress", customer_id="C20")
    exported = shop.http.get("/console/log").content.decode("utf-8-sig")
    assert [row["by"] for row in csv.DictReader(io.StringIO(exported))] == ["ana"] * 5
