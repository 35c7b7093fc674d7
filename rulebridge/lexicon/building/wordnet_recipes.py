"""A wordnet recipe says in a line what a word list takes from a wordnet.

>>> from rulebridge.core.yamlio import parse_yaml
>>> wordnet = Wordnet("a toy")
>>> for word in ("house", "door", "trapdoor"):
...     wordnet.add_sense(word, word)
>>> wordnet.add_link("house", "meronyms", "door")
>>> wordnet.add_link("door", "hyponyms", "trapdoor")
>>> recipe = WordnetRecipe.parse(parse_yaml("meronyms of house, and their hyponyms", "parts.yaml"))
>>> sorted(recipe.expand(wordnet)[""])
['door', 'trapdoor']
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulebridge.core.errors import suggest
from rulebridge.core.yamlio import Node
from rulebridge.lexicon import fold
from rulebridge.lexicon.building.wordnets import INVERSES, Wordnet

EACH_NOUN = "each noun"
USUAL = "usual senses only"
FILTERS: dict[str, Callable[[str], bool]] = {"single words only": str.isalpha, "lower case only": str.islower}
RELATIONS = ("synonyms", *INVERSES, "inherited meronyms")
TRANSITIVE = ("hyponyms", "hypernyms")
INHERITED_LEVELS = 3  # further up lie "organism" and "artifact", whose parts say nothing about a noun
MAX_SENSES = 5_000_000
START = re.compile(r"nouns filed under (?P<fields>.+)|(?P<relation>.+?) of (?P<nouns>.+)")
NOUN = re.compile(r"(?P<word>.+?)(?: \((?P<sense>.+)\))?")
STEP = re.compile(r"and their (.+)")
LEVELS = re.compile(r"up to ([1-9][0-9]{0,2}) levels?")


@dataclass(frozen=True)
class WordnetRecipe:
    node: Node
    group: str
    fields: list[str]
    relation: str
    nouns: list[str]
    steps: list[str]
    levels: int | None
    options: list[str]

    @classmethod
    def parse(cls, node: Node, group: str = "") -> "WordnetRecipe":
        first, *clauses = (" ".join(clause.split()) for clause in node.text.split(","))
        if not (start := START.fullmatch(first)):
            raise node.error(f"a recipe begins like 'hyponyms of house' or 'nouns filed under time', not '{first}'")
        steps, options, levels = [], [], None
        for clause in clauses:
            if step := STEP.fullmatch(clause):
                steps.append(step[1])
            elif limit := LEVELS.fullmatch(clause):
                levels = int(limit[1])
            elif clause in (USUAL, *FILTERS):
                options.append(clause)
            else:
                known = (USUAL, *FILTERS, "and their hyponyms", "up to 2 levels")
                raise node.error(f"cannot understand '{clause}'{suggest(clause, known)}")
        for relation in filter(None, (start["relation"], *steps)):
            if relation not in RELATIONS:
                raise node.error(f"unknown relation '{relation}'{suggest(relation, RELATIONS)}")
        fields, nouns = (start[part].split(" and ") if start[part] else [] for part in ("fields", "nouns"))
        if group and nouns == [EACH_NOUN]:
            raise node.error(f"'{EACH_NOUN}' names its own groups; remove '{group}:'")
        return cls(node, group, fields, start["relation"] or "synonyms", nouns, steps, levels, options)

    @property
    def is_for_each_noun(self) -> bool:
        return self.nouns == [EACH_NOUN]

    def expand(self, wordnet: Wordnet) -> dict[str, set[str]]:
        """The folded words that the recipe gives, by group."""
        groups: dict[str, set[str]] = defaultdict(set)
        reached = 0
        for group, start in self._starts(wordnet):
            concepts = self._follow(wordnet, start, self.relation)
            for step in self.steps:
                concepts |= self._follow(wordnet, concepts, step)
            if (reached := reached + len(concepts)) > MAX_SENSES:
                raise self.node.error(f"this reaches over {MAX_SENSES:,} senses; add a limit such as 'up to 3 levels'")
            senses = ((word, concept) for concept in concepts for word in wordnet.words.get(concept, ()))
            groups[group] |= {fold(word) for word, concept in senses if self._keeps(wordnet, word, concept)}
            if self.is_for_each_noun:
                groups[group].discard(group)
        return groups

    def _starts(self, wordnet: Wordnet) -> Iterator[tuple[str, set[str]]]:
        if self.is_for_each_noun:
            for word, concepts in wordnet.senses.items():
                yield fold(word), {concept for concept in concepts if self._keeps(wordnet, word, concept)}
        else:
            filed = {concept for name in self.fields for concept in self._filed(wordnet, name)}
            yield self.group, filed | {self._sense(wordnet, noun) for noun in self.nouns}

    def _follow(self, wordnet: Wordnet, concepts: set[str], relation: str) -> set[str]:
        if relation == "synonyms":
            return concepts
        if relation == "inherited meronyms":
            return wordnet.reach(concepts | wordnet.reach(concepts, "hypernyms", INHERITED_LEVELS), "meronyms", 1)
        return wordnet.reach(concepts, relation, self.levels if relation in TRANSITIVE else 1)

    def _keeps(self, wordnet: Wordnet, word: str, concept: str) -> bool:
        return "," not in word and all(
            wordnet.senses[word][0] == concept if option == USUAL else FILTERS[option](word) for option in self.options
        )

    def _filed(self, wordnet: Wordnet, name: str) -> set[str]:
        """Names may be alternatives, as in "time or Zeit", so that one recipe serves wordnets that differ."""
        found = [wordnet.fields[field] for field in name.lower().split(" or ") if field in wordnet.fields]
        if not found:
            raise self.node.error(f"the wordnet files no nouns under '{name}'{suggest(name, wordnet.fields)}")
        return found[0]

    def _sense(self, wordnet: Wordnet, noun: str) -> str:
        """The first sense of "bank", the second of "bank (2)", the first that is a slope of "bank (slope)"."""
        parts = NOUN.fullmatch(noun)
        word, wanted = parts.groups("1") if parts else (noun, "1")
        if word not in wordnet.senses:
            raise self.node.error(f"the wordnet has no noun '{word}'; check its spelling and its capitals")
        for number, concept in enumerate(wordnet.senses[word], 1):
            above = {concept} | wordnet.reach([concept], "hypernyms")
            if wanted == str(number) or not above.isdisjoint(wordnet.senses.get(wanted, ())):
                return concept
        senses = (f"({n}) {_describe(wordnet, concept)}" for n, concept in enumerate(wordnet.senses[word], 1))
        raise self.node.error(f"'{word}' has no sense '{wanted}'; it has {'; '.join(senses)}")


def _describe(wordnet: Wordnet, concept: str) -> str:
    above = sorted(word for other in wordnet.reach([concept], "hypernyms", 1) for word in wordnet.words.get(other, ()))
    return "/".join(wordnet.words[concept]) + (f", a kind of {'/'.join(above)}" if above else "")
