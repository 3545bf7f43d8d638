"""The studio loses nobody's work, and leads to no dead end."""

import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from benchmarks.servers import until
from tests.api.console.browsing import edit_cell, fill_in, look, served, settled, type_over, visiting
from tests.api.console.test_draft import BAND, FILES, edit
from tests.shared_data import ROOT
from tests.workspaces import write

RATES = "rules/products/care.xlsx"
FAMILY = "facts: {adults: {type: integer, many: yes}, children: {type: integer, many: yes}, sum_insured: money}"

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path):
    workbook = (ROOT / "rules/products/family_health.xlsx").read_bytes()
    with served(write(tmp_path, FILES | {RATES: workbook, "rules/family.yaml": FAMILY})) as found:
        yield found


@pytest.fixture
def page(chromium, site):
    """Says no to every question that the browser asks, and keeps them in `asked`."""
    asked = []
    with visiting(chromium, site.url, lambda box: asked.append(box.message) or box.dismiss()) as found:
        found.asked = asked
        yield found


def drafted(site, path="rules/band.yaml"):
    file = site.store.draft.files().get(path)
    return file.content.decode() if file else ""


def downloaded(page):
    settled(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    return download.value.path().read_bytes()


def upload(page, name, content):
    settled(page)
    page.locator("input[type=file]").last.set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_a_sheet_that_was_downloaded_before_a_colleagues_edit_does_not_undo_it(page, site):
    page.goto("/#/decision?name=band")
    workbook = load_workbook(io.BytesIO(downloaded(page)))
    next(cell for row in workbook.active for cell in row if cell.value == "20").value = 30
    workbook.save(sheet := io.BytesIO())
    edit(site, "7")
    page.evaluate("localStorage.clear()")
    page.reload()
    upload(page, "band.xlsx", sheet.getvalue())
    expect(page.get_by_role("dialog")).to_contain_text("after you downloaded it")
    assert "fee: 7" in drafted(site)
    page.get_by_role("button", name="Undo the later change").click()
    expect(page.locator(".toast")).to_contain_text("Saved")
    assert "fee: 30" in drafted(site)


def test_text_and_another_files_download_do_not_replace_a_workbook(page, site):
    page.goto("/#/decision?name=band")
    sheet = downloaded(page)
    page.goto("/#/products")
    for content, cause in ((b"just words", "Nothing was saved"), (sheet, "another decision or product")):
        upload(page, "care.xlsx", content)
        expect(page.locator(".toast.bad").last).to_contain_text(cause)
    assert site.store.draft.files() == {}
    upload(page, "care.xlsx", downloaded(page))
    expect(page.locator(".toast").last).to_contain_text("Saved to the draft")


def test_text_that_is_typed_back_to_what_it_was_is_saved(page, site):
    page.goto("/#/file?path=rules/band.yaml")
    type_over(page, BAND.replace("fee: 20", "fee: 21"))
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_contain_text("Saved")
    type_over(page, BAND)
    page.get_by_role("button", name="Save and review").click()
    expect(page.get_by_text("Nothing differs")).to_be_visible()


def test_unsaved_text_outlasts_a_wrong_click_and_an_ended_session(page, site):
    key = site.store.keys.create("ana", ["analyst"])
    page.reload()
    page.get_by_label("Key or access token").fill(key)
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Rules", exact=True).first.wait_for()
    page.goto("/#/file?path=rules/band.yaml")
    type_over(page, BAND.replace("fee: 20", "fee: 21"))
    page.get_by_role("link", name="Scenarios").click()
    until(lambda: page.asked or page.wait_for_timeout(10))
    page.context.clear_cookies()
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_label("Key or access token").fill(key)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".toast").last).to_contain_text("Saved")
    assert ("not saved" in page.asked[0], "fee: 21" in drafted(site)) == (True, True)


def test_four_cells_that_are_typed_in_turn_without_enter_are_all_saved(page, site):
    page.goto("/#/decision?name=band")
    settled(page)
    typed = {
        ("young", "then fee"): "11",
        ("young", "because"): "One.",
        ("old", "then fee"): "22",
        ("old", "because"): "Two.",
    }
    for (rule, column), text in typed.items():
        page.locator(f'tr[data-rule="{rule}"] [data-column="{column}"]').click(delay=120)
        page.keyboard.type(text)
    page.get_by_role("heading", name="Band").click()
    until(lambda: all(text in drafted(site) for text in typed.values()) or page.wait_for_timeout(20), 20)


def test_a_tried_case_is_saved_once_and_only_with_the_result_that_was_shown(page, site):
    page.goto("/#/decision?name=band")
    page.locator("input[name=age]").fill("20")
    page.keyboard.press("Enter")
    keep = page.get_by_role("button", name="Save as a scenario")
    keep.wait_for()
    settled(page)
    edit(site, "7")
    keep.click()
    expect(page.locator(".toast.bad")).to_contain_text("Try it again")
    page.get_by_role("button", name="Try it").click()
    expect(page.locator(".result")).to_contain_text("7")
    keep.dblclick()
    expect(page.get_by_text("It is saved as a scenario.")).to_be_visible()
    assert drafted(site, "features/band.feature").count("Then fee is 7") == 1


def test_the_form_for_a_case_gains_a_fact_that_a_rule_has_come_to_test(page):
    page.goto("/#/decision?name=band")
    fill_in(page, "Add a test", "Add", fact="sum_insured")
    edit_cell(page, "young", "when sum_insured", "at least 5")
    expect(page.locator("input[name=sum_insured]")).to_be_visible()


def test_a_discard_names_whose_edits_go_and_can_be_undone(chromium, site):
    key, asked = site.store.keys.create("ben", ["analyst"]), []
    site.http.headers["Authorization"] = f"Bearer {key}"
    edit(site, "7")
    with visiting(chromium, site.url, lambda box: asked.append(box.message) or box.accept()) as page:
        page.get_by_label("Key or access token").fill(site.store.keys.create("ana", ["analyst"]))
        page.keyboard.press("Enter")
        page.get_by_role("link", name="Review and publish").click()
        page.get_by_role("button", name="Discard").click()
        page.get_by_role("button", name="Undo").click()
        expect(page.get_by_role("button", name="Discard")).to_be_visible()
    assert ("edits of ben" in asked[0], "fee: 7" in drafted(site)) == (True, True)


def test_files_that_are_chosen_together_all_arrive_and_none_replaces_another_unasked(page, site):
    def choose(*names):
        files = [{"name": name, "mimeType": "", "buffer": f"Only plain words, in {name}.".encode()} for name in names]
        page.locator("input[type=file]").set_input_files(files)

    page.goto("/#/documents")
    settled(page)
    choose("one.txt", "two.txt")
    expect(page.get_by_role("group", name="Documents").get_by_role("link")).to_have_count(2)
    choose("one.md")
    expect(page.get_by_role("alert")).to_contain_text('There is a document "one" already')
    page.reload()
    expect(page.locator(".record")).to_have_count(2)
    page.get_by_role("group", name="Documents").get_by_role("link").first.click()
    expect(page.locator(".words")).to_contain_text("Only plain words, in one.txt")


def test_a_slip_in_yaml_leads_from_the_decision_to_its_text(page, site):
    version = site.http.get("/console/files/rules/band.yaml").json()["version"]
    site.http.put("/console/files/rules/band.yaml", json={"version": version, "text": BAND.replace("20}", "20")})
    page.goto("/#/decision?name=band")
    page.get_by_role("link", name="rules/band.yaml").click()
    expect(page.locator(".cm-lint-marker-error")).to_be_visible()
    look(page, "file-mistake")
