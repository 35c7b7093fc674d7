"""The mentions of some documents as columns, and the features that tell their entity types."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from rulebridge.core.document import ENTITY_TYPES, Mention
from rulebridge.features.columns import BoolColumn, Groups, Indices, WordColumn, ranges
from rulebridge.models.analyser.scorer import Array, HashedFeature, Options, hashed, magnitude, slots
from rulebridge.models.analyser.text import Text

TYPES = (*ENTITY_TYPES, "")
UNKNOWN = TYPES.index("")


class Phrases:
    """Mentions in their order. Words are numbered through all the documents, and types by their place in TYPES."""

    def __init__(self, text: Text, mentions: Sequence[Sequence[Mention]]) -> None:
        self.text, self.mentions = text, mentions
        flat = [mention for found in mentions for mention in found]
        self.index = np.arange(len(flat))
        self.doc = np.repeat(np.arange(len(mentions)), [len(found) for found in mentions])
        starts, ends, heads, entities, types = zip(*flat, strict=True) if flat else [()] * 5
        self.start, self.end, self.head = np.array([starts, ends, heads], np.intp) + text.words.offsets[self.doc]
        self.entity, self.given_type = np.array(entities, np.intp), WordColumn.of(types).apply(TYPES.index, int)

    def labelled(self, entities: Indices, types: Indices) -> list[list[Mention]]:
        """Each document's mentions, with these entities and types."""
        offset = self.text.words.offsets[self.doc]
        columns = (self.start - offset, self.end - offset, self.head - offset, entities)
        return by_document(self.text, self.doc, columns, [TYPES[number] for number in types.tolist()])

    @cached_property
    def begin(self) -> Indices:
        """The first word after any preposition, which some corpora count into a mention."""
        return np.asarray(self.start + (self.text.words.pos.among("ADP")[self.start] & (self.start < self.head)))

    def dependent(self, which: BoolColumn) -> Indices:
        """The head's last dependent of this kind if it is inside the mention, else -1."""
        word = self.text.dependent(which)[self.head]
        return np.where((self.start <= word) & (word < self.end), word, -1)

    @cached_property
    def is_coordination(self) -> BoolColumn:
        return self.dependent(self.text.words.is_a("conj")) >= 0

    @cached_property
    def main_word(self) -> Indices:
        """The head; but the surname in "President Ada Lovelace", which some parsers attach to the first word."""
        words = self.text.words
        surname = self.dependent(words.is_a("flat", "appos") & words.pos.among("PROPN"))
        return np.asarray(np.maximum(self.head, surname))

    @cached_property
    def is_name(self) -> BoolColumn:
        return self.text.words.pos.among("PROPN")[self.main_word]

    @cached_property
    def is_plural(self) -> BoolColumn:
        return np.asarray(self.text.words.marked("Number").among("Plur", "Ptan")[self.head] | self.is_coordination)

    @cached_property
    def is_comparative(self) -> BoolColumn:
        return self.dependent(self.text.listed("comparative_markers").known) >= 0

    @cached_property
    def is_country(self) -> BoolColumn:
        return self.text.words.lemma[self.main_word].test(self.text.lists["countries"].__contains__)

    @cached_property
    def determiner(self) -> WordColumn:
        text, words = self.text, self.text.words
        kinds = text.listed("determiners")
        fused = text.dependent(words.is_a("case") & kinds.among("definite"))[self.head] >= 0  # "im Haus"
        marked = {"possessive": self.dependent(words.is_possessor) >= 0, "definite": fused}
        return WordColumn.choose(marked).otherwise(kinds[self.begin])

    @cached_property
    def listed_type(self) -> Indices:
        """The type according to the name tagger and the word lists."""
        text, words, main = self.text, self.text.words, self.main_word
        tagged, listed = words.name_type[main], text.noun_class[self.head]
        country = WordColumn.choose({"place": self.is_country})
        found = country.otherwise(tagged.where(self.is_name)).otherwise(listed).otherwise(tagged)
        return found.apply(lambda name: TYPES.index(name if name in TYPES else "abstract"), int)

    def latest(
        self, asks: BoolColumn, fits: BoolColumn, count: int, key: Array | None = None
    ) -> tuple[Indices, Indices]:
        """For each mention that asks, the latest fitting ones before it in its document that have the same key."""
        group = (self.doc if key is None else Groups(self.doc, key).group) << 32
        offered, asking = np.sort((group | self.index)[fits]), np.flatnonzero(asks)
        end = np.searchsorted(offered, group[asking] | asking)
        row, position = ranges(np.maximum(end - count, np.searchsorted(offered, group[asking])), end)
        return asking[row], offered[position] & 0xFFFFFFFF

    def type_options(self) -> Options:
        text, words, head, main = self.text, self.text.words, self.head, self.main_word
        parent, noun_class = text.parent[head], text.column(text.noun_class)
        modifier = self.dependent(words.is_a("amod", "compound", "nummod"))
        preposition = text.form[text.dependent(words.is_a("case"))[head]]
        features: list[HashedFeature] = [
            *(text.lemma[word] for word in (head, main, modifier, parent)),
            *(text.form[word] for word in (head, self.begin, text.beside(head, 1))),
            *(self._spelling(part) for part in (slice(-2, None), slice(-4, None), slice(4))),
            (noun_class[head], text.pos[head]),
            (text.name_type[main], text.pos[head]),
            (text.relation[head], text.lemma[parent]),
            (text.relation[head], noun_class[parent]),
            (text.morph[head], hashed(self.determiner)),
            (text.relation[head], text.pos[head], magnitude(self.end - self.begin)),
            (preposition, text.pos[head]),
            self.listed_type,
            noun_class[modifier],
            (self.listed_type, text.pos[head], text.shape[head]),
        ]
        return Options(self.index, slots("type", features))

    def _spelling(self, part: slice) -> Array:
        return hashed(self.text.words.lemma[self.head].map(lambda lemma: lemma[part]))


def by_document(text: Text, doc: Indices, columns: Sequence[Indices], types: list[str]) -> list[list[Mention]]:
    mentions = list(map(Mention._make, zip(*(column.tolist() for column in columns), types, strict=True)))
    bounds = np.searchsorted(doc, np.arange(len(text.words.offsets))).tolist()
    return [mentions[start:end] for start, end in pairwise(bounds)]
