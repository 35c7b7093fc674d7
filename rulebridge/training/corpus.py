"""Reading an annotated corpus for training or tuning, and splitting it into folds."""

import csv
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulebridge.core.document import Document
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text
from rulebridge.core.gold import Gold, GoldLink
from rulebridge.core.progress import tracked
from rulebridge.formats import Reading, UniqueIds, input_files, read_file
from rulebridge.lexicon import Lexicon
from rulebridge.syntax import with_syntax

SOFT_LABELS: dict[int | None, float] = {1: 0.5, 2: 0.8, 3: 1}  # a link's `confidence`, as a probability


def relation_name(link: GoldLink, names: Mapping[str, str]) -> str:
    """The first of the corpus's subtypes for a link, under its plain name if it has one."""
    subtype = link.relation.partition(";")[0]
    return names.get(subtype.lower(), subtype)


def read_corpus(inputs: Sequence[Path], language: str | None = None) -> list[Reading]:
    """The documents that have any annotation to learn from. The first also carries the notes on those left out."""
    read = list(_read(inputs, language))
    notes = [note for reading in read if not _is_annotated(reading) for note in reading.notes]
    if not (readings := list(filter(_is_annotated, read))):
        raise _refusal("gold links, or with mentions and coreference", notes, inputs[0])
    if len({reading.document.language for reading in readings}) > 1:
        raise RulebridgeError("these documents are in more than one language; give one language at a time, or --lang")
    readings[0].notes.extend(notes)
    return list(map(UniqueIds(), readings))


def read_gold(inputs: Sequence[Path], language: str | None) -> list[Reading]:
    return for_learning(read_corpus(inputs, language), {"tables"}, inputs[0])


def read_annotated(inputs: Sequence[Path], language: str | None = None) -> list[Reading]:
    return for_learning(read_corpus(inputs, language), {"documents"}, inputs[0])


def for_learning(readings: Sequence[Reading], learns_from: set[str], source: Path) -> list[Reading]:
    """The documents that these types of example can be made from: those with chains, or else those with bridging."""
    notes = [note for reading in readings for note in reading.notes]
    if learns_from == {"documents"}:
        if not (usable := list(filter(_has_chains, readings))):
            raise _refusal("mentions and coreference", notes, source)
    elif not any(reading.gold and reading.gold.links for reading in readings):
        raise _refusal("gold links", notes, source)
    else:
        usable = [reading for reading in readings if reading.gold]
    return [replace(usable[0], notes=notes), *usable[1:]]


def read_further(path: Path, main: Sequence[Reading], learns_from: set[str]) -> list[Reading]:
    """A corpus for `--also`, without the texts of the main one, which cross-validation must not have seen."""
    language = main[0].document.language
    if learns_from != {"texts"}:
        readings = for_learning(read_corpus([path]), learns_from, path)
    elif _is_annotated(next(read_file(input_files([path])[0], language))):
        readings = read_corpus([path])
    else:  # a network also learns from plain texts, by way of a teacher
        readings = list(map(UniqueIds(), _read([path], language)))
    if "tables" in learns_from and readings[0].document.language != language:
        raise RulebridgeError(f"this kind of model learns from one language, and this is not '{language}'", Place(path))
    texts = {reading.document.text for reading in main}
    if not (readings := [reading for reading in readings if reading.document.text not in texts]):
        raise RulebridgeError("all these texts are in the main corpus already", Place(path))
    return readings


def _read(inputs: Sequence[Path], language: str | None) -> Iterator[Reading]:
    return (reading for file in tracked(input_files(inputs), "Reading") for reading in read_file(file, language))


def _refusal(needed: str, notes: Sequence[str], source: Path) -> RulebridgeError:
    """A reader's note may give the reason, such as that a file holds only rulebridge's own predictions."""
    message = "\n".join([f"this needs input with {needed}, and there are none", *notes[:1]])
    return RulebridgeError(message, Place(source))


def _is_annotated(reading: Reading) -> bool:
    return bool(reading.gold) or _has_chains(reading)


def _has_chains(reading: Reading) -> bool:
    """A document without mentions was not annotated. A model would learn from it to find none."""
    document = reading.document
    return bool(document.mentions and document.has_given_chains)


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


def as_raw_text(readings: Sequence[Reading], lexicon: Lexicon) -> list[Reading]:
    """The same texts as if they had come without analysis: parsed anew, with the gold moved onto the new words."""
    bare = [Document(r.document.id, r.document.text, r.document.language, genre=r.document.genre) for r in readings]
    golds = [(r.gold or Gold()).as_characters(r.document) for r in readings]
    return [Reading(new, gold.placed_on(new)) for gold, new in zip(golds, with_syntax(bare, lexicon), strict=True)]
