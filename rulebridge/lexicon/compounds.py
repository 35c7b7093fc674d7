"""Finding the head of a compound, the last part that says what kind of thing it is.

>>> compounds = Compounds({"linking_elements": ["s"], "suffixes": ["ung"]}, lambda: {"keller", "regie"})
>>> compounds.heads("kellertür"), compounds.heads("regierung")
(('kellertür', 'tür'), ('regierung',))
"""

import re
from collections.abc import Callable, Container, Mapping
from functools import cached_property, lru_cache

MIN_PART = 3
MAX_LENGTH = 80
VOWEL = re.compile("[aeiouyäöü]")


class Compounds:
    """Splits at hyphens and, in a language with linking elements, wherever a known stem comes before the head."""

    def __init__(self, grammar: Mapping[str, list[str]], stems: Callable[[], Container[str]]) -> None:
        self.links, self.endings, self.suffixes, self.prefixes = (
            grammar.get(part, []) for part in ("linking_elements", "dropped_endings", "suffixes", "prefixes")
        )
        self.load_stems = stems
        self.heads = lru_cache(maxsize=200_000)(self._heads)

    @cached_property
    def stems(self) -> Container[str]:
        return self.load_stems()

    def _heads(self, word: str) -> tuple[str, ...]:
        if not self.links and "-" not in word:
            return (word,)
        last = word.rpartition("-")[2] or word
        heads = dict.fromkeys([word, last])
        if self.links and len(last) <= MAX_LENGTH:
            starts = [0]
            for cut in range(MIN_PART, len(last) - MIN_PART + 1):
                if any(self._is_modifier(last[start:cut]) for start in starts) and not self._is_suffix(last[cut:]):
                    starts.append(cut)
                    heads[last[cut:]] = None
        return tuple(heads)

    def first_parts(self, word: str) -> list[str]:
        """The nouns that a compound may begin with: Arbeit for Arbeitsplatz, Schule for Schulhof."""
        parts = [word.removesuffix(rest).rstrip("-") for rest in self.heads(word)[1:] if word.endswith(rest)]
        unlinked = [part.removesuffix(link) for part in parts for link in self.links]
        return [*parts, *unlinked, *(part + ending for part in parts for ending in self.endings)]

    def _is_modifier(self, part: str) -> bool:
        """Arbeit-s-, Schul(e)- and Wohn(en)- are modifiers; the prefix in Auf-wand is not."""
        if len(part) < MIN_PART or part in self.prefixes:
            return False
        unlinked = (part.removesuffix(link) for link in self.links if len(part) - len(link) >= MIN_PART)
        return any(stem in self.stems for stem in (part, *unlinked, *(part + end for end in self.endings)))

    def _is_suffix(self, head: str) -> bool:
        """Whether this is only a derivational suffix, or a piece of one, with no syllable before it."""
        return any(
            suffix.endswith(head) or (head.endswith(suffix) and self._is_too_short_for_stem(head.removesuffix(suffix)))
            for suffix in self.suffixes
        )

    @staticmethod
    def _is_too_short_for_stem(onset: str) -> bool:
        return len(onset) < MIN_PART and not VOWEL.search(onset)
