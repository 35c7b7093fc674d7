from pathlib import Path

import pytest

from rulebridge import Resolver
from rulebridge.core.files import PACKAGE

SAMPLE = PACKAGE / "samples" / "en.conllu"
RULES = """
precedence:
  - rule: always-wrong
    anaphor: [is_pronoun]
    antecedent: {prefer: [closest]}
  - rule: any-definite
    anaphor: [determiner is definite, not is_modified]
    antecedent: {prefer: [closest]}
  - rule: house-part
    parameters:
      window: {default: 0, try: [0, 5]}
    anaphor: [head in building_parts]
    antecedent:
      where: [sentence_distance <= $window, head is house]
"""


def test_tune_finds_parameters_orders_by_precision_and_drops_harm(write, cli, run):
    result = cli("tune", SAMPLE, "--rules", write("mine.yaml", RULES))
    assert result.status == 0, result.err
    tuned = Resolver("mine-tuned", "en").rule_set("en").precedence
    assert tuned[0].name == "house-part"
    assert tuned[0].parameters["window"].value.text == "5"
    assert "always-wrong" not in [rule.name for rule in tuned]
    before, after = (run(SAMPLE, "--rules", name).summary["resolution"]["f1"] for name in ("mine.yaml", "mine-tuned"))
    assert before < after
    assert str(after) in result.out


def test_a_threshold_under_require_is_tuned(write, cli):
    rules = RULES.replace("where: [sentence_distance <= $window, head is house]", "where: head is house")
    write("mine.yaml", rules + "      require: sentence_distance <= $window")
    assert cli("tune", SAMPLE, "--rules", "mine.yaml").status == 0
    assert "house-part: {window: 5}" in Path("rules/en/mine-tuned.yaml").read_text()


def test_tune_overwrites_nothing(write, cli):
    write("mine.yaml", RULES)
    assert cli("tune", SAMPLE, "--rules", "mine.yaml", "--out", "mine.yaml").status == 2
    for _ in range(2):
        cli("tune", SAMPLE, "--rules", "mine.yaml")
    assert Path("mine.yaml").read_text() == RULES.lstrip()
    assert sorted(path.name for path in Path("rules/en").iterdir()) == ["mine-tuned-2.yaml", "mine-tuned.yaml"]


def test_a_single_rule_can_be_tuned(cli):
    assert cli("tune", SAMPLE, "--rules", "building-part", "--out", "tuned.yaml").status == 0
    assert [rule.name for rule in Resolver("tuned.yaml").rule_set("en").precedence] == ["building-part"]


def test_cross_validation_does_not_see_the_fold_it_scores(write, cli):
    """Only the document `house` shows that the wider window helps, so held out it gets no right link."""
    write("mine.yaml", "precedence:\n  - rule: house-part" + RULES.split("house-part")[1])
    write("folds.tsv", "doc\tfold\nhouse\ta\nelection\tb\nsurvey\tb\njourney\tb\n")
    rows = cli("tune", SAMPLE, "--rules", "mine.yaml", "--folds", "folds.tsv").out.splitlines()
    assert float(next(row for row in rows if "tuned to" in row).split()[-1]) > 0
    assert float(next(row for row in rows if "cross-validated" in row).split()[-1]) == 0


@pytest.mark.parametrize(
    ("folds", "message"), [("doc\tfold\nhouse\t1\n", "no fold for 3 of the documents"), ("a\tb\n", "folds.tsv:1")]
)
def test_a_faulty_folds_file_is_named(write, cli, folds, message):
    result = cli("tune", SAMPLE, "--rules", "building-part", "--folds", write("folds.tsv", folds))
    assert result.status == 2
    assert message in result.err


def test_tuning_needs_gold(write, cli):
    result = cli("tune", write("a.txt", "We bought a house. The roof leaks."))
    assert result.status == 2
    assert "gold links" in result.err
