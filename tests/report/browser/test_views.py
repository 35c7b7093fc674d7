"""Reading the report."""

import csv
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from rulebridge.core.files import PACKAGE

RIGHT, WRONG = {"prefer": ["type is place"]}, {"prefer": ["closest"]}
VIEW = ".view:not([hidden])"
FITS = """[document.documentElement, ...document.querySelectorAll("#overview .scroll")]
    .every((box) => box.scrollWidth <= box.clientWidth + 1)"""


def go(page, view):
    page.click(f"nav a[href='#{view}']")
    expect(page.locator(f"#{view}")).to_be_visible()


@pytest.mark.parametrize(("language", "width"), [("en", 1000), ("de", 390)])
def test_every_view_of_the_sample(visit, language, width):
    page = visit("--oracle", 5, "--lang", language, "--rules", "fast")
    page.set_viewport_size({"width": width, "height": 800})
    summary = page.result.summary
    fired = {f"rule-{language}-{rule['rule']}": rule["fired"] for rule in summary["rules"]}
    titles = set()
    for view, count in {"overview": 0, "links": summary["links"], "misses": None, **fired, "documents": 0}.items():
        go(page, view)
        assert count is None or page.locator(f"{VIEW} .card").count() == min(count, 25)
        for detail in page.locator(f"{VIEW} .card summary").all()[:1]:
            detail.click()
            expect(page.locator(f"{VIEW} .card table").first).to_be_visible()
        assert page.evaluate(FITS), view
        titles.add(page.title())
    assert len(titles) == 4 + len(fired)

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
    go(page, "rule-en-near")
    card = page.locator(f"{VIEW} .card")
    expect(card).to_contain_text("gold: “a house”, ranked 2 of 3")
    for name, text in {"anaphor": "The roof", "wrong-antecedent": "A storm", "answer": "a house"}.items():
        expect(card.locator(f".context .{name}")).to_have_text(text)
    page.keyboard.type("jo")
    expect(card.locator(".is-answer .text")).to_have_text("a house gold")
    expect(card.locator("tr:has-text('Anna') .decides")).to_have_text("no")
    card.get_by_text("story, sentence 3").click()
    expect(page.locator(".opened .card")).to_have_count(2)
    causes = [
        "In this rule, another candidate ranks higher by 'closest' (mine.yaml:1)",
        re.compile("In the closest rule, place, .* an earlier rule takes the anaphor"),
    ]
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
        ".loss a, #stops td a, .rivals td a, .lede a[href*=verdict]",
        "links => links.map(link => [link.hash, link.textContent.split(' ')[0]])",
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
    page.keyboard.type("/text1")
    expect(status).to_have_text("0 of 40 links")
    page.fill("#links input", "HOUSE")
    expect(cards.first.locator(".hit")).to_have_text("house")
    page.select_option("#links [name=document]", "text1")
    page.reload()
    expect(status).to_have_text("1 of 40 links")


def test_back_and_reload_keep_the_filter_and_the_place(visit, story, rule_set):
    page = visit(story(*map(str, range(60))), "--rules", rule_set(a=RIGHT), view="links?q=roof")
    page.get_by_text("Show more").click()
    card = page.locator("#links .card").nth(40)
    card.get_by_text("sentence 3").click()
    expect(page).to_have_title(re.compile("^40 · "))
    page.select_option("#document [name=show]", "gold")
    page.reload()
    expect(page.locator(".note")).to_have_count(1)
    page.go_back()
    expect(card).to_be_in_viewport()
    page.reload()
    expect(card).to_be_in_viewport()
    expect(page.locator("#links input")).to_have_value("roof")


def test_a_document_opens_whole_however_it_was_found(visit, house):
    page = visit(*house, view="documents?q=hous")
    page.fill("#documents input", "cellar")
    expect(page.locator("#documents .hit")).to_have_text("cellar")
    page.get_by_role("link", name="house").click()
    rows = page.locator(".row:not(.heads):visible > p")
    expect(rows).to_have_count(9)
    expect(page.locator("#document .hit")).to_have_text("cellar")
    expect(page.locator(".new-line > p")).to_have_text("The roof leaked.")
    expect(page.locator(".new-paragraph > p")).to_have_text("The cellar was wet.")
    page.get_by_text("only these sentences").click()
    expect(rows).to_have_text(["The cellar was wet."])


def test_a_document_found_by_its_name_is_not_filtered(visit, story, rule_set):
    page = visit(story("first", "second"), "--rules", rule_set(a=RIGHT), view="documents?q=second")
    page.get_by_role("link", name="second").click()
    expect(page.locator(".row:not(.heads):visible")).to_have_count(3)
    expect(page.locator("#document input[type=search]")).to_have_value("")


def test_an_address_names_a_rule_and_a_precision_leads_to_its_cases(visit, story, rule_set):
    both = {"anaphor": ["head in [roof, storm]"], **WRONG}
    page = visit(story(), "--rules", rule_set(a=RIGHT, b=both))
    page.locator("#precedence tr", has=page.get_by_role("link", name="b", exact=True)).locator("td a").first.click()
    page.select_option(f"{VIEW} [name=verdict]", "wrong")
    expect(page.locator(f"{VIEW} .card .verdict")).to_have_text(["✗ not bridging", "✗ wrong antecedent"])
    view = page.url.partition("#")[2]
    expect(visit(story(), "--rules", rule_set(b=both, c=RIGHT), view=view).locator(f"{VIEW} h1")).to_have_text("b")
    page = visit(story(), "--rules", rule_set(a=RIGHT, c=both), view=view)
    expect(page.locator(f"{VIEW} h1")).to_have_text("Not in this report")


def test_a_link_that_is_right_through_coreference_says_so(visit, story, rule_set, write):
    path = write("chain.conllu", story().read_text().replace("d0e3", "d0e2").replace("event", "place"))
    page = visit(path, "--rules", rule_set(a={"prefer": ["farthest"], "where": ["type is place"]}, b=WRONG))
    verdicts = []
    for rule in "ab":
        go(page, f"rule-en-{rule}")
        verdicts.append(page.locator(f"{VIEW} .card .verdict").inner_text())
    assert sorted(verdicts) == ["✓ right", "✓ right through coreference"]


def test_the_precedence_table_is_sorted_and_copied(visit, story, rule_set, downloaded):
    page = visit(story(), "--oracle", 2, "--rules", rule_set(**{"=a_1": WRONG, "b": RIGHT}))
    names = page.locator("#precedence tbody th a")
    page.get_by_role("button", name="Link precision", exact=True).click()
    page.reload()
    expect(names).to_have_text(["b", "=a_1"])
    page.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    figure = page.locator("figure", has=page.locator("#precedence"))
    figure.get_by_text("Copy CSV").click()
    best, worst = csv.DictReader(page.evaluate("copied").splitlines())
    assert (best["Rule"], best["Link precision"], best["Link precision, 95% from"]) == ("b", "100.0", "20")
    assert (worst["Rule"], worst["Effect on F1"], best["Link precision where it won"]) == ("'=a_1", "-100.0", "")
    figure.get_by_text("Copy LaTeX").click()
    latex = page.evaluate("copied")
    assert r"\begin{tabular}{lrrrrrrr}" in latex and r"=a\_1 & 1 & 1 & 100.0 {\scriptsize(20--100)} &" in latex
    assert r"95\% Wilson" in latex

    page.click("#theme")
    chart = ElementTree.fromstring(downloaded(page, page.get_by_text("Save SVG").first))
    assert {"Candidates accepted", "Score, %", "Recall"} <= {text.text for text in chart.findall(".//{*}text")}
    assert chart.find(".//{*}polyline").get("stroke") == "rgb(31, 85, 145)"


def test_print_is_light_whole_and_says_what_it_leaves_out(visit, story, request):
    if "firefox" in request.node.name:
        pytest.skip("Firefox cannot be told to lay a page out for print")
    page = visit(story(*map(str, range(30))), "--oracle", 5, "--rules", "symbolic")
    page.click("#theme")
    page.set_viewport_size({"width": 680, "height": 1000})  # A4 with margins of 15 mm
    page.emulate_media(media="print")
    assert page.evaluate(FITS) and page.evaluate("getComputedStyle(document.body).color") == "rgb(34, 32, 28)"
    page.evaluate("location.hash = '#rule-en-part-of-whole'")
    expect(page.locator(f"{VIEW} .folded").last).to_be_visible()
    expect(page.get_by_text("5 more are not printed")).to_be_visible()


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
    page.click("nav .rules a")
    for selector in ("h1", ".lede", ".funnel", "pre", ".card h3", ".card .meta"):
        expect(page.locator(f"{VIEW} {selector}")).to_contain_text(text)
    expect(page.locator(f"{VIEW} .context .wrong-antecedent")).to_have_text(text)
    expect(page.locator(f"{VIEW} .context .anaphor")).to_have_text("The roof")
    page.locator(f"{VIEW} .card .meta a").last.click()
    expect(page.locator("#document h1")).to_have_text(text)
    assert page.locator("img").count() == 0


def test_the_theme_can_be_switched(visit):
    page = visit("--rules", "part-of-whole")
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.click("#theme")
    page.reload()
    assert page.evaluate(background) != light
