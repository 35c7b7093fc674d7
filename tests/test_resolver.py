"""The public API."""

import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from itertools import chain, islice, repeat
from pathlib import Path

import pytest
from toy import conllu

import rulebridge
from rulebridge import Resolver, RulebridgeError
from rulebridge.core.files import PACKAGE, SHIPPED

ENGLISH = "We bought a house. The roof leaks."
FRENCH = "Nous avons acheté une maison. Le toit fuit depuis la semaine dernière."
GERMAN = "Wir kauften ein Haus. Das Dach ist undicht."


@pytest.fixture(scope="module")
def resolver():
    return Resolver("building-part", oracle=2)


def test_every_public_name_is_there_and_documented():
    page = (Path(__file__).parents[1] / "docs" / "python.md").read_text()
    assert all(getattr(rulebridge, name).__doc__ and f"`{name}" in page for name in rulebridge.__all__)


def test_the_names_that_need_no_further_import():
    code = "import rulebridge\nwith rulebridge.cache.caching(False): print(rulebridge.__version__)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == version("rulebridge")


def test_a_text_gives_links_with_offsets(resolver):
    [link] = resolver.resolve(GERMAN, id="house")
    assert (link.doc, link.rule, link.anaphor) == ("house", "building-part", (5, 7, 22, 30, "Das Dach"))
    assert len(link.candidates) == 2 and link.antecedent == link.candidates[0]
    assert resolver.resolve(" \n") == []


def test_a_stream_gives_each_text_its_own_links(resolver):
    texts = [GERMAN, "", ENGLISH, "Es regnet seit Tagen und hört nicht auf.", GERMAN]
    expected = [resolver.resolve(text, f"text-{number}") for number, text in enumerate(texts, 1)]
    assert list(resolver.pipe(iter(texts), batch_size=3)) == expected and list(map(len, expected)) == [1, 0, 1, 0, 1]


def test_a_stream_may_be_endless_and_survives_a_foreign_text(resolver):
    with pytest.warns(UserWarning, match="text-1: "):
        first, second = islice(resolver.pipe(chain([FRENCH], repeat(ENGLISH)), batch_size=4), 2)
    assert not first and second[0].anaphor.text == "The roof"
    with pytest.raises(RulebridgeError, match="several texts"):
        next(resolver.pipe(ENGLISH))


def test_a_bad_record_gives_a_warning_and_a_bad_file_an_error(resolver, write):
    records = "".join(json.dumps({"text": text}) + "\n" for text in (None, ENGLISH))
    with pytest.warns(UserWarning, match=r"a\.jsonl:1: "):
        assert len(resolver.resolve_file(write("a.jsonl", records))) == 1
    with pytest.raises(RulebridgeError, match="French"):
        resolver.resolve_file(write("a.txt", FRENCH))


def test_a_folder_gives_the_links_of_a_run(resolver, write, run):
    write("in/a/house.txt", GERMAN)
    write("in/b/house.txt", GERMAN)
    write("in/sample.conllu", (PACKAGE / "samples" / "en.conllu").read_bytes())
    links = run("in", "--rules", "building-part", "--oracle", 2).links
    assert [link.as_json() for link in resolver.resolve_file("in")] == links != []


def test_damaged_annotation_gives_a_warning(resolver, write):
    sample = (PACKAGE / "samples" / "en.conllu").read_text()
    with pytest.warns(UserWarning, match=r"a\.conllu:\d+: the link 'x' names no mention"):
        resolver.resolve_file(write("a.conllu", sample.replace("Bridge=", "Bridge=x,", 1)))


def test_links_draw_themselves_and_text_stays_text(resolver):
    page = resolver.resolve(f"{'Es regnet. ' * 50}{GERMAN} <script>alert(1)</script>")._repr_html_()
    assert "Das Dach" in re.findall(r"<mark[^>]*>([^<]*)</mark>", page)
    assert "&lt;script&gt;" in page and "<script" not in page and page.count("regnet") < 20


@pytest.mark.parametrize("options", [{"lang": "fr"}, {"coref": "gold"}, {"oracle": 0}, {"rules": "no", "lang": "en"}])
def test_bad_options(options):
    with pytest.raises(RulebridgeError):
        Resolver(**options)


@pytest.mark.parametrize("lang", [None, "en"])
@pytest.mark.parametrize(("rules", "lexicons"), [("mine", None), ("rules/en/mine.yaml", "lists")])
def test_a_resolver_keeps_its_files_when_the_working_folder_changes(write, monkeypatch, rules, lexicons, lang):
    shutil.copytree(SHIPPED / "rules/en/models/gbm", "rules/en/models/own")
    lines = "anaphor: [head in own_words, is_building_part, own.anaphor >= 0]\nantecedent: {prefer: closest}"
    write("rules/en/mine.yaml", f"rule: mine\nmodels: own\n{lines}")
    for name in ("own_words", "building_parts"):
        write(f"{lexicons or 'lexicons'}/en/{name}.txt", "leaf")
    resolver = Resolver(rules, lang, lexicons=lexicons)
    monkeypatch.chdir(write("elsewhere/a.conllu", conllu(a="[A tree] fell . [The leaf] was on the ground .")).parent)
    assert list(map(str, resolver.resolve_file("a.conllu"))) == ["The leaf → A tree (mine)"]
