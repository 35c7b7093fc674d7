"""The words of a mention: its head, determiner, number and length."""

import re

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, NumberColumn, WordColumn
from rulebridge.features.mentions import CLAUSE, SENTENCE, Mentions
from rulebridge.features.vocabulary import mention_feature
from rulebridge.lexicon import Lexicon

DETERMINERS = ("definite", "indefinite", "demonstrative", "possessive", "quantifier", "bare")


@mention_feature()
def head(mentions: Mentions) -> WordColumn:
    """The lemma of the main word: *roof* in "the old roofs"."""
    return mentions.words.lemma[mentions.head]


@mention_feature(paper="Hou et al. 2018, p8")
def text(mentions: Mentions) -> WordColumn:
    """All the words, with a space between them, and without a leading preposition: "the old roofs"."""
    forms = list(mentions.words.form)
    spans = zip(mentions.begin.tolist(), mentions.end.tolist(), strict=True)
    return WordColumn.of([" ".join(forms[begin:end]) for begin, end in spans])


@mention_feature()
def first_word(mentions: Mentions) -> WordColumn:
    """The first word after any preposition: *another* in "another day"."""
    return mentions.words.form[mentions.begin]


@mention_feature()
def last_word(mentions: Mentions) -> WordColumn:
    """The last word: *later* in "two days later"."""
    return mentions.words.form[mentions.end - 1]


@mention_feature()
def word_before(mentions: Mentions) -> WordColumn:
    """The word just before the mention, in its sentence: *on* for "on *the roof*"."""
    return _neighbour(mentions, mentions.begin - 1)


@mention_feature()
def word_after(mentions: Mentions) -> WordColumn:
    """The word just after the mention, in its sentence: *leaks* for "*the roof* leaks"."""
    return _neighbour(mentions, mentions.end)


def _neighbour(mentions: Mentions, position: Indices) -> WordColumn:
    words = mentions.words
    inside = np.clip(position, 0, len(words) - 1)
    return words.form[inside].where((inside == position) & (words.sentence[inside] == mentions.sentence))


@mention_feature(paper="Hou et al. 2018, p5", values=DETERMINERS)
def determiner(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """The kind of determiner: "the roof" and "im Haus" are definite, "Anna's roof" possessive, "roofs" bare."""
    words = mentions.words
    kind = words.form.map(lexicon.get("determiners").labels.get).where(words.pos.among("DET", "ADP", "PRON"))
    kind = WordColumn.choose({"possessive": words.is_possessor}).otherwise(kind)
    attached = mentions.premodifiers.of_kind(kind.known & (words.is_a("det") | words.is_possessor)).last(kind)
    fused = words.dependent(words.is_a("case") & kind.among("definite"), kind)[mentions.head]
    # A parser may attach the determiner elsewhere, but the span still starts with it.
    opening = kind[mentions.begin].otherwise(kind[mentions.start]).where(mentions.start < mentions.head)
    return attached.otherwise(fused).otherwise(opening).map(lambda found: found or "bare")


@mention_feature(
    paper="Hou et al. 2018, p7", values=("noun", "name", "pronoun", "number", "adjective", "verb", "other")
)
def head_kind(mentions: Mentions) -> WordColumn:
    """What kind of word the head is: a noun in "the roof", a name in "Berlin", an adjective in "the former"."""
    pos = mentions.words.pos[mentions.head]
    tags = {"noun": ["NOUN", "SYM"], "name": ["PROPN"], "pronoun": ["PRON", "DET"], "number": ["NUM"]}
    tags |= {"adjective": ["ADJ"], "verb": ["VERB", "AUX"]}
    return WordColumn.choose({kind: pos.among(*names) for kind, names in tags.items()}, "other")


@mention_feature()
def is_pronoun(mentions: Mentions) -> BoolColumn:
    """The head is a pronoun, or a determiner on its own: "she", "their", "this"."""
    return head_kind(mentions).among("pronoun")


@mention_feature(values=("personal", "demonstrative", "relative", "other"))
def pronoun_kind(mentions: Mentions) -> WordColumn:
    """The kind of a pronoun: "she" and "her" are personal, "this" is demonstrative, "someone" is other."""
    marked = mentions.words.marked("PronType")[mentions.head]
    kinds = {"personal": marked.among("Prs"), "demonstrative": marked.among("Dem")}
    return WordColumn.choose(kinds | {"relative": marked.among("Rel", "Int")}, "other").where(is_pronoun(mentions))


@mention_feature()
def is_name(mentions: Mentions) -> BoolColumn:
    """A proper name, with or without a title: "Berlin", "Außenminister Steinmeier"."""
    words = mentions.words
    is_title = mentions.dependents.any(words.pos.among("PROPN") & words.is_a("flat", "appos"))
    return head_kind(mentions).among("name") | is_title


@mention_feature()
def is_clause(mentions: Mentions) -> BoolColumn:
    """The candidate is a clause or a sentence, which `candidates:` can ask for: "the shop closed"."""
    return np.isin(mentions.unit, [CLAUSE, SENTENCE])


@mention_feature(paper="Hou et al. 2018, f14", values=("singular", "plural"))
def number(mentions: Mentions) -> WordColumn:
    """The head's grammatical number: "the roof" is singular."""
    names = {"Sing": "singular", "Plur": "plural", "Ptan": "plural"}
    return mentions.words.marked("Number")[mentions.head].map(names.get)


@mention_feature(values=("masculine", "feminine", "neuter"))
def gender(mentions: Mentions) -> WordColumn:
    """The head's grammatical gender, where it is marked: "das Dach" is neuter."""
    names = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter"}
    return mentions.words.marked("Gender")[mentions.head].map(names.get)


@mention_feature()
def is_speaker_or_hearer(mentions: Mentions) -> BoolColumn:
    """A pronoun of the first or second person: "we", "your"."""
    return is_pronoun(mentions) & mentions.words.marked("Person")[mentions.head].among("1", "2")


@mention_feature(paper="Hou et al. 2018, p4; Pagel 2018, AnaWordCount and AnteWordCount")
def word_count(mentions: Mentions) -> NumberColumn:
    """The length in words, without a leading preposition: 2 for "the roof"."""
    return mentions.end - mentions.begin


@mention_feature(paper="Pagel 2018, AnaLength and AnteLength")
def letter_count(mentions: Mentions) -> NumberColumn:
    """The length in characters: 8 for "the roof"."""
    return text(mentions).apply(len)


@mention_feature(paper="Hou et al. 2018, f11")
def is_year(mentions: Mentions) -> BoolColumn:
    """The head is a year: "1989"."""
    return head(mentions).test(re.compile(r"(1\d|20)\d\d(s|er)?").fullmatch)


@mention_feature()
def is_compound(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a compound written as one word: "Kellertür", "vice-president"."""

    def is_split(word: str) -> bool:
        return "-" in word.strip("-") or any(map(lexicon.counts.knows, lexicon.heads(word)[1:]))

    return head(mentions).test(is_split)
