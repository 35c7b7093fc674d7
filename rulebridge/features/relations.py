"""Relations lead from a phrase to others, such as its modifiers. A rule tests those in a nested block."""

import numpy as np

from rulebridge.features.clauses import understood_subject
from rulebridge.features.columns import BoolColumn, Indices, ranges
from rulebridge.features.mentions import MODIFYING, WORD, Mentions
from rulebridge.features.vocabulary import Related, relation, word_relation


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


@word_relation
def subject(mentions: Mentions) -> Related:
    """The subject of the clause, also where it is only understood: *Anna* for "Anna tried to fix the roof"."""
    words = understood_subject(mentions)[mentions.words.clause[mentions.head]]
    rows = np.flatnonzero(words >= 0)
    return _to_rows(mentions, rows, words[rows])


@word_relation
def parent(mentions: Mentions) -> Related:
    """What the head depends on in the parse: *leaks* for "the roof leaks", *the roof* for "the roof of the house"."""
    rows = np.flatnonzero(~mentions.words.is_root[mentions.head])
    return _to_rows(mentions, rows, mentions.words.head[mentions.head[rows]])


@word_relation
def child(mentions: Mentions) -> Related:
    """What depends on the head in the parse: *on*, *the* and *old* for "on the old roof"."""
    return _to_rows(mentions, *mentions.words.children(mentions.head))


@word_relation
def previous_word(mentions: Mentions) -> Related:
    """The word just before the phrase, in its sentence: *on* for "on the roof"."""
    return _to_single_words(mentions, mentions.words.neighbour(mentions.begin, -1))


@word_relation
def next_word(mentions: Mentions) -> Related:
    """The word just after the phrase, in its sentence: *leaks* for "the roof leaks"."""
    return _to_single_words(mentions, mentions.words.neighbour(mentions.end - 1, 1))


def _to_single_words(mentions: Mentions, words: Indices) -> Related:
    """A word that is a whole mention, such as *it*, is taken as that mention, with its type and its chain."""
    rows = np.flatnonzero(words >= 0)
    phrase, single = mentions.row_of_word[words[rows]], mentions.rows_of((WORD,))[words[rows]]
    is_mention = mentions.is_mention[phrase] & (mentions.end[phrase] - mentions.start[phrase] == 1)
    return rows, np.where(is_mention, phrase, single)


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
