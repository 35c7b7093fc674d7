"""The shipped rule sets, as a user meets them."""

import subprocess
import sys

import pytest

from rulebridge import Resolver
from rulebridge.cache import caching
from rulebridge.core.files import PACKAGE

PAPERS = ("hou2014", "hou2018", "pagel2018", "pagel2018-baseline", "pagel2018-gbm")


def pairs(rules, language, text):
    return [(link.anaphor.text, link.antecedent.text) for link in Resolver(rules, language).resolve(text)]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("rules", ["default", "fast", "symbolic", *PAPERS])
def test_each_finds_right_links_in_the_sample_and_can_rank_every_gold_anaphor(run, rules, language):
    assert run("--rules", rules, "--lang", language, "--no-report").summary["predicted"] > 0
    assert run("--rules", rules, "--lang", language, "--no-report", "--gold-anaphors").summary["resolution"]["r"] > 0


@pytest.mark.parametrize(
    ("language", "text", "links"),
    [
        ("en", "We bought a house. The roof leaks.", [("The roof", "a house")]),
        ("en", "We bought a house. The house is old.", []),
        ("en", "Merkel spoke. The chancellor smiled.", []),
        ("en", "The library will close on Monday.", []),
        ("en", "I read a book last week.", []),
        ("en", "Mara pushed open the door of the old cottage.", []),
        ("en", "Maria takes the bus every morning. The weather has been awful.", []),
        ("en", "We watched a film. It was long. The plot made no sense.", [("The plot", "a film")]),
        ("en", "We watched a film last night. It was long. The music was nice.", [("The music", "a film")]),
        ("en", "Hello!", []),
        ("de", "Wir kauften ein Haus. Das Dach ist undicht.", [("Das Dach", "ein Haus")]),
        ("de", "Wir kauften ein Haus. Das Haus ist alt.", []),
        ("de", "Merkel sprach. Die Kanzlerin lächelte.", []),
        ("de", "Anna kaufte ein Fahrrad. Es war billig. Der Sattel war hart.", [("Der Sattel", "ein Fahrrad")]),
        ("de", "Hallo!", []),
    ],
)
def test_default_on_everyday_sentences(language, text, links):
    assert pairs("default", language, text) == links


def test_fast_links_carry_a_score_a_relation_and_a_whole_oracle_list():
    links = Resolver("fast", oracle=5).resolve_file(PACKAGE / "samples" / "en.conllu")
    assert all(0 < link.score <= 1 and link.relation for link in links)
    assert max(len(link.candidates) for link in links if link.rule == "boosted") == 5


@pytest.mark.parametrize(("rules", "tolerance"), [("default", 10), ("boosted", 5)])
def test_scores_are_calibrated(data, run, rules, tolerance):
    """On text that the model has not seen, the mean score is about the share of links that are right.

    The dev split has more anaphors than the part of train that `default` was calibrated on, so its scores run low.
    """
    result = run(data / "gumbridge" / "dev", "--rules", rules, "--no-report")
    expected = 100 * sum(link["score"] for link in result.links) / len(result.links)
    assert expected == pytest.approx(result.summary["resolution"]["p"], abs=tolerance)


@pytest.mark.parametrize(
    ("rules", "corpus", "floor"),
    [
        ("symbolic", ["gumbridge/dev"], 21),
        ("fast", ["gumbridge/dev"], 23),
        ("default", ["gumbridge/dev"], 40),
        ("default", ["labelled/de-dev.jsonl"], 33),
        ("symbolic-dirndl", ["dirndl/train.conll", "dirndl/dev.conll"], 20),
    ],
)
def test_resolution_stays_above_its_floor(data, run, rules, corpus, floor):
    assert run(*(data / name for name in corpus), "--rules", rules, "--no-report").summary["resolution"]["f1"] >= floor


def test_leaving_out_a_rule_of_default_removes_its_links_and_no_others(write):
    sample = PACKAGE / "samples" / "en.conllu"
    links = Resolver("default").resolve_file(sample)
    fewer = Resolver(write("fewer.yaml", "extends: default\nwithout: [part]")).resolve_file(sample)
    assert list(fewer) == [link for link in links if link.rule != "part"] != list(links)


@pytest.mark.parametrize("language", ["en", "de"])
def test_default_needs_neither_pytorch_nor_lightgbm(language):
    code = f"""
import sys
sys.modules |= dict.fromkeys(["torch", "transformers", "lightgbm", "onnx"])
from rulebridge import Resolver
assert Resolver().resolve_file({str(PACKAGE / "samples" / f"{language}.conllu")!r})
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_text_has_the_same_links_alone_and_among_others():
    texts = ["We bought a house. The roof leaks.", "They went to a restaurant. The waiter was rude. " * 150, "…"]
    resolver = Resolver(lang="en")
    with caching(False):
        together = [[(link.anaphor, link.score) for link in links] for links in resolver.pipe(texts)]
        assert together == [[(link.anaphor, link.score) for link in resolver.resolve(text)] for text in texts]


def test_a_rule_set_can_give_a_rule_its_score(write):
    rules = write("mine.yaml", "precedence:\n  - part-of-whole: {score: 0.4}")
    assert [link.score for link in Resolver(rules).resolve("We bought a house. The roof leaks.")] == [0.4]


def test_a_sentence_can_be_an_antecedent():
    text = "The shop closed last May. The reason was a fire."
    assert pairs("reason-or-result", "en", text) == [("The reason", "The shop closed last May.")]


def test_a_few_links_are_listed_in_the_terminal(write, run):
    rows = run(write("house.txt", "We bought a house. The roof leaks.")).out.splitlines()
    assert any("The roof" in row and "a house" in row for row in rows)


def test_a_mistyped_path_is_not_taken_for_a_name(cli):
    assert "mine/bosted.yaml: No such file" in cli("run", "--rules", "mine/bosted.yaml").err
