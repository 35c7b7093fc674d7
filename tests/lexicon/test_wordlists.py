from pathlib import Path

import pytest

from rulebridge import RulebridgeError
from rulebridge.lexicon import Lexicon

WORDS = ["roof", "front door", "Wall"]


@pytest.mark.parametrize(
    ("header", "line"),
    [
        *(("", line) for line in ("{w}\t{f}", "{w} {f}", "{w};{f}", "{w},{f}", "{w}: {f}", "{w} ({f})", '"{w}",{f}')),
        *(("", line) for line in ("{n}. {w}", "{n}) {w}", "{n}.{w}", "{n}\t{w}", "    {f} {w}", "- {w}", "• {w}")),
        *(("", line) for line in ("{n}. {w} {f}", "{w}\tNN\t{f}", "{w}\t{f}\t0,5%", "{w}\t{f}\tNN", "{w};{f};;")),
        ("word\tfrequency\n", "{w}\t{f}"),
        ('"word";"share"\n', '"{w}";"1.{f}e+02"'),
        ("word,count\n", "{w},{f}"),
        ("Rank;Lemma;Freq\n", "{n};{w};{f}"),
    ],
)
def test_a_list_as_a_corpus_tool_exports_it(write, header, line):
    rows = (line.format(n=number, w=word, f=1200 // number) for number, word in enumerate(WORDS, 1))
    write("lexicons/en/mine.txt", (header + "\r\n".join(rows)).encode())
    assert list(Lexicon("en")["mine"].labels) == ["roof", "front door", "wall"]


@pytest.mark.parametrize("lines", [["formula 1"], ["2. weltkrieg", "krieg", "b 52", "g7"], ["1990", "1,000"]])
def test_numbers_in_entries_are_kept(write, lines):
    write("lexicons/en/mine.txt", "\n".join(lines))
    assert list(Lexicon("en")["mine"].labels) == lines


def test_extending_the_shipped_list(write):
    shipped = Lexicon("en")["building_parts"]
    assert shipped.holds("roof") and not shipped.holds("zorb")
    write("lexicons/en/building_parts.yaml", "extend: true\nwords: [zorb]\nexcept: [roof]")
    assert Lexicon("en")["building_parts"].labels.keys() == shipped.labels.keys() - {"roof"} | {"zorb"}


def test_a_chain_of_lists_with_groups(write):
    write("lexicons/en/pairs.yaml", "groups: {car: [door, wheel], ship: [deck], house: [roof]}\nexcept: [mast, oar]")
    write("own/en/pairs.yaml", "extend: yes\ngroups: {house: [door], boat: [mast]}\nexcept: [ship, wheel]")
    write("own/en/other.yaml", "extend: pairs\nwords: [oar]")
    lexicon = Lexicon("en", Path("own"))
    assert lexicon["pairs"].labels == {"door": "house", "mast": "boat", "roof": "house"}
    assert sorted(lexicon["pairs"].memberships["door"]) == ["car", "house"]
    assert lexicon["other"].holds("oar") and lexicon["other"].holds("roof") and not lexicon["pairs"].holds("oar")
    assert Path("lexicons/en/pairs.yaml") in lexicon.files()


@pytest.mark.parametrize("extend", ["true", "second", "vehicels"])
def test_nothing_to_extend(write, extend):
    write("lexicons/en/first.yaml", f"words: [a]\nextend: {extend}")
    write("lexicons/en/second.yaml", "words: [b]\nextend: first")
    with pytest.raises(RulebridgeError, match=r"\.yaml:2: there is no other list"):
        Lexicon("en")["first"]
