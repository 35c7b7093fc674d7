"""`WordTable`: the words of several documents as NumPy columns, so that one pass computes a feature for all."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from rulebridge.core.document import ROOT, Document
from rulebridge.features.columns import BoolColumn, Indices, WordColumn, any_of, chain_ends
from rulebridge.lexicon import fold


class WordTable:
    """Words and sentences are numbered through all the documents. A sentence's root is its own `head`."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        sizes = [len(document.words) for document in documents]
        self.offsets = np.cumsum([0, *sizes])  # of each document's first word
        self.index = np.arange(self.offsets[-1])
        self.doc = np.repeat(np.arange(len(documents)), sizes)
        self.written = WordColumn.of(self._joined("form"))
        self.form, self.lemma = self.written.map(fold), WordColumn.of(self._joined("lemma")).map(fold)
        self.pos, self.morph, self.relation, self.name_type = (
            WordColumn.of(self._joined(name)) for name in ("pos", "morph", "relation", "name_type")
        )
        head, self.sentence_in_doc = (np.array(self._joined(name), np.intp) for name in ("head", "sentence"))
        self.is_root = head == ROOT
        self.head = np.where(self.is_root, self.index, head + self.offsets[self.doc])
        starts_sentence = (np.diff(self.sentence_in_doc, prepend=-1) != 0) | (np.diff(self.doc, prepend=-1) != 0)
        self.sentence = np.cumsum(starts_sentence) - 1
        self._is_a: dict[tuple[str, ...], BoolColumn] = {}
        self._marked: dict[str, WordColumn] = {}

    def __len__(self) -> int:
        return len(self.index)

    def _joined(self, column: str) -> list[Any]:
        return list(chain.from_iterable(getattr(document.words, column) for document in self.documents))

    def is_a(self, *relations: str) -> BoolColumn:
        """Whether a word has one of these relations, or a subtype of one: `nmod` covers `nmod:poss`."""
        if relations not in self._is_a:
            found = self.relation.test(lambda name: name in relations or name.partition(":")[0] in relations)
            found.flags.writeable = False  # all callers share it
            self._is_a[relations] = found
        return self._is_a[relations]

    def marked(self, name: str) -> WordColumn:
        """The value of a morphological feature, such as Number."""
        if name not in self._marked:
            mark = re.compile(rf"\b{name}=([^|]+)")
            self._marked[name] = self.morph.map(lambda morph: found[1] if (found := mark.search(morph)) else "")
        return self._marked[name]

    def has_dependent(self, which: BoolColumn) -> BoolColumn:
        """For each word, whether one of its dependents is marked in `which`."""
        return any_of(self.head[which & ~self.is_root], len(self))

    def dependent(self, which: BoolColumn, column: WordColumn) -> WordColumn:
        """For each word, the column's value at its last dependent of this kind."""
        dependents = np.flatnonzero(which & ~self.is_root)
        return column.last_of(dependents, self.head[dependents], len(self))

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
        for level in np.split(words, np.flatnonzero(np.diff(self.depth[words])) + 1):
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
