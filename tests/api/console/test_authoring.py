"""From a wording to a live product, in the browser alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.agents.authoring.drafting.wording import PET
from tests.api.console.browsing import ask, edit_cell, fill_in, look, served, settled
from tests.shared_data import shared


@pytest.fixture
def site(tmp_path):
    with served(tmp_path) as found:
        yield found


def add(page, product, file):
    page.goto("/#/documents")
    settled(page)
    page.get_by_label("Product, if").fill(product)
    page.locator("input[type=file]").set_input_files(file)


def markdown(name, text):
    return {"name": name, "mimeType": "text/markdown", "buffer": text.encode()}


def accept_all(page):
    count = page.get_by_text(re.compile(r"of \d+ to review"))
    for _ in range(int(re.search(r"of (\d+)", count.inner_text())[1])):
        page.keyboard.press("a")
    page.get_by_role("link", name="publish", exact=True).click()


def publish(page):
    page.get_by_label("Why, for the history").fill("It is ready.")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("heading", name="History")).to_be_visible()


@pytest.mark.slow
def test_the_parivar_pdf_becomes_a_product_that_the_desk_answers_from(page):
    add(page, "Parivar", shared("wordings/health_national_parivar_mediclaim_plus.pdf"))
    page.get_by_role("link", name="Review the drafted rules").wait_for(timeout=240_000)
    look(page, "drafting")
    page.get_by_role("link", name="Review the drafted rules").click()
    page.get_by_text("to review").wait_for()
    for _ in range(30):
        page.keyboard.press("j")
    expect(page.locator("img.sheet")).to_have_js_property("naturalHeight", 1600)
    look(page, "drafted")
    accept_all(page)
    publish(page)
    page.goto("/#/decision?name=parivar_cover")
    expect(page.get_by_role("columnheader", name="Verdict")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Move down").first).to_be_in_viewport()
    look(page, "wide-table")

    page.get_by_role("link", name="Desk").click()
    card = ask(page, "He was admitted for alcohol detox. Is it covered?")
    expect(card.locator(".verdict")).to_contain_text("Not covered")
    look(page, "drafted-desk")
    card.get_by_role("button", name="Why?").click()
    expect(page.get_by_role("dialog")).to_contain_text("4.12")
    expect(page.get_by_role("dialog").locator("img.sheet").first).to_have_js_property("naturalHeight", 1600)


def test_a_rule_is_edited_one_is_rejected_and_a_new_version_is_followed(page, site):
    add(page, "pet", markdown("wording.md", PET))
    page.get_by_role("link", name="Review the drafted rules").click()
    expect(page.locator("p.rule")).to_contain_text('"dental treatment" applies')
    page.keyboard.press("r")
    page.keyboard.type("Our vets decide this.\n")
    expect(page.locator("p.rule")).to_contain_text('"breeding" applies')
    page.keyboard.press("e")
    page.get_by_label("Then verdict").fill("refer")
    page.keyboard.press("Enter")
    expect(page.locator("p.caution").first).to_contain_text("disagrees with the rule")
    look(page, "drafted-doubt")
    page.get_by_role("button", name="Edit Excluded: breeding").click()
    page.get_by_role("textbox", name="Step").last.fill("verdict is refer")
    look(page, "scenario-form")
    page.keyboard.press("Enter")
    expect(page.locator("p.caution")).to_have_count(0)
    assert site.store.library.documents() == []
    accept_all(page)
    publish(page)
    assert site.store.library.clause("pet/wording#3.2").text.startswith("We do not pay for breeding")
    assert site.post("/v1/decisions/pet_cover", facts={"breeding": True})["outputs"]["verdict"] == "refer"

    page.goto("/#/products")
    expect(page.locator(".panel").first).to_contain_text("100%")
    page.get_by_role("button", name="Take back").click()
    expect(page.get_by_text("No rule", exact=True)).to_be_visible()
    look(page, "coverage")

    page.goto("/#/documents?name=pet/wording")
    settled(page)
    page.locator("input[type=file]").set_input_files(markdown("2027.md", PET.replace("£500", "£700")))
    expect(page.get_by_role("group", name="Changed clauses")).to_contain_text("pet_cover.boarding-kennels")
    look(page, "new-version")


def test_a_product_is_made_from_nothing_in_forms(page, site):
    page.goto("/#/documents")
    fill_in(page, "Write a wording", product="Boat", title="Terms")
    fill_in(page, "Add a clause after Terms", number="1 Sails", words="We pay up to 900 for torn sails.")
    page.goto("/#/facts")
    fill_in(page, "New fact", name="Limit", type="money")
    form = fill_in(page, "New fact", None, name="part", question="What was damaged?")
    for number, value in enumerate(["sail", "hull"]):
        form.get_by_role("button", name="Add a value").click()
        form.get_by_label("Value", exact=True).nth(number).fill(value)
    form.get_by_label("Callers' words").first.fill("jib, spinnaker")
    look(page, "fact-form")
    form.get_by_role("button", name="Save").click()
    fill_in(page, "New pattern", name="complained", record="event", within="90 days", tests="kind: complaint")
    look(page, "facts")

    page.goto("/#/rules")
    rule = {"fact": "part", "test": "sail", "output": "limit", "value": "900", "the_reason": "Sails are paid."}
    fill_in(page, "New decision", name="boat_limit", product="boat", **rule)
    edit_cell(page, "rule-1", "source", "boat/terms#1")
    page.get_by_role("button", name="Add a rule").click()
    edit_cell(page, "rule-2", "when part", "hull")
    edit_cell(page, "rule-2", "then limit", "0")
    expect(page.locator("p.good")).to_contain_text("No mistakes")
    page.goto("/#/products")
    fill_in(page, "New product", name="boat", currency="EUR", base="= 120")
    page.get_by_role("button", name="Quote").click()
    expect(page.locator(".result")).to_contain_text("120")

    page.goto("/#/scenarios")
    for part, limit in (("sail", 900), ("hull", 0)):
        form = fill_in(page, "New scenario", None, title=f"A {part}")
        for number, step in enumerate([f"part is {part}", "boat_limit is decided", f"limit is {limit}"]):
            form.get_by_role("textbox", name="Step").nth(number).fill(step)
        form.get_by_role("button", name="Save").click()
        expect(form).to_have_count(0)
    expect(page.locator(".tile").last).to_contain_text("2 of 2")
    page.goto("/#/review")
    publish(page)
    assert site.post("/v1/decisions/boat_limit", facts={"part": "sail"})["fired"][0]["source"] == ["boat/terms#1"]
    assert "900" in site.store.library.clause("boat/terms#1").text
