"""`WordTable`: the words of several documents as NumPy columns, so that one pass computes a feature for all."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import Any

import numpy as np

from rulebridge.core.document import ROOT, Document
from rulebridge.features.columns import (
    BoolColumn,
    Indices,
    WordColumn,
    any_of,
    chain_ends,
    ranges,
    run_starts,
    starts_run,
)
from rulebridge.lexicon import fold


@lru_cache(maxsize=10_000)
def _parse_morph(morph: str) -> dict[str, str]:
    return dict(mark.partition("=")[::2] for mark in reversed(morph.split("|")))


class WordTable:
    """Words and sentences are numbered through all the documents. A sentence's root is its own `head`."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        sizes = [len(document.words) for document in documents]
        self.offsets = np.cumsum([0, *sizes])  # of each document's first word
        self.index = np.arange(self.offsets[-1])
        self.doc = np.repeat(np.arange(len(documents)), sizes)
        self.written = self._strings("form")
        self.form, self.lemma = self.written.map(fold), self._strings("lemma").map(fold)
        self.pos, self.morph, self.relation = map(self._strings, ("pos", "morph", "relation"))
        head, self.sentence_in_doc = self._numbers("head"), self._numbers("sentence")
        self.is_root = head == ROOT
        self.head = np.where(self.is_root, self.index, head + self.offsets[self.doc])
        self.sentence = np.cumsum(starts_run(self.sentence_in_doc) | starts_run(self.doc)) - 1
        self._is_a: dict[tuple[str, ...], BoolColumn] = {}
        self._marked: dict[str, WordColumn] = {}

    def __len__(self) -> int:
        return len(self.index)

    def _joined(self, column: str, unknown: object) -> Iterator[Any]:
        """A document may leave a column empty, if its format says nothing about it."""
        each = (document.words for document in self.documents)
        return chain.from_iterable(getattr(words, column) or repeat(unknown, len(words)) for words in each)

    def _strings(self, column: str) -> WordColumn:
        return WordColumn.of(self._joined(column, ""))

    def _numbers(self, column: str) -> Indices:
        return np.fromiter(self._joined(column, 0), np.intp, len(self))

    @cached_property
    def name_type(self) -> WordColumn:
        return self._strings("name_type")

    @cached_property
    def tag(self) -> WordColumn:
        return self._strings("tag")

    @cached_property
    def speaker(self) -> WordColumn:
        return WordColumn.of(chain.from_iterable(document.speakers for document in self.documents))

    @cached_property
    def paragraph_in_doc(self) -> Indices:
        return np.fromiter(chain.from_iterable(document.paragraphs for document in self.documents), np.intp)

    def neighbour(self, words: Indices, step: int) -> Indices:
        """The word `step` places after each of these, or -1 if that lies outside its sentence."""
        other = np.clip(words + step, 0, len(self) - 1)
        return np.where((other == words + step) & (self.sentence[other] == self.sentence[words]), other, -1)

    def children(self, words: Indices) -> tuple[Indices, Indices]:
        """All the dependents of these words, in order: for each, its head's position in `words`, and the dependent."""
        by_head, bounds = self._by_head
        which, position = ranges(bounds[words], bounds[words + 1])
        return which, by_head[position]

    @cached_property
    def _by_head(self) -> tuple[Indices, Indices]:
        dependents = np.flatnonzero(~self.is_root)
        counts = np.bincount(self.head[dependents], minlength=len(self))
        return dependents[self.head[dependents].argsort(kind="stable")], np.append(0, counts.cumsum())

    def is_a(self, *relations: str) -> BoolColumn:
        """Whether a word has one of these relations, or a subtype of one: `nmod` covers `nmod:poss`."""
        if relations not in self._is_a:
            subtypes = (name for name in self.relation.words if name.partition(":")[0] in relations)
            found = self.relation.among(*relations, *subtypes)
            found.flags.writeable = False  # all callers share it
            self._is_a[relations] = found
        return self._is_a[relations]

    def marked(self, name: str) -> WordColumn:
        """The value of a morphological feature, such as Number."""
        if name not in self._marked:
            self._marked[name] = WordColumn.of(marks.get(name, "") for marks in self._marks)[self.morph.codes]
        return self._marked[name]

    @cached_property
    def _marks(self) -> list[dict[str, str]]:
        return list(map(_parse_morph, self.morph.words))

    def has_dependent(self, which: BoolColumn) -> BoolColumn:
        """For each word, whether one of its dependents is marked in `which`."""
        return any_of(self.head[which & ~self.is_root], len(self))

    def dependent(self, which: BoolColumn, column: WordColumn) -> WordColumn:
        """For each word, the column's value at its last dependent of this kind."""
        last = self.last_dependent(which)
        return column[last].where(last >= 0)

    def last_dependent(self, which: BoolColumn) -> Indices:
        """For each word, its last dependent of this kind, or -1."""
        dependents, last = np.flatnonzero(which & ~self.is_root), np.full(len(self), -1)
        np.maximum.at(last, self.head[dependents], dependents)
        return last

    def closest_above(self, which: BoolColumn) -> Indices:
        """For each word, itself or its closest ancestor of this kind; else the root."""
        return chain_ends(np.where(which, self.index, self.head))

    @cached_property
    def is_capitalised(self) -> BoolColumn:
        return self.written.test(lambda word: word[:1].isupper())

    @cached_property
    def depth(self) -> Indices:
        depth, above = (~self.is_root).astype(np.intp), self.head
        while depth[above].any():
            depth, above = depth + depth[above], above[above]
        return np.asarray(depth)

    @cached_property
    def subtree(self) -> tuple[Indices, Indices]:
        """The start and end of what each word heads, without punctuation at the edges."""
        first, last = self.index.copy(), self.index.copy()
        words = np.flatnonzero(~self.pos.among("PUNCT"))
        words = words[np.argsort(-self.depth[words])]
        for level in np.split(words, run_starts(self.depth[words])[1:]):
            np.minimum.at(first, self.head[level], first[level])
            np.maximum.at(last, self.head[level], last[level])
        return first, last + 1

    @cached_property
    def first_conjunct(self) -> Indices:
        """For each word, the first conjunct of its coordination, which carries the role; else the word itself."""
        return self.closest_above(~self.is_a("conj"))

    @cached_property
    def heads_clause(self) -> BoolColumn:
        is_verb = self.pos.among("VERB") & ~self.is_a("amod", "case", "compound")
        return is_verb | self.has_dependent(self.is_a("cop", "nsubj"))

    @cached_property
    def clause(self) -> Indices:
        """The head of the smallest clause that holds each word."""
        return self.closest_above(self.heads_clause)

    @cached_property
    def preposition(self) -> WordColumn:
        return self.dependent(self.is_a("case") & self.pos.among("ADP"), self.lemma)

    @cached_property
    def is_possessor(self) -> BoolColumn:
        """*His* roof, *the house's* roof, *Annas* Dach."""
        is_genitive = self.is_a("nmod") & (self.index < self.head) & self.marked("Case").among("Gen")
        is_possessive = self.is_a("nmod:poss", "det:poss") | (self.is_a("det") & self.marked("Poss").known)
        return is_possessive | (is_genitive & ~self.preposition.known)
