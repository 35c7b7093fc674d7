"""`lexicon count`: a corpus is streamed in shards, each counted on its own, and the counts are then merged."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from hashlib import blake2b
from itertools import starmap
from pathlib import Path
from shutil import rmtree

import smart_open

from rulebridge.analysis import with_syntax
from rulebridge.building.patterns import Patterns, find_patterns
from rulebridge.building.tables import build_tables
from rulebridge.cache import caching, read_checked
from rulebridge.errors import Place, RulebridgeError
from rulebridge.features import WordColumn
from rulebridge.files import file_errors
from rulebridge.formats import read_data
from rulebridge.formats.pieces import parts_version
from rulebridge.lexicon import Counts, Lexicon
from rulebridge.lexicon.counts import save_arrays
from rulebridge.packing import packed, unpacked
from rulebridge.versions import code_version, digest, files_version
from rulebridge.workers import ALONE, Task, Workers

SHARD = 500_000  # bytes
# A shard ends after such a line, so that no document or sentence is cut in two.
ENDS_A_PART = {".jsonl": re.compile(b""), ".conll": re.compile(b"#end document")}
ENDS_A_PART |= dict.fromkeys((".conllua", ".mmax", ".spacy", ".tsv"), re.compile(b"(?!)"))  # these are read whole
BLANK = re.compile(rb"\s*$")


def count_corpus(
    files: Sequence[Path],
    lexicon: Lexicon,
    out: Path,
    workers: Workers = ALONE,
    progress: Callable[[float], None] = lambda _: None,
) -> Counts:
    """Finished shards are kept beside `out` until the end, so that an interrupted count resumes."""
    scratch, version = out.parent / ".counting", _lists_version(lexicon)
    own = lexicon.folders[:-1]  # the last is the package's, which may lie elsewhere on a worker

    def task(content: bytes, path: Path, first_line: int) -> Task[Path]:
        kept = scratch / digest(
            [code_version(), lexicon.language, version, path.name, content, parts_version(content, path)]
        )
        return Task(kept, partial(_count_shard, content, path, first_line, lexicon.language, own, version), kept)

    with caching(False):  # a corpus is parsed once, and would only push out the parses that are used again
        shards = [kept for kept, _ in workers.results(starmap(task, _shards(files, progress)))]
    arrays = build_tables(lambda: map(_counted, shards), lexicon)
    save_arrays(out, arrays)
    rmtree(scratch, ignore_errors=True)
    return Counts(arrays)


def _shards(files: Sequence[Path], progress: Callable[[float], None]) -> Iterator[tuple[bytes, Path, int]]:
    """Some whole lines of a file, with the name it has without compression, and the number of the first line."""
    seen: set[bytes] = set()
    for done, path in enumerate(files):
        name = path.with_suffix("") if path.suffix in smart_open.compression.get_supported_extensions() else path
        ends_part = ENDS_A_PART.get(".conll" if name.suffix.endswith("_conll") else name.suffix.lower(), BLANK)
        lines, size, first = list[bytes](), 0, 1
        with file_errors(path), path.open("rb") as raw, smart_open.compression.compression_wrapper(raw, "rb") as file:
            for number, line in enumerate(file, 1):
                if name.suffix == ".jsonl":  # a text that repeats counts once
                    digest = blake2b(line.partition(b'"text"')[2], digest_size=8).digest()
                    line = b"\n" if digest in seen and b'"text"' in line else line
                    seen.add(digest)
                lines.append(line)
                size += len(line)
                if (size >= SHARD and ends_part.match(line)) or (size >= 10 * SHARD and name.suffix == ".txt"):
                    yield b"".join(lines), name, first
                    lines, size, first = [], 0, number + 1
                    progress((done + raw.tell() / path.stat().st_size) / len(files))
            if first == 1 or b"".join(lines).strip():
                yield b"".join(lines), name, first


def _count_shard(content: bytes, path: Path, first_line: int, language: str, own: list[Path], version: str) -> bytes:
    lexicon = Lexicon(language, only=[*own, Lexicon(language).folders[-1]])
    if _lists_version(lexicon) != version:
        raise RulebridgeError("the word lists were edited during the count, or a worker has others; count again")
    try:
        readings = list(read_data(content, path, language))
    except RulebridgeError as error:
        raise RulebridgeError(f"{error} (counting from line {first_line})" if first_line > 1 else str(error)) from None
    documents = with_syntax([reading.document for reading in readings], language)
    return packed(find_patterns(documents, [reading.gold for reading in readings], lexicon))


def _lists_version(lexicon: Lexicon) -> str:
    return files_version(path for path in lexicon.files() if path.suffix != ".npz")


def _counted(path: Path) -> Patterns:
    if (content := read_checked(path)) is None:
        raise RulebridgeError("this shard's counts could not be kept; is the disk full? Count again", Place(path))
    patterns: Patterns = unpacked(content, Patterns, WordColumn)
    return patterns
