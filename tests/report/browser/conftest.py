"""Each test here runs in Chromium and in Firefox, and fails on an error in the page's console.

The browsers are the system's own. Playwright drives Firefox over WebDriver BiDi.
"""

import json
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

playwright = pytest.importorskip("playwright.sync_api")
playwright.expect.set_options(timeout=15_000)

PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
CATCH_DOWNLOAD = """() => {
    URL.createObjectURL = (blob) => void (window.caught = blob);
    HTMLAnchorElement.prototype.click = () => {};
}"""


@pytest.fixture(scope="package", params=PROGRAMS)
def browser(request):
    if not (program := next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)):
        pytest.skip(f"needs {request.param} on PATH")
    with playwright.sync_playwright() as driver:
        if request.param == "firefox":
            launched = driver.firefox.launch(executable_path=program, channel="moz-firefox")
        else:
            launched = driver.chromium.launch(executable_path=program, args=[f"--disable-{name}" for name in QUIET])
        yield launched
        launched.close()


@pytest.fixture
def tab(browser):
    """Open an address in a new tab of one profile."""
    profile, problems = browser.new_context(), []

    def open_tab(address):
        page = profile.new_page()
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)
        return page

    yield open_tab
    profile.close()
    assert [problem for problem in problems if "Failed to load resource" not in problem] == []


@pytest.fixture
def visit(tab, run):
    """Run, and open the report from its file. The page has the run as `.result`."""

    def run_and_open(*arguments, out="out", view=""):
        result = run(*arguments, out=out)
        page = tab(f"{(result.folder / 'report.html').resolve().as_uri()}#{view}")
        page.result = result
        return page

    return run_and_open


@pytest.fixture
def site(write):
    """The address of a plain web server for the working folder."""

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=Path.cwd())) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def downloaded():
    """Click something, and give the text of the file that comes."""

    def click(page, button):
        if "Firefox" in page.evaluate("navigator.userAgent"):  # Playwright hears of no downloads there
            page.evaluate(CATCH_DOWNLOAD)
            button.click()
            return page.evaluate("window.caught.text()")
        with page.expect_download() as download:
            button.click()
        return download.value.path().read_text("utf-8")

    return click


@pytest.fixture
def save(downloaded):
    """Press Save, keep the file under a name, and give its marks as {(anaphor, antecedent): right}."""

    def save_marks(page, name="marks.jsonl"):
        Path(name).write_text(text := downloaded(page, page.locator("#save")), "utf-8")
        marks = (line for line in map(json.loads, text.splitlines()) if "right" in line)
        return {(mark["anaphor"]["text"], mark["antecedent"]["text"]): mark["right"] for mark in marks}

    return save_marks
