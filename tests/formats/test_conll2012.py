import pytest

from rulebridge import RulebridgeError

HOUSE = """\
#begin document (nw/demo/00/house); part 000
nw/demo/00/house  0  0  They    PRP  (TOP(S(NP*)  -  -  -  -  *  -
nw/demo/00/house  0  1  bought  VBD  (VP*         -  -  -  -  *  -
nw/demo/00/house  0  2  a       DT   (NP*         -  -  -  -  *  (7
nw/demo/00/house  0  3  house   NN   *))          -  -  -  -  *  7)
nw/demo/00/house  0  4  /.      .    *))          -  -  -  -  *  -

nw/demo/00/house  0  0  It      PRP  (TOP(S(NP*)  -  -  -  -  *  (7)
nw/demo/00/house  0  1  is      VBZ  (VP*         -  -  -  -  *  -
nw/demo/00/house  0  2  old     JJ   *)           -  -  -  -  *  -
nw/demo/00/house  0  3  .       .    *))          -  -  -  -  *  -

nw/demo/00/house  0  0  The     DT   (TOP(S(NP*   -  -  -  -  *  -
nw/demo/00/house  0  1  roof    NN   *)           -  -  -  -  *  -
nw/demo/00/house  0  2  leaked  VBD  (VP*)        -  -  -  -  *  -
nw/demo/00/house  0  3  .       .    *))          -  -  -  -  *  -

#end document
"""


def test_words_and_chains(write, seen):
    found = seen(write("house.v4_gold_conll", HOUSE))
    assert found.document.id == "nw/demo/00/house_000"
    assert found.document.text == "They bought a house. It is old. The roof leaked."
    assert found.chains == [["a house", "It"]] and not found.gold.is_labelled


def test_mentions_outside_the_chains_are_found(write, run):
    result = run(write("onto/house.v4_gold_conll", HOUSE).parent, "--rules", "building-part", "--oracle", 5)
    [link] = result.links
    assert link["anaphor"]["text"] == "The roof" and result.summary["setting"]["given"] == ["chains", "mentions"]
    assert sum(candidate["text"] in ("a house", "It") for candidate in link["candidates"]) == 1


def test_brackets_that_do_not_match_are_noted(write, seen):
    assert seen(write("a.conll", HOUSE.replace("  7)", "  8)"))).damage == [
        "a.conll:5: a mention of 8 closes but never opened; left out",
        "a.conll:4: a mention of 7 never closes; left out",
    ]


def test_a_file_that_was_cut_short_is_refused(write, seen):
    with pytest.raises(RulebridgeError, match="the file ends before '#end document'"):
        seen(write("a.conll", HOUSE.removesuffix("#end document\n")))


def test_dirndl_reports_its_unclosed_brackets(data, run):
    result = run(data / "dirndl" / "train.conll", "--rules", "building-part")
    assert len(result.summary["damage"]) == 10 and "Damaged annotation: 10" in result.err
    assert "never closes" in (result.folder / "report.html").read_text()


@pytest.mark.parametrize(
    "row", ["{word} {chain}", "{n}\t{word}\t{chain}\t", "{n} {word} _ 2 {chain}", "d {n} {word} - {chain}"]
)
@pytest.mark.parametrize(
    ("begin", "name"),
    [("# begin document d", "d"), ("#Begin Document (d); part 001", "d_001"), ("#begin document (__); __", "a")],
)
def test_relatives_differ_in_the_words_column_and_the_header(write, seen, row, begin, name):
    marked = {"In": "-", "1999": "(2)", "Ann": "(1", "Lee": "1)", "knew": "_", "herself": "(1)"}
    rows = (row.format(n=n, word=word, chain=chain) for n, (word, chain) in enumerate(marked.items()))
    found = seen(write("a.conll", "\n".join([begin, *rows, "", "# End document"])))
    assert found.document.id == name and found.chains == [["1999"], ["Ann Lee", "herself"]]


def test_the_potsdam_commentary_corpus(data, seen):
    found = seen(data / "pcc" / "maz-00001.conll", None)
    assert (found.document.id, found.document.language) == ("maz-00001", "de") and found.chains and not found.damage
