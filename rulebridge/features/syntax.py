"""A mention's inner structure, and its grammatical role in the sentence."""

import numpy as np

from rulebridge.features.columns import BoolColumn, NumberColumn, WordColumn
from rulebridge.features.mentions import Mentions
from rulebridge.features.vocabulary import mention_feature
from rulebridge.lexicon import Lexicon

ROLES = (
    *("subject", "passive_subject", "object", "predicate", "possessor"),
    *("prepositional", "modifier", "apposition", "adverbial", "other"),
)


@mention_feature(paper="Hou et al. 2018, p6", values=ROLES)
def role(mentions: Mentions) -> WordColumn:
    """The grammatical role. In "Anna's dog sat on the garage roof": possessor, subject, prepositional, modifier."""
    words = mentions.words
    roles = {
        "passive_subject": words.is_a("nsubj:pass"),
        "subject": words.is_a("nsubj"),
        "prepositional": words.preposition.known,
        "predicate": words.has_dependent(words.is_a("cop")) | words.is_a("xcomp"),
        "object": words.is_a("obj", "iobj"),
        "possessor": words.is_possessor | (words.is_a("nmod") & words.marked("Case").among("Gen")),
        "modifier": words.is_a("compound", "amod", "nmod", "nummod", "flat"),
        "apposition": words.is_a("appos"),
        "adverbial": words.is_a("obl", "advmod"),
    }
    return WordColumn.choose(roles, "other")[words.first_conjunct[mentions.head]]


@mention_feature(paper="Pagel 2018, AnaIsSubject and AnteIsSubject")
def is_subject(mentions: Mentions) -> BoolColumn:
    """The subject of an active or passive clause: "*the roof* leaks"."""
    return role(mentions).among("subject", "passive_subject")


@mention_feature()
def preposition(mentions: Mentions) -> WordColumn:
    """The preposition that governs the mention: *on* for "on *the roof*"."""
    words = mentions.words
    return words.preposition[mentions.head].otherwise(words.preposition[words.first_conjunct[mentions.head]])


@mention_feature()
def governor(mentions: Mentions) -> WordColumn:
    """The lemma of the word that the mention depends on: *leak* for "*the roof* leaks"."""
    words = mentions.words
    top = words.first_conjunct[mentions.head]
    return words.lemma[words.head[top]].where(~words.is_root[top])


@mention_feature(is_label=True)
def dependency(mentions: Mentions) -> WordColumn:
    """The head's relation in Universal Dependencies, with any subtype: iobj in "gab *dem Schüler* das Buch"."""
    return mentions.words.relation[mentions.head].map(lambda name: name.strip("_"))


@mention_feature(values=("phrase", "clause"), is_label=True)
def negation(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """What is negated: the phrase in "*no roof*" and "*nobody*", its clause in "*the roof* does not leak"."""
    words = mentions.words
    is_negative = words.marked("Polarity").among("Neg") | words.marked("PronType").among("Neg")
    is_negative |= words.lemma.is_in(listed := lexicon.get("negations").labels.keys()) | words.form.is_in(listed)
    is_negative &= ~words.pos.among("INTJ", "PROPN")
    negates_noun = words.has_dependent(is_negative & words.is_a("det", "amod", "cc"))
    negates_any = words.has_dependent(is_negative & words.is_a("advmod"))
    of_phrase = is_negative | ((negates_noun | negates_any) & ~words.heads_clause)
    of_phrase |= words.has_dependent(is_negative & words.is_a("det"))  # "It is no house"
    of_clause = negates_any | (negates_noun & words.heads_clause)
    return WordColumn.choose({"phrase": of_phrase, "clause": of_clause[words.clause]})[mentions.head]


@mention_feature()
def is_negated(mentions: Mentions) -> BoolColumn:
    """The phrase or its clause has a `negation`: "no roof", "We did not buy *a house*"."""
    return negation(mentions).known


@mention_feature(paper="Hou et al. 2018, section 5.3")
def depth(mentions: Mentions) -> NumberColumn:
    """The number of dependency arcs from the head up to the sentence's root: 1 for "*the roof* leaks"."""
    return np.asarray(mentions.words.depth[mentions.head])


@mention_feature()
def has_noun_premodifier(mentions: Mentions) -> BoolColumn:
    """A noun or name stands before the head: "the garage roof"."""
    words = mentions.words
    return mentions.premodifiers.any(words.pos.among("NOUN", "PROPN") & ~words.is_possessor)


@mention_feature()
def has_adjective(mentions: Mentions) -> BoolColumn:
    """An adjective or participle modifies the head: "the old roof"."""
    return mentions.dependents.any(mentions.words.is_a("amod"))


@mention_feature()
def adjective(mentions: Mentions) -> WordColumn:
    """The lemma of the adjective closest to the head: *old* in "the nice old roof"."""
    return mentions.premodifiers.of_kind(mentions.words.is_a("amod")).last(mentions.words.lemma)


@mention_feature()
def has_numeral(mentions: Mentions) -> BoolColumn:
    """A number modifies the head: "two doors"."""
    return mentions.dependents.any(mentions.words.is_a("nummod"))


@mention_feature(values=("comparative", "superlative", "ordinal"))
def degree(mentions: Mentions) -> WordColumn:
    """The degree of the head or of a word before it: "a larger room", "the best room", "the third room"."""
    words = mentions.words
    marks = words.marked("Degree")
    kinds = {"comparative": marks.among("Cmp"), "superlative": marks.among("Sup")}
    kinds["ordinal"] = words.marked("NumType").among("Ord")
    up_to_head = {kind: mentions.count_inside(which, end=mentions.head + 1) > 0 for kind, which in kinds.items()}
    return WordColumn.choose(up_to_head)


@mention_feature()
def has_possessor(mentions: Mentions) -> BoolColumn:
    """A possessive stands before the head: "its roof", "Anna's roof"."""
    return mentions.dependents.any(mentions.words.is_possessor)


@mention_feature(paper="Pagel 2018, AnaModByPP")
def has_pp_modifier(mentions: Mentions) -> BoolColumn:
    """A prepositional phrase or a genitive follows the head: "the roof of the house", "das Dach des Hauses"."""
    words = mentions.words
    return mentions.dependents.any(words.is_a("nmod", "obl") & (words.index > words.head))


@mention_feature()
def own_preposition(mentions: Mentions) -> WordColumn:
    """The preposition of the phrase that modifies the head: *of* in "the roof of the house"."""
    words = mentions.words
    return mentions.dependents.of_kind(words.preposition.known).last(words.preposition)


@mention_feature()
def has_clause_modifier(mentions: Mentions) -> BoolColumn:
    """A clause modifies the head: "the roof that leaks"."""
    return mentions.dependents.any(mentions.words.is_a("acl", "ccomp", "advcl"))


@mention_feature()
def is_postmodified(mentions: Mentions) -> BoolColumn:
    """Anything but punctuation or a particle follows the head: "the roof above", "the roof of the house"."""
    return mentions.count_inside(~mentions.words.pos.among("PUNCT", "PART"), start=mentions.head + 1) > 0


@mention_feature()
def is_modified(mentions: Mentions) -> BoolColumn:
    """There is more than a determiner and the head: "the old roof", but not "the roof"."""
    is_content = ~mentions.words.pos.among("DET", "ADP", "PUNCT", "PART")
    return np.asarray((mentions.count_inside(is_content) > is_content[mentions.head]) | has_possessor(mentions))


@mention_feature(paper="Hou et al. 2018, f19")
def contains_mention(mentions: Mentions) -> BoolColumn:
    """Another mention stands inside this one: "the roof of *the house*"."""
    rows = np.flatnonzero(mentions.is_mention)
    following = np.append(mentions.start[rows], len(mentions.words))[np.searchsorted(rows, mentions.index, "right")]
    return np.asarray(following < mentions.end)


@mention_feature()
def is_embedded(mentions: Mentions) -> BoolColumn:
    """The mention stands inside another one: "the roof of *the house*"."""
    furthest_end = np.maximum.accumulate(np.where(mentions.is_mention, mentions.end, 0))
    return np.asarray(np.append(0, furthest_end)[:-1] >= mentions.end)


@mention_feature()
def is_coordination(mentions: Mentions) -> BoolColumn:
    """The mention joins several phrases: "doors and windows"."""
    return mentions.dependents.any(mentions.words.is_a("conj"))


@mention_feature()
def is_conjunct(mentions: Mentions) -> BoolColumn:
    """One of several joined phrases: "*doors* and *windows*"."""
    is_joined = mentions.words.is_a("conj") | mentions.words.has_dependent(mentions.words.is_a("conj"))
    return np.asarray(is_joined[mentions.head] & ~is_coordination(mentions))


@mention_feature()
def has_apposition(mentions: Mentions) -> BoolColumn:
    """An apposition names or describes it: "*the mayor*, Anna Berg"."""
    return np.asarray(mentions.words.has_dependent(mentions.words.is_a("appos"))[mentions.head])


@mention_feature(paper="Hou et al. 2018, f13")
def in_if_clause(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The mention stands in a conditional clause: "if *a roof* leaks"."""
    words = mentions.words
    is_if = words.is_a("mark") & words.lemma.among(*lexicon.group("connectives", "condition"))
    is_condition = words.has_dependent(is_if)
    return np.asarray(is_condition[words.closest_above(is_condition)[mentions.head]])


@mention_feature(paper="Hou et al. 2018, f15", values=("modal", "imperative", "past", "present", "nonfinite"))
def verb_form(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """The form of the clause's verb: past in "*the roof* leaked", modal in "*a roof* may leak"."""
    words = mentions.words
    is_finite, tense = words.marked("VerbForm").among("Fin"), words.marked("Tense")
    forms = {
        "modal": words.lemma.among(*lexicon.get("modal_verbs").labels) & words.pos.among("AUX"),
        "imperative": words.marked("Mood").among("Imp"),
        "past": is_finite & tense.among("Past"),
        "present": is_finite & tense.among("Pres"),
        "nonfinite": words.heads_clause,
    }
    is_auxiliary = words.is_a("aux", "cop")
    of_clause = {name: which | words.has_dependent(which & is_auxiliary) for name, which in forms.items()}
    return WordColumn.choose(of_clause)[words.clause[mentions.head]]
