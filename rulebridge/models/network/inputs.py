"""Words and mentions as the arrays that the network takes. Training and prediction share them."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from rulebridge.core.document import BLANK_LINE, ENTITY_TYPES, Document, Mention

Array = NDArray[Any]

TYPES = ("", *ENTITY_TYPES)
STATUSES = ("new", "given", "bridging", "accessible")
WIDTH = 384  # of a word's state, in both sizes, so that a student can start from its teacher's later steps
PARAGRAPH = " ¶ "  # most tokenizers drop line breaks, but all know this sign
STRAIGHT_QUOTES = str.maketrans("‘’‚“”„«»", '\'\'\'"""""', "\xad")
LONGEST_WORD = 40  # characters that the encoder sees of a word
LEFT_CONTEXT, RIGHT_CONTEXT = 48, 12  # pieces that a window shares with its neighbours
BEFORE_HEAD, AFTER_HEAD = 24, 72  # words that a mention can reach from its head
NEARBY, OPENING, SAME_WORD = 80, 8, 8  # candidates of each kind
NONE = -1  # fills the places of candidates that do not exist


class Tokens(NamedTuple):
    """All that the network reads of a document. Line breaks and the style of quotation marks make no difference."""

    forms: list[str]
    gaps: list[str]  # before each word: nothing, a space or PARAGRAPH
    sentences: list[int]

    @classmethod
    def of(cls, document: Document) -> "Tokens":
        words = document.words
        between = (document.text[end:start] for end, start in zip(words.end_char, words.start_char[1:], strict=False))
        gaps = [gap if gap in ("", " ") else PARAGRAPH if BLANK_LINE.search(gap) else " " for gap in between]
        return cls(list(map(_plain, words.form)), [" ", *gaps][: len(words)], words.sentence)


@lru_cache(maxsize=50_000)
def _plain(form: str) -> str:
    return unicodedata.normalize("NFC", form[:LONGEST_WORD]).translate(STRAIGHT_QUOTES).strip() or "-"


@lru_cache(maxsize=50_000)
def _spelling(form: str) -> tuple[int, int, int, int]:
    """Hashes of the word, of its beginning and of its end; and its letter case, which some encoders cannot see."""
    lower = form.lower()
    word, beginning, end = (crc32(part.encode()) for part in (lower, lower.removesuffix("s")[:5], lower[-5:]))
    return word, beginning, end, form[0].isupper() + (len(form) > 1 and form.isupper())


class PieceWindow(NamedTuple):
    """As much text as the encoder reads at once, with the places in it of the words that it gives states for."""

    pieces: Array
    first_piece: Array
    last_piece: Array
    shape: Array  # letter case, and whether the word starts a sentence


class WordArrays:
    """The words of one or more documents, numbered through."""

    def __init__(self, documents: Sequence[Tokens]) -> None:
        self.documents = documents
        lengths = [len(tokens.forms) for tokens in documents]
        self.offsets = np.cumsum([0, *lengths])
        self.doc = np.repeat(np.arange(len(documents)), lengths)
        self.starts_sentence = np.concatenate([np.diff(tokens.sentences, prepend=-1) != 0 for tokens in documents])
        self.sentence = np.cumsum(self.starts_sentence)
        spellings = np.array([_spelling(form) for tokens in documents for form in tokens.forms], np.int64)
        self.word, self.beginning, self.ending, self.case = spellings.T

    def __len__(self) -> int:
        return len(self.doc)

    def windows(self, tokenizer: Tokenizer, size: int) -> Iterator[PieceWindow]:
        """Each document in as few windows as will do. Every word belongs to one of them."""
        opening, closing = tokenizer.encode("").ids
        shape, shared = self.case + 3 * self.starts_sentence, LEFT_CONTEXT + RIGHT_CONTEXT
        for tokens, offset in zip(self.documents, self.offsets, strict=False):
            pieces, first, last = _pieces(tokens, tokenizer)
            count = max(1, math.ceil((len(pieces) - shared) / (size - 2 - shared)))
            starts = np.linspace(0, max(len(pieces) - shared, 0), count + 1).astype(int)
            owned = [0, *np.searchsorted(first, starts[1:-1] + LEFT_CONTEXT), len(first)]
            for (start, end), (word, stop) in zip(pairwise(starts), pairwise(owned), strict=True):
                inside = pieces[start : end + shared]
                places = (np.minimum(piece[word:stop] - start + 1, len(inside)) for piece in (first, last))
                framed = np.array([opening, *inside, closing], np.int64)
                yield PieceWindow(framed, next(places), next(places), shape[offset + word : offset + stop])

    def edges_around(self, heads: Array) -> Array:
        """For each head, the words that may start its mention and then those that may end it, within its sentence."""
        words = heads[:, None] + np.concatenate([-np.arange(BEFORE_HEAD), np.arange(AFTER_HEAD)])
        is_inside = (words >= 0) & (words < len(self))
        return np.where(is_inside & (self.sentence[words * is_inside] == self.sentence[heads, None]), words, NONE)


def running_text(tokens: Tokens) -> str:
    return "".join(gap + form for gap, form in zip(tokens.gaps, tokens.forms, strict=True))


def _pieces(tokens: Tokens, tokenizer: Tokenizer) -> tuple[list[int], Array, Array]:
    """The running text is split, and not each word, so that corpora that tokenise differently get the same pieces."""
    encoding = tokenizer.encode(running_text(tokens), add_special_tokens=False)
    lengths = np.array(list(map(len, tokens.forms)))
    ends = np.cumsum(lengths + list(map(len, tokens.gaps)))
    piece_starts, piece_ends = np.array(encoding.offsets, np.int64).reshape(-1, 2).T
    first = np.searchsorted(piece_ends, ends - lengths, side="right")
    return encoding.ids, first, np.maximum(first, np.searchsorted(piece_starts, ends) - 1)


def without_prepositions(document: Document) -> list[Mention]:
    """A document's mentions as the network knows them. Some corpora count the preposition in."""
    pos, mentions = document.words.pos, document.mentions or ()
    return [m._replace(start=m.start + 1) if pos[m.start] == "ADP" and m.start < m.head else m for m in mentions]


def with_own_heads(mentions: Sequence[Mention], forms: Sequence[str]) -> list[Mention]:
    """The network finds one mention for each head. So of two that share a head, the outer one gets another word.

    >>> both, anna, tom = Mention(0, 3, 0, 0), Mention(0, 1, 0, 1), Mention(2, 3, 2, 2)
    >>> [mention.head for mention in with_own_heads([both, anna, tom], ["Anna", "and", "Tom"])]
    [1, 0, 2]
    """
    if len(heads := {mention.head for mention in mentions}) == len(mentions):
        return list(mentions)
    changed, taken, covered = list(mentions), set[int](), set[int]()
    for row in sorted(range(len(mentions)), key=lambda row: mentions[row].end - mentions[row].start):
        start, end, head = mentions[row][:3]
        if head in taken and (free := [word for word in range(start, end) if word not in heads]):
            head = min(free, key=lambda word: (word in covered, not forms[word].isalpha(), word < mentions[row].head))
            changed[row] = mentions[row]._replace(head=head)
        heads.add(head)
        taken.add(head)
        covered.update(range(start, end))
    return changed


class MentionArrays:
    """The mentions of a text, in order, and for each the earlier ones that it may point to."""

    def __init__(self, text: WordArrays, mentions: Sequence[Sequence[Mention]]) -> None:
        self.text = text
        counts = list(map(len, mentions))
        self.offsets = np.cumsum([0, *counts])
        self.doc = np.repeat(np.arange(len(mentions)), counts)
        self.row = np.arange(len(self.doc))
        values = [
            (*mention[:4], TYPES.index(mention.type) if mention.type in TYPES else 0)
            for tokens, listed in zip(text.documents, mentions, strict=True)
            for mention in with_own_heads(listed, tokens.forms)
        ]
        start, end, head, entity, self.type = np.array(values, np.int64).reshape(-1, 5).T
        self.start, self.end, self.head = (words + text.offsets[self.doc] for words in (start, end, head))
        self.entity = self._first_alike(entity)  # an entity is named by the row of its first mention

    def __len__(self) -> int:
        return len(self.row)

    @cached_property
    def candidates(self) -> Array:
        """The nearest mentions, the document's first ones, and the latest ones that share a head or a first word.

        They have 32 bits, since a novel has ten million of them.
        """
        first = self.offsets[self.doc, None]
        nearby = self.row.astype(np.int32)[:, None] - np.arange(1, NEARBY + 1, dtype=np.int32)
        far = [first + np.arange(OPENING)]
        for key in (self.text.beginning[self.head], self.text.ending[self.head], self.text.word[self.start]):
            places = np.sort(self._first_alike(key) << 32 | self.row)
            limit = np.searchsorted(places, self._first_alike(key) << 32 | np.maximum(self.row - NEARBY, 0))
            found = places[np.maximum(limit[:, None] - np.arange(1, SAME_WORD + 1), 0)]
            far.append(np.where(found >> 32 == self._first_alike(key)[:, None], found & 0xFFFFFFFF, NONE))
        distant = np.sort(np.hstack(far, dtype=np.int32), axis=1)
        distant[(distant >= nearby[:, -1:]) | (np.diff(distant, axis=1, prepend=NONE) == 0)] = NONE
        rows = np.hstack([nearby, distant])
        return np.where(rows >= first, rows, NONE)

    @cached_property
    def antecedent_candidates(self) -> Array:
        """An antecedent is another entity, and its head comes before the anaphor, which it may enclose."""
        rows, head, entity = self.candidates, self.head.astype(np.int32), self.entity.astype(np.int32)
        is_apart = (head[rows] < self.start[:, None]) & (entity[rows] != entity[:, None])
        return np.where(is_apart, rows, NONE)

    def for_coreference(self) -> dict[str, Array]:
        """The input of the step `coreference`, which must not see the chains and types that it is to find."""
        return {
            "words": np.column_stack([self.head, self.start, self.end - 1]),
            "traits": np.column_stack(self._traits()).astype(np.float32),
            "columns": self._columns(self.row, np.zeros_like(self.row), self.row),
        }

    def for_bridging(self, has_given_chains: Array, is_other_scheme: Array) -> dict[str, Array]:
        """The input of the step `bridging`. The arguments have a value for each document."""
        earlier, following = self._earlier_and_next(self.entity)
        is_sure, size = has_given_chains[self.doc], np.bincount(self.entity, minlength=len(self))[self.entity]
        chain = [earlier > 0, np.log1p(earlier), np.log(size), size > earlier + 1]
        traits = [*self._traits(), *chain, *(is_sure * trait for trait in chain), is_sure, is_other_scheme[self.doc]]
        return {
            "words": np.column_stack([self.head, self.start, self.end - 1, self.head[self.entity]]),
            "traits": np.column_stack([*traits, np.eye(len(TYPES))[self.type]]).astype(np.float32),
            "columns": self._columns(self.entity, self.type, following),
        }

    def _traits(self) -> list[Array]:
        """Length, place in the document, and how often the head and the whole phrase came before."""
        place = np.minimum(self.row - self.offsets[self.doc], 200)
        repeats = [self._earlier_and_next(key)[0] for key in (self.text.beginning[self.head], self._wording)]
        return [np.log(self.end - self.start), np.log1p(place) / 2, *(np.log1p(np.minimum(n, 20)) for n in repeats)]

    def _columns(self, entity: Array, types: Array, following: Array) -> Array:
        """What `layers.pair_features` compares: three edges, three places, and then the values that may be equal."""
        text, head = self.text, self.head
        places = [self.start, self.end, following, self.row, head, text.sentence[head]]
        spellings = [text.word[head], text.beginning[head], text.ending[head], text.word[self.start], self._wording]
        return np.column_stack([*places, entity, np.where(types > 0, types, -self.row - 1), *spellings])

    @cached_property
    def _wording(self) -> Array:
        running = np.cumsum(np.append(0, self.text.word))
        return np.asarray(running[self.end] - running[self.start])

    def _first_alike(self, key: Array) -> Array:
        """The first row in each row's document that has the same key."""
        _, first, group = np.unique(key * len(self.offsets) + self.doc, return_index=True, return_inverse=True)
        return np.asarray(first[group])

    def _earlier_and_next(self, key: Array) -> tuple[Array, Array]:
        """How many rows with the same key came before each row, and the next such row: past the end if none."""
        group = self._first_alike(key)
        order = np.argsort(group, kind="stable")
        earlier, following = np.empty_like(order), np.full(len(self), len(self))
        earlier[order] = self.row - np.searchsorted(group[order], group[order])
        goes_on = earlier[order[1:]] > 0
        following[order[:-1][goes_on]] = order[1:][goes_on]
        return earlier, following
