"""A language is a folder, `lexicons/<code>/`, with a `language.yaml` that says how its texts are parsed.

>>> german = find_language("de")
>>> german.name, german.spacy_model, german.label_scheme
('German', 'de_core_news_md', 'tiger')

The user's folders come before the package's, so they can add a language, or change some settings of a shipped one.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import lru_cache
from os.path import isfile
from pathlib import Path
from typing import Any

from rulebridge.core.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.core.files import PACKAGE, SHIPPED
from rulebridge.core.versions import files_version
from rulebridge.core.yamlio import Node, load_yaml

LANGUAGE_FILE = "language.yaml"
DEFAULT_LANGUAGE = "en"  # where a command has no text to tell the language from
UNIVERSAL = "universal"  # the label scheme of Universal Dependencies, which needs no translation


@dataclass(frozen=True)
class Language:
    """The fields from `name` on are the keys of `language.yaml`."""

    code: str
    folders: tuple[Path, ...] = ()
    version: str = ""  # a digest of language.yaml and the label maps, for caches
    name: str = ""
    spacy_model: str = ""
    spacy_model_version: str = ""
    label_scheme: str = UNIVERSAL
    vectors_in_frequency_order: bool = False
    common_words: tuple[str, ...] = ()  # frequent here and rare in other languages, for quick detection
    conjunctions: tuple[str, ...] = ()  # before these, a hyphen at the end of a line is kept: "Ein- und Ausgang"
    passive_auxiliaries: tuple[str, ...] = ()  # for a label scheme that does not mark passives
    joins_verb_particles: bool = False  # the verb of "trat zurück" is "zurücktreten"
    plural_endings: tuple[str, ...] = ()  # to mend the lemmas of plural nouns
    inclusive_endings: tuple[str, ...] = ()  # what follows the mark in "Lehrer:innen"
    germanet: bool = False  # whether `lexicon build --germanet` applies
    leading_words: tuple[str, ...] = ()  # prepositions and articles that do not count at the start of a span

    def __hash__(self) -> int:
        """Cheap, since a language is part of the key of caches that are asked for every word."""
        return hash(self.version)

    @property
    def sample(self) -> Path:
        """The text that a command reads when it is given none."""
        if not (path := PACKAGE / "samples" / f"{self.code}.conllu").is_file():
            raise RulebridgeError(f"there is no sample text for {self.name}; name a file to read")
        return path


SETTINGS = {field.name: field.type for field in fields(Language)[3:]}


def language_folders(code: str, lexicons: Path | None = None, home: Path = Path()) -> list[Path]:
    """Where a language's files are looked up, in order. `lexicons` is the folder given by `--lexicons`."""
    own = [lexicons / code, lexicons] if lexicons else []
    return [*own, home / "lexicons" / code, SHIPPED / "lexicons" / code]


def shipped_codes() -> list[str]:
    return language_codes(home=SHIPPED)


def language_codes(lexicons: Path | None = None, home: Path = Path()) -> list[str]:
    """The shipped languages and the user's own, with the default language first."""
    roots = filter(None, (SHIPPED / "lexicons", home / "lexicons", lexicons))
    files = [file for root in roots for file in sorted(root.glob(f"*/{LANGUAGE_FILE}"))]
    files += lexicons.absolute().glob(LANGUAGE_FILE) if lexicons else ()
    return list(dict.fromkeys([DEFAULT_LANGUAGE, *(file.parent.name for file in files)]))


def languages(lexicons: Path | None = None, home: Path = Path()) -> list[Language]:
    """All usable languages. One whose settings are faulty is reported only when it is asked for."""
    usable = []
    for code in language_codes(lexicons, home):
        with suppress(RulebridgeError):
            usable.append(find_language(code, lexicons, home))
    return usable


def language_name(code: str) -> str:
    """The English name of any language that spaCy has a tokenizer for, else the code itself."""
    from spacy.util import get_lang_class

    try:
        return get_lang_class(code).__name__
    except (ImportError, AttributeError):
        return code


def find_language(code: str, lexicons: Path | None = None, home: Path = Path()) -> Language:
    if language := known_language(code, lexicons, home):
        return language
    hint = suggest(code, language_codes(lexicons, home))
    how = f", or add it with 'rulebridge init . --lang {code}'" if hint.startswith("; choose") else ""
    raise RulebridgeError(f"unknown language '{code}'{hint}{how}")


def known_language(code: str, lexicons: Path | None = None, home: Path = Path()) -> Language | None:
    """As `find_language`, but None for a language that has no folder here."""
    folders = [folder.absolute() for folder in language_folders(code, lexicons, home)]
    folders = [folder for folder in folders if folder.name == code]
    if not (files := [folder / LANGUAGE_FILE for folder in folders if isfile(folder / LANGUAGE_FILE)]):  # noqa: PTH113
        return None
    maps = [path for folder in folders for path in sorted(folder.glob("labels/*.yaml"))]
    return _load(code, tuple(folders), tuple(files), files_version([*files, *maps]))


def leading_words(code: str) -> tuple[str, ...]:
    """Where a language has some, "mit dem Dach", "dem Dach" and "Dach" are scored as the same span."""
    return language.leading_words if (language := known_language(code)) else ()


@lru_cache(maxsize=32)
def _load(code: str, folders: tuple[Path, ...], files: tuple[Path, ...], version: str) -> Language:
    settings: dict[str, Any] = {"name": code}
    for file in reversed(files):
        settings |= read_settings(file)
    for key, example in {"spacy_model": "nl_core_news_md", "spacy_model_version": "3.8.0"}.items():
        if not re.fullmatch(r"\w[\w.+-]*", settings.get(key, "")):
            raise RulebridgeError(f"fill in '{key}:' as on https://spacy.io/models, like {example}", Place(files[0]))
    return Language(code, folders, version, **settings)


def read_settings(file: Path) -> dict[str, Any]:
    """What one `language.yaml` says. A key with no value is left out."""
    problems, settings = Problems(), dict[str, Any]()
    for key, node in load_yaml(file, problems).fields(SETTINGS, problems).items():
        with problems.gathered():
            if key in SETTINGS and node.value:
                settings[key] = _value(node, SETTINGS[key])
    problems.raise_any()
    return settings


def _value(node: Node, kind: object) -> str | bool | tuple[str, ...]:
    if kind is str:
        return node.text.strip()
    if kind is not bool:
        return tuple(word for item in node.sequence() for word in item.text.lower().replace(",", " ").split())
    if (word := node.text.strip().lower()) not in ("true", "yes", "false", "no"):
        raise node.error(f"expected true or false, not '{node.text}'")
    return word in ("true", "yes")
