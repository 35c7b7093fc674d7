"""The page under `rulebridge serve`."""

from pathlib import Path

from playwright.sync_api import expect

RULE, LIST = Path("rules/en/part.yaml"), Path("lexicons/en/my_parts.txt")


def test_a_correction_goes_to_disk_and_to_other_tabs_and_a_finished_text_is_scored(tab, served, run, house):
    first, second = tab(f"{served}#document?name=house"), tab(f"{served}#overview")
    first.bring_to_front()
    first.keyboard.type("jnjy")
    expect(first.locator("#marks")).to_have_text("2 links marked, 1 right: 50.0%Saved in judgements.jsonl")
    assert run(*house, "--judgements", "judgements.jsonl").summary["judgements"]["marked"] == 2
    first.keyboard.type("f")
    first.click("nav a[href='#overview']")
    for page in first, second:
        page.bring_to_front()
        expect(page.locator("#overview .lede")).to_contain_text("5 of the 5 gold links right")
    Path("judgements.jsonl").unlink()
    expect(second.locator("#marks")).to_be_hidden()


def test_a_correction_that_cannot_be_written_waits_in_the_browser(tab, served, write):
    page = tab(f"{served}#links")
    write("judgements.jsonl", "half a line")
    page.keyboard.type("jy")
    expect(page.locator("#marks")).to_contain_text("1 unsaved change: judgements.jsonl:1: expected")
    page.reload()
    write("judgements.jsonl", "")
    expect(page.locator("#marks")).to_contain_text("Saved in")
    assert '"right": true' in Path("judgements.jsonl").read_text("utf-8")


def test_editing_a_rule_and_a_word_list(tab, served):
    page, text = tab(f"{served}#rule-en-part"), RULE.read_text()
    page.locator("#rule-en-part").get_by_role("link", name="Edit").click()
    expect(page.locator("#source")).to_have_value(text)
    page.fill("#source", text.replace("farthest", "farthst"))
    page.click("#save-file")
    expect(page.locator("#lines .has-error")).to_have_attribute("data-line", "8")
    expect(page.locator("#lines em")).to_contain_text("'farthst'")
    page.fill("#source", text.replace("farthest", "highest word_count").replace("house, ", ""))
    page.keyboard.press("Control+s")
    expect(page.locator("#changes h3")).to_have_text(["Gained 6 links", "Lost 6 links"])
    expect(page.locator("#problems")).to_be_hidden()

    page.select_option("#files", str(LIST))
    expect(page.locator("#source")).to_have_value(LIST.read_text())
    LIST.write_text("roof\nowner\n")
    expect(page.locator("#source")).to_have_value("roof\nowner\n")
    expect(page.locator("#changes h3")).to_have_text(["Gained 1 link", "Lost 5 links"])
    expect(page.locator("nav .rules")).to_have_text("part 2")
    page.fill("#source", "door\n")
    LIST.write_text("window\n")
    page.get_by_text("Save mine over it").click()
    expect(page.locator("#changes li").first).to_contain_text("The door")


def test_trying_a_text_and_find(tab, served):
    page = tab(f"{served}#try")
    page.fill("#try textarea", "They saw a cottage. The door was open, and <b>the dog</b> barked.")
    page.get_by_role("button", name="Explain").click()
    expect(page.locator("#try .account")).to_contain_text('part links "The door" to "a cottage"')
    page.get_by_role("button", name="a cottage", exact=True).click()
    expect(page.locator("#try .account")).to_contain_text("head in my_parts")
    expect(page.locator("#try .account")).to_contain_text("no link")
    page.click("nav a[href='#find']")
    for conditions, shown in {"head in my_parts\n- number is plural": "[The stairs]", "hed is x": "'head'?"}.items():
        page.fill("#find textarea", conditions)
        page.get_by_role("button", name="Find").click()
        expect(page.locator("#find pre")).to_contain_text(shown)
