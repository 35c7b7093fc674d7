"""The relations along which one mention's information status influences another's (Hou et al. 2018, section 4.3.1)."""

import numpy as np

from rulebridge.features import Mentions
from rulebridge.features.columns import Groups, Indices
from rulebridge.features.syntax import is_coordination
from rulebridge.features.vocabulary import once

Edges = tuple[Indices, Indices]


@once
def mention_graph(mentions: Mentions) -> dict[str, Edges]:
    """Each relation as two columns, whose numbers count mentions only, not the table's other rows."""
    number = np.append(np.where(mentions.is_mention, np.cumsum(mentions.is_mention) - 1, -1), -1)
    graph = {}
    for relation in (has_child, has_conjunct, conjoined_to):
        first, second = (number[rows] for rows in relation(mentions))
        keep = (first >= 0) & (second >= 0) & (first != second)
        graph[relation.__name__] = first[keep], second[keep]
    return graph


def has_child(mentions: Mentions) -> Edges:
    """From a phrase to its possessor, its prepositional modifier, or a name before its head."""
    words = mentions.words
    is_name = words.pos.among("PROPN") & words.is_a("compound") & (words.index < words.head)
    found = mentions.dependents.of_kind(words.is_possessor | words.is_a("nmod", "obl") | is_name)
    largest = np.full(len(words), -1)
    largest[mentions.head] = Groups(mentions.head).first(mentions.unit)
    is_own = mentions.row_of_word[mentions.head[found.row]] == found.row  # not the coordination that shares its head
    return found.row[is_own], largest[found.word[is_own]]


def has_conjunct(mentions: Mentions) -> Edges:
    """From a coordination to each phrase that it joins."""
    wholes, later = np.flatnonzero(is_coordination(mentions)), mentions.dependents.of_kind(mentions.words.is_a("conj"))
    conjuncts = mentions.row_of_word[np.concatenate([mentions.head[wholes], later.word])]
    return np.concatenate([wholes, later.row]), conjuncts


def conjoined_to(mentions: Mentions) -> Edges:
    """From a conjunct to the next."""
    is_smallest = mentions.row_of_word[mentions.head] == mentions.index
    rows = np.flatnonzero(mentions.is_mention & is_smallest & ~is_coordination(mentions))
    previous = Groups(mentions.words.first_conjunct[mentions.head[rows]]).previous()
    return rows[previous[previous >= 0]], rows[previous >= 0]
