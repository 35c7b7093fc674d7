"""How far back a candidate is."""

import numpy as np

from rulebridge.features.columns import Groups, NumberColumn
from rulebridge.features.discourse import paragraph
from rulebridge.features.lexical import type_
from rulebridge.features.pool import Pairs
from rulebridge.features.vocabulary import pair_feature


@pair_feature(paper="Pagel 2018, SentDist")
def sentence_distance(pairs: Pairs) -> NumberColumn:
    """How many sentences back the candidate is: 0 in the anaphor's own sentence."""
    return np.asarray(pairs.mentions.sentence[pairs.anaphor] - pairs.mentions.sentence[pairs.candidate])


@pair_feature()
def paragraph_distance(pairs: Pairs) -> NumberColumn:
    """How many paragraphs back the candidate is: 0 in the anaphor's own paragraph."""
    number = paragraph(pairs.mentions)
    return np.asarray(number[pairs.anaphor] - number[pairs.candidate])


@pair_feature()
def word_distance(pairs: Pairs) -> NumberColumn:
    """How many words stand between the two: 1, the full stop, in "*a house*. *The roof*"."""
    return pairs.mentions.start[pairs.anaphor] - pairs.candidate_end


@pair_feature()
def mention_distance(pairs: Pairs) -> NumberColumn:
    """How many mentions back the candidate is: 1 for the one just before the anaphor."""
    position = np.cumsum(pairs.mentions.is_mention)
    return np.asarray(position[pairs.anaphor] - position[pairs.candidate])


@pair_feature()
def closer_of_type(pairs: Pairs) -> NumberColumn:
    """How many candidates of the same `type` are closer to the anaphor: 0 for the last place, or the last person."""
    alike = Groups(pairs.anaphor, type_(pairs.mentions).codes[pairs.candidate])
    return np.asarray(alike.total() - alike.before() - 1)


@pair_feature()
def sentences_since_introduced(pairs: Pairs) -> NumberColumn:
    """How many sentences back the candidate's entity was first mentioned: 1 in "*a house*. *The roof*"."""
    mentions = pairs.mentions
    return np.asarray(mentions.sentence[pairs.anaphor] - mentions.sentence[mentions.chains.first()[pairs.candidate]])


@pair_feature()
def sentences_until_next_mention(pairs: Pairs) -> NumberColumn:
    """How soon after the anaphor the candidate's entity comes up again: 0 in the anaphor's own sentence."""
    mentions = pairs.mentions
    _, following = mentions.chain_around(mentions.entity[pairs.candidate], pairs.anaphor)
    return np.where(following > pairs.anaphor, mentions.sentence[following] - mentions.sentence[pairs.anaphor], np.nan)
