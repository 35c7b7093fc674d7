"""A file gives the same documents, line numbers included, however it is cut."""

import gzip
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebridge.core.errors import RulebridgeError
from rulebridge.formats import chunks, read_file

WORD = "1\tHouses\thouse\tNOUN\t_\t_\t0\troot\t_\t{}\n\n"
PARTS = {
    "conllu": [
        *(
            "# newdoc\n",
            "# newdoc id = a\n",
            "#newdoc id = ä\n",
            "# global.Entity = etype-eid\n",
            "# global.Entity = eid-etype\n",
        ),
        *map(WORD.format, ["_", "Entity=(place-object)", "Entity=(place-object"]),
    ],
    "conll": [
        f"#begin document (a); part {n}\na 0 0 Häuser {chain}\n#end document\n" for n, chain in enumerate(["(1)", "(1"])
    ],
    "jsonl": ['{"text": "Häuser"}\n', '{"id": "a", "text": "Houses"}\n', "\n"],
}


def in_chunks(path, size, block=1000, cuts=chunks.BETWEEN_DOCUMENTS):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"SHARD_BYTES": size, "ANNOTATED_FACTOR": 1, "BLOCK": block}.items():
            patch.setattr(chunks, name, value)
        return [chunk for shard in chunks.shards([path], cuts) for chunk in shard]


def readings(cut):
    return [reading for chunk in cut for reading in chunk.read("en")]


@pytest.mark.parametrize("suffix", PARTS)
@given(data=st.data(), size=st.integers(1, 300), block=st.integers(150, 300), line_end=st.sampled_from(["\n", "\r\n"]))
def test_chunks_hold_what_the_file_does(suffix, data, size, block, line_end):
    parts = [*data.draw(st.lists(st.sampled_from(PARTS[suffix]), min_size=5, max_size=30)), PARTS[suffix][-2]]
    with TemporaryDirectory() as folder:
        (path := Path(folder, f"a.{suffix}")).write_bytes("".join(parts).replace("\n", line_end).encode())
        assert readings(in_chunks(path, size, block)) == list(read_file(path, "en"))


@pytest.mark.parametrize("suffix", PARTS)
def test_a_large_file_is_cut_even_if_compressed(write, suffix):
    path = write(f"a.{suffix}.gz", gzip.compress("".join(PARTS[suffix] * 50).encode()))
    assert len(cut := in_chunks(path, 500)) > 3
    assert max(len(chunk.data) for chunk in cut) < 1000
    assert readings(cut) == list(read_file(path, "en"))


def test_utf_16_is_read_whole(write):
    path = write("a.jsonl", "".join(PARTS["jsonl"] * 50).encode("utf-16"))
    assert readings(in_chunks(path, 100)) == list(read_file(path, "en"))


def test_a_fault_is_given_with_its_line_in_the_file_and_what_it_costs(write):
    lines = [json.dumps({"text": "Houses"})] * 20
    lines[11] = "{ not a line of JSON"
    chunk = in_chunks(write("a.jsonl", "\n".join(lines)), 90)[2]
    with pytest.raises(RulebridgeError, match=r"a\.jsonl:12: expected"):
        readings([chunk])
    assert chunk.lines() == "lines 11 to 15"


@pytest.mark.parametrize("passage", ["<html> is\na tag.\n\n", "<html> is\r\na tag.\r\n\r\n", "a line\n"])
def test_a_text_is_cut_between_paragraphs_or_else_lines(write, passage):
    path = write("a.txt", f"Tags {passage * 40}".encode())
    cut = readings(in_chunks(path, 100, cuts=chunks.BETWEEN_PASSAGES))
    assert len(cut) > 2 and all(each.document.text.split()[-1] == passage.split()[-1] for each in cut)
    assert " ".join(each.document.text for each in cut).split() == path.read_text().split()
