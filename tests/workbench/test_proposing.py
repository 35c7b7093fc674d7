"""`propose` on small made-up corpora, in which we know what there is to find."""

import random
from pathlib import Path

import pytest

from rulebridge import Resolver

WHOLES = {"house": "roof", "car": "wheel", "book": "chapter"}
OTHERS = ("idea", "dog", "song", "teacher", "apple", "storm")
PART = """
rule: part
parameters:
  window: {default: 1, try: [1, 9]}
anaphor:
  - head in things
antecedent:
  where:
    - sentence_distance <= $window
    - head in [house, car, book]
"""


def sentence(number, article, noun, bridge=None):
    """ "A house appeared." Its one mention is the entity of this number."""
    link = "" if bridge is None else f"Bridge=e{bridge}<e{number}|"
    definite = "Def" if article == "The" else "Ind"
    return (
        f"1\t{article}\t{article.lower()}\tDET\t_\tDefinite={definite}|PronType=Art\t2\tdet\t_\t{link}Entity=(e{number}--2\n"
        f"2\t{noun}\t{noun}\tNOUN\t_\tNumber=Sing\t3\tnsubj\t_\tEntity=e{number})\n"
        "3\tappeared\tappear\tVERB\t_\t_\t0\troot\t_\t_\n\n"
    )


def corpus(documents=40, shuffled=False, decoys=False):
    """Each text names a whole among other things, and later its part. A decoy is an indefinite part with no link."""
    text, dice = "", random.Random(0)
    for number in range(documents):
        whole = dice.choice(list(WHOLES))
        phrases = [(dice.choice(["A", "The"]), dice.choice(OTHERS)) for _ in range(24)]
        antecedent = dice.randrange(2, 6)
        anaphor = antecedent + dice.randrange(1, 4)
        phrases[antecedent], phrases[anaphor] = ("A", whole), ("The", WHOLES[whole])
        if decoys:
            phrases[anaphor + 1] = ("A", dice.choice([part for part in WHOLES.values() if part != WHOLES[whole]]))
        if shuffled:
            antecedent, anaphor = sorted(dice.sample(range(len(phrases)), 2))
        text += f"# newdoc id = text{number}\n# global.Entity = eid-etype-head\n"
        text += "".join(sentence(n, *each, antecedent if n == anaphor else None) for n, each in enumerate(phrases))
    return text


@pytest.fixture
def propose(write, cli):
    def proposed(rules, **options):
        result = cli("propose", write("gold.conllu", corpus(**options)), "--rules", rules, "--lang", "en")
        assert result.status == 0, result.err
        result.text = Path("proposals/proposed.yaml").read_text(encoding="utf-8")
        result.rules = Resolver("proposals/proposed.yaml").rule_set("en").precedence
        return result

    return proposed


@pytest.fixture
def f1(run):
    return lambda *options: run("gold.conllu", "--lang", "en", "--no-report", *options).summary["resolution"]["f1"]


def test_an_empty_set_gets_a_short_rule_with_its_evidence(propose, f1):
    result = propose("empty")
    assert f1("--rules", "proposals/proposed.yaml") == 100
    assert all(len(rule.anaphor) + len(rule.antecedent.where) <= 6 for rule in result.rules if rule.antecedent)
    assert "# Held out: +100.00 F1 (+8 right, +0 wrong)" in result.text
    assert "helps in 40 documents and 5 folds" in result.text
    assert "The roof → A house (text" in result.text


@pytest.mark.parametrize(("rules", "size"), [("empty", 0), ("building-part", 1)])
def test_shuffled_labels_give_nothing(propose, rules, size):
    result = propose(rules, shuffled=True, documents=100)
    assert "Nothing to propose" in result.out
    assert len(result.rules) == size


def test_what_holds_in_two_documents_is_not_proposed(propose):
    assert "Nothing to propose" in propose("empty", documents=2).out


def test_a_rule_that_misfires_gets_one_more_condition_and_keeps_its_settings(propose, write, f1):
    write("lexicons/en/things.txt", "roof\nwheel\nchapter\n")
    write("own/part.yaml", PART)
    write("own/mine.yaml", "precedence:\n  - part: {window: 9, score: 0.5}")
    (rule,) = propose("own/mine.yaml", decoys=True).rules
    assert (len(rule.anaphor), rule.parameters["window"].value.text, rule.score) == (2, "9", 0.5)
    assert f1("--rules", "own/mine.yaml") < f1("--rules", "proposals/proposed.yaml") == 100


@pytest.mark.parametrize(
    ("line", "known", "entry"),
    [
        ("head in things", "words: [roof, wheel]", "- chapter"),
        ("pair in things", "groups: {house: [roof], car: [wheel]}", "book:"),
    ],
)
def test_a_list_gets_the_entry_that_it_lacks(propose, write, f1, monkeypatch, line, known, entry):
    monkeypatch.setattr("rulebridge.workbench.proposing.new_rules.MAX_RULES", 0)  # else a new rule fills the gap
    write("lexicons/en/things.yaml", known)
    rule = PART.replace("default: 1", "default: 9")
    if line.startswith("pair"):
        rule = rule.replace("head in things", "determiner is definite") + f"    - {line}\n"
    propose(write("part.yaml", rule))
    assert entry in Path("proposals/lexicons/en/things.yaml").read_text(encoding="utf-8")
    rules = ("--rules", "proposals/proposed.yaml")
    assert f1(*rules) < f1(*rules, "--lexicons", "proposals/lexicons") == 100


def test_nothing_is_overwritten(write, cli):
    write("proposals/proposed.yaml", "mine")
    result = cli("propose", write("gold.conllu", corpus(4)))
    assert (result.status, Path("proposals/proposed.yaml").read_text()) == (2, "mine")
    assert "overwrites nothing" in result.err
