"""Resolving a run's shards on its workers. Finished shards are kept as checkpoints, so that a run can resume."""

import gc
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from secrets import token_hex
from time import time_ns

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.packing import packed
from rulebridge.core.progress import Progress
from rulebridge.core.versions import code_version, digest, libraries, stamps
from rulebridge.core.workers import ALONE, DEVICE, Task, Workers
from rulebridge.formats import Reading
from rulebridge.formats.chunks import Chunk, shards
from rulebridge.resolver import Resolver
from rulebridge.runs.corpus import Notes, read_all
from rulebridge.runs.shard_result import OutputOptions, ShardResult


@dataclass(frozen=True)
class ShardedRun:
    """Everything that a worker needs besides a shard. `token` identifies the run, so that it loads the rules once."""

    make_resolver: Callable[[], Resolver] = field(compare=False)
    options: OutputOptions = field(compare=False)
    token: str = field(default_factory=token_hex)

    def results(
        self, files: Sequence[Path], workers: Workers, checkpoints: Path | None, progress: Progress
    ) -> Generator[ShardResult, None, None]:
        """The result of each shard, in the order of the input."""
        resolver = _loaded(self).resolver  # so that a faulty rule is reported before any input is read
        all_shards = shards(files)
        first = list(islice(all_shards, 2))
        if len(first) > 1 and workers == Workers(jobs=None) and _needs_large_model(first[0], resolver):
            workers = ALONE
        tasks = (self._task(shard, checkpoints) for shard in chain(first, all_shards))
        results = workers.results(tasks, lambda kept: _is_current(ShardResult.unpack(kept), resolver))
        try:
            for share, data in results:
                result = ShardResult.unpack(data)
                if workers.cluster and not _has_same_files(result, resolver):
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
        return Task(shard[-1].share, partial(self._resolve, shard), checkpoint, sum(chunk.load for chunk in shard))

    def _key(self, shard: list[Chunk]) -> str:
        code = [code_version(), *libraries("torch", "transformers"), os.environ.get(DEVICE, "")]
        return digest([*code, *(part for chunk in shard for part in chunk.identity())])

    def _resolve(self, shard: list[Chunk]) -> bytes:
        loaded = _loaded(self)
        readers = (partial(_read, chunk, loaded.resolver.lang) for chunk in shard)
        with _garbage_collection_deferred():
            result = ShardResult.of(readers, loaded.resolver, self.options)
        lost = tuple(f"{chunk.lines()} are left out" for chunk in shard if chunk.reader and result.notes.unread)
        if self.options.documents and (gaps := [note for note in result.notes.unread if note.endswith(lost)]):
            raise RulebridgeError(f"{gaps[0]}; --write needs the whole file")
        if loaded.is_outdated():
            result.is_outdated = True
            result.notes.remarks["a rule, lexicon or model was saved during the run; run again before citing it"] = None
        return packed(result)


def _read(chunk: Chunk, language: str | None) -> list[Reading | RulebridgeError]:
    try:
        return read_all(partial(chunk.read, language))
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


def _needs_large_model(shard: list[Chunk], resolver: Resolver) -> bool:
    """The rule set depends on the language, so this may have to read the first document."""
    readings = (reading for chunk in shard for reading in Notes().readings(partial(_read, chunk, None)))
    language = resolver.lang or next((reading.document.language for reading in readings), None)
    return language is not None and any(model.is_large for model in resolver.rule_set(language).models)


def _is_current(checkpoint: ShardResult, resolver: Resolver) -> bool:
    return not checkpoint.is_outdated and _has_same_files(checkpoint, resolver)


def _has_same_files(result: ShardResult, resolver: Resolver) -> bool:
    """Whether a result was made with the rules, lexicons and models that this resolver has."""
    return all(versions == resolver.versions(language) for language, versions in result.versions.items())


class _LoadedResolver:
    def __init__(self, make_resolver: Callable[[], Resolver]) -> None:
        self.since = time_ns()
        self.resolver = make_resolver()

    def is_outdated(self) -> bool:
        """Whether one of its files was saved or removed after the resolver was made."""
        loaders = self.resolver.loaders.values()
        paths = {path for loader in loaders for path in (*loader.files, *loader.lexicon.files())}
        paths |= {file for loader in loaders for card in loader.models for file in card.parent.iterdir()}
        found = stamps(paths)
        return len(found) < len(paths) or any(changed > self.since for _, changed, *_ in found.values())


@lru_cache(maxsize=1)
def _loaded(run: ShardedRun) -> _LoadedResolver:
    return _LoadedResolver(run.make_resolver)
