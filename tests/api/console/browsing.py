"""A real server and a real Chromium. With SCREENSHOTS set to a folder, each screen that is looked at is saved there."""

import os
import re
import shutil
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from api.app import create_app
from tests.starter import serving

expect.set_options(timeout=int(os.environ.get("BROWSER_WAIT", 90)) * 1000)


@contextmanager
def browser():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def listening(live, model=None):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(live, model), log_level="warning"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def served(root):
    with serving(root) as service, listening(service.live) as service.url:
        service.live.current().router.prepare()
        yield service


@contextmanager
def visiting(chromium, url, on_dialog=lambda dialog: dialog.accept()):
    """Fails on any error in a script, and on any request to another host."""
    with chromium.new_context(base_url=url, viewport={"width": 1280, "height": 768}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda request: request.url.startswith((url, "blob:")) or faults.append(request.url))
        page.on("dialog", on_dialog)
        page.goto("/")
        yield page
        assert not faults


def settled(page):
    expect(page.locator("[aria-busy], .waiting")).to_have_count(0)


def look(page, name):
    settled(page)
    found = Axe().run(page).response["violations"]
    serious = [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]
    for width in (683, *[1920] * ("SCREENSHOTS" in os.environ), 1280):
        page.set_viewport_size({"width": width, "height": 1080 if width == 1920 else 768})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{width}.png"))
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert not serious


def ask(page, message):
    count = page.locator(".card").count()
    page.get_by_role("textbox", name="Message").fill(message)
    page.keyboard.press("Enter")
    expect(page.locator(".card")).to_have_count(count + 1)
    return page.locator(".card").last


def edit_cell(page, rule, column, text):
    settled(page)
    page.locator(f'tr[data-rule="{rule}"] [data-column="{column}"]').click()
    page.keyboard.type(text)
    with page.expect_response("**/findings"):
        page.keyboard.press("Enter")
    settled(page)


def type_over(page, text):
    """Replaces all the text in the editor."""
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def fill_in(page, button, action="Save", **fields):
    """Opens a form by its button, fills the fields that have these labels, and sends it."""
    settled(page)
    page.get_by_role("button", name=button, exact=True).click()
    form = page.get_by_role("dialog")
    for label, value in fields.items():
        field = form.get_by_label(re.compile(f"^{label.replace('_', ' ')}", re.IGNORECASE)).first
        (field.select_option if field.evaluate("field => field.tagName") == "SELECT" else field.fill)(value)
    if action:
        form.get_by_role("button", name=action, exact=True).click()
        expect(form).to_have_count(0)
    return form
