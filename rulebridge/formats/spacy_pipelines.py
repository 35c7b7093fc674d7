"""A Doc from a user's own spaCy pipeline, with the mentions and chains that its components left."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from rulebridge.core.document import Document, Span, Words
from rulebridge.core.errors import Place
from rulebridge.core.language import Language
from rulebridge.formats.heads import word_positions
from rulebridge.formats.labels import has_own_labels, label_map, to_universal
from rulebridge.formats.markup import Markup
from rulebridge.formats.spacy_docs import words_of

if TYPE_CHECKING:
    from spacy.tokens import Doc

MENTIONS, CHAINS = "mentions", "coref_clusters"  # the span groups that other components fill


def document_of(
    doc: "Doc", name: str, language: Language, place: Place, mentions: str = MENTIONS, chains: str = CHAINS
) -> Document:
    words, has_syntax = words_of(doc, language), all(map(doc.has_annotation, ("DEP", "POS", "LEMMA")))
    if any(len(form.split()) > 1 for form in words.form):  # a component has merged phrases, and their syntax is lost
        words, has_syntax = words_of(_tokenizer(language.code)(doc.text), language), False
    as_one_sentence = np.zeros(len(words), np.intp)
    word_positions(np.array(words.head, np.intp) + 1, as_one_sentence, Path(place.file), [0])  # refuses a cycle
    if has_syntax and has_own_labels(words, language):
        to_universal(words, language)
    words.relation = [relation.lower() for relation in words.relation]
    document = Document(name, doc.text, language.code, words, has_syntax)

    markup, given_chains = Markup(Path(place.file)), list(_chains(doc, chains))
    for mention in doc.spans.get(mentions, ()):
        if span := _words_at(words, mention.start_char, mention.end_char):
            markup.add(span, kind=label_map(language, "name_types").get(mention.label_.lower(), mention.label_))
    for number, chain in enumerate(given_chains):
        for span in filter(None, (_words_at(words, *offsets) for offsets in chain)):
            markup.add(span)
            markup.add_to_chain(span, number, 0)
    document = markup.reading(document, has_chains=bool(given_chains)).document
    return replace(document, has_singletons=mentions in doc.spans) if document.mentions else document


@cache
def _tokenizer(code: str) -> Callable[[str], "Doc"]:
    import spacy

    return spacy.blank(code).tokenizer


def _chains(doc: "Doc", key: str) -> Iterator[list[Span]]:
    """In characters: from span groups `KEY_1`, `KEY_2`, ..., or from an extension `doc._.KEY` that lists offsets."""
    for name, group in doc.spans.items():
        if name.startswith(f"{key}_"):
            yield [(span.start_char, span.end_char) for span in group]
    for chain in (doc._.get(key) if doc.has_extension(key) else None) or ():
        yield [(start, end) for start, end in filter(None, chain)]


def _words_at(words: Words, start_char: int, end_char: int) -> Span | None:
    start, end = words.span_at(start_char, end_char)
    return (start, end) if start < end else None
