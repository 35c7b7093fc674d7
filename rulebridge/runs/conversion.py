"""`rulebridge convert`: writing files in another format. Nothing is predicted; the links are the input's own."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from rulebridge.core.cache import Entry
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import files_below
from rulebridge.core.language import find_language
from rulebridge.core.progress import Progress, unshown
from rulebridge.core.versions import files_version
from rulebridge.formats import Reading, input_files
from rulebridge.formats.exports import SUFFIXES, Exports
from rulebridge.formats.writing import Annotation
from rulebridge.lexicon import Lexicon
from rulebridge.resolver import batches
from rulebridge.runs import Corpus
from rulebridge.runs.publishing import Publisher, possible_exports, scratch_folder
from rulebridge.syntax import with_syntax


def convert_files(
    inputs: Sequence[Path],
    to: str | None,
    out: Path | IO[bytes],
    language: str | None = None,
    progress: Progress = unshown,
    force: bool = False,
) -> dict[str, list[str]]:
    """Write to a file, a folder or a stream, and give the notes on what was left out."""
    by_suffix = {ending.lower(): name for name, ending in SUFFIXES.items()}
    named = by_suffix.get(out.suffix.lower()) if isinstance(out, Path) and not out.is_dir() else None
    if to and named and SUFFIXES.get(to) == SUFFIXES[named]:  # two formats may share a suffix
        named = to
    if not (to := to or named) or named not in (to, None):
        raise RulebridgeError(f"give --to with one of {', '.join(SUFFIXES)}, or an --out file with its suffix")
    corpus = Corpus(input_files(inputs), language and find_language(language).code)
    publisher = Publisher(corpus.files, lambda file: _receipt(file).read() is not None, force)
    if isinstance(out, Path):
        publisher.check([out] if named else possible_exports(to, corpus.files, out))
    with scratch_folder() as scratch:
        exports = Exports([to], corpus.files, scratch)
        for batch in batches(corpus):
            exports.add(batch, _annotations(batch, needs_syntax=to == "conllu"))
            progress(corpus.share_read)
        exports.finish()
        files, top = files_below(scratch), scratch if to == "csv" else scratch / to
        if len(files) > 1 and (named or not isinstance(out, Path)):
            raise RulebridgeError(f"this input becomes {len(files)} files; give a folder as --out")
        if isinstance(out, Path):
            targets = {file: out if named else out / file.relative_to(top) for file in files}
            publisher.publish(targets)
            for target in targets.values():
                _receipt(target).write(b"")
        else:
            out.write(files[0].read_bytes())
    return corpus.notes.troubles(inputs, exports.losses) | {"remarks": []}  # those are about scoring


def _receipt(file: Path) -> Entry:
    """There is no summary.json to list what `convert` wrote, so the cache remembers each file's path and digest."""
    return Entry("converted", [os.path.realpath(file), files_version([file])])


def _annotations(batch: list[Reading], needs_syntax: bool) -> list[Annotation]:
    batch = [reading.unabridged or reading for reading in batch]
    documents = [reading.document for reading in batch]
    lacking = [document for document in documents if needs_syntax or not document.words]
    parsed = {document.id: document for document in with_syntax(lacking, Lexicon(documents[0].language))}
    return [
        Annotation.of_reading(replace(each, document=parsed.get(each.document.id, each.document))) for each in batch
    ]
