import json
import shutil
from pathlib import Path

import pytest
from toy import conllu

from rulebridge.core.files import SHIPPED
from rulebridge.resolver import Resolver


@pytest.fixture
def watch(cli, project, monkeypatch, capsys):
    """Make each edit once the watch is idle, then press Ctrl+C. Gives what was shown at first and after each edit."""

    def run(*edits, rules="part", options=("--no-report",)):
        waiting, shown = list(edits), []

        def pause(seconds):
            if text := "".join(capsys.readouterr()):
                shown.append(" ".join(text.split()))
                if not waiting:
                    raise KeyboardInterrupt
                waiting.pop(0)()
            assert next(patience), "the edit went unnoticed"

        patience = iter(range(50, -1, -1))
        monkeypatch.setattr("rulebridge.cli.watch.sleep", pause)
        result = cli("run", "corpus", "--lang", "en", "--rules", rules, "--out", "corpus/out", "--watch", *options)
        assert result.status == 0
        return shown

    return run


def edit(path, old, new):
    return lambda: Path(path).write_text(Path(path).read_text().replace(old, new))


def test_a_saved_rule_shows_the_links_gained_and_the_change_in_scores(watch, project):
    first, second = watch(edit(project, "<= 1", "<= 2"), options=())
    assert "resolution 100.0 33.3 50.0" in first
    assert "part.yaml changed Gained 1 link (1 right) + The door -> A house" in second
    assert "resolution F1 50.0 80.0 +30.0" in second and "part: fired 1 2 +1" in second
    assert json.loads(Path("corpus/out/summary.json").read_bytes())["links"] == 2
    assert Path("corpus/out/report.html").is_file()


def test_a_broken_rule_shows_its_error_and_the_watch_goes_on(watch, project):
    edit(project, "closest", "closet")()
    shown = watch(
        edit(project, "closet", "closest"), edit(project, "is place", "is plaze"), edit(project, "plaze", "plant")
    )
    assert "part.yaml:10: unknown feature 'closet'" in shown[0] and "did you mean 'place'?" in shown[2]
    assert "+ The roof -> a tree" in shown[3] and "- The roof -> A house" in shown[3]


def test_an_edit_to_a_rule_or_a_word_list_analyses_nothing_again(watch, project, monkeypatch):
    calls, answers = [], Resolver.answers
    monkeypatch.setattr(Resolver, "answers", lambda *arguments: calls.append(arguments) or answers(*arguments))
    watch(edit(project, "<= 1", "<= 2"), edit("lexicons/en/parts_of_mine.txt", "door", "sun"))
    assert len(calls) == 1


def test_no_edit_leaves_a_stale_result(watch, run, write, project):
    write("rules/en/set.yaml", "anaphor: [word_count < 9]\nprecedence: [part]")
    links = []

    def checked(change):
        def check_then_change():
            fresh = run("corpus", "--lang", "en", "--rules", "set", "--no-report", out="fresh").links
            assert [json.loads(line) for line in Path("corpus/out/links.jsonl").read_bytes().splitlines()] == fresh
            links.append(len(fresh))
            change()

        return check_then_change

    changes = [
        edit("lexicons/en/parts_of_mine.txt", "door", "sun"),
        edit("rules/en/set.yaml", "< 9", "< 2"),
        edit("rules/en/set.yaml", "< 2", "< 9"),
        edit("corpus/a.conllu", "sun", "sky"),
        lambda: write("corpus/b.conllu", conllu(first="[A hut]:place fell . [The roof] broke .")),
        Path("corpus/a.conllu").unlink,
        lambda: write("lexicons/en/determiners.yaml", "groups: {indefinite: [the]}"),  # read by a feature, not a rule
        project.touch,
    ]
    watch(*map(checked, changes), rules="set")
    assert links == [1, 2, 0, 2, 1, 2, 1, 0]


def test_input_that_cannot_be_watched(cli):
    assert cli("run", "missing.txt", "--watch").status == 2
    assert "standard input" in cli("run", "-", "--watch").err


def test_another_analyser_analyses_the_text_again(watch, write, monkeypatch):
    shutil.copytree(SHIPPED / "lexicons" / "en" / "analyser", "rules/en/models/mine")
    rules = write("rules/en/set.yaml", "precedence: [part]\n")
    analysers, answers = [], Resolver.answers
    monkeypatch.setattr(Resolver, "answers", lambda *arguments: analysers.append(arguments[2]) or answers(*arguments))
    watch(
        edit(rules, "\n", "\nanalyser: mine\n"), rules.touch, Path("rules/en/models/mine/model.yaml").touch, rules="set"
    )
    assert [analyser and analyser.name for analyser in analysers] == [None, "mine", "mine"]
