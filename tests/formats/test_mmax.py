import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from rulebridge import RulebridgeError
from rulebridge.formats import input_files, read_file

BRIDGING = 'information_status="mediated" mediated_type="bridging"'


@pytest.fixture
def project(write):
    def make(words, name="doc", **levels):
        items = "".join(f'<word id="word_{number}">{word}</word>\n' for number, word in enumerate(words, 1))
        head = '<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE words SYSTEM "words.dtd">\n'
        write(f"p/Basedata/{name}_words.xml", f"{head}<words>{items}</words>".encode("latin-1"))
        for level, markables in levels.items():
            items = "".join(f'<markable id="m{number}" {each}/>\n' for number, each in enumerate(markables, 1))
            write(f"p/markables/{name}_{level}_level.xml", f"<markables>\n{items}</markables>")
        return write(f"p/{name}.mmax", f"<mmax_project><words>{name}_words.xml</words></mmax_project>")

    return make


@pytest.fixture
def house(project):
    def make(pointer):
        return project(
            ["A", "café", "opened", ".", "It", "stands", ".", "The", "roof", "leaks", "."],
            sentence=['span="word_1..word_4"', 'span="word_5..word_7"', 'span="word_8..word_11"'],
            coref=['span="word_1..word_2" coref_set="set_1"', 'span="word_5" coref_set="set_1"'],
            entity=[
                f'span="word_8,word_9" {BRIDGING} bridged_from="{pointer}"',
                'span="word_1..word_2" information_status="new"',
                'span="word_5" information_status="old" comp_from="m2" bridged_from="m4"',
                'span="word_3" mention="no"',
            ],
        )

    return make


def test_words_sentences_chains_status_and_links(house, seen):
    found = seen(house("m2"))
    assert found.document.text == "A café opened. It stands. The roof leaks."
    assert found.document.words.sentence == [0] * 4 + [1] * 3 + [2] * 4
    assert found.chains == [["A café", "It"], ["The roof"]] and found.links == {"The roof": ["A café", "It"]}
    assert found.gold.status == {(0, 2): "new", (4, 5): "old", (7, 9): "mediated/bridging"}


def test_a_pointer_may_list_several_targets_and_a_clause_is_no_mention(house, seen):
    found = seen(house("entity:m3;m4"))
    assert found.links == {"The roof": ["A café", "opened", "It"]} and found.document == seen(house("m2")).document


@pytest.mark.parametrize("pointer", ["m9", "empty"])
def test_a_pointer_that_leads_nowhere_is_noted(house, seen, pointer):
    found = seen(house(pointer))
    file = Path("p/markables/doc_entity_level.xml")
    assert found.damage == [f"{file}:2: the pointer '{pointer}' leads to no markable; left out"] and not found.links


def test_a_folder_is_parsed_on_its_own_tokens_and_scored(house, run):
    result = run(house("m2").parent, "--rules", "building-part")
    assert [(link["anaphor"]["start"], link["anaphor"]["end"]) for link in result.links] == [(7, 9)]
    assert result.summary["resolution"]["f1"] == 100 and not result.summary["skipped"]


LAUGHS = "".join(f"<!ENTITY e{n + 1} '{f'&e{n};' * 10}'>" for n in range(9))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (f"<!DOCTYPE w [<!ENTITY e0 'aaaa'>{LAUGHS}]><words>&e9;</words>", "not well-formed XML"),
        ('<!DOCTYPE w [<!ENTITY a SYSTEM "doc.mmax">]><words>&a;</words>', "xml:1: this is not well-formed XML"),
        ("<words>\n<word></words>", "xml:2: this is not well-formed XML"),
        (None, "doc_words.xml, which is missing"),
    ],
)
def test_bad_xml_is_refused(project, write, seen, words, message):
    path, file = project(["A"]), Path("p/Basedata/doc_words.xml")
    write(file, words) if words else file.unlink()
    with pytest.raises(RulebridgeError, match=message):
        seen(path)


def test_isnotes_has_the_counts_of_hous_table_2(data, project):
    shutil.copytree(data / "formats" / "isnotes", "p")
    for level in Path("p/markables").iterdir():
        length = max(map(int, re.findall(r"word_(\d+)", level.read_text("latin-1"))))
        project(["word"] * length, level.name.removesuffix("_entity_level.xml"))
    readings = [reading for file in input_files([Path("p")]) for reading in read_file(file, "en")]
    links = [link for reading in readings for link in reading.gold.links.values()]
    assert [note for reading in readings for note in reading.damage] == []
    assert (len(readings), sum(len(reading.document.mentions) for reading in readings)) == (50, 10_980)
    assert (len(links), sum(len(link.targets) for link in links)) == (663, 683)
    assert Counter(status for reading in readings for status in reading.gold.status.values()) == {
        "old": 3237,
        "mediated/syntactic": 1592,
        "mediated/world_knowledge_or_text": 924,
        "mediated/bridging": 663,
        "mediated/comparative": 253,
        "mediated/aggregate": 211,
        "mediated/func": 65,
        "new": 4035,
    }


@pytest.mark.parametrize(
    ("level", "house", "it", "roof"),
    [
        ("np", 'chain="set_1"', 'chain="set_1"', 'bridging_antecedent="m2" bridging_type="part"'),
        ("phrase", 'coref_set="set_4"', 'coref_set="set_4"', 'related_phrase="phrase:m2" related_rel="part"'),
        ("mine", "", 'type="anaphoric" Antecedent="m1"', 'type="bridging-part" Antecedent="m2"'),
    ],
)
def test_levels_and_attributes_may_have_any_name(write, seen, level, house, it, roof):
    words = "".join(f'<word id="w{n}">{word}</word>' for n, word in enumerate(["house", "it", "roof"], 1))
    markables = "".join(f'<markable id="m{n}" span="w{n}" {own}/>' for n, own in enumerate([house, it, roof], 1))
    write("basedata/w.xml", f"<words>{words}</words>")
    write(
        f"Markables/a_{level}_level.xml", f'<markables xmlns="www.eml.org/NameSpaces/{level}">{markables}</markables>'
    )
    write("Markables/a_pos_level.xml", '<markables><markable id="m1" span="w1..w3" tag="nn"/></markables>')
    found = seen(write("a.mmax", "<mmax_project><words>w.xml</words></mmax_project>"))
    assert found.chains == [["house", "it"], ["roof"]] and found.gold.links[2, 3].targets == {(1, 2): "part"}
    Path(f"Markables/a_{level}_level.xml").unlink()
    assert "in the levels pos" in seen(Path("a.mmax")).notes[0]
