"""A `Lexicon` gives access to one language's folder, `lexicons/<lang>/`: its settings, word lists and count tables.

>>> german = Lexicon("de")
>>> german["building_parts"].holds("Kellertür"), german["building_parts"].holds("Keller-Party")
(True, False)
"""

from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path

from rulebridge.core.errors import Place, RulebridgeError, suggest
from rulebridge.core.language import LANGUAGE_FILE, Language, find_language, language_codes, language_folders
from rulebridge.core.versions import stamps
from rulebridge.core.yamlio import Node
from rulebridge.lexicon.compounds import Compounds
from rulebridge.lexicon.counts import Counts
from rulebridge.lexicon.entries import fold
from rulebridge.lexicon.wordlist import MAX_CACHED, SUFFIXES, WordList

__all__ = ["Counts", "Lexicon", "WordList", "fold"]
EMPTY = WordList({})


class Lexicon:
    """A file is looked up in `folder`, then in `lexicons/<lang>/` below `home`, then in the package."""

    def __init__(self, language: str, folder: Path | None = None, *, home: Path = Path()) -> None:
        if folder and not folder.is_dir():
            raise RulebridgeError("no such folder of lexicons", Place(folder))
        self.language, self.folder, self.home = language, folder, home
        self.folders = language_folders(language, folder, home)
        self.loaded: dict[str, WordList] = {}
        self.settings = self._find_settings()
        self.noun_id, self.base_noun = lru_cache(MAX_CACHED)(self._noun_id), lru_cache(MAX_CACHED)(self._base_noun)

    def _find_settings(self) -> Language:
        return find_language(self.language, self.folder, self.home)

    def language_codes(self) -> list[str]:
        """All the languages that have a folder where this one was looked up."""
        return language_codes(self.folder, self.home)

    @cached_property
    def namesakes(self) -> dict[str, list[Path]]:
        """The files of each list, one for each folder that has it, in the order of look-up."""
        found: dict[str, list[Path]] = {}
        for folder in self.folders:
            files = (path for path in sorted(folder.glob("[!.]*")) if path.name != LANGUAGE_FILE)
            for name, path in {path.stem: path for path in files if path.suffix.lower() in SUFFIXES}.items():
                found.setdefault(name, []).append(path)
        return found

    @cached_property
    def paths(self) -> dict[str, Path]:
        return {name: paths[0] for name, paths in sorted(self.namesakes.items())}

    def files(self) -> list[Path]:
        """Every file that a result may depend on, including the analyser and the label maps."""
        patterns = (LANGUAGE_FILE, Counts.FILE, "built/*.txt", "analyser/*", "labels/*")
        others = (path for folder in self.folders for pattern in patterns for path in sorted(folder.glob(pattern)))
        return [*chain(*self.namesakes.values()), *(path for path in others if not path.name.startswith("."))]

    def __getitem__(self, name: str) -> WordList:
        if name not in self.loaded:
            self.loaded[name] = self.load(self.path(name))
        return self.loaded[name]

    def load(self, path: Path, extended_by: tuple[Path, ...] = ()) -> WordList:
        """A list with those that it extends. `extend: true` means the next file of its own name."""

        def base(node: Node) -> WordList | None:
            if node.text.lower() in ("false", "no"):
                return None
            name = path.stem if node.text.lower() in ("true", "yes") else node.text
            used = {file.resolve() for file in (*extended_by, path)}
            if unused := [file for file in self.namesakes.get(name, ()) if file.resolve() not in used]:
                return self.load(unused[0], (*extended_by, path))
            hint = suggest(name, self.paths.keys() - {name, path.stem})
            raise node.error(f"there is no other list '{name}' to extend{hint}")

        return WordList.load(path, self.heads, base)

    def get(self, name: str) -> WordList:
        """A list that a feature reads. It is empty in a language that lacks it."""
        try:
            return self[name]
        except RulebridgeError:
            if name in self.paths:
                raise
            return EMPTY

    def group(self, name: str, group: str) -> list[str]:
        """A group that a feature reads. A list that exists must have it."""
        if self.get(name) is EMPTY:
            return []
        if group not in self[name].groups:
            raise RulebridgeError(f"this list needs the group '{group}' under 'groups:'", Place(self.path(name)))
        return self[name].groups[group]

    def path(self, name: str) -> Path:
        if name not in self.paths:
            raise RulebridgeError(f"no lexicon '{name}' for '{self.language}'{suggest(name, self.paths)}")
        return self.paths[name]

    def heads(self, word: str) -> tuple[str, ...]:
        """A folded word, then ever shorter heads of it if it is a compound."""
        return self.compounds.heads(word)

    def _noun_id(self, word: str) -> int:
        """A folded noun's number in the count tables, else its longest compound head's, else -1."""
        ids = self.counts.noun_ids
        return ids[word] if word in ids else next((ids[head] for head in self.heads(word) if head in ids), -1)

    def _base_noun(self, word: str) -> str:
        """The shortest head of a compound that is a noun itself: Tür for Hauskellertür."""
        return next((head for head in reversed(self.heads(word)) if self.counts.knows(head)), word)

    @cached_property
    def compounds(self) -> Compounds:
        return Compounds(self.get("compounding").groups, lambda: self.counts.stems)

    @cached_property
    def has_counts(self) -> bool:
        return any((folder / Counts.FILE).is_file() for folder in self.folders)

    @cached_property
    def counts_file(self) -> Path:
        for folder in self.folders:
            if (folder / Counts.FILE).is_file():
                return folder / Counts.FILE
        raise RulebridgeError(f"no count tables for '{self.language}'; make them with 'rulebridge lexicon count'")

    @cached_property
    def counts(self) -> Counts:
        if not self.has_counts:
            return Counts.empty()
        return _shared_counts(self.counts_file, *stamps([self.counts_file]).values())


@lru_cache(maxsize=4)
def _shared_counts(path: Path, *stamp: object) -> Counts:
    """Loaded once, since the rules and the models mostly use the same tables."""
    return Counts.load(path)
