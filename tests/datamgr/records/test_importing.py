import io
import json
from datetime import date
from decimal import Decimal

import openpyxl
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from datamgr.records.facts import as_record
from datamgr.records.importing import import_file
from datamgr.records.values import Claim, Customer
from datamgr.store import open_store
from engine.errors import InputError
from tests.workspaces import rulebook_of, rulebound, write

FACTS = "facts: {cltv: {type: money, also: [Lifetime Value]}, tier: {type: choice, values: [gold, blue]}}"


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path, {}) as store:
        yield store


def load(store, kind, content, name="file.csv"):
    return import_file(store.records, rulebook_of(FACTS), kind, write(store.root, {name: content}) / name)


def test_the_migrations_make_exactly_the_tables_that_the_code_uses(store):
    with store.records.database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_columns_are_read_as_facts_by_any_of_their_names_and_the_others_are_kept(store):
    report = load(store, "customers", 'Customer,Name,Lifetime Value,Shoe\nA,Ida Berg,"1,200.50",38\n')
    assert (report.added, report.facts, report.other_columns) == (1, {"Lifetime Value": "cltv"}, ["Shoe"])
    assert store.records.get(Customer, "A").columns == {"cltv": "1200.50", "Shoe": "38"}


def test_a_kept_column_becomes_a_fact_once_one_is_declared_for_it(store):
    load(store, "customers", "id,Shoe Size,tier\nA,38,gold\n")
    later = rulebook_of("facts: {shoe_size: {type: integer}, tier: {type: choice, values: [red]}}")
    assert as_record(store.records.get(Customer, "A"), later).fields == {"id": "A", "shoe_size": 38}


def test_each_refused_row_is_named_with_its_reason_and_the_rest_are_stored(store):
    report = load(store, "customers", "id,cltv,tier\nA,1,gold\n,2,gold\nB,lots,gold\nC,3,glod\nA,4,blue\nD,,\n")
    reasons = dict(report.refused)
    assert (report.added, list(reasons)) == (2, [3, 4, 5, 6])
    assert '"id" is empty' in reasons[3] and '"lots"' in reasons[4] and '"gold"' in reasons[5] and "row 2" in reasons[6]


def test_a_note_below_the_table_is_no_customer(store):
    report = load(store, "customers", "id,name\nA,Ida\nB,\nExported on 3 March\n")
    assert (report.added, [row for row, _ in report.refused]) == (2, [4])


def test_a_second_import_updates_and_loses_nothing(store):
    load(store, "customers", "id,name,cltv,Shoe\nA,Ida,1,38\n")
    assert load(store, "customers", "id,Lifetime Value\nA,2\n").updated == 1
    customer = store.records.get(Customer, "A")
    assert (customer.name, customer.columns) == ("Ida", {"cltv": "2", "Shoe": "38"})


def test_a_record_needs_its_customer_and_cannot_change_hands(store):
    load(store, "customers", "id\nA\nB\n")
    load(store, "policies", "id,customer_id\nP,A\n")
    assert "already belongs" in load(store, "policies", "id,customer_id\nP,B\n").refused[0].reason
    report = load(
        store, "claims", "id,customer_id,policy_id,date\n1,Z,,2026-01-01\n2,B,P,2026-01-01\n3,A,P,2026-01-01\n"
    )
    assert [reason.split('"')[0] for _, reason in report.refused] == [
        "There is no customer ",
        "Customer B has no policy ",
    ]


def test_the_order_of_day_and_month_is_learnt_from_the_column_or_else_refused(store):
    load(store, "customers", "id\nA\n")
    load(store, "claims", "id;customer_id;date\n1;A;3/2/2026\n2;A;24/2/2026\n")
    assert store.records.get(Claim, "1").date == date(2026, 2, 3)
    assert "could be" in load(store, "claims", "id,customer_id,date\n3,A,3/2/2026\n").refused[0].reason


def test_events_with_no_id_are_not_doubled_by_a_second_import(store):
    load(store, "customers", "id\nA\n")
    for _ in range(2):
        load(store, "events", "customer_id,date,kind\nA,2026-01-01,call\nA,2026-01-01,call\n")
    assert len(store.records.history("A").events) == 2


def test_a_workbook_with_a_title_above_its_header_imports(store):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["Customers, March"], [], ["ID", "First name", "Last name", "CLTV"], [7, "Ida", "Berg", 1200.5]):
        workbook.active.append(row)
    workbook.save(content)
    load(store, "customers", content.getvalue(), "file.xlsx")
    assert [(c.id, c.columns["cltv"]) for c in store.records.named(["berg, ida"])] == [("7", "1200.5")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,cltv\nIda,1\n", 'No column gives "id"'),
        ('id,name\nA,Ida\nB,"Bo\n', "quotation mark"),
        (b"id\n\xe9", "UTF-8"),
    ],
)
def test_a_file_that_cannot_be_read_whole_stores_nothing(store, content, cause):
    with pytest.raises(InputError, match=cause):
        load(store, "customers", content)
    assert store.records.is_empty()


def test_a_record_that_postgresql_could_not_hold_is_refused_by_row(tmp_path):
    rows = [{"id": "A", "name": "a\0"}, {"id": "B" * 201}, {"id": "C"}]
    file = write(tmp_path, {"people.jsonl": "\n".join(map(json.dumps, rows))}) / "people.jsonl"
    report = rulebound("import", "customers", file, "--json", "--workspace", tmp_path).json
    assert (report["added"], [refusal["row"] for refusal in report["refused"]]) == (1, [1, 2])


def test_events_with_no_id_are_known_again_after_a_fact_is_declared_or_the_file_is_saved_again(store):
    load(store, "customers", "id\nA\n")
    load(store, "events", 'customer_id,date,kind,Refund\nA,2026-01-01,call,"1,200.50"\n')
    later = rulebook_of("facts: {amount: {type: money, also: [refund]}}")
    file = write(store.root, {"again.csv": "Customer ID;Date;Type;REFUND\nA;1 Jan 2026;Call;1200.5\n"}) / "again.csv"
    assert import_file(store.records, later, "events", file)[:2] == (0, 1)


def test_an_update_replaces_an_undeclared_column_however_its_header_is_spelt(store):
    load(store, "customers", "id,Shoe Size\nA,38\n")
    load(store, "customers", "id,shoe_size\nA,39\n")
    assert store.records.get(Customer, "A").columns == {"shoe_size": "39"}


def test_one_amount_with_a_decimal_comma_does_not_shrink_the_others(store):
    report = load(store, "customers", 'id,cltv\nA,"1,250"\nB,"12,50"\n')
    assert [(row, "decimal commas" in reason) for row, reason in report.refused] == [(2, True)]
    assert store.records.get(Customer, "B").columns == {"cltv": "12.50"}


def test_a_second_sheet_with_the_same_columns_is_not_dropped_in_silence(store):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    for sheet, customer in ((workbook.active, "A"), (workbook.create_sheet("South"), "B")):
        sheet.append(["id", "cltv"])
        sheet.append([customer, 5])
    workbook.save(content)
    with pytest.raises(InputError, match='"Sheet" and "South" have the same columns'):
        load(store, "customers", content.getvalue(), "file.xlsx")


CALLS = """
facts: {calls: {type: integer}, calls_percentile: {type: number}}
---
pattern: calls
match: {call: {record: event, kind: Call-back, status: Not Done}}
count: call
"""


def test_a_pattern_finds_a_kind_however_it_is_spelt_and_its_percentile_follows_new_events(store):
    rulebook = rulebook_of(CALLS)
    load(store, "customers", "id\nA\nB\n")
    before = store.percentiles.of(rulebook, "calls", Decimal(1))
    file = write(store.root, {"calls.csv": "customer_id,date,kind,status\nA,2026-01-01,call back,not_done\n"})
    import_file(store.records, rulebook, "events", file / "calls.csv")
    assert (before, store.percentiles.of(rulebook, "calls", Decimal(1))) == (100, 75)
