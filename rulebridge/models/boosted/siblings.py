"""Siblings are anaphors with the same antecedent: "a house ... the roof ... the windows".

They are common, so an entity that nearby or similar anaphors chose is a likelier antecedent for this one too.
"""

import numpy as np

from rulebridge.features import NumberColumn, Pairs
from rulebridge.features.association import word_ids
from rulebridge.features.columns import Indices
from rulebridge.features.form import head
from rulebridge.features.lexical import type_
from rulebridge.models.inputs import Matrix

NEIGHBOURS = 4  # how many other anaphors that chose the entity are counted, on each side of the anaphor
MIN_VOTE = 0.05
EVIDENCE = (
    *("(first ranking)", "(anaphor's probability)", "(candidate's probability as an anaphor)", "(nearby siblings)"),
    *("(siblings with this head)", "(similar siblings)", "(siblings of this type)", "(all siblings)"),
)


def one_per_entity(pairs: Pairs) -> tuple[Pairs, Indices]:
    """Keep only each entity's closest mention. Also gives, for each pair, the row that now stands for it."""
    closest, position = np.unique(pairs.entities.first(-pairs.candidate), return_inverse=True)
    return pairs.only(closest), position


def softmax(pairs: Pairs, scores: NumberColumn, none: float = -np.inf) -> NumberColumn:
    """Scores as probabilities for each anaphor. They add up to 1, unless "none of them" has a score too."""
    highest = np.maximum(pairs.rivals.highest(scores), none)
    weight = np.exp(scores - highest)
    return np.asarray(weight / (pairs.rivals.total(weight) + np.exp(none - highest)))


def sibling_evidence(pairs: Pairs, link: NumberColumn, anaphor: NumberColumn) -> Matrix:
    """The columns of EVIDENCE, from each pair's probability and each mention's probability of being an anaphor."""
    mentions = pairs.mentions
    entity, vote = mentions.entity[pairs.candidate], link * anaphor[pairs.anaphor]
    keys = entity * len(mentions) + pairs.anaphor
    voters = np.flatnonzero(vote >= MIN_VOTE)
    voters = voters[np.argsort(keys[voters])]
    steps = np.arange(NEIGHBOURS)
    before, after = (np.searchsorted(keys[voters], keys, side)[:, None] for side in ("left", "right"))
    position = np.hstack([before - 1 - steps, after + steps])
    row, column = np.nonzero((position >= 0) & (position < len(voters)))
    voter = voters[position[row, column]]
    row, voter = row[entity[voter] == entity[row]], voter[entity[voter] == entity[row]]

    own, other = pairs.anaphor[row], pairs.anaphor[voter]
    nearness = 0.7 ** np.abs(mentions.sentence[own] - mentions.sentence[other])
    similarity = np.nan_to_num(pairs.lexicon.counts.similarity(word_ids(mentions)[own], word_ids(mentions)[other]))
    same_head, same_type = (feature(mentions)[own].equals(feature(mentions)[other]) for feature in (head, type_))
    weights = (nearness, same_head, np.maximum(similarity, 0) * np.sqrt(nearness), same_type * nearness, 1)
    support = [np.bincount(row, vote[voter] * weight, len(pairs)) for weight in weights]
    return np.column_stack([link, anaphor[pairs.anaphor], anaphor[pairs.candidate], *support]).astype(np.float32)
