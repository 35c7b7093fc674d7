"""Writing documents and their links in the field's formats."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from secrets import token_hex

from rulebridge.core.errors import RulebridgeError, suggest
from rulebridge.core.files import file_errors, read_bytes
from rulebridge.formats import FORMATS, Format, Reading, Source, csv_table, format_of
from rulebridge.formats.format import CONFIDENCE, MENTIONS, STATUS
from rulebridge.formats.inputs import output_stems
from rulebridge.formats.provenance import needs_remark, remark
from rulebridge.formats.writing import Annotation

WRITERS = {name: format.write for name, format in FORMATS.items() if format.write}
SUFFIXES = {name: FORMATS[name].suffixes[0] for name in sorted(WRITERS)}
TABLE = "links.csv"


class Exports:
    """Writes the output files into a scratch folder, where they wait until all the work is done.

    They are `links.csv`, and a folder for each other format that mirrors the input's folders.
    """

    def __init__(self, names: Iterable[str], inputs: Sequence[Path], scratch: Path) -> None:
        self.names, self.scratch, self.stems = list(dict.fromkeys(names)), scratch, output_stems(inputs)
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
                _note_lost_layers(csv_table.FORMAT, annotations)
            else:
                for ending, text in _texts(FORMATS[name], file, annotations):
                    self._append(Path(name, f"{self.stems[file]}{ending}{SUFFIXES[name]}"), text)
            self._list_losses(f"{file}, as {name}", annotations)

    def _list_losses(self, where: str, annotations: Sequence[Annotation]) -> None:
        self.losses += dict.fromkeys(f"{where}: {loss}" for annotation in annotations for loss in annotation.losses)
        for annotation in annotations:
            annotation.losses.clear()

    def _append(self, name: Path, text: str) -> None:
        with file_errors(path := self.scratch / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace", newline="") as output:
                output.write(text)


def _texts(format: Format, file: Path, annotations: Sequence[Annotation]) -> Iterator[tuple[str, str]]:
    """The output for one input file: each text, after what its name adds to the input's."""
    data = b"" if file.is_fifo() else read_bytes(file)  # a pipe cannot be read again
    original = Source(file, data, on_error=lambda error: None)  # errors were reported at the first reading
    if data and format_of(original) is format:
        annotations = _for_all_documents(format, original, annotations)
        yield "", original.text if annotations[0].converted_from else _text(format, annotations, original)
        return
    _note_lost_layers(format, annotations)
    if format.holds_one_document and len(annotations) > 1:
        for number, each in enumerate(annotations, 1):
            safe = re.sub(r"[^\w.-]", "_", each.document.id)[:60]
            yield f"/{number:04}-{safe}", _text(format, [each], None)
    else:
        yield "", _text(format, annotations, None)


def _text(format: Format, annotations: Sequence[Annotation], original: Source | None) -> str:
    """A remark has checksums of what was written. So a placeholder is written first, and the text is read back."""
    prefix = token_hex(8)
    for number, annotation in enumerate(annotations):
        annotation.remark = f"{prefix}-{number}" if needs_remark(annotation) else ""
    text = WRITERS[format.name](annotations, original)
    if prefix not in text:
        return text
    readings = list(format.read(Source(Path(), text.encode(errors="replace"), on_error=lambda error: None)))
    return re.sub(rf"{prefix}-(\d+)", lambda found: remark(annotations[int(found[1])], readings[int(found[1])]), text)


def _note_lost_layers(format: Format, annotations: Sequence[Annotation]) -> None:
    """`convert` promises all of a file's annotation, so it lists the layers that the new format has no place for."""
    for annotation in (annotation for annotation in annotations if annotation.converted_from):
        layers = {
            MENTIONS: annotation.document.mentions,
            STATUS: annotation.status,
            CONFIDENCE: any(bridge.confidence for bridge in annotation.bridges),
        }
        lost = (layer for layer in format.cannot_hold if layers[layer])
        annotation.losses += [f"the format has no place for {layer}; not written" for layer in lost]


def _for_all_documents(format: Format, original: Source, annotations: Sequence[Annotation]) -> list[Annotation]:
    """An annotation for each document of the file. One that could not be processed gets no links."""
    waiting, found = list(reversed(annotations)), list[Annotation]()
    for reading in format.read(original):
        is_next = waiting and waiting[-1].document.text == reading.document.text
        found.append(
            waiting.pop() if is_next else Annotation(reading.document, [], converted_from=annotations[0].converted_from)
        )
    if waiting:
        raise original.error("this file changed while it was being read")
    return found
