"""A copy of the word lists inside a model's folder, so that a later edit of a list does not shift the model."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rulebridge.core.files import SHIPPED
from rulebridge.lexicon import Lexicon, WordList


class FrozenLexicon(Lexicon):
    FILE = "lexicon.zip"

    def __init__(self, language: str, archive: Path, counts: Path) -> None:
        super().__init__(language, only=[SHIPPED / "lexicons" / language])  # for a list that a later feature needs
        self.archive, self.counts_file, self.has_counts = archive, counts, True

    def __getitem__(self, name: str) -> WordList:
        if name not in self.loaded:
            with ZipFile(self.archive) as archive:
                if f"{name}.json" in archive.namelist():
                    groups, excluded, preferred = json.loads(archive.read(f"{name}.json"))
                    self.loaded[name] = WordList(groups, frozenset(excluded), self.heads, preferred)
        return super().__getitem__(name)


def freeze(lexicon: Lexicon, folder: Path) -> None:
    """Keep the lists that have been used."""
    with ZipFile(folder / FrozenLexicon.FILE, "w") as archive:
        for name, words in sorted(lexicon.loaded.items()):
            content = json.dumps([words.groups, sorted(words.excluded), words.preferred], ensure_ascii=False)
            archive.writestr(ZipInfo(f"{name}.json"), content, ZIP_DEFLATED)
