from playwright.sync_api import expect

from agents.llm.settings import ModelSettings
from tests.agents.llm.scripted import ScriptedModel, says
from tests.api.console.browsing import ask, listening, look, visiting

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_complaint_goes_from_search_to_a_recorded_outcome_by_keyboard(page, site):
    expect(page.locator(".sample").first).to_be_visible()
    look(page, "desk-empty")
    page.keyboard.press("Alt+c")
    page.keyboard.type("rohan meh")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Rohan Mehta")).to_be_visible()
    page.keyboard.type("Complains about the exclusions\n")
    voucher = page.locator(".card .action", has_text="Send voucher, amount ₹500")
    voucher.get_by_role("button", name="Accepted").press("Enter")
    expect(page.locator(".customer summary", has_text="Accepted")).to_be_visible()
    assert ("accepted", "send_voucher") in [
        (event.kind, event.columns.get("action")) for event in site.store.records.history("C-1002").events
    ]
    look(page, "desk-complaint")
    assert page.locator(".card .chip:visible").count() <= 6
    expect(page.locator(".customer")).to_contain_text("Send voucher, amount ₹500")
    page.reload()
    expect(voucher.get_by_role("button", name="Accepted")).to_have_attribute("aria-pressed", "true")


def test_a_fact_is_corrected_with_one_click_and_why_shows_the_chain(page):
    card = ask(page, "My cash was pickpocketed on the train")
    expect(card.locator(".verdict.adverse")).to_contain_text("Not covered")
    card.get_by_role("button", name="Draft a reply").click()
    look(page, "desk-verdict")
    page.keyboard.press("Alt+w")
    for words in ("D.7.2", "Pinned by", "Steps"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    look(page, "desk-why")
    page.keyboard.press("Escape")
    ask(page, "What is the grace period?")
    card = page.locator(".card").first
    card.get_by_role("button", name="Peril simple theft").click()
    card.get_by_role("button", name="Robbery").click()
    expect(page.locator(".card").nth(2)).to_contain_text("Peril robbery")


def test_a_missing_fact_is_asked_for_and_a_quote_and_a_comparison_have_their_cards(page):
    card = ask(page, "Quote family health, me 32, wife 45, kid 8")
    card.get_by_role("textbox").fill("5L")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text("19,544.34")
    look(page, "desk-quote")
    page.keyboard.press("Alt+w")
    expect(page.locator(".link[open]")).to_contain_text("2A+1C")
    page.keyboard.press("Escape")
    expect(ask(page, "compare with the others").locator(".comparison")).to_contain_text("Premium")
    look(page, "desk-comparison")


def test_a_value_that_is_not_offered_can_be_picked_and_a_new_caller_ends_the_call(page):
    page.get_by_role("combobox").fill("C-1001")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Ananya Iyer")).to_be_visible()
    card = ask(page, "My cash is gone, am I covered?")
    look(page, "desk-question")
    card.get_by_role("button", name="Something else").click()
    card.get_by_role("button", name="Earthquake").click()
    expect(page.locator(".card").nth(1)).to_contain_text("Peril earthquake")
    page.keyboard.type("new caller\n")
    expect(page.locator(".card")).to_have_count(1)
    card = ask(page, "The monsoon blew in and ruined my sofa, am I covered?")
    look(page, "desk-condition")
    card.get_by_role("button", name="Yes, that is right").click()
    expect(page.locator(".card").last.locator(".verdict")).to_contain_text("Covered")
    expect(page.locator("main")).not_to_contain_text("Ananya")


def test_markup_stays_text_and_feedback_reaches_the_analyst(page, site):
    site.post("/v1/customers", id="C-9", name=f"Zed {MARKUP}")
    page.get_by_role("combobox").fill("C-9")
    page.keyboard.press("Enter")
    expect(page.locator(".name")).to_have_text(f"Zed {MARKUP}")
    ask(page, f"{MARKUP} xylophone").get_by_role("button", name="Not helpful").click()
    page.keyboard.type(MARKUP)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.locator("main img").count() == 0
    page.goto("/#/insights")
    expect(page.get_by_role("cell", name=MARKUP, exact=True)).to_be_visible()
    look(page, "insights")


def test_a_failure_is_told_and_can_be_tried_again(page):
    page.route("**/console/chat", lambda route: route.abort())
    page.locator(".sample").first.click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    look(page, "desk-failing")
    page.unroute("**/console/chat")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".card")).to_have_count(1)


def test_a_referred_case_goes_to_a_panel_and_its_report_opens(chromium, site):
    with (
        ScriptedModel() as model,
        listening(site.live, ModelSettings("m", model.url)) as url,
        visiting(chromium, url) as page,
    ):
        model.script = [says('Two claims are few. {"decision": "approve", "reason": "Two claims are few."}')]
        card = ask(page, "Motor application: a sedan, car age 4, driver aged 35, 2 at-fault claims. Can we insure it?")
        card.get_by_role("button", name="Ask a panel").click()
        page.get_by_role("combobox", name="Panel").select_option("underwriting")
        page.get_by_role("button", name="Start").click()
        expect(page.get_by_role("dialog")).to_contain_text("The panel recommends: approve")
        page.reload()
        page.get_by_role("button", name="See the panel").click()
        expect(page.get_by_role("dialog")).to_contain_text("The panel recommends: approve")
        look(page, "desk-panel")
        page.goto(page.get_by_role("link", name="Open the report").get_attribute("href"))
        expect(page.locator("body")).to_contain_text("16,284")
        look(page, "panel-report")
