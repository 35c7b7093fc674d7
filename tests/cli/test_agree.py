import json

import pytest
from toy import conllu

A = "[A house]h hit [a tree]t . [It]h fell . [The roof]<h hid [the door]<h . [The leaf]<t hid [the sun] ."
B = "[A house]h hit [a tree]t . [It]i fell . [The roof]<i hid [the door]<t . [The leaf] hid the sun ."


@pytest.fixture
def agree(cli, write):
    def run(*texts, options=("--json",)):
        files = [write(f"{number}.conllu", conllu(text)) for number, text in enumerate(texts)]
        result = cli("agree", *files, "--lang", "en", *options)
        return json.loads(result.out) if "--json" in options and not result.status else result

    return run


def test_two_annotators(agree):
    (found,) = agree(A, B)
    # Of 6 shared mentions A calls 3 bridging and B 2 of those: observed 5/6, by chance 1/2.
    assert (found["markables"], found["anaphors"]["observed"], found["anaphors"]["cohen"]) == (6, 0.833, 0.667)
    assert found["status"]["cohen"] == found["categories"]["acc"]["cohen"] == 0.667
    # The roof's link is shared, through "It"; the door has two different ones, and the leaf one.
    assert (found["mention_jaccard"], found["anaphor_jaccard"], found["link_jaccard"]) == (0.857, 0.667, 0.25)
    assert (found["antecedents"]["items"], found["antecedents"]["observed"]) == (2, 0.5)


def test_a_span_that_one_left_out_can_count_as_a_category(agree):
    (found,) = agree(A, B, options=("--json", "--markables", "all"))
    assert (found["markables"], found["status"]["observed"]) == (7, 0.714) and "(no mention)" in found["categories"]


def test_three_annotators_get_each_pair_and_fleiss_for_all(agree, says):
    _, same, _, together = agree(A, B, A)
    assert (same["annotators"], same["status"]["cohen"], same["link_jaccard"]) == (["A", "C"], 1, 1)
    assert (together["anaphors"]["fleiss"], together["anaphors"]["cohen"]) == (0.775, None)
    assert says(agree(A, B, A, options=()).out, "Status: Cohen's kappa 0.667 1.0 0.667 –")


def test_folders_are_matched_by_document(cli, write):
    write("a/all.conllu", conllu(one=A, two="[A hut] fell .", three="[We] left ."))
    write("b/x.conllu", conllu(two="[A hut] fell .", one=A))
    (found,) = json.loads(cli("agree", "a", "b", "--lang", "en", "--json").out)
    assert (found["documents"], found["markables"], found["link_jaccard"]) == (2, 8, 1)


def test_what_cannot_be_compared(agree, cli, write):
    assert "the words of the document 'doc1' differ between A and B" in agree(A, "[A hut] fell .").err
    assert "at least 2" in agree(A).err
    assert "holds no annotation" in cli("agree", "0.conllu", write("plain.txt", "Some text."), "--lang", "en").err


def test_the_same_annotation_in_two_formats_agrees(cli, data):
    files = data / "formats/webanno/GUM_news_iodine.tsv", data / "gumbridge/dev/GUM_news_iodine.conllu"
    (found,) = json.loads(cli("agree", *files, "--json").out)
    assert found["link_jaccard"] == 1


def test_one_annotation_agrees_with_itself_in_any_format(write, cli):
    text = "Wir wohnen in einem Haus. Auf dem Dach liegt Schnee."
    link = {"anaphor": [26, 38], "antecedent": [11, 24]}
    write("a.jsonl", json.dumps({"id": "haus", "lang": "de", "text": text, "links": [link]}))
    names = ["a.jsonl", "b.conllu", "c.tsv", "d.conllua"]
    assert [cli("convert", "a.jsonl", "--out", name).status for name in names[1:]] == [0] * 3
    assert {pair["link_jaccard"] for pair in json.loads(cli("agree", *names, "--json").out)} == {1.0}


def test_documents_with_other_names_are_matched_by_their_words(write, cli):
    def line(name, text):
        return json.dumps(
            {"id": name, "lang": "en", "text": text, "links": [{"anaphor": [6, 9], "antecedent": [0, 5]}]}
        )

    write("a.jsonl", "\n".join([line("1", "House top"), line("2", "Table leg")]))
    write("b.jsonl", "\n".join([line("x", "Table leg"), line("y", "Chair arm")]))
    [result] = json.loads(cli("agree", "a.jsonl", "b.jsonl", "--json").out)
    assert (result["documents"], result["link_jaccard"]) == (1, 1.0)
