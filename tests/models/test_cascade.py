import json
from collections import Counter
from itertools import product
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from rulebridge.evaluation.scores import Tally
from rulebridge.formats import read_file
from rulebridge.models import load_model
from rulebridge.models.hou2018.mention_graph import mention_graph
from rulebridge.models.hou2018.model import collective_labels
from rulebridge.models.hou2018.train import fit_collective
from rulebridge.resolver import Resolver


def story(name, whole="house", part="roof", labels=("new", "old", "linked")):
    """ "Anna saw a house. It stood. It fell. A dog barked. The roof leaked.\""""
    new, old, linked = (f"-{label}" if label else "" for label in labels)
    return dedent(f"""\
        # newdoc id = {name}
        # global.Entity = eid-etype-head-infstat
        1 Anna Anna PROPN _ _ 2 nsubj _ Entity=(a{name}-person-1{new})
        2 saw see VERB _ _ 0 root _ _
        3 a a DET _ _ 4 det _ Entity=(w{name}-place-2{new}
        4 {whole} {whole} NOUN _ _ 2 obj _ Entity=w{name})

        1 It it PRON _ _ 2 nsubj _ Entity=(w{name}-place-1{old})
        2 stood stand VERB _ _ 0 root _ _

        1 It it PRON _ _ 2 nsubj _ Entity=(w{name}-place-1{old})
        2 fell fall VERB _ _ 0 root _ _

        1 A a DET _ _ 2 det _ Entity=(d{name}-animal-2{new}
        2 dog dog NOUN _ _ 3 nsubj _ Entity=d{name})
        3 barked bark VERB _ _ 0 root _ _

        1 The the DET _ _ 2 det _ Bridge=w{name}<p{name}|Entity=(p{name}-object-2{linked}
        2 {part} {part} NOUN _ _ 3 nsubj _ Entity=p{name})
        3 leaked leak VERB _ _ 0 root _ _

    """)


def conllu(*stories):
    lines = "".join(stories).splitlines()
    return "\n".join(line if line.startswith("#") else line.replace(" ", "\t") for line in lines) + "\n"


@pytest.fixture
def train(cli, write):
    def train_on_stories(*settings, recipe="hou2018", **story_has):
        corpus = write("train.conllu", conllu(*(story(f"s{number}", **story_has) for number in range(20))).encode())
        write("test.conllu", conllu(story("car", "car", "engine", **story_has)).encode())
        return cli("train", recipe, corpus, "--lang", "en", *(f"--set={setting}" for setting in settings))

    return train_on_stories


def statuses(result):
    lines = map(json.loads, (result.folder / "status.jsonl").read_text().splitlines())
    return [(line["mention"]["text"], line["status"]) for line in lines]


@pytest.mark.parametrize(
    "settings", [[], *(["cascade=no", f"cascade.learner={x}"] for x in ("collective", "svm", "tree"))]
)
def test_each_learner_takes_its_labels_from_the_corpus_and_finds_which_one_is_bridging(train, run, settings):
    assert train(*settings).status == 0
    result = run("test.conllu", "--lang", "en", "--rules", "hou2018")
    expected = {"Anna": "new", "a car": "new", "It": "old", "A dog": "new", "The engine": "linked"}
    assert statuses(result) == [(text, expected[text]) for text in ("Anna", "a car", "It", "It", "A dog", "The engine")]
    assert [(link["anaphor"]["text"], link["antecedent"]["text"]) for link in result.links] == [("The engine", "It")]

    model, readings = load_model(Path("rules/en/models/cascade"), "en"), list(read_file(Path("test.conllu"), "en"))
    mentions = Resolver().answers(readings).mentions
    dog, engine = (
        {r[0]: r[2] for r in model.explain(mentions, row)} for row in np.flatnonzero(mentions.is_mention)[-2:]
    )
    assert sum(engine.values()) > 0 > sum(dog.values())
    assert all(max(part.values()) == 100 for part in model.importance().values())


def test_a_corpus_without_status_teaches_bridging_against_the_rest(train, run):
    assert train(labels=("", "", "")).status == 0
    result = run("test.conllu", "--lang", "en", "--rules", "hou2018")
    assert Counter(status for _, status in statuses(result)) == {"other": 5, "bridging": 1}
    assert "status" not in result.summary


def test_status_is_scored_by_class_and_is_a_word_in_rules(train, run, write):
    train(labels=("NEW", "OLD", "LINKED"))
    write(
        "test.conllu",
        conllu(story("one", labels=("NEW", "OLD", "LINKED")), story("two", labels=("NEW", "NEW", "LINKED"))).encode(),
    )
    rule = "rule: mine\nmodels: [cascade]\nanaphor: [cascade.status is LINKED]\nantecedent: {prefer: [closest]}"
    result = run("test.conllu", "--lang", "en", "--rules", write("mine.yaml", rule))
    assert [link["anaphor"]["text"] for link in result.links] == ["The roof"] * 2
    scores = result.summary["status"]
    assert scores["accuracy"] == 83.3 and "Status accuracy: 83.3" in result.out
    assert scores["classes"]["NEW"] == {"gold": 8, "p": 100.0, "r": 75.0, "f1": 85.7}
    assert scores["confusion"]["NEW"] == {"NEW": 6, "OLD": 2, "LINKED": 0}

    resolver, total = Resolver("mine.yaml", "en"), Tally()
    for reading in read_file(Path("test.conllu"), "en"):
        total.add(Tally.of(resolver.outcome([reading])))
    assert total.summary()["status"] == scores


def test_a_run_without_such_a_model_has_no_status(run):
    result = run("--rules", "hou2014")
    assert "status" not in result.summary and not (result.folder / "status.jsonl").exists()


def test_the_pairwise_baseline_finds_anaphor_and_antecedent_at_once(train, run):
    assert train(recipe="hou2018-pairwise").status == 0
    result = run("train.conllu", "--lang", "en", "--rules", "pairwise")
    assert [(link["anaphor"]["text"], link["antecedent"]["text"]) for link in result.links] == [("The roof", "It")] * 20


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("cascade.learner=svn", "'svn' is no value of the setting 'learner'"),
        ("cascade.features=p, x", "'x' is no value of the setting 'features'"),
        ("penalty=0", "must be above 0"),
        ("joint.learner=svm", "siblings need 'learner: loglinear'"),
        ("anaphors=all", "only the learners svm and bayes"),
        ("candidates=near", "'scope' or a number of sentences"),
        ("local_depth=3, deep", "a number, or several"),
    ],
)
def test_a_bad_setting_is_refused_and_nothing_is_written(train, setting, message):
    result = train(setting)
    assert result.status == 2 and message in result.err
    assert not list(Path().glob("rules/en/models/*"))


def test_the_relations_between_mentions(write):
    text = """\
        # newdoc id = d
        # global.Entity = eid-etype-head
        1 His his PRON _ Poss=Yes 2 nmod:poss _ Entity=(e1--2(e2--2(e3--1)
        2 father father NOUN _ _ 0 root _ Entity=e2)
        3 , , PUNCT _ _ 4 punct _ _
        4 professors professor NOUN _ _ 2 conj _ Entity=(e4--1
        5 at at ADP _ _ 6 case _ _
        6 Yale Yale PROPN _ _ 4 nmod _ Entity=(e5--1)e4)
        7 and and CCONJ _ _ 10 cc _ _
        8 IBM IBM PROPN _ _ 10 compound _ Entity=(e6--3(e7--1)
        9 sales sale NOUN _ _ 10 compound _ Entity=(e8--1)
        10 staff staff NOUN _ _ 2 conj _ Entity=e6)e1)
    """
    mentions = Resolver().answers(list(read_file(write("d.conllu", conllu(dedent(text))), "en"))).mentions
    texts = [mentions.phrase(row).text for row in np.flatnonzero(mentions.is_mention)]
    found = {
        name: {(texts[a], texts[b]) for a, b in zip(*ends, strict=True)}
        for name, ends in mention_graph(mentions).items()
    }
    father, professors, staff = "His father", "professors at Yale", "IBM sales staff"
    assert found == {
        "has_child": {(father, "His"), (professors, "Yale"), (staff, "IBM")},
        "has_conjunct": {(texts[0], father), (texts[0], professors), (texts[0], staff)},
        "conjoined_to": {(father, professors), (professors, staff)},
    }


@given(st.integers(0, 10**6), st.integers(2, 6), st.integers(2, 3))
def test_collective_decoding_is_as_good_as_brute_force(seed, size, width):
    random = np.random.default_rng(seed)
    scores = random.normal(size=(size, width))
    if seed % 2:
        scores[0, 1:] = -np.inf  # as a stage of the cascade leaves it
    firsts = {relation: random.integers(size, size=size) for relation in "ab"}
    graph = {name: (first, (first + random.integers(1, size, size)) % size) for name, first in firsts.items()}
    tables = {relation: random.normal(size=(width, width)) for relation in graph}

    def total(labels):
        related = sum(tables[name][labels[first], labels[second]].sum() for name, (first, second) in graph.items())
        return scores[np.arange(size), labels].sum() + related

    best = max(total(np.array(labels)) for labels in product(range(width), repeat=size))
    assert total(collective_labels(scores, graph, tables)) == pytest.approx(best)


def test_a_label_that_only_the_child_betrays_is_learned_from_the_relation():
    child = np.arange(300) % 3
    labels = np.concatenate([(child + 1) % 3, child])
    matrix = csr_array(np.vstack([np.zeros((300, 3)), np.eye(3)[child]]))
    graph = {"has_child": (np.arange(300), 300 + np.arange(300))}
    (weights, bias), tables = fit_collective(matrix, labels[:, None] == np.arange(3), graph, penalty=1)
    assert np.array_equal(collective_labels(matrix @ weights + bias, graph, tables), labels)
    assert np.mean(collective_labels(matrix @ weights + bias, graph, {}) == labels) < 0.7
