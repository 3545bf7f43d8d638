"""The log is found by what people type, and Insights offers something to do."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.api.console.browsing import fill_in, look

FACTS = {"peril": "fire", "item": "laptop"}


@pytest.fixture(scope="module")
def ruling(site):
    return site.post("/v1/decisions/home_cover", customer_id="C-1002", facts=FACTS)["id"]


def found(site, **query):
    return [one["id"] for one in site.http.get("/console/rulings", params=query).json()["results"]]


@pytest.mark.parametrize(
    "query", [{"decision": "Home cover"}, *({"customer_id": text} for text in ("c-1002", "C-1002 ", "Rohan Mehta"))]
)
def test_a_ruling_is_found_by_what_people_type(site, ruling, query):
    assert ruling in found(site, **query)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_days_are_the_readers_own(site, ruling, zone):
    day = datetime.fromisoformat(site.store.rulings.get(ruling).made_at).astimezone(ZoneInfo(zone)).date()
    assert ruling in found(site, since=day, until=day, zone=zone)
    assert ruling not in found(site, until=day - timedelta(1), zone=zone)


def test_the_export_follows_the_form_as_it_stands(page, ruling):
    page.goto("/#/log?decision=churn")
    page.get_by_label("Decision").fill("home cover")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export as CSV").click()
    assert ruling in download.value.path().read_text()


def test_a_thumbs_down_shows_its_answer_and_an_unanswered_question_is_listed_once_until_taught(page, site):
    answered = site.agree("My cash was pickpocketed")
    site.post("/v1/feedback", turn_id=answered["turn_id"], helpful=False, comment="Too harsh.")
    for _ in range(51):
        site.post("/v1/feedback", ruling_id=site.post("/v1/decisions/home_cover", facts=FACTS)["id"], helpful=True)
    for text in ("What is the capital of Peru?", "what is the capital of Peru"):
        site.say(text)
    page.goto("/#/insights")
    expect(page.get_by_role("row", name="Too harsh.")).to_contain_text("Not covered")
    expect(page.get_by_role("row", name="Too harsh.").get_by_role("button", name="Why?")).to_be_visible()
    expect(page.get_by_role("row", name="capital of").get_by_role("cell", name="2", exact=True)).to_be_visible()
    look(page, "insights")
    fill_in(page, "Teach", "Teach", it_is_about="out_of_scope")
    expect(page.get_by_role("group", name="Unruled questions")).to_have_count(0)


def test_a_search_hit_opens_its_section(page):
    page.goto("/#/documents")
    page.get_by_label("Question or words").fill("cash and jewellery in a simple theft")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="D.7.2").click()
    expect(page.locator(".words")).to_contain_text("Cite it as home/conditions#D.7.2")
    look(page, "search-hit")
