"""A cache on disk for results that are slow to compute, such as parses.

A result is stored under a digest of everything that it depends on, so it is never out of date: new input or new code
simply gives a new key. The cache has a size limit, and the entries that were used longest ago are dropped first.
"""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from shutil import rmtree
from time import time

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import cache_folder, replacing
from rulebridge.core.versions import digest, stamps

MAX_BYTES = 2 * 1024**3
BLOCK = 4096  # bytes that even the smallest file takes up
MAX_JOB_AGE = 14 * 24 * 3600  # seconds after which an interrupted job's shards are dropped
_is_on = ContextVar("cache is on", default=True)


@contextmanager
def caching(is_on: bool) -> Iterator[None]:
    token = _is_on.set(is_on)
    try:
        yield
    finally:
        _is_on.reset(token)


def is_caching() -> bool:
    return _is_on.get()


def cached(kind: str, key_parts: Iterable[str | bytes], compute: Callable[[], bytes]) -> bytes:
    entry = Entry(kind, key_parts)
    content = entry.read()
    return entry.write(compute()) if content is None else content


class Entry:
    """One result in the cache. An entry that is damaged or cannot be written counts as missing."""

    def __init__(self, kind: str, key_parts: Iterable[str | bytes]) -> None:
        self.path = cache_folder() / "results" / f"{kind}-{digest(key_parts)}" if is_caching() else None

    def read(self) -> bytes | None:
        return read_checked(self.path) if self.path else None

    def write(self, content: bytes) -> bytes:
        if self.path:
            with suppress(RulebridgeError, OSError):
                write_checked(self.path, content)
                _trim(self.path.parent, len(content))
        return content


def job_folder(key_parts: Iterable[str | bytes]) -> Path | None:
    """Where a job keeps its finished shards. The size limit does not apply, or a large job would lose its own work."""
    if not is_caching():
        return None
    jobs = cache_folder() / "jobs"
    with suppress(OSError):
        for folder, (changed, *_) in stamps(jobs.iterdir()).items():
            if time() - changed / 1e9 > MAX_JOB_AGE:
                rmtree(folder, ignore_errors=True)
    return jobs / digest(key_parts)


def read_checked(path: Path) -> bytes | None:
    """What `write_checked` wrote, unless it is gone or damaged."""
    with suppress(OSError):
        if (stored := path.read_bytes())[:4] == _checksum(content := stored[4:]):
            os.utime(path)  # marks it as recently used
            return content
    return None


def write_checked(path: Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(_checksum(content) + content)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content, 1).to_bytes(4)  # from 1, so that a file of zeros does not pass


def _trim(folder: Path, added: int) -> None:
    """Drop the entries used longest ago.

    Listing them is slow, so this waits until a twentieth of the size limit has been added. All processes count the
    additions together, in a file that grows by one byte for each block.
    """
    counter, slack = folder.with_suffix(".added"), MAX_BYTES // 20
    with counter.open("ab") as file:
        file.write(bytes(_blocks(added)))
        if file.tell() * BLOCK < slack:
            return
        file.truncate(0)
    total = 0
    for path, (_, _, size, _) in sorted(stamps(folder.iterdir()).items(), key=lambda entry: entry[1], reverse=True):
        if (total := total + _blocks(size) * BLOCK) > MAX_BYTES - slack:
            path.unlink(missing_ok=True)


def _blocks(size: int) -> int:
    return size // BLOCK + 1
