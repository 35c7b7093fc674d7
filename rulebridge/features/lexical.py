"""What the word lists and count tables know about a mention."""

import numpy as np

from rulebridge.document import ENTITY_TYPES
from rulebridge.features.columns import BoolColumn, NumberColumn, WordColumn
from rulebridge.features.form import (
    determiner,
    head,
    head_kind,
    is_clause,
    is_name,
    is_pronoun,
    is_speaker_or_hearer,
    is_year,
)
from rulebridge.features.mentions import Mentions
from rulebridge.features.syntax import degree, governor
from rulebridge.features.vocabulary import mention_feature
from rulebridge.lexicon import Lexicon

SEMANTIC_CLASSES = (
    *("role", "relative", "nationality", "person", "organization", "gpe", "location", "event"),
    *("product", "date", "time", "percent", "money", "ordinal", "cardinal", "other"),
)
FREQUENT_NAME = 100  # occurrences


@mention_feature(values=ENTITY_TYPES)
def type_(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """The kind of entity, from the input, the name tagger, the lexicons or the chain: "a house" is a place."""
    words = mentions.words
    certain = {
        "event": is_clause(mentions),
        "place": is_country(mentions),
        "person": is_speaker_or_hearer(mentions),
        "time": is_year(mentions),
    }
    tagged = words.name_type[mentions.head]
    listed = noun_class(mentions).map(lambda name: "abstract" if name == "money" else name)
    own = mentions.given_type.otherwise(WordColumn.choose(certain))
    own = own.otherwise(tagged.where(is_name(mentions))).otherwise(listed).otherwise(tagged)
    return own.otherwise(own[mentions.chains.first(~own.known)])


@mention_feature(values=(*ENTITY_TYPES, "money"))
def noun_class(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """The class of a common noun's usual sense, whatever the input says: "the price" is money."""
    return head(mentions).where(head_kind(mentions).among("noun")).map(lexicon["noun_classes"].label)


@mention_feature(paper="Hou et al. 2018, f7", values=SEMANTIC_CLASSES)
def semantic_class(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """A finer kind of entity: "the mayor" is a role, "her son" a relative, "Japan" a gpe, "May" a date."""
    kind = type_(mentions)
    is_person, is_place, is_time = kind.among("person"), kind.among("place"), kind.among("time")
    is_date = is_year(mentions) | mentions.head_in(lexicon["months"]) | mentions.head_in(lexicon["weekdays"])
    classes = {
        "percent": is_percentage(mentions),
        "money": noun_class(mentions).among("money"),
        "relative": is_person & mentions.head_in(lexicon["relatives"]),
        "role": is_person & (is_professional_role(mentions) | mentions.head_in(lexicon["gpe_job_titles"])),
        "nationality": mentions.head_in(lexicon["country_adjectives"]),
        "person": is_person,
        "organization": kind.among("organization"),
        "gpe": is_place & is_name(mentions),
        "location": is_place,
        "date": is_time & is_date,
        "time": is_time,
        "ordinal": mentions.words.marked("NumType").among("Ord")[mentions.head],
        "cardinal": head_kind(mentions).among("number"),
        "event": kind.among("event"),
        "product": kind.among("object"),
    }
    return WordColumn.choose(classes, "other")


@mention_feature(paper="Hou et al. 2018, f4, from text counts in place of NomBank; Pagel 2018, ArgumentTakingRatio")
def argument_ratio(mentions: Mentions, lexicon: Lexicon) -> NumberColumn:
    """How often the head noun has a possessor, genitive or prepositional phrase: high for "husband", low for "sky"."""
    ratio = np.append(lexicon.counts.argument_ratio, np.nan)
    return np.where(head_kind(mentions).among("noun"), ratio[head(mentions).apply(lexicon.noun_id, int)], np.nan)


@mention_feature()
def definite_ratio(mentions: Mentions, lexicon: Lexicon) -> NumberColumn:
    """How often the head noun comes with a definite article and nothing else: high for "door", low for "kind"."""
    return np.asarray(np.append(lexicon.counts.definite_ratio, np.nan)[head(mentions).apply(lexicon.noun_id, int)])


@mention_feature()
def frequency(mentions: Mentions, lexicon: Lexicon) -> NumberColumn:
    """How often the head occurs in the counted text: high for "time", 0 for an unknown word."""
    return head(mentions).apply(lexicon.counts.frequency_of)


@mention_feature(paper="Hou et al. 2018, g3, from our counted text in place of Tipster")
def is_frequent_name(mentions: Mentions) -> BoolColumn:
    """A name that most readers know: "London"."""
    return is_name(mentions) & (frequency(mentions) >= FREQUENT_NAME)


@mention_feature(paper="Hou et al. 2018, f5")
def is_relational_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head needs an argument, going by WordNet: "the friend", "the edge"."""
    return mentions.head_in(lexicon["relational_nouns"])


@mention_feature(paper="Hou et al. 2018, f6, from open wordnets in place of the General Inquirer")
def is_role_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a social role: "the owner", "the guest"."""
    return mentions.head_in(lexicon["role_nouns"])


@mention_feature(paper="Pagel 2018, isProfRole")
def is_professional_role(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a job: "the editor"."""
    return mentions.head_in(lexicon["professional_roles"])


@mention_feature(paper="Hou et al. 2018, f8, from open wordnets in place of the General Inquirer; Pagel 2018")
def is_building_part(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a part of a building: "the roof"."""
    return mentions.head_in(lexicon["building_parts"])


@mention_feature()
def is_body_part(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a part of the body: "the knee"."""
    return mentions.head_in(lexicon["body_parts"])


@mention_feature(paper="Pagel 2018, isCountryPart")
def is_country_part(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a part of a country: "the border"."""
    return mentions.head_in(lexicon["country_parts"])


@mention_feature(paper="Pagel 2018, isCountry")
def is_country(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head names a country: "Japan", "the United States"."""
    may_be_name = head_kind(mentions).among("name") | (
        determiner(mentions).among("definite", "bare") & ~is_pronoun(mentions)
    )
    is_whole = head(mentions).test(lambda word: "-" not in word or word in lexicon["countries"].labels)
    return mentions.head_in(lexicon["countries"]) & may_be_name & is_whole


@mention_feature(paper="Pagel 2018, isORG")
def is_organization(mentions: Mentions) -> BoolColumn:
    """The entity's `type` is organization: "the company"."""
    return type_(mentions).among("organization")


@mention_feature(paper="Pagel 2018, isPolitics")
def is_politics_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a word of politics: "the opposition"."""
    return mentions.head_in(lexicon["politics_nouns"])


@mention_feature()
def is_percentage(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a word or sign for per cent: "17 percent"."""
    return mentions.head_in(lexicon["percent_words"])


@mention_feature(paper="Hou et al. 2018, f9")
def is_set_element(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is a number or a word such as *some* or *most*: "three", "the others"."""
    return (head_kind(mentions).among("number") & ~is_year(mentions)) | mentions.head_in(lexicon["set_words"])


@mention_feature(paper="Hou et al. 2018, f9")
def has_set_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *one* or *each* modifies the head: "one man"."""
    return mentions.premodifiers.any_in(lexicon["set_words"])


@mention_feature(paper="Hou et al. 2018, g4")
def is_comparative(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *other* or *similar*, or a comparative, modifies the head: "other people", "a larger room"."""
    return mentions.premodifiers.any_in(lexicon["comparative_markers"]) | degree(mentions).among("comparative")


@mention_feature(paper="Hou et al. 2018, f10")
def has_spatial_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *next* or *previous* modifies the head: "the next truck"."""
    return mentions.premodifiers.any_in(lexicon["spatial_temporal_modifiers"])


@mention_feature(paper="Hou et al. 2018, f12")
def has_country_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A country or its adjective stands before the head: "the Egyptian president", "der US-Präsident"."""
    countries = lexicon["countries"]
    is_prefixed = head(mentions).test(lambda word: "-" in word and word.partition("-")[0] in countries.labels)
    return (
        is_prefixed
        | mentions.premodifiers.any_in(lexicon["country_adjectives"])
        | mentions.premodifiers.any_in(countries)
    )


@mention_feature()
def has_name_modifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A name, or an adjective made from one, precedes the head: "the Boston police", "der VW-Chef"."""
    words = mentions.words
    follows_a_word = np.diff(words.sentence, prepend=-1) == 0
    is_named = words.pos.among("PROPN") | (words.pos.among("ADJ") & words.is_capitalised & follows_a_word)
    is_prefixed = head(mentions).test(lambda word: "-" in word and not lexicon.counts.knows(word.partition("-")[0]))
    return mentions.premodifiers.any(is_named) | is_prefixed | has_country_modifier(mentions)


@mention_feature(paper="Hou et al. 2018, f18")
def has_generic_quantifier(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """A word such as *all* or *every* modifies the head: "every child"."""
    return mentions.premodifiers.any_in(lexicon["generic_quantifiers"])


@mention_feature(paper="Hou et al. 2018, f16, from a word list in place of ACE")
def is_generic_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """The head is mostly used of a kind, not of a thing: "mankind"."""
    return mentions.head_in(lexicon["generic_nouns"])


@mention_feature(paper="Hou et al. 2018, f17; models also learn such heads from their corpus")
def is_unique_noun(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """Everyone knows which one is meant: "the sun"."""
    return mentions.head_in(lexicon["unique_nouns"])


@mention_feature(paper="Hou et al. 2018, g5")
def depends_on_change_verb(mentions: Mentions, lexicon: Lexicon) -> BoolColumn:
    """An amount that something rises or falls by or to: "shares fell *3 points*"."""
    has_number = mentions.count_inside(mentions.words.pos.among("NUM")) > 0
    return has_number & governor(mentions).among(*lexicon["change_verbs"].labels)
