"""Predictions that are read back are gold only once someone has corrected them."""

import re
from pathlib import Path

import pytest

from rulebridge.core.document import Document
from rulebridge.core.files import files_below
from rulebridge.formats import Reading, read_file
from rulebridge.formats.exports import Exports
from rulebridge.formats.provenance import FILE_REMARK
from rulebridge.formats.reading import tokenised_document
from rulebridge.formats.writing import Annotation, Bridge

FORMATS = ["conllu", "webanno", "ua", "jsonl"]
RULE = "rule: any\nanaphor: [head is roof]\nantecedent: {where: [head is house]}\nrelation: guess"


@pytest.fixture
def exported(write, run):
    def export(to):
        text = write("a.txt", "Ann bought a house. She likes it. The roof leaks.")
        run(text, "--rules", write("any.yaml", RULE), "--write", to, out="first")
        [file] = files_below(Path("first", to))
        return file

    return export


@pytest.mark.parametrize("to", FORMATS)
def test_uncorrected_predictions_are_neither_gold_nor_given(exported, run, cli, to):
    [reading] = read_file(file := exported(to))
    assert reading.gold is None and reading.document.mentions is None and not reading.document.has_chains
    again = run(file, "--rules", "any.yaml")
    assert again.links and not again.summary.get("resolution") and "nobody corrected" in again.out + again.err
    assert cli("convert", file, "--out", "copy.conllu").status == 0
    [copy] = read_file(Path("copy.conllu"))
    assert copy.gold is None and not copy.document.has_chains and len(copy.unabridged.gold.links) == 1


@pytest.mark.parametrize("to", FORMATS)
def test_corrected_links_are_gold_but_untouched_chains_are_not_given(exported, run, to):
    file = exported(to)
    file.write_text(file.read_text().replace("guess", "part"))
    [reading] = read_file(file)
    assert [link.relation for link in reading.gold.links.values()] == ["part"] and not reading.document.has_chains
    assert run(file, "--rules", "any.yaml").summary["resolution"]["f1"] == 100


@pytest.mark.parametrize("to", FORMATS[:3])
def test_without_its_remark_a_file_is_the_users_own(exported, to):
    file = exported(to)
    file.write_text(re.sub(".*rulebridge.*\n", "", file.read_text()))
    [reading] = read_file(file)
    assert reading.gold.links and reading.document.has_chains


def test_an_export_of_the_first_release_is_not_gold(exported):
    file = exported("conllu")
    file.write_text(re.sub("# rulebridge.*", FILE_REMARK, file.read_text()) * 2)
    assert [(each.gold, each.document.has_chains) for each in read_file(file)] == [(None, False)] * 2


@pytest.mark.parametrize("to", FORMATS)
def test_one_export_may_hold_finished_documents_and_predicted_ones(write, to):
    label = "a part, 100% (or so) | x=y"
    cases = [([Bridge((1, 2), (0, 1), label)], False), ([], False), ([Bridge((1, 2), (0, 1))], True)]
    exports, source = Exports([to], [write("a.txt", "text")], Path("out")), Path("a.txt")
    for number, (bridges, is_predicted) in enumerate(cases):
        document = tokenised_document(str(number), ["house", "roof"], [0, 0])
        exports.add([Reading(Document("", ""), file=source)], [Annotation(document, bridges, is_predicted)])
    exports.finish()
    linked, empty, predicted = (each.gold for file in files_below(Path("out")) for each in read_file(file, "en"))
    assert [link.relation for link in linked.links.values()] == [label]
    assert empty.is_labelled and not empty.links and predicted is None
