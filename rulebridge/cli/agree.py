"""`rulebridge agree`: how far several annotators agree."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from rulebridge.cli.options import AsJson, Lang, one_of
from rulebridge.core.errors import Place, RulebridgeError

if TYPE_CHECKING:
    from rulebridge.evaluation.agreement import AnnotatedDocument

SUBJECTS = {"status": "Status", "anaphors": "Bridging or not", "antecedents": "Antecedent"}
MEASURES = {"observed": "observed", "cohen": "Cohen's kappa", "fleiss": "Fleiss' kappa", "z": "z of Fleiss' kappa"}


def agree(
    annotations: Annotated[list[Path], Argument(metavar="ANNOTATION", help="A file or folder for each annotator.")],
    lang: Lang = None,
    markables: Annotated[
        str, one_of(Literal["shared", "all"], "--markables", "The spans that all annotators marked, or that any did.")
    ] = "shared",
    coarse: Annotated[bool, Option("--coarse", help="Cut status labels at their first ':' or '/'.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure agreement between annotators: Cohen's and Fleiss' kappa, and the Jaccard index."""
    from rulebridge.evaluation.agreement import agreement

    if not 2 <= len(annotations) <= 26:
        raise RulebridgeError("give a file or folder for each annotator: at least 2, and at most 26")
    paths = {chr(ord("A") + number): path for number, path in enumerate(annotations)}
    annotators = {name: _read(path, lang, coarse) for name, path in paths.items()}
    if all(len(documents) == 1 for documents in annotators.values()):  # whatever the files are called
        doc = next(iter(annotators["A"]))
        annotators = {name: dict(zip([doc], own.values(), strict=True)) for name, own in annotators.items()}
    results = agreement(annotators, markables == "all")
    if as_json:
        print(json.dumps(results, ensure_ascii=False, indent=2))
        return
    for name, path in paths.items():
        print(f"{name}: {path} (documents: {len(annotators[name])})")
    _show(results)


def _read(path: Path, lang: str | None, coarse: bool) -> "dict[str, AnnotatedDocument]":
    from rulebridge.evaluation.agreement import AnnotatedDocument
    from rulebridge.formats import input_files, read_file

    documents, notes = {}, dict[str, None]()
    for file in input_files([path]):
        for reading in read_file(file, lang):
            if reading.document.id in documents:
                raise RulebridgeError(f"a second document with the id '{reading.document.id}'", Place(file))
            notes |= dict.fromkeys([*reading.damage, *reading.notes])
            if reading.gold:
                documents[reading.document.id] = AnnotatedDocument.of(reading.unabridged or reading, coarse)
    for note in notes:
        print(note, file=sys.stderr)
    if not documents:
        raise RulebridgeError("this holds no annotation", Place(path))
    return documents


def _show(results: list[dict[str, Any]]) -> None:
    from rulebridge.cli.terminal import show_table

    names = ["–".join(result["annotators"]) for result in results]
    rows = {
        "Shared documents": [result["documents"] for result in results],
        "Markables": [result["markables"] for result in results],
        "Shared anaphors": [result["antecedents"]["items"] for result in results],
    }
    for subject, title in SUBJECTS.items():
        rows |= {f"{title}: {name}": [result[subject][key] for result in results] for key, name in MEASURES.items()}
    for subject in ("mention", "anaphor", "link"):
        rows[f"Jaccard index of {subject}s"] = [result[f"{subject}_jaccard"] for result in results]
    show_table(["", *names], ([title, *figures] for title, figures in rows.items()))
    _show_categories(dict(zip(names, results, strict=True)))


def _show_categories(results: dict[str, dict[str, Any]]) -> None:
    """Cohen's kappa for each pair, and Fleiss' for all together, who come last."""
    from rulebridge.cli.terminal import show_table

    columns = [(name, "cohen") for name, result in results.items() if len(result["annotators"]) == 2]
    columns.append((list(results)[-1], "fleiss"))
    labels = sorted({label for result in results.values() for label in result["categories"]})
    rows = [
        [label, *(results[name]["categories"].get(label, {}).get(measure) for name, measure in columns)]
        for label in labels
    ]
    if rows:
        show_table(["Kappa by status", *(f"{name} {measure.title()}" for name, measure in columns)], rows)
