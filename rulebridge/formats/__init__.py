"""The door: each file format becomes the one document model, with its answers kept apart."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from rulebridge.errors import Place, RulebridgeError
from rulebridge.files import read_text
from rulebridge.formats import conllu, dirndl, jsonl, text
from rulebridge.formats.language import language_of
from rulebridge.formats.reading import Reading
from rulebridge.gold import articles_and_prepositions

__all__ = ["Reading", "input_files", "read_content", "read_file"]

FORMATS: dict[str, ModuleType] = {".conll": dirndl, ".conllu": conllu, ".jsonl": jsonl, ".txt": text}


def input_files(inputs: Iterable[Path]) -> list[Path]:
    """The files themselves, and those of a known format in the folders."""
    files = []
    for path in inputs:
        if not path.exists():
            raise RulebridgeError("no such file or folder", Place(path))
        inside = (file for file in sorted(path.rglob("[!.]*")) if file.suffix.lower() in FORMATS and file.is_file())
        if not (found := list(inside) if path.is_dir() else [path]):
            raise RulebridgeError(f"this folder holds no file that ends in {', '.join(FORMATS)}", Place(path))
        files += found
    return list(dict.fromkeys(files))


def read_file(path: Path, language: str | None = None) -> Iterator[Reading]:
    """The documents in a file. Without a language, each one's is told from its text."""
    return read_content(read_text(path), path, language)


def read_content(content: str, path: Path, language: str | None = None) -> Iterator[Reading]:
    readings = _format_of(path, content).read(content, path) if content.strip() else iter(())
    reading = None
    for reading in readings:
        document = reading.document
        reading.document = replace(
            document, language=language or document.language or language_of(document.text, Place(path))
        )
        if reading.gold and reading.document.language == "de":
            reading.gold.skippable = articles_and_prepositions(document.words)
        yield reading
    if reading is None:
        raise RulebridgeError("this file is empty: it holds no words", Place(path))


def _format_of(path: Path, content: str) -> ModuleType:
    """The content decides; but a file that only its name marks as a corpus is a damaged one, not plain text."""
    found = next(module for module in FORMATS.values() if module.recognises(content[:20_000]))
    return FORMATS.get(path.suffix.lower(), text) if found is text else found
