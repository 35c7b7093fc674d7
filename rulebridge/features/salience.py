"""How prominent a mention's entity is."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Groups, NumberColumn
from rulebridge.features.discourse import is_first_in_sentence, sentence_number
from rulebridge.features.form import head, is_name, is_pronoun, text
from rulebridge.features.mentions import Mentions
from rulebridge.features.syntax import is_subject
from rulebridge.features.vocabulary import mention_feature, once


@mention_feature()
def chain_length(mentions: Mentions) -> NumberColumn:
    """How often the document mentions the entity: 2 for "*a house* ... *it*"."""
    return mentions.chains.total()


@mention_feature()
def mentions_so_far(mentions: Mentions) -> NumberColumn:
    """How often the entity has been mentioned up to here: 1 at its first mention."""
    return np.asarray(mentions.chains.before() + 1)


@mention_feature(paper="Pagel 2018, AnaDocFreq and AnteDocFreq")
def head_count(mentions: Mentions) -> NumberColumn:
    """How many mentions in the document have this head: 2 for "a *roof* ... other *roofs*"."""
    return mentions.alike(head(mentions)).total(mentions.is_mention)


@mention_feature()
def salience(mentions: Mentions) -> NumberColumn:
    """The larger of `chain_length` and `head_count`, so that it also works without coreference."""
    return np.maximum(chain_length(mentions), np.where(is_pronoun(mentions), 1, head_count(mentions)))


@once
def _chains_or_same_text(mentions: Mentions) -> Groups:
    """The coreference chains; in a document without any, mentions with the same words (Hou et al. 2018, 5.4.1)."""
    by_text = np.array([not document.has_chains for document in mentions.documents], bool)[mentions.doc]
    if not (by_text := by_text & mentions.is_mention).any():
        return mentions.chains
    return Groups(by_text, np.where(by_text, mentions.alike(text(mentions)).group, mentions.entity))


@mention_feature(paper="Hou et al. 2018, table 12, f11")
def document_span(mentions: Mentions) -> NumberColumn:
    """The share of the document's sentences from the entity's first mention to its last: 1 for a biography's hero."""
    number = sentence_number(mentions)
    spanned = _chains_or_same_text(mentions).highest(number) - _chains_or_same_text(mentions).lowest(number) + 1
    return np.asarray(spanned / Groups(mentions.doc).highest(number))


@mention_feature()
def salience_rank(mentions: Mentions) -> NumberColumn:
    """The entity's rank by chain length, divided by the document's number of entities: 0 for the most mentioned."""
    chains = _chains_or_same_text(mentions)
    firsts = np.flatnonzero((chains.first() == mentions.index) & mentions.is_mention)
    firsts = firsts[np.argsort(-chains.total()[firsts], kind="stable")]
    documents, rank = Groups(mentions.doc[firsts]), np.ones(len(mentions))
    rank[firsts] = documents.before() / documents.total()
    return rank[chains.first()]


@mention_feature(paper="Hou et al. 2018, table 12, f10, with the first sentence in place of Tipster's headlines")
def in_headline(mentions: Mentions) -> BoolColumn:
    """The entity is mentioned in the document's first sentence: "*Japan* votes today.\""""
    return np.asarray(mentions.chains.lowest(sentence_number(mentions)) == 1)


@mention_feature(paper="Hou et al. 2018, table 14, global first mention")
def ever_opens_sentence(mentions: Mentions) -> BoolColumn:
    """Some mention of the entity is the first in its sentence: "We bought *a house*. It is old.\""""
    return np.asarray(mentions.chains.total(is_first_in_sentence(mentions)) > 0)


@mention_feature()
def subject_share(mentions: Mentions) -> NumberColumn:
    """The share of the entity's mentions that are subjects: 0.5 for "We bought *a house*. It is old.\""""
    return np.asarray(mentions.chains.total(is_subject(mentions)) / chain_length(mentions))


@mention_feature()
def is_named_entity(mentions: Mentions) -> BoolColumn:
    """Some mention of the entity is a name: "Merkel ... *she*"."""
    return np.asarray(mentions.chains.total(is_name(mentions)) > 0)
