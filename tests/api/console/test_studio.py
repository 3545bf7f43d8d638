import io

from playwright.sync_api import expect
from reportlab.pdfgen.canvas import Canvas

from benchmarks.servers import until
from tests.api.console.browsing import ask, edit_cell, look, settled, type_over
from tests.datamgr.documents.pdfs import grid, lines, pdf

FILE, FEATURE = "rules/motor/eligibility.yaml", "features/motor/underwriting.feature"
CASE = "Can we insure a sedan, car age 13, driver aged 40, no claims?"


def test_a_threshold_is_changed_caught_mended_simulated_published_seen_in_chat_and_rolled_back(page, site):
    before = (site.store.root / FILE).read_text()
    expect(ask(page, CASE)).to_contain_text("accept")
    page.goto("/#/decision?name=motor_eligibility")
    edit_cell(page, "old-car", "when vehicles.age", "more than twelve-ish")
    expect(page.locator("td.error")).to_have_text("more than twelve-ish")
    look(page, "decision-mistake")
    edit_cell(page, "old-car", "when vehicles.age", "more than 12")
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.get_by_role("button", name="Publish")).to_be_disabled()
    look(page, "review-failing")
    page.get_by_role("link", name=FEATURE).click()
    expect(page.get_by_role("textbox")).to_be_focused()
    type_over(page, (site.store.root / FEATURE).read_text().replace("| 15      |", "| 12      |"))
    look(page, "file")
    page.get_by_role("button", name="Save and review").click()
    page.get_by_label("Try it on").select_option("rulings")
    expect(page.locator(".impact")).to_contain_text("1 of 1")
    page.locator(".impact").scroll_into_view_if_needed()
    look(page, "review")
    page.get_by_label("Why, for the history").fill("Older cars cost too much.")
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_role("cell", name="Older cars cost too much.")).to_be_visible()
    look(page, "history")
    assert (site.store.root / FILE).read_text() == before.replace(
        "vehicles.age: more than 15", "vehicles.age: more than 12"
    )
    page.get_by_role("link", name="Desk").click()
    expect(ask(page, CASE).locator(".verdict")).to_contain_text("decline")
    page.goto("/#/history")
    page.get_by_role("button", name="Roll back to this").click()
    expect(page.get_by_role("cell", name="Rolled back.")).to_be_visible()
    assert site.say(CASE)["rulings"][0]["outputs"] == {"eligibility": "accept"}


def test_a_tried_case_lights_its_rule_and_becomes_a_scenario(page, site):
    page.goto("/#/decision?name=customer_value")
    page.locator("input[name=cltv]").fill("5000")
    page.keyboard.press("Enter")
    expect(page.locator("tr.fired")).to_have_attribute("data-rule", "middle-value")
    page.get_by_role("button", name="Save as a scenario").click()
    expect(page.locator(".toast")).to_contain_text("features/customer_value.feature")
    assert b"Then segment is middle" in site.store.draft.files()["features/customer_value.feature"].content
    look(page, "decision")


def test_a_cell_that_is_typed_while_another_is_being_saved_is_saved_whole(page, site):
    page.goto("/#/decision?name=motor_eligibility")
    settled(page)
    held = []
    page.route("**/edit", lambda route: held.append(route), times=1)
    for rule, start in (("under-age", "Too young.\n"), ("drink-driving", "Unsafe.\n"), ("old-car", "Too")):
        page.locator(f'tr[data-rule="{rule}"] td[data-column="because"]').click()
        page.keyboard.type(start)
    with page.expect_response("**/console/decisions/motor_eligibility?*"):
        held[0].continue_()
    page.keyboard.type(" old.\n")
    expect(page.locator('tr[data-rule="old-car"]')).to_contain_text("Too old.")
    until(lambda: b"Too old." in site.store.draft.files()[FILE].content or page.wait_for_timeout(10))
    draft = site.store.draft.files()[FILE]
    site.store.draft.replace((draft, None))
    assert all(f"because: {words}\n" in draft.content.decode() for words in ("Too young.", "Unsafe.", "Too old."))


def test_a_quote_lights_its_cell_and_the_other_pages_can_be_used(page):
    page.goto("/#/products?name=family_health")
    for fact, value in {"adults": "32, 45", "children": "8", "sum_insured": "5L"}.items():
        page.locator(f"input[name={fact}]").fill(value)
    page.keyboard.press("Enter")
    expect(page.locator("td.fired")).to_have_text("16563")
    look(page, "products")
    for name in ("rules", "scenarios", "log"):
        page.goto(f"/#/{name}")
        expect(page.locator(".panel").first).to_be_visible()
        look(page, name)
    page.get_by_role("button", name="Replay").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("the same")


def test_a_policy_of_two_cars_is_typed_into_the_form_and_shows_its_worksheet(page):
    page.goto("/#/products?name=motor")
    page.locator("input[name=driver_age]").fill("40")
    page.locator("input[name=at_fault_claims]").fill("1")
    for number, (kind, age) in enumerate([("suv", "9"), ("sedan", "4"), ("sedan", "4")], 1):
        page.get_by_role("button", name="Add car").click()
        car = page.get_by_role("group", name=f"Car {number}")
        car.get_by_label("Type").select_option(kind)
        car.get_by_label("Age").fill(age)
    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("button", name="Quote").click()
    expect(page.locator(".result")).to_contain_text("₹28,320.00")
    page.get_by_text("Worksheet").click()
    expect(page.get_by_role("group", name="Worksheet")).to_contain_text("motor.xlsx, sheet Rates")
    look(page, "lists")


def test_an_uploaded_pdf_shows_its_outline_and_its_pages(page):
    canvas = Canvas(pdf := io.BytesIO())
    for y, size, words in (
        (780, 20, "Boat Cover"),
        (740, 15, "1 Sails"),
        (720, 10, "We pay for torn sails and masts."),
    ):
        canvas.setFont("Helvetica-Bold" if size > 10 else "Helvetica", size)
        canvas.drawString(60, y, words)
    canvas.save()
    page.goto("/#/documents")
    settled(page)
    page.locator("input[type=file]").set_input_files(
        {"name": "boat.pdf", "mimeType": "application/pdf", "buffer": pdf.getvalue()}
    )
    expect(page.locator("p.good")).to_contain_text("boat: It is in the draft")
    look(page, "documents")
    page.goto("/#/documents?name=boat")
    page.get_by_role("button", name="Sails").click()
    expect(page.locator("img.sheet")).to_have_js_property("naturalHeight", 1600)
    look(page, "reader")


def test_a_table_of_an_uploaded_pdf_is_corrected_beside_its_page_and_approved(page, site):
    rows = [["Age", "Premium"], ["18-35", "5,OOO"], ["36-45", "7,000"]]
    content = pdf([lines("These are the yearly rates for the gold plan."), grid(rows, top=200)])
    job = site.http.post("/v1/documents", files={"file": ("gold.pdf", content)}).headers["location"]
    until(lambda: site.http.get(job).json()["status"] == "done", 60)
    page.goto("/#/documents?name=gold")
    page.get_by_text("Table 1").click()
    page.get_by_label("Row 2, column 2").fill("5,000")
    page.get_by_role("button", name="Add a row after row 3").click()
    page.get_by_label("Row 4, column 1", exact=True).fill("46-60")
    page.get_by_role("button", name="Remove row 3").click()
    expect(page.get_by_text("Edited, not saved")).to_be_visible()
    page.get_by_role("button", name="Approve as it stands").click()
    expect(page.get_by_text("Approved", exact=True)).to_be_visible()
    look(page, "table-review")
    assert list(map(list, site.store.tables.table("gold", 1).rows[1:])) == [["18-35", "5,000"], ["46-60", ""]]


def test_with_keys_the_console_asks_to_sign_in_and_shows_only_the_callers_pages(page, site):
    key = site.store.keys.create("desk 1", ["agent"])
    page.reload()
    page.get_by_label("Key or access token").fill(key)
    look(page, "sign-in")
    page.keyboard.press("Enter")
    ask(page, "My cash was pickpocketed")
    expect(page.get_by_role("link", name="Studio")).to_have_count(0)
    assert page.evaluate("document.cookie") == ""
