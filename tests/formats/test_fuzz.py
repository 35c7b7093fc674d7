"""However a file is damaged, it is refused with our own error, or read as a sound document that can be written."""

import random
import re
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from rulebridge import RulebridgeError
from rulebridge.core.files import PACKAGE, files_below
from rulebridge.formats import read_file
from rulebridge.formats.exports import Exports
from rulebridge.formats.writing import Annotation, Bridge

ROUNDS = 100
NOISE = [*"()[]|_*-.,;:=<#$\\\t\n\r 019ä²\x85😀", "\n\n", "-1", "9" * 30, "9" * 5000, "[1/2]", "[2/2]", "null", "1e999"]
DIRNDL = """\
#begin document a; part 001)
a 1 1 1 Das der ART _ * 2 NK * - - - (R-NEW$1 (1
a 1 1 2 Haus haus NN case=nom (LOC) 0 -- * - - (L-NEW$3) R-NEW$1) 1)

a 1 2 1 Dach dach NN _ * 0 -- * - - - (R-BRIDGING$2$1-1-2) -
#end document
"""
TEXTS = {
    "a.conll": re.sub(r"(?m)^a .*", lambda row: row[0].replace(" ", "\t"), DIRNDL),
    "a.v4_gold_conll": "#begin document (a); part 000\na 0 0 A - (1|(2)\na 0 1 b - 1)\n\na 0 0 it - (1)\n#end document",
    "a.jsonl": '{"id": 1, "text": "A roof of a house", "nps": [[0, 6], [10, 17]], "links": [[0, "of", 1]]}',
    "a.jsonlines": '{"doc_key": "a", "sentences": [["A", "b"]], "clusters": [[[0, 0]]], '
    '"bridging_pairs": [[[1, 1], [0, 0]]]}',
    "gold.jsonl": '{"text": "A b", "links": [{"anaphor": [2, 3], "antecedent": [0, 1], "coreferent": [[0, 1]]}]}',
    "slots.tsv": "#FORMAT=WebAnno TSV 3.3\n#T_SP=x.P|ROLE_x.P:bridge_x.L|x.P\n\n#Text=A b\n1-1\t0-1\tA\t*\t*\n"
    "1-2\t2-3\tb\tpart[2]\t1-1\n",
    "b.ann": "T1\tplace 0 1\tA\nT2\tx 2 3\tb\nR1\tbridge Arg1:T2 Arg2:T1\nA1\tstatus T1 new\n*\tCoref T1 T1",
    "a.csv": 'id;text\n1;"A ""b"""\n',
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\nA",
    "tei.xml": '<TEI><text><p>A<lb break="no"/><w>b</w></p></text></TEI>',
    "a.mmax": "<mmax_project><words>w.xml</words></mmax_project>",
    "Basedata/w.xml": '<?xml version="1.0" encoding="UTF-8"?><w><word id="w1">A</word><word id="w2">b</word></w>',
    "markables/a_entity_level.xml": '<m><markable id="m1" span="w1..w1"/><markable id="m2" span="w2" '
    'information_status="mediated" mediated_type="bridging" bridged_from="m1"/></m>',
}


def damaged(data, dice):
    pieces = re.findall(rb"\w+|\W", data)
    for _ in range(dice.randint(1, 3)):
        place, noise = dice.randrange(len(pieces) + 1), dice.choice([*map(str.encode, NOISE), *pieces[-60:]])
        pieces[place : place + dice.choice([0, 1, 1, 5])] = [noise] * dice.choice([0, 1, 1])
    return b"".join(pieces)


def write_all(path, readings, folder):
    exports = Exports(["conllu", "webanno", "ua", "csv"], [path], Path(folder))
    for reading in (reading for reading in readings if reading.document.words):
        size = len(reading.document.words)
        gold = Annotation.of_reading(reading).bridges
        exports.add([reading], [Annotation(reading.document, [*gold, Bridge((size - 1, size), (0, 1))])])
    exports.finish()


def assert_sound(reading):
    document, words = reading.document, reading.document.words
    assert {len(column) for column in vars(words).values()} == {len(words)}
    assert all(
        0 <= start <= end <= len(document.text) for start, end in zip(words.start_char, words.end_char, strict=True)
    )
    assert all(0 <= mention.start <= mention.head < mention.end <= len(words) for mention in document.mentions or ())
    for anaphor, link in reading.gold.links.items() if reading.gold else ():
        assert all(
            0 <= start < end <= len(words or document.text)
            for start, end in (anaphor, *link.antecedents, *link.targets)
        )


@pytest.fixture
def samples(write):
    for name, text in TEXTS.items():
        write(name, text)
    write("b.txt", "A b")
    write("a.conllu", "\n\n".join((PACKAGE / "samples" / "de.conllu").read_text().split("\n\n")[:3]))
    write_all(Path("a.conllu"), read_file(Path("a.conllu"), "de"), ".")
    doc = spacy.blank("en")("A house. The roof.")
    doc.spans["mentions"] = [doc[:2], doc[3:5]]
    write("a.spacy", DocBin(docs=[doc]).to_bytes())


@pytest.mark.parametrize("name", [*TEXTS, "a.conllu", "webanno/a.tsv", "ua/a.CONLLUA", "a.spacy"])
def test_damaged_files(samples, name):
    file, path = Path(name), Path("a.mmax" if name.endswith(".xml") and "/" in name else name)
    whole, dice, read = file.read_bytes(), random.Random(name), 0
    unpack, pack = (zlib.decompress, zlib.compress) if name == "a.spacy" else (bytes, bytes)
    for number in range(ROUNDS):
        file.write_bytes(pack(damaged(unpack(whole), dice)))
        readings = []
        with suppress(RulebridgeError):
            readings = list(read_file(path, "de"))
        for reading in readings:
            assert_sound(reading)
        write_all(path, readings, f"out/{number}")
        for written in files_below(Path(f"out/{number}")):
            if written.suffix != ".csv":
                assert list(read_file(written, "de"))
        read += bool(readings)
    assert 0 < read < ROUNDS + (name == "b.ann")  # there, a faulty line is only damage
