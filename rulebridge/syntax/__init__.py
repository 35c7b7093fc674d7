"""Parsing with spaCy, for input that has no syntax. Mentions and coreference are found later, by an analyser."""

from collections.abc import Sequence
from typing import Literal

from rulebridge.core.document import Document
from rulebridge.core.language import Language, find_language
from rulebridge.syntax.parse import parse

Coref = Literal["given", "auto", "none"]


def with_syntax(documents: Sequence[Document], language: Language | str) -> list[Document]:
    language = find_language(language) if isinstance(language, str) else language
    unparsed = [document for document in documents if not document.has_syntax]
    parsed = iter(parse(unparsed, language) if unparsed else ())
    return [document if document.has_syntax else next(parsed) for document in documents]
