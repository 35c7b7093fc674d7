"""The report in Chromium. Every test also fails on a console error, and on any request for something but the page."""

import shutil

import pytest

from rulebridge.core.files import PACKAGE

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
RIGHT, WRONG = {"prefer": ["type is place"]}, {"prefer": ["closest"]}
VIEW = ".view:not([hidden])"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        flags = ["--no-first-run", *(f"--disable-{name}" for name in QUIET)]
        yield driver.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def visit(browser, run):
    page, problems, opened = browser.new_page(), [], []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: request.url.partition("#")[0] in opened or problems.append(request.url))

    def run_and_open(*arguments, out="out"):
        page.result = run(*arguments, out=out)
        opened.append((page.result.folder / "report.html").resolve().as_uri())
        page.goto(opened[-1])
        return page

    yield run_and_open
    page.close()
    assert problems == []


def go(page, view):
    page.click(f"nav a[href='#{view}']")
    expect(page.locator(f"#{view}")).to_be_visible()


@pytest.mark.parametrize(("language", "width", "scheme"), [("en", 1280, "light"), ("de", 380, "dark")])
def test_every_view_of_the_sample(visit, language, width, scheme):
    page = visit("--oracle", 5, "--lang", language)
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    summary = page.result.summary
    fired = {f"rule-{language}-{rule['place']}": rule["fired"] for rule in summary["rules"]}
    for view, count in {"overview": 0, "links": summary["links"], "misses": None, **fired, "documents": 0}.items():
        go(page, view)
        assert count is None or page.locator(f"{VIEW} .card").count() == min(count, 25)
        for detail in page.locator(f"{VIEW} .card summary").all()[:1]:
            detail.click()
            expect(page.locator(f"{VIEW} .card table").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), view

    page.locator("#documents tbody a").first.click()
    notes = 0
    for number in range(1, summary["documents"] + 1):
        expect(page.locator("#document .kicker")).to_contain_text(f"Document {number} of")
        notes += page.locator(".note").count()
        page.locator(".note").first.click()
        expect(page.locator(".opened .card")).to_be_visible()
        expect(page.locator(".arcs .direct")).to_have_count(1)
        if number < summary["documents"]:
            page.get_by_text("next →").click()
    assert notes == summary["links"] + summary["gold"]


def test_a_wrong_link_shows_its_ranking_and_leads_to_its_document(visit, story, rule_set):
    page = visit(story(), "--rules", rule_set(near={"prefer": ["not is_name", "closest"]}, place=RIGHT))
    go(page, "rule-en-1")
    card = page.locator(f"{VIEW} .card")
    expect(card).to_contain_text("gold: “a house”, ranked 2 of 3")
    for name, text in {"anaphor": "The roof", "antecedent": "A storm", "answer": "a house"}.items():
        expect(card.locator(f".context .{name}")).to_have_text(text)
    page.keyboard.type("jo")
    expect(card.locator(".is-answer .text")).to_have_text("a house gold")
    expect(card.locator("tr:has-text('Anna') .decides")).to_have_text("no")
    card.get_by_text("story, sentence 3").click()
    expect(page.locator(".opened .card")).to_have_count(2)
    causes = ["The rule ranks another candidate higher: closest", "Closest: place is right, but near comes first"]
    expect(page.locator(".opened .cause")).to_have_text(causes)
    expect(page.locator(".lit-anaphor")).to_have_text("The roof")
    page.go_back()
    expect(card.locator(".is-answer")).to_be_visible()


@pytest.fixture
def two_languages(write):
    """The samples, and for each language a rule set with a filter of its own."""
    for language, line in (("en", "number is plural"), ("de", "word_count > 2")):
        write(f"rules/{language}/both.yaml", f"anaphor: {line}\nprecedence: [building-part]")
    return *sorted((PACKAGE / "samples").glob("*.conllu")), "--rules", "both"


def test_a_line_of_the_filter_belongs_to_one_language(visit, two_languages):
    page = visit(*two_languages)
    for line in ("number is plural", "word_count > 2"):
        go(page, "misses")
        page.locator("#stops tr", has_text=line).locator("a").click()
        expect(page.locator("#misses [name=step] :checked")).to_contain_text(line)
        assert all(line in cause for cause in page.locator("#misses .cause").all_inner_texts())
    page.select_option("#misses [name=language]", "")
    expect(page.locator("#misses [name=step]")).to_have_count(0)


@pytest.mark.parametrize("is_mixed", [False, True])
def test_each_count_in_a_table_leads_to_as_many_cases(visit, two_languages, is_mixed):
    page = visit(*two_languages) if is_mixed else visit("--rules", "pagel2018")
    leads = page.eval_on_selector_all(
        ".loss a, #stops td a, .rivals td a",
        "links => links.map(link => [link.hash, link.textContent.replace('−', '')])",
    )
    assert len(leads) > (3 if is_mixed else 10)
    for address, count in leads:
        shown = page.evaluate(
            f"""address => new Promise(done => {{
                addEventListener("hashchange", () => done(document.querySelector("{VIEW} [role=status]").textContent));
                location.hash = "";
                location.hash = address;
            }})""",
            address,
        )
        assert shown.split()[0] == count, address


def test_search_filters_and_further_pages(visit, story, rule_set):
    names = [f"text{number}" for number in range(20)]
    page = visit(story(*names), "--rules", rule_set(a={"anaphor": ["head in [roof, storm]"], **RIGHT}))
    go(page, "links")
    cards, status = page.locator("#links .card"), page.locator("#links [role=status]")
    expect(cards).to_have_count(25)
    page.get_by_text("Show more (15 left)").click()
    expect(cards).to_have_count(40)
    page.select_option("#links [name=verdict]", "right")
    expect(status).to_have_text("20 of 40 links")
    page.locator("main").focus()
    page.keyboard.type("/TEXT1")
    expect(status).to_have_text("11 of 40 links")
    page.reload()
    expect(status).to_have_text("11 of 40 links")
    go(page, "documents")
    page.fill("#documents input", "storm came")
    page.get_by_role("link", name="text3").click()
    expect(page.locator(".row:not(.heads):visible > p")).to_have_text(["A storm came"])


def test_marks_survive_a_reload_and_a_later_run_takes_them_up(visit, story, rule_set, tmp_path):
    path = story("a", "b", "c", gold=False, buyer="😀𝔸nna")
    page = visit(path, "--rules", rule_set(near=WRONG, place=RIGHT))
    go(page, "links")
    page.keyboard.type("jyjnjyy")
    go(page, "rule-en-2")
    page.locator(f"{VIEW} .judge .right").first.click()
    page.reload()
    expect(page.locator("#marks")).to_contain_text("2 links marked, 1 right: 50.0%")
    go(page, "overview")
    expect(page.locator("#precedence [data-precision]")).to_have_text(["50.0%", "100.0%"])
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(tmp_path / "marks.jsonl")

    page = visit(path, "--rules", rule_set(renamed=RIGHT), "--judgements", "marks.jsonl", out="later")
    assert page.result.summary["judgements"] == {"in_file": 3, "marked": 1, "right": 1, "precision": 100.0}
    go(page, "links")
    expect(page.locator("#links [aria-pressed=true]")).to_have_count(1)
    page.keyboard.type("jn")
    expect(page.locator("#marks")).to_contain_text("1 link marked, 0 right: 0.0%")
    with page.expect_download() as download:
        page.click("#save")
    assert len(download.value.path().read_text("utf-8").splitlines()) == 3


def test_markup_in_a_corpus_or_a_rule_stays_text(visit, story, write):
    text = "</script><!--<script>{{x}}<img/src=x>&amp;😀"
    rule = f"""
        rule: "{text}"
        about: "{text}"  # </pre>{{% raw %}}
        anaphor:
          - head is roof
          - "head is not {text}"
        antecedent:
          prefer:
            - is_name
    """
    page = visit(story(text, buyer=text), "--lang", "en", "--rules", write("mine.yaml", rule))
    go(page, "rule-en-1")
    for selector in ("h1", ".lede", ".funnel", "pre", ".card h3", ".card .meta"):
        expect(page.locator(f"{VIEW} {selector}")).to_contain_text(text)
    expect(page.locator(f"{VIEW} .context .antecedent")).to_have_text(text)
    expect(page.locator(f"{VIEW} .context .anaphor")).to_have_text("The roof")
    page.locator(f"{VIEW} .card .meta a").last.click()
    expect(page.locator("#document h1")).to_have_text(text)
    assert page.locator("img").count() == 0


def test_the_theme_can_be_switched(visit):
    page = visit()
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.click("#theme")
    page.reload()
    assert page.evaluate(background) != light
