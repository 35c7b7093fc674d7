"""What is kept between runs is never stale, never unbounded, and never trusted when damaged."""

import os
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from rulebridge import Resolver
from rulebridge.core import cache
from rulebridge.core.cache import Entry, cached, caching, job_folder
from rulebridge.core.files import PACKAGE, SHIPPED, cache_folder
from rulebridge.models.trees import Trees

syntax = import_module("rulebridge.syntax.parse")  # the package has a function of the same name
HOUSE = "We bought a house. The roof leaks."


@pytest.fixture(autouse=True)
def results(monkeypatch, tmp_path_factory):
    """The folder of an empty cache."""
    folder = tmp_path_factory.mktemp("cache")
    (folder / "spacy").symlink_to(cache_folder() / "spacy")
    monkeypatch.setenv("RULEBRIDGE_CACHE", str(folder))
    return folder / "results"


@pytest.fixture
def calls(monkeypatch):
    """`calls(owner, name)` gives a list that grows with each call."""

    def watch(owner, name):
        seen, function = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: seen.append(arguments) or function(*arguments))
        return seen

    return watch


def test_a_result_is_computed_once_for_each_key():
    assert [
        cached("kind", key, value.encode) for key, value in [(["a", "b"], "1"), (["a", "b"], "2"), (["ab"], "3")]
    ] == [b"1", b"1", b"3"]
    assert cached("other", ["a", "b"], lambda: b"4") == b"4"


def test_a_cache_that_is_off_is_neither_read_nor_written():
    cached("kind", ["a"], lambda: b"old")
    with caching(False):
        assert cached("kind", ["a"], lambda: b"new") == b"new"
    assert cached("kind", ["a"], lambda: b"newer") == b"old"


@pytest.mark.parametrize(
    "damage", [lambda old: old[:-1], lambda old: old[:-1] + b"?", lambda old: b"", lambda old: bytes(4)]
)
def test_a_damaged_entry_mends_itself(results, damage):
    cached("kind", ["a"], lambda: b"right")
    [file] = results.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cached("kind", ["a"], lambda: b"right") == Entry("kind", ["a"]).read() == b"right"


def test_a_run_needs_no_cache_that_it_can_write(run, write, monkeypatch):
    monkeypatch.setenv("RULEBRIDGE_CACHE", str(write("a-file", "").resolve()))
    assert cached("kind", ["a"], lambda: b"right") == b"right"
    assert run("--rules", "hou2014").links


def test_the_bound_holds_and_what_is_in_use_stays(results, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 200_000)
    for number in range(100):
        (entry := Entry("kind", [str(number)])).write(bytes(10_000))
        os.utime(entry.path, (number, number))
        assert Entry("kind", ["0"]).read()
        assert sum(file.stat().st_size for file in results.iterdir()) <= cache.MAX_BYTES
    assert Entry("kind", ["99"]).read() and not Entry("kind", ["1"]).read()


def test_an_abandoned_job_is_dropped():
    old, recent = job_folder(["old"]), job_folder(["recent"])
    for folder in old, recent:
        folder.mkdir(parents=True)
    os.utime(old, (0, 0))
    job_folder(["another"])
    assert recent.exists() and not old.exists()


def test_only_new_or_edited_texts_are_parsed(run, write, calls):
    parses = calls(syntax, "_parse")
    write("in/a.txt", HOUSE), write("in/b.txt", HOUSE.replace("house", "barn"))
    first = run("in", "--rules", "building-part").links
    assert run("in", "--rules", "building-part").links == first
    write("in/b.txt", HOUSE.replace("house", "church"))
    assert [link["antecedent"]["text"] for link in run("in", "--rules", "building-part").links] == [
        "a house",
        "a church",
    ]
    run("in", "--rules", "building-part", "--no-cache")
    assert [document.id for documents, _ in parses for document in documents] == ["a", "b", "b", "a", "b"]


def test_new_code_parses_again(calls, monkeypatch):
    parses = calls(syntax, "_parse")
    Resolver("building-part").resolve(HOUSE)
    monkeypatch.setattr(syntax, "code_version", lambda: "new")
    Resolver("building-part").resolve(HOUSE)
    assert len(parses) == 2


def test_no_cache_leaves_nothing_behind(run, write, results):
    run(write("house.txt", HOUSE), "--no-cache")
    assert [path.name for path in results.parent.iterdir()] == ["spacy"]


def test_a_model_is_asked_again_only_if_it_or_the_input_has_changed(run, cli, write, calls):
    sample = (PACKAGE / "samples" / "en.conllu").read_text(encoding="utf-8")
    shutil.copytree(SHIPPED / "rules/en/models/boosted", "rules/en/models/boosted")
    asked, corpus = calls(Trees, "scores"), write("corpus.conllu", sample * 12)

    fast = "--rules", "fast"

    def is_asked():
        asked.clear()
        links, was_asked = run(corpus, *fast).links, bool(asked)
        assert links == run(corpus, *fast, "--no-cache").links
        return was_asked

    assert is_asked() and not is_asked()
    write(corpus, (sample * 12).replace("roof", "door"))
    assert is_asked() and not is_asked()
    Path("rules/en/models/boosted/trees.json.gz").write_bytes(b"edited")
    assert "damaged or was changed" in cli("run", corpus, *fast, "--out", "out").err
