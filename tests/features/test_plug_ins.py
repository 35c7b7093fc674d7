"""A user's file and an installed package add features, as docs/own-features.md shows."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from toy import answers, conllu

from rulebridge.core import user_code
from rulebridge.features import all_features

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "own-features.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
RULE = "rule: r\nanaphor: is_diminutive\nantecedent: {where: verbs_between >= 2}"
HEADER = "from rulebridge.features import *\n\n@mention_feature()\n"


@pytest.fixture(autouse=True)
def forget_them(monkeypatch, write):
    write("in.conllu", conllu("[A shelf] hid [the book] . [We] took [the booklet] ."))
    monkeypatch.setattr(user_code, "_digests", {})
    built_in = dict(all_features())
    yield
    all_features().clear()
    all_features().update(built_in)


def test_a_file_is_used_when_it_is_named_and_only_then(cli, run, write):
    write("mine.py", EXAMPLE)
    arguments = ("in.conllu", "--lang", "en", "--rules", write("r.yaml", RULE))
    assert "unknown feature 'is_diminutive'; a feature of your own needs --features" in cli("run", *arguments).err
    (link,) = run(*arguments, "--features", "mine.py").links
    assert (link["anaphor"]["text"], link["antecedent"]["text"]) == ("the booklet", "A shelf")
    write("mine.py", EXAMPLE.replace('"let"', '"ook"').replace("return mentions.count", "return 2 * mentions.count"))
    assert [link["anaphor"]["text"] for link in run(*arguments, "--features", "mine.py").links] == ["the book"]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def odd(mentions) -> BoolColumn\n  pass", "mine.py:4: not valid Python"),
        ("def odd(mentions):\n  pass", "mine.py:3: 'odd' needs a return type"),
        ("def head(mentions) -> WordColumn:\n  pass", "mine.py:3: there is a feature 'head' already"),
        ("def odd(mentions) -> BoolColumn:\n  return mentions.nope", "mine.py:5: AttributeError: "),
        ("def odd(mentions) -> BoolColumn:\n  return [True]", "mine.py:3: 'odd' gave 1 values for a table of"),
        ("def odd(mentions) -> BoolColumn:\n  return mentions.words.pos", "mine.py:3: this is declared as a yes/no"),
    ],
)
def test_a_fault_is_reported_with_its_line(cli, write, code, message):
    result = cli("find", "odd", "in.conllu", "--lang", "en", "--features", write("mine.py", HEADER + code))
    assert result.status == 2 and result.err.startswith(message)


def test_the_documented_columns_exist():
    mentions = answers("[A shelf] fell .").mentions
    for heading, table in (("### `Mentions`", mentions), ("### The word table", mentions.words)):
        rows = re.findall(r"(?m)^\| (`.*?) \|", MANUAL.partition(heading)[2].partition("###")[0])
        assert {len(getattr(table, name)) for row in rows for name in re.findall(r"\w+", row)} == {len(table)}


def test_an_installed_package_adds_features(write):
    write("site/my_features.py", EXAMPLE)
    write("site/mine-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    write("site/mine-1.dist-info/entry_points.txt", "[rulebridge.features]\nmine = my_features\n")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(["site", str(ROOT)])}
    command = [sys.executable, "-m", "rulebridge", "find", "is_diminutive", "in.conllu", "--lang", "en"]
    out = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert b"[the booklet]" in out and b"[the book]" not in out
