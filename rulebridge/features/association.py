"""How strongly the nouns of anaphor and candidate are associated, going by corpus counts and word lists."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from rulebridge.features.columns import BoolColumn, Groups, Indices, NumberColumn, WordColumn
from rulebridge.features.form import base_nouns, head_kind
from rulebridge.features.lexical import head_ids, is_country, type_
from rulebridge.features.mentions import Mentions
from rulebridge.features.pool import Pairs
from rulebridge.features.relations import entity
from rulebridge.features.salience import in_headline
from rulebridge.features.spellings import Spellings
from rulebridge.features.vocabulary import Feature, once, pair_feature
from rulebridge.features.words import WordTable
from rulebridge.lexicon import Lexicon, WordList
from rulebridge.lexicon.counts import class_word


def verb_slots(words: WordTable) -> WordColumn:
    """Each word's argument slot and verb, such as "subject travel" or "in live"."""
    slot = WordColumn.choose({"object": words.is_a("obj", "nsubj:pass"), "subject": words.is_a("nsubj")})
    slot = slot.otherwise(words.preposition.where(words.is_a("obl")))
    verb = words.lemma[words.head].where(words.pos.among("VERB")[words.head])
    return slot.combined(verb, lambda place, lemma: place and lemma and f"{place} {lemma}")


@once
def _class_ids(mentions: Mentions) -> Indices:
    classes = WordColumn.choose({"country": is_country(mentions)}).otherwise(type_(mentions))
    return classes.map(class_word).apply(mentions.lexicon.noun_id, int)


@once
def _noun_ids(mentions: Mentions) -> Indices:
    """Each row's number in the count tables: a noun's own or its compound head's; for other words, their class's."""
    return np.where(head_kind(mentions).among("name", "pronoun", "number"), _class_ids(mentions), head_ids(mentions))


@once
def _base_ids(mentions: Mentions) -> Indices:
    is_compound = head_kind(mentions).among("noun") & mentions.head_spellings(mentions.lexicon.heads).has_several
    ids = _noun_ids(mentions).copy()
    ids[is_compound] = base_nouns(mentions)[is_compound].apply(mentions.lexicon.noun_id, int)
    return np.asarray(ids)


@once
def word_ids(mentions: Mentions) -> Indices:
    """Like `_noun_ids`, but a name keeps its own number, and a pronoun takes that of its entity's noun or name."""
    own = np.where(head_ids(mentions) < 0, _class_ids(mentions), head_ids(mentions))
    return np.where(head_kind(mentions).among("pronoun"), own[entity(mentions)[1]], own)


def _describing(pairs: Pairs) -> Indices:
    """The mention that best describes each candidate's entity."""
    return np.asarray(entity(pairs.mentions)[1][pairs.candidate])


def _for_entity(pairs: Pairs, score: Callable[[Indices], NumberColumn]) -> NumberColumn:
    """The better of the scores for the candidate and for the mention that best describes its entity."""
    return np.asarray(np.fmax(score(pairs.candidate), score(_describing(pairs))))


def _counted(pairs: Pairs, table: str) -> NumberColumn:
    """A table's score for the two nouns; for a pair that it has not seen, for the heads of their compounds."""
    counts, nouns, bases = pairs.lexicon.counts.table(table), _noun_ids(pairs.mentions), _base_ids(pairs.mentions)

    def score(candidate: Indices) -> NumberColumn:
        exact = counts.association(nouns[pairs.anaphor], nouns[candidate])
        if np.array_equal(nouns, bases):
            return exact
        return np.where(np.isnan(exact), counts.association(bases[pairs.anaphor], bases[candidate]), exact)

    return _for_entity(pairs, score)


@pair_feature(paper="Hou et al. 2018, table 12, f5; Pagel 2018, SemanticConnectivity")
def connectivity(pairs: Pairs) -> NumberColumn:
    """How much more often than by chance texts say "ANAPHOR of CANDIDATE": high for "roof" and "house".

    Dunning's signed root log-likelihood ratio; missing for a pair that was never seen.
    """
    return _counted(pairs, "modifiers")


@pair_feature(paper="Hou et al. 2018, table 12, f5")
def relative_connectivity(pairs: Pairs) -> NumberColumn:
    """`connectivity`, from 0 for the anaphor's worst candidate to 1 for its best."""
    return pairs.relative(np.nan_to_num(connectivity(pairs)))


@pair_feature(paper="Hou et al. 2018, table 12, f6")
def has_top_connectivity(pairs: Pairs) -> BoolColumn:
    """No other candidate has a higher `connectivity`."""
    return pairs.is_highest(connectivity(pairs))


@pair_feature()
def class_connectivity(pairs: Pairs, lexicon: Lexicon) -> NumberColumn:
    """`connectivity` to the candidate's class, for nouns never seen together: high for "capital" and any country."""
    mentions = pairs.mentions
    return lexicon.counts.table("classes").association(
        _noun_ids(mentions)[pairs.anaphor], _class_ids(mentions)[pairs.candidate]
    )


def _fit(pairs: Pairs, table: str) -> NumberColumn:
    counts, mentions = pairs.lexicon.counts, pairs.mentions
    anaphors = _noun_ids(mentions)[pairs.anaphor]
    return _for_entity(pairs, lambda candidate: counts.fit(table, anaphors, _noun_ids(mentions)[candidate]))


@pair_feature()
def argument_fit(pairs: Pairs) -> NumberColumn:
    """How similar the candidate is to the nouns that usually modify the anaphor's, up to 1: "roof" and "bungalow"."""
    return _fit(pairs, "modifiers")


@pair_feature()
def link_connectivity(pairs: Pairs) -> NumberColumn:
    """`connectivity`, counted over the implicit links of the TNE corpus (English only): "spokesman" and "police"."""
    return _counted(pairs, "links")


@pair_feature()
def link_fit(pairs: Pairs) -> NumberColumn:
    """`argument_fit`, counted over the same links as `link_connectivity`."""
    return _fit(pairs, "links")


@pair_feature(paper="Hou et al. 2018, table 12, f10")
def is_global_antecedent(pairs: Pairs) -> BoolColumn:
    """The entity is `in_headline`, and has the highest total `connectivity` to the document's anaphors."""
    mentions = pairs.mentions
    once_each = np.maximum(np.nan_to_num(connectivity(pairs)), 0) / pairs.entities.total()
    total = Groups(mentions.entity[pairs.candidate]).total(once_each)
    is_best = (total > 0) & (total == Groups(mentions.doc[pairs.anaphor]).highest(total))
    return np.asarray(is_best & in_headline(mentions)[pairs.candidate])


@once
def _slot_ids(mentions: Mentions) -> Indices:
    return verb_slots(mentions.words)[mentions.head].apply(mentions.lexicon.counts.slot_id, int)


@pair_feature(paper="Hou et al. 2018, table 12, f7")
def verb_fit(pairs: Pairs, lexicon: Lexicon) -> NumberColumn:
    """How typical the candidate is as this argument of the anaphor's verb: "*farmers* ... *hundreds* travel"."""
    slots, nouns = _slot_ids(pairs.mentions)[pairs.anaphor], _noun_ids(pairs.mentions)
    return _for_entity(pairs, lambda candidate: lexicon.counts.table("verbs").association(slots, nouns[candidate]))


@pair_feature(paper="Hou et al. 2018, table 12, f7")
def relative_verb_fit(pairs: Pairs) -> NumberColumn:
    """`verb_fit`, from 0 for the anaphor's worst candidate to 1 for its best."""
    return pairs.relative(np.nan_to_num(verb_fit(pairs)))


@pair_feature(paper="Hou et al. 2018, table 12, f8")
def has_top_verb_fit(pairs: Pairs) -> BoolColumn:
    """No other candidate has a higher `verb_fit`."""
    return pairs.is_highest(verb_fit(pairs))


@pair_feature(paper="Pagel 2018, CosineSimilarity")
def similarity(pairs: Pairs, lexicon: Lexicon) -> NumberColumn:
    """The cosine similarity of the two heads' word vectors, up to 1: high for "election" and "candidate"."""
    ids = word_ids(pairs.mentions)
    return _for_entity(pairs, lambda candidate: lexicon.counts.similarity(ids[pairs.anaphor], ids[candidate]))


def _heads(pairs: Pairs) -> Spellings:
    return pairs.mentions.head_spellings(pairs.lexicon.heads)


@once
def _heads_and_forms(mentions: Mentions) -> Spellings:
    return mentions.head_spellings(mentions.lexicon.heads).and_also(mentions.noun_form)


def _listed_under_entity(pairs: Pairs, words: WordList, heads: Spellings) -> BoolColumn:
    candidates = pairs.candidate, _describing(pairs)
    return np.logical_or(*(heads.listed_under(words, pairs.anaphor, rows) for rows in candidates))


@lru_cache(maxsize=32)  # so that rules which name the same list share its lookups
def pair_in(name: str, words: WordList) -> Feature[BoolColumn]:
    """The feature behind the condition `pair in NAME`. Both sides match as they do for `head in`."""
    phrases = WordList({"": [*words.memberships, *{group for each in words.memberships.values() for group in each}]})

    @once
    def spellings(mentions: Mentions) -> Spellings:
        found = _heads_and_forms(mentions)
        return found.and_also(mentions.phrase_around_head(phrases)) if phrases.phrases else found

    def compute(pairs: Pairs) -> BoolColumn:
        return _listed_under_entity(pairs, words, spellings(pairs.mentions))

    about = f"The list '{name}' has the anaphor's head in a group that is named like the candidate's."
    return Feature(f"pair in {name}", "yes/no", True, compute, about, "association")


@pair_feature(paper="Hou et al. 2018, table 12, f9")
def is_part_of(pairs: Pairs, lexicon: Lexicon) -> BoolColumn:
    """The anaphor names a part of what the candidate names: "a car ... the wheels"."""
    return _listed_under_entity(pairs, lexicon.get("parts"), _heads(pairs))


@pair_feature()
def in_frame(pairs: Pairs, lexicon: Lexicon) -> BoolColumn:
    """The list `frames` has the anaphor's head under the candidate's: "a restaurant ... the waiter".

    For a list of your own, write `pair in LEXICON`.
    """
    return _listed_under_entity(pairs, lexicon.get("frames"), _heads(pairs))


@pair_feature(paper="Hou et al. 2018, table 11, f3, and table 14, WordNet distance")
def is_kind_of(pairs: Pairs, lexicon: Lexicon) -> BoolColumn:
    """The anaphor names a kind of what the candidate names: "several vehicles ... a truck"."""
    return _heads(pairs).listed_under(lexicon.get("hypernyms"), pairs.anaphor, _describing(pairs))


@pair_feature(paper="Hou et al. 2018, table 11, f3, and table 14, WordNet distance")
def is_more_general(pairs: Pairs, lexicon: Lexicon) -> BoolColumn:
    """The candidate names a kind of what the anaphor names: "a truck ... other vehicles"."""
    return _heads(pairs).listed_under(lexicon.get("hypernyms"), _describing(pairs), pairs.anaphor)
