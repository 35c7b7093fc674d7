"""Doing independent shards of work in this process, in several, or on a Dask cluster, with the results in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from threading import Lock, Thread
from time import sleep
from typing import Any, Generic, NamedTuple, TypeVar

from rulebridge.core.cache import caching, is_caching, read_checked, write_checked
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.versions import code_version

AHEAD = 3  # shards under way for each worker: enough to keep it busy, and a bound on memory
PATIENCE = 30  # seconds to wait for a scheduler, and for its first worker
DEVICE = "RULEBRIDGE_DEVICE"
THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
T = TypeVar("T")
_one_at_a_time = Lock()  # a Dask worker may have several threads, but it has one working folder


class Task(NamedTuple, Generic[T]):
    label: T  # comes back with the result
    work: Callable[[], bytes]
    checkpoint: Path | None  # where the result is kept, so that an interrupted job need not do it again


@dataclass(frozen=True)
class Workers:
    jobs: int = 1
    cluster: str | None = None  # the address of a Dask scheduler

    def results(
        self, tasks: Iterable[Task[T]], is_current: Callable[[bytes], bool] = lambda result: True
    ) -> Generator[tuple[T, bytes], None, None]:
        """Tasks are taken only as results are. A checkpoint stands in for its task if `is_current` accepts it."""
        tasks, waiting = iter(tasks), deque[tuple[T, Future[bytes]]]()
        first = list(islice(tasks, 2))
        with self._pool(is_worth_it=len(first) > 1) as (submit, width):
            for task in chain(first, tasks):
                kept = read_checked(task.checkpoint) if task.checkpoint else None
                future = _finished(kept) if kept is not None and is_current(kept) else _start(task, submit)
                waiting.append((task.label, future))
                while waiting and (waiting[0][1].done() or len(waiting) >= AHEAD * max(width(), 1)):
                    yield _outcome(*waiting.popleft())
            while waiting:
                yield _outcome(*waiting.popleft())

    @contextmanager
    def _pool(self, is_worth_it: bool) -> Iterator[tuple["Submit", Callable[[], int]]]:
        """How to start a piece of work, and how to learn the number of workers."""
        setting = _Setting(Path.cwd(), os.environ.get(DEVICE), is_caching(), code_version() if self.cluster else None)
        if self.cluster:
            with _cluster(self.cluster) as (executor, width):
                yield lambda work: executor.submit(setting.do, work), width
        elif self.jobs > 1 and is_worth_it:
            with _processes(self.jobs) as executor:
                yield lambda work: executor.submit(setting.do, work), lambda: self.jobs
        else:
            yield lambda work: _finished(work()), lambda: 1


ALONE = Workers()
Submit = Callable[[Callable[[], bytes]], Future[bytes]]


def _start(task: Task[Any], submit: Submit) -> Future[bytes]:
    """A result is kept as soon as it is there, whatever happens to the shards before it; only then is it handed on."""
    kept, checkpoint = Future[bytes](), task.checkpoint

    def keep(future: Future[bytes]) -> None:
        try:
            result = future.result()
        except BaseException as error:
            kept.set_exception(error)
            return
        if checkpoint:
            with suppress(RulebridgeError):  # a job that cannot be resumed can still be done
                write_checked(checkpoint, result)
        kept.set_result(result)

    submit(task.work).add_done_callback(keep)
    return kept


def _finished(result: bytes) -> Future[bytes]:
    future = Future[bytes]()
    future.set_result(result)
    return future


def _outcome(label: T, future: Future[bytes]) -> tuple[T, bytes]:
    return label, future.result()


@dataclass(frozen=True)
class _Setting:
    """What a worker takes over from the process that sends it work."""

    folder: Path
    device: str | None
    is_caching: bool
    code: str | None

    def do(self, work: Callable[[], bytes]) -> bytes:
        if self.code and self.code != code_version():
            raise RulebridgeError("a worker has another version of rulebridge or its libraries; install the same")
        with _one_at_a_time, chdir(self.folder if self.folder.is_dir() else "."), caching(self.is_caching):
            os.environ.pop(DEVICE, None)
            os.environ.update({DEVICE: self.device} if self.device else {})
            return work()


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    from joblib import cpu_count
    from joblib.externals.loky import ProcessPoolExecutor

    threads = {name: os.environ.get(name, str(max(cpu_count() // jobs, 1))) for name in THREADS}
    executor = ProcessPoolExecutor(jobs, initializer=_serve, initargs=(os.getpid(),), env=threads)
    try:
        yield executor
    except BrokenExecutor:
        raise RulebridgeError("a worker died, perhaps for lack of memory; try again with fewer --jobs") from None
    finally:
        executor.shutdown(kill_workers=True)


def _serve(parent: int) -> None:
    """Ctrl+C is for the main process to handle; and if that is killed, its workers end too."""

    def follow() -> None:
        while os.getppid() == parent:
            sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere, a process keeps its dead parent's number
        Thread(target=follow, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Dask itself gives a dead worker's shards to another."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise RulebridgeError("--cluster needs Dask: pip install 'rulebridge[cluster]'") from None
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise RulebridgeError(f"no Dask scheduler answers at '{address}': {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise RulebridgeError(f"the cluster at '{address}' has no workers") from None
        try:
            yield client.get_executor(pure=False), lambda: len(client.nthreads())
        except (KilledWorker, CancelledError, ConnectionError, CommClosedError) as error:
            raise RulebridgeError(f"the cluster at '{address}' failed: {error}; run again to resume") from None
