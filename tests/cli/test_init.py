from pathlib import Path

import pytest

from rulebridge.lexicon import Lexicon


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_copy_gives_the_package_s_links_and_word_lists(cli, run, monkeypatch, language):
    def state():
        lexicon, result = Lexicon(language), run("--lang", language, "--no-report")
        return result.links, {name: lexicon[name].labels for name in ("vehicles", "noun_classes")}, result.out

    *shipped, _ = state()
    assert cli("init", "work").status == 0
    monkeypatch.chdir("work")
    *copied, out = state()
    assert copied == shipped and f"Rules: {Path('rules', language, 'default.yaml')}" in out


def test_large_tables_and_models_stay_in_the_package(cli):
    cli("init", "work", "--lang", "de")
    files = [path for path in Path("work").rglob("*") if path.is_file()]
    assert Path("work/lexicons/de/built/vehicles.txt") in files and not Path("work/lexicons/en").exists()
    assert max(path.stat().st_size for path in files) < 200_000 and not any("models" in path.parts for path in files)


def test_the_starter_works(cli, run, monkeypatch):
    cli("init", "work")
    monkeypatch.chdir("work")
    assert cli("check", "starter", "--strict", "--lang", "en").status == 0
    assert "starter" in [link["rule"] for link in run("--rules", "mine", "--no-report").links]


def test_nothing_is_overwritten(cli, write):
    edited = write("work/rules/library/starter.yaml", "my work")
    assert "kept 1 " in cli("init", "work").out and edited.read_text() == "my work"


def test_a_file_in_the_way(cli, write):
    result = cli("init", write("work", "a file"))
    assert result.status == 2 and "work" in result.err
