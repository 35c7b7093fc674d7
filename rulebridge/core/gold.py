"""Gold annotation: the right answers for a document.

It is kept apart from the `Document`, and no code that predicts may import this module.

>>> gold = Gold()
>>> gold.add_link(anaphor=(8, 10), target=(5, 6), chain=[(2, 4), (5, 6), (12, 13)])
>>> sorted(gold.antecedents_of((8, 10)))
[(2, 4), (5, 6)]
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from rulebridge.core.document import Document, Span, Words
from rulebridge.core.language import leading_words

_leading_words = cache(leading_words)  # it looks at the language's files


@dataclass
class GoldLink:
    antecedents: set[Span] = field(default_factory=set)  # every mention that is a right answer
    relation: str = ""  # the corpus's own subtype
    targets: dict[Span, str] = field(default_factory=dict, compare=False)  # what it points to, each with its subtype
    confidence: int | None = None  # from 1 (doubtful) to 3 (sure), where the annotation says


class RelatedPhrases(NamedTuple):
    """Two phrases that a preposition could join, as character spans: "the roof" of "a house"."""

    phrase: Span
    preposition: str
    complement: Span


@dataclass
class Gold:
    links: dict[Span, GoldLink] = field(default_factory=dict)  # by anaphor
    status: dict[Span, str] = field(default_factory=dict)  # information status, in the corpus's own labels
    related_phrases: list[RelatedPhrases] = field(default_factory=list)
    skippable: frozenset[int] = frozenset()  # words that do not count at the start of a span
    in_characters: bool = False  # the text had no words yet, so spans count characters until `placed_on` is called
    by_first_word: bool = False  # spans were marked freely, so two match if they begin at the same word
    is_finished: bool = False  # the annotation says that it is complete, even if it has no link

    @property
    def is_labelled(self) -> bool:
        """Whether anyone looked for bridging here; a corpus may mark mentions and chains alone."""
        return self.is_finished or bool(self.links) or len(set(self.status.values())) > 1

    def add_link(self, anaphor: Span, target: Span, chain: Iterable[Span], relation: str = "") -> None:
        """Any mention in the target's chain is a right answer, unless it comes after the anaphor."""
        link = self.links.setdefault(anaphor, GoldLink(relation=relation))
        link.antecedents.update(span for span in chain if span[0] <= anaphor[0])
        link.targets.setdefault(target, relation)

    def core(self, span: Span) -> Span:
        """The part of a span by which it is compared with others."""
        start, end = span
        while start in self.skippable and start < end - 1:
            start += 1
        return start, start + 1 if self.by_first_word else end

    def placed_on(self, document: Document) -> "Gold":
        """This gold with its spans in the words of the parsed document, ready to be compared with its mentions."""
        words, leading = document.words, _leading_words(document.language)
        if not self.in_characters:
            skips_words = leading and self.links and not self.by_first_word
            return replace(self, skippable=articles_and_prepositions(words)) if skips_words else self

        def in_words(span: Span) -> Span:
            start, end = words.span_at(*span)
            start = min(start, len(words) - 1)
            return start, max(end, start + 1)

        by_syntax = articles_and_prepositions(words) if leading else frozenset()
        skippable = skippable_forms(words.form, leading) if self.by_first_word else by_syntax
        placed = replace(self._moved(in_words), in_characters=False, skippable=skippable)
        if document.has_given_chains:
            placed._accept_chains(document)
        return placed

    def as_characters(self, document: Document) -> "Gold":
        """The reverse of `placed_on`, so that the gold can be placed on another parse of the same text."""
        if self.in_characters:
            return self
        return replace(self._moved(lambda span: document.phrase(*span)[2:4]), in_characters=True)

    def _moved(self, move: Callable[[Span], Span]) -> "Gold":
        links: dict[Span, GoldLink] = {}
        for anaphor, link in self.links.items():
            moved = links.setdefault(move(anaphor), GoldLink(relation=link.relation, confidence=link.confidence))
            moved.antecedents.update(map(move, link.antecedents))
            moved.targets.update((move(target), relation) for target, relation in link.targets.items())
        return replace(self, links=links, status={move(span): label for span, label in self.status.items()})

    def _accept_chains(self, document: Document) -> None:
        """Where the input gives chains, the earlier mentions of an antecedent are right answers too."""
        chains, entity_at = defaultdict[int, list[Span]](list), dict[Span, int]()
        for mention in document.mentions or ():
            chains[mention.entity].append(mention[:2])
            entity_at[mention[:2]] = mention.entity
        for anaphor, link in self.links.items():
            for target in link.targets.keys() & entity_at.keys():
                self.add_link(anaphor, target, chains[entity_at[target]])

    @cached_property
    def _anaphors(self) -> dict[Span, Span]:
        return {self.core(anaphor): anaphor for anaphor in reversed(self.links)}

    def anaphor_at(self, span: Span) -> Span | None:
        """The gold anaphor that a predicted span stands for."""
        return span if self.by_first_word and span in self.links else self._anaphors.get(self.core(span))

    def antecedents_of(self, span: Span) -> set[Span]:
        """The cores of the right antecedents for a predicted anaphor; none if it is no anaphor."""
        anaphor = self.anaphor_at(span)
        return {self.core(antecedent) for antecedent in self.links[anaphor].antecedents} if anaphor else set()


def articles_and_prepositions(words: Words) -> frozenset[int]:
    """In some languages, corpora differ on whether a span includes these at its start, so they do not count there."""
    morph = words.morph
    return frozenset(
        word
        for word, pos in enumerate(words.pos)
        if (pos == "ADP" and "AdpType=Post" not in morph[word]) or (pos == "DET" and "PronType=Art" in morph[word])
    )


def skippable_forms(forms: Iterable[str], leading: Iterable[str]) -> frozenset[int]:
    """Punctuation and a language's `leading_words`. Unlike `articles_and_prepositions`, this needs no tagger."""
    listed = set(leading)
    return frozenset(word for word, form in enumerate(forms) if form.lower() in listed or not re.search(r"\w", form))
