import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from rulebridge.core.files import PACKAGE

MANUAL = Path(__file__).parents[2] / "docs" / "models.md"
SAMPLE = PACKAGE / "samples" / "en.conllu"


def test_the_manuals_plug_in_adds_a_kind(cli, run, write, monkeypatch, tmp_path):
    section = MANUAL.read_text(encoding="utf-8").partition("## Adding a kind of model")[2]
    code, project, recipe = re.findall(r"(?s)```\w+\n(.*?)```", section)[:3]
    write("heads.yaml", recipe)
    assert "if a plug-in adds this kind" in cli("train", "heads.yaml", SAMPLE).err

    ((group, kinds),) = tomllib.loads(project)["project"]["entry-points"].items()
    write("site/my_package.py", code)
    write("site/my_package-1.dist-info/METADATA", "Name: my_package\nVersion: 1\n")
    write("site/my_package-1.dist-info/entry_points.txt", "\n".join([f"[{group}]", *map(" = ".join, kinds.items())]))
    monkeypatch.syspath_prepend(tmp_path / "site")
    trained = cli("train", "heads.yaml", SAMPLE)
    assert trained.status == 0, trained.err
    assert "{min_share: 0.5}" in Path("rules/en/heads.yaml").read_text()
    assert run(SAMPLE, "--rules", "heads").summary["recognition"]["f1"] > 50


@pytest.mark.parametrize(("rules", "status"), [("symbolic", 0), ("hou2018", 0), ("pagel2018-gbm", 2)])
def test_only_trees_need_lightgbm_and_say_how_to_get_its_library(write, rules, status):
    write("lightgbm.py", "raise OSError('Library not loaded: @rpath/libomp.dylib')")
    command = [sys.executable, "-m", "rulebridge", "run", "--rules", rules, "--no-report", "--no-cache"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    assert ("brew install libomp" in result.stderr) == bool(status)
