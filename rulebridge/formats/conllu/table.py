"""Some sentences of a CoNLL-U file as columns.

For speed, the lines are split all at once and the arithmetic is NumPy's. Python loops only over the rare lines, such as
fused words.
"""

import re
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.formats.heads import NO_NUMBER, Numbers, as_numbers, word_positions

COLUMNS = 10
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(COLUMNS)
NAME_TYPE = "NameType="  # in MISC: the word's named-entity tag
COMMENT = re.compile(r"#\s*(newdoc|newpar|global\.Entity|meta::genre|speaker|rulebridge)\b(?:\s*id)?\s*=?\s*(.*)")
FUSED, EMPTY_NODE = re.compile(r"(\d{1,9})-(\d{1,9})"), re.compile(r"\d+\.\d+")
PARAGRAPH_GAP = "\n\n"


MarkedRow = tuple[int, int, int, str]  # its line, its first word, how many words it covers, and its MISC column


class Comment(NamedTuple):
    word: int  # the one that follows it
    line: int
    key: str
    value: str


class Table:
    """Words are numbered from 0 through the table. A row is a word, a fused word or an empty node."""

    def __init__(self, text: str, first_line: int, path: Path) -> None:
        lines = list(map(str.strip, text.split("\n")))
        self.path, self.last_line = path, first_line + len(lines) - 1
        initials = np.array(lines, "U1")
        is_comment, is_break = initials == "#", initials == ""
        is_row = ~(is_comment | is_break)
        comments = {n: found for n in is_comment.nonzero()[0].tolist() if (found := COMMENT.match(lines[n]))}
        is_break[[n for n, found in comments.items() if found[1] == "newdoc"]] = True

        self.row_line: Numbers = is_row.nonzero()[0] + first_line
        columns = self._columns(list(compress(lines, is_row.tolist())))
        ids = as_numbers(columns[ID])
        is_word, starts_sentence = ids != NO_NUMBER, _changes(is_break.cumsum()[is_row])
        words_before = np.concatenate([[0], is_word.cumsum()])  # each row, and the table's end
        self.row_word: Numbers = words_before[:-1]  # the word that each row is, or stands before
        self.row_size: Numbers = np.ones(len(ids), np.intp)  # how many words it covers
        self.row_misc = list(columns[MISC])
        fused = {row: columns[FORM][row] for row in self._check_ids(columns[ID], ids, starts_sentence)}
        self.marked = self._marked_rows()

        following = words_before[is_row.cumsum()[list(comments)]].tolist()
        placed = zip(following, comments.items(), strict=True)
        self.comments = [Comment(word, n + first_line, found[1], found[2]) for word, (n, found) in placed]
        edges = [*self.row_word[starts_sentence].tolist(), words_before[-1]]
        self.bounds: Numbers = np.array(list(dict.fromkeys(edges)))  # of the sentences
        self.word_line: Numbers = self.row_line[is_word]
        for row in reversed(np.flatnonzero(~is_word).tolist()):
            for column in columns:
                del column[row]
        self._set_words(columns, has_names=NAME_TYPE in text)
        self._set_syntax(columns[HEAD])
        self._set_text(columns[MISC], fused)

    def __len__(self) -> int:
        return len(self.form)

    def _columns(self, rows: list[str]) -> list[list[str]]:
        cells = "\t".join(rows).split("\t") if rows else []
        if len(cells) != COLUMNS * len(rows):  # if two faults cancel out, the ids between them will be wrong
            row, width = next((n, row.count("\t") + 1) for n, row in enumerate(rows) if row.count("\t") + 1 != COLUMNS)
            raise self._error(f"expected {COLUMNS} columns with tabs between them, found {width}", row)
        return [cells[column::COLUMNS] for column in range(COLUMNS)]

    def _check_ids(self, ids: list[str], numbers: Numbers, starts_sentence: Numbers) -> list[int]:
        """Words count from 1 in each sentence. Any other row is an empty node, or a fused word, which is returned."""
        expected = self.row_word - np.maximum.accumulate(self.row_word * starts_sentence) + 1
        fused_rows = []
        for row in np.flatnonzero(numbers != expected).tolist():
            if (fused := FUSED.fullmatch(ids[row])) and int(fused[1]) == expected[row]:
                fused_rows.append(row)
                self.row_size[row] = int(fused[2]) - int(fused[1]) + 1
            elif EMPTY_NODE.fullmatch(ids[row]):
                self.row_size[row] = 0
            else:
                raise self._error(f"expected word {expected[row]}, found '{ids[row]}'; is a blank line missing?", row)
        return fused_rows

    def _marked_rows(self) -> list[MarkedRow]:
        """The rows that matter to mentions: those with annotation, and empty nodes."""
        marked = [row for row, misc in enumerate(self.row_misc) if "Entity=" in misc or "Bridge=" in misc]
        rows = np.array(
            sorted({*marked, *empty}) if (empty := (self.row_size == 0).nonzero()[0].tolist()) else marked, np.intp
        )
        lines, starts, sizes = (column[rows].tolist() for column in (self.row_line, self.row_word, self.row_size))
        return list(zip(lines, starts, sizes, map(self.row_misc.__getitem__, rows.tolist()), strict=True))

    def _set_words(self, columns: list[list[str]], has_names: bool) -> None:
        first, misc = dict[str, str]().setdefault, columns[MISC]
        # Equal values share one string, which makes a document a third of the size and much faster to work on.
        self.form, self.lemma, self.pos, self.tag, self.morph, self.relation = (
            list(map(first, columns[n], columns[n])) for n in (FORM, LEMMA, UPOS, XPOS, FEATS, DEPREL)
        )
        if "_" in self.lemma:
            self.lemma = [form if own == "_" else own for form, own in zip(self.form, self.lemma, strict=True)]
        if "_" in self.tag:
            self.tag = ["" if own == "_" else own for own in self.tag]
        self.name_type = (
            [_name_type(items) if NAME_TYPE in items else "" for items in misc] if has_names else [""] * len(misc)
        )

    def _set_syntax(self, heads: list[str]) -> None:
        """A sentence has no syntax if it has no heads or no parts of speech at all."""
        sizes, numbers = np.diff(self.bounds), as_numbers(heads)
        self.sentence: Numbers = np.repeat(np.arange(len(sizes)), sizes)
        is_unparsed, firsts = np.zeros(len(self), bool), self.bounds[:-1].tolist()
        for column in (column for column in (heads, self.pos) if "_" in map(column.__getitem__, firsts)):
            blanks = np.bincount(self.sentence, [value == "_" for value in column])
            is_unparsed |= (blanks == sizes)[self.sentence]
        numbers[is_unparsed] = 0
        self.unparsed = is_unparsed if is_unparsed.any() else None
        self.head = word_positions(numbers, self.sentence, self.path, self.word_line)

    def _set_text(self, misc: list[str], fused: dict[int, str]) -> None:
        """The text is each word as it is spelled there, followed by a gap."""
        spelled, gaps = list(self.form), ["" if "SpaceAfter=No" in items else " " for items in misc]
        shared = []
        sentence_ends = self.bounds[np.searchsorted(self.bounds[:-1], self.row_word[list(fused)], "right")].tolist()
        for (row, token), sentence_end in zip(fused.items(), sentence_ends, strict=True):
            first = int(self.row_word[row])
            if (size := min(int(self.row_size[row]), sentence_end - first)) < 1:
                continue
            parts = slice(first, first + size)
            gaps[parts] = [""] * (size - 1) + ["" if "SpaceAfter=No" in self.row_misc[row] else " "]
            # "don't" splits into "do" and "n't"; "im" does not, so "in" and "dem" each cover all of it.
            if "".join(self.form[parts]) != token:
                spelled[parts] = [token] + [""] * (size - 1)
                shared.append(parts)
        self.paragraph_starts = {comment.word for comment in self.comments if comment.key == "newpar"}
        for word in self.paragraph_starts - {0}:
            gaps[word - 1] = PARAGRAPH_GAP
        pieces = [""] * (2 * len(self))
        pieces[::2], pieces[1::2] = spelled, gaps
        lengths = np.fromiter(map(len, pieces), np.intp, len(pieces))
        self.text, self.end_char = "".join(pieces), lengths.cumsum()[::2]
        self.start_char = self.end_char - lengths[::2]
        for parts in shared:
            self.start_char[parts] = self.start_char[parts.start]

    def _error(self, message: str, row: int) -> RulebridgeError:
        return RulebridgeError(message, Place(self.path, int(self.row_line[row])))


def _changes(values: Numbers) -> Numbers:
    return np.asarray(values != np.concatenate([[-1], values[:-1]]))


def _name_type(misc: str) -> str:
    return misc.partition(NAME_TYPE)[2].partition("|")[0]
