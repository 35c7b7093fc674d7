"""A mention's position in its document, and what was mentioned before it."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Groups, Indices, NumberColumn, WordColumn, starts_run
from rulebridge.features.form import head, is_name, is_pronoun, text
from rulebridge.features.lexical import is_comparative
from rulebridge.features.mentions import Mentions
from rulebridge.features.vocabulary import mention_feature, once
from rulebridge.lexicon import Lexicon


@mention_feature(paper="Pagel 2018, section 6.3.1")
def is_given(mentions: Mentions) -> BoolColumn:
    """The entity was mentioned before: "We bought a house. *It* is old.\""""
    return np.asarray(mentions.chains.first() != mentions.index)


@mention_feature()
def has_given_chains(mentions: Mentions) -> BoolColumn:
    """The input file gave the coreference chains. They are more reliable than chains found in plain text."""
    given = [document.has_given_chains for document in mentions.documents]
    return np.asarray(np.array(given, bool)[mentions.doc])


@mention_feature(paper="Hou et al. 2018, p1 and p2")
def same_text_before(mentions: Mentions) -> NumberColumn:
    """How many earlier mentions have the very same words: 1 for the second "the roof"."""
    return mentions.alike(text(mentions)).before(mentions.is_mention)


@mention_feature(paper="Hou et al. 2018, p3 and g1")
def same_head_before(mentions: Mentions) -> NumberColumn:
    """How many earlier mentions have the same head: 1 for "the roof" after "a flat roof"."""
    return mentions.alike(head(mentions)).before(mentions.is_mention)


@once
def _same_lemma_before(mentions: Mentions) -> Indices:
    """For each word, the last one in its document with the same lemma, or -1."""
    return Groups(mentions.words.doc, mentions.words.lemma.codes).previous()


@mention_feature()
def sentences_since_head(mentions: Mentions) -> NumberColumn:
    """How many sentences ago the head last occurred: 1 in "We mended a roof. *Another roof* leaks.\""""
    previous = _same_lemma_before(mentions)[mentions.head]
    return np.where(previous >= 0, mentions.sentence - mentions.words.sentence[previous], np.nan)


@mention_feature(paper="Hou et al. 2018, g2")
def has_repeated_word(mentions: Mentions) -> BoolColumn:
    """One of its nouns, names or adjectives occurred before: "the garage roof" after "a garage"."""
    is_repeated = _same_lemma_before(mentions) >= 0
    return mentions.count_inside(is_repeated & mentions.words.pos.among("NOUN", "PROPN", "ADJ")) > 0


@mention_feature()
def contains_given(mentions: Mentions) -> BoolColumn:
    """A mention inside this one refers to an entity that was mentioned before: "*its* roof"."""
    heads_given = np.zeros(len(mentions.words), bool)
    heads_given[mentions.head[is_given(mentions)]] = True
    return np.asarray(mentions.count_inside(heads_given) > heads_given[mentions.head])


@mention_feature(paper="Hou et al. 2018, f1")
def in_coherence_gap(mentions: Mentions) -> BoolColumn:
    """No pronoun, name, repetition or comparison ties the sentence to earlier ones: "*The roof* leaks.\""""
    ties = is_pronoun(mentions) | is_name(mentions) | is_comparative(mentions) | (same_text_before(mentions) > 0)
    return np.asarray(Groups(mentions.sentence).total(ties & mentions.is_mention) == 0)


@mention_feature(paper="Hou et al. 2018, f2")
def is_first_in_sentence(mentions: Mentions) -> BoolColumn:
    """No mention comes before it in its sentence: "*The roof* needs tiles.\""""
    return np.asarray(Groups(mentions.sentence).before(mentions.is_mention) == 0)


@mention_feature(paper="Hou et al. 2018, f3")
def is_first_in_document(mentions: Mentions) -> BoolColumn:
    """No mention comes before it in its document: "*Japan* votes today.\""""
    return np.asarray(Groups(mentions.doc).before(mentions.is_mention) == 0)


@mention_feature()
def sentence_number(mentions: Mentions) -> NumberColumn:
    """The number of its sentence in the document: 1 for the first."""
    return mentions.words.sentence_in_doc[mentions.start] + 1


@mention_feature()
def paragraph(mentions: Mentions) -> NumberColumn:
    """The number of its paragraph in the document: 1 for the first, and everywhere if the input marks none."""
    return mentions.words.paragraph_in_doc[mentions.start] + 1


@mention_feature()
def sentences_into_paragraph(mentions: Mentions) -> NumberColumn:
    """How many sentences of its paragraph come before its own: 0 at the start of a paragraph."""
    words = mentions.words
    opening = np.maximum.accumulate(words.index * (starts_run(words.paragraph_in_doc) | starts_run(words.doc)))
    return np.asarray(mentions.sentence - words.sentence[opening[mentions.start]])


@mention_feature(is_label=True)
def speaker(mentions: Mentions) -> WordColumn:
    """Who says it, where the input names its speakers, as CoNLL-U does with `# speaker = Anna`."""
    return mentions.words.speaker[mentions.start]


@mention_feature()
def words_into_sentence(mentions: Mentions) -> NumberColumn:
    """How many words of its sentence come before it: 2 for "We bought *a house*"."""
    return np.asarray(mentions.start - np.searchsorted(mentions.words.sentence, mentions.sentence))


@mention_feature()
def sentence_length(mentions: Mentions) -> NumberColumn:
    """The length of its sentence in words: 4 for "*The roof* leaks.\""""
    return np.asarray(np.bincount(mentions.words.sentence)[mentions.sentence])


@mention_feature()
def in_fragment(mentions: Mentions) -> BoolColumn:
    """Its sentence has no clause, like most headings: "*Early life*"."""
    return np.asarray(np.bincount(mentions.words.sentence, mentions.words.heads_clause)[mentions.sentence] == 0)


@mention_feature()
def conversational_share(mentions: Mentions) -> NumberColumn:
    """The share of the document's mentions that are pronouns: about 0.5 in conversation, 0.1 in an encyclopedia."""
    documents = Groups(mentions.doc)
    pronouns = documents.total(is_pronoun(mentions) & mentions.is_mention)
    return np.asarray(pronouns / np.maximum(documents.total(mentions.is_mention), 1))


@mention_feature(paper="Hou et al. 2018, section 5.3, from connectives in place of the Penn Discourse Treebank")
def has_local_scope(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """Its clause has a connective of expansion, so the antecedent is likely to be near: "Also, *the roof* leaks.\""""
    words = mentions.words
    is_connective = words.lemma.among(*lexicon.group("connectives", "expansion")) & words.is_a("cc", "advmod", "obl")
    return np.asarray(words.has_dependent(is_connective)[words.clause[mentions.head]])
