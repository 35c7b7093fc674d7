import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from rulebridge.cli import main
from rulebridge.core.files import cache_folder

settings.register_profile(
    "quick", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests neither use nor fill the user's cache, but for spaCy's models."""
    folder, models = tmp_path_factory.mktemp("cache"), cache_folder() / "spacy"
    models.mkdir(parents=True, exist_ok=True)
    (folder / "spacy").symlink_to(models)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEBRIDGE_CACHE", str(folder))
        yield


@pytest.fixture(scope="session")
def data():
    """The corpora, which are not part of the repository."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the corpora in ../shared/data")
    return SHARED / "data"


@pytest.fixture(scope="session")
def score(data):
    """The independent scorer: `score(gold, "--links", file)`."""

    def run(*arguments):
        command = [sys.executable, "-B", SHARED / "tools" / "score.py", *map(str, arguments)]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout or "null")

    return run


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in an empty working folder: `write("rules/en/my.yaml", text)`."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    return write_file


@pytest.fixture
def cli(write, monkeypatch, capsys):
    """Run the command line in that folder: `cli("run", "--oracle", 5)` gives `.status`, `.out` and `.err`."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["rulebridge", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run


@pytest.fixture
def run(cli):
    """A successful `rulebridge run`, with its `.summary`, `.links` and `.folder`."""

    def run_into_folder(*arguments, out="out"):
        result = cli("run", *arguments, "--out", out)
        assert result.status == 0, result.err
        result.folder = Path(out)
        result.summary = json.loads(Path(out, "summary.json").read_bytes())
        result.links = [json.loads(line) for line in Path(out, "links.jsonl").read_bytes().splitlines()]
        return result

    return run_into_folder
