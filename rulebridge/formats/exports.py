"""Writing documents and their links in the field's formats."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rulebridge.core.errors import RulebridgeError, suggest
from rulebridge.core.files import file_errors, plain_name, read_bytes
from rulebridge.formats import FORMATS, Format, Reading, Source, csv_table, format_of
from rulebridge.formats.writing import Annotation

WRITERS = {name: format.write for name, format in FORMATS.items() if format.write}
SUFFIXES = {name: FORMATS[name].suffixes[0] for name in sorted(WRITERS)}
TABLE = "links.csv"


class Exports:
    """Writes the output files into a scratch folder, where they wait until all the work is done.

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
            self._append(Path(TABLE), csv_table.HEADER)

    def add(self, readings: Iterable[Reading], annotations: Iterable[Annotation]) -> None:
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
                self._append(Path(TABLE), csv_table.write(annotations))
                continue
            for ending, text in _texts(FORMATS[name], file, annotations):
                self._append(Path(name, f"{self.stems[file]}{ending}{SUFFIXES[name]}"), text)
            for annotation in annotations:
                self.losses += [f"{file}, as {name}: {loss}" for loss in annotation.losses]
                annotation.losses.clear()

    def _append(self, name: Path, text: str) -> None:
        with file_errors(path := self.scratch / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace", newline="") as output:
                output.write(text)


def _texts(format: Format, file: Path, annotations: Sequence[Annotation]) -> Iterator[tuple[str, str]]:
    """The output for one input file: each text, after what its name adds to the input's."""
    write = WRITERS[format.name]
    data = b"" if file.is_fifo() else read_bytes(file)  # a pipe cannot be read again
    original = Source(file, data, on_error=lambda error: None)  # errors were reported at the first reading
    if original.data and format_of(original) is format:
        annotations = _for_all_documents(format, original, annotations)
        yield "", write(annotations, original) if annotations[0].is_predicted else original.text
    elif format.holds_one_document and len(annotations) > 1:
        for number, each in enumerate(annotations, 1):
            safe = re.sub(r"[^\w.-]", "_", each.document.id)[:60]
            yield f"/{number:04}-{safe}", write([each], None)
    else:
        yield "", write(annotations, None)


def _for_all_documents(format: Format, original: Source, annotations: Sequence[Annotation]) -> list[Annotation]:
    """An annotation for each document of the file. One that could not be processed gets no links."""
    waiting, found = list(reversed(annotations)), list[Annotation]()
    for reading in format.read(original):
        is_next = waiting and waiting[-1].document.text == reading.document.text
        found.append(waiting.pop() if is_next else Annotation(reading.document, [], annotations[0].is_predicted))
    if waiting:
        raise original.error("this file changed while it was being read")
    return found


def _output_stems(inputs: Sequence[Path]) -> dict[Path, str]:
    """Each input's path below their common folder, without its suffix unless that alone tells it from another."""
    paths = {file: Path(os.path.abspath(file)) for file in inputs}  # noqa: PTH100, since links are not to be followed
    top = os.path.commonpath([path.parent for path in paths.values()])
    stems = {file: str(path.parent.relative_to(top) / plain_name(file).stem) for file, path in paths.items()}
    uses = Counter(stem.lower() for stem in stems.values())
    return {
        file: stem if uses[stem.lower()] == 1 else str(paths[file].relative_to(top)) for file, stem in stems.items()
    }
