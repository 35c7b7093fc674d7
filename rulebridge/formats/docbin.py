"""spaCy's DocBin: a binary file of tokenised or parsed documents."""

import zlib
from collections.abc import Iterator

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import MAX_FILE, suffix, too_large
from rulebridge.core.language import Language, known_language
from rulebridge.formats.format import Format, Source
from rulebridge.formats.language import language_of
from rulebridge.formats.reading import Reading
from rulebridge.formats.spacy_pipelines import document_of

ZLIB = b"x\x9c"


def recognises(source: Source) -> bool:
    return source.data.startswith(ZLIB) or (suffix(source.path) == ".spacy" and bool(source.data))


def read(source: Source) -> Iterator[Reading]:
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    place = Place(source.path)
    try:
        if len(zlib.decompressobj().decompress(source.data, MAX_FILE + 1)) > MAX_FILE:
            raise too_large(source.path)
        docs = list(DocBin(store_user_data=True).from_bytes(source.data).get_docs(Vocab()))
        for number, doc in enumerate(docs, 1):  # spaCy looks up a token's strings only when they are asked for
            name = str(doc.user_data.get("id", source.default_id() + (f"-{number}" if len(docs) > 1 else "")))
            try:
                if (text := doc.text).strip():
                    code = source.language or language_of(text, place, name)
                    yield Reading(document_of(doc, name, known_language(code) or Language(code), place))
            except RulebridgeError as error:
                source.on_error(error)
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, OverflowError, AssertionError):
        raise source.error("this is not a spaCy DocBin, or it is damaged") from None


FORMAT = Format("docbin", (".spacy",), read, recognises)
