import json
from pathlib import Path

import pytest
from toy import conllu

OPTIONS = ("--lang", "en", "--no-report", "--rules")


@pytest.fixture
def runs(run, write, project):
    write("rules/en/wide.yaml", "rule: wide\nanaphor: head in [sun, door, leaf]\nantecedent: {prefer: type is place}")
    return lambda corpus="corpus": [run(corpus, *OPTIONS, rules, out=rules) for rules in ("part", "wide")]


def test_links_gained_and_lost(cli, runs, says):
    runs()
    out = cli("compare", "part", "wide").out
    assert "Gained 3 links (1 not bridging, 1 right, 1 wrong antecedent)" in out and "Lost 1 link (1 right)" in out
    assert says(out, "+ The door -> A house (first; wide; right)") and says(out, "- The roof -> A house")
    assert says(out, "resolution F1 50.0 33.3 -16.7 1.0000")


def test_scores_are_the_runs_own_and_a_steady_gain_is_significant(cli, runs, write):
    write("many.conllu", conllu(*[f"[A house]h:place fell{n} . [We] left . [The door]<h broke ." for n in range(8)]))
    before, after = runs("many.conllu")
    found = json.loads(cli("compare", "part", "wide", "--json").out)
    assert found["resolution"] == {
        "before": before.summary["resolution"],
        "after": after.summary["resolution"],
        "p": 2 / 2**8,
    }
    assert found["accuracy"] == {"only_before": 0, "only_after": 8, "p": 2 / 2**8}


def test_without_gold_there_are_links_and_no_scores(cli, runs, write):
    runs(write("plain.conllu", conllu("[A house]:place fell . [The roof] broke .")))
    out = cli("compare", "part", "wide").out
    assert "Lost 1 link\n" in out and "No scores: the input has no gold links" in out


def test_only_the_same_documents_are_compared(cli, run, write, project):
    run("corpus", *OPTIONS, "part", out="one")
    other = write("other.conllu", conllu(first="[A hut]h:place fell . [The roof]<h broke ."))
    run(other, *OPTIONS, "part", out="other")
    run("corpus", other, *OPTIONS, "part", out="both")
    assert "no document in common" in cli("compare", "one", "other").err
    out = cli("compare", "one", "both").out
    assert "0 documents only before, and 1 only after" in out and "Gained 0 links" in out


def test_runs_against_different_gold_are_not_tested(cli, run, write, project):
    for name, target in (("one", "h"), ("two", "t")):
        corpus = write("in.conllu", conllu(f"[A hut]h:place hit [a tree]t . [The roof]<{target} broke ."))
        run(corpus, *OPTIONS, "part", out=name)
    assert "the gold links differ" in cli("compare", "one", "two").out


@pytest.mark.parametrize("content", ["", "not json", "[1]", '{"doc": "first"}'])
@pytest.mark.parametrize("file", ["links.jsonl", "verdicts.jsonl"])
def test_a_damaged_run(cli, runs, file, content):
    runs()
    Path("part", file).write_text(content)
    result = cli("compare", "part", "wide")
    assert result.status == 2 and "damaged" in result.err


def test_a_folder_that_is_no_run(cli, project):
    assert "corpus: no links.jsonl here" in cli("compare", "corpus", "corpus").err
