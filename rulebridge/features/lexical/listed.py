"""Which word lists hold a mention's head, its modifiers or its verb."""

import numpy as np

from rulebridge.features.columns import BoolColumn, WordColumn
from rulebridge.features.form import determiner, head, head_kind, is_pronoun, is_year
from rulebridge.features.mentions import Mentions
from rulebridge.features.syntax import degree, governor
from rulebridge.features.vocabulary import mention_feature, once
from rulebridge.lexicon import Lexicon


@mention_feature(paper="Hou et al. 2018, f5")
def is_relational_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head needs an argument, going by WordNet: "the friend", "the edge"."""
    return mentions.head_in(lexicon.get("relational_nouns"))


@mention_feature(paper="Hou et al. 2018, f6, from open wordnets in place of the General Inquirer")
def is_role_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a social role: "the owner", "the guest"."""
    return mentions.head_in(lexicon.get("role_nouns"))


@mention_feature(paper="Pagel 2018, isProfRole")
def is_professional_role(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a job: "the editor"."""
    return mentions.head_in(lexicon.get("professional_roles"))


@mention_feature(paper="Hou et al. 2018, f8, from open wordnets in place of the General Inquirer; Pagel 2018")
def is_building_part(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a part of a building: "the roof"."""
    return mentions.head_in(lexicon.get("building_parts"))


@mention_feature()
def is_body_part(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a part of the body: "the knee"."""
    return mentions.head_in(lexicon.get("body_parts"))


@mention_feature(paper="Pagel 2018, isCountryPart")
def is_country_part(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a part of a country: "the border"."""
    return mentions.head_in(lexicon.get("country_parts"))


@mention_feature(paper="Pagel 2018, isCountry")
def is_country(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a country: "Japan", "the United States"."""
    may_be_name = determiner(mentions).among("definite", "bare") & ~is_pronoun(mentions)
    may_be_name |= head_kind(mentions).among("name")
    countries = lexicon.get("countries")
    found = mentions.head_in(countries) & may_be_name
    found[found] = head(mentions)[found].test(lambda word: "-" not in word or word in countries.labels)
    return found


@mention_feature(paper="Pagel 2018, isPolitics")
def is_politics_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a word of politics: "the opposition"."""
    return mentions.head_in(lexicon.get("politics_nouns"))


@mention_feature()
def is_percentage(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a word or sign for per cent: "17 percent"."""
    return mentions.head_in(lexicon.get("percent_words"))


@mention_feature(paper="Hou et al. 2018, f9")
def is_set_element(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a number or a word such as *some* or *most*: "three", "the others"."""
    return (head_kind(mentions).among("number") & ~is_year(mentions)) | mentions.head_in(lexicon.get("set_words"))


@mention_feature(paper="Hou et al. 2018, f9")
def has_set_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *one* or *each* modifies the head: "one man"."""
    return mentions.premodifiers.any_in(lexicon.get("set_words"))


@mention_feature(paper="Hou et al. 2018, g4")
def is_comparative(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *other* or *similar*, or a comparative, modifies the head: "other people", "a larger room"."""
    return mentions.premodifiers.any_in(lexicon.get("comparative_markers")) | degree(mentions).among("comparative")


@mention_feature(paper="Hou et al. 2018, f10")
def has_spatial_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *next* or *previous* modifies the head: "the next truck"."""
    return mentions.premodifiers.any_in(lexicon.get("spatial_temporal_modifiers"))


@once
def _before_hyphen(mentions: Mentions) -> WordColumn:
    """The first part of a head such as "US-Präsident". It is "-" for a head that begins with a hyphen."""
    return head(mentions).map(lambda word: word.partition("-")[0] or "-" if "-" in word else "")


@mention_feature(paper="Hou et al. 2018, f12")
def has_country_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A country or its adjective stands before the head: "the Egyptian president", "der US-Präsident"."""
    countries, premodifiers = lexicon.get("countries"), mentions.premodifiers
    is_prefixed = _before_hyphen(mentions).is_in(countries.labels.keys())
    return is_prefixed | premodifiers.any_in(lexicon.get("country_adjectives")) | premodifiers.any_in(countries)


@mention_feature()
def has_name_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A name, or an adjective made from one, precedes the head: "the Boston police", "der VW-Chef"."""
    words = mentions.words
    follows_a_word = np.diff(words.sentence, prepend=-1) == 0
    is_named = words.pos.among("PROPN") | (words.pos.among("ADJ") & words.is_capitalised & follows_a_word)
    is_prefixed = _before_hyphen(mentions).test(lambda word: word and not lexicon.counts.knows(word))
    return mentions.premodifiers.any(is_named) | is_prefixed | has_country_modifier(mentions)


@mention_feature(paper="Hou et al. 2018, f18")
def has_generic_quantifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *all* or *every* modifies the head: "every child"."""
    return mentions.premodifiers.any_in(lexicon.get("generic_quantifiers"))


@mention_feature(paper="Hou et al. 2018, f16, from a word list in place of ACE")
def is_generic_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is mostly used generically, for a kind: "mankind"."""
    return mentions.head_in(lexicon.get("generic_nouns"))


@mention_feature(paper="Hou et al. 2018, f17; models also learn such heads from their corpus")
def is_unique_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names something unique, which needs no antecedent: "the sun"."""
    return mentions.head_in(lexicon.get("unique_nouns"))


@mention_feature(paper="Hou et al. 2018, g5")
def depends_on_change_verb(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """An amount that something rises or falls by or to: "shares fell *3 points*"."""
    has_number = mentions.count_inside(mentions.words.pos.among("NUM")) > 0
    return has_number & governor(mentions).among(*lexicon.get("change_verbs").labels)
