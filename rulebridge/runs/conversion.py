"""`rulebridge convert`: writing files in another format. Nothing is predicted; the links are the input's own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import files_below, publish
from rulebridge.core.language import find_language
from rulebridge.formats import Reading, input_files
from rulebridge.formats.exports import SUFFIXES, Exports
from rulebridge.formats.writing import Annotation
from rulebridge.resolver import batches
from rulebridge.runs import Corpus
from rulebridge.syntax import with_syntax


def convert_files(
    inputs: Sequence[Path],
    to: str | None,
    out: Path | IO[bytes],
    language: str | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> dict[str, list[str]]:
    """Write to a file, a folder or a stream, and give the notes on what was left out."""
    by_suffix = {ending.lower(): name for name, ending in SUFFIXES.items()}
    named = by_suffix.get(out.suffix.lower()) if isinstance(out, Path) and not out.is_dir() else None
    if not (to := to or named) or named not in (to, None):
        raise RulebridgeError(f"give --to with one of {', '.join(SUFFIXES)}, or an --out file with its suffix")
    corpus = Corpus(input_files(inputs), language and find_language(language).code)
    with TemporaryDirectory(prefix="rulebridge-") as scratch:
        exports = Exports([to], corpus.files, Path(scratch))
        for batch in batches(corpus):
            exports.add(batch, _annotations(batch, needs_syntax=to == "conllu"))
            progress(corpus.share_read)
        exports.finish()
        files, top = files_below(Path(scratch)), Path(scratch, "" if to == "csv" else to)
        if isinstance(out, Path) and not named:
            publish({file: out / file.relative_to(top) for file in files}, corpus.files)
        elif len(files) > 1:
            raise RulebridgeError(f"this input becomes {len(files)} files; give a folder as --out")
        elif isinstance(out, Path):
            publish({files[0]: out}, corpus.files)
        else:
            out.write(files[0].read_bytes())
    return corpus.notes.troubles(inputs, exports.losses)


def _annotations(batch: list[Reading], needs_syntax: bool) -> list[Annotation]:
    documents = [reading.document for reading in batch]
    lacking = [document for document in documents if needs_syntax or not document.words]
    parsed = {document.id: document for document in with_syntax(lacking, find_language(documents[0].language))}
    return [Annotation.of_gold(parsed.get(each.document.id, each.document), each.gold) for each in batch]
