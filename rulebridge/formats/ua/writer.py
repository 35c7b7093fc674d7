"""Writing Universal Anaphora, as the shared tasks' scorer reads it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, repeat
from pathlib import Path
from urllib.parse import quote

from rulebridge.core.document import Span
from rulebridge.formats.format import Source
from rulebridge.formats.reading import NON_MENTION, Damage
from rulebridge.formats.ua.reader import COLUMNS, PSEUDO, STATUS, Bracket, DocumentRows, documents, split_cells
from rulebridge.formats.writing import (
    Annotation,
    Brackets,
    one_line,
    outer_first,
    sentences,
    speaker_comment,
    syntax_columns,
    with_remarks,
)

NAMES = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC IDENTITY BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM"


def write(annotations: Sequence[Annotation], original: Source | None) -> str:
    return _annotated(original or Source(Path(), _unannotated(annotations).encode()), annotations)


def _unannotated(annotations: Sequence[Annotation]) -> str:
    lines = [f"# global.columns = {NAMES}"]
    for document in (annotation.document for annotation in annotations):
        lines.append(f"# newdoc id = {_cell(document.id)}")
        for number, tokens in enumerate(sentences(document), 1):
            lines.append(f"# sent_id = {_cell(document.id)}-{number}")
            lines += speaker_comment(document, tokens)
            for word, _, text in tokens:  # words are numbered through the document
                columns = [str(word + 1), text, *syntax_columns(document, word, 0), *"______"]
                lines.append("\t".join(map(_cell, columns)))
            lines.append("")
    return "\n".join(lines) + "\n"


def _annotated(source: Source, annotations: Sequence[Annotation]) -> str:
    lines, first_words = source.text.split("\n"), []
    for table, annotation in zip(documents(source), annotations, strict=True):
        layers = _layers(table, annotation, source.path)
        first_words.append(table.rows[0].line - 1)
        for word, row in enumerate(table.rows):
            cells = row.cells | {"BRIDGING": "_"}
            for name in cells.keys() & layers.keys():
                cells[name] = "".join(layers[name].at(word)) or "_"
            if cells != row.cells:
                lines[row.line - 1] = _with_cells(lines[row.line - 1], cells)
    for number, line in enumerate(lines):
        if COLUMNS.match(line.strip()) and "BRIDGING" not in line.split():
            lines[number] = f"{line.rstrip()} BRIDGING"
    return "\n".join(with_remarks(lines, first_words, annotations))


def _layers(table: DocumentRows, annotation: Annotation, path: Path) -> dict[str, Brackets]:
    given, markables = table.markables(Damage(path)), annotation.markables()
    ids = {markable.span: (name, markable.entity) for name, markable in reversed(given.items())}
    entities = _unused("", {markable.entity.removesuffix(PSEUDO) for markable in given.values()})
    known = {span: entity for span, (_, entity) in ids.items() if not entity.endswith(PSEUDO)}
    names = annotation.entity_names(known, lambda entity: next(entities) + PSEUDO * (entity < 0))
    identity, semantics, fresh = [], [], _unused("markable_", set(given))
    kept = [bracket.span for bracket in table.brackets("IDENTITY")]
    for span in outer_first(annotation.nested(kept, markables.keys() - ids.keys())):
        mention = markables[span]
        name, entity = ids[span] = next(fresh), names[mention.entity]
        identity.append(Bracket(span, f"EntityID={entity}|MarkableID={name}|Min={mention.head + 1}"))
        values = {
            "Entity_Type": "" if mention.type == NON_MENTION and mention.entity < 0 else mention.type,
            STATUS: annotation.status.get(span, ""),
        }
        if items := [f"{key}={_escaped(value)}" for key, value in values.items() if value]:
            semantics.append(Bracket(span, "|".join([f"MarkableID={name}", *items])))
    gained = {"IDENTITY": identity, "NOM_SEM": semantics}
    layers = {name: _column([*table.brackets(name), *new]) for name, new in gained.items() if new}
    return layers | {"BRIDGING": _column(_links(annotation, ids))}


def _column(brackets: Iterable[Bracket]) -> Brackets:
    """A bare `)` closes the innermost span, so a column that gains a bracket is set anew."""
    column = Brackets()
    for span, text in sorted(brackets, key=lambda bracket: (bracket.span[0], -bracket.span[1])):
        column.add(span, text, "")
    return column


def _links(annotation: Annotation, ids: dict[Span, tuple[str, str]]) -> Iterator[Bracket]:
    for anaphor, antecedent, relation, *_ in annotation.bridges:
        if anaphor in ids and antecedent in ids:
            (name, _), (anchor, entity), label = ids[anaphor], ids[antecedent], _escaped(relation)
            yield Bracket(anaphor, f"MarkableID={name}|Rel={label or '_'}|MentionAnchor={anchor}|EntityAnchor={entity}")
        else:
            annotation.lose(anaphor, "has a link with an end that Universal Anaphora cannot mark")


def _with_cells(line: str, cells: dict[str, str]) -> str:
    """The line with other cells, and the same white space between them."""
    gaps = split_cells(line.strip(), list(cells))[1::2]
    first, *rest = cells.values()
    return first + "".join(gap + cell for gap, cell in zip(chain(gaps, repeat(gaps[-1])), rest, strict=False))


def _escaped(label: str) -> str:
    return re.sub(r"[\s()|=%]", lambda found: quote(found[0]), label)


def _unused(prefix: str, taken: set[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"{prefix}{number}") not in taken)


def _cell(text: str) -> str:
    """The scorer splits a line at any white space."""
    return one_line(text).replace(" ", "_")
