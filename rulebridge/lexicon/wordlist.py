"""One word list: a `.txt` with an entry a line, or a `.yaml` that can also group, exclude and draw on a wordnet."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from rulebridge.core.errors import Problems
from rulebridge.core.files import read_text
from rulebridge.core.yamlio import Node, load_yaml
from rulebridge.lexicon.entries import entries, fold, split_at_commas

SUFFIXES = (".txt", ".yaml", ".yml")
KEYS = ("about", "source", "words", "groups", "except", "extend", "wordnet", "germanet")
MAX_CACHED = 100_000  # words whose look-up is remembered
Heads = Callable[[str], tuple[str, ...]]  # a folded word, then the heads of it as a compound


def built_path(path: Path) -> Path:
    """Where `lexicon build` keeps what a list's wordnet recipes gave, so that it never touches the list itself."""
    return path.parent / "built" / f"{path.stem}.txt"


@dataclass(frozen=True, eq=False)
class WordList:
    """Entries are folded. Ungrouped ones are in the group ""."""

    groups: dict[str, list[str]]
    excluded: frozenset[str] = frozenset()
    heads: Heads = lambda word: (word,)
    # The list's own labels, which outrank built and inherited ones.
    preferred: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(
        cls, path: Path, heads: Heads = lambda word: (word,), base: Callable[[Node], "WordList | None"] | None = None
    ) -> "WordList":
        """`base` finds the list that `extend:` names. Without it, only the file's own entries are read."""
        if path.suffix.lower() == ".txt":
            return cls({"": entries(re.sub(r"(?m)(^|\s)#[^\r\n]*", "", read_text(path)).splitlines())}, heads=heads)
        problems = Problems()
        fields = load_yaml(path, problems).fields(KEYS, problems)
        problems.raise_any()
        grouped = fields["groups"].mapping() if "groups" in fields else {}
        groups = {name: _listed(node) for name, node in {"": fields.get("words"), **grouped}.items()}
        excluded = frozenset(_listed(fields.get("except")))
        words = cls(groups, excluded, heads)
        if ("wordnet" in fields or "germanet" in fields) and built_path(path).is_file():
            words = words.extending(_built(built_path(path)))
        inherited = base(fields["extend"]) if base and "extend" in fields else None
        return words.extending(inherited) if inherited else words

    def extending(self, base: "WordList") -> "WordList":
        """This list's entries and then another's. Its groups win, and its exclusions drop entries and whole groups."""
        groups = {name: list(words) for name, words in self.groups.items()}
        for name, words in base.groups.items():
            if name not in self.excluded:
                groups.setdefault(name, []).extend(word for word in words if word not in self.excluded)
        preferred = {
            word: name for word, name in base.preferred.items() if self.excluded.isdisjoint((word, name))
        } | self.labels
        excluded = self.excluded | base.excluded.difference(self.labels)
        return WordList(
            {name: list(dict.fromkeys(words)) for name, words in groups.items()}, excluded, self.heads, preferred
        )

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
            names = split_at_commas(name)
            for word in (word for word in words if word not in self.excluded):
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

    @cached_property
    def label(self) -> Callable[[str], str | None]:
        return lru_cache(MAX_CACHED)(self._label)

    def _label(self, word: str) -> str | None:
        """The group of a word or else of its compound head; None if the list does not hold it."""
        for head in self.heads(fold(word)):
            if head in self.labels or head in self.excluded:
                return self.labels.get(head)
        return None

    def holds(self, word: str) -> bool:
        return self.label(word) is not None


def _listed(node: Node | None) -> list[str]:
    return entries(item.text for item in node.sequence()) if node else []


def _built(path: Path) -> WordList:
    """Lines are `entry, entry`, or `group<TAB>entry, entry`."""
    groups: dict[str, list[str]] = {}
    for line in read_text(path).splitlines():
        name, _, words = line.rpartition("\t")
        if words and not line.startswith("#"):
            groups.setdefault(name, []).extend(fold(words).split(", "))
    return WordList(groups)
