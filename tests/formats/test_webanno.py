import re
from pathlib import Path

import pytest

from rulebridge import RulebridgeError
from rulebridge.formats import read_file

TWINS = ["GUM_news_iodine", "GUM_voyage_athens", "GUM_whow_joke", "GUM_conversation_grounded"]


def tsv(text):
    """Rows are written with spaces."""
    lines = [line.strip() for line in text.strip().split("\n")]
    rows = (line.replace(" ", "\t") + "\t" if line[:1].isdigit() else line for line in lines)
    return "\n".join(["#FORMAT=WebAnno TSV 3.3", *rows, ""])


PROJECT = tsv(r"""
    #T_SP=de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity|value
    #T_SP=custom.Phrase|
    #T_RL=custom.Bridging|kind|BT_custom.Phrase


    #Sentence.id=first
    #Text=🏠 Our_[house] stands.
    1-1 0-2 🏠 _ _ _ _
    1-2 3-14 Our\_\[house\] LOC * _ _
    1-3 15-21 stands _ _ _ _
    1-4 21-22 . _ _ _ _

    #Text=The rooftop leaks.
    2-1 24-27 The _ *[1] part\|whole 1-2[0_1]
    2-2 28-35 rooftop _ _ _ _
    2-2.1 28-32 roof _ *[1] _ _
    2-3 36-41 leaks _ _ _ _
    2-4 41-42 . _ _ _ _
""")


@pytest.mark.parametrize("name", TWINS)
def test_the_samples_have_the_gold_of_their_conllu_twins(data, name):
    [ours], [twin] = (
        read_file(data / path) for path in (f"formats/webanno/{name}.tsv", f"gumbridge/dev/{name}.conllu")
    )
    assert twin.gold.links and ours.gold.links == twin.gold.links and not ours.damage
    assert ours.document.words.form == twin.document.words.form
    assert [(m.start, m.end, m.entity) for m in ours.document.mentions] == [
        (m.start, m.end, m.entity) for m in twin.document.mentions
    ]


def test_a_project_with_its_own_layers_an_emoji_escapes_and_a_part_of_a_word(write, seen):
    found = seen(write("project.txt", PROJECT))
    assert found.document.text == "🏠 Our_[house] stands.\n\nThe rooftop leaks."
    assert found.links == {"The rooftop": ["Our_[house]"]} and found.gold.links[4, 6].relation == "part|whole"
    assert not found.document.has_chains and not found.damage


def test_a_chain_layer(write, seen):
    text = tsv("""
        #T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType
        1-1 0-1 A *->1-1 *[1]
        1-2 2-7 house *->1-1 *[1]
        1-3 8-10 it bridging->1-2 *[1]
        1-4 11-15 roof *->1-3 *[1]
    """)
    found = seen(write("a.tsv", text))
    assert found.chains == [["A house", "it"], ["roof"]] and found.links == {"roof": ["A house", "it"]}


@pytest.mark.parametrize(
    ("relation", "fault"),
    [
        ("bridge 9-9", "the relation from '9-9' joins no two spans"),
        ("bridge 1-1", "a link from an entity to itself"),
        ("part-of 1-2", "the relation 'part-of' is neither coreference nor bridging"),
    ],
)
def test_damaged_relations_are_noted(write, seen, relation, fault):
    header = "#T_SP=x.Referent|entity\n#T_RL=x.Coref|type|BT_x.Referent"
    found = seen(write("a.tsv", tsv(f"{header}\n1-1 0-5 house place {relation}\n1-2 6-10 roof object _ _")))
    assert found.damage == [f"a.tsv:4: {fault}; left out"]
    assert found.chains == [["house"], ["roof"]] and not found.links


def test_a_row_that_lacks_a_column_is_refused(write, seen):
    with pytest.raises(RulebridgeError, match=r"a\.tsv:3: expected the header's 5 columns, found 4"):
        seen(write("a.tsv", tsv("#T_SP=x.Referent|entity|infstat\n1-1 0-5 house place")))


def test_predictions_go_into_the_projects_own_layers(write, run):
    text = PROJECT.replace("part\\|whole", "gold").replace("rooftop\t_\t_", "rooftop\t_\t*[1]")
    rule = "rule: any\nanaphor: [head is rooftop]\nantecedent: {prefer: [closest]}\nrelation: my_own"
    run(write("a.tsv", text), "--lang", "en", "--rules", write("any.yaml", rule), "--write", "webanno")
    written = re.sub(" rulebridge = predicted.*", "", Path("out/webanno/a.tsv").read_text())
    assert written == text.replace("gold", r"my\_own")


@pytest.mark.parametrize(
    ("layers", "cells"),
    [
        ("#T_SP=x.Phrase|\n#T_RL=x.Bridging|BT_x.Phrase", {"house": "* _", "door": "* 1-4"}),
        ("#T_CH=x.Link|referenceRelation|referenceType", {"house": "bridging->1-1 *[1]", "door": "*->1-2 *[1]"}),
        ("#T_SP=x.POS|value|coarse", {}),
    ],
)
def test_any_project_gets_the_predicted_links_and_keeps_no_gold_one(write, run, seen, layers, cells):
    text = "They bought a house and a door ; its roof was old ." + " It rained ." * 40
    rows = (
        f"1-{number} {word.start()}-{word.end()} {word[0]} {cells.get(word[0], '_ _')}"
        for number, word in enumerate(re.finditer(r"\S+", text), 1)
    )
    path = write("a.tsv", tsv("\n".join([layers, *rows])))
    rule = write("any.yaml", "rule: any\nanaphor: [head is roof]\nantecedent: {where: [head is house]}")
    assert bool(seen(path).links) == bool(cells) and run(path, "--rules", rule, "--write", "webanno").links
    [(anaphor, antecedents)] = seen(Path("out/webanno/a.tsv"), unabridged=True).links.items()
    assert anaphor.endswith("roof") and any(antecedent.endswith("house") for antecedent in antecedents)


SLOTS = tsv("""
    #T_SP=x.ner.NamedEntity|value
    #T_SP=x.Phrase|entity|ROLE_x.Phrase:bridging_x.PhraseBridgingLink|x.Phrase

    #Text=Ann owns a barn and a field . The door sticks .
    1-1 0-3 Ann PER[7] _ _ _
    1-2 4-8 owns _ _ _ _
    1-3 9-10 a _ place[1] *[1] *
    1-4 11-15 barn _ place[1] *[1] *
    1-5 16-19 and _ _ _ _
    1-6 20-21 a _ place[2] *[2] *
    1-7 22-27 field _ place[2] *[2] *
    1-8 28-29 . _ _ _ _
    1-9 30-33 The _ object[3] part;near[3] 1-3[1];1-6[2]
    1-10 34-38 door _ object[3] part;near[3] 1-3[1];1-6[2]
    1-11 39-45 sticks _ _ _ _
    1-12 46-47 . _ _ _ _
""")


def test_links_in_a_slot_feature(write, seen):
    found = seen(write("a.tsv", SLOTS))
    assert found.chains == [["a barn"], ["a field"], ["The door"]] and not found.damage
    assert found.gold.links[8, 10].targets == {(2, 4): "part", (5, 7): "near"}


def test_predictions_go_into_the_slot_feature(write, run):
    rule = write("any.yaml", "rule: any\nanaphor: [head is door]\nantecedent: {where: [head is field]}\nrelation: own")
    run(write("a.tsv", SLOTS), "--rules", rule, "--write", "webanno")
    written = re.sub("#Sentence.id=.*\n", "", Path("out/webanno/a.tsv").read_text())
    assert written == SLOTS.replace("part;near", "own").replace("1-3[1];", "")


def test_new_spans_take_no_number_that_another_layer_has(write, run):
    rows = "1-1 0-3 New LOC[1]\n1-2 4-8 York LOC[1]\n1-3 9-12 has _\n1-4 13-14 a _\n1-5 15-20 mayor _"
    run(
        write("a.tsv", tsv(f"#T_SP=x.NamedEntity|value\n{rows}")),
        "--rules",
        "building-part",
        "--lang",
        "en",
        "--write",
        "webanno",
    )
    cells = [line.split("\t")[4] for line in Path("out/webanno/a.tsv").read_text().split("\n") if line[:2] == "1-"]
    assert "[2]" in cells[0] and "[1]" not in "".join(cells)


def test_chains_that_share_a_span_stay_apart(write, seen):
    rows = "1-1 0-2 Al *->1-1\n1-2 3-5 Bo *->2-1\n1-3 6-10 they *->1-2|*->2-2"
    found = seen(write("a.tsv", tsv(f"#T_CH=x.CoreferenceLink|referenceRelation\n{rows}")))
    assert found.chains == [["Al", "they"], ["Bo"]] and "two entities" in found.damage[0]


@pytest.mark.parametrize("row", ["1-1", "1-5", "1-12"])
def test_a_deleted_row_is_noticed(write, seen, row):
    with pytest.raises(RulebridgeError, match=r"a\.tsv:\d+: .*deleted"):
        seen(write("a.tsv", re.sub(rf"(?m)^{row}\t.*\n", "", SLOTS)))
