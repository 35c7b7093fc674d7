"""A run's input as shards, each resolved by whichever worker is free, and kept until the run is done."""

import gc
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from secrets import token_hex
from time import time_ns

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.packing import packed
from rulebridge.core.versions import code_version, digest, files_version, libraries, stamps
from rulebridge.core.workers import DEVICE, Task, Workers
from rulebridge.formats import Reading
from rulebridge.formats.pieces import Piece, shards
from rulebridge.resolver import Resolver
from rulebridge.runs.parts import OutputOptions, ShardResult

EDITED = " edited"  # after the version of files that were saved while they were in use


@dataclass(frozen=True)
class ShardedRun:
    """All that a worker needs besides a shard. It loads the rules once for each order."""

    make_resolver: Callable[[], Resolver] = field(compare=False)
    wanted: OutputOptions = field(compare=False)
    token: str = field(default_factory=token_hex)

    def parts(
        self, files: Sequence[Path], workers: Workers, checkpoints: Path | None, progress: Callable[[float], None]
    ) -> Generator[ShardResult, None, None]:
        """In the order of the input."""
        loaded = _loaded(self)  # so that a faulty rule is reported before any input is read
        tasks = (self._task(shard, checkpoints) for shard in shards(files))
        results = workers.results(tasks, lambda kept: loaded.vouches_for(ShardResult.unpack(kept)))
        try:
            for share, result in results:
                part = ShardResult.unpack(result)
                if workers.cluster and not loaded.agrees_with(part):
                    raise RulebridgeError(
                        "a worker has other rules, lexicons or models than this machine; give them the same files"
                    )
                yield part
                progress(share)
        finally:
            results.close()
            _loaded.cache_clear()

    def _task(self, shard: list[Piece], checkpoints: Path | None) -> Task[float]:
        checkpoint = checkpoints / self._key(shard) if checkpoints else None
        return Task(shard[-1].share, partial(self._fill, shard), checkpoint)

    def _key(self, shard: list[Piece]) -> str:
        code = [code_version(), *libraries("torch", "transformers"), os.environ.get(DEVICE, "")]
        return digest([*code, *(part for piece in shard for part in piece.identity())])

    def _fill(self, shard: list[Piece]) -> bytes:
        loaded = _loaded(self)
        sources = (partial(_read, piece, loaded.resolver.lang) for piece in shard)
        with _collecting_afterwards():
            part = ShardResult.of(sources, loaded.resolver, self.wanted)
        cut = tuple(f"{piece.path}:" for piece in shard if piece.reader)
        if self.wanted.documents and (gaps := [note for note in part.notes.unread if note.startswith(cut)]):
            raise RulebridgeError(f"{gaps[0]}; --write needs the whole file")
        part.versions = {language: loaded.version(language) for language in part.languages}
        return packed(part)


def _read(piece: Piece, language: str | None) -> list[Reading]:
    try:
        return list(piece.read(language))
    except RulebridgeError as error:
        if not piece.reader:
            raise
        raise RulebridgeError(f"{error}; {piece.lines()} are left out") from None


@contextmanager
def _collecting_afterwards() -> Iterator[None]:
    """A shard's many objects live until it is done, so looking for garbage before that mostly wastes time."""
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.collect(1)
        gc.set_threshold(*usual)


class _Loaded:
    """A resolver, and the versions of its rules, lexicons and models."""

    def __init__(self, make_resolver: Callable[[], Resolver]) -> None:
        self.since = time_ns()
        self.resolver = make_resolver()

    def version(self, language: str) -> str:
        self.resolver.rule_set(language)
        loader = self.resolver.loader(language)
        models = (file for card in loader.models for file in sorted(card.parent.iterdir()))
        found = stamps(paths := dict.fromkeys([*loader.files, *models, *loader.lexicon.files()]))
        is_edited = len(found) < len(paths) or any(changed > self.since for _, changed, *_ in found.values())
        return files_version(paths) + EDITED * is_edited

    def vouches_for(self, part: ShardResult) -> bool:
        """Whether a part from an earlier run is what this one would make."""
        return all(EDITED not in version and version == self.version(name) for name, version in part.versions.items())

    def agrees_with(self, part: ShardResult) -> bool:
        """By content alone, since the machines' clocks may differ."""
        return all(
            self.version(name).startswith(version.removesuffix(EDITED)) for name, version in part.versions.items()
        )


@lru_cache(maxsize=1)
def _loaded(order: ShardedRun) -> _Loaded:
    return _Loaded(order.make_resolver)
