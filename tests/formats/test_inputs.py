"""Folders, compressed files and standard input."""

import bz2
import gzip
import io
import json
import lzma
from pathlib import Path

import pytest

from rulebridge.core import files

ENGLISH, GERMAN = "We bought a house. The roof was old.", "Wir kauften ein Haus. Das Dach ist undicht."
RULE = ("--rules", "building-part")


def documents(result):
    return [link["doc"] for link in result.links]


def test_a_folder_of_mixed_formats_and_languages_with_stray_files(write, run):
    write("in/a/house.txt", ENGLISH)
    write("in/b/house.txt", GERMAN)
    write("in/c.jsonl", json.dumps({"id": "house", "text": ENGLISH}))
    strays = [write(f"in/{name}", "a\tb") for name in ("README.txt", "folds.tsv", "notes.xlsx")]
    strays.append(Path("in/shortcut.conllu"))
    strays[-1].symlink_to("a")
    for hidden in ("in/.DS_Store", "in/a/._house.txt", "in/.git/house.txt"):
        write(hidden, b"\0\1")
    result = run("in", "in/b/../a/house.txt", *RULE, "--write", "conllu")
    assert documents(result) == ["house", f"house ({Path('in/b/house.txt')})", f"house ({Path('in/c.jsonl')})"]
    assert [link["anaphor"]["text"] for link in result.links] == ["The roof", "Das Dach", "The roof"]
    assert result.summary["skipped"] == list(map(str, strays)) and "Files passed over: 4" in result.err
    assert "\tDach\t" in Path("out/conllu/b/house.conllu").read_text()
    assert "\troof\t" in Path("out/conllu/a/house.conllu").read_text()


@pytest.mark.parametrize("out", ["out", "."])
def test_a_run_does_not_read_what_an_earlier_one_wrote_into_its_input(write, run, out):
    write("house.txt", ENGLISH)
    first, second = (run(".", *RULE, "--write", "conllu,csv", out=out) for _ in range(2))
    assert first.links == second.links and not second.summary["skipped"]


def test_only_a_runs_own_files_are_ignored(write, run):
    write("corpus/a/house.txt", ENGLISH), write("corpus/b/barn.txt", ENGLISH)
    run("corpus/a", *RULE, "--write", "conllu,csv", out="corpus/a")
    result = run("corpus", *RULE)
    assert documents(result) == ["house", "barn"] and not result.summary["skipped"]


def test_files_that_only_share_their_names_with_a_runs_are_not_ignored(write, run):
    write("in/a/links.jsonl", json.dumps({"id": "house", "text": ENGLISH})), write("in/a/summary.json", "{}")
    assert documents(run("in", *RULE)) == ["house"]


@pytest.mark.parametrize("name", ["judgements.jsonl", "judgements (1).jsonl", "checked.jsonl"])
def test_saved_judgements_are_no_input_under_any_name(write, run, name):
    write("in/court/judgements.jsonl", json.dumps({"id": "house", "text": ENGLISH}))
    [link] = run("in", *RULE).links
    saved = write(f"in/{name}", json.dumps(link | {"right": True}) + "\n")
    result = run("in", *RULE)
    assert documents(result) == ["house"] and result.summary["skipped"] == [str(saved)]


def test_one_unreadable_file_does_not_cost_the_rest(write, cli):
    write("in/a.conllu", "1\tbroken\n")
    write("in/b.txt", ENGLISH)
    Path("in/c.txt").symlink_to("gone.txt")
    result = cli("run", "in", *RULE, "--out", "out", "--write", "ua")
    assert (
        result.status == 2
        and "Files or records not read: 2" in result.err
        and "a.conllu:1: expected 10 columns" in result.err
    )
    assert json.loads(Path("out/links.jsonl").read_text())["doc"] == "b"
    assert [file.name for file in Path("out/ua").iterdir()] == ["b.CONLLUA"]


@pytest.mark.parametrize(("ending", "library"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(write, run, cli, ending, library):
    packed = library.compress(ENGLISH.encode())
    assert documents(run(write(f"in/house.txt.{ending}", packed).parent, *RULE)) == ["house"]
    for damaged in (packed[:-12], ENGLISH.encode()):
        result = cli("run", write(f"cut.txt.{ending}", damaged), *RULE)
        assert result.status == 2 and result.err.startswith(f"cut.txt.{ending}: ")


def test_a_file_past_the_limit_is_refused_however_small_it_is_packed(write, cli, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE", 2**20)
    result = cli("run", write("bomb.txt.gz", gzip.compress(b"a " * 2**20)), *RULE)
    assert result.status == 2 and "more than 1 MB" in result.err


def test_standard_input_can_be_written_back(run, monkeypatch):
    sample = (files.PACKAGE / "samples" / "de.conllu").read_bytes()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(sample)))
    assert run("-", *RULE, "--write", "conllu").links == run("--lang", "de", *RULE, out="sample").links
    assert Path("out/conllu/stdin.conllu").read_bytes().count(b"# sent_id") == sample.count(b"# sent_id")


@pytest.mark.parametrize("to", ["webanno", "ua"])
def test_count_reads_a_format_with_a_header_whole(write, cli, monkeypatch, to):
    monkeypatch.setattr("rulebridge.formats.chunks.SHARD_BYTES", 1)
    assert cli("convert", write("a.txt", f"{ENGLISH} " * 20), "--to", to, "--out", "in").status == 0
    result = cli("lexicon", "count", "in", "--lang", "en")
    assert result.status == 0, result.err
    assert "roof" in cli("lexicon", "show", "house", "--lang", "en").out
