"""Finding the mentions that a user means by a few words of text."""

import re
from collections.abc import Sequence

import numpy as np

from rulebridge.evaluation.answers import Answers
from rulebridge.features import Mentions
from rulebridge.gold import articles_and_prepositions
from rulebridge.lexicon import fold

MAX_LISTED = 30
QUOTES = str.maketrans("‘‚“”„«»", '\'\'"""""')


def squeezed(text: str) -> str:
    """Text without what people type differently: case, spaces and the kind of quotation mark."""
    return re.sub(r"\s+", "", fold(text)).translate(QUOTES)


def shown(mentions: Mentions, row: int) -> str:
    return " ".join(mentions.phrase(row).text.split())


def listed(mentions: Mentions, rows: Sequence[int]) -> str:
    return " | ".join([shown(mentions, row) for row in rows if mentions.is_mention[row]][:MAX_LISTED]) or "none"


def around(mentions: Mentions, row: int, width: int) -> tuple[str, str]:
    """The text before and after a mention, each on one line."""
    text, phrase = mentions.document(row).text, mentions.phrase(row)
    before, after = text[max(phrase.start_char - width, 0) : phrase.start_char], text[phrase.end_char :][:width]
    return re.sub(r"\s+", " ", before), re.sub(r"\s+", " ", after)


def gold_antecedent(answers: Answers, row: int) -> str | None:
    """The closest right antecedent of a gold anaphor, "" if it has none; None for any other mention."""
    gold, document = answers.golds[int(answers.mentions.doc[row])], answers.mentions.document(row)
    if not gold or not (anaphor := gold.anaphor_at(answers.mentions.spans[row])):
        return None
    spans = gold.links[anaphor].antecedents
    return " ".join(document.phrase(*max(spans)).text.split()) if spans else ""


def reads_as(mentions: Mentions, row: int, text: str) -> bool:
    """As in scoring, a German phrase may be given with or without its leading preposition and article."""
    document, (start, end), wanted = mentions.document(row), mentions.spans[row], squeezed(text)
    if not wanted.endswith(squeezed(document.words.form[end - 1])):
        return False
    starts = {start}
    if document.language == "de":
        skippable = articles_and_prepositions(document.words)
        for step in (-1, 1):
            word = start
            while min(word, word + step) in skippable and word + step < end:
                starts.add(word := word + step)
    return any(squeezed(document.phrase(word, end).text) == wanted for word in starts)


def exact_rows(mentions: Mentions, text: str, doc: int | None = None) -> list[int]:
    return [row for row in _mentions_in(mentions, doc) if reads_as(mentions, row, text)]


def meant_rows(mentions: Mentions, text: str, doc: int | None = None) -> list[int]:
    """The mentions that read as this text; if there are none, those whose head is the head of such a stretch."""
    if exact := exact_rows(mentions, text, doc):
        return exact
    numbers = range(len(mentions.documents)) if doc is None else [doc]
    heads = {head for number in numbers for head in _heads_of_stretches(mentions, number, squeezed(text))}
    return [row for row in _mentions_in(mentions, doc) if mentions.head[row] in heads]


def _mentions_in(mentions: Mentions, doc: int | None) -> list[int]:
    return np.flatnonzero(mentions.is_mention & (doc is None or mentions.doc == doc)).tolist()


def _heads_of_stretches(mentions: Mentions, doc: int, wanted: str) -> list[int]:
    words = mentions.documents[doc].words
    forms = [squeezed(form) for form in words.form]
    word_at = {int(offset): word for word, offset in enumerate(np.cumsum([0, *map(len, forms)]))}
    found = re.finditer(f"(?={re.escape(wanted)})", "".join(forms)) if wanted else ()
    spans = [(word_at.get(match.start()), word_at.get(match.start() + len(wanted))) for match in found]
    offset = int(mentions.words.offsets[doc])
    return [offset + words.head_of(start, end) for start, end in spans if start is not None and end is not None]
