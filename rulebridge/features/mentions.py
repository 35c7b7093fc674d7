"""`Mentions`, the table that mention features are computed from. It has one row for each phrase."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from rulebridge.core.document import Document, Phrase, Span
from rulebridge.core.packing import encoded
from rulebridge.core.versions import digest
from rulebridge.features.columns import BoolColumn, Groups, Indices, WordColumn, any_of, ranges
from rulebridge.features.words import WordTable
from rulebridge.lexicon import Lexicon, WordList, fold

MENTION, CLAUSE, WORD, SENTENCE = range(4)
MODIFYING = ("amod", "compound", "nummod", "nmod", "det:poss", "flat", "appos")


def _other_rows(words: WordTable, mention_heads: Indices) -> dict[int, tuple[Indices, Indices, Indices]]:
    """The starts, ends and heads of the clauses, the modifiers that head no mention, and the sentences."""
    clauses, roots = np.flatnonzero(words.heads_clause), np.flatnonzero(words.is_root)
    roots = roots[np.diff(words.sentence[roots], prepend=-1) > 0]  # a faulty parse may give a sentence several
    modifiers = np.flatnonzero(words.is_a(*MODIFYING) & ~any_of(mention_heads, len(words)))
    sentence_start, sentence_end = (np.searchsorted(words.sentence, words.sentence[roots] + n) for n in (0, 1))
    return {
        CLAUSE: (words.subtree[0][clauses], words.subtree[1][clauses], clauses),
        WORD: (modifiers, modifiers + 1, modifiers),
        SENTENCE: (sentence_start, sentence_end, roots),
    }


class Mentions:
    """The mentions of several documents, in text order, an outer one before those inside it.

    Clauses, sentences, and modifiers that are not mentions have rows too, so that the same features can describe a
    verb or an adjective. `is_mention` is false for them.
    """

    def __init__(self, documents: Sequence[Document], lexicon: Lexicon) -> None:
        self.documents, self.lexicon = documents, lexicon
        self.words = words = WordTable(documents)
        self.columns: dict[object, Any] = {}
        given = [mention for document in documents for mention in document.mentions or ()]
        doc = np.repeat(np.arange(len(documents)), [len(document.mentions or ()) for document in documents])
        start, end, head, entity = np.array([mention[:4] for mention in given], np.intp).reshape(-1, 4).T
        start, end, head = (position + words.offsets[doc] for position in (start, end, head))
        rows = {MENTION: (start, end, head), **_other_rows(words, head)}
        start, end, head = map(np.concatenate, zip(*rows.values(), strict=True))
        order, extra = np.lexsort((-end, start)), len(start) - len(given)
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

    @cached_property
    def digest(self) -> str:
        """A hash of the table's documents, for cache keys."""
        return digest(
            encoded([*vars(replace(each, mentions=None)).values(), list(map(list, each.mentions or ()))])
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
        words = self.words
        by_head = np.argsort(words.head, kind="stable")
        bounds = np.searchsorted(words.head[by_head], np.arange(len(words) + 1))
        row, position = ranges(bounds[self.head], bounds[self.head + 1])
        word = by_head[position]
        keep = (self.start[row] <= word) & (word < self.end[row]) & (word != self.head[row])
        return Dependents(self, row[keep], word[keep])

    @cached_property
    def premodifiers(self) -> "Dependents":
        """The words before the head that depend on it."""
        return self.dependents.of_kind(self.words.index < self.words.head)

    def head_in(self, words: WordList) -> BoolColumn:
        """Whether the list holds each row's head word, the last part of it if it is a compound, or a phrase with it."""
        if words not in self.columns:
            (lemma, form), (is_compound, compounds) = self._heads, self._compounds(words)
            found = lemma.test(words.labels.__contains__)
            found[is_compound] = compounds.test(words.holds)
            found |= form.test(words.labels.__contains__) & ~self._is_inflected
            for column in (lemma, form) if words.phrases else ():
                for row in np.flatnonzero(column.test(words.phrases.__contains__)).tolist():
                    if phrase := self._phrase_around_head(row, words.phrases[column.at(row)]):
                        found[row] = phrase not in words.excluded
            self.columns[words] = found
        return np.asarray(self.columns[words])

    @cached_property
    def _heads(self) -> tuple[WordColumn, WordColumn]:
        return self.words.lemma[self.head], self.words.form[self.head]

    def _compounds(self, words: WordList) -> tuple[BoolColumn, WordColumn]:
        """The heads that a list may hold under another spelling. Most lists split words alike, so they share this."""
        if words.heads not in self.columns:
            is_compound = self._heads[0].test(lambda word: words.heads(fold(word)) != (word,))
            self.columns[words.heads] = is_compound, self._heads[0][is_compound]
        found: tuple[BoolColumn, WordColumn] = self.columns[words.heads]
        return found

    @cached_property
    def _is_inflected(self) -> BoolColumn:
        """A verb's form may look like a listed noun; a noun's form counts, since lemmatisers err."""
        return np.asarray(self.words.pos.among("VERB", "AUX")[self.head])

    def _phrase_around_head(self, row: int, phrases: list[list[str]]) -> str | None:
        form, lemma, head = self.words.form, self.words.lemma, int(self.head[row])
        for phrase in phrases:
            first, last = max(head - len(phrase) + 1, self.start[row]), min(head, self.end[row] - len(phrase))
            for start in range(first, last + 1):
                if all(word in (form.at(at), lemma.at(at)) for at, word in enumerate(phrase, start)):
                    return " ".join(phrase)
        return None


@dataclass(frozen=True)
class Dependents:
    """Words that belong to rows of the mentions: `word[i]` belongs to `row[i]`."""

    mentions: Mentions
    row: Indices
    word: Indices

    def of_kind(self, which: BoolColumn) -> "Dependents":
        keep = which[self.word]
        return Dependents(self.mentions, self.row[keep], self.word[keep])

    def any(self, which: BoolColumn) -> BoolColumn:
        return any_of(self.row[which[self.word]], len(self.mentions))

    def any_in(self, words: WordList) -> BoolColumn:
        table, listed = self.mentions.words, words.labels.__contains__
        found = table.lemma[self.word].test(listed) | table.form[self.word].test(listed)
        return any_of(self.row[found], len(self.mentions))

    def last(self, column: WordColumn) -> WordColumn:
        """For each row, the column's value at the last of its words."""
        return column.last_of(self.word, self.row, len(self.mentions))
