import csv
import json
from pathlib import Path

import pytest

RULES = {"near": {"prefer": ["closest"]}, "place": {"prefer": ["type is place"]}}


def mark(link, right, candidate=0):
    return json.dumps({**link, "antecedent": link["candidates"][candidate], "right": right}) + "\n"


def test_marks_give_precision_in_the_summary_and_the_terminal(run, story, rule_set, write):
    arguments = (story("a", "b", "c", gold=False), "--oracle", 2, "--rules", rule_set(**RULES))
    a, b, _ = run(*arguments).links
    marks = mark(a, True) + mark(a, False) + "\n" + mark(a, True, 1) + mark(b, True) + mark(b | {"doc": "gone"}, True)
    result = run(*arguments, "--no-report", "--judgements", write("marks.jsonl", marks))
    assert result.summary["judgements"] == {"in_file": 4, "marked": 2, "right": 1, "precision": 50.0}
    assert [rule["judgements"] for rule in result.summary["rules"]] == [
        {"marked": 2, "right": 1, "precision": 50.0},
        {"marked": 1, "right": 1, "precision": 100.0},
    ]
    assert "all links 2 1 50.0" in " ".join(result.out.split())


def test_a_mark_does_not_count_for_other_words_at_its_place(run, story, rule_set, write):
    arguments = (story(gold=False), "--rules", rule_set(**RULES))
    marks = write("marks.jsonl", mark(run(*arguments).links[0], True).replace("storm", "flood"))
    judged = run(*arguments, "--judgements", marks).summary["judgements"]
    assert judged == {"in_file": 1, "marked": 0, "right": 0, "precision": None}


@pytest.mark.parametrize(
    "spoil", [lambda line: line[:-9], lambda line: "[]", lambda line: "{}", lambda line: line.replace("true", '"yes"')]
)
def test_a_bad_line_is_named_and_no_output_is_lost(cli, run, story, rule_set, write, spoil):
    arguments = (story(gold=False), "--rules", rule_set(**RULES))
    line, before = mark(run(*arguments).links[0], True), Path("out/report.html").read_bytes()
    result = cli("run", *arguments, "--out", "out", "--judgements", write("marks.jsonl", line + spoil(line)))
    assert result.status == 2
    assert "marks.jsonl:2: expected a JSON object" in result.err
    assert Path("out/report.html").read_bytes() == before


@pytest.fixture
def judge(write):
    """Write the judgements of a text. A link is (anaphor, antecedent, right), each phrase at its first place."""

    def write_judgements(*links, name="marks.jsonl", path="texts/house.txt", finished=False, time="2027-01-01T10:00Z"):
        text = Path(path).read_text("utf-8")
        head = {"doc": Path(path).stem, "version": str(len(text))}
        lines = [{"judgements": 2, **head, "lang": "en", "content": text}]
        for *phrases, right in links:
            ends = ({"start_char": text.index(x), "end_char": text.index(x) + len(x), "text": x} for x in phrases)
            lines.append(
                head | dict(zip(("anaphor", "antecedent"), ends, strict=True)) | {"right": right, "time": time}
            )
        lines += [head | {"finished": True, "time": time}] * finished
        return write(name, "".join(json.dumps(line) + "\n" for line in lines))

    return write_judgements


HOUSE = "a house"
CORRECTED = ("The roof", HOUSE, True), ("The door", HOUSE, False), ("The window", "a lake", True)


@pytest.mark.parametrize("format", ["conllu", "webanno", "ua", "jsonl"])
def test_the_export_is_corrected_and_only_its_finished_documents_are_gold(run, house, judge, write, format):
    write("texts/other.txt", "They own a cottage. The door is red.")
    marks = judge(*CORRECTED, ("The owner", "house", True), finished=True)
    first = run(*house, "--judgements", marks, "--write", format).summary
    again = run(Path("out", format), *house[1:], "--no-report", out="again").summary
    assert (first["gold"], first["predicted"], first["links"], first["finished"]) == (3, 6, 7, 1)
    assert (again["gold"], again["predicted"], again["documents"]) == (3, 6, 2)


def test_an_unfinished_document_keeps_its_unmarked_links(run, house, judge):
    assert "gold" not in run(*house, "--judgements", judge(*CORRECTED), "--write", "csv").summary
    rows = csv.DictReader(Path("out/links.csv").read_text("utf-8-sig").splitlines())
    links = [(row["anaphor"], row["antecedent"], row["rule"]) for row in rows]
    assert links[:3] == [("The roof", HOUSE, "part"), ("The window", "a lake", "manual"), ("The cellar", HOUSE, "part")]


def test_finished_documents_are_gold_for_other_commands(cli, house, judge):
    one, two = judge(*CORRECTED, finished=True), judge(CORRECTED[0], name="two.jsonl", finished=True)
    assert (agreement := cli("agree", one, two)).status == 0, agreement.err
    assert "Gold: an anaphor" in cli("explain", "The window", one, *house[1:]).out
    assert "no finished document" in cli("run", judge(*CORRECTED), "--out", "out").err


def test_the_later_mark_counts_in_whichever_order_the_files_come(run, house, judge):
    early = judge(("The roof", HOUSE, True))
    late = judge(("The roof", HOUSE, False), name="late.jsonl", time="2027-01-01T12:30+02:00")
    for first, second in (early, late), (late, early):
        summary = run(*house, "--no-report", "--judgements", first, "--judgements", second).summary
        assert summary["judgements"] == {"in_file": 1, "marked": 1, "right": 0, "precision": 0.0}


@pytest.mark.parametrize(
    ("old", "new", "marked", "gone", "finished"),
    [
        ("We bought", "Title\n\nWe bought", 2, 0, 1),
        ("\n", "\r\n", 2, 0, 1),
        ("The roof leaked. ", "", 1, 1, 0),
        ("The roof leaked", "The roofs leaked", 1, 1, 0),
        ("laughed.", "laughed. Then he sold us a boat, a car and a cart, all for very little money.", 2, 0, 0),
    ],
)
def test_an_edited_text_keeps_its_marks(run, house, judge, write, old, new, marked, gone, finished):
    marks, path = judge(*CORRECTED, finished=True), Path("texts/house.txt")
    write(path, path.read_text().replace(old, new).encode())
    summary = run(*house, "--no-report", "--judgements", marks).summary
    assert (summary["judgements"]["marked"], len(summary["gone"]), summary["finished"]) == (marked, gone, finished)


def test_a_mark_is_not_moved_to_another_occurrence_of_its_phrase(run, house, judge, write):
    path = write("texts/house.txt", "We bought a house. The roof leaked. Years passed. The roof leaked more.")
    marks = judge(("The roof", HOUSE, True))
    write(path, path.read_text().replace("The roof leaked. ", ""))
    assert run(*house, "--no-report", "--judgements", marks).summary["gone"] == [f"house: 'The roof' → '{HOUSE}'"]


def test_marks_of_format_1_follow_an_edit_and_another_spelling_of_the_path(run, house, write):
    write("texts/more/house.txt", "They rented a cottage. The door was red.")
    marks = write("marks.jsonl", "".join(mark(link, True) for link in run(*house, "--no-report").links))
    write("texts/house.txt", "News\n\n" + Path("texts/house.txt").read_text())
    summary = run(Path("texts").resolve(), *house[1:], "--no-report", "--judgements", marks).summary
    assert (summary["judgements"]["marked"], summary["gone"]) == (7, [])


def test_a_renamed_file_keeps_its_marks_and_judgements_beside_it_are_no_input(run, house, judge):
    marks = judge(*CORRECTED, name="texts/judgements.jsonl", finished=True)
    Path("texts/house.txt").rename("texts/home.txt")
    summary = run(*house, "--no-report", "--judgements", marks).summary
    assert (summary["documents"], summary["judgements"]["marked"], summary["gold"]) == (1, 2, 2)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('ments": 2', 'ments": 3', ":1: a later version"),
        ("a lake.", "a pond.", ":4: the text of 'house' does not have"),
    ],
)
def test_a_line_that_cannot_be_used_is_explained(cli, house, judge, write, old, new, message):
    marks = write("marks.jsonl", judge(*CORRECTED).read_text().replace(old, new))
    assert f"marks.jsonl{message}" in cli("run", *house, "--judgements", marks, "--out", "out").err
