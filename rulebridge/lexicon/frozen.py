"""A copy of the word lists inside a model's folder, so that a later edit of a list does not change its scores."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rulebridge.core.files import SHIPPED
from rulebridge.core.language import Language, known_language
from rulebridge.lexicon import Lexicon, WordList


class FrozenLexicon(Lexicon):
    FILE = "lexicon.zip"

    def __init__(self, language: str, archive: Path, counts: Path | None) -> None:
        super().__init__(language, home=SHIPPED)  # a list that the copy lacks comes from the package
        self.archive, self.has_counts = archive, bool(counts)
        if counts:
            self.counts_file = counts

    def _find_settings(self) -> Language:
        """A model may be for a language that the package does not have."""
        return known_language(self.language, home=SHIPPED) or Language(self.language)

    def __getitem__(self, name: str) -> WordList:
        if name not in self.loaded:
            with ZipFile(self.archive) as archive:
                if f"{name}.json" in archive.namelist():
                    groups, excluded, preferred = json.loads(archive.read(f"{name}.json"))
                    self.loaded[name] = WordList(groups, frozenset(excluded), self.heads, preferred)
        return super().__getitem__(name)


def freeze(lexicon: Lexicon, folder: Path) -> None:
    """Copy the lists that have been read so far into a model's folder."""
    with ZipFile(folder / FrozenLexicon.FILE, "w") as archive:
        for name, words in sorted(lexicon.loaded.items()):
            content = json.dumps([words.groups, sorted(words.excluded), words.preferred], ensure_ascii=False)
            archive.writestr(ZipInfo(f"{name}.json"), content, ZIP_DEFLATED)
