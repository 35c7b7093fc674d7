"""A gold corpus for training and tuning, and its division into folds."""

import csv
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from rulebridge.core.document import Document, Span
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text
from rulebridge.core.gold import Gold, GoldLink, articles_and_prepositions
from rulebridge.formats import Reading, UniqueIds, input_files, read_file
from rulebridge.syntax import with_syntax


def read_gold(inputs: Sequence[Path], language: str | None) -> list[Reading]:
    readings = _read(inputs, language, lambda reading: reading.gold)
    if not any(reading.gold and reading.gold.links for reading in readings):
        raise RulebridgeError("this needs input with gold links, and there are none", Place(inputs[0]))
    return readings


def read_annotated(inputs: Sequence[Path], language: str | None = None) -> list[Reading]:
    """The documents that have chains. One without mentions was not annotated, and would teach to find none."""
    if not (readings := _read(inputs, language, lambda r: r.document.mentions and r.document.has_chains)):
        raise RulebridgeError("this needs input with mentions and coreference, and there is none", Place(inputs[0]))
    return readings


def _read(inputs: Sequence[Path], language: str | None, is_usable: Callable[[Reading], object]) -> list[Reading]:
    readings = [reading for file in input_files(inputs) for reading in read_file(file, language) if is_usable(reading)]
    if len({reading.document.language for reading in readings}) > 1:
        raise RulebridgeError("these documents are in more than one language; give one language at a time, or --lang")
    return list(map(UniqueIds(), readings))


def into_folds(readings: Sequence[Reading], folds: str, seed: int) -> list[list[Reading]]:
    """`folds` is a number, or a table with the columns `doc` and `fold`."""
    if folds.isdecimal():
        order = random.Random(seed).sample(range(len(readings)), len(readings))
        labels = [str(position % max(int(folds), 1)) for position in order]
    else:
        labels = _listed_folds(readings, Path(folds))
    if len(set(labels)) < 2:
        raise RulebridgeError("this needs at least two folds, and so at least two documents")
    return [[r for r, label in zip(readings, labels, strict=True) if label == fold] for fold in sorted(set(labels))]


def _listed_folds(readings: Sequence[Reading], path: Path) -> list[str]:
    lines = read_text(path).strip().splitlines() or [""]
    table = csv.DictReader(lines, delimiter=max("\t;,", key=lines[0].count))
    table.fieldnames = [name.strip().lower() for name in table.fieldnames or ()]
    if not {"doc", "fold"} <= set(table.fieldnames):
        raise RulebridgeError("a folds file needs a header with the columns 'doc' and 'fold'", Place(path, 1))
    fold_of = {(row["doc"] or "").strip(): (row["fold"] or "").strip() for row in table}
    if missing := [reading.document.id for reading in readings if not fold_of.get(reading.document.id)]:
        raise RulebridgeError(f"no fold for {len(missing)} of the documents, such as '{missing[0]}'", Place(path))
    return [fold_of[reading.document.id] for reading in readings]


def as_raw_text(readings: Sequence[Reading]) -> list[Reading]:
    """The same texts as if they had come without analysis: parsed anew, with the gold moved onto the new words."""
    bare = [Document(r.document.id, r.document.text, r.document.language, genre=r.document.genre) for r in readings]
    parsed = with_syntax(bare, bare[0].language)
    return [
        Reading(new, _moved(old.gold or Gold(), old.document, new)) for old, new in zip(readings, parsed, strict=True)
    ]


def _moved(gold: Gold, old: Document, new: Document) -> Gold:
    def move(span: Span) -> Span:
        phrase = old.phrase(*span)
        return new.words.span_at(phrase.start_char, phrase.end_char)

    links = {move(span): GoldLink(set(map(move, link.antecedents)), link.relation) for span, link in gold.links.items()}
    moved = Gold(links, {move(span): label for span, label in gold.status.items()})
    return replace(moved, skippable=articles_and_prepositions(new.words)) if new.language == "de" else moved
