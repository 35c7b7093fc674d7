"""No command replaces a file that it did not write, or that was edited since, unless it is forced to."""

import json
import os
from pathlib import Path

import pytest
from toy import conllu

from rulebridge.core.versions import files_version
from rulebridge.runs import Corpus
from rulebridge.runs.shard_result import ShardResult

RUN = "run", "in", "--lang", "en", "--rules", "hou2014", "--write", "conllu,webanno,csv", "--out", "out"
TEXT = "[A house]h fell . [The roof]<h fell ."
OUTPUTS = ["report.html", "links.jsonl", "summary.json", "links.csv", "conllu/a.conllu", "webanno/b/0002-two.tsv"]


@pytest.fixture(autouse=True)
def corpus(write):
    write("in/a.conllu", conllu(house=TEXT)), write("in/b.conllu", conllu(one=TEXT, two=TEXT))


@pytest.fixture
def refused(cli, monkeypatch):
    """Assert that a command names a file and stops, before it has read a document or changed any file."""

    def contents():
        return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}

    def check(command, file, advice="--force"):
        before = contents()
        with monkeypatch.context() as patch:
            for owner, name in (ShardResult, "of"), (Corpus, "__iter__"):
                patch.setattr(owner, name, lambda *arguments: pytest.fail("the work began"))
            result = cli(*command)
        assert result.status == 2 and result.err.startswith(f"{file}: ") and advice in result.err
        assert contents() == before

    return check


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_run_keeps_a_users_file(cli, write, refused, name):
    refused(RUN, file := write(f"out/{name}", "mine"))
    assert cli(*RUN, "--force").status == 0 and file.read_text(encoding="utf-8") != "mine"


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_rerun_replaces_its_own_files_but_keeps_an_edited_one(cli, write, refused, name):
    assert cli(*RUN).status == cli(*RUN).status == 0
    file = Path("out", name)
    write(file, file.read_bytes().replace(b'"links"', b'"mine"') + b"\n")
    refused(RUN, file)


def test_a_file_that_is_saved_during_the_run_is_kept(cli, write, monkeypatch):
    resolve = ShardResult.of
    monkeypatch.setattr(ShardResult, "of", lambda *given: write("out/report.html", "mine") and resolve(*given))
    assert cli(*RUN).status == 2 and list(Path("out").iterdir()) == [Path("out/report.html")]
    assert Path("out/report.html").read_text() == "mine"


def test_a_file_that_the_run_does_not_write_is_no_obstacle(cli, write):
    files = [write(f"out/{name}", "mine") for name in ("report.html", "conllu/other.conllu", "webanno/b/notes.tsv")]
    assert cli(*RUN, "--no-report").status == 0 and all(file.read_text() == "mine" for file in files)


def test_an_export_that_outlived_a_run_is_still_replaced(cli, write):
    cli(*RUN), write("in/a.conllu", "")
    assert cli(*RUN).status == 2
    write("in/a.conllu", conllu(barn=TEXT))
    assert cli(*RUN).status == 0 and "barn" in Path("out/conllu/a.conllu").read_text()


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_folder_of_release_0_2_0_is_reused(cli, write, refused, is_edited):
    report, links = write("out/report.html", "<p>"), write("out/links.jsonl", "{}\n")
    summary = {"format": 1, "links": 1, "written": {"report.html": files_version([report])}}
    written = write("out/summary.json", json.dumps(summary)).stat().st_mtime
    if is_edited:
        os.utime(links, (written + 5, written + 5))
        refused(RUN, links)
    else:
        assert cli(*RUN).status == 0


def test_not_even_force_replaces_an_input_or_writes_below_a_file(write, refused):
    refused(("convert", "in", "--to", "conllu", "--out", "in", "--force"), Path("in/a.conllu"), "an input")
    refused((*RUN, "--force"), write("out/conllu", "mine"), "needs a folder")


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (["in/a.conllu", "--out", "out/a.tsv"], "a.tsv"),
        (["in", "--to", "webanno", "--out", "out"], "b/0001-one.tsv"),
        (["in", "--to", "csv", "--out", "out"], "links.csv"),
    ],
)
def test_convert_replaces_only_what_it_wrote(cli, write, refused, options, name):
    command = "convert", "--lang", "en", *options
    refused(command, file := write(f"out/{name}", "mine"))
    assert cli(*command, "--force").status == cli(*command).status == 0
    refused(command, write(file, file.read_bytes() + b"corrected"))


def test_a_run_does_not_replace_converted_gold_with_predictions(cli, refused):
    assert cli("convert", "in", "--lang", "en", "--to", "conllu", "--out", "out/conllu").status == 0
    refused(RUN, Path("out/conllu/a.conllu"))
