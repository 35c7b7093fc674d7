"""The words of a mention: its head, determiner, number and length."""

import re

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, NumberColumn, WordColumn
from rulebridge.features.mentions import CLAUSE, SENTENCE, Mentions
from rulebridge.features.vocabulary import mention_feature, once
from rulebridge.features.words import WordTable
from rulebridge.lexicon import Lexicon

DETERMINERS = ("definite", "indefinite", "demonstrative", "possessive", "quantifier", "bare")
CASES = {"Nom": "nominative", "Gen": "genitive", "Dat": "dative", "Acc": "accusative", "Voc": "vocative"}
CASES |= {"Loc": "locative", "Ins": "instrumental", "Abl": "ablative", "Par": "partitive"}
PARTS_OF_SPEECH = (
    *("NOUN", "PROPN", "PRON", "DET", "NUM", "ADJ", "ADV", "VERB", "AUX"),
    *("ADP", "CCONJ", "SCONJ", "PART", "INTJ", "PUNCT", "SYM", "X"),
)


@mention_feature()
def head(mentions: Mentions) -> WordColumn:
    """The lemma of the main word: *roof* in "the old roofs"."""
    return mentions.words.lemma[mentions.head]


@once
def base_nouns(mentions: Mentions) -> WordColumn:
    """Each head without the first parts of a compound: Tür for Hauskellertür."""
    lexicon = mentions.lexicon
    compounds = head(mentions).where(mentions.head_spellings(lexicon.heads).has_several)
    return compounds.map(lexicon.base_noun).otherwise(head(mentions))


@mention_feature(paper="Hou et al. 2018, p8")
def text(mentions: Mentions) -> WordColumn:
    """All the words, with a space between them, and without a leading preposition: "the old roofs"."""
    forms = mentions.words.form
    whole, offsets = " ".join(forms), np.append(0, np.cumsum(forms.apply(len, int) + 1))
    spans = map(slice, offsets[mentions.begin].tolist(), (offsets[mentions.end] - 1).tolist())
    return WordColumn.of(map(whole.__getitem__, spans))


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
    return _form_at(mentions, mentions.words.neighbour(mentions.begin, -1))


@mention_feature()
def word_after(mentions: Mentions) -> WordColumn:
    """The word just after the mention, in its sentence: *leaks* for "*the roof* leaks"."""
    after = mentions.words.neighbour(mentions.end - 1, 1)
    return _form_at(mentions, np.where(mentions.words.sentence[after] == mentions.sentence, after, -1))


def _form_at(mentions: Mentions, words: Indices) -> WordColumn:
    return mentions.words.form[words].where(words >= 0)


@mention_feature(paper="Hou et al. 2018, p5", values=DETERMINERS)
def determiner(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """The kind of determiner: "the roof" and "im Haus" are definite, "Anna's roof" possessive, "roofs" bare."""
    words = mentions.words
    listed = lexicon.get("determiners").labels
    kind = words.form.map(listed.get) if listed else _marked_determiners(words)
    kind = kind.where(words.pos.among("DET", "ADP", "PRON"))
    kind = WordColumn.choose({"possessive": words.is_possessor}).otherwise(kind)
    attached = mentions.premodifiers.of_kind(kind.known & (words.is_a("det") | words.is_possessor)).last(kind)
    fused = words.dependent(words.is_a("case") & kind.among("definite"), kind)[mentions.head]
    # A parser may attach the determiner elsewhere, but the span still starts with it.
    opening = kind[mentions.begin].otherwise(kind[mentions.start]).where(mentions.start < mentions.head)
    return attached.otherwise(fused).otherwise(opening).map(lambda found: found or "bare")


def _marked_determiners(words: WordTable) -> WordColumn:
    """Going by morphology, for a language without the list `determiners`."""
    definite, kind = words.marked("Definite"), words.marked("PronType")
    kinds = {"possessive": words.marked("Poss").known, "demonstrative": kind.among("Dem")}
    kinds |= {"definite": definite.among("Def"), "indefinite": definite.among("Ind")}
    return WordColumn.choose(kinds | {"quantifier": kind.among("Tot", "Ind", "Neg")})


@mention_feature(
    paper="Hou et al. 2018, p7", values=("noun", "name", "pronoun", "number", "adjective", "verb", "other")
)
def head_kind(mentions: Mentions) -> WordColumn:
    """What kind of word the head is: a noun in "the roof", a name in "Berlin", an adjective in "the former"."""
    of_head = pos(mentions)
    tags = {"noun": ["NOUN", "SYM"], "name": ["PROPN"], "pronoun": ["PRON", "DET"], "number": ["NUM"]}
    tags |= {"adjective": ["ADJ"], "verb": ["VERB", "AUX"]}
    return WordColumn.choose({kind: of_head.among(*names) for kind, names in tags.items()}, "other")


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
    return np.asarray((mentions.unit == CLAUSE) | (mentions.unit == SENTENCE))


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


@mention_feature(values=tuple(CASES.values()), is_label=True)
def case(mentions: Mentions) -> WordColumn:
    """The case that is marked on the head, or else on its determiner: dative in "gab *dem Schüler* das Buch"."""
    words = mentions.words
    marked = words.marked("Case").map(CASES.get)
    return marked.otherwise(words.dependent(words.relation.among("det") & marked.known, marked))[mentions.head]


@mention_feature(values=PARTS_OF_SPEECH, is_label=True)
def pos(mentions: Mentions) -> WordColumn:
    """The head's part of speech in Universal Dependencies: NOUN for "the roof"."""
    return mentions.words.pos[mentions.head].map(lambda tag: tag.strip("_"))


@mention_feature(is_label=True)
def tag(mentions: Mentions) -> WordColumn:
    """The head's tag in the language's own tag set, such as Penn's or STTS: NNS for "the roofs"."""
    return mentions.words.tag[mentions.head]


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

    return head(mentions).where(mentions.head_spellings(lexicon.heads).has_several).test(is_split)
