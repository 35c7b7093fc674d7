"""Resolving a run's shards on its workers. Finished shards are kept as checkpoints, so that a run can resume."""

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
from rulebridge.formats.chunks import Chunk, shards
from rulebridge.resolver import Resolver
from rulebridge.runs.shard_result import OutputOptions, ShardResult

EDITED = " edited"  # appended to a version if one of its files was saved after it had been loaded


@dataclass(frozen=True)
class ShardedRun:
    """Everything that a worker needs besides a shard. `token` identifies the run, so that it loads the rules once."""

    make_resolver: Callable[[], Resolver] = field(compare=False)
    options: OutputOptions = field(compare=False)
    token: str = field(default_factory=token_hex)

    def results(
        self, files: Sequence[Path], workers: Workers, checkpoints: Path | None, progress: Callable[[float], None]
    ) -> Generator[ShardResult, None, None]:
        """The result of each shard, in the order of the input."""
        loaded = _loaded(self)  # so that a faulty rule is reported before any input is read
        tasks = (self._task(shard, checkpoints) for shard in shards(files))
        results = workers.results(tasks, lambda kept: loaded.is_current(ShardResult.unpack(kept)))
        try:
            for share, data in results:
                result = ShardResult.unpack(data)
                if workers.cluster and not loaded.has_same_files(result):
                    raise RulebridgeError(
                        "a worker has other rules, lexicons or models than this machine; give them the same files"
                    )
                yield result
                progress(share)
        finally:
            results.close()
            _loaded.cache_clear()

    def _task(self, shard: list[Chunk], checkpoints: Path | None) -> Task[float]:
        checkpoint = checkpoints / self._key(shard) if checkpoints else None
        return Task(shard[-1].share, partial(self._resolve, shard), checkpoint)

    def _key(self, shard: list[Chunk]) -> str:
        code = [code_version(), *libraries("torch", "transformers"), os.environ.get(DEVICE, "")]
        return digest([*code, *(part for chunk in shard for part in chunk.identity())])

    def _resolve(self, shard: list[Chunk]) -> bytes:
        loaded = _loaded(self)
        sources = (partial(_read, chunk, loaded.resolver.lang) for chunk in shard)
        with _garbage_collection_deferred():
            result = ShardResult.of(sources, loaded.resolver, self.options)
        cut = tuple(f"{chunk.path}:" for chunk in shard if chunk.reader)
        if self.options.documents and (gaps := [note for note in result.notes.unread if note.startswith(cut)]):
            raise RulebridgeError(f"{gaps[0]}; --write needs the whole file")
        result.versions = {language: loaded.version(language) for language in result.languages}
        return packed(result)


def _read(chunk: Chunk, language: str | None) -> list[Reading]:
    try:
        return list(chunk.read(language))
    except RulebridgeError as error:
        if not chunk.reader:
            raise
        raise RulebridgeError(f"{error}; {chunk.lines()} are left out") from None


@contextmanager
def _garbage_collection_deferred() -> Iterator[None]:
    """A shard's many objects live until it is done, so looking for garbage before that mostly wastes time."""
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.collect(1)
        gc.set_threshold(*usual)


class _VersionedResolver:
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

    def is_current(self, result: ShardResult) -> bool:
        """Whether a checkpoint was made with the rules, lexicons and models as they are now."""
        return all(EDITED not in version and version == self.version(name) for name, version in result.versions.items())

    def has_same_files(self, result: ShardResult) -> bool:
        """Whether a worker on another machine used the same files. Only content counts, since clocks may differ."""
        return all(
            self.version(name).startswith(version.removesuffix(EDITED)) for name, version in result.versions.items()
        )


@lru_cache(maxsize=1)
def _loaded(run: ShardedRun) -> _VersionedResolver:
    return _VersionedResolver(run.make_resolver)
