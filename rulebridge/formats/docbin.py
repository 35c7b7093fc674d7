"""spaCy's DocBin: a binary file of tokenised or parsed documents."""

import zlib
from collections.abc import Iterator
from pathlib import Path

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import MAX_FILE, stem, suffix, too_large
from rulebridge.core.language import find_language
from rulebridge.formats.language import language_of
from rulebridge.formats.reading import Reading
from rulebridge.formats.spacy_pipelines import document_of

ZLIB = b"x\x9c"


def recognises(data: bytes, path: Path) -> bool:
    return data.startswith(ZLIB) or (suffix(path) == ".spacy" and bool(data))


def read(data: bytes, path: Path, language: str | None) -> Iterator[Reading]:
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    try:
        if len(zlib.decompressobj().decompress(data, MAX_FILE + 1)) > MAX_FILE:
            raise too_large(path)
        docs = list(DocBin(store_user_data=True).from_bytes(data).get_docs(Vocab()))
        for number, doc in enumerate(docs, 1):  # spaCy looks up a token's strings only when they are asked for
            name = str(doc.user_data.get("id", stem(path) if len(docs) == 1 else f"{stem(path)}-{number}"))
            if (text := doc.text).strip():
                code = language or language_of(text, Place(path), name)
                yield Reading(document_of(doc, name, find_language(code), Place(path)))
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, OverflowError, AssertionError):
        raise RulebridgeError("this is not a spaCy DocBin, or it is damaged", Place(path)) from None
