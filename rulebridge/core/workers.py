"""Running independent tasks in this process, in several processes, or on a Dask cluster.

The results come back in the order of the tasks, wherever they ran:

>>> list(Workers().results(Task(word, word.encode, None) for word in ("a", "b")))
[('a', b'a'), ('b', b'b')]
"""

import os
import signal
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import chdir, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Lock, Thread
from time import sleep
from typing import Any, Generic, NamedTuple, TypeVar

from rulebridge.core import user_code
from rulebridge.core.cache import caching, is_caching, read_checked, write_checked
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.threads import THREADS, core_count
from rulebridge.core.versions import code_version
from rulebridge.core.worker_progress import bar_for_each_worker, send_steps

TASKS_PER_WORKER = 3  # under way at once: enough to keep it busy, and a bound on memory
MIN_SHARDS = 2  # for each process: with less work, starting it takes longer than it saves
MAX_AUTOMATIC_JOBS = 16
WORKER_MEMORY = 3 * 2**29  # bytes to allow for a process with spaCy and the models loaded
CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))
TIMEOUT = 30  # seconds to wait for a scheduler, and for its first worker
DEVICE = "RULEBRIDGE_DEVICE"
T = TypeVar("T")
_one_at_a_time = Lock()  # a Dask worker may have several threads, but it has one working folder


class Task(NamedTuple, Generic[T]):
    label: T  # comes back with the result
    work: Callable[[], bytes]
    checkpoint: Path | None  # where the result is kept, so that an interrupted job need not do it again
    size: float = 1  # in shards of the usual size


@dataclass(frozen=True)
class Workers:
    jobs: int | None = 1  # None: as many as the work, the cores and the memory allow
    cluster: str | None = None  # the address of a Dask scheduler

    def results(
        self, tasks: Iterable[Task[T]], is_current: Callable[[bytes], bool] = lambda result: True
    ) -> Generator[tuple[T, bytes], None, None]:
        """Tasks start only as fast as results are used. A checkpoint that `is_current` replaces its task."""
        tasks, waiting = iter(tasks), deque[tuple[T, Future[bytes]]]()
        first = list(islice(tasks, 2))
        jobs = 1 if len(first) < 2 or self.cluster else self.jobs
        if jobs is None:
            jobs = _affordable_jobs()
            first += islice(tasks, MIN_SHARDS * jobs)
            jobs = min(jobs, len(first), int(sum(task.size for task in first) / MIN_SHARDS))
        with self._pool(jobs) as (submit, size):
            for task in chain(first, tasks):
                kept = read_checked(task.checkpoint) if task.checkpoint else None
                future = _finished(kept) if kept is not None and is_current(kept) else _start(task, submit)
                waiting.append((task.label, future))
                while waiting and (waiting[0][1].done() or len(waiting) >= TASKS_PER_WORKER * max(size(), 1)):
                    yield _wait_for(*waiting.popleft())
            while waiting:
                yield _wait_for(*waiting.popleft())

    @contextmanager
    def _pool(self, jobs: int) -> Iterator[tuple["Submit", Callable[[], int]]]:
        """Gives a function that starts a task, and one that returns the current number of workers."""
        code, features = code_version() if self.cluster else None, tuple(user_code.loaded())
        environment = _Environment(Path.cwd(), os.environ.get(DEVICE), is_caching(), code, features)
        if self.cluster and features:
            raise RulebridgeError("--features does not reach a cluster; install the features as a plug-in there")
        if self.cluster:
            with _cluster(self.cluster) as (executor, size):
                yield lambda work: executor.submit(environment.do, work), size
        elif jobs > 1:
            with _processes(jobs) as executor:
                yield lambda work: executor.submit(environment.do, work), lambda: jobs
        else:
            yield lambda work: _finished(work()), lambda: 1


ALONE = Workers()  # no workers: everything runs in this process
Submit = Callable[[Callable[[], bytes]], Future[bytes]]


def _affordable_jobs() -> int:
    import psutil

    memory: int = psutil.virtual_memory().available
    for limit in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # there is none
            memory = min(memory, int(limit.read_text()))
    return min(core_count(), memory // WORKER_MEMORY, MAX_AUTOMATIC_JOBS)


def _start(task: Task[Any], submit: Submit) -> Future[bytes]:
    """The checkpoint is written as soon as the task is done, even if earlier tasks are still running."""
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


def _wait_for(label: T, future: Future[bytes]) -> tuple[T, bytes]:
    return label, future.result()


@dataclass(frozen=True)
class _Environment:
    """The settings that a worker takes over from the process that sends it work."""

    folder: Path
    device: str | None
    is_caching: bool
    code: str | None
    features: tuple[Path, ...]

    def do(self, work: Callable[[], bytes]) -> bytes:
        if self.code and self.code != code_version():
            raise RulebridgeError("a worker has another version of rulebridge or its libraries; install the same")
        with _one_at_a_time, chdir(self.folder if self.folder.is_dir() else "."), caching(self.is_caching):
            os.environ.pop(DEVICE, None)
            os.environ.update({DEVICE: self.device} if self.device else {})
            user_code.load(self.features)
            return work()


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    from joblib.externals.loky import ProcessPoolExecutor

    warnings.filterwarnings("ignore", "A worker stopped")  # loky replaces a worker that has grown much, and says so
    threads = {name: os.environ.get(name, str(max(core_count() // jobs, 1))) for name in THREADS}
    with bar_for_each_worker() as steps:
        executor = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(os.getpid(), steps), env=threads)
        try:
            yield executor
        except BrokenExecutor:
            raise RulebridgeError(
                "a worker died, perhaps for lack of memory; run again with fewer --jobs, such as --jobs 1"
            ) from None
        finally:
            executor.shutdown(kill_workers=True)


def _start_worker(parent: int, steps: Connection | None) -> None:
    """Ctrl+C is for the main process to handle; and if that is killed, its workers end too."""

    def follow() -> None:
        while os.getppid() == parent:
            sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere, a process keeps its dead parent's number
        Thread(target=follow, daemon=True).start()
    if steps:
        send_steps(steps)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Dask itself gives a dead worker's shards to another."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise RulebridgeError("--cluster needs Dask: pip install 'rulebridge[cluster]'") from None
    try:
        client = Client(address, timeout=TIMEOUT, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise RulebridgeError(f"no Dask scheduler answers at '{address}': {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=TIMEOUT)
        except TimeoutError:
            raise RulebridgeError(f"the cluster at '{address}' has no workers") from None
        try:
            yield client.get_executor(pure=False), lambda: len(client.nthreads())
        except (KilledWorker, CancelledError, ConnectionError, CommClosedError) as error:
            raise RulebridgeError(f"the cluster at '{address}' failed: {error}; run again to resume") from None
