"""The words of some documents, as columns of hashes from which the analyser builds its features."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from zlib import crc32

import numpy as np

from rulebridge.core.document import Document
from rulebridge.features.columns import BoolColumn, Indices, WordColumn
from rulebridge.features.words import WordTable
from rulebridge.models.analyser.scorer import Array, hashed

Lists = Mapping[str, Mapping[str, str]]  # word lists by name, as they were in training: each word's group
MIN_HEAD, MIN_MODIFIER, MAX_HEAD = 4, 3, 25  # letters in the parts of a compound


class Text:
    """Each column has one more row than there are words: row -1 stands for what lies outside a sentence."""

    def __init__(self, documents: Sequence[Document], language: str, lists: Lists) -> None:
        self.words = words = WordTable(documents)
        self.language, self.lists = language, lists
        self.joins_compounds = "linking_elements" in lists["compounding"].values()
        self.form, self.lemma = (self.column(column, language) for column in (words.form, words.lemma))
        self.pos, self.relation, self.name_type = map(self.column, (words.pos, words.relation, words.name_type))
        self.morph = self.column(words.morph, language)
        self.sentence = np.append(words.sentence, -1)
        self.parent = np.append(np.where(words.is_root, -1, words.head), -1)

    @staticmethod
    def column(words: WordColumn, salt: str = "") -> Array:
        return np.append(hashed(words, salt), np.uint32(1))

    def language_feature(self, rows: int) -> Array:
        return np.full(rows, crc32(self.language.encode()))

    def beside(self, words: Indices, step: int) -> Indices:
        """The word so many steps on, or -1 if the sentence ends before it."""
        others = np.clip(words + step, -1, len(self.words))
        return np.where((words >= 0) & (self.sentence[others] == self.sentence[words]), others, -1)

    def listed(self, name: str) -> WordColumn:
        """The group of each word's form in a list."""
        return self.words.form.map(self.lists[name].get)

    def running(self, which: BoolColumn | Array) -> Indices:
        """How many words of this kind come before each position."""
        return np.concatenate([[0], np.cumsum(which)])

    def dependent(self, which: BoolColumn) -> Indices:
        """Each word's last dependent of this kind, or -1."""
        return np.append(self.words.last_dependent(which), -1)

    @cached_property
    def is_personal(self) -> BoolColumn:
        return self.listed("pronouns").known & self.words.pos.among("PRON", "DET")

    @cached_property
    def noun_class(self) -> WordColumn:
        classes = self.lists["noun_classes"]
        return self.nouns.map(lambda noun: classes[heads[0]] if (heads := self.listed_heads(noun)) else "")

    @cached_property
    def shape(self) -> Array:
        """Whether a word is capitalised, all in capitals, or a number."""
        forms = self.words.written
        shapes = forms.apply(lambda form: form[:1].isupper() + form.isupper() + 3 * form[:1].isdigit(), int)
        return np.append(shapes, -1)

    @cached_property
    def nouns(self) -> WordColumn:
        return self.words.lemma.where(self.words.pos.among("NOUN", "PROPN"))

    def listed_heads(self, noun: str) -> list[str]:
        return [head for head in self.heads(noun) if head in self.lists["noun_classes"]]

    def heads(self, noun: str) -> list[str]:
        """The noun, then whatever could be its head if it is a compound. This needs no count tables."""
        last = noun.rpartition("-")[2]
        cuts = range(max(MIN_MODIFIER, len(last) - MAX_HEAD), len(last) - MIN_HEAD + 1)
        heads = (last[cut:] for cut in cuts) if self.joins_compounds else ()
        return [noun, last, *heads]
