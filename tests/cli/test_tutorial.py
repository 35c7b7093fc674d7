"""The tutorial, step by step: its files are written, its commands run, and the output that it quotes appears."""

import re
import shlex
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r"(?:^`([^`]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL | re.MULTILINE)


def press_ctrl_c(seconds):
    raise KeyboardInterrupt


def test_tutorial(cli, write, says, monkeypatch):
    monkeypatch.setattr("rulebridge.cli.watch.sleep", press_ctrl_c)
    for path, kind, content in BLOCK.findall(TUTORIAL.read_text(encoding="utf-8")):
        if kind != "console":
            write(path, content)
        for step in re.split(r"(?m)^\$ ", content)[1:] if kind == "console" else ():
            command, *quoted = step.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(*arguments)
                continue
            result = cli(*arguments)
            assert result.status == 0, f"{command}\n{result.out}{result.err}"
            assert [line for line in quoted if not says(result.out, " ".join(line.split()))] == [], result.out
    assert Path("after/report.html").is_file()
