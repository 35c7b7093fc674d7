"""What a reader returns for each document, and the steps that readers share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from rulebridge.core.document import ROOT, Document, Mention, Span, Words
from rulebridge.core.errors import Place
from rulebridge.core.gold import Gold, GoldLink

NON_MENTION = "nonmention"  # marks a span that is written only because a link ends there, such as a clause
SHORT_DOCUMENT = 100  # words; in fewer, it may be chance that all singletons are ends of links
MAX_LINKED_SINGLETONS = 0.8  # if a larger share of them are ends of links, only those were annotated
NO_SPACE_BEFORE = re.compile(r"[.,:;?!)]?|n't|'(?:s|re|ve|m|ll|d)")
TREEBANK = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
TREEBANK |= {"``": '"', "''": '"', "/.": ".", "/?": "?", "/-": "-"}


@dataclass
class Reading:
    """One document as a file had it."""

    document: Document
    gold: Gold | None = None  # None for a format or file with no annotation
    damage: list[str] = field(default_factory=list)  # annotation that could not be used, as "file:line: what"
    file: Path | None = None
    line: int | None = None  # where it stands in a file that has a document a line
    notes: list[str] = field(default_factory=list)  # anything else that the user should know
    is_extracted: bool = False  # the text was taken out of markup, so its offsets do not point into the file
    remark: str = ""  # what rulebridge wrote into the file about this document: see `provenance`
    predicted: frozenset[str] = frozenset()  # the layers that are uncorrected predictions
    unabridged: "Reading | None" = None  # all that the file has, where some of it must not be used to resolve or score


class CharacterLink(NamedTuple):
    """A gold link whose spans count the characters of the text."""

    anaphor: Span
    antecedent: Span
    relation: str = ""
    confidence: int | None = None
    coreferent: Sequence[Span] = ()  # other mentions of the antecedent


def reading_with_links(document: Document, links: Iterable[CharacterLink]) -> Reading:
    """A document that was read for bridging from start to end. It need not have words yet."""
    gold = Gold(in_characters=True, by_first_word=True, is_finished=True)
    for link in links:
        found = gold.links.setdefault(link.anaphor, GoldLink(relation=link.relation, confidence=link.confidence))
        found.antecedents.update([link.antecedent, *link.coreferent])
        found.targets.setdefault(link.antecedent, link.relation)
    return Reading(document, gold.placed_on(document) if document.words else gold)


class Damage(list[str]):
    """Messages about annotation that could not be used."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def note(self, line: int, fault: str) -> None:
        self.append(f"{Place(self.path, line)}: {fault}; left out")


def reading_with_mentions(reading: Reading, mentions: list[Mention], has_chains: bool = True) -> Reading:
    """Give the document the mentions from its file, unless their presence would reveal the answers.

    Many corpora mark a singleton (an entity with one mention) only if a link ends there, or never. Then only the
    chains are taken, and the other mentions are left to be found.
    """
    if not mentions:
        return reading
    document = replace(reading.document, mentions=mentions, has_chains=has_chains, has_given_mentions=True)
    whole, links = replace(reading, document=document), reading.gold.links if reading.gold else {}
    sizes = Counter([mention.entity for mention in mentions])
    ends = {span for anaphor, link in links.items() for span in (anaphor, *link.targets)}
    single = {mention[:2] for mention in mentions if sizes[mention.entity] == 1}
    reveals_links = len(document.words) >= SHORT_DOCUMENT and len(single & ends) > MAX_LINKED_SINGLETONS * len(single)
    if single and not reveals_links:
        return whole
    in_chains = chained(mentions)
    document = replace(document, mentions=in_chains, has_singletons=False, has_given_mentions=False)
    return replace(reading, document=document if in_chains else reading.document, unabridged=whole)


def chained(mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions that are no singletons, with their entities numbered anew."""
    sizes, numbers = Counter([mention.entity for mention in mentions]), dict[int, int]()
    kept = (mention for mention in mentions if sizes[mention.entity] > 1)
    return [mention._replace(entity=numbers.setdefault(mention.entity, len(numbers))) for mention in kept]


def unparsed_words(forms: list[str], sentences: Iterable[object]) -> Words:
    """Words without syntax or offsets. `sentences` has a value for each word, which changes with the sentence."""
    size, numbers, last = len(forms), list[int](), object()
    for sentence in sentences:
        numbers.append(numbers[-1] + (sentence != last) if numbers else 0)
        last = sentence
    return Words(
        forms, [*forms], [""] * size, [""] * size, [ROOT] * size, [""] * size, [""] * size, numbers, tag=[""] * size
    )


def tokenised_document(
    name: str, tokens: list[str], sentences: Iterable[object], speakers: Iterable[str] = ()
) -> Document:
    """A document from a corpus that has tokens, in the Penn Treebank's spelling or plain, and no running text."""
    words = unparsed_words([TREEBANK.get(token, token) for token in tokens], sentences)
    text = set_text(words)
    return Document(name, text, words=words, turns=turns(zip(words.start_char, speakers, strict=False)))


def turns(speakers: Iterable[tuple[int, str]]) -> tuple[tuple[int, str], ...]:
    """From offsets with their speakers, those at which the speaker changes."""
    named = ((start, "" if name in ("-", "_") else name) for start, name in speakers)
    return tuple(turn for (_, before), turn in pairwise([(0, ""), *named]) if turn[1] != before)


def set_text(words: Words) -> str:
    """Space the words as a writer would, and give them their offsets in that text."""
    pieces, length, quoted = [], 0, False
    for form, following in zip(words.form, [*words.form[1:], ""], strict=False):
        quoted ^= form == '"'
        glued = form == "(" or NO_SPACE_BEFORE.fullmatch(following) or (quoted and '"' in (form, following))
        words.start_char.append(length)
        words.end_char.append(length + len(form))
        pieces.append(form if glued else form + " ")
        length += len(pieces[-1])
    return "".join(pieces)
