"""`Mentions`, the table that mention features are computed from. It has one row for each phrase."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import Any, cast

import numpy as np

from rulebridge.core.document import Document, Phrase, Span
from rulebridge.core.packing import encoded
from rulebridge.core.versions import digest
from rulebridge.features.columns import BoolColumn, Groups, Indices, WordColumn, any_of, starts_run
from rulebridge.features.spellings import Spellings
from rulebridge.features.words import WordTable
from rulebridge.lexicon import Lexicon, WordList

MENTION, CLAUSE, MODIFIER, SENTENCE, WORD = range(5)  # what a row stands for
MODIFYING = ("amod", "compound", "nummod", "nmod", "det:poss", "flat", "appos")


def _other_rows(words: WordTable, mention_heads: Indices) -> dict[int, tuple[Indices, Indices, Indices]]:
    """The starts, ends and heads of the clauses, the modifiers that head no mention, and the sentences."""
    clauses, roots = np.flatnonzero(words.heads_clause), np.flatnonzero(words.is_root)
    roots = roots[starts_run(words.sentence[roots])]  # a faulty parse may give a sentence several
    modifiers = np.flatnonzero(words.is_a(*MODIFYING) & ~any_of(mention_heads, len(words)))
    sentence_start, sentence_end = (np.searchsorted(words.sentence, words.sentence[roots] + n) for n in (0, 1))
    return {
        CLAUSE: (words.subtree[0][clauses], words.subtree[1][clauses], clauses),
        MODIFIER: (modifiers, modifiers + 1, modifiers),
        SENTENCE: (sentence_start, sentence_end, roots),
    }


class Mentions:
    """The mentions of several documents, in text order, an outer one before those inside it.

    Clauses, sentences, and modifiers that are not mentions have rows too, so that the same features can describe a
    verb or an adjective. `is_mention` is false for them.
    """

    def __init__(self, documents: Sequence[Document], lexicon: Lexicon, word_rows: WordTable | None = None) -> None:
        """`word_rows` is for `with_words`: the documents' word table, all of whose words then get a row."""
        self.documents, self.lexicon = documents, lexicon
        self.words = words = WordTable(documents) if word_rows is None else word_rows
        self.columns: dict[object, Any] = {}
        given = [mention for document in documents for mention in document.mentions or ()]
        doc = np.repeat(np.arange(len(documents)), [len(document.mentions or ()) for document in documents])
        start, end, head, entity = (np.fromiter(map(itemgetter(n), given), np.intp, len(given)) for n in range(4))
        start, end, head = (position + words.offsets[doc] for position in (start, end, head))
        rows = {MENTION: (start, end, head), **_other_rows(words, head)}
        if word_rows is not None:
            rows[WORD] = words.index, words.index + 1, words.index
        start, end, head = map(np.concatenate, zip(*rows.values(), strict=True))
        order, extra = np.argsort((start << 32) - end, kind="stable"), len(start) - len(given)
        self.start, self.end, self.head = start[order], end[order], head[order]
        self.unit = np.repeat(list(rows), [len(heads) for _, _, heads in rows.values()])[order]
        self.entity = np.concatenate([Groups(doc, entity).group, len(given) + np.arange(extra)])[order]
        self.given_type = WordColumn.of([mention.type for mention in given] + [""] * extra)[order]
        self.is_mention = self.unit == MENTION
        self.index = np.arange(len(order))
        self.doc, self.sentence = words.doc[self.start], words.sentence[self.start]

    def __len__(self) -> int:
        return len(self.index)

    def with_lexicon(self, lexicon: Lexicon) -> "Mentions":
        """The same rows, with features computed anew from other word lists."""
        other = copy(self)
        other.lexicon, other.columns = lexicon, {}
        return other

    @property
    def with_words(self) -> "Mentions":
        """A table that also has a row for every word. It is three times as long, so it is made only on demand."""
        if len(self.rows_of((WORD,))):
            return self
        if WordTable not in self.columns:
            self.columns[WordTable] = Mentions(self.documents, self.lexicon, self.words)
        return cast(Mentions, self.columns[WordTable])

    def rows_with_words(self, rows: Indices) -> Indices:
        """The numbers that these rows have in `with_words`."""
        return rows if self.with_words is self else self.with_words.rows_of(range(WORD))[rows]

    def rows_of(self, units: Collection[int]) -> Indices:
        """The rows of these kinds, such as MENTION."""
        if (key := ("rows", *units)) not in self.columns:
            self.columns[key] = np.flatnonzero(any_of(list(units), WORD + 1)[self.unit])
        return np.asarray(self.columns[key])

    @cached_property
    def digest(self) -> str:
        """A hash of the table's documents, for cache keys."""
        return digest(
            encoded([len(self), *vars(replace(each, mentions=None)).values(), list(map(list, each.mentions or ()))])
            for each in self.documents
        )

    @cached_property
    def spans(self) -> list[Span]:
        """Each row's start and end, counted in its own document."""
        offset = self.words.offsets[self.doc]
        return list(zip((self.start - offset).tolist(), (self.end - offset).tolist(), strict=True))

    def document(self, row: int) -> Document:
        return self.documents[int(self.doc[row])]

    def phrase(self, row: int) -> Phrase:
        return self.document(row).phrase(*self.spans[row])

    def phrases(self, rows: Indices) -> list[Phrase]:
        offset = self.words.offsets[self.doc[rows]]
        columns = (column.tolist() for column in (self.doc[rows], self.start[rows] - offset, self.end[rows] - offset))
        return [self.documents[doc].phrase(start, end) for doc, start, end in zip(*columns, strict=True)]

    @cached_property
    def begin(self) -> Indices:
        """The first word after any preposition, which some corpora count into a mention."""
        return self.start + (self.words.pos.among("ADP")[self.start] & (self.start < self.head))

    @cached_property
    def row_of_word(self) -> Indices:
        """The row that each word heads, or -1: its smallest mention, if it heads one."""
        rows = np.full(len(self.words), -1)
        rows[self.head] = Groups(self.head).first(self.unit, self.end - self.start)
        return rows

    @cached_property
    def chains(self) -> Groups:
        return Groups(self.entity)

    def chain_around(self, entity: Indices, row: Indices) -> tuple[Indices, Indices]:
        """Each entity's last row before the given one, and its first from there on; -1 where it has none."""
        by_entity = self.chains.order
        position = np.searchsorted(self.entity[by_entity] << 32 | by_entity, entity << 32 | row)
        before, after = np.append(-1, by_entity)[position], np.append(by_entity, -1)[position]
        return np.where(self.entity[before] == entity, before, -1), np.where(self.entity[after] == entity, after, -1)

    def alike(self, column: WordColumn) -> Groups:
        """Group the rows by document and by their value in the column."""
        return Groups(self.doc, column.codes)

    def count_inside(self, which: BoolColumn, start: Indices | None = None, end: Indices | None = None) -> Indices:
        """For each row, how many of its words (or of the words from `start` to `end`) are marked in `which`."""
        running = np.concatenate([[0], np.cumsum(which)])
        return np.asarray(running[self.end if end is None else end] - running[self.start if start is None else start])

    @cached_property
    def dependents(self) -> "Dependents":
        """The words inside each row that depend on its head."""
        row, word = self.words.children(self.head)
        keep = (self.start[row] <= word) & (word < self.end[row])
        return Dependents(self.words, len(self), row[keep], word[keep])

    @cached_property
    def premodifiers(self) -> "Dependents":
        """The words before the head that depend on it."""
        return self.dependents.of_kind(self.words.index < self.words.head)

    def head_in(self, words: WordList) -> BoolColumn:
        """Whether the list holds each row's head word, the last part of it if it is a compound, or a phrase with it."""
        if words not in self.columns:
            found = self.head_spellings(words.heads).in_list(words) | self.noun_form.is_in(words.labels.keys())
            if words.phrases:
                phrase = self.phrase_around_head(words)
                found = np.where(phrase.known, ~phrase.is_in(words.excluded), found)
            self.columns[words] = found
        return np.asarray(self.columns[words])

    def head_spellings(self, split: Callable[[str], Sequence[str]]) -> Spellings:
        """Each head's lemma, and the shorter heads that `split` finds in it. Most lists split words alike."""
        if split not in self.columns:
            self.columns[split] = Spellings.of(self.words.lemma[self.head], split)
        return cast(Spellings, self.columns[split])

    @cached_property
    def noun_form(self) -> WordColumn:
        """The head as written, which counts too because lemmatisers err. Not a verb's: it may look like a noun."""
        return self.words.form[self.head].where(~self.words.pos.among("VERB", "AUX")[self.head])

    def phrase_around_head(self, words: WordList) -> WordColumn:
        """For each row, the longest of the list's entries of several words that lies in it and includes its head."""
        form, lemma, index = self.words.form, self.words.lemma, words.phrases
        in_phrase = np.append(form.is_in(index.keys()) | lemma.is_in(index.keys()), False)
        has_neighbour = in_phrase[self.head - 1] & (self.start < self.head)
        has_neighbour |= in_phrase[self.head + 1] & (self.head + 1 < self.end)
        rows = np.flatnonzero(in_phrase[self.head] & has_neighbour)
        return WordColumn.of(self._phrase_at(row, index) for row in rows.tolist()).placed(rows, len(self))

    def _phrase_at(self, row: int, index: dict[str, list[list[str]]]) -> str:
        form, lemma, head = self.words.form, self.words.lemma, int(self.head[row])
        for phrase in chain(*(index.get(word, ()) for word in dict.fromkeys([form.at(head), lemma.at(head)]))):
            first, last = max(head - len(phrase) + 1, self.start[row]), min(head, self.end[row] - len(phrase))
            for start in range(first, last + 1):
                if all(word in (form.at(at), lemma.at(at)) for at, word in enumerate(phrase, start)):
                    return " ".join(phrase)
        return ""


@dataclass(frozen=True)
class Dependents:
    """Words that belong to the `size` rows of a table of mentions: `word[i]` belongs to `row[i]`."""

    table: WordTable  # not the mentions: with a reference back to them, only the garbage collector could free a batch
    size: int
    row: Indices
    word: Indices

    def of_kind(self, which: BoolColumn) -> "Dependents":
        keep = which[self.word]
        return Dependents(self.table, self.size, self.row[keep], self.word[keep])

    def any(self, which: BoolColumn) -> BoolColumn:
        return any_of(self.row[which[self.word]], self.size)

    def any_in(self, words: WordList) -> BoolColumn:
        table, listed = self.table, words.labels.keys()
        found = table.lemma[self.word].is_in(listed) | table.form[self.word].is_in(listed)
        return any_of(self.row[found], self.size)

    def last(self, column: WordColumn) -> WordColumn:
        """For each row, the column's value at the last of its words."""
        return column.last_of(self.word, self.row, self.size)
