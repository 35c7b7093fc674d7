"""One word list: a `.txt` with an entry a line, or a `.yaml` that can also group, exclude and draw on a wordnet."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulebridge.core.errors import Problems
from rulebridge.core.files import read_text
from rulebridge.core.yamlio import Node, load_yaml

SUFFIXES = (".txt", ".yaml", ".yml")
KEYS = ("about", "source", "words", "groups", "except", "wordnet")


def fold(text: str) -> str:
    """The spelling in which words are compared.

    >>> fold("Stra\\u00dfe") == fold("STRASSE")
    True
    """
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def built_path(path: Path) -> Path:
    """Where `lexicon build` keeps what a list's wordnet recipes gave, so that it never touches the list itself."""
    return path.parent / "built" / f"{path.stem}.txt"


@dataclass(frozen=True, eq=False)
class WordList:
    """Entries are folded. Ungrouped ones are in the group ""."""

    groups: dict[str, list[str]]
    excluded: frozenset[str] = frozenset()
    heads: Callable[[str], tuple[str, ...]] = lambda word: (word,)
    preferred: dict[str, str] = field(default_factory=dict)  # the list's own labels, which outrank built ones

    @classmethod
    def load(cls, path: Path, heads: Callable[[str], tuple[str, ...]] = lambda word: (word,)) -> "WordList":
        if path.suffix.lower() == ".txt":
            return cls({"": _entries(re.sub(r"(?m)(^|\s)#[^\r\n]*", "", read_text(path)).splitlines())}, heads=heads)
        problems = Problems()
        fields = load_yaml(path, problems).fields(KEYS, problems)
        problems.raise_any()
        grouped = fields["groups"].mapping() if "groups" in fields else {}
        groups = {name: _listed(node) for name, node in {"": fields.get("words"), **grouped}.items()}
        excluded = frozenset(_listed(fields.get("except")))
        own = cls(groups, excluded, heads)
        if "wordnet" in fields and built_path(path).is_file():
            return cls(_with_built(groups, excluded, read_text(built_path(path))), excluded, heads, own.labels)
        return own

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each entry's group; the first one, where it stands in several."""
        groups = reversed(self.groups.items())
        return {word: name for name, words in groups for word in words if word not in self.excluded} | self.preferred

    @cached_property
    def memberships(self) -> dict[str, list[str]]:
        """All the groups that each entry stands in. A group may have several names, with commas between them."""
        index: dict[str, list[str]] = {}
        for name, words in self.groups.items():
            names = _entries([name])
            for word in words:
                index.setdefault(word, []).extend(names)
        return index

    @cached_property
    def phrases(self) -> dict[str, list[list[str]]]:
        """The entries and exclusions of several words, longest first, under each of their words."""
        index: dict[str, list[list[str]]] = {}
        for words in sorted((e.split() for e in (*self.labels, *self.excluded) if " " in e), key=len, reverse=True):
            for word in words:
                index.setdefault(word, []).append(words)
        return index

    def label(self, word: str) -> str | None:
        """The group of a word or else of its compound head; None if the list does not hold it."""
        for head in self.heads(fold(word)):
            if head in self.labels or head in self.excluded:
                return self.labels.get(head)
        return None

    def holds(self, word: str) -> bool:
        return self.label(word) is not None


def _entries(lines: Iterable[str]) -> list[str]:
    """A line may hold several entries, with commas between them."""
    return [" ".join(entry.split()) for entry in re.split(r",(?!\d)|\n", fold("\n".join(lines))) if entry.strip()]


def _listed(node: Node | None) -> list[str]:
    return _entries(item.text for item in node.sequence()) if node else []


def _with_built(own: dict[str, list[str]], excluded: frozenset[str], text: str) -> dict[str, list[str]]:
    """Lines are `entry, entry`, or `group<TAB>entry, entry`. An exclusion drops a built entry or a built group."""
    groups = {name: list(words) for name, words in own.items()}
    for line in text.splitlines():
        name, _, words = line.rpartition("\t")
        if words and not line.startswith("#") and name not in excluded:
            groups.setdefault(name, []).extend(word for word in fold(words).split(", ") if word not in excluded)
    return {name: list(dict.fromkeys(words)) for name, words in groups.items()}
