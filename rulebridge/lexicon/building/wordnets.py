"""The nouns of a wordnet as one plain graph, whether wn or germanetpy reads it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from rulebridge.core.errors import Place, RulebridgeError, suggest
from rulebridge.core.files import cache_folder, file_errors, read_bytes
from rulebridge.core.language import Language
from rulebridge.core.versions import digest

if TYPE_CHECKING:
    import wn

INVERSES = {"hyponyms": "hypernyms", "meronyms": "holonyms", "members": "collectives"}
INVERSES |= {inverse: relation for relation, inverse in INVERSES.items()}
WN_RELATIONS = {
    "hyponym": "hyponyms",
    "hypernym": "hypernyms",
    "mero_part": "meronyms",
    "holo_part": "holonyms",
    "mero_member": "members",
    "holo_member": "collectives",
}
GERMANET_RELATIONS = {
    "has_hyponym": "hyponyms",
    "has_hypernym": "hypernyms",
    "has_component_meronym": "meronyms",
    "has_component_holonym": "holonyms",
    "has_member_meronym": "members",
    "has_member_holonym": "collectives",
}
GERMANET_TERMS = "GermaNet (University of Tübingen; under your own licence, which may forbid passing this file on)"


class Wordnet:
    """A concept is a synset's identifier. It may have no word in this language and still link others."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.senses: dict[str, list[str]] = {}  # a noun's concepts, the usual one first
        self.words: dict[str, list[str]] = defaultdict(list)
        self.fields: dict[str, set[str]] = defaultdict(set)  # the concepts of each lexicographer file
        self.links: dict[str, dict[str, set[str]]] = {relation: defaultdict(set) for relation in INVERSES}

    def add_sense(self, word: str, concept: str) -> None:
        self.senses.setdefault(word, []).append(concept)
        self.words[concept].append(word)

    def add_link(self, concept: str, relation: str, other: str) -> None:
        self.links[relation][concept].add(other)
        self.links[INVERSES[relation]][other].add(concept)

    def reach(self, concepts: Iterable[str], relation: str, levels: int | None = None) -> set[str]:
        """All that lies up to `levels` links away. No concept is entered twice, so a cycle ends."""
        found: set[str] = set()
        frontier, level = set(concepts), 0
        while frontier and level != levels:
            frontier = {other for concept in frontier for other in self.links[relation].get(concept, ())} - found
            found |= frontier
            level += 1
        return found


def read_wordnets(language: str, given: Sequence[str] = ()) -> Wordnet:
    """Read the first given wordnet in this language. The other given ones add their relations to it."""
    with _extra_needed():
        import wn

    files = [Path(name) for name in given if Path(name).exists()]
    if files and (missing := [name for name in given if not Path(name).exists()]):
        raise RulebridgeError("no such file; give --wordnet either files or installed wordnets", Place(missing[0]))
    with _database(files):
        lexicons = [_installed(name) for name in given] if given and not files else wn.lexicons()
        main = next((lexicon for lexicon in lexicons if lexicon.language.split("-")[0] == language), None)
        if main is None:
            raise RulebridgeError(f"no wordnet for '{language}'; give one with --wordnet FILE or --germanet DIR")
        others = [lexicon for lexicon in lexicons if given and lexicon != main and not _required(lexicon)]
        return _graph(main, others or _required(main))


def _required(lexicon: "wn.Lexicon") -> "list[wn.Lexicon]":
    try:
        return [required or _installed(name) for name, required in lexicon.requires().items()]
    except LookupError as error:
        raise RulebridgeError(f"'{lexicon.id}' needs {error.args[0]}; give that with --wordnet too") from error


def _installed(name: str) -> "wn.Lexicon":
    import wn

    if found := wn.lexicons(lexicon=name):
        return found[0]
    known = [lexicon.id for lexicon in wn.lexicons()]
    raise RulebridgeError(f"'{name}' is neither a file nor an installed wordnet{suggest(name, known)}")


@contextmanager
def _database(files: Sequence[Path]) -> Iterator[None]:
    """Files get a database in our cache, named after their content: wn would skip an edited file as known."""
    import wn

    config = wn.config  # type: ignore[attr-defined]  # documented, but missing from wn.__all__
    own = config.data_directory
    try:
        if files:
            folder = cache_folder() / "wordnets" / digest(map(read_bytes, files))
            with file_errors(folder):
                folder.mkdir(parents=True, exist_ok=True)
            config.data_directory = folder
        for file in files:
            with _unreadable(file, "a wordnet in WN-LMF format"):
                wn.add(file, progress_handler=None)
        yield
    finally:
        config.data_directory = own


def _graph(main: "wn.Lexicon", relation_sources: "Sequence[wn.Lexicon]") -> Wordnet:
    lexicons = [main, *relation_sources]
    graph = Wordnet("; ".join(f"{each.label} {each.version} ({each.license})" for each in lexicons))
    names: set[str] = set()
    for synset in (synset for lexicon in lexicons for synset in _alone(lexicon).synsets(pos="n")):
        if lexfile := synset.lexfile() or synset.metadata().get("subject"):  # OdeNet uses dc:subject
            graph.fields[lexfile.removeprefix("noun.").lower()].add(_concept(synset))
        for relation, others in synset.relations(*WN_RELATIONS, "instance_hypernym").items():
            if relation == "instance_hypernym":
                names.add(_concept(synset))
                continue
            for other in others:
                graph.add_link(_concept(synset), WN_RELATIONS[relation], _concept(other))
    # A wordnet that borrows its relations has no order of senses either.
    weights = _weights(_required(main))
    for word, concepts in _nouns(main):
        for concept in sorted(concepts, key=lambda concept: -weights[concept]):
            if concept not in names:
                graph.add_sense(word, concept)
    return graph


def _weights(lexicons: "Sequence[wn.Lexicon]") -> dict[str, float]:
    """Estimates how common each concept is. Words with many senses are frequent, and their first senses most so."""
    weights: dict[str, float] = defaultdict(float)
    for _, concepts in (noun for lexicon in lexicons for noun in _nouns(lexicon)):
        for rank, concept in enumerate(concepts, 1):
            weights[concept] = max(weights[concept], len(concepts) / rank**2)
    return weights


def _nouns(lexicon: "wn.Lexicon") -> Iterator[tuple[str, list[str]]]:
    for word in _alone(lexicon).words(pos="n"):
        yield str(word.lemma()), [_concept(synset) for synset in word.synsets()]


def _alone(lexicon: "wn.Lexicon") -> "wn.Wordnet":
    import wn

    return wn.Wordnet(lexicon.specifier(), expand="")


def _concept(synset: "wn.Synset") -> str:
    """The interlingual index joins the synsets of different wordnets."""
    return synset.ili or synset.id


def read_germanet(folder: Path, language: Language) -> Wordnet:
    if not language.germanet:
        raise RulebridgeError(f"GermaNet has no {language.name} words; use --germanet with --lang de")
    with _extra_needed():
        from germanetpy.germanet import Germanet

    if not (folder / "gn_relations.xml").is_file():
        raise RulebridgeError("no gn_relations.xml here; give the folder of GermaNet's XML files", Place(folder))
    with _unreadable(folder, "GermaNet's XML"), redirect_stdout(StringIO()):
        germanet = Germanet(str(folder), add_ilirecords=False, add_wiktionary=False)
    graph = Wordnet(GERMANET_TERMS)
    nouns = [synset for synset in germanet.synsets.values() if synset.word_category.name == "nomen"]
    for synset in nouns:
        graph.fields[synset.word_class.name.lower()].add(synset.id)
        for relation, others in synset.relations.items():
            for other in others if relation.name in GERMANET_RELATIONS else ():
                graph.add_link(synset.id, GERMANET_RELATIONS[relation.name], other.id)
    for unit in sorted((unit for synset in nouns for unit in synset.lexunits), key=lambda unit: unit.sense):
        # germanetpy reads the mark of a name, but has no public way to ask for it.
        for spelling in () if unit.artificial or unit._named_entity else sorted(unit.get_all_orthforms()):
            graph.add_sense(spelling, unit.synset.id)
    return graph


@contextmanager
def _extra_needed() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise RulebridgeError(f"reading wordnets needs {error.name}: pip install 'rulebridge[wordnets]'") from error


@contextmanager
def _unreadable(path: Path, expected: str) -> Iterator[None]:
    """Both libraries answer a damaged file with any exception at all, and germanetpy even exits."""
    try:
        yield
    except (Exception, SystemExit) as error:
        reason = error.__context__ if isinstance(error, SystemExit) else error
        raise RulebridgeError(f"cannot read this as {expected} ({reason})", Place(path)) from error
