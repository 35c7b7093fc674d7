"""A Doc from a user's own spaCy pipeline, with the mentions and chains that its components left."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rulebridge.core.document import Document, Span, Words
from rulebridge.core.errors import Place
from rulebridge.core.language import Language
from rulebridge.formats.labels import label_map, to_universal
from rulebridge.formats.markup import Markup
from rulebridge.formats.reading import sentence_heads
from rulebridge.formats.spacy_docs import as_labelled

if TYPE_CHECKING:
    from spacy.tokens import Doc

MENTIONS, CHAINS = "mentions", "coref_clusters"  # the span groups that other components fill
ONLY_UNIVERSAL = {"root", "obj", "obl", "cop", "nmod:poss"}  # relations that spaCy's English and TIGER lack


def document_of(
    doc: "Doc", name: str, language: Language, place: Place, mentions: str = MENTIONS, chains: str = CHAINS
) -> Document:
    words = as_labelled(doc, language)
    sentence_heads([str(head + 1) for head in words.head], 0, place)  # refuses a cycle
    has_syntax = all(map(doc.has_annotation, ("DEP", "POS", "LEMMA")))
    if has_syntax and ONLY_UNIVERSAL.isdisjoint(words.relation):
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
