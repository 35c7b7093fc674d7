"""A mention's entity type and semantic class."""

from rulebridge.core.document import ENTITY_TYPES
from rulebridge.features.columns import BoolColumn, WordColumn
from rulebridge.features.form import head, head_kind, is_clause, is_name, is_speaker_or_hearer, is_year
from rulebridge.features.lexical.listed import is_country, is_percentage, is_professional_role
from rulebridge.features.mentions import Mentions
from rulebridge.features.vocabulary import mention_feature
from rulebridge.lexicon import Lexicon

SEMANTIC_CLASSES = (
    *("role", "relative", "nationality", "person", "organization", "gpe", "location", "event"),
    *("product", "date", "time", "percent", "money", "ordinal", "cardinal", "other"),
)


@mention_feature(values=ENTITY_TYPES)
def type_(mentions: Mentions) -> WordColumn:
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
    return head(mentions).where(head_kind(mentions).among("noun")).map(lexicon.get("noun_classes").label)


@mention_feature(paper="Hou et al. 2018, f7", values=SEMANTIC_CLASSES)
def semantic_class(mentions: Mentions, lexicon: Lexicon) -> WordColumn:
    """A finer kind of entity: "the mayor" is a role, "her son" a relative, "Japan" a gpe, "May" a date."""
    kind = type_(mentions)
    is_person, is_place, is_time = kind.among("person"), kind.among("place"), kind.among("time")
    is_date = is_year(mentions) | mentions.head_in(lexicon.get("months")) | mentions.head_in(lexicon.get("weekdays"))
    classes = {
        "percent": is_percentage(mentions),
        "money": noun_class(mentions).among("money"),
        "relative": is_person & mentions.head_in(lexicon.get("relatives")),
        "role": is_person & (is_professional_role(mentions) | mentions.head_in(lexicon.get("gpe_job_titles"))),
        "nationality": mentions.head_in(lexicon.get("country_adjectives")),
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


@mention_feature(paper="Pagel 2018, isORG")
def is_organization(mentions: Mentions) -> BoolColumn:
    """The entity's `type` is organization: "the company"."""
    return type_(mentions).among("organization")
