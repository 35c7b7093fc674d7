import os
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from rulebridge.cli import app
from rulebridge.core.files import SHIPPED

CHECKOUT = Path(__file__).parents[2]
MANUAL = (CHECKOUT / "docs" / "commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", get_command(app).commands)
def test_each_command_has_help_and_a_place_in_the_manual(cli, command):
    assert cli(command, "--help").status == 0 and f"`{command}" in MANUAL


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run --orakle 5", "--oracle"),
        ("run --lang fr", "unknown language 'fr'; choose from de, en"),
        ("lexicon build --lang fr", "unknown language 'fr'; choose from de, en"),
        ("find is_name --coref giveen", "did you mean 'given'?"),
        ("features --format json", "choose from markdown, schema, text"),
        ("train boosted corpus --runs kept", "give --folds too"),
    ],
)
def test_bad_usage_says_how_to_mend_it(cli, line, message):
    result = cli(*line.split())
    assert result.status == 2 and message in result.err


def test_the_version_is_shown_and_cited(cli):
    assert cli("--version").out == f"rulebridge {version('rulebridge')}\n"
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert yaml.safe_load((CHECKOUT / "CITATION.cff").read_bytes())["version"] == project["version"]


def test_a_run_names_the_lexicon_folders_in_the_order_of_their_precedence(run, write, project):
    write("own/determiners.yaml", "groups: {definite: [the]}")
    rule = write("r.yaml", project.read_text().replace("type is place", "head in buildings"))
    out = run("corpus", "--lang", "en", "--rules", rule, "--lexicons", "own", "--no-report").out
    assert f"Lexicons: own, {Path('lexicons/en')}, {SHIPPED / 'lexicons' / 'en'}\n" in out


def test_without_a_language_a_word_is_looked_up_in_both(cli, says):
    english, german = cli("lexicon", "show", "Dach").out.split("German\n")
    assert says(english, "English No list holds 'Dach'.") and "building_parts: listed" in german


def test_output_is_utf_8_whatever_the_locale(write):
    command = [sys.executable, "-m", "rulebridge", "find", "is_compound", "--lang", "de"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True)
    assert "[die Kellertür]" in done.stdout.decode()
