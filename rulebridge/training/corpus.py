"""Reading an annotated corpus for training or tuning, and splitting it into folds."""

import csv
import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rulebridge.core.document import Document, Span
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text
from rulebridge.core.gold import Gold, GoldLink, articles_and_prepositions
from rulebridge.core.language import Language
from rulebridge.formats import Reading, UniqueIds, input_files, read_file
from rulebridge.syntax import with_syntax


def read_corpus(inputs: Sequence[Path], language: str | None = None) -> list[Reading]:
    """The documents that have any annotation to learn from."""
    readings = [reading for file in input_files(inputs) for reading in read_file(file, language)]
    if not (readings := [reading for reading in readings if reading.gold or _has_chains(reading)]):
        raise RulebridgeError("this needs input with gold links, or with mentions and coreference", Place(inputs[0]))
    if len({reading.document.language for reading in readings}) > 1:
        raise RulebridgeError("these documents are in more than one language; give one language at a time, or --lang")
    return list(map(UniqueIds(), readings))


def read_gold(inputs: Sequence[Path], language: str | None) -> list[Reading]:
    return require_links(read_corpus(inputs, language), inputs[0])


def read_annotated(inputs: Sequence[Path], language: str | None = None) -> list[Reading]:
    return require_chains(read_corpus(inputs, language), inputs[0])


def require_links(readings: Sequence[Reading], source: Path) -> list[Reading]:
    """The documents that are annotated for bridging."""
    if not any(reading.gold and reading.gold.links for reading in readings):
        raise RulebridgeError("this needs input with gold links, and there are none", Place(source))
    return [reading for reading in readings if reading.gold]


def require_chains(readings: Sequence[Reading], source: Path) -> list[Reading]:
    """The documents that are annotated for coreference."""
    if not (annotated := list(filter(_has_chains, readings))):
        raise RulebridgeError("this needs input with mentions and coreference, and there is none", Place(source))
    return annotated


def _has_chains(reading: Reading) -> bool:
    """A document without mentions was not annotated. A model would learn from it to find none."""
    return bool(reading.document.mentions and reading.document.has_chains)


def describe(inputs: Sequence[Path], readings: Sequence[Reading]) -> str:
    """A corpus's name and size, for a model's card."""
    sources = ", ".join("/".join(path.resolve().parts[-2:]) for path in inputs)
    anaphors = sum(len(reading.gold.links) for reading in readings if reading.gold)
    return f"{sources}: {len(readings)} documents, {anaphors} anaphors"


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


def as_raw_text(readings: Sequence[Reading], language: Language) -> list[Reading]:
    """The same texts as if they had come without analysis: parsed anew, with the gold moved onto the new words."""
    bare = [Document(r.document.id, r.document.text, r.document.language, genre=r.document.genre) for r in readings]
    parsed = with_syntax(bare, language)
    return [
        Reading(new, _moved(old.gold or Gold(), old.document, new, language))
        for old, new in zip(readings, parsed, strict=True)
    ]


def _moved(gold: Gold, old: Document, new: Document, language: Language) -> Gold:
    def move(span: Span) -> Span:
        phrase = old.phrase(*span)
        return new.words.span_at(phrase.start_char, phrase.end_char)

    links = {move(span): GoldLink(set(map(move, link.antecedents)), link.relation) for span, link in gold.links.items()}
    moved = Gold(links, {move(span): label for span, label in gold.status.items()})
    return replace(moved, skippable=articles_and_prepositions(new.words)) if language.leading_words else moved
