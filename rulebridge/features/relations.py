"""Relations lead from a phrase to others, such as its modifiers. A rule tests those in a nested block."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, ranges
from rulebridge.features.mentions import MODIFYING, Mentions
from rulebridge.features.vocabulary import relation

Related = tuple[Indices, Indices]


def _to_rows(mentions: Mentions, rows: Indices, words: Indices) -> Related:
    related = mentions.row_of_word[words]
    keep = (related >= 0) & (related != rows)
    return rows[keep], related[keep]


def _dependents(mentions: Mentions, which: BoolColumn) -> Related:
    found = mentions.dependents.of_kind(which)
    return _to_rows(mentions, found.row, found.word)


@relation
def modifier(mentions: Mentions) -> Related:
    """What modifies the head: *old*, *garage* and *the house* in "the old garage roof of the house"."""
    return _dependents(mentions, mentions.words.is_a(*MODIFYING) | mentions.words.is_possessor)


@relation
def possessor(mentions: Mentions) -> Related:
    """The possessive before the head: *Anna's* in "Anna's roof"."""
    return _dependents(mentions, mentions.words.is_possessor)


@relation
def modifies(mentions: Mentions) -> Related:
    """The phrase that this one modifies: from *the area* to "damage in the area"."""
    words = mentions.words
    top = words.first_conjunct[mentions.head]
    rows = np.flatnonzero((words.is_a("nmod", "compound", "amod") | words.is_possessor)[top])
    return _to_rows(mentions, rows, words.head[top[rows]])


@relation
def verb(mentions: Mentions) -> Related:
    """The verb, or other predicate, of the clause: *leaks* for "the roof leaks"."""
    return _to_rows(mentions, mentions.index, mentions.words.clause[mentions.head])


@relation
def contains(mentions: Mentions) -> Related:
    """A mention inside this one: *the house* in "the roof of the house"."""
    rows, inner = ranges(mentions.index + 1, np.searchsorted(mentions.start, mentions.end))
    keep = mentions.is_mention[inner] & (mentions.end[inner] <= mentions.end[rows])
    return rows[keep], inner[keep]


@relation
def entity(mentions: Mentions) -> Related:
    """The mention that best describes the entity: its first noun, else its first name. From *it* to "a house"."""
    pos = mentions.words.pos[mentions.head]
    return mentions.index, mentions.chains.first(~pos.among("NOUN"), ~pos.among("PROPN"))
