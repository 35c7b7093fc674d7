"""Reading Universal Anaphora.

IDENTITY has `(EntityID=2|MarkableID=m2|Min=4`, and BRIDGING `(MarkableID=m2|MentionAnchor=m1|EntityAnchor=1`.
A bare `)` closes the innermost open span.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np

from rulebridge.core.document import Document, Span
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.formats.format import Source
from rulebridge.formats.heads import as_numbers, word_positions
from rulebridge.formats.markup import Markup
from rulebridge.formats.reading import NON_MENTION, Damage, Reading, tokenised_document
from rulebridge.formats.writing import REMARK

COLUMNS = re.compile(r"#\s*global\.columns\s*=(.*)")
NEWDOC = re.compile(r"#\s*newdoc\b(?:\s*id)?\s*=?\s*(.*)")
SPEAKER = re.compile(r"#\s*speaker\s*=\s*(.*)")
BRACKET = re.compile(r"\(([^()]*)|\)")
NO_WORD = re.compile(r"\d+[-.]\d+")  # the id of a fused word or an empty node
STATUS = "Information_Status"  # our own key in NOM_SEM; the format has no place for it
PSEUDO = "-Pseudo"  # ends the id of what does not refer


class WordRow(NamedTuple):
    line: int
    sentence: int
    cells: dict[str, str]


class Bracket(NamedTuple):
    span: Span
    text: str


class Markable(NamedTuple):
    span: Span
    entity: str
    line: int


@dataclass
class DocumentRows:
    name: str
    rows: list[WordRow] = field(default_factory=list)
    remark: str = ""
    speakers: dict[int, str] = field(default_factory=dict)  # by sentence

    def openings(self, column: str) -> Iterator[tuple[WordRow, dict[str, str]]]:
        for row in self.rows:
            if "(" in (cell := row.cells.get(column, "")):
                yield from ((row, _values(found)) for found in BRACKET.findall(cell) if found)

    def brackets(self, column: str, note: Callable[[int, str], None] = lambda line, fault: None) -> Iterator[Bracket]:
        stack: list[tuple[int, str]] = []
        for word, row in enumerate(self.rows):
            for bracket in BRACKET.finditer(row.cells.get(column, "")):
                if bracket[1] is not None:
                    stack.append((word, bracket[1]))
                elif stack:
                    start, text = stack.pop()
                    yield Bracket((start, word + 1), text)
                else:
                    note(row.line, "a markable closes but never opened")
        for start, _ in stack:
            note(self.rows[start].line, "a markable never closes")

    def markables(self, damage: Damage) -> dict[str, Markable]:
        """By id. The parts of a discontinuous markable share one, and become the span from the first to the last."""
        found: dict[str, Markable] = {}
        for (start, end), text in self.brackets("IDENTITY", damage.note):
            values = _values(text)
            name = values.get("MarkableID", f"{start}-{end}")
            start = min(start, found[name].span[0]) if name in found else start
            found[name] = Markable((start, end), values.get("EntityID", name), self.rows[start].line)
        return found


def recognises(source: Source) -> bool:
    text = source.opening
    return "IDENTITY" in text and bool(re.search(r"(?m)^#[ \t]*global\.columns[ \t]*=.*\bIDENTITY\b", text))


def documents(source: Source) -> Iterator[DocumentRows]:
    table, names, sentence, count = DocumentRows(source.default_id()), list[str](), 0, 1
    for number, line in enumerate(map(str.strip, source.text.split("\n")), 1):
        if not line:
            sentence += 1
        elif line[0] != "#":
            cells = _cells(line, names, source.path, number)
            if not NO_WORD.fullmatch(cells["ID"]):
                table.rows.append(WordRow(number, sentence, cells))
        elif header := COLUMNS.match(line):
            names = header[1].split()
        elif newdoc := NEWDOC.match(line):
            if table.rows:
                yield table
                count += 1
            table = DocumentRows(newdoc[1] or source.default_id(count))
        elif remark := REMARK.match(line):
            table.remark = remark[1]
        elif speaker := SPEAKER.match(line):
            table.speakers[sentence] = speaker[1]
    if table.rows:
        yield table


def split_cells(line: str, names: Sequence[str]) -> list[str]:
    """A line's cells, with the separators between them. These are tabs, or else any white space."""
    return re.split(r"(\t)" if _has_tabs(line, names) else r"(\s+)", line)


def _has_tabs(line: str, names: Sequence[str]) -> bool:
    return line.count("\t") >= names.index("IDENTITY") - 1 > 0


def _cells(line: str, names: list[str], path: Path, number: int) -> dict[str, str]:
    if "ID" not in names or "FORM" not in names or "IDENTITY" not in names:
        message = "expected '# global.columns = ID FORM ... IDENTITY ...' above this line"
        raise RulebridgeError(message, Place(path, number))
    cells, identity = line.split("\t" if _has_tabs(line, names) else None), names.index("IDENTITY")
    if not identity <= len(cells) <= len(names) or "EntityID=" in cells[identity - 1]:
        message = f"expected the {len(names)} columns of global.columns, found {len(cells)}"
        raise RulebridgeError(message, Place(path, number))
    cells += [""] * (len(names) - len(cells))  # CODI-CRAC leaves its last column blank
    return dict(zip(names, [cell.strip() or "_" for cell in cells], strict=True))


def _values(bracket: str) -> dict[str, str]:
    return {key: value for item in bracket.split("|") for key, _, value in [item.partition("=")]}


def read(source: Source) -> Iterator[Reading]:
    for table in documents(source):
        markup = Markup(source.path)
        markup.remark = table.remark
        markables = table.markables(markup.damage)
        sizes = Counter(markable.entity for markable in markables.values())
        semantics = {values.get("MarkableID"): values for _, values in table.openings("NOM_SEM")}
        for name, (span, entity, line) in markables.items():
            kind, status = (semantics.get(name, {}).get(key, "") for key in ("Entity_Type", STATUS))
            markup.add(span, not entity.endswith(PSEUDO) and kind != NON_MENTION, kind, unquote(status))
            if not entity.endswith(PSEUDO) or sizes[entity] > 1:
                markup.add_to_chain(span, entity, line)
        _add_links(table, markables, markup)
        yield markup.reading(_document(table, source.path))


def _add_links(table: DocumentRows, markables: dict[str, Markable], markup: Markup) -> None:
    chains: dict[str, list[Markable]] = defaultdict(list)
    for markable in sorted(markables.values()):
        chains[markable.entity].append(markable)
    for row, values in table.openings("BRIDGING"):
        anaphor, target = markables.get(values.get("MarkableID", "")), markables.get(values.get("MentionAnchor", ""))
        target = target or next(iter(chains[values.get("EntityAnchor", "")]), None)
        if anaphor and target:
            markup.link(anaphor.span, target.span, unquote(values.get("Rel", "").strip("_")), row.line)
        else:
            markup.damage.note(row.line, f"the {'anchor' if anaphor else 'anaphor'} of a link is no markable")


def _document(table: DocumentRows, path: Path) -> Document:
    @cache
    def column(name: str) -> list[str]:
        return [row.cells.get(name, "_") for row in table.rows]

    sentences = [row.sentence for row in table.rows]
    speakers = (table.speakers.get(sentence, "") for sentence in sentences)
    document = tokenised_document(table.name, column("FORM"), sentences, speakers)
    if any("_" in column(name) for name in ("UPOS", "HEAD", "DEPREL")):
        return document
    words, numbers = document.words, list[str]()
    for _, group in groupby(table.rows, key=lambda row: row.sentence):
        rows = list(group)
        in_sentence = {row.cells["ID"]: str(number) for number, row in enumerate(rows, 1)} | {"0": "0"}
        numbers += [in_sentence.get(row.cells["HEAD"], "_") for row in rows]
    lines = [row.line for row in table.rows]
    heads = word_positions(as_numbers(numbers), np.array(words.sentence), path, lines).tolist()
    words.lemma = [form if lemma == "_" else lemma for form, lemma in zip(words.form, column("LEMMA"), strict=True)]
    words.tag = ["" if tag == "_" else tag for tag in column("XPOS")]
    words.head, words.pos, words.morph, words.relation = heads, column("UPOS"), column("FEATS"), column("DEPREL")
    return replace(document, has_syntax=True)
