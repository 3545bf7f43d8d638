"""The starter, with a real portfolio and a real wording."""

import csv

import pytest

from datamgr.records.importing import import_file
from tests.shared_data import shared
from tests.starter import copy_starter, serving

PORTFOLIO = "customers/ibm_auto_insurance_clv.csv"
DECIDING = (
    "Customer Lifetime Value",
    "Number of Policies",
    "Number of Open Complaints",
    "Months Since Policy Inception",
)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with serving(copy_starter(tmp_path_factory.mktemp("real"))) as service:
        yield service


@pytest.fixture(scope="module")
def portfolio(service):
    with shared(PORTFOLIO).open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    return rows, import_file(
        service.store.records, service.live.current().context.rulebook, "customers", shared(PORTFOLIO)
    )


def test_the_portfolio_imports_as_it_is_and_only_rows_with_no_id_are_refused(portfolio):
    rows, report = portfolio
    assert [refusal.row for refusal in report.refused] == [n for n, row in enumerate(rows, 2) if not row["Customer"]]
    assert report.added == len(rows) - len(report.refused)


def test_a_customer_gets_an_action_unless_the_row_lacks_a_deciding_value(service, portfolio):
    rows = [row for row in portfolio[0] if row["Customer"]]
    gappy = [row for row in rows if not all(row[column] for column in DECIDING)]
    asked = []
    for row in (*gappy, *rows[::40]):
        advice = service.post("/v1/next-best-action", customer_id=row["Customer"], message="The premium went up")
        assert advice["actions"] or advice["needs"]
        assert bool(advice["needs"]) == bool(advice["held_back"])
        asked += [row] * bool(advice["needs"])
    assert 0 < len(asked) < len(gappy)
    assert all(row in gappy for row in asked)


@pytest.mark.parametrize(
    ("customer", "first_day", "escalated"), [("BU79786", "2026-02-01", True), ("AI49188", "2026-01-31", False)]
)
def test_a_second_complaint_within_thirty_days_changes_the_action(service, portfolio, customer, first_day, escalated):
    def actions():
        return [
            a["name"] for a in service.post("/v1/next-best-action", customer_id=customer, as_of="2026-03-03")["actions"]
        ]

    service.post("/v1/events", customer_id=customer, kind="complaint", date=first_day)
    before = actions()
    service.post("/v1/events", customer_id=customer, kind="Complaint", date="2026-03-03")
    assert actions() == ["escalate"] * escalated + before


def test_the_grace_period_of_a_real_wording_comes_with_its_page(service):
    wording = shared("wordings/health_national_parivar_mediclaim_plus.pdf")
    service.store.library.ingest([wording], root=service.store.root / "policies")
    for message in ("What is the grace period?", "What is the grace period under Parivar Mediclaim Plus?"):
        reply = service.say(message)
        source = next(source for source in reply["sources"] if source["document"] == wording.stem)
        assert (source["page"], "thirty" in source["text"]) == (2, True)
        assert "page 2" in reply["answer"]
    assert service.say("Is cataract surgery covered by Parivar Mediclaim?")["rulings"] == []


def test_a_definitions_look_back_is_not_quoted_as_a_wait(service):
    wording = shared("wordings/health_activ_assure.pdf")
    service.store.library.ingest([wording], root=service.store.root / "policies", product="activ_assure")
    wait = service.say("How many months before my PED is covered under Activ Assure?")["answer"]
    assert "Policy Schedule" in wait
    assert "36" not in wait
    assert "36 months" in service.say("What is a pre-existing disease in Activ Assure?")["answer"]
    assert "Grace Period means" in service.say("Activ Assure: can I wait for the grace period to pay?")["answer"]
