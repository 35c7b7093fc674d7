"""Whole runs, from input files to the output folder."""

import errno
import json
from importlib.metadata import version
from itertools import count
from pathlib import Path

import pytest
from toy import conllu

from rulebridge.runs import Run, publishing
from rulebridge.runs.shard_result import ShardResult

CORPORA = ["gumbridge/dev", "dirndl/train.conll"]
HOUSES = {
    "en": ("We bought a house. The roof leaks.", "The roof", "a house"),
    "de": ("Wir kauften ein Haus. Das Dach ist undicht.", "Das Dach", "ein Haus"),
}
WORD = "1\tHouses\thouse\tNOUN\t_\t_\t0\troot\t_\t_\n"


def pairs(links):
    return [(link["anaphor"]["text"], link["antecedent"]["text"]) for link in links]


@pytest.mark.parametrize("corpus", CORPORA)
@pytest.mark.parametrize("options", [[], ["--gold-anaphors"], ["--coref", "none"], ["--coref", "auto"]], ids=" ".join)
def test_the_summary_equals_the_independent_scorers(run, data, score, corpus, options):
    summary = run(data / corpus, "--rules", "hou2014", "--oracle", 5, "--no-report", *options).summary
    expected = score(data / corpus, "--links", "out/links.jsonl")
    assert expected["resolution"]["f1"] > 0
    assert {key: summary[key] for key in expected} == expected
    assert summary["oracle"][4] == score(data / corpus, "--links", "out/links.jsonl", "--oracle", 5)["resolution"]


@pytest.mark.parametrize("corpus", CORPORA)
def test_the_default_rules_give_the_same_links_without_the_answers(run, data, score, corpus):
    score(data / corpus, "--write-blind", "blind")
    seeing = run(data / corpus, "--oracle", 5, "--no-report")
    blind = run("blind", "--oracle", 5, "--no-report", out="blind-out")
    assert seeing.links and blind.links == seeing.links
    assert "resolution" in seeing.summary and "resolution" not in blind.summary
    expected = score(data / corpus, "--links", "out/links.jsonl")
    assert {key: seeing.summary[key] for key in expected} == expected


@pytest.mark.parametrize("language", HOUSES)
def test_a_plain_text_is_resolved_in_its_own_language(run, write, language):
    text, anaphor, antecedent = HOUSES[language]
    result = run(write("house.txt", text))
    assert pairs(result.links) == [(anaphor, antecedent)]
    [link] = result.links
    assert link["doc"] == "house"
    assert text[link["anaphor"]["start_char"] : link["anaphor"]["end_char"]] == anaphor
    assert list(result.summary["setting"]["languages"]) == [language]


def test_a_new_rule_with_a_new_lexicon_needs_no_python(run, write):
    write("lexicons/en/kite_parts.yaml", "words: [string, tail]")
    rule = """
        rule: kite-part
        anaphor:
          - head in kite_parts
        antecedent:
          prefer:
            - closest
    """
    write("rules/library/kite-part.yaml", rule)
    result = run(write("kite.txt", "She flew a kite. The string broke."), "--rules", "kite-part")
    assert pairs(result.links) == [("The string", "a kite")]
    assert result.links[0]["rule"] == "kite-part"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.txt", None, "missing.txt: no such file"),
        ("empty.txt", "", "empty.txt: this file is empty"),
        ("spaces.txt", " \r\n\t\n", "spaces.txt: this file is empty"),
        ("comments.conllu", "# sent_id = 1\n", "comments.conllu: this file is empty"),
        ("picture.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "picture.txt: this is a binary file"),
        ("short.conllu", WORD + "2\tleak\n", "short.conllu:2: expected 10 columns"),
        ("texts.jsonl", '{"text": \n', "texts.jsonl:1: expected a line such as"),
        ("maison.txt", "Nous avons acheté une maison. Le toit fuit depuis la semaine dernière.", "seems to be French"),
    ],
)
def test_bad_input_is_named_and_costs_no_earlier_output(run, cli, write, name, content, cause):
    run("--rules", "hou2014")
    earlier = {file: file.read_bytes() for file in Path("out").iterdir()}
    if content is not None:
        write(name, content)
    result = cli("run", name, "--rules", "hou2014", "--out", "out")
    assert result.status == 2 and cause in result.err
    assert {file: file.read_bytes() for file in Path("out").iterdir()} == earlier


@pytest.mark.parametrize("shard_bytes", [20, 10_000])
def test_an_odd_record_is_listed_and_the_others_are_done(cli, write, monkeypatch, shard_bytes):
    monkeypatch.setattr("rulebridge.formats.chunks.SHARD_BYTES", shard_bytes)
    texts = [HOUSES["en"][0], None, "🙂", "", HOUSES["de"][0]]
    write("a.jsonl", "".join(json.dumps({"text": text}) + "\n" for text in texts))
    assert cli("run", "a.jsonl", "--rules", "building-part", "--write", "conllu", "--jobs", 1, "--out", ".").status == 2
    summary = json.loads(Path("summary.json").read_bytes())
    assert summary["links"] == 2 and [note.split(":")[1] for note in summary["unread"]] == ["2", "3", "4"]


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*")}


def test_a_reused_folder_keeps_no_result_of_the_earlier_run(run):
    run("--rules", "hou2018", "--write", "conllu,webanno,csv")
    assert {"report.html", "status.jsonl", "links.csv", "conllu/en.conllu", "webanno/en"} < names_in("out")
    assert not run("--rules", "hou2014", "--no-report").summary["leftover"]
    assert names_in("out") == {"links.jsonl", "summary.json", "verdicts.jsonl"}


def test_a_reused_folder_keeps_inputs_and_a_users_files_and_edits(run, write):
    run("--rules", "hou2014", "--write", "conllu,ua,csv")
    write("out/links.csv", "corrected"), write("out/ua/mine.txt", "mine"), write("out/notes.txt", "mine")
    before = names_in("out")
    result = run("out/conllu", "--rules", "hou2014")
    assert before - names_in("out") == {"ua/en.CONLLUA"}
    assert result.summary["leftover"] == [str(Path("out/links.csv")), str(Path("out/ua/mine.txt"))]
    assert "not from this run: 2" in result.err


def test_the_export_of_an_input_that_became_unreadable_is_kept(cli, write):
    write("in/a.conllu", conllu("[a house] fell .")), write("in/b.conllu", conllu("[a tree] fell ."))
    command = "run", "in", "--lang", "en", "--rules", "hou2014", "--write", "conllu", "--out", "out"
    assert cli(*command).status == 0
    write("in/b.conllu", "")
    assert cli(*command).status == 2
    assert "tree" in Path("out/conllu/b.conllu").read_text()


@pytest.mark.parametrize("summary", ['{"format": 1}', "[]", "{", '{"written": ["report.html"]}'])
def test_nothing_is_removed_without_a_record_that_a_run_wrote_it(run, write, summary):
    write("out/summary.json", summary)
    report = write("out/report.html", "<p>")
    assert run("--rules", "hou2014", "--no-report", "--force").summary["leftover"] == [str(report)] and report.exists()


def test_the_versions_change_with_what_the_links_depend_on(run, write):
    def versions():
        found = run("--rules", "mine.yaml", "--no-report").summary["versions"]
        assert found["rulebridge"] == version("rulebridge")
        return found["languages"]["en"]

    def changed(old):
        return {name for name, value in versions().items() if value != old[name]}

    write("mine.yaml", "extends: pagel2018-gbm")
    first = versions()
    assert first["spacy_model"].startswith("en_core_web_md 3.") and len(first["models"]) == 1 and not changed(first)
    write("mine.yaml", "extends: pagel2018-gbm\nanaphor: [not is_name]")
    assert changed(first) == {"rules"}
    write("lexicons/en/building_parts.txt", "roof")
    assert changed(first) == {"rules", "lexicons"}


def test_a_run_says_if_its_rules_were_saved_meanwhile(run, write, monkeypatch):
    resolve, options = ShardResult.of, ("--rules", write("mine.yaml", "extends: hou2014"), "--no-report")
    assert not run(*options).summary["remarks"]
    monkeypatch.setattr(ShardResult, "of", lambda *given: (resolve(*given), write("mine.yaml", "extends: hou2018"))[0])
    assert "saved during the run" in run(*options).err


def test_extracted_text_is_written_beside_the_links(run, write):
    write("in/a/house.html", "<html><body><p>We bought <b>a house</b>.</p><p>The roof leaks.</p></body></html>")
    write("in/b/house.txt", HOUSES["en"][0])
    [link, _] = run("in", "--rules", "building-part", "--no-report").links
    [record] = map(json.loads, Path("out/extracted.jsonl").read_bytes().splitlines())
    assert record["doc"] == link["doc"]
    assert record["text"][link["antecedent"]["start_char"] : link["antecedent"]["end_char"]] == "a house"


def fail_at(number, function, error):
    calls = count(1)

    def failing(*arguments):
        result = function(*arguments)
        if next(calls) == number:
            raise error
        return result

    return failing


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_an_interruption_leaves_the_earlier_results_whole(run, cli, monkeypatch, error):
    run("--rules", "hou2014")
    earlier = {file: file.read_bytes() for file in Path("out").iterdir()}
    monkeypatch.setattr(publishing, "copyfile", fail_at(3, publishing.copyfile, error))
    result = cli("run", "--lang", "de", "--rules", "hou2014", "--out", "out")
    assert result.status in (2, 130) and str(error).split("] ")[-1] in result.err
    assert {file: file.read_bytes() for file in Path("out").iterdir()} == earlier


def test_two_runs_at_once_get_a_folder_each_and_a_failed_one_leaves_none(cli):
    folders = {Run().new_folder(), Run().new_folder()}
    assert cli("run", "missing.txt").status == 2
    assert len(folders) == 2 and set(Path("reports").iterdir()) == folders
