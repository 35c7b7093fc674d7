"""Gold annotation: the right answers for a document.

It is kept apart from the `Document`, and no code that predicts may import this module.

>>> gold = Gold()
>>> gold.add_link(anaphor=(8, 10), target=(5, 6), chain=[(2, 4), (5, 6), (12, 13)])
>>> sorted(gold.antecedents_of((8, 10)))
[(2, 4), (5, 6)]
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rulebridge.core.document import Span, Words


@dataclass
class GoldLink:
    antecedents: set[Span] = field(default_factory=set)  # every mention that is a right answer
    relation: str = ""  # the corpus's own subtype
    targets: dict[Span, str] = field(default_factory=dict, compare=False)  # what it points to, each with its subtype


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

    @property
    def is_labelled(self) -> bool:
        """Whether anyone looked for bridging here; a corpus may mark mentions and chains alone."""
        return bool(self.links) or len(set(self.status.values())) > 1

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
        return start, end

    @cached_property
    def _anaphors(self) -> dict[Span, Span]:
        return {self.core(anaphor): anaphor for anaphor in reversed(self.links)}

    def anaphor_at(self, span: Span) -> Span | None:
        """The gold anaphor that a predicted span stands for."""
        return self._anaphors.get(self.core(span))

    def antecedents_of(self, span: Span) -> set[Span]:
        """The cores of the right antecedents for a predicted anaphor; none if it is no anaphor."""
        anaphor = self.anaphor_at(span)
        return {self.core(antecedent) for antecedent in self.links[anaphor].antecedents} if anaphor else set()


def articles_and_prepositions(words: Words) -> frozenset[int]:
    """In some languages, corpora differ on whether a span includes these at its start, so they do not count there."""
    return frozenset(
        word
        for word, (pos, morph) in enumerate(zip(words.pos, words.morph, strict=True))
        if (pos == "ADP" and "AdpType=Post" not in morph) or (pos == "DET" and "PronType=Art" in morph)
    )
