import gzip
import io
import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from rulebridge.formats import chunks
from rulebridge.lexicon import Counts, Lexicon
from rulebridge.lexicon.counts import root_log_likelihood


def sentence(*words):
    rows = (
        f"{n}\t{form}\t{form}\t{pos}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for n, (form, pos, head, relation) in enumerate(words, 1)
    )
    return "".join(rows) + "\n"


def phrase(noun, preposition, other, pos="NOUN"):
    return sentence((noun, "NOUN", 0, "root"), (preposition, "ADP", 3, "case"), (other, pos, 1, "nmod"))


def clause(noun, verb):
    return sentence(("the", "DET", 2, "det"), (noun, "NOUN", 3, "nsubj"), (verb, "VERB", 0, "root"))


CORPUS = "".join(
    [
        phrase("roof", "of", "house") * 6,
        phrase("roof", "of", "car") * 2,
        phrase("wheel", "of", "car") * 9,
        phrase("wheel", "of", "house"),
        phrase("capital", "of", "Japan", "PROPN") * 4,
        clause("roof", "leak") * 4,
        clause("wheel", "turn") * 5,
    ]
)


def g_test_root(table):
    """The statistic as SciPy computes it, signed by whether the first cell is above its expected count."""
    result = chi2_contingency(table, correction=False, lambda_="log-likelihood")
    return np.sign(table[0][0] - result.expected_freq[0][0]) * np.sqrt(max(result.statistic, 0))


def score(counts, noun, other):
    return counts.table("modifiers").association(*(np.array([counts.noun_ids[word]]) for word in (noun, other)))[0]


@pytest.fixture
def count(cli):
    def run(*arguments):
        result = cli("lexicon", "count", *arguments, "--lang", "en", "--force")
        assert result.status == 0, result.err
        return Counts.load(Path("lexicons/en/counts.npz"))

    return run


@given(st.lists(st.integers(1, 10**6), min_size=4, max_size=4))
def test_the_ratio_is_the_root_of_the_g_test(cells):
    a, b, c, d = map(float, cells)
    ours = root_log_likelihood(np.array(a), np.array(a + b), np.array(a + c), a + b + c + d)
    assert ours == pytest.approx(g_test_root([[a, b], [c, d]]), abs=1e-3)


def test_the_tables_hold_what_the_corpus_says(write, count):
    counts = count(write("corpus.conllu", CORPUS))
    assert counts.argument_ratio[counts.noun_ids["roof"]] == pytest.approx(8 / 12)
    assert counts.argument_ratio[counts.noun_ids["house"]] == 0
    assert counts.definite_ratio[counts.noun_ids["wheel"]] == pytest.approx(5 / 15)
    assert score(counts, "roof", "house") == pytest.approx(g_test_root([[6, 2], [1, 13]]))
    assert score(counts, "wheel", "house") == pytest.approx(g_test_root([[1, 9], [6, 6]]))
    assert score(counts, "capital", "<country>") > 0
    assert np.isnan(score(counts, "house", "roof"))
    leak = np.array([counts.slot_id("subject leak")] * 2)
    fits = counts.table("verbs").association(leak, np.array([counts.noun_ids["roof"], counts.noun_ids["wheel"]]))
    assert fits[0] > 0
    assert np.isnan(fits[1])


def test_only_a_nouns_top_prepositions_count(write, count):
    corpus = "".join(phrase("roof", preposition, "house") * 3 for preposition in ("of", "on", "for"))
    counts = count(write("corpus.conllu", corpus + phrase("roof", "despite", "rain") + clause("rain", "fall") * 3))
    assert np.isnan(score(counts, "roof", "rain"))
    assert not np.isnan(score(counts, "roof", "house"))


def test_shards_compression_and_jobs_change_no_count(write, count, monkeypatch):
    whole = count(write("corpus.conllu", CORPUS))
    monkeypatch.setattr(chunks, "SHARD_BYTES", 10)
    sharded = count(write("corpus.conllu.gz", gzip.compress(CORPUS.encode())), "--jobs", 2)
    for name in whole.arrays.keys() - {"vectors"}:  # a window of context ends with its shard
        assert np.array_equal(whole.arrays[name], sharded.arrays[name]), name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_plain_texts_are_parsed_and_a_repeated_one_counts_once(write, count, encoding):
    texts = ["The roof of the house fell.", "We saw the roof of a house.", "I like the roof of this house."]
    lines = [json.dumps({"text": text, "id": number}) + "\n" for number, text in enumerate([*texts, texts[0]])]
    write("in/a.jsonl", "".join(lines).encode(encoding)), write("in/copy.jsonl", lines[1])
    assert count("in").frequency_of("roof") == 3


def test_standard_input_is_counted(count, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(CORPUS.encode())))
    assert count("-").frequency_of("roof") == 12


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu.gz", gzip.compress(CORPUS.encode())[:-12], "a.conllu.gz: this compressed file is damaged"),
        ("a.conllu", CORPUS + "1\troof\n", f"a.conllu:{len(CORPUS.splitlines()) + 1}: expected 10 columns"),
    ],
    ids=["cut short", "a faulty line"],
)
def test_bad_input_is_named_with_its_line_in_the_file(write, cli, monkeypatch, name, content, message):
    monkeypatch.setattr(chunks, "SHARD_BYTES", 10)
    result = cli("lexicon", "count", write(name, content), "--lang", "en")
    assert result.status == 2 and message in result.err


def test_labelled_links_are_counted_by_their_heads(write, count):
    phrases = {"nps": [[7, 14], [16, 24], [6, 7]], "links": [[1, "of", 0], [2, "of", 0]]}  # the third covers no word
    lines = [json.dumps({"text": f"We saw a house. The roof {verb}.", **phrases}) for verb in ("fell", "sank", "broke")]
    counts = count(write("texts.jsonl", "\n".join(lines)))
    links = counts.table("links")
    assert [counts.nouns[noun] for noun in links.row(counts.noun_ids["roof"])[0]] == ["house"]
    assert links.counts.tolist() == [3]


def test_tables_are_not_replaced_unasked(write, count, cli):
    count(write("corpus.conllu", CORPUS))
    result = cli("lexicon", "count", "corpus.conllu", "--lang", "en")
    assert result.status == 2
    assert "--force" in result.err


def test_too_little_text_and_damaged_tables_are_named(write, cli):
    assert "too little text" in cli("lexicon", "count", write("a.conllu", clause("roof", "leak")), "--lang", "en").err
    write("lexicons/en/counts.npz", "not a table")
    assert "counts.npz: damaged" in cli("lexicon", "show", "roof", "--lang", "en").err


@pytest.mark.parametrize(
    ("language", "part", "whole", "unrelated"), [("en", "roof", "house", "week"), ("de", "dach", "haus", "woche")]
)
def test_the_shipped_vectors_put_related_nouns_closer(language, part, whole, unrelated):
    lexicon = Lexicon(language)
    near, far = lexicon.counts.similarity(
        *(np.array(list(map(lexicon.noun_id, words))) for words in ([part] * 2, [whole, unrelated]))
    )
    assert near > far + 0.1


def test_show_backs_off_to_a_compounds_head(cli):
    shown = cli("lexicon", "show", "Gartenlaubendach", "--lang", "de").out
    assert "for its head 'dach'" in shown
    assert "connectivity: gebäude" in shown
