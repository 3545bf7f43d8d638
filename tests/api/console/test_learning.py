import pytest
from playwright.sync_api import expect

from benchmarks.renewals import renewals
from tests.api.console.browsing import fill_in, look, served
from tests.engine.sheets.workbooks import xlsx
from tests.starter import copy_starter


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The starter, with customers who have all come to pay by card since its score was fitted."""
    root = copy_starter(tmp_path_factory.mktemp("learning"))
    for file in (root / "records").iterdir():
        file.unlink()
    lines = (line.replace("direct debit", "card").replace("cash", "card") for line in renewals(600, seed=3))
    (root / "records/customers.csv").write_text("\n".join(lines))
    with served(root) as found:
        yield found


def test_insights_warns_of_drift_charts_what_happened_and_proposes_propensities(page, site):
    for number in range(1, 25):
        reply = site.post("/v1/next-best-action", customer_id=f"G-{number}", facts={"cltv": 20_000})
        outcome = "accepted" if number % 4 == 0 else "declined"
        site.post("/v1/outcomes", ruling_id=reply["rulings"][0]["id"], action="dedicated_adviser", outcome=outcome)
    page.goto("/#/insights")
    expect(page.get_by_text("have drifted")).to_contain_text("fitted on, in pays by.")
    expect(page.get_by_role("group", name="Outcomes of lapse").get_by_role("row")).to_have_count(6)
    expect(page.get_by_role("group", name="Acceptance")).to_contain_text("25% (12% to 45%)")
    page.get_by_role("group", name="Drift of lapse").scroll_into_view_if_needed()
    look(page, "insights-learning")
    page.get_by_role("button", name="Propose new propensities").click()
    expect(page.get_by_role("group", name="Propensities")).to_contain_text("70%26.9%")
    look(page, "propensities")
    assert b"unreviewed: yes" in site.store.draft.files()["rules/complaints/next_best_action.yaml"].content


def test_a_score_is_fitted_on_the_stored_customers_into_the_draft(page, site):
    page.goto("/#/rules")
    form = fill_in(page, "Fit a score", None, column_that_says="lapsed", name="churn")
    form.get_by_role("button", name="Fit", exact=True).click()
    expect(form.get_by_role("alert")).to_contain_text("churn is a decision already")
    look(page, "fit-form")
    form.get_by_label("Name of the score").fill("leaving")
    form.get_by_role("button", name="Fit", exact=True).click()
    expect(page.get_by_role("group", name="Left out")).to_contain_text("exit_survey")
    look(page, "fit-result")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the full report").click()
    assert "Are its probabilities right?" in download.value.path().read_text()
    assert "rules/scores/leaving.yaml" in site.store.draft.files()
    assert not (site.store.root / "rules/scores/leaving.yaml").exists()


def test_a_sheet_of_rules_is_imported_into_the_draft(page, site):
    sheet = xlsx({"Loading": [["Zone", "Zone factor"], ["north", 1.1], ["south", 1.25]]})
    page.goto("/#/rules")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import rules").click()
    chooser.value.set_files({"name": "zones.xlsx", "mimeType": "application/octet-stream", "buffer": sheet})
    expect(page.get_by_role("group", name="Taken")).to_contain_text("Zone")
    look(page, "imported")
    assert {"rules/imported/zones.xlsx", "rules/imported/zones.yaml"} <= site.store.draft.files().keys()
