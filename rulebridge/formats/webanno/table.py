r"""The layout of a WebAnno TSV 3 file: layers named in the header, each with some columns of the rows below.

A cell stacks values with `|`. `person[7]` belongs to the span numbered 7, which may run over several rows; a span of
one word that stands alone needs no number. A relation stands on the row where its arrow ends, and its last column
says where the arrow starts: `5-6[21_2]` is from span 21, at word 5-6, to span 2.

A slot feature is a link that is stored on a span. It has two columns: its roles, `part;whole[2]`, and the spans that
fill them, `1-3[1];2-1`.

>>> stacked(r"a\|b[1]|*[2]"), unescape(r"a\|b"), escape("x_1")
(['a\\|b[1]', '*[2]'], 'a|b', 'x\\_1')
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from rulebridge.core.document import Span
from rulebridge.core.errors import Place, RulebridgeError

SPANS, CHAINS, RELATIONS = "T_SP", "T_CH", "T_RL"
LAYER = re.compile(r"#(T_SP|T_CH|T_RL)=(.*)")
ROW = re.compile(r"(\d{1,9}-\d{1,9})(\.\d+)?\t(\d{1,12})-(\d{1,12})\t([^\t]*)\t?(.*)")
NUMBERED = re.compile(r"(.*)\[(\d{1,9})\]")
ADDRESS = re.compile(r"([\d.-]+)(?:\[(\d{1,9})_(\d{1,9})\])?")
SLOT = "ROLE_"  # begins the name of a slot feature's first column
TEXT, SENTENCE_ID = "#Text=", "#Sentence.id="
REMARK = re.compile(r" ?\brulebridge ?= ?(.*)")  # in a sentence's id, which annotation tools keep
STACKED = re.compile(r"(?:\\.|[^\\|]++)++")
ESCAPE = re.compile(r"\\(->|[\\\[\]|_;*tnrf])")
CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}


@dataclass(eq=False)
class Row:
    line: int
    address: str  # 5-6, or 5-6.1 for a part of that word
    word: int
    offsets: Span  # in UTF-16 units
    text: str


@dataclass(eq=False)
class LayerSpan:
    """A span, with a value for each feature of its layer."""

    number: int
    rows: list[Row] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)

    @property
    def span(self) -> Span:
        return self.rows[0].word, self.rows[-1].word + 1


@dataclass(eq=False)
class Arrow:
    row: Row
    values: list[str]  # as written, the address last
    source: LayerSpan | None
    target: LayerSpan | None


class Slot(NamedTuple):
    owner: LayerSpan
    role: str
    address: str  # of the span that fills it


@dataclass(eq=False)
class Layer:
    kind: str
    name: str
    features: list[str]
    cells: dict[Row, list[list[str]]] = field(default_factory=dict)  # for each feature, its stacked values

    @property
    def base(self) -> str:
        """The layer whose spans a relation joins."""
        return self.features[-1].removeprefix("BT_")

    @property
    def slot_columns(self) -> list[int]:
        """The column of roles for each slot feature. The next column is named after the layer that it points to."""
        return [column for column, name in enumerate(self.features[:-1]) if name.startswith(SLOT)]

    def items(self) -> list[LayerSpan]:
        found: dict[int | Row, LayerSpan] = {}
        addresses = {column + 1 for column in self.slot_columns}
        features = [(place, feature) for place, feature in enumerate(self.features) if place not in addresses]
        for row, columns in self.cells.items():
            for place, feature in features:
                for value, number in map(numbered, columns[place]):
                    if not (item := found.get(number or row)):
                        item = found[number or row] = LayerSpan(number)
                    if not item.rows or item.rows[-1] is not row:
                        item.rows.append(row)
                    if feature not in item.values:
                        item.values[feature] = "" if value == "*" else unescape(value)
        return list(found.values())

    def slots(self, column: int, items: list[LayerSpan]) -> Iterator[Slot]:
        """The filled slots of one feature. A span repeats them on each of its rows, so only its first is read."""
        at = by_address(items)
        for row, columns in self.cells.items():
            roles, fillers = columns[column], columns[column + 1]
            if len(roles) != len(fillers):  # some tools write nothing for an empty slot
                roles = [cell for cell in roles if numbered(cell)[0] != "*"]
            for cell, addresses in zip(roles, fillers, strict=False):
                if (owner := at.get((row.address, numbered(cell)[1]))) and addresses not in ("*", "_"):
                    names = (numbered(role)[0] for role in re.split(r"(?<!\\);", cell))
                    for role, address in zip(chain(names, repeat("*")), addresses.split(";"), strict=False):
                        yield Slot(owner, "" if role == "*" else unescape(role), address)

    def arrows(self, items: list[LayerSpan]) -> Iterator[Arrow]:
        at = by_address(items)
        for row, columns in self.cells.items():
            for place, address in enumerate(columns[-1]):
                values = [column[place] if place < len(column) else "*" for column in columns]
                start, source, target = match.groups("0") if (match := ADDRESS.fullmatch(address)) else ("", "0", "0")
                yield Arrow(row, values, at.get((start, int(source))), at.get((row.address, int(target))))


class TsvTable:
    def __init__(self, text: str, path: Path) -> None:
        self.lines, self.layers, self.rows = text.split("\n"), list[Layer](), list[Row]()
        self.words: list[Row] = []
        width = 0  # the layers' columns
        if not re.match(r"\s*#FORMAT=WebAnno TSV 3", text):
            raise RulebridgeError("expected '#FORMAT=WebAnno TSV 3'; other tables are not read", Place(path, 1))
        for number, line in enumerate(self.lines, 1):
            if not self.rows and (layer := LAYER.match(line.strip())):
                name, *features = layer[2].split("|")
                self.layers.append(Layer(layer[1], name, features or [""]))
                width += len(self.layers[-1].features)
            elif line.strip() and not line.startswith("#"):
                self._add_row(line, path, number, width)
        self._check_complete(path)

    @property
    def remark(self) -> str:
        ids = (line for line in self.lines if line.startswith(SENTENCE_ID))
        return next((found[1] for line in ids if (found := REMARK.search(line))), "")

    def _check_complete(self, path: Path) -> None:
        """A deleted row shows as a gap in the words' numbers, or as letters of `#Text=` that no row has."""
        missing, text_line, before = 0, 0, ("", 0)
        words = {row.line: row for row in self.words}
        for number, line in enumerate([*self.lines, TEXT], 1):
            if line.startswith(TEXT):
                if not self.lines[number - 2].startswith(TEXT) or number > len(self.lines):
                    if missing > 0:
                        raise RulebridgeError(
                            "a word of this sentence has no row; was one deleted?", Place(path, text_line)
                        )
                    missing, text_line = 0, number
                missing += _letters(line.removeprefix(TEXT))
            elif row := words.get(number):
                sentence, _, word = row.address.partition("-")
                if int(word) != (expected := before[1] + 1 if sentence == before[0] else 1):
                    message = f"expected word {sentence}-{expected}, found {row.address}; was a row deleted?"
                    raise RulebridgeError(message, Place(path, number))
                missing, before = missing - _letters(row.text), (sentence, expected)

    def _add_row(self, line: str, path: Path, number: int, width: int) -> None:
        if not (match := ROW.fullmatch(line)) or (match[2] and not self.words):
            raise RulebridgeError(
                "expected a word's number, offsets and text, with tabs between them", Place(path, number)
            )
        cells = match[6].rstrip().split("\t") if match[6].strip() else []
        if len(cells) != width:
            message = f"expected the header's {width + 3} columns, found {len(cells) + 3}"
            raise RulebridgeError(message, Place(path, number))
        offsets = int(match[3]), int(match[4])
        row = Row(number, match[1] + (match[2] or ""), len(self.words) - bool(match[2]), offsets, match[5])
        self.rows.append(row)
        self.words += [] if match[2] else [row]
        for layer in self.layers:
            own, cells = cells[: len(layer.features)], cells[len(layer.features) :]
            if own.count("_") < len(own) and any(columns := list(map(stacked, own))):
                layer.cells[row] = columns

    def text(self, remark: str = "") -> str:
        """The file again, with the layers as they are now and this remark in place of an earlier one."""
        lines = list(self.lines)
        for row in self.rows:
            columns = (cell for layer in self.layers for cell in layer.cells.get(row) or [[]] * len(layer.features))
            start = "\t".join(lines[row.line - 1].split("\t")[:3])
            end = "\t" * lines[row.line - 1].endswith("\t")
            lines[row.line - 1] = "\t".join([start, *("|".join(cell) or "_" for cell in columns)]) + end
        lines = _with_remark(lines, remark)
        first = next(number for number, line in enumerate(lines) if "#FORMAT" in line)
        header = [f"#{layer.kind}={layer.name}|{'|'.join(layer.features)}" for layer in self.layers]
        return "\n".join([lines[first], *header, *(x for x in lines[first + 1 :] if not LAYER.match(x.strip()))])


def _with_remark(lines: list[str], remark: str) -> list[str]:
    lines = [REMARK.sub("", line) if line.startswith(SENTENCE_ID) else line for line in lines]
    lines = [line for line in lines if line != SENTENCE_ID]
    if remark:
        first = next(n for n, line in enumerate(lines) if line.startswith((SENTENCE_ID, TEXT)) or ROW.fullmatch(line))
        own = f"{lines.pop(first)} " if lines[first].startswith(SENTENCE_ID) else SENTENCE_ID
        lines.insert(first, f"{own}rulebridge = {remark}")
    return lines


def by_address(items: list[LayerSpan]) -> dict[tuple[str, int], LayerSpan]:
    """Spans by the row that they start on and their number, which an address may leave out (0)."""
    return {(item.rows[0].address, number): item for item in reversed(items) for number in (item.number, 0)}


def numbered(cell: str) -> tuple[str, int]:
    """`person[7]` as its value and its number; 0 if it has none."""
    return (match[1], int(match[2])) if (match := NUMBERED.fullmatch(cell)) else (cell, 0)


def _letters(text: str) -> int:
    """How many characters are neither white space nor part of an escape."""
    return len(text if text.isalnum() else re.sub(r"\\+[tnrf]|[\s\\]", "", text))


def stacked(cell: str) -> list[str]:
    return [] if cell == "_" else STACKED.findall(cell)


def unescape(value: str) -> str:
    return ESCAPE.sub(lambda match: CONTROLS.get(match[1], match[1]), value) if "\\" in value else value


def escape(value: str) -> str:
    return re.sub(r"->|[\\\[\]|_;*]", r"\\\g<0>", " ".join(value.split()))
