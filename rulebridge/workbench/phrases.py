"""Finds the mentions that a user means by a few typed words, and shows mentions as text."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from rulebridge.core.document import Span
from rulebridge.core.gold import Gold, articles_and_prepositions
from rulebridge.core.language import leading_words
from rulebridge.evaluation.answers import Answers
from rulebridge.evaluation.misses import closest_antecedent
from rulebridge.features import Mentions
from rulebridge.lexicon import fold

MAX_LISTED = 30
QUOTES = str.maketrans("‘‚“”„«»", '\'\'"""""')


def normalised(text: str) -> str:
    """Text without what people type differently: case, spaces and the kind of quotation mark."""
    return re.sub(r"\s+", "", fold(text)).translate(QUOTES)


def shown(mentions: Mentions, row: int) -> str:
    return " ".join(mentions.phrase(row).text.split())


def listed(mentions: Mentions, rows: Sequence[int]) -> str:
    return " | ".join([shown(mentions, row) for row in rows if mentions.is_mention[row]][:MAX_LISTED]) or "none"


def around(mentions: Mentions, row: int, width: int) -> tuple[str, str]:
    """The text before and after a mention, each on one line."""
    text, phrase = mentions.document(row).text, mentions.phrase(row)
    start, end = phrase.start_char, phrase.end_char
    before, after = text[max(start - width, 0) : start], text[end : end + width]
    return re.sub(r"\s+", " ", before), re.sub(r"\s+", " ", after)


def gold_antecedent(answers: Answers, row: int) -> str | None:
    """The closest right antecedent of a gold anaphor, "" if it has none; None for any other mention."""
    gold, document = answers.golds[int(answers.mentions.doc[row])], answers.mentions.document(row)
    if not gold or not (anaphor := gold.anaphor_at(answers.mentions.spans[row])):
        return None
    link = gold.links[anaphor]
    return " ".join(document.phrase(*closest_antecedent(anaphor, link)).text.split()) if link.antecedents else ""


def reading_as(mentions: Mentions, rows: Sequence[int], text: str) -> list[int]:
    """The rows with this text. As in scoring, some languages may leave out a leading preposition and article."""
    wanted = normalised(text)

    @cache
    def skippable(doc: int) -> frozenset[int]:
        document = mentions.documents[doc]
        return articles_and_prepositions(document.words) if leading_words(document.language) else frozenset()

    def reads_so(row: int) -> bool:
        document, (start, end) = mentions.document(row), mentions.spans[row]
        if not wanted.endswith(normalised(document.words.form[end - 1])):
            return False
        starts = _starts((start, end), skippable(int(mentions.doc[row])))
        return any(normalised(document.phrase(word, end).text) == wanted for word in starts)

    return list(filter(reads_so, rows))


def _starts(span: Span, skippable: frozenset[int]) -> range:
    """Where a span may begin, if skippable words are added before it or left off."""
    first, last = span[0], Gold(skippable=skippable).core(span)[0]
    while first - 1 in skippable:
        first -= 1
    return range(first, last + 1)


def exact_rows(mentions: Mentions, text: str, doc: int | None = None) -> list[int]:
    return reading_as(mentions, _mentions_in(mentions, doc), text)


def meant_rows(mentions: Mentions, text: str, doc: int | None = None) -> list[int]:
    """The mentions that read as this text; if there are none, those whose head is the head of such a stretch."""
    if exact := exact_rows(mentions, text, doc):
        return exact
    numbers = range(len(mentions.documents)) if doc is None else [doc]
    heads = {head for number in numbers for head in _heads_of_stretches(mentions, number, normalised(text))}
    return [row for row in _mentions_in(mentions, doc) if mentions.head[row] in heads]


def _mentions_in(mentions: Mentions, doc: int | None) -> list[int]:
    return np.flatnonzero(mentions.is_mention & (doc is None or mentions.doc == doc)).tolist()


def _heads_of_stretches(mentions: Mentions, doc: int, wanted: str) -> list[int]:
    words = mentions.documents[doc].words
    forms = [normalised(form) for form in words.form]
    word_at = {int(offset): word for word, offset in enumerate(np.cumsum([0, *map(len, forms)]))}
    found = re.finditer(f"(?={re.escape(wanted)})", "".join(forms)) if wanted else ()
    spans = [(word_at.get(match.start()), word_at.get(match.start() + len(wanted))) for match in found]
    offset = int(mentions.words.offsets[doc])
    return [offset + words.head_of(start, end) for start, end in spans if start is not None and end is not None]
