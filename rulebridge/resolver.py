"""`Resolver`, the public API: it takes a text or a file through analysis and a rule set, and returns the links."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from rulebridge.core import user_code
from rulebridge.core.display import Links
from rulebridge.core.document import Document, Link
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import files_below, well_formed
from rulebridge.core.language import Language, languages
from rulebridge.core.versions import digest, files_version, library_version, rulebridge_version
from rulebridge.dsl import Loader, RuleSet, declared_language
from rulebridge.engine import resolve
from rulebridge.evaluation.answers import Answers, Outcome
from rulebridge.features import Mentions
from rulebridge.formats import Reading, UniqueIds, input_files, read_file
from rulebridge.formats.language import language_of
from rulebridge.lexicon import Lexicon
from rulebridge.models import CARD, Analyser, analyse
from rulebridge.syntax import Coref
from rulebridge.syntax.spacy_models import model_version

BATCH_SIZE = 250_000  # characters resolved at once: enough to spread NumPy's cost per call, and little memory
HERE = Path()  # `home` for commands: it is relative, so that messages show paths as the user would type them


class Resolver:
    """A rule set, ready to resolve texts and files.

    `rules` is the name or the file of a rule set or a rule. Without `lang`, each text's language is detected.
    `oracle` is how many candidates each link keeps. Rules and lexicons are looked up from the folder `home`, by
    default the one that is current now. `features` are Python files with features of your own; they are run as code.
    """

    def __init__(
        self,
        rules: str | Path = "default",
        lang: str | None = None,
        *,
        lexicons: str | Path | None = None,
        coref: Coref | None = None,
        oracle: int = 1,
        home: str | Path | None = None,
        features: str | Path | Iterable[str | Path] = (),
    ) -> None:
        if coref not in (None, "given", "auto", "none") or oracle < 1:
            raise RulebridgeError("coref is 'given', 'auto' or 'none', and oracle is at least 1")
        self.rules, self.lang, self.coref, self.oracle = rules, lang, coref, oracle
        self.home = Path.cwd() if home is None else Path(home)  # files are read when first needed, maybe after a chdir
        self.lexicons = self.home / lexicons if lexicons else None
        user_code.load(self.home / file for file in ([features] if isinstance(features, str | Path) else features))
        self.loaders: dict[str, Loader] = {}
        self.rule_sets: dict[str, RuleSet] = {}
        if known := lang or declared_language(self.home / rules, self.lexicons, self.home):
            self.rule_set(known)  # so that a faulty rule is reported before any input is read

    def resolve(self, text: str, id: str = "text") -> Links[Link]:
        """The links in a text, with character offsets into it."""
        return Links((link, text) for link in self.links(self._reading(text, id)))

    def pipe(self, texts: Iterable[str], batch_size: int = 256) -> Iterator[Links[Link]]:
        """The links of each text in turn. For many short texts, this is faster than calling `resolve` on each.

        The texts are named `text-1`, `text-2` and so on. One in no known language gives a warning and no links.
        """
        if isinstance(texts, str) or batch_size < 1:
            raise RulebridgeError("pipe takes several texts, such as a list, and a batch_size of at least 1")
        named = ((f"text-{number}", text) for number, text in enumerate(texts, 1))
        while batch := dict(islice(named, batch_size)):
            readings, links = list[Reading](), {name: list[Link]() for name in batch}
            for name, text in batch.items():
                try:
                    readings += self._reading(text, name)
                except RulebridgeError as error:
                    warnings.warn(f"{name}: {error}", stacklevel=2)
            for link in self.links(sorted(readings, key=lambda reading: reading.document.language)):
                links[link.doc].append(link)
            for name, text in batch.items():
                yield Links((link, text) for link in links[name])

    def resolve_file(self, path: str | Path) -> Links[Link]:
        """The links in a file, or in the files of a folder. Damaged annotation or a bad record gives a warning."""
        unique = UniqueIds()
        readings = (unique(reading) for file in input_files([Path(path)]) for reading in self._read(file))
        found: list[tuple[Link, str]] = []
        for batch in batches(readings):
            texts = {reading.document.id: reading.document.text for reading in batch}
            found += [(link, texts[link.doc]) for link in self.links(batch)]
        return Links(found)

    def language_of(self, text: str) -> str:
        """The resolver's language if it has one, else the one detected in the text."""
        return self.lang or language_of(text, known=self._languages)

    def _reading(self, text: str, id: str) -> list[Reading]:
        """The text as a document, unless it is blank."""
        if not isinstance(text, str):
            raise RulebridgeError(f"expected a text as a string, not {type(text).__name__}")
        if not text.strip():
            return []
        return [Reading(Document(id, well_formed(text), self.language_of(text)))]

    @cached_property
    def _languages(self) -> list[Language]:
        return languages(self.lexicons, self.home)

    def _read(self, file: Path) -> list[Reading]:
        errors: list[RulebridgeError] = []
        if not (readings := list(read_file(file, self.lang, errors.append))):
            raise errors[0]
        notes = [*map(str, errors), *(note for reading in readings for note in (*reading.damage, *reading.notes))]
        for note in dict.fromkeys(notes):
            warnings.warn(note, stacklevel=1)
        return readings

    def links(self, readings: Iterable[Reading]) -> list[Link]:
        return [link for batch in batches(readings) for link in self.outcome(batch).resolution.links(self.oracle)]

    def loader(self, language: str) -> Loader:
        if language not in self.loaders:
            self.loaders[language] = Loader(Lexicon(language, self.lexicons, home=self.home))
        return self.loaders[language]

    def rule_set(self, language: str) -> RuleSet:
        if language not in self.rule_sets:
            self.loader(language).files.clear()  # so that it lists this rule set's files, and no earlier one's
            self.rule_sets[language] = self.loader(language).rule_set(self.rules)
        return self.rule_sets[language]

    def versions(self, language: str) -> dict[str, Any]:
        """What the links in a language depend on: the versions of the software, and digests of the data."""
        used = self.rule_set(language).models
        models = {model.name: files_version(files_below(model.card.folder)) for model in used}
        loader = self.loader(language)
        rules = files_version(file for file in loader.files if file.name != CARD)
        return versions(loader.lexicon) | {"rules": rules, "models": models}

    def answers(self, batch: Sequence[Reading], analyser: Analyser | None = None) -> Answers:
        """Analyse documents of one language into a table of mentions, and pair it with their gold annotation."""
        lexicon = self.loader(batch[0].document.language).lexicon
        documents = analyse([reading.document for reading in batch], lexicon, self.coref, analyser)
        return Answers(Mentions(documents, lexicon), [reading.gold for reading in batch])

    def outcome(self, batch: Sequence[Reading], gold_anaphors: bool = False) -> Outcome:
        """Apply the rules to documents of one language. Only with `gold_anaphors` does any gold reach the engine."""
        rule_set = self.rule_set(batch[0].document.language)
        answers = self.answers(batch, rule_set.analyser)
        anaphors = answers.anaphor_spans if gold_anaphors else None
        return Outcome(resolve(rule_set, answers.mentions, anaphors), answers)


def versions(lexicon: Lexicon) -> dict[str, Any]:
    """The versions that both a run and a trained model record."""
    features = {"features": digest(own.values())} if (own := user_code.loaded()) else {}
    return features | {
        "rulebridge": rulebridge_version(),
        "spacy": library_version("spacy"),
        "spacy_model": model_version(lexicon.settings),
        "lexicons": files_version(lexicon.files()),
    }


def batches(readings: Iterable[Reading], size: float = BATCH_SIZE) -> Iterator[list[Reading]]:
    """Group consecutive documents of one language into batches of about `size` characters."""
    batch: list[Reading] = []
    length = 0
    for reading in readings:
        if batch and (length >= size or reading.document.language != batch[0].document.language):
            yield batch
            batch, length = [], 0
        batch.append(reading)
        length += len(reading.document.text)
    if batch:
        yield batch
