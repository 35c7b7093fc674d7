"""The document model: a text, its words and its mentions, whichever format or parser they came from.

Syntax is that of Universal Dependencies, where content words are the heads. A position counts words through the
document, from 0, and the end of a span is exclusive:

>>> words = Words(form=["The", "roof", "leaks"], start_char=[0, 4, 9], end_char=[3, 8, 14])
>>> Document("house", "The roof leaks", words=words).phrase(0, 2)
Phrase(start=0, end=2, start_char=0, end_char=8, text='The roof')
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, NamedTuple

from rulebridge.core.files import json_line

Span = tuple[int, int]
ROOT = -1
BLANK_LINE = re.compile(r"(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]")
MAYBE_DEBRIS = re.compile(r"[-‐\xad¬⸗]\s|[\[*_†‡⁰¹²³⁴-⁹]|[.,;!?]\d")
ENTITY_TYPES = (
    *("person", "organization", "place", "time", "event"),
    *("object", "substance", "animal", "plant", "abstract"),
)


@dataclass
class Words:
    """A document's words, column by column."""

    form: list[str] = field(default_factory=list)
    lemma: list[str] = field(default_factory=list)
    pos: list[str] = field(default_factory=list)
    morph: list[str] = field(default_factory=list)  # Number=Sing|PronType=Art
    head: list[int] = field(default_factory=list)  # ROOT for the root of a sentence
    relation: list[str] = field(default_factory=list)
    name_type: list[str] = field(default_factory=list)  # the named-entity tag, as one of ENTITY_TYPES, or ""
    sentence: list[int] = field(default_factory=list)
    start_char: list[int] = field(default_factory=list)
    end_char: list[int] = field(default_factory=list)
    tag: list[str] = field(default_factory=list)  # the language's own tag, such as NN or VVFIN, or ""

    def __len__(self) -> int:
        return len(self.form)

    def extend(self, more: "Words") -> None:
        """Append further sentences, whose words and sentences are numbered from 0."""
        words, sentences = len(self), self.sentence[-1] + 1 if self else 0
        renumbered = {
            "head": [ROOT if head == ROOT else head + words for head in more.head],
            "sentence": [sentence + sentences for sentence in more.sentence],
        }
        for column in fields(self):
            getattr(self, column.name).extend(renumbered.get(column.name) or getattr(more, column.name))

    def span_at(self, start_char: int, end_char: int) -> Span:
        """The words that these characters touch; an empty span if they touch none."""
        return bisect_right(self.end_char, start_char), bisect_left(self.start_char, end_char)

    def head_of(self, start: int, end: int) -> int:
        """The word that heads a span: one that depends on none of the others, if possible a noun."""
        tops = [word for word in range(start, end) if not start <= self.head[word] < end]
        nouns = (word for word in tops if self.pos[word] in ("NOUN", "PROPN", "PRON"))
        others = (word for word in reversed(tops) if self.pos[word] not in ("PUNCT", "ADP"))
        return next(nouns, next(others, end - 1))


class Mention(NamedTuple):
    start: int
    end: int
    head: int
    entity: int  # shared by the mentions of one coreference chain
    type: str = ""  # one of ENTITY_TYPES, if known


def in_order(mentions: Iterable[Mention]) -> list[Mention]:
    """Mentions by position, outer before inner, and each span once."""
    by_span = {(mention.start, -mention.end): mention for mention in reversed(list(mentions))}
    return [by_span[span] for span in sorted(by_span)]


@dataclass(frozen=True)
class Document:
    """A text and as much analysis as it has so far."""

    id: str
    text: str
    language: str = ""
    words: Words = field(default_factory=Words)
    has_syntax: bool = False
    mentions: list[Mention] | None = None
    has_chains: bool = False
    genre: str = ""
    has_singletons: bool = True  # False where the given mentions are only those in chains
    has_found_chains: bool = False  # the chains were predicted, not given in the input
    has_given_mentions: bool = False  # all mentions come from the input
    turns: tuple[tuple[int, str], ...] = ()  # the character at which each turn of speech starts, and who speaks

    @property
    def has_given_chains(self) -> bool:
        return self.has_chains and not self.has_found_chains

    @cached_property
    def paragraphs(self) -> list[int]:
        """For each word, the number of its paragraph, from 0. A blank line in the text ends a paragraph."""
        starts = self.words.start_char
        breaks = {bisect_left(starts, found.end()) for found in BLANK_LINE.finditer(self.text)}
        edges = sorted(breaks | {0, len(starts)})
        return list(
            chain.from_iterable([number] * (end - start) for number, (start, end) in enumerate(pairwise(edges)))
        )

    @cached_property
    def speakers(self) -> list[str]:
        """For each word, who says it; "" if that is not known."""
        starts, names = [start for start, _ in self.turns], ["", *(name for _, name in self.turns)]
        return [names[bisect_right(starts, start)] for start in self.words.start_char]

    def phrase(self, start: int, end: int) -> "Phrase":
        start_char, end_char = self.words.start_char[start], self.words.end_char[end - 1]
        text = self.text[start_char:end_char]
        return Phrase(start, end, start_char, end_char, self._clean(start, end) if MAYBE_DEBRIS.search(text) else text)

    def _clean(self, start: int, end: int) -> str:
        """These words' text without what the parser passed over: footnote marks, and hyphens at the ends of lines."""
        words, pieces, position = self.words, list[str](), self.words.start_char[start]
        for word in range(start, end):
            if words.start_char[word] >= position:  # else it is a further part of a fused word
                gap, own = (
                    self.text[position : words.start_char[word]],
                    self.text[words.start_char[word] : words.end_char[word]],
                )
                if gap.strip():
                    gap = " " if re.search(r"\s", gap) and own not in tuple(".,;:!?") else ""
                elif pieces[-2:] == ["", "-"] and "\n" in gap:
                    gap = ""
                pieces += [gap, words.form[word] if re.search(r"\s", own) else own]
                position = words.end_char[word]
        return "".join(pieces)


class Phrase(NamedTuple):
    """A stretch of a document, in words and in characters. Its text leaves out footnote marks and line-end hyphens."""

    start: int
    end: int
    start_char: int
    end_char: int
    text: str

    @property
    def span(self) -> Span:
        return self.start, self.end


@dataclass(frozen=True)
class Link:
    """A bridging anaphor, and the candidates for its antecedent as a rule ranked them."""

    doc: str
    rule: str
    anaphor: Phrase
    candidates: tuple[Phrase, ...]
    score: float | None = None
    relation: str | None = None

    @property
    def antecedent(self) -> Phrase:
        return self.candidates[0]

    def __str__(self) -> str:
        return f"{self.anaphor.text} → {self.antecedent.text} ({self.rule})"

    def as_line(self) -> str:
        """A line of links.jsonl."""
        return json_line(self.as_json())

    def as_json(self) -> dict[str, Any]:
        return {
            "doc": self.doc,
            "rule": self.rule,
            "score": self.score,
            "relation": self.relation,
            "anaphor": self.anaphor._asdict(),
            "antecedent": self.antecedent._asdict(),
            "candidates": [candidate._asdict() for candidate in self.candidates],
        }
