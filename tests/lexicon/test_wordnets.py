"""Building word lists from small wordnets, through the real wn and germanetpy."""

from pathlib import Path

import pytest
import wn
from typer.testing import CliRunner

from rulebridge.cli.lexicon import app
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import SHIPPED, read_text
from rulebridge.core.yamlio import load_yaml, parse_yaml
from rulebridge.lexicon import Lexicon
from rulebridge.lexicon.building import wordlists, wordnet_recipes
from rulebridge.lexicon.building.wordnets import Wordnet
from rulebridge.lexicon.wordlist import built_path

LISTS = [path for path in sorted(SHIPPED.glob("lexicons/*/*.yaml")) if path.name != "language.yaml"]
# A word's senses come in the order of this table.
ENGLISH = {
    "building": (["building", "edifice"], "artifact", {"hyponym": ["house", "bank"], "mero_part": ["door", "roof"]}),
    "house": (["house"], "artifact", {"hyponym": ["villa"], "mero_part": ["attic"]}),
    "villa": (["villa", "country house", "Datcha"], "artifact", {}),
    "slope": (["slope"], "object", {"hyponym": ["shore"]}),
    "shore": (["bank", "riverside"], "object", {}),
    "bank": (["bank"], "artifact", {"mero_part": ["vault"]}),
    "vault": (["vault"], "artifact", {}),
    "door": (["door"], "artifact", {"hyponym": ["trapdoor"]}),
    "trapdoor": (["trapdoor"], "artifact", {"hyponym": ["door"]}),  # a cycle
    "roof": (["roof"], "artifact", {}),
    "attic": (["attic"], "artifact", {}),
    "dynasty": (["house", "dynasty"], "group", {}),
    "louvre": (["louvre"], "artifact", {"instance_hypernym": ["building"]}),
}
GERMAN = {"dynasty": ["Haus"], "building": ["Gebäude"], "villa": ["Villa"], "door": ["Tür"], "house": ["Haus"]}
GERMANET = {"s1": ["Gebäude"], "s2": ["Dach"], "s3": ["Flachdach"], "s4": ["Dachart"], "s5": ["Zeltdach München"]}


def lmf(name, language, concepts, requires=""):
    senses = {}
    for concept, (words, _, _) in concepts.items():
        for word in words:
            senses.setdefault(word, []).append(concept)
    entries = [
        f'<LexicalEntry id="{name}-w{n}"><Lemma writtenForm="{word}" partOfSpeech="n"/>'
        + "".join(f'<Sense id="{name}-w{n}-{concept}" synset="{name}-{concept}"/>' for concept in own)
        + "</LexicalEntry>"
        for n, (word, own) in enumerate(senses.items())
    ]
    synsets = [
        f'<Synset id="{name}-{concept}" ili="i{list(ENGLISH).index(concept) + 1}" partOfSpeech="n"'
        + (f' lexfile="noun.{field}">' if field else ">")
        + "".join(f'<SynsetRelation relType="{kind}" target="{name}-{to}"/>' for kind in links for to in links[kind])
        + "</Synset>"
        for concept, (_, field, links) in concepts.items()
    ]
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
        '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">\n'
        f'<Lexicon id="{name}" label="Toy {name}" language="{language}" email="" license="CC0" version="1">\n'
        + "\n".join([requires, *entries, *synsets, "</Lexicon></LexicalResource>"])
    )


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


@pytest.fixture(autouse=True)
def project(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEBRIDGE_CACHE", str(tmp_path_factory.getbasetemp() / "wordnets"))  # shared, for speed
    monkeypatch.setattr(wn.config, "data_directory", tmp_path / "wn")
    write("en.xml", lmf("toy", "en", ENGLISH))
    german = {concept: (words, "", {}) for concept, words in GERMAN.items()}
    write("de.xml", lmf("klein", "de", german, '<Requires id="toy" version="1"/>'))


@pytest.fixture
def germanet():
    synsets = "".join(
        f'<synset id="{synset}" category="nomen" class="Artefakt">'
        f'<lexUnit id="l{synset}" sense="1" source="core" namedEntity="{"yes" if synset == "s5" else "no"}" '
        f'artificial="{"yes" if synset == "s4" else "no"}" styleMarking="no"><orthForm>{word}</orthForm></lexUnit>'
        "</synset>"
        for synset, (word,) in GERMANET.items()
    )
    hyponyms = "".join(
        f'<con_rel name="has_hypernym" from="{below}" to="{above}" dir="revert" inv="has_hyponym"/>'
        for below, above in [("s4", "s2"), ("s3", "s4"), ("s5", "s2"), ("s2", "s3")]
    )
    part = '<con_rel name="has_component_meronym" from="s1" to="s2" dir="revert" inv="has_component_holonym"/>'
    write("gn/nomen.Artefakt.xml", f"<synsets>{synsets}</synsets>")
    write("gn/gn_relations.xml", f"<relations>{part}{hyponyms}</relations>")
    return ("--germanet", "gn")


def run(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def build(*lines, rest="", lang="en", using=("--wordnet", "en.xml")):
    write(f"lexicons/{lang}/mine.yaml", "wordnet:\n" + "".join(f"  - {line}\n" for line in lines) + rest)
    run("build", "--lang", lang, *using)
    return Lexicon(lang)["mine"]


@pytest.mark.parametrize(
    ("recipe", "words"),
    [
        ("synonyms of building", "building, edifice"),
        ("hyponyms of building", "house, bank, villa, country house, datcha"),
        ("hyponyms of building, up to 1 level", "house, bank"),
        ("hyponyms of building, usual senses only, single words only, lower case only", "house, villa"),
        ("hypernyms of villa", "house, building, edifice"),
        ("meronyms of building, and their hyponyms", "door, roof, trapdoor"),
        ("meronyms of house and building", "attic, door, roof"),
        ("inherited meronyms of villa", "attic, door, roof"),
        ("holonyms of attic", "house"),
        ("synonyms of bank", "bank, riverside"),
        ("meronyms of bank (2)", "vault"),
        ("meronyms of bank (edifice)", "vault"),
        ("nouns filed under Gruppe or group", "house, dynasty"),
        ("nouns filed under object and group, usual senses only", "slope, bank, riverside, dynasty"),
    ],
)
def test_a_recipe_gives_its_words(recipe, words):
    assert set(build(recipe).labels) == set(words.split(", "))


def test_names_are_left_out():
    assert "louvre" not in build("nouns filed under artifact").labels


def test_edits_survive_a_rebuild_and_outrank_the_recipes():
    lines = ("place: hyponyms of building", "object: nouns filed under artifact")
    rest = "groups:\n  place: [yard]\n  money: [bank]\nexcept: [datcha]\n"
    build(*lines, rest=rest)
    before = read_text(Path("lexicons/en/mine.yaml"))
    run("build", "--lang", "en", "--wordnet", "en.xml")
    labels = Lexicon("en")["mine"].labels
    assert read_text(Path("lexicons/en/mine.yaml")) == before
    expected = {"yard": "place", "bank": "money", "villa": "place", "door": "object", "datcha": None}
    assert {word: labels.get(word) for word in expected} == expected


def test_a_word_can_be_a_part_of_many_wholes():
    rest = "groups:\n  car: [door]\n  house: [door]\nexcept: [roof, edifice]\n"
    parts = build("inherited meronyms of each noun, usual senses only", rest=rest)
    assert (parts.groups["house"], parts.groups["building"]) == (["door", "attic"], ["door"])
    assert parts.labels["door"] == "car"
    assert not {"edifice", "bank"} & set(parts.groups)


def test_the_built_file_names_source_and_terms():
    build("synonyms of roof", using=("--wordnet", "de.xml", "--wordnet", "en.xml"))
    assert "# Source and terms: Toy toy 1 (CC0)\nroof\n" in read_text(Path("lexicons/en/built/mine.txt"))


def test_an_edited_wordnet_file_is_read_again():
    build("synonyms of roof")
    write("en.xml", lmf("toy", "en", ENGLISH | {"roof": (["roof", "rooftop"], "artifact", {})}))
    assert set(build("synonyms of roof").labels) == {"roof", "rooftop"}


def test_a_wordnet_borrows_relations_across_its_gaps():
    write("de.xml", read_text(Path("de.xml")).replace('ili="i2"', 'ili=""'))  # Haus no longer links Villa to Gebäude
    using = ("--wordnet", "de.xml", "--wordnet", "en.xml")
    assert set(build("hyponyms of Gebäude", lang="de", using=using).labels) == {"villa"}


def test_a_wordnet_borrows_its_order_of_senses():
    using = ("--wordnet", "de.xml", "--wordnet", "en.xml")
    assert build("hypernyms of Haus", lang="de", using=using).labels == {"gebäude": ""}


@pytest.mark.parametrize("using", [(), ("--wordnet", "klein")])
def test_installed_wordnets(using):
    for file in ("en.xml", "de.xml"):
        wn.add(file, progress_handler=None)
    assert set(build("meronyms of Gebäude", lang="de", using=using).labels) == {"tür"}


def test_germanet(germanet):
    words = build("meronyms of Gebäude, and their hyponyms", "x: nouns filed under Artefakt", lang="de", using=germanet)
    assert words.labels == {"dach": "", "flachdach": "", "gebäude": "x"}


def test_germanet_has_recipes_of_its_own(germanet):
    rest = "germanet:\n  - meronyms of Gebäude\n"
    assert set(build("synonyms of Villa", rest=rest, lang="de", using=germanet).labels) == {"dach"}
    both = ("--wordnet", "en.xml", "--wordnet", "de.xml")
    assert set(build("synonyms of Villa", rest=rest, lang="de", using=both).labels) == {"villa"}


def test_classes_under_dc_subject():
    write("subject.xml", Path("en.xml").read_text().replace("lexfile=", "dc:subject="))
    assert set(build("nouns filed under group", using=("--wordnet", "subject.xml")).labels) == {"house", "dynasty"}


def test_a_recipe_may_run_over_lines():
    words = build("meronyms of house and\n    building", "x: synonyms of\n      slope")
    assert words.labels == {"attic": "", "door": "", "roof": "", "slope": "x"}


def test_damaged_germanet_is_refused(germanet):
    write("gn/gn_relations.xml", "<relations>")
    with pytest.raises(RulebridgeError, match="gn: cannot read this as GermaNet"):
        build("meronyms of Gebäude", lang="de", using=germanet)


@pytest.mark.filterwarnings("ignore:lexicon dependencies")
@pytest.mark.parametrize(
    ("using", "message"),
    [
        ((), "no wordnet for 'de'"),
        (("--wordnet", "de.xml"), "needs toy:1"),
        (("--wordnet", "odenet"), "neither a file nor an installed wordnet"),
        (("--wordnet", "de.xml", "--wordnet", "absent.xml"), "absent.xml: no such file"),
        (("--wordnet", "lexicons/de/mine.yaml"), "cannot read this as a wordnet"),
        (("--germanet", "."), "no gn_relations.xml"),
        (("--germanet", ".", "--wordnet", "de.xml"), "not both"),
    ],
)
def test_a_missing_wordnet_is_explained(using, message):
    with pytest.raises(RulebridgeError, match=message):
        build("meronyms of Gebäude", lang="de", using=using)


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ("house", "a recipe begins like"),
        ("hyponims of house", "did you mean 'hyponyms'"),
        ("hyponyms of house, usual sense only", "did you mean 'usual senses only'"),
        ("hyponyms of hous", "no noun 'hous'"),
        ("hyponyms of bank (3)", r"\(1\) bank/riverside, a kind of slope; \(2\) bank"),
        ("nouns filed under artefact", "did you mean 'artifact'"),
        ("x: meronyms of each noun", "names its own groups"),
    ],
)
def test_a_bad_recipe_names_its_line_and_keeps_the_last_build(recipe, message):
    build("synonyms of roof")
    with pytest.raises(RulebridgeError, match=f"mine.yaml:3: .*{message}"):
        build("synonyms of door", recipe)
    assert set(Lexicon("en")["mine"].labels) == {"roof"}


def test_a_huge_hierarchy_ends_or_is_refused(monkeypatch):
    monkeypatch.setattr(wordnet_recipes, "MAX_SENSES", 100_000)
    chain = Wordnet("a chain")
    for n in range(20_000):
        chain.add_sense(f"w{n}", str(n))
        chain.add_link(str(n), "hyponyms", str(n + 1))
    assert len(wordnet_recipes.WordnetRecipe.parse(parse_yaml("hyponyms of w0", "x")).expand(chain)[""]) == 19_999
    with pytest.raises(RulebridgeError, match="add a limit"):
        wordnet_recipes.WordnetRecipe.parse(parse_yaml("hyponyms of each noun", "x")).expand(chain)


def test_a_shipped_list_is_copied_before_it_is_built():
    shipped = SHIPPED / "lexicons/en/parts.yaml"
    before = built_path(shipped).read_bytes()
    assert "built/parts.txt" in run("build", "parts", "--lang", "en", "--wordnet", "en.xml").replace("\\", "/")
    assert read_text(Path("lexicons/en/parts.yaml")) == read_text(shipped)
    assert "Toy toy" in read_text(Path("lexicons/en/built/parts.txt"))
    assert built_path(shipped).read_bytes() == before


def test_nothing_is_built_without_a_list_of_the_users():
    with pytest.raises(RulebridgeError, match="name a shipped list"):
        run("build", "--lang", "en", "--wordnet", "en.xml")


def test_nothing_is_built_inside_the_package(monkeypatch):
    monkeypatch.setattr(wordlists, "PACKAGE", Path.cwd())
    with pytest.raises(RulebridgeError, match="inside the installed package"):
        build("synonyms of roof")
    assert not Path("lexicons/en/built").exists()


def test_show_tells_lists_groups_heads_and_exclusions():
    write("lexicons/en/mine.yaml", "groups:\n  car: [door]\n  door: [knob]\nexcept: [next-door]\n")
    assert "mine: in car\nmine: names the group of knob\n" in run("show", "Door", "--lang", "en")
    assert "building_parts: listed, by its head 'door'" in run("show", "cellar-door", "--lang", "en")
    assert "mine: excluded" in run("show", "next-door", "--lang", "en")
    assert "No list holds 'qwzx'" in run("show", "qwzx", "--lang", "en")


@pytest.mark.parametrize("path", LISTS, ids=lambda path: "/".join(path.parts[-2:]))
def test_a_shipped_list_is_credited_and_built(path):
    fields = load_yaml(path).mapping()
    assert fields["about"].text and fields["source"].text
    assert built_path(path).is_file() == ("wordnet" in fields)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_shipped_recipe_can_be_read(lang):
    """Needs no wordnet: the recipes are all read before one is opened."""
    lexicon = Lexicon(lang)
    for key in ("wordnet", "germanet"):
        names = [path.stem for path in lexicon.paths.values() if key in load_yaml(path).mapping()]
        if names:
            with pytest.raises(ZeroDivisionError):
                wordlists.build_lists(lexicon, names, lambda: 1 / 0, key)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_shipped_lists_are_what_their_recipes_give(data, lang):
    names = [path.stem for path in Lexicon(lang).paths.values() if "wordnet" in load_yaml(path).mapping()]
    files = (data / "wordnets" / name for name in ("oewn-2026.xml.xz", "wikt-de.xml.xz"))
    run("build", *names, "--lang", lang, *(f"--wordnet={file}" for file in files))
    for name in names:
        built = Path("lexicons", lang, "built", f"{name}.txt")
        assert read_text(built).splitlines() == read_text(SHIPPED / built).splitlines(), name
