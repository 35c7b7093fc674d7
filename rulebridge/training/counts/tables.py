"""Merging the shards' counts into the tables of counts.npz."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache

import numpy as np
from scipy.sparse import coo_array

from rulebridge.core.document import ENTITY_TYPES
from rulebridge.core.errors import RulebridgeError
from rulebridge.lexicon import Lexicon
from rulebridge.lexicon.compounds import Compounds
from rulebridge.lexicon.counts import FORMAT, PARTS, Array, class_word, pack
from rulebridge.training.counts.patterns import GENITIVE, Patterns
from rulebridge.training.counts.vectors import word_vectors

MAX_NOUNS = 80_000
MIN_COUNT = 3  # of a word
MIN_COMPOUND = 15  # a rarer compound is known by its head alone
TOP_PREPOSITIONS = 3


def build_tables(shards: Callable[[], Iterable[Patterns]], lexicon: Lexicon) -> dict[str, Array]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for shard in shards():
        for name, counter in shard.counters.items():
            totals[name].update(counter)
    # A short string needs more evidence, since many are abbreviations or parsing errors.
    stems = {word for word, count in totals["stems"].items() if count >= (MIN_COUNT if len(word) > 4 else 20)}
    nouns = _Nouns(totals, Compounds(lexicon.get("compounding").groups, lambda: stems))
    if not nouns.ids:
        raise RulebridgeError(f"too little text to count: no noun occurs {MIN_COUNT} times")
    modifiers = list(_with_top_prepositions(totals["modifiers"], nouns))
    classes = [(noun, _class_of(other, lexicon, nouns), count) for noun, other, count in modifiers]
    verbs = [(slot, noun, count) for (slot, noun), count in _split(totals["verbs"]) if count > 1]
    slots = {slot: number for number, slot in enumerate(sorted({slot for slot, _, _ in verbs}))}
    tables = {
        "modifiers": nouns.pairs(modifiers),
        "classes": nouns.pairs(classes),
        "links": nouns.pairs((noun, other, count) for (noun, other), count in _split(totals["links"])),
        "verbs": [(slots[slot], nouns.of(noun)[0], count) for slot, noun, count in verbs if nouns.of(noun)],
    }
    arrays = {
        "format": np.array(FORMAT),
        "nouns": pack(list(nouns.ids)),
        "slots": pack(list(slots)),
        "stems": pack(sorted(stems) if lexicon.get("compounding").groups.get("linking_elements") else []),
        "vectors": word_vectors(list(nouns.ids), totals["content"], shards(), _members(lexicon)),
        "frequency": np.array([totals["frequency"][noun] for noun in nouns.ids], np.uint32),
        **{name: nouns.counts_with_compounds(totals[name]) for name in ("common", "with_argument", "bare_definite")},
    }
    for name, cells in tables.items():
        rows, columns, counts = np.array(cells, np.int64).reshape(-1, 3).T
        table = coo_array((counts, (rows, columns)), (max(len(nouns.ids), len(slots)), len(nouns.ids))).tocsr()
        parts = zip(PARTS, (table.indptr, table.indices, table.data), strict=True)
        arrays |= {f"{name}_{part}": values.astype(np.uint32) for part, values in parts}
    return arrays


class _Nouns:
    """The nouns that the tables know. An occurrence of a compound also counts for its heads."""

    def __init__(self, totals: dict[str, Counter[str]], compounds: Compounds) -> None:
        self.heads, self.common = compounds.heads, totals["common"]
        ranked = sorted(totals["frequency"].items(), key=lambda item: (item[0][0] != "<", -item[1], item[0]))
        kept = [noun for noun, count in ranked if count >= (MIN_COMPOUND if self._common_heads(noun) else MIN_COUNT)]
        classes = [class_word(name) for name in ("country", *ENTITY_TYPES)] if kept else []
        self.ids = {noun: number for number, noun in enumerate(dict.fromkeys(classes + kept[:MAX_NOUNS]))}
        self.of = cache(self._of)

    def _common_heads(self, noun: str) -> list[str]:
        return [head for head in self.heads(noun)[1:] if self.common[head] >= MIN_COMPOUND]

    def _of(self, noun: str) -> list[int]:
        return [self.ids[head] for head in (noun, *self._common_heads(noun)) if head in self.ids]

    def counts_with_compounds(self, counter: Counter[str]) -> Array:
        counts = np.zeros(len(self.ids), np.uint32)
        for noun, count in counter.items():
            counts[self.of(noun)] += count
        return counts

    def pairs(self, counted: Iterable[tuple[str, str, int]]) -> list[tuple[int, int, int]]:
        """Each pair counts as it is, and again for the shortest compound heads of its two nouns."""
        known = ((self.of(first), self.of(second), count) for first, second, count in counted)
        return [(*pair, count) for a, b, count in known if a and b for pair in {(a[0], b[0]), (a[-1], b[-1])}]


def _split(counter: Counter[str]) -> Iterator[tuple[list[str], int]]:
    return ((key.split("\t"), count) for key, count in counter.items())


def _with_top_prepositions(modifiers: Counter[str], nouns: _Nouns) -> Iterator[tuple[str, str, int]]:
    """Genitives, and each noun's most frequent prepositions, which likely mark its arguments."""
    prepositions: dict[int, Counter[str]] = defaultdict(Counter)
    for (noun, marker, _), count in _split(modifiers):
        for number in nouns.of(noun) if marker != GENITIVE else ():
            prepositions[number][marker] += count
    top = {
        noun: sorted(counter, key=lambda p: (-counter[p], p))[:TOP_PREPOSITIONS]
        for noun, counter in prepositions.items()
    }
    for (noun, marker, other), count in _split(modifiers):
        if nouns.of(noun) and (marker == GENITIVE or marker in top[nouns.of(noun)[0]]):
            yield noun, other, count


def _class_of(term: str, lexicon: Lexicon, nouns: _Nouns) -> str:
    """The class of a noun or of its compound head, or "" if it has none. A class is returned unchanged."""
    labels = lexicon.get("noun_classes").labels
    listed = (class_word(labels[head]) for head in nouns.heads(term) if head in labels)
    return next(listed, term if term.startswith("<") else "")


def _members(lexicon: Lexicon) -> dict[str, list[str]]:
    groups = lexicon.get("noun_classes").groups | {"country": list(lexicon.get("countries").labels)}
    return {class_word(name): words for name, words in groups.items()}
