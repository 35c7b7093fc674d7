"""The door: each file format becomes the one document model, with its answers kept apart."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import decode, read_bytes, stem, suffix
from rulebridge.core.gold import articles_and_prepositions
from rulebridge.formats import conll2012, conllu, dirndl, docbin, jsonl, mmax, text, ua, webanno
from rulebridge.formats.inputs import UniqueIds, input_files, stray_files
from rulebridge.formats.language import language_of
from rulebridge.formats.reading import Reading

__all__ = ["Reading", "UniqueIds", "format_of", "input_files", "read_content", "read_data", "read_file", "stray_files"]

FORMATS = (webanno, mmax, dirndl, conll2012, ua, conllu, jsonl, text)  # the first that recognises a text reads it
PROMISED = {".conll": conll2012, ".conllu": conllu, ".conllua": ua, ".jsonl": jsonl, ".mmax": mmax, ".tsv": webanno}
START = 20_000  # characters that tell the format


def read_file(path: Path, language: str | None = None) -> Iterator[Reading]:
    """The documents in a file. Without a language, each one's is told from its text."""
    return read_data(read_bytes(path), path, language)


def read_data(data: bytes, path: Path, language: str | None = None) -> Iterator[Reading]:
    if docbin.recognises(data, path):
        return _not_empty(completed(docbin.read(data, path, language), path, language), path)
    return read_content(decode(data, path), path, language)


def read_content(content: str, path: Path, language: str | None = None) -> Iterator[Reading]:
    module = format_of(content, path)
    content = content if module is text else with_line_feeds(content)
    return _not_empty(completed(module.read(content, path) if content.strip() else iter(()), path, language), path)


def format_of(content: str, path: Path) -> ModuleType:
    """The content decides; but a file that only its name marks as a corpus is a damaged one, not plain text."""
    start = with_line_feeds(content[:START])
    found = next(module for module in FORMATS if module.recognises(start))
    return PROMISED.get(suffix(path), text) if found is text else found


def with_line_feeds(content: str) -> str:
    return content.replace("\r\n", "\n").replace("\r", "\n") if "\r" in content else content


def completed(readings: Iterator[Reading], path: Path, language: str | None) -> Iterator[Reading]:
    """With their file and their language."""
    for reading in readings:
        document = reading.document
        name = "" if document.id == stem(path) else document.id
        told = language or document.language or language_of(document.text, Place(path), name)
        reading.document, reading.file = replace(document, language=told), path
        if reading.gold and told == "de":
            reading.gold.skippable = articles_and_prepositions(document.words)
        yield reading


def _not_empty(readings: Iterator[Reading], path: Path) -> Iterator[Reading]:
    reading = None
    for reading in readings:
        yield reading
    if reading is None:
        raise RulebridgeError("this file is empty: it holds no words", Place(path))
