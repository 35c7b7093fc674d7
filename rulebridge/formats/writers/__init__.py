"""Writing documents and their links in the field's formats."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from types import ModuleType

from rulebridge import formats
from rulebridge.core.errors import Place, RulebridgeError, suggest
from rulebridge.core.files import decode, file_errors, plain_name, read_bytes
from rulebridge.formats.writers import conllu, table, ua, webanno
from rulebridge.formats.writers.annotation import Annotation

__all__ = ["SUFFIXES", "WRITERS", "Annotation", "Exports"]

WRITERS: dict[str, ModuleType] = {"conllu": conllu, "webanno": webanno, "ua": ua}
OWN_FORMAT = {formats.conllu: "conllu", formats.webanno: "webanno", formats.ua: "ua"}
SUFFIXES = {name: writer.SUFFIX for name, writer in WRITERS.items()} | {"csv": ".csv"}
TABLE = "links.csv"


class Exports:
    """The files that some inputs become, gathered in a scratch folder until all the work is done.

    They are `links.csv`, and a folder for each other format that mirrors the input's folders.
    """

    def __init__(self, names: Iterable[str], inputs: Sequence[Path], scratch: Path) -> None:
        self.names, self.scratch, self.stems = list(dict.fromkeys(names)), scratch, _output_stems(inputs)
        self.losses: list[str] = []
        self.file: Path | None = None
        self.waiting: list[Annotation] = []
        for name in self.names:
            if name not in SUFFIXES:
                raise RulebridgeError(f"unknown format '{name}'{suggest(name, SUFFIXES)}")
        if "csv" in self.names:
            self._append(Path(TABLE), table.HEADER)

    def add(self, readings: Iterable[formats.Reading], annotations: Iterable[Annotation]) -> None:
        """Take further documents, in the input's order. A file is written once the next one begins."""
        for reading, annotation in zip(readings, annotations, strict=True):
            if reading.file != self.file:
                self.finish()
            self.file = reading.file
            self.waiting.append(annotation)

    def finish(self) -> None:
        if self.file:
            self._write(self.file, self.waiting)
        self.file, self.waiting = None, []

    def _write(self, file: Path, annotations: Sequence[Annotation]) -> None:
        for name in self.names:
            if name == "csv":
                self._append(Path(TABLE), table.rows(annotations))
                continue
            for ending, text in _texts(name, file, annotations):
                self._append(Path(name, f"{self.stems[file]}{ending}{SUFFIXES[name]}"), text)
            for annotation in annotations:
                self.losses += [f"{file}, as {name}: {loss}" for loss in annotation.losses]
                annotation.losses.clear()

    def _append(self, name: Path, text: str) -> None:
        with file_errors(path := self.scratch / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace", newline="") as output:
                output.write(text)


def _texts(name: str, file: Path, annotations: Sequence[Annotation]) -> Iterator[tuple[str, str]]:
    """One text for the file; or, where a format holds a single document, one for each with a name of its own."""
    writer, data = WRITERS[name], b"" if file.is_fifo() else read_bytes(file)  # a pipe cannot be read again
    content = "" if formats.docbin.recognises(data, file) else formats.with_line_feeds(decode(data, file))
    if content and OWN_FORMAT.get(formats.format_of(content, file)) == name:
        if _sizes(formats.read_content(content, file, "en")) != [len(each.document.words) for each in annotations]:
            raise RulebridgeError("this file changed while it was being read", Place(file))
        yield "", writer.annotate(content, file, annotations) if annotations[0].is_predicted else content
    elif writer is webanno and len(annotations) > 1:
        for number, each in enumerate(annotations, 1):
            safe = re.sub(r"[^\w.-]", "_", each.document.id)[:60]
            yield f"/{number:04}-{safe}", writer.annotate(writer.blank([each]), file, [each])
    else:
        yield "", writer.annotate(writer.blank(annotations), file, annotations)


def _sizes(readings: Iterable[formats.Reading]) -> list[int]:
    return [len(reading.document.words) for reading in readings]


def _output_stems(inputs: Sequence[Path]) -> dict[Path, str]:
    """Each input's path below their common folder, without its suffix unless that alone tells it from another."""
    paths = {file: Path(os.path.abspath(file)) for file in inputs}  # noqa: PTH100, since links are not to be followed
    top = os.path.commonpath([path.parent for path in paths.values()])
    stems = {file: str(path.parent.relative_to(top) / plain_name(file).stem) for file, path in paths.items()}
    uses = Counter(stem.lower() for stem in stems.values())
    return {
        file: stem if uses[stem.lower()] == 1 else str(paths[file].relative_to(top)) for file, stem in stems.items()
    }
