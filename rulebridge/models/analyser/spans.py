"""Finding mentions: which words head one, and where each then starts and ends.

The parse proposes and the networks decide, so that they can correct a parser's habitual errors. A first conjunct is
asked about twice: for its own phrase, and for the whole coordination.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, distinct_pairs, ranges
from rulebridge.models.analyser.scorer import Array, HashedFeature, Options, magnitude, slots
from rulebridge.models.analyser.text import Text
from rulebridge.models.analysis import INSIDE_A_PHRASE

LEFT, RIGHT = -1, 1
NEAREST = {LEFT: 3, RIGHT: 4}  # edges tried beside those that the parse proposes
FUNCTION_WORDS = ("PUNCT", "ADP", "AUX", "CCONJ", "SCONJ", "PART", "INTJ")
BRACKETS = {"(": 1, "[": 1, ")": -1, "]": -1}


@dataclass(frozen=True)
class Heads:
    """Words that may head a mention."""

    text: Text
    word: Indices
    is_coordination: BoolColumn

    @classmethod
    def of(cls, text: Text) -> "Heads":
        words = text.words
        has_role = words.is_a("nsubj", "obj", "obl", "nmod") | words.has_dependent(words.is_a("det"))
        is_article = words.is_a("det") & ~text.is_personal
        is_likely = ~words.pos.among(*FUNCTION_WORDS, "VERB") & ~is_article
        single = np.flatnonzero(is_likely | (has_role & ~words.pos.among("PUNCT")))
        joined = single[words.has_dependent(words.is_a("conj"))[single]]
        return cls(text, np.concatenate([single, joined]), np.repeat([False, True], [len(single), len(joined)]))

    def __getitem__(self, rows: Indices | BoolColumn) -> "Heads":
        return Heads(self.text, self.word[rows], self.is_coordination[rows])

    @property
    def is_certain(self) -> BoolColumn:
        """Possessives, conjuncts, appositions and named arguments are mentions, though a corpus may leave some out."""
        text, words = self.text, self.text.words
        is_joined = words.is_a("conj") | words.has_dependent(words.is_a("conj"))
        is_set_off = words.is_a("appos") & words.form.among(",")[words.subtree[0] - 1]
        is_noun = words.pos.among("NOUN", "PROPN") & ~words.is_a("compound", "flat")
        is_named_argument = words.pos.among("PROPN") & words.is_a("nsubj", "obj")
        certain = (text.is_personal & words.is_possessor) | (is_noun & (is_joined | is_set_off)) | is_named_argument
        return np.asarray(certain[self.word] & ~self.is_coordination)

    def options(self) -> Options:
        """One option each: that the word heads a mention."""
        text, word = self.text, self.word
        before, after, parent = text.beside(word, LEFT), text.beside(word, RIGHT), text.parent[word]
        role = text.pos[word], text.relation[word], self.is_coordination
        occurrences = self._occurrences[word]
        features: list[HashedFeature] = [
            *self._features,
            (text.lemma[word], text.relation[word]),
            (text.form[before], text.form[word]),
            (text.form[word], text.form[after]),
            (text.lemma[word], text.lemma[parent]),
            (*role, text.pos[parent], np.clip(parent - word, -3, 3)),
            (*role, text.name_type[word], text.name_type[before], text.name_type[after]),
            (*role, magnitude(occurrences[:, 0]), magnitude(occurrences[:, 1])),
            (text.relation[before], text.pos[before]),
            (text.relation[after], text.pos[after]),
            text.form[text.beside(word, 2)],
            text.relation[text.dependent(text.words.is_a("csubj", "ccomp", "xcomp", "advcl"))[parent]],
        ]
        return Options(np.arange(len(word)), slots("head", features))

    def edges(self, side: int) -> tuple[Options, Indices]:
        """The options for each mention's first or last word, and the word that each option stands for."""
        text, (proposed, widest) = self.text, self._proposed(side)
        decision, edge = self._possible_edges(side, proposed, widest)
        head, beyond = self.word[decision], self._beyond(side)
        inner, outer = _largest_phrase(text, side)[edge], beyond[edge]
        low, high = np.minimum(head, edge), np.maximum(head, edge) + 1

        def place(word: Indices) -> Array:
            """Nowhere, on the head's far side, the head, between it and the edge, or past the edge."""
            return np.where(word < 0, -2, np.sign((word - head) * side) + ((word - edge) * side > 0))

        def held(which: Array) -> Array:
            running = text.running(which)
            return np.asarray(running[high] - running[low])

        words, whole = text.words, self.is_coordination[decision]
        off, is_head = np.sign(edge - proposed[decision]), edge == head
        features: list[HashedFeature] = [
            (off, np.sign(edge - widest[decision]), whole),
            (off, magnitude(edge - head)),
            (place(text.parent[outer]), text.relation[outer], whole),
            (place(text.parent[outer]), text.form[text.beside(edge, side)], off),
            (place(text.parent[inner]), text.relation[inner], place(inner)),
            (is_head, off, text.form[text.beside(head, side)]),
            (is_head, text.lemma[head], text.form[text.beside(head, side)]),
            (np.minimum(held(words.pos.among("VERB", "AUX")), 2), np.minimum(held(words.pos.among("ADP")), 2), off),
            (held(words.pos.among("CCONJ")) > 0, held(words.form.among(",")) > 0, whole, off),
            (held(words.form.apply(lambda form: BRACKETS.get(form, 0), int)), held(words.form.among('"')) % 2),
            (is_head, np.minimum(held(words.pos.among("DET")), 2), off),
            (text.lemma[text.parent[head]], text.form[text.beside(edge, side)]),
            (text.relation[head], text.form[text.beside(edge, side)], is_head),
        ]
        shared = [(slots("head", self._features), decision), (_edge_slots(text, side, beyond), edge)]
        return Options(decision, slots("span", features), shared), edge

    @cached_property
    def _features(self) -> list[HashedFeature]:
        text, word, words = self.text, self.word, self.text.words
        parent, conjunct = text.parent[word], text.dependent(words.is_a("conj"))[word]
        determiner = text.dependent(words.is_a("det", "nmod:poss"))
        return [
            (text.pos[word], self.is_coordination, text.language_feature(len(word))),
            (text.relation[word], text.pos[word]),
            (text.pos[conjunct], determiner[conjunct] >= 0, determiner[word] >= 0, self.is_coordination),
            (text.relation[parent], text.pos[parent]),
            text.lemma[word],
            text.lemma[parent],
            text.morph[word],
            (text.shape[word], text.pos[word]),
            text.name_type[word],
            text.form[determiner[word]],
            text.form[text.dependent(words.is_a("case"))[word]],
            text.form[text.beside(word, LEFT)],
            text.form[text.beside(word, RIGHT)],
        ]

    @property
    def _occurrences(self) -> Array:
        """How often the document has the word, and has it as more than a modifier, which then is a mention too."""
        words = self.text.words
        same = np.unique(words.doc << 32 | words.lemma.codes, return_inverse=True)[1]
        is_free = ~words.is_a("compound", "amod", "flat")
        return np.stack([np.bincount(same)[same], np.bincount(same, is_free)[same]], axis=1).clip(max=8)

    def _proposed(self, side: int) -> tuple[Indices, Indices]:
        """Each phrase's edge according to the parse, and the edge of all that its head governs."""
        words, reach = self.text.words, _reach(self.text, side)
        is_clitic = words.is_a("case") & words.pos.among("PART")  # "Anna 's"
        own, joined = words.index * side, words.index * side
        is_inside = words.is_a(*INSIDE_A_PHRASE)
        for edges, which in ((own, is_inside | is_clitic), (joined, is_inside | words.is_a("conj"))):
            np.maximum.at(edges, words.head[which], reach[which] * side)
        return np.where(self.is_coordination, joined[self.word], own[self.word]) * side, reach[self.word]

    def _possible_edges(self, side: int, proposed: Indices, widest: Indices) -> tuple[Indices, Indices]:
        text, words, asked = self.text, self.text.words, np.arange(len(self.word))
        if side == LEFT:
            is_edge = ~words.pos.among(*FUNCTION_WORDS) | words.form.among('"', "(")
        else:
            is_premodifier = words.is_a("det", "amod") & (words.head > words.index)
            is_edge = ~(words.pos.among(*FUNCTION_WORDS) | is_premodifier) | words.form.among('"', ")", "'s", "'", ".")
        edges = np.flatnonzero(is_edge)
        count = np.where(text.is_personal[self.word] & ~self.is_coordination, 0, NEAREST[side])
        first = np.searchsorted(edges, self.word + (side == RIGHT)) - count * (side == LEFT)
        near, position = ranges(first.clip(0), (first + count).clip(max=len(edges)))

        by_parent = np.argsort(text.parent[:-1], kind="stable")
        bounds = np.searchsorted(text.parent[by_parent], [self.word, self.word + 1])
        parent, child = ranges(*bounds)
        found = [(asked, self.word), (asked, proposed), (asked, widest), (near, edges[position])]
        decision, edge = distinct_pairs([*found, (parent, _reach(text, side)[by_parent[child]])])
        head = self.word[decision]
        keep = ((edge - head) * side >= 0) & (text.sentence[edge] == text.sentence[head])
        return decision[keep], edge[keep]

    def _beyond(self, side: int) -> Indices:
        """For each word, the head of the phrase that comes next on this side, past a punctuation mark."""
        text = self.text
        neighbour = text.beside(text.words.index, side)
        is_mark = np.append(text.words.pos.among("PUNCT"), False)
        return _largest_phrase(text, -side)[np.where(is_mark[neighbour], text.beside(neighbour, side), neighbour)]


def _reach(text: Text, side: int) -> Indices:
    """The outermost word that each word governs."""
    start, end = text.words.subtree
    return start if side == LEFT else end - 1


def _largest_phrase(text: Text, side: int) -> Indices:
    """For each word, the head of the largest phrase that has its edge there; else the word itself."""
    words, reach = text.words, _reach(text, side)
    heads, is_top = np.append(words.index, -1), words.is_root | (reach != reach[words.head])
    heads[reach[is_top]] = words.index[is_top]
    return heads


def _edge_slots(text: Text, side: int, beyond: Indices) -> Array:
    edge = text.words.index
    outside = text.beside(edge, side)
    further = text.beside(outside, side)
    features: list[HashedFeature] = [
        text.form[edge],
        text.form[outside],
        (text.pos[edge], text.relation[edge]),
        (text.pos[edge], text.pos[outside], text.pos[further]),
        (text.relation[outside], text.relation[further]),
        (text.name_type[edge], text.name_type[outside]),
        (text.relation[beyond], text.pos[beyond], text.pos[text.parent[beyond]]),
        text.form[further],
        (text.shape[edge], text.shape[outside], text.pos[outside]),
        (text.morph[beyond], text.relation[beyond]),
    ]
    return slots("edge", features)
