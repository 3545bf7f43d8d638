"""A large import into SQLite works out its changes with no lock, and is still all or nothing."""

import pytest

from datamgr.personal import erase
from datamgr.records import importing
from datamgr.records.layouts import LAYOUTS
from datamgr.records.values import Customer
from datamgr.store import open_store
from engine.sheets.tabular import Row
from tests.workspaces import rulebook_of

pytestmark = pytest.mark.embedded
RULEBOOK = rulebook_of("facts: {cltv: money}")
MANY = [{"id": f"C{n}", "cltv": str(n)} for n in range(1200)]


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path, {}) as store:
        load(store, [{"id": "C1", "town": "Bern"}])
        yield store


def load(store, rows):
    return importing.import_rows(store.records, RULEBOOK, LAYOUTS["customers"], list(map(Row, range(len(rows)), rows)))


@pytest.mark.parametrize(
    ("meanwhile", "columns"),
    [
        (lambda store: None, {"town": "Bern", "cltv": "1"}),
        (lambda store: load(store, [{"id": "C1", "town": "Chur"}]), {"town": "Chur", "cltv": "1"}),
        (lambda store: load(store, [{"id": "C7"}]), {"town": "Bern", "cltv": "1"}),
        (lambda store: erase(store, "C1"), {"cltv": "1"}),
    ],
)
def test_others_write_meanwhile_and_none_of_their_changes_is_undone(store, monkeypatch, meanwhile, columns):
    apply, tries = importing.apply_briefly, []

    def overtaken(*arguments):
        assert len(store.records.page(Customer)) < 3
        if not tries:
            meanwhile(store)
        tries.append(apply(*arguments))
        return tries[-1]

    monkeypatch.setattr(importing, "apply_briefly", overtaken)
    report = load(store, MANY)
    assert (tries[-1], report.added + report.updated) == (True, 1200)
    assert (store.records.get(Customer, "C1").columns, len(store.records.page(Customer, limit=2000))) == (columns, 1200)
