import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from rulebridge.cli import app

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", get_command(app).commands)
def test_each_command_has_help_and_a_place_in_the_manual(cli, command):
    assert cli(command, "--help").status == 0 and f"`{command}" in MANUAL


def test_an_unknown_option_is_bad_usage(cli):
    assert cli("run", "--orakle", 5).status == 2


def test_output_is_utf_8_whatever_the_locale(write):
    command = [sys.executable, "-m", "rulebridge", "find", "is_compound", "--lang", "de"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True)
    assert "[die Kellertür]" in done.stdout.decode()
