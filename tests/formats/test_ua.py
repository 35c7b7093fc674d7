import re
from pathlib import Path

import pytest

from rulebridge import RulebridgeError

HOUSE = """\
# global.columns = ID FORM IDENTITY BRIDGING REFERENCE
# newdoc id = demo/house
# speaker = A
1 It     (EntityID=9-Pseudo|MarkableID=m0) _ _
2 is     _ _ _
3 Ann    (EntityID=1|MarkableID=m1|Min=5(EntityID=3|MarkableID=m3|ElementOf=7) _ _
4 's     _ _ _
5 house  ) _ kept
6 .      _ _ _

7 The    (EntityID=2|MarkableID=m2|Min=8 (MarkableID=m2|Rel=poss|MentionAnchor=m3|EntityAnchor=3 _
8 roof   ) ) _
9 leaked _ _ _
"""


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_markables_and_links(write, seen, gap):
    lines = (line if line.startswith("#") else gap.join(line.split()) for line in HOUSE.split("\n"))
    found = seen(write("a.conllu", "\n".join(lines)))
    assert (found.document.id, found.document.text) == ("demo/house", "It is Ann's house. The roof leaked")
    assert found.chains == [["Ann's house"], ["Ann"], ["The roof"]]
    assert found.links == {"The roof": ["Ann"]} and found.gold.links[6, 8].relation == "poss"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("MentionAnchor=m3|EntityAnchor=3", "MentionAnchor=m8", "11: the anchor of a link is no markable"),
        ("MentionAnchor=m3", "MentionAnchor=m2", "11: a link from an entity to itself"),
        ("leaked _", "leaked )", "13: a markable closes but never opened"),
        ("leaked _", "leaked (EntityID=5", "13: a markable never closes"),
    ],
)
def test_damage_is_noted(write, seen, old, new, fault):
    assert seen(write("a.CONLLUA", HOUSE.replace(old, new))).damage == [f"a.CONLLUA:{fault}; left out"]


def test_a_row_may_leave_its_last_columns_blank(write, seen):
    blank = re.sub(r"(?m)( +_)+$", "  ", HOUSE)
    assert blank != HOUSE and seen(write("a.CONLLUA", blank)) == seen(write("a.CONLLUA", HOUSE))


def test_a_row_that_lacks_an_earlier_column_is_refused(write, seen):
    text = "# global.columns = ID FORM LEMMA IDENTITY BRIDGING\n1 house (EntityID=1|MarkableID=m1) _"
    with pytest.raises(RulebridgeError, match=r"CONLLUA:2: expected the 5 columns of global\.columns, found 4"):
        seen(write("a.CONLLUA", text))


def test_written_back_only_the_links_change(write, run):
    rule = "rule: any\nanaphor: [head is roof]\nantecedent: {where: [head is house]}"
    run(write("a.CONLLUA", HOUSE), "--lang", "en", "--rules", write("any.yaml", rule), "--write", "ua")
    written, remarks = re.subn("# rulebridge = predicted.*\n", "", Path("out/ua/a.CONLLUA").read_text())
    expected = HOUSE.replace("poss|MentionAnchor=m3|EntityAnchor=3", "_|MentionAnchor=m1|EntityAnchor=1")
    assert remarks == 1 and written == expected
