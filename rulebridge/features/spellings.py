"""Looking heads up in word lists, for a whole table at once.

A list may hold a head under several spellings: *Hauskellertür* also counts as *Kellertür* and as *Tür*.

>>> from rulebridge.lexicon import WordList
>>> heads = Spellings.of(WordColumn.of(["trap-door", "roof"]), lambda word: [word, *word.split("-")[1:]])
>>> heads.in_list(WordList({"": ["door"]})).tolist()
[True, False]
"""

from collections.abc import Callable, Collection
from itertools import chain

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, WordColumn, any_of, pairs_among, ranges, starts_run
from rulebridge.lexicon import WordList


class Spellings:
    """Any number of words for each of `size` rows, the most specific first. `word[i]` belongs to `row[i]`."""

    def __init__(self, row: Indices, word: WordColumn, size: int) -> None:
        self.row, self.word, self.size = row, word, size
        self._bounds = np.append(0, np.bincount(row, minlength=size).cumsum())
        self._listed: dict[WordList, tuple[Indices, Indices]] = {}

    @classmethod
    def of(cls, column: WordColumn, spell: Callable[[str], Collection[str]]) -> "Spellings":
        words, positions = column.distinct
        spellings = list(map(spell, words))
        bounds = np.cumsum([0, *map(len, spellings)])
        row, position = ranges(bounds[positions], bounds[positions + 1])
        return cls(row, WordColumn.of(chain.from_iterable(spellings))[position], len(column))

    @property
    def has_several(self) -> BoolColumn:
        return np.asarray(self._bounds[1:] - self._bounds[:-1] > 1)

    def and_also(self, column: WordColumn) -> "Spellings":
        """With one more spelling for each row in which the column has a value."""
        rows = np.concatenate([self.row, np.flatnonzero(column.known)])
        order = rows.argsort(kind="stable")
        return Spellings(rows[order], WordColumn.joined([self.word, column[column.known]])[order], self.size)

    def in_list(self, words: WordList) -> BoolColumn:
        """The most specific spelling that the list holds or excludes decides."""
        is_listed = self.word.is_in(words.labels.keys())
        deciding = np.flatnonzero(is_listed | self.word.is_in(words.excluded))
        deciding = deciding[starts_run(self.row[deciding])]
        return any_of(self.row[deciding[is_listed[deciding]]], self.size)

    def listed_under(self, words: WordList, members: Indices, groups: Indices) -> BoolColumn:
        """For each pair of rows, whether the list has a group named like the second that holds the first."""
        if words not in self._listed:
            code = self.word.code_of
            entries = code.keys() & words.memberships.keys()
            found = [
                (code[entry], code[name]) for entry in entries for name in words.memberships[entry] if name in code
            ]
            entry_codes, name_codes = np.array(found, np.intp).reshape(-1, 2).T
            self._listed[words] = entry_codes, name_codes
        listed = self._listed[words]
        is_member, is_group = map(self.has_any, listed)
        pairs = np.flatnonzero(is_member[members] & is_group[groups])
        which, member, group = self.crossed(members[pairs], self, groups[pairs])
        return any_of(pairs[which[pairs_among((member.codes, group.codes), listed)]], len(members))

    def has_any(self, codes: Indices) -> BoolColumn:
        """Which rows have one of the spellings with these codes."""
        return any_of(self.row[any_of(codes, len(self.word.words))[self.word.codes]], self.size)

    def crossed(self, rows: Indices, other: "Spellings", other_rows: Indices) -> tuple[Indices, WordColumn, WordColumn]:
        """Every spelling of `rows[i]` with every spelling of `other_rows[i]`: the i, and the two words."""
        which, ours = ranges(self._bounds[rows], self._bounds[rows + 1])
        copies, theirs = ranges(other._bounds[other_rows[which]], other._bounds[other_rows[which] + 1])
        return which[copies], self.word[ours[copies]], other.word[theirs]
