from itertools import combinations, product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import coo_array

from rulebridge.features import all_features
from rulebridge.features.pool import pool
from rulebridge.formats import read_file
from rulebridge.models import load_model
from rulebridge.models.hou2018 import decoding
from rulebridge.models.hou2018.candidates import JOINT_ANAPHORS, EntityOptions, SearchScope
from rulebridge.models.hou2018.decoding import best_choices
from rulebridge.models.hou2018.model import sibling_support
from rulebridge.resolver import Resolver

HEADER = "# newdoc id = {0}\n# global.Entity = eid-etype-head\n"


def sentence(*nouns):
    """Nouns in one coordination, each as (word, entity) or (word, entity, its antecedent's entity)."""
    rows = []
    for number, (word, entity, *antecedent) in enumerate(nouns, 1):
        misc = "".join(f"Bridge={one}<{entity}|" for one in antecedent) + f"Entity=({entity}--1)"
        rows.append([number, word, word, "NOUN", "_", "_", *((1, "conj") if number > 1 else (0, "root")), "_", misc])
    return "".join("\t".join(map(str, row)) + "\n" for row in rows) + "\n"


def story(name, has_siblings):
    """ "Blick" shares its antecedent's head. Only where it is joined to that anaphor does "wug" look so far back."""
    far, near, first, second = (f"{name}{letter}" for letter in "abcd")
    opening = HEADER.format(name) + sentence(("blick", far)) + sentence(("dax", near))
    if has_siblings:
        return opening + sentence(("blick", first, far), ("wug", second, far))
    return opening + sentence(("wug", second, near))


def answers(path, coref=None):
    return Resolver(coref=coref).answers(list(read_file(Path(path), "en")))


@pytest.fixture
def antecedents(cli, run, write):
    def train_and_run(*settings, coref="given"):
        corpus = write("train.conllu", "".join(story(f"s{number}", number % 6 == 0) for number in range(60)))
        trained = cli("train", "hou2018", corpus, "--lang", "en", "--coref", coref, *(f"--set={s}" for s in settings))
        assert trained.status == 0, trained.err
        rule = "{rule: mine, models: [joint], antecedent: {prefer: [highest joint.link]}, score: joint.link}"
        rules = write("mine.yaml", f"precedence: [{rule}]")
        test = write("test.conllu", story("joined", True) + story("alone", False))
        links = run(test, "--lang", "en", "--rules", rules, "--gold-anaphors", "--coref", coref).links
        assert all(0 < link["score"] <= 1 for link in links)
        return [link["antecedent"]["text"] for link in links]

    return train_and_run


@pytest.mark.parametrize("coref", ["given", "none"])
def test_an_anaphor_follows_its_sibling(antecedents, coref):
    assert antecedents("joint.features=salience, others", coref=coref) == ["blick", "blick", "dax"]
    model, test = load_model(Path("rules/en/models/joint"), "en"), answers("test.conllu", coref)
    pairs = pool(test.mentions, np.flatnonzero(test.is_anaphor))
    follows, alone = (
        {r[0]: r[2] for r in model.explain(pairs, row)} for row in np.flatnonzero(test.is_right(pairs))[1:]
    )
    assert follows["siblings take this entity"] > 0 and "siblings take this entity" not in alone
    assert model.importance()["siblings"]["is_conjoined"] == 100


@pytest.mark.parametrize("learner", ["loglinear", "svm", "bayes"])
def test_a_local_model_does_not(antecedents, learner):
    assert antecedents("siblings=no", f"joint.learner={learner}", "candidates=2", "svm_penalty=1") == [
        "blick",
        "dax",
        "dax",
    ]


def test_a_pairwise_model_keeps_to_its_window(antecedents):
    assert antecedents("siblings=no", "joint.learner=svm", "candidates=1") == ["dax", "dax", "dax"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_shipped_models_resolve_the_sample(run, language):
    result = run("--lang", language, "--rules", "hou2018")
    assert result.summary["recognition"]["r"] > 0
    assert len((result.folder / "status.jsonl").read_text().splitlines()) == result.summary["mentions"]
    given = run("--lang", language, "--rules", "hou2018", "--gold-anaphors", out="given").summary
    assert given["recognition"]["r"] == 100 and given["antecedent_accuracy"] > 0


def test_without_coreference_the_same_words_make_a_span(write):
    text = HEADER.format("d") + "".join(
        sentence((word, f"e{n}")) for n, word in enumerate(["dax", "wug", "dax", "tove"])
    )
    tables = [answers(write("d.conllu", text), coref).mentions for coref in ("given", "none")]
    spans = [all_features()["document_span"](mentions)[mentions.is_mention] for mentions in tables]
    assert [span.tolist() for span in spans] == [[0.25] * 4, [0.75, 0.25, 0.75, 0.25]]


def test_joint_decoding_is_the_best_world_that_table_10_allows(write):
    """The brute force tries every clustering beside every choice of antecedents."""
    nouns = [("dax", "a"), ("wug", "b"), ("p", "p", "a"), ("tove", "c"), ("q", "q", "a"), ("dax", "a"), ("r", "r", "b")]
    test = answers(write("d.conllu", HEADER.format("d") + "".join(map(sentence, nouns))))
    options = EntityOptions(pool(test.mentions, anaphors := np.flatnonzero(test.is_anaphor)), SearchScope(window=9))
    own = {anaphor: np.flatnonzero(options.anaphor == anaphor) for anaphor in anaphors}
    siblings = list(zip(options.siblings.candidate, options.siblings.anaphor, strict=True))
    assert sorted(siblings) == list(combinations(anaphors, 2))
    changed = 0
    for seed in range(30):
        random = np.random.default_rng(seed)
        score, affinity = random.normal(size=len(options)), random.uniform(0.1, 2, 3) * (random.random(3) < 0.8)
        worlds = {}
        for choices, clustered in product(product(*own.values()), product([False, True], repeat=3)):
            entity = dict(zip(anaphors, options.entity[list(choices)], strict=True))
            if all((entity[a] == entity[b]) == together for (a, b), together in zip(siblings, clustered, strict=True)):
                worlds[choices] = score[list(choices)].sum() + affinity @ clustered
        total = score + sibling_support(options, score, affinity)
        found, local = (tuple(rows[values[rows].argmax()] for rows in own.values()) for values in (total, score))
        assert found == max(worlds, key=worlds.get)
        changed += found != local
    assert changed > 10


def problem(random, sizes, density):
    item = np.repeat(np.arange(len(sizes)), sizes)
    is_tied = (item[:, None] != item) & (random.random((len(item), len(item))) < density)
    return item, random.integers(-3, 4, len(item)) / 2, is_tied * random.integers(1, 6, is_tied.shape) / 2


@given(st.integers(0, 10**6), st.lists(st.integers(1, 4), min_size=1, max_size=6), st.sampled_from([0, 0.05, 0.2, 0.7]))
def test_the_solver_is_as_good_as_brute_force(seed, sizes, density):
    item, score, bonus = problem(np.random.default_rng(seed), sizes, density)

    def total(choices):
        return score[choices].sum() + bonus[np.ix_(choices, choices)].sum()

    taken = np.flatnonzero(best_choices(item, score, coo_array(bonus)))
    assert item[taken].tolist() == list(range(len(sizes)))
    everything = product(*(np.flatnonzero(item == one) for one in range(len(sizes))))
    assert total(taken) == max(total(list(choices)) for choices in everything)


def test_a_huge_web_is_cut_into_bounded_programs(monkeypatch):
    sizes, solve = [], decoding._solve
    monkeypatch.setattr(decoding, "BLOCK", 50)
    monkeypatch.setattr(decoding, "_solve", lambda *given: sizes.append(len(given[-1].bonus) // 2) or solve(*given))
    item, chain = np.repeat(np.arange(400), 2), np.arange(798)
    taken = best_choices(item, np.tile([0.1, 0], 400), coo_array((np.ones(798), (chain, chain + 2)), shape=(800, 800)))
    assert taken.tolist() == [True, False] * 400
    assert len(sizes) > 5 and max(sizes) <= 50


def test_siblings_grow_with_the_anaphors_and_not_with_their_square(write):
    nouns = [("dax", "a"), *((f"wug{number}", f"e{number}", "a") for number in range(5 * JOINT_ANAPHORS))]
    test = answers(write("d.conllu", HEADER.format("d") + "".join(map(sentence, nouns))))
    options = EntityOptions(pool(test.mentions, np.flatnonzero(test.is_anaphor)), SearchScope(window=2))
    assert len(options.siblings) == 5 * JOINT_ANAPHORS * (JOINT_ANAPHORS - 1) // 2
