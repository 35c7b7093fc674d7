"""Follows the page "Adding a language", with spaCy's real Dutch model."""

import re
import shlex
from pathlib import Path

import pytest
import yaml

from rulebridge import Resolver

PAGE = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
FILES = re.findall(r"```yaml\n# (at the end of )?(\S+)\n(.*?)```", PAGE, re.DOTALL)
COMMANDS = [shlex.split(line) for line in re.findall(r"^rulebridge (.*)", PAGE, re.MULTILINE)]
TEXT = "We kochten een huis. Het dak lekt."


@pytest.fixture
def work(cli, monkeypatch):
    assert cli(*COMMANDS[0]).status == 0
    monkeypatch.chdir("work")
    for is_added, name, content in FILES:
        skeleton = Path(name).read_text()
        if name.endswith("language.yaml"):
            assert yaml.safe_load(skeleton) == yaml.safe_load(content)
        Path(name).write_text(skeleton + content if is_added else content)
    Path("huis.txt").write_text(TEXT)
    return Path.cwd()


def test_the_page(work, cli):
    check, explain, run = (cli(*command) for command in COMMANDS[1:])
    assert (check.status, explain.status, run.status) == (0, 0, 0), check.out + check.err + explain.err + run.err
    assert "1 example" in check.out and "een huis" in explain.out
    assert re.search("Het dak.*een huis", run.out) and "Dutch" in run.out


def test_the_example_can_fail(work, cli, write):
    write("lexicons/nl/buildings.yaml", "words: [kerk]")
    assert cli("check").status == 1


def test_from_another_folder(work, run, monkeypatch):
    monkeypatch.chdir("..")
    options = shlex.split(re.search("`(--lang nl .*?)`", PAGE)[1])
    assert [link["anaphor"]["text"] for link in run("work/huis.txt", *options).links] == ["Het dak"]
    assert list(map(str, Resolver(lang="nl", home=work).resolve(TEXT))) == ["Het dak → een huis (starter)"]


def test_every_feature_works_without_lists_counts_or_analyser(work, cli):
    for path in work.glob("lexicons/nl/*.yaml"):
        if path.name != "language.yaml":
            path.unlink()
    from rulebridge.features import all_features

    tests = {"number": "{} >= 0", "yes/no": "{}", "word": "{} is {}"}
    lines = [tests[each.kind].format(name, (each.values or "x")[0]) for name, each in all_features().items()]
    rule = {
        "rule": "all",
        "antecedent": {
            "where": [{"none of": [{"all of": [line, f"not {line}"]} for line in lines]}],
            "prefer": ["closest"],
        },
        "anaphor": ["head is dak"],
    }
    Path("rules/nl/all.yaml").write_text(yaml.safe_dump(rule))
    result = cli("explain", "Het dak", "huis.txt", "--rules", "all")
    assert result.status == 0 and "een huis" in result.out, result.err
    assert "The count tables have no such noun" in cli("lexicon", "show", "dak", "--lang", "nl").out


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("name: Dutch\nspacy_model:", "language.yaml: fill in 'spacy_model:'"),
        ("spacy_model: a\nspacy_modle_version: 1", "language.yaml:2: unknown key"),
        ("spacy_model: a\ngermanet: perhaps", "language.yaml:2: expected true or false"),
    ],
)
def test_faulty_settings(work, cli, write, settings, message):
    write("lexicons/nl/language.yaml", settings)
    result = cli("run", "huis.txt", "--lang", "nl")
    assert result.status == 2 and message in result.err
    assert cli("run", "--rules", "building-part", "--no-report").status == 0  # English is not affected


@pytest.mark.parametrize(("code", "message"), [("german", "did you mean 'de'"), ("../x", "ISO 639 code")])
def test_a_language_is_named_by_its_code(cli, code, message):
    result = cli("init", "work", "--lang", code)
    assert result.status == 2 and message in result.err and not Path("work").exists()
