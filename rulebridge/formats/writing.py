"""What every writer is given, and the steps that writers share.

A writer adds mentions and links to the user's own file if that is in its format, and leaves the rest of the file alone.
For other input, it first makes a file that holds only the words.
"""

import re
from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from rulebridge.core.document import ROOT, Document, Link, Mention, Span
from rulebridge.core.gold import Gold
from rulebridge.formats.reading import NON_MENTION, Reading

REMARK = re.compile(r"\s*#\s*rulebridge\s*=\s*(.*)")
DECLARATION = re.compile(r"\s*(#\s*(newdoc|global\.)|\d+\s)")  # or a word of the document before


class Bridge(NamedTuple):
    anaphor: Span
    antecedent: Span
    relation: str = ""
    rule: str = ""
    score: float | None = None
    confidence: int | None = None


@dataclass
class Annotation:
    """A document with one set of links: predicted ones or gold ones, never both."""

    document: Document
    bridges: list[Bridge]
    is_predicted: bool = True
    status: dict[Span, str] = field(default_factory=dict)
    joined: dict[Span, int] = field(default_factory=dict)  # the entities of spans that are no mentions
    losses: list[str] = field(default_factory=list)  # what a format could not hold
    converted_from: Reading | None = None  # if the links are a file's own
    remark: str = ""  # for the writer to put at the start of the document: see `provenance`

    @property
    def is_labelled(self) -> bool:
        """Whether anyone looked for links."""
        return not self.converted_from or bool(self.converted_from.gold and self.converted_from.gold.is_labelled)

    @classmethod
    def of_links(cls, document: Document, links: Iterable[Link]) -> "Annotation":
        bridges = [Bridge(x.anaphor.span, x.antecedent.span, x.relation or "", x.rule, x.score) for x in links]
        return cls(document, bridges)

    @classmethod
    def of_reading(cls, reading: Reading) -> "Annotation":
        """A file's own links. Right answers that are no mentions, such as clauses, join their target's entity."""
        document = reading.document
        gold = reading.gold.placed_on(document) if reading.gold else Gold()
        mentions = {(each.start, each.end): each.entity for each in document.mentions or ()}
        by_core, joined = {gold.core(span): span for span in sorted(mentions)}, dict[Span, int]()
        entities = ChainMap(joined, mentions)

        def marked(span: Span) -> Span:
            return span if span in mentions or gold.by_first_word else by_core.get(gold.core(span), span)

        bridges = []
        for anaphor, link in sorted(gold.links.items()):
            ends = [(marked(target), relation) for target, relation in link.targets.items()]
            answers = [answer for answer in map(marked, sorted(link.antecedents)) if answer != anaphor]
            if len(ends) == 1 and len(answers) > 1:
                chain = [ends[0][0], *answers]
                entity = next((entities[span] for span in chain if span in entities), -1 - len(joined))
                joined |= {span: entity for span in chain if span not in entities}
            reached: set[Span | int] = {entities.get(end, end) for end, _ in ends}
            for answer in answers:  # one whose entity is not known gets a link of its own
                if entities.get(answer, answer) not in reached:
                    reached.add(entities.get(answer, answer))
                    ends.append((answer, link.relation))
            bridges += [Bridge(anaphor, end, relation, confidence=link.confidence) for end, relation in ends]
        return cls(document, bridges, "links" in reading.predicted, gold.status, joined, converted_from=reading)

    def markables(self) -> dict[Span, Mention]:
        """The mentions, and with the type NON_MENTION the links' other ends; outer before inner.

        An entity that has no mention at all has a negative number.
        """
        found = {(mention.start, mention.end): mention for mention in self.document.mentions or ()}
        for span in (*self.joined, *(span for bridge in self.bridges for span in bridge[:2])):
            if span not in found:
                entity = self.joined.get(span, -1 - len(self.joined) - len(found))
                found[span] = Mention(*span, self.document.words.head_of(*span), entity, NON_MENTION)
        return {span: found[span] for span in outer_first(found)}

    def lose(self, span: Span, why: str) -> None:
        """Tell the user that something could not be written."""
        self.losses.append(f"{self.document.id}: '{one_line(self.document.phrase(*span).text)}' {why}; not written")

    def is_in_one_sentence(self, span: Span) -> bool:
        sentence = self.document.words.sentence
        if sentence[span[0]] != sentence[span[1] - 1]:
            self.lose(span, "runs over two sentences")
        return sentence[span[0]] == sentence[span[1] - 1]

    def entity_names(self, known: dict[Span, str], fresh: Callable[[int], str]) -> dict[int, str]:
        """A name for each entity: the one that the file has for a mention of it, else a fresh one."""
        markables = self.markables()
        names = {markables[span].entity: name for span, name in reversed(known.items()) if span in markables}
        for mention in markables.values():
            if mention.entity not in names:
                names[mention.entity] = fresh(mention.entity)
        return names

    def nested(self, kept: Iterable[Span], new: Iterable[Span]) -> set[Span]:
        """The new spans that cross no other span, since brackets can only show spans that nest."""
        kept, fitting, stack = set(kept), set(new), list[Span]()
        for span in outer_first(kept | fitting):
            while stack and stack[-1][1] <= span[0]:
                stack.pop()
            while span in kept and stack and stack[-1][1] < span[1] and stack[-1] in fitting:
                fitting.remove(stack[-1])
                self.lose(stack.pop(), "crosses another mention")
            if stack and stack[-1][1] < span[1] and span in fitting:
                fitting.remove(span)
                self.lose(span, "crosses another mention")
            else:
                stack.append(span)
        return fitting


class Brackets:
    """The brackets of a column, by word. Those that close come first, then those that open, the longest first."""

    def __init__(self) -> None:
        self.closing: dict[int, list[str]] = defaultdict(list)
        self.opening: dict[int, list[str]] = defaultdict(list)

    def add(self, span: Span, opening: str, closing: str) -> None:
        """Spans are to be added outer before inner."""
        self.opening[span[0]].append(f"({opening}" + ")" * (span[1] - span[0] == 1))
        if span[1] - span[0] > 1:
            self.closing[span[1] - 1].insert(0, f"{closing})")

    def at(self, word: int) -> tuple[str, str]:
        return "".join(self.closing.get(word, ())), "".join(self.opening.get(word, ()))


class Token(NamedTuple):
    word: int
    gap: str  # what stands before it in the text
    text: str


def with_remarks(lines: Sequence[str], first_words: Sequence[int], annotations: Sequence[Annotation]) -> list[str]:
    """For CoNLL-U and its relatives: a comment in each document's head. `first_words` are indices into `lines`."""
    remarks = {}
    for place, annotation in zip(first_words, annotations, strict=True):
        while place and lines[place - 1].strip() and not DECLARATION.match(lines[place - 1]):
            place -= 1
        remarks[place] = [f"# rulebridge = {annotation.remark}"] * bool(annotation.remark)
    kept = ([] if REMARK.match(line) else [line] for line in lines)
    return [line for number, own in enumerate(kept) for line in (*remarks.get(number, ()), *own)]


def speaker_comment(document: Document, tokens: Sequence[Token]) -> list[str]:
    speaker = document.speakers[tokens[0].word] if document.turns else ""
    return [f"# speaker = {one_line(speaker)}"] * bool(speaker)


def outer_first(spans: Iterable[Span]) -> list[Span]:
    return sorted(spans, key=lambda span: (span[0], -span[1]))


def one_line(text: str) -> str:
    return " ".join(text.split())


def sentences(document: Document) -> Iterator[list[Token]]:
    """The words as the text spells them. The parts of a fused word ("im") are set apart ("in dem")."""
    words, tokens = document.words, list[Token]()
    for word, (start, end) in enumerate(zip(words.start_char, words.end_char, strict=True)):
        before = words.end_char[word - 1] if word else 0
        is_fused = start < before or (word + 1 < len(words) and words.start_char[word + 1] < end)
        text = one_line(words.form[word] if is_fused else document.phrase(word, word + 1).text) or "_"
        tokens.append(Token(word, " " if start < before else document.text[before:start], text))
    return (list(group) for _, group in groupby(tokens, key=lambda token: words.sentence[token.word]))


def syntax_columns(document: Document, word: int, first: int) -> list[str]:
    """CoNLL-U's columns from LEMMA to DEPS, where the word at `first` has the number 1."""
    words = document.words
    if not document.has_syntax:
        return ["_"] * 7
    head = 0 if words.head[word] == ROOT else words.head[word] - first + 1
    features = "|".join(sorted(words.morph[word].split("|"), key=str.lower))
    columns = [words.lemma[word], words.pos[word], words.tag[word], features, str(head), words.relation[word], ""]
    return [one_line(column) or "_" for column in columns]
