"""Coreference: each mention picks the earlier one that it repeats, or none.

A mention is offered a bounded number of candidates, however long its document: the latest ones with the same words,
head or type and, for a pronoun, the latest ones that agree with it.
"""

from functools import cached_property

import numpy as np

from rulebridge.features.columns import BoolColumn, Groups, Indices, distinct_pairs, ranges
from rulebridge.models.analyser.phrases import TYPES, Phrases
from rulebridge.models.analyser.scorer import Array, HashedFeature, Options, best, hashed, magnitude, slots

MASCULINE, FEMININE, NEUTER, PLURAL, SPEAKER, SPEAKERS, HEARER = (1 << bit for bit in range(7))
SINGULAR = MASCULINE | FEMININE | NEUTER
AGREEMENT = {
    **{"masculine": MASCULINE, "feminine": FEMININE, "neuter": NEUTER, "plural": PLURAL},
    **{"speaker": SPEAKER, "speakers": SPEAKERS, "hearer": HEARER},
}
GENDERS = {"Masc": MASCULINE, "Fem": FEMININE, "Neut": NEUTER}
GENDER_OF_TYPE = {"person": MASCULINE | FEMININE, "organization": NEUTER | PLURAL, "animal": SINGULAR, "": SINGULAR}
AGREEING, SAME_HEAD, SAME_TYPE = 8, 3, 4  # how many candidates of each kind
MIN_ODDS, MIN_PRONOUN_ODDS = 0.8, 0.1  # that a mention repeats any of its candidates


class ChainCandidates:
    """Parallel columns of anaphors and their candidates, by anaphor and then from the farthest candidate."""

    def __init__(self, phrases: Phrases, types: Indices) -> None:
        self.phrases, self.text, self.types = phrases, phrases.text, types
        words, head = self.text.words, phrases.head
        self.is_personal = self.text.is_personal[head] & ~phrases.is_coordination
        self.is_pronoun = words.pos.among("PRON", "DET")[head]
        self.kind = np.select(
            [self.is_personal, self.is_pronoun, phrases.is_name, words.pos.among("NOUN")[head]], range(4), 4
        )
        self.anaphor, self.candidate = self._candidates()

    def antecedents(self, scores: Array) -> Indices:
        """For each mention, the one that it repeats; else itself."""
        first_try = self._chosen(scores)
        chosen = self._chosen(np.where(self._contradicts(first_try), -np.inf, scores))
        earlier = self.phrases.index.copy()
        earlier[self.anaphor[chosen]] = self.candidate[chosen]
        return earlier

    def _chosen(self, scores: Array) -> Indices:
        chosen, odds = best(self.anaphor, scores), np.bincount(self.anaphor, np.exp(scores.astype(float)))
        anaphor = self.anaphor[chosen]
        return np.asarray(chosen[odds[anaphor] >= np.where(self.is_personal[anaphor], MIN_PRONOUN_ODDS, MIN_ODDS)])

    def _contradicts(self, chosen: Indices) -> BoolColumn:
        """Once "she" refers to "Kim", "he" cannot; nor can "ihnen" refer to a "sie" that stands for "die Küche"."""
        chosen = chosen[self.is_personal[self.anaphor[chosen]]][::-1]  # so that the first pronoun is written last
        pronoun, antecedent = self.anaphor[chosen], self.candidate[chosen]
        settled = np.zeros_like(self.agreement)
        settled[antecedent] = settled[pronoun] = self.agreement[pronoun] & self.agreement[antecedent]
        clashes = (settled[self.candidate] > 0) & (settled[self.candidate] & self.agreement[self.anaphor] == 0)
        return np.asarray(self.is_personal[self.anaphor] & clashes)

    @cached_property
    def agreement(self) -> Indices:
        """The pronouns that each mention agrees with, as bits."""
        phrases, text, head = self.phrases, self.text, self.phrases.head
        own = text.listed("pronouns")[head].apply(lambda group: sum(AGREEMENT.get(w, 0) for w in group.split()), int)
        gender = text.words.marked("Gender")[head].apply(lambda name: GENDERS.get(name, 0), int)
        natural = np.array([GENDER_OF_TYPE.get(name, NEUTER) for name in TYPES])[self.types]
        return np.select([self.is_personal, phrases.is_plural, gender > 0], [own, PLURAL, gender], natural)

    @cached_property
    def keys(self) -> dict[str, Array]:
        """What two mentions may have in common. 0 matches nothing."""
        text, phrases, words = self.text, self.phrases, self.text.words
        is_content = ~words.pos.among("DET", "PUNCT", "PART", "ADP")
        is_name = words.pos.among("PROPN")

        def bag(which: BoolColumn, start: Indices, end: Indices) -> Array:
            running = text.running(text.lemma[:-1].astype(np.intp) * which)
            return np.asarray((running[end] - running[start]) & 0x7FFFFFFF)

        base = words.lemma[phrases.head].map(lambda noun: (text.listed_heads(noun) or [noun])[-1])
        first_name = np.append(np.flatnonzero(is_name), len(words))[text.running(is_name)[phrases.begin]]
        return {
            "words": bag(is_content, phrases.begin, phrases.end),
            "opening": bag(is_content, phrases.begin, phrases.main_word + 1),
            "head": text.lemma[phrases.main_word].astype(np.intp),
            "base": hashed(base).astype(np.intp),
            "first name": text.lemma[first_name].astype(np.intp) * (first_name <= phrases.main_word),
        }

    def _candidates(self) -> tuple[Indices, Indices]:
        phrases, keys = self.phrases, self.keys
        everyone, is_full = np.ones(len(phrases.index), bool), ~self.is_personal
        is_definite = phrases.determiner.among("definite", "demonstrative") | phrases.is_name | self.is_pronoun
        found = [
            phrases.latest(everyone, everyone, 2),
            phrases.latest(is_full, is_full, 1, keys["words"]),
            phrases.latest(is_full, is_full, 1, keys["opening"]),
            phrases.latest(is_full, is_full, SAME_HEAD, keys["head"]),
            phrases.latest(is_full, is_full, 1, keys["base"]),
            phrases.latest(phrases.is_name, phrases.is_name, 1, keys["first name"]),
            phrases.latest(is_definite & is_full, is_full, SAME_TYPE, self.types * 2 + phrases.is_plural),
            phrases.latest(self.is_personal, self.is_personal, 2, self.agreement),
        ]
        for bit in (MASCULINE, FEMININE, NEUTER, PLURAL):
            agrees = self.agreement & bit > 0
            found.append(phrases.latest(agrees & self.is_personal, agrees, AGREEING))
        anaphor, candidate = distinct_pairs(found)
        is_apart = (phrases.end[candidate] <= phrases.start[anaphor]) | self.is_personal[anaphor]
        # An English noun's gender is a guess from its type; that of a pronoun or a German noun is binding.
        is_sure = self.is_personal | (self.text.words.marked("Gender").known[phrases.head] & ~phrases.is_name)
        clashes = (
            self.is_personal[anaphor] & is_sure[candidate] & (self.agreement[anaphor] & self.agreement[candidate] == 0)
        )
        # "Another house" and "the other house" are not the house before, however alike the words.
        says_other = phrases.dependent(self.text.words.form.among(*self.text.lists["stand_in_words"])) >= 0
        is_other = phrases.is_comparative & (says_other | ~phrases.determiner.among("definite", "demonstrative"))
        sentence = self.text.sentence[phrases.head]
        clashes |= is_other[anaphor] & ~phrases.is_comparative[candidate] & (sentence[anaphor] > sentence[candidate])
        return anaphor[is_apart & ~clashes], candidate[is_apart & ~clashes]

    def options(self) -> Options:
        phrases, text, anaphor, candidate = self.phrases, self.text, self.anaphor, self.candidate
        same = {name: (key[anaphor] == key[candidate]) & (key[anaphor] > 0) for name, key in self.keys.items()}
        head, other, parent = phrases.head[anaphor], phrases.head[candidate], text.parent
        kinds, determiner = self.kind[anaphor] * 5 + self.kind[candidate], hashed(phrases.determiner)
        agrees = self.agreement[anaphor] & self.agreement[candidate] > 0
        sentences = magnitude(text.sentence[head] - text.sentence[other])
        is_bare = phrases.main_word - phrases.begin <= phrases.determiner.known
        is_inside, is_sibling = phrases.end[candidate] > head, parent[head] == parent[other]
        ties = [parent[head] == other, parent[other] == head, is_inside, is_sibling]
        bond = np.where(sentences > 0, 5, np.select(ties, range(4), 4))  # how the syntax connects the two
        agreement, is_personal, is_quoted = self.agreement, self.is_personal, self._is_quoted
        match = same["head"] + 2 * same["opening"] + 4 * same["words"]
        language = text.language_feature(len(anaphor))
        features: list[HashedFeature] = [
            (match, kinds, determiner[anaphor]),
            (match, is_bare[anaphor], is_bare[candidate], determiner[anaphor]),
            (same["head"], same["base"], same["first name"], kinds, language),
            (same["head"], phrases.is_plural[anaphor], phrases.is_plural[candidate], self.is_pronoun[anaphor]),
            (sentences, self.kind[anaphor], same["head"]),
            (magnitude(anaphor - candidate), self.kind[anaphor]),
            (self._rank(agrees), agrees, self.is_personal[anaphor], language),
            (self._rank(same["head"]), same["head"], self.kind[anaphor]),
            (agreement[anaphor], agreement[candidate], is_personal[anaphor], is_personal[candidate]),
            (self.types[anaphor], self.types[candidate], self.is_pronoun[anaphor]),
            (bond, text.relation[head], text.relation[other]),
            (bond, kinds),
            (text.lemma[head], text.lemma[other]),
            (text.lemma[parent[head]] == text.lemma[parent[other]], is_quoted[anaphor], is_quoted[candidate]),
            (self._words_lacking(anaphor, candidate), self._words_lacking(candidate, anaphor), same["head"]),
        ]
        shared = [
            (slots(name, self._features), rows) for name, rows in (("anaphor", anaphor), ("candidate", candidate))
        ]
        return Options(anaphor, slots("pair", features), shared)

    def _rank(self, which: BoolColumn) -> Indices:
        """How many closer candidates are of this kind."""
        running, ends = np.cumsum(which), np.cumsum(np.bincount(self.anaphor))
        return np.asarray(np.minimum(running[ends[self.anaphor] - 1] - running, 6))

    @cached_property
    def _word_bits(self) -> Array:
        """Each mention's first modifiers and names as bits, to test cheaply whether another mention has them too."""
        text, phrases = self.text, self.phrases
        is_content = text.words.pos.among("NOUN", "PROPN", "ADJ", "NUM")
        bit = np.where(is_content, 1 << (text.lemma[:-1] % 61).astype(np.intp), 0)
        row, word = ranges(phrases.begin, np.minimum(phrases.end, phrases.begin + 8))
        return np.bitwise_or.reduceat(bit[word], np.searchsorted(row, phrases.index))

    def _words_lacking(self, rows: Indices, others: Indices) -> Indices:
        """How many of a mention's words the other one lacks."""
        return np.asarray(np.minimum(np.bitwise_count(self._word_bits[rows] & ~self._word_bits[others]), 3))

    @cached_property
    def _is_quoted(self) -> BoolColumn:
        words, phrases = self.text.words, self.phrases
        marks = self.text.running(words.form.among('"', "“", "”", "„"))
        return np.asarray((marks[phrases.head] - marks[words.offsets[phrases.doc]]) % 2 == 1)

    @cached_property
    def _features(self) -> list[HashedFeature]:
        phrases, text, head = self.phrases, self.text, self.phrases.head
        same_head = Groups(phrases.doc, self.keys["head"])
        return [
            (self.kind, hashed(phrases.determiner), phrases.is_plural),
            (self.types, self.kind),
            (text.relation[head], self.is_pronoun),
            (magnitude(phrases.head - phrases.begin), magnitude(phrases.end - head - 1), phrases.is_coordination),
            (magnitude(same_head.before().clip(max=15)), self.kind),
            text.form[phrases.begin],
            text.lemma[head],
            text.lemma[text.parent[head]],
            text.form[text.beside(phrases.begin, -1)],
            text.form[text.beside(head, 1)],
            text.relation[text.parent[head]],
            phrases.is_comparative,
        ]
