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
