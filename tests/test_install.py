"""The built wheel works far from the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the wheel's contents; its dependencies come from the environment that runs the tests."""
    folder = tmp_path_factory.mktemp("install")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=CHECKOUT, check=True)
    [wheel] = folder.glob("*.whl")
    options = ["-q", "--no-deps", "--no-index", "--no-compile", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True)
    return folder / "site"


@pytest.mark.parametrize(("options", "language"), [([], "en"), (["--lang", "de"], "de")])
def test_the_sample_runs_from_the_wheel_with_no_download(site, tmp_path, options, language):
    environment = os.environ | {"PYTHONPATH": str(site), "RULEBRIDGE_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, site / "bin" / "rulebridge", "run", "--oracle", "5", *options]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    [file] = tmp_path.glob("reports/*/summary.json")
    summary = json.loads(file.read_bytes())
    used = summary["setting"]["languages"][language]
    assert all(Path(path).is_relative_to(site) for path in [used["rules"], *used["lexicons"]])
    assert summary["resolution"]["f1"] > 0 and len(summary["oracle"]) == 5
    assert not (tmp_path / "cache" / "spacy").exists()


def test_the_package_is_marked_as_typed(site):
    assert (site / "rulebridge" / "py.typed").is_file()
