"""Whole calls at the desk, from the first word to the wrap-up."""

from playwright.sync_api import expect

from agents.llm.settings import ModelSettings
from tests.agents.chat.serving.test_identity import with_the_check
from tests.agents.llm.scripted import ScriptedModel, calls, reads
from tests.api.console.browsing import ask, listening, look, served, settled, visiting


def find(page, words, name):
    expect(page.get_by_role("combobox", name="Find a customer")).to_be_visible()
    page.keyboard.press("Alt+c")
    page.keyboard.type(f"{words}\n")
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    settled(page)


def say(page, words):
    """As `ask`, with the keyboard alone."""
    count = page.locator(".card").count()
    page.keyboard.press("Alt+m")
    page.keyboard.type(f"{words}\n")
    expect(page.locator(".card")).to_have_count(count + 1)
    return page.locator(".card").last


def next_step(page, label, *entries):
    """Goes to the last answer's next step, which must have this label, types these with Tab between, and sends it."""
    count = page.locator(".card").count()
    page.keyboard.press("Alt+a")
    expect(page.locator(":focus")).to_have_accessible_name(label)
    for place, entry in enumerate(entries):
        if place:
            page.keyboard.press("Tab")
        page.keyboard.type(entry)
    page.keyboard.press("Enter")
    expect(page.locator(".card")).to_have_count(count + 1)
    return page.locator(".card").last


def test_a_claim_and_a_request_go_to_a_saved_note_by_keyboard_with_no_model(page, site):
    say(page, "Cash was taken in a burglary")
    find(page, "kavita", "Kavita Nair")
    expect(page.locator(".card")).to_have_count(2)
    look(page, "call-covered")
    next_step(page, "Register the claim")
    look(page, "call-claim-form")
    expect(next_step(page, "On which day did it happen?", "01012026")).to_contain_text("registered as CL-")
    expect(page.locator(".customer summary", has_text="Registered")).to_be_visible()
    expect(say(page, "What's my excess?")).to_contain_text("no deductible")
    expect(say(page, "When is my policy due for renewal?")).to_contain_text("15 September")
    look(page, "call-details")

    say(page, "We have moved, can you change the address?")
    look(page, "call-request")
    sent = next_step(page, "What is the new address, with its PIN code?", "4 Hill Road, Kochi 682001", "02022027")
    expect(sent.get_by_role("link")).to_have_attribute("href", "https://crm.example/customers/C-1003/address")
    look(page, "call-request-sent")

    page.keyboard.press("Alt+u")
    expect(page.get_by_role("textbox", name="Note")).to_be_focused()
    look(page, "call-wrap-up")
    page.get_by_role("textbox", name="Note").press("Control+End")
    page.keyboard.type("\n- Sounded shaken.")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".card")).to_have_count(0)
    find(page, "C-1003", "Kavita Nair")
    for words in ("registered as CL-", "4 Hill Road", "Sounded shaken."):
        expect(page.locator(".customer .note:visible")).to_contain_text(words)
    look(page, "call-next-agent")


def test_with_a_model_a_call_is_handed_off_and_the_next_agent_takes_over_its_case(chromium, site):
    with (
        ScriptedModel() as model,
        listening(site.live, ModelSettings("m", model.url)) as url,
        visiting(chromium, url) as page,
    ):
        model.script = [
            calls("propose_request", {"request": "id_card"}),
            reads("decide_home_cover", item=("laptop", "laptop")),
        ]
        find(page, "C-1019", "Karthik Raman")
        say(page, "The little plastic thing for the hospital never came")
        expect(next_step(page, "Which policy is this about?", "P-2028", "")).to_contain_text(
            "sent to the documents queue"
        )
        say(page, "Also something happened to my laptop, is it covered?")
        page.keyboard.press("Alt+u")
        page.get_by_role("dialog").get_by_role("combobox").select_option("claims")
        page.get_by_role("button", name="Hand off").press("Enter")
        expect(page.locator(".card")).to_have_count(0)

        find(page, "C-1019", "Karthik Raman")
        page.locator(".customer summary", has_text="Hand-off").press("Enter")
        page.get_by_role("button", name="Take over the case").first.press("Enter")
        expect(page.locator(".card")).to_contain_text("laptop")
        look(page, "call-taken-over")


def test_a_reload_keeps_the_call_and_a_new_call_keeps_nothing_but_the_offer_of_its_note(page):
    find(page, "C-1011", "Harpreet Gill")
    ask(page, "My cash is gone, am I covered?")
    page.keyboard.type("half a sen")
    page.reload()
    expect(page.get_by_role("heading", name="Harpreet Gill")).to_be_visible()
    expect(page.get_by_role("textbox", name="Message")).to_have_value("half a sen")
    page.get_by_role("button", name="Something else").click()
    page.get_by_role("button", name="Burglary").click()
    expect(page.locator(".verdict")).to_contain_text("Covered")
    page.keyboard.press("Alt+w")
    page.keyboard.press("Alt+n")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("textbox", name="Message")).to_have_value("")
    expect(page.locator("main")).not_to_contain_text("Harpreet")
    expect(page.get_by_role("button", name="Open the note")).to_be_visible()
    look(page, "call-unsaved-note")
    page.get_by_role("button", name="Open the note").click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("button", name="Open the note")).to_have_count(0)


def test_a_conditional_answer_has_facts_to_click_and_one_question_at_a_time(page):
    card = ask(page, "The monsoon blew in and ruined my sofa, am I covered?")
    card.get_by_role("button", name="Date of loss").click()
    expect(card.get_by_role("button", name="No, that is wrong")).to_have_count(0)
    card.get_by_role("button", name="Leave it").click()
    card.get_by_role("button", name="Confirm Peril storm").click()
    expect(page.locator(".verdict")).to_contain_text("Covered")


def test_a_draft_holds_every_verdict_marks_a_what_if_and_keeps_the_agents_edits(page):
    card = ask(page, "A pickpocket stole my cash")
    card = ask(page, "what if it was a burglary?")
    card.get_by_role("button", name="Draft a reply").click()
    draft = card.get_by_role("textbox", name="Draft reply")
    assert draft.input_value().startswith("This is not a decision on your claim")
    draft.fill("My own words")
    card.get_by_role("button", name="Draft a reply").click()
    expect(draft).to_have_value("My own words")


def test_an_identity_check_opens_the_pane_and_an_ended_session_leaves_nothing_behind(chromium, tmp_path):
    with served(with_the_check(tmp_path)) as site:
        site.http.patch("/v1/customers/C-1002", json={"date_of_birth": "1984-03-03"})
        key = site.store.keys.create("desk-4", ["admin"])
        with visiting(chromium, site.url) as page:
            page.get_by_label("Key or access token").fill(key)
            page.keyboard.press("Enter")
            expect(page.get_by_role("combobox")).to_be_visible()
            find(page, "rohan", "Rohan Mehta")
            say(page, "Any news on my claim?")
            expect(page.locator("main")).not_to_contain_text("CL-3016")
            look(page, "call-identity")
            expect(next_step(page, "What is the caller's date of birth?", "03031984")).to_contain_text("CL-3016")
            expect(page.locator(".customer")).to_contain_text("CL-3016")

            page.get_by_role("link", name="Studio").click()
            settled(page)
            site.store.keys.revoke("desk-4")
            page.get_by_role("link", name="Rulings").click()
            expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
            page.go_back()
            page.go_back()
            assert "Rohan" not in page.content()
            page.goto("/console/log")
            expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
