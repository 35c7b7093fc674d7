"""Marked spans, the chains among them and the links between them, as most annotation formats hold them."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from rulebridge.core.document import ENTITY_TYPES, Document, Mention, Span
from rulebridge.core.gold import Gold
from rulebridge.formats.reading import Damage, Reading, reading_with_mentions

# Annotation tools let each project name its own relations. A bridging label may go on with a subtype.
BRIDGING = re.compile(r"bridg[a-z]*[:_ -]?(.*)", re.IGNORECASE | re.DOTALL)
IDENTITY = re.compile(r"coref|anaphor|cataphor|appos|ident|predicat|(ana|cata|pred|disc)\b", re.IGNORECASE)


@dataclass
class _Markable:
    is_mention: bool
    type: str
    status: str


class Markup:
    """Collects a document's annotation in any order, and turns it into mentions and gold.

    Mentions are ordered and entities numbered by position alone, since a file's ids might reveal the answers.
    """

    def __init__(self, path: Path) -> None:
        self.damage, self.remark = Damage(path), ""
        self.markables: dict[Span, _Markable] = {}
        self.links: list[tuple[Span, Span, str, int]] = []
        self.parents: dict[Span, Span] = {}  # a union-find forest, with a tree for each chain
        self.first_of: dict[Hashable, Span] = {}
        self.chain_of: dict[Span, Hashable] = {}

    def add(self, span: Span, is_mention: bool = True, kind: str = "", status: str = "") -> None:
        """A span that several layers mark is one markable."""
        markable = self.markables.setdefault(span, _Markable(is_mention, "", ""))
        markable.is_mention |= is_mention
        markable.type = markable.type or (kind.lower() if kind.lower() in ENTITY_TYPES else "")
        markable.status = markable.status or status

    def add_to_chain(self, span: Span, chain: Hashable, line: int) -> None:
        if self.chain_of.setdefault(span, chain) != chain:
            self.damage.note(line, "the same words are marked twice, as two entities")
        else:
            self.join(self.first_of.setdefault(chain, span), span)

    def join(self, one: Span, other: Span) -> None:
        one, other = sorted((self._root(one), self._root(other)))
        self.parents[other] = one

    def link(self, anaphor: Span, antecedent: Span, relation: str, line: int) -> None:
        self.links.append((anaphor, antecedent, relation, line))

    def reading(self, document: Document, has_chains: bool = True) -> Reading:
        gold, mentions, numbers = Gold(), list[Mention](), dict[Span, int]()
        chains: dict[Span, list[Span]] = defaultdict(list)
        for span in sorted(self.markables, key=lambda span: (span[0], -span[1])):
            markable, root = self.markables[span], self._root(span)
            chains[root].append(span)
            if markable.is_mention:
                entity = numbers.setdefault(root, len(numbers))
                mentions.append(Mention(*span, document.words.head_of(*span), entity, markable.type))
                if markable.status:
                    gold.status[span] = markable.status
        for anaphor, antecedent, relation, line in self.links:
            if self._root(anaphor) == self._root(antecedent):
                self.damage.note(line, "a link from an entity to itself")
            else:
                gold.add_link(anaphor, antecedent, chains[self._root(antecedent)], relation)
        reading = Reading(document, gold if self.markables else None, list(self.damage), remark=self.remark)
        return reading_with_mentions(reading, mentions, has_chains)

    def _root(self, span: Span) -> Span:
        while (parent := self.parents.get(span, span)) != span:
            self.parents[span] = span = self.parents.get(parent, parent)
        return span
