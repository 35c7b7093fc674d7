from pathlib import Path

import pytest

from rulebridge import RulebridgeError
from rulebridge.formats import input_files

TEXT = "Moving\n\nWe bought a house. It is old.\nThe roof leaks."
MARKS = """\
T1\tplace 18 25\ta house
T2\tMention 27 29\tIt
T3\tobject 38 41;42 46\tThe roof
*\tCoreference T1 T2
A1\tStatus T3 mediated
#1\tAnnotatorNotes T3\ta note
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("link", ["Arg1:T3 Arg2:T2", "Arg1:T2 Arg2:T3", "Antecedent:T2 Anaphor:T3"])
def test_mentions_chains_status_and_links(write, seen, link, line_end):
    write("a.txt", TEXT.replace("\n", line_end).encode())
    found = seen(write("a.ann", f"{MARKS}R1\tBridging_part {link}\t\n"))
    assert found.chains == [["a house", "It"], ["The roof"]] and found.links == {"The roof": ["a house", "It"]}
    assert list(found.gold.status.values()) == ["mediated"] and not found.damage
    assert found.document.words.sentence == [0] + [1] * 5 + [2] * 4 + [3] * 4
    assert input_files([Path()]) == [Path("a.ann")]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("T4\tplace 0 6\tKitchen", "a.txt does not have 'Kitchen' at these offsets"),
        ("R1\tBridging Arg1:T3 Arg2:T9", "the relation 'Bridging' joins no two spans"),
        ("R1\tOwns Arg1:T3 Arg2:T1", "the relation 'Owns' is neither coreference nor bridging"),
    ],
)
def test_damage_is_noted(write, seen, line, fault):
    write("a.txt", TEXT)
    assert seen(write("a.ann", MARKS + line)).damage == [f"a.ann:7: {fault}; left out"]


def test_the_text_must_be_there(write, seen):
    with pytest.raises(RulebridgeError, match=r"a\.txt, which is missing"):
        seen(write("a.ann", MARKS))
