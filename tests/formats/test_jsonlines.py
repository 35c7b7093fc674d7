import json

import pytest

WORDS = {
    "doc_key": "house",
    "sentences": [["A", "farmhouse", "stood", ";", "it", "fell", "."], ["The", "roof", "."]],
    "speakers": [["Ann"] * 7, ["-"] * 3],
    "clusters": [[[0, 1], [4, 4]], [[7, 8]]],
    "bridging_pairs": [[[7, 8], [4, 4]]],
}
PIECES = {
    "doc_key": "house",
    "sentences": [["[CLS]", "A", "farm", "##house", "stood", ";", "it", "fell", ".", "The", "roof", ".", "[SEP]"]],
    "speakers": [["[SPL]"] + ["Ann"] * 8 + ["-"] * 3 + ["[SPL]"]],
    "subtoken_map": [0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9],
    "sentence_map": [0] * 9 + [1] * 4,
    "clusters": [[[1, 3], [6, 6]], [[9, 10]]],
    "bridging_pairs": [[[9, 10], [6, 6]]],
}


@pytest.mark.parametrize("name", ["a.jsonlines", "a.jsonl"])
@pytest.mark.parametrize("record", [WORDS, PIECES])
def test_spans_include_their_last_word_and_the_anaphor_comes_first(write, seen, record, name):
    found = seen(write(name, json.dumps(record)))
    assert found.chains == [["A farmhouse", "it"], ["The roof"]] and found.links == {"The roof": ["A farmhouse", "it"]}
    assert found.document.words.sentence == [0] * 7 + [1] * 3 and found.document.speakers == ["Ann"] * 7 + [""] * 3


def test_a_span_outside_the_text_is_noted(write, seen):
    found = seen(write("a.jsonlines", json.dumps(WORDS | {"bridging_pairs": [[[7, 10], [0, 1]]]})))
    assert found.damage == ["a.jsonlines:1: the span [7, 10] of 'house' leads to no words; left out"]
