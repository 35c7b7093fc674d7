"""Adds what the input lacks: syntax, mentions and coreference. What it has is kept."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from rulebridge.analysis.coreference import find_chains
from rulebridge.analysis.mentions import find_mentions
from rulebridge.analysis.syntax import parse
from rulebridge.document import Document
from rulebridge.errors import RulebridgeError
from rulebridge.lexicon import Lexicon

Coref = Literal["given", "auto", "none"]


def analyse(documents: Sequence[Document], lexicon: Lexicon, coref: Coref | None = None) -> list[Document]:
    """Without `coref`, chains are taken from the input where it has them, and found where it has not."""
    return [_with_mentions(document, lexicon, coref) for document in with_syntax(documents, lexicon.language)]


def with_syntax(documents: Sequence[Document], language: str) -> list[Document]:
    unparsed = [document for document in documents if not document.has_syntax]
    parsed = iter(parse(unparsed, language) if unparsed else ())
    return [document if document.has_syntax else next(parsed) for document in documents]


def _with_mentions(document: Document, lexicon: Lexicon, coref: Coref | None) -> Document:
    if coref == "given" and not document.has_chains:
        raise RulebridgeError(f"the document '{document.id}' has no coreference; use --coref auto or none")
    mentions = find_mentions(document.words) if document.mentions is None else document.mentions
    if coref == "none":
        mentions = [mention._replace(entity=number) for number, mention in enumerate(mentions)]
    elif coref == "auto" or not document.has_chains:
        mentions = find_chains(document.words, mentions, lexicon)
    return replace(document, mentions=mentions, has_chains=coref != "none")
