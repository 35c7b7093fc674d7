import pytest

from rulebridge import RulebridgeError
from rulebridge.formats import read_file

HOUSE = """
    # newdoc id = house
    # global.Entity = eid-etype-head-infstat
    1 A 2 Entity=(e1-place-2-new
    2 house 0 Entity=e1)

    1 The 2 {}Entity=(e2-object-2-acc:inf
    2 roof 0 Entity=e2)
"""


@pytest.fixture
def read(write, conllu, seen):
    return lambda text: seen(write("a.conllu", conllu(text)))


def test_mentions_and_gold_are_read_without_a_final_newline(read):
    found = read(HOUSE.format("Bridge=e1<e2:part|"))
    assert (found.document.id, found.document.text) == ("house", "A house The roof")
    assert found.document.mentions == [(0, 2, 1, 0, "place"), (2, 4, 3, 1, "object")]
    assert found.links == {"The roof": ["A house"]}
    assert found.gold.links[2, 4].relation == "part" and found.gold.status[2, 4] == "acc:inf"
    assert found.document == read(HOUSE.format("").replace("acc:inf", "new")).document


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_line_ends_and_encodings_change_nothing(write, conllu, seen, ending, encoding):
    text = conllu(HOUSE.format("Bridge=e1<e2|")).replace("roof", "Tür")
    assert seen(write("a.conllu", text.replace("\n", ending).encode(encoding))) == seen(write("a.conllu", text))


def test_fused_words_and_empty_nodes_inside_a_mention(read):
    found = read("""
        1 Bank 0 Entity=(e1--1
        2-3 im _
        2 in 4
        3 dem 4 Entity=(e2--3
        3.1 alten _
        4 Park 1 Entity=e2)e1)
        4.1 steht _
        5 dort 1
    """)
    assert found.document.words.form == ["Bank", "in", "dem", "Park", "dort"]
    assert found.chains == [["Bank im Park"], ["im Park"]] and found.heads == ["Bank", "Park"]
    assert not found.damage


def test_documents_without_an_id_are_named_after_the_file(write, conllu):
    path = write("a.conllu", conllu("1 One 0\n\n# newdoc\n1 Two 0\n\n# newdoc id = b\n1 Three 0"))
    assert [reading.document.id for reading in read_file(path, "en")] == ["a", "a-2", "b"]


@pytest.mark.parametrize(
    ("fields", "opening", "closing"),
    [("GRP-etype-infstat-minspan", "7-place-new-2", "7"), ("entity-GRP-infstat", "place-7-new", "place-7")],
)
def test_other_entity_fields(read, fields, opening, closing):
    found = read(f"# global.Entity = {fields}\n1 A 2 Entity=({opening}\n2 house 0 Entity={closing})")
    assert found.document.mentions == [(0, 2, 1, 0, "place")] and found.gold.status == {(0, 2): "new"}


def test_a_discontinuous_mention_runs_from_its_first_part_to_its_last(read):
    found = read("1 a 4 Entity=(e1[1/2]--3)\n2 said 0\n3 red 4 Entity=(e1[2/2]--3\n4 house 2 Entity=e1[2/2])")
    assert found.chains == [["a said red house"]] and found.heads == ["house"]


def test_a_mention_across_sentences(read):
    assert read("1 Yes 0 Entity=(e1\n\n1 No 0 Entity=e1)").chains == [["Yes No"]]


def test_several_antecedents_and_a_repeated_link(read):
    found = read("1 Ann 0 Entity=(e1)\n2 Bo 1 Entity=(e2)\n3 kin 1 Bridge=e1<e3,e2<e3,e1<e3|Entity=(e3)")
    assert found.links == {"kin": ["Ann", "Bo"]} and len(found.gold.links[2, 3].targets) == 2


@pytest.mark.parametrize(
    ("misc", "fault"),
    [
        ("Bridge=e2<e2|Entity=(e2)", "a link to e2, which is its own entity"),
        ("Bridge=e9<e2|Entity=(e2)", "a link to e9, which is no entity"),
        ("Bridge=e1<e9|Entity=(e2)", "the link 'e1<e9' names no mention that starts at this word"),
        ("Entity=(e2)(e3)", "a mention of e3 has the same words as another"),
        ("Entity=(e2)(e3", "a mention of e3 never closes"),
        ("Entity=(e2)e3)", "a mention of e3 closes but never opened"),
        ("Entity=(e2)e3", "'e3' has no bracket"),
    ],
)
def test_damaged_annotation_is_noted_and_costs_nothing_else(read, misc, fault):
    found = read(f"1 house 0 Entity=(e1)\n2 roof 1 {misc}")
    assert found.damage == [f"a.conllu:2: {fault}; left out"]
    assert found.chains == [["house"], ["roof"]] and not found.links


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# c\n1 a 2\n2 b 1\n3 c 0", "a.conllu:2: the heads of this sentence form a cycle"),
        ("1 a 7", "a.conllu:1: a head in this sentence points outside it"),
        ("1 a 0\n1 b 0", "a.conllu:2: expected word 2"),
    ],
)
def test_broken_syntax_is_refused_with_its_line(read, text, message):
    with pytest.raises(RulebridgeError, match=message):
        read(text)


def test_mentions_that_are_marked_only_as_ends_of_links_stay_out_of_the_document(read):
    filler = "\n\n1 Well 0" * 100
    chain = "1 Ann 0 Entity=(e3)\n2 she 1 Entity=(e3)"
    linked = read(f"1 house 0 Entity=(e1)\n2 roof 1 Bridge=e1<e2|Entity=(e2)\n\n{chain}{filler}")
    assert linked.links == {"roof": ["house"]}
    assert linked.document == read(f"1 house 0\n2 roof 1\n\n{chain}{filler}").document
    assert linked.chains == [["Ann", "she"]] and not linked.document.has_singletons


@pytest.mark.parametrize("name", ["gum11_news_iodine", "gum11_conversation_grounded"])
def test_gum_as_released(data, seen, name):
    path = data / "formats" / "conllu" / f"{name}.conllu"
    found = seen(path, None)
    assert found.document.language == "en" and not found.damage
    assert sum(len(link.targets) for link in found.gold.links.values()) == sum(
        item.count("<") for item in path.read_text().replace("\t", "|").split("|") if item.startswith("Bridge=")
    )


def test_plain_german_treebank(data):
    [reading] = read_file(data / "formats" / "conllu" / "de_gsd_plain.conllu")
    assert reading.document.language == "de" and reading.document.mentions is None and reading.gold is None
