"""Results that are slow to compute, kept in the user's cache under a digest of all that they depend on."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import blake2b
from pathlib import Path

from rulebridge.errors import RulebridgeError
from rulebridge.files import cache_folder, replacing

MAX_BYTES = 2 * 1024**3
_is_on = ContextVar("cache is on", default=True)
_bytes_until_trim = 0


@contextmanager
def caching(is_on: bool) -> Iterator[None]:
    token = _is_on.set(is_on)
    try:
        yield
    finally:
        _is_on.reset(token)


def cached(kind: str, key_parts: Iterable[str | bytes], compute: Callable[[], bytes]) -> bytes:
    entry = Entry(kind, key_parts)
    content = entry.read()
    return entry.write(compute()) if content is None else content


class Entry:
    """A place in the cache. One that is damaged or cannot be written is as good as absent."""

    def __init__(self, kind: str, key_parts: Iterable[str | bytes]) -> None:
        digest = blake2b(digest_size=20)
        for part in key_parts if _is_on.get() else ():
            digest.update(blake2b(part.encode(errors="surrogatepass") if isinstance(part, str) else part).digest())
        self.path = cache_folder() / "results" / f"{kind}-{digest.hexdigest()}" if _is_on.get() else None

    def read(self) -> bytes | None:
        with suppress(OSError):
            if self.path and (stored := self.path.read_bytes())[:4] == _checksum(stored[4:]):
                os.utime(self.path)  # so that it is among the last to go
                return stored[4:]
        return None

    def write(self, content: bytes) -> bytes:
        if self.path:
            with suppress(RulebridgeError, OSError):
                with replacing(self.path) as scratch:
                    scratch.write_bytes(_checksum(content) + content)
                _trim(self.path.parent, len(content))
        return content


def _checksum(content: bytes) -> bytes:
    return zlib.adler32(content).to_bytes(4)


def _trim(folder: Path, added: int) -> None:
    """Drop the entries used longest ago. Listing them is slow, so it is done once in a twentieth of the bound."""
    global _bytes_until_trim
    _bytes_until_trim -= added
    if _bytes_until_trim > 0:
        return
    _bytes_until_trim, total = MAX_BYTES // 20, 0
    for status, path in sorted(
        ((path.stat(), path) for path in folder.iterdir()), key=lambda entry: -entry[0].st_mtime
    ):
        if (total := total + status.st_size) > MAX_BYTES:
            path.unlink(missing_ok=True)
