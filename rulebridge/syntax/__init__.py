"""Syntax for every document: parsed by spaCy where the input has none, and then in one scheme whatever its source.

>>> [document] = with_syntax([Document("a", "Der Minister trat gestern zurück.")], Lexicon("de"))
>>> document.words.lemma[2], document.words.relation[1]
('zurücktreten', 'nsubj')

Mentions and coreference are found later, by an analyser.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Literal

from rulebridge.core.document import Document
from rulebridge.lexicon import Lexicon
from rulebridge.syntax.parse import parse
from rulebridge.syntax.uniform import with_uniform_syntax

Coref = Literal["given", "auto", "none"]


def with_syntax(documents: Sequence[Document], lexicon: Lexicon) -> list[Document]:
    return list(each_with_syntax(documents, lexicon))


def each_with_syntax(documents: Sequence[Document], lexicon: Lexicon) -> Iterator[Document]:
    """Each document as soon as it is parsed."""
    with closing(parse([document for document in documents if not document.has_syntax], lexicon.settings)) as parsed:
        for document in documents:
            yield with_uniform_syntax(document if document.has_syntax else next(parsed), lexicon)
