r"""Readers and writers. Each reader turns one file format into `Document`s, and keeps their gold annotation apart.

>>> [reading] = read_content('{"id": "house", "text": "We bought a house."}', Path("a.jsonl"), "en")
>>> reading.document.id, reading.document.text, reading.gold
('house', 'We bought a house.', None)
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.language import Language, languages
from rulebridge.formats.format import Format, OnError, Source, reraise
from rulebridge.formats.inputs import UniqueIds, input_files, stray_files
from rulebridge.formats.language import language_of
from rulebridge.formats.provenance import FILE_REMARK, UNCORRECTED, without_predictions
from rulebridge.formats.reading import Reading
from rulebridge.formats.registry import FORMATS, format_of

__all__ = [
    "FORMATS",
    "Format",
    "Reading",
    "Source",
    "UniqueIds",
    "format_of",
    "input_files",
    "read_chunk",
    "read_content",
    "read_file",
    "read_source",
    "stray_files",
]


def read_file(path: Path, language: str | None = None, on_error: OnError = reraise) -> Iterator[Reading]:
    """The documents in a file. Without a language, each one's is detected from its text.

    `on_error` is told of each document that cannot be read, if the file's others can be.
    """
    return read_source(Source.of(path, language, on_error))


def read_content(content: str, path: Path, language: str | None = None) -> Iterator[Reading]:
    """The documents that a file would have with this content."""
    return read_source(Source(path, content.encode(), language))


def read_source(source: Source) -> Iterator[Reading]:
    """The documents of a whole file, of which there must be some."""
    reading, errors = None, list[RulebridgeError]()

    def noted(error: RulebridgeError) -> None:
        errors.append(error)
        source.on_error(error)

    for reading in read_chunk(replace(source, on_error=noted), format_of(source)) if source.data.strip() else ():
        yield reading
    if reading is None and not errors:
        raise source.error("this file is empty: it holds no words")


def read_chunk(source: Source, format: Format) -> Iterator[Reading]:
    """The documents in a file or a chunk of one, each with its file and its language."""
    has_file_remark, known = FILE_REMARK in source.opening, () if source.language else languages()
    for reading in format.read(source):
        try:
            language = source.language or reading.document.language or _language(reading, source, known)
        except RulebridgeError as error:
            source.on_error(error)
            continue
        reading = without_predictions(reading, has_file_remark)
        for each in filter(None, (reading, reading.unabridged)):
            each.document, each.file = replace(each.document, language=language), source.path
            if each.gold and each.document.has_syntax:
                each.gold = each.gold.placed_on(each.document)
        if reading.unabridged and "links" in reading.unabridged.predicted:
            reading.notes.append(f"{source.path}: {UNCORRECTED}")
        yield reading


def _language(reading: Reading, source: Source, known: Sequence[Language]) -> str:
    document = reading.document
    name = "" if document.id == source.default_id() else document.id
    return language_of(document.text, Place(source.path, reading.line), name, known)
