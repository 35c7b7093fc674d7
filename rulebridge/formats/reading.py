"""What a reader returns for each document, and the steps that readers share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from rulebridge.core.document import ROOT, Document, Mention, Span, Words
from rulebridge.core.errors import Place, RulebridgeError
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


def with_mentions(document: Document, mentions: list[Mention], gold: Gold, has_chains: bool = True) -> Document:
    """The document with the mentions that its file gives, unless their presence would reveal the answers.

    Many corpora mark a singleton (an entity with one mention) only if a link ends there, or never. Then only the
    chains are taken, and the other mentions are left to be found.
    """
    sizes = Counter([mention.entity for mention in mentions])
    ends = {span for anaphor, link in gold.links.items() for span in (anaphor, *link.targets)}
    single = {mention[:2] for mention in mentions if sizes[mention.entity] == 1}
    reveals_links = len(document.words) >= SHORT_DOCUMENT and len(single & ends) > MAX_LINKED_SINGLETONS * len(single)
    is_complete = bool(single) and not reveals_links
    if not is_complete:
        numbers: dict[int, int] = {}
        chained = (mention for mention in mentions if sizes[mention.entity] > 1)
        mentions = [mention._replace(entity=numbers.setdefault(mention.entity, len(numbers))) for mention in chained]
    if not mentions:
        return document
    return replace(
        document, mentions=mentions, has_chains=has_chains, has_singletons=is_complete, has_given_mentions=is_complete
    )


def sentence_heads(column: Sequence[str], first_word: int, place: Place) -> list[int]:
    """A sentence's HEAD column as positions in the document. `place` is the sentence's first line."""
    try:
        heads = [0, *map(int, column)]
    except ValueError:
        raise RulebridgeError("a head in this sentence is not a number", place) from None
    if not 0 <= min(heads) <= max(heads) <= len(column):
        raise RulebridgeError("a head in this sentence points outside it", place)
    ancestors = heads  # each round doubles the steps taken towards the root
    for _ in range(len(column).bit_length()):
        if not any(ancestors := [ancestors[word] for word in ancestors]):
            break
    if any(ancestors):
        raise RulebridgeError("the heads of this sentence form a cycle", place)
    return [head + first_word - 1 if head else ROOT for head in heads[1:]]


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
