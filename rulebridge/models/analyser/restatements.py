"""Coreference in other words: "Merkel spoke. *The chancellor* smiled.", "I sold a car. *The vehicle* was red."

A corpus has too few of each to learn from, and a missed one looks just like a bridging anaphor. So these are rules.
"""

from collections.abc import Iterator

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, WordColumn
from rulebridge.models.analyser.phrases import TYPES, UNKNOWN, Phrases

PERSON, ORGANIZATION, PLACE = map(TYPES.index, ("person", "organization", "place"))
REACH = 2  # sentences


def restatements(phrases: Phrases, types: Indices) -> Iterator[tuple[Indices, Indices]]:
    """Mentions, and the earlier ones that they restate."""
    text, sentence = phrases.text, phrases.text.sentence[phrases.head]
    noun = _listed_head(phrases, "restatements")
    group = noun.map(text.lists["restatements"].get)
    is_single = ~phrases.is_plural
    is_plain = is_single & _is_plain(phrases)
    is_name = is_single & phrases.is_name & ((phrases.listed_type == types) | (phrases.listed_type == UNKNOWN))
    is_subject, is_argument = text.words.is_a("nsubj")[phrases.head], text.words.is_a("nsubj", "obj")[phrases.head]

    def nearby(asks: BoolColumn, fits: BoolColumn) -> tuple[Indices, Indices]:
        later, earlier = phrases.latest(is_plain & asks, fits, 1)
        distance = sentence[later] - sentence[earlier]
        is_near = (distance > 0) & (distance <= REACH)
        return later[is_near], earlier[is_near]

    yield nearby(group.among("organization"), is_name & (types == ORGANIZATION) & is_subject)
    is_whole = noun.equals(text.nouns[phrases.head]) & (phrases.head == phrases.begin + 1)  # "the old town" is a part
    yield nearby(group.among("country") & is_whole, is_name & phrases.is_country)
    yield nearby(group.among("place") & is_whole, is_name & (types == PLACE) & ~phrases.is_country & is_argument)
    general = _listed_head(phrases, "hypernyms").map(text.lists["hypernyms"].get)
    for kind in set(noun[is_plain & group.among("kind")]):
        yield nearby(noun.among(kind), is_single & general.among(kind))

    # In "Merkel visited Japan. The prime minister smiled." or "... The minister thanked her.", the title is another's.
    title, bearer = nearby(group.among("person"), is_name & (types == PERSON) & is_subject)
    is_visited = phrases.is_name & (types == PLACE) & text.words.is_a("obj", "obl")[phrases.head]
    is_someone = is_single & (types == PERSON) & ~text.words.is_possessor[phrases.head] & ~group.among("person")
    fits = ~np.isin(sentence[bearer], sentence[is_visited]) & ~np.isin(sentence[title], sentence[is_someone])
    yield title[fits], bearer[fits]


def _listed_head(phrases: Phrases, name: str) -> WordColumn:
    """The head noun, or its own head if it is a compound, as a list has it."""
    text, listed = phrases.text, phrases.text.lists[name]
    return text.nouns[phrases.head].map(lambda noun: next((h for h in text.heads(noun) if h in listed), ""))


def _is_plain(phrases: Phrases) -> BoolColumn:
    """Definite, and with nothing that would single out another one."""
    is_short = (phrases.end == phrases.head + 1) & (phrases.head - phrases.begin <= 2) & ~phrases.is_name
    return np.asarray(phrases.determiner.among("definite", "demonstrative") & is_short & ~phrases.is_comparative)
