"""JSON lines, with and without gold links."""

import json
import re
from pathlib import Path

import pytest

from rulebridge.formats import read_file

TEXT = "Es war billig. Wir kauften ein Haus am See. Das Dach ist undicht."


def span(words, text=TEXT):
    return [text.index(words), text.index(words) + len(words)]


def record(anaphor="Das Dach", antecedent="ein Haus", **more):
    link = {"anaphor": span(anaphor), "antecedent": span(antecedent), "confidence": 2, "relation": "part", **more}
    return json.dumps({"id": "haus", "lang": "de", "source": "mine", "text": TEXT, "links": [link]})


@pytest.mark.parametrize(
    ("line", "f1"),
    [
        (record(), 100),
        (record("Dach", "Haus am See"), 100),
        (record("Das Dach ist", "ein Haus am"), 100),
        (record(antecedent="Es"), 0),
        (record(antecedent="Es", coreferent=[span("ein Haus")]), 100),
        (record(anaphor="undicht"), 0),
    ],
)
def test_spans_match_by_their_first_word_after_articles_and_prepositions(write, run, line, f1):
    assert run(write("a.jsonl", line), "--rules", "building-part").summary["resolution"]["f1"] == f1


def test_gold_anaphors_are_matched_as_the_scorer_matches_them(write, run):
    [link] = run(write("a.jsonl", record("Dach")), "--rules", "building-part", "--gold-anaphors").links
    assert link["anaphor"]["text"] == "Das Dach"


def test_links_are_written_and_a_record_keeps_its_other_keys(write, run):
    run(write("a.jsonl", record(anaphor="undicht")), "--rules", "building-part", "--write", "jsonl")
    written = json.loads(Path("out/jsonl/a.jsonl").read_text())
    assert written["source"] == "mine" and [link["anaphor"] for link in written["links"]] == [span("Das Dach")]


def test_links_survive_another_format(write, cli):
    assert cli("convert", write("a.jsonl", record()), "--out", "a.conllu").status == 0
    assert cli("convert", "a.conllu", "--out", "b.jsonl").status == 0
    [link] = json.loads(Path("b.jsonl").read_text())["links"]
    assert (link["anaphor"], link["antecedent"], link["relation"]) == (span("Das Dach"), span("ein Haus"), "part")


@pytest.mark.parametrize("odd", ['{"text": "👍"}', '{"text": null}', '{"text": " "}', '{"text": 7}', "[]", "{ no"])
def test_an_odd_record_is_reported_and_the_others_are_read(write, odd):
    errors, line = [], json.dumps({"text": TEXT})
    found = read_file(write("a.jsonl", f"{line}\n{odd}\n{line}"), on_error=errors.append)
    assert [reading.document.id for reading in found] == ["a-1", "a-3"]
    assert [str(error).split(": ")[0] for error in errors] == ["a.jsonl:2"]


@pytest.mark.parametrize("fault", [{"coreferent": [[5, 999]]}, {"confidence": "high"}, {"coreferent": [3]}])
def test_a_faulty_link_is_reported(write, fault):
    [reading] = read_file(write("a.jsonl", record(**fault)))
    assert not reading.gold.links and reading.damage[0].startswith("a.jsonl:1: in link 1 of 'haus'")


def test_hyperlinks_are_no_gold(write):
    [reading] = read_file(write("a.jsonl", json.dumps({"text": TEXT, "links": ["https://example.com"]})))
    assert reading.gold is None


@pytest.mark.parametrize("name", ["a.conllu", "a.tsv", "a.conllua"])
def test_coreferent_mentions_stay_right_answers_of_one_link(write, cli, seen, name):
    assert cli("convert", write("a.jsonl", record(coreferent=[span("Es")])), "--out", name).status == 0
    found = seen(Path(name), "de")
    assert found.links == {"Das Dach": ["Es", "ein Haus"]} and found.document.mentions is None
    assert [len(link.targets) for link in found.gold.links.values()] == [1]


def test_offsets_may_be_written_with_a_point_or_in_quotes(write):
    [plain] = read_file(write("a.jsonl", record()))
    [other] = read_file(write("a.jsonl", re.sub(r"\[(\d+), (\d+)\]", r'[\1.0, "\2"]', record())))
    assert other.gold == plain.gold and plain.gold.links
