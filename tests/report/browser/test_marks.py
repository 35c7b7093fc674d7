"""Correcting links, and the ways in which marks could be lost."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

HOUSE, READING = "a house", "document?name=house"
SELECT = """([row, phrase]) => {
    const sentence = document.querySelectorAll(".row:not(.heads) > p")[row];
    const walker = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(phrase));
    const [range, at] = [new Range(), walker.currentNode.data.indexOf(phrase)];
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + phrase.length);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    return [left + 1, right - 1, (top + bottom) / 2];
}"""


def drag_over(page, row, phrase):
    page.locator(".row:not(.heads) > p").nth(row).scroll_into_view_if_needed()
    left, right, height = page.evaluate(SELECT, [row, phrase])
    page.mouse.move(left, height)
    page.mouse.down()
    page.mouse.move(right, height, steps=2)
    page.mouse.up()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def has_marked(page, count, right):
    expect(page.locator("#marks")).to_contain_text(f"{count} link{'s' * (count != 1)} marked, {right} right")


def test_two_tabs_keep_each_others_marks(visit, tab, house, save):
    first = visit(*house, view="links")
    second = tab(first.url)
    first.bring_to_front()
    press(first, "j y j y j y j y j y")
    second.bring_to_front()
    second.locator("#links .judge .wrong").last.click()
    has_marked(first, 6, 5)
    second.reload()
    assert list(save(second).values()).count(True) == 5
    expect(first.locator("#marks")).to_contain_text("All saved")


@pytest.mark.parametrize("format", [1, 2])
def test_a_newer_file_overrides_old_marks_in_the_browser(visit, house, save, format):
    page = visit(*house, view="links")
    press(page, "j y")
    save(page)
    text, mark = Path("marks.jsonl").read_text("utf-8").splitlines()
    mark = json.loads(mark) | {"right": False}
    old_style = json.dumps({key: mark[key] for key in ("doc", "anaphor", "antecedent", "right")})
    Path("marks.jsonl").write_text(old_style if format == 1 else f"{text}\n{json.dumps(mark)}", "utf-8")
    page = visit(*house, "--judgements", "marks.jsonl", view="links")
    has_marked(page, 1, 0)
    assert save(page, "again.jsonl") == {("The roof", HOUSE): False}
    press(page, "j y")
    page.reload()
    has_marked(page, 1, 1)


def test_a_rerun_without_the_file_keeps_the_marks_and_two_files_both_count(visit, house, save):
    page = visit(*house, view="links")
    press(page, "j y")
    save(page, "one.jsonl")
    has_marked(visit(*house, "--judgements", "one.jsonl"), 1, 1)
    page = visit(*house, view="links")
    has_marked(page, 1, 1)
    page.get_by_text("Discard").click()
    page.locator("#links .judge .wrong").last.click()
    assert save(page, "two.jsonl") == {("The chimney", HOUSE): False}
    page.get_by_text("Discard").click()
    page = visit(*house, "--judgements", "one.jsonl", "--judgements", "two.jsonl")
    has_marked(page, 2, 1)
    assert page.result.summary["judgements"]["marked"] == 2


def test_marks_belong_to_the_text_and_not_to_the_address(run, tab, site, house, write):
    run(*house)
    page = tab(f"{site}/out/report.html#links")
    press(page, "j y j y")
    shutil.copytree("out", "copy")
    original = Path("texts/house.txt").read_bytes()
    write("texts/house.txt", "They rented a cottage for the summer. The roof was made of straw.")
    run(*house)
    page.reload()
    expect(page.locator("#marks")).to_be_hidden()
    expect(page.locator("#gone")).to_be_hidden()
    page.locator("#links .judge .wrong").click()
    has_marked(page, 1, 0)
    page.get_by_text("Discard").click()
    has_marked(tab(f"{site}/copy/report.html"), 2, 2)
    write("texts/house.txt", original)
    run(*house)
    page.reload()
    has_marked(page, 2, 2)


def test_y_and_n_act_on_the_link_in_focus(visit, house, save):
    page = visit(*house, view=READING)
    press(page, "j Enter y j n")
    page.locator(".row > p .anaphor", has_text="The window").click()
    page.locator(".opened summary").click()
    press(page, "y j n")
    expected = {"The roof": True, "The door": False, "The window": True, "The cellar": False}
    assert save(page) == {(anaphor, HOUSE): right for anaphor, right in expected.items()}


@pytest.mark.parametrize("is_saved", [True, False])
def test_marks_are_found_again_in_an_edited_text_and_the_rest_are_listed(visit, house, save, write, is_saved):
    page, path = visit(*house, view="links"), Path("texts/house.txt")
    press(page, "j y j n j y")
    expect(page.locator("#marks")).to_contain_text("3 unsaved changes")
    if is_saved:
        save(page)
        page.get_by_text("Discard").click()
    write(path, "😀 News\n\n" + path.read_text().replace("The door stuck. ", "").replace("The roof", "The\r\nroof"))
    page = visit(path.resolve(), *house[1:], *["--judgements", "marks.jsonl"] * is_saved)
    has_marked(page, 2, 2)
    expect(page.locator("details.warning:visible li")).to_have_text([f"house: 'The door' → '{HOUSE}'"])
    assert len(save(page, "later.jsonl")) == 3
    summary = visit(*house, "--judgements", "later.jsonl").result.summary
    assert (summary["judgements"]["marked"], len(summary["gone"])) == (2, 1)


def test_marks_that_release_0_2_left_in_the_browser_are_kept(visit, house, save):
    page = visit(*house)
    roof, target = (page.result.links[0][end] for end in ("anaphor", "antecedent"))
    key = ["house", *(end[name] for end in (roof, target) for name in ("start_char", "end_char", "text"))]
    marks = json.dumps([[json.dumps(key), True], [json.dumps([*key[:3], "The well", *key[4:]]), False]])
    page.evaluate("marks => localStorage.setItem(`rulebridge marks ${location.pathname}`, marks)", marks)
    page.reload()
    page.reload()
    assert save(page) == {("The roof", HOUSE): True, ("The well", HOUSE): False}


def test_a_browser_that_cannot_store_marks_says_so(visit, house, save):
    page = visit(*house, view="links")
    page.evaluate("void (Storage.prototype.setItem = () => { throw Error() })")
    press(page, "j y")
    expect(page.locator("#marks")).to_contain_text("1 unsaved change: this browser cannot keep them")
    assert save(page) == {("The roof", HOUSE): True}


def by_keys(page):
    press(page, "j y r Control+a")
    page.keyboard.type("part, of it\n")
    press(page, "j 2 j c ArrowRight Enter j e ArrowRight Enter j n j n u k y n j")
    press(page, "a ArrowDown ArrowRight ArrowLeft Shift+ArrowRight Enter" + " ArrowUp" * 15 + " ArrowDown Enter f")


def by_mouse(page):
    def note(text):
        return page.locator(".note", has_text=text).first

    note("The roof").locator(".right").click()
    page.fill("#relation", "part, of it")
    note("The door").locator(".pair").click()
    page.locator(".opened .choose").nth(1).click()
    note("The window").locator(".pair").click()
    page.get_by_role("button", name="Antecedent…").click()
    drag_over(page, 0, "house")
    note("The cellar").locator(".pair").click()
    page.get_by_role("button", name="Anaphor…").click()
    drag_over(page, 5, "ella")
    note("The stairs").locator(".wrong").click()
    note("The chimney").locator(".wrong").click()
    page.get_by_role("button", name="Undo").click()
    drag_over(page, 8, "The owner")
    page.get_by_role("button", name="Add link…").click()
    page.locator(".row > p .antecedent").first.click()
    page.get_by_role("button", name="Accept 1 and finish").click()


@pytest.mark.parametrize("correct", [by_keys, by_mouse])
def test_a_text_is_corrected_finished_exported_and_gold(visit, run, house, save, correct):
    page = visit(*house, view=READING)
    correct(page)
    expect(page.locator("#toolbar")).to_contain_text("Finished")
    save(page)
    result = run(*house, "--judgements", "marks.jsonl", "--write", "jsonl")
    [document] = map(json.loads, next(Path("out/jsonl").iterdir()).read_text("utf-8").splitlines())
    links = [[document["text"][slice(*link[end])] for end in ("anaphor", "antecedent")] for link in document["links"]]
    assert links == [
        ["The roof", HOUSE],
        ["The door", "a lake"],
        ["The window", "house"],
        ["cellar", HOUSE],
        ["The chimney", HOUSE],
        ["The owner", HOUSE],
    ]
    assert document["links"][0]["relation"] == "part, of it"
    assert result.summary["gold"] == 6
    assert run("marks.jsonl", *house[1:], out="gold").summary["resolution"] == result.summary["resolution"]


def test_the_least_certain_documents_can_come_first(visit, write):
    for name, part, score in ("sure", "roof", 0.9), ("unsure", "door", 0.2), ("done", "cellar", 0.1):
        write(f"texts/{name}.txt", f"We bought a house. The {part} was old.")
        rule = {"rule": name, "score": score, "anaphor": [f"head is {part}"], "antecedent": {"prefer": ["closest"]}}
        write(f"rules/en/{name}.yaml", json.dumps(rule))
    rules = write("all.yaml", "precedence: [sure, unsure, done]")
    page = visit("texts", "--lang", "en", "--rules", rules, view="document?name=done")
    press(page, "f")
    page.click("nav a[href='#documents']")
    page.select_option("#documents [name=order]", "uncertain")
    expect(page.locator("#documents tbody th a")).to_have_text(["unsure", "sure", "done"])
