"""Using several cores within one process.

Threads help where the work is done by a library that releases Python's lock, as onnxruntime and PyTorch do.

>>> list(in_threads(len, ["a", "house"], threads=2))
[1, 5]
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import ContextVar, copy_context
from functools import cache
from itertools import islice
from threading import Event, Lock, Semaphore
from typing import TypeVar

THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

T = TypeVar("T")
R = TypeVar("R")

_stop_signals = ContextVar[tuple[Event, ...]]("of each `in_threads` that this code runs under", default=())
_is_fetching = Lock()


@cache
def core_count() -> int:
    from joblib import cpu_count  # unlike os.cpu_count, it respects the limits of a container or a batch job

    return int(cpu_count())


def thread_count() -> int:
    """How many threads a model may use in this process: all the cores, or in a worker its share of them."""
    setting = os.environ.get(THREADS[0], "")
    return max(int(setting), 1) if setting.isdecimal() else core_count()


def free_core() -> Semaphore:
    """`with free_core():` waits until one is. More threads than cores would slow the parser that feeds them."""
    return _cores(thread_count())


_cores = cache(Semaphore)


def in_threads(function: Callable[[T], R], items: Iterable[T], threads: int) -> Iterator[R]:
    """`map` in so many further threads; with 0, in this one. This thread fetches the next items in the meantime.

    The function sees the caller's context variables, such as whether the cache is on. After an error or Ctrl+C, work
    that is under way ends at its next item in an `in_threads` of its own, so that a long text is not finished first.
    """
    if not threads:
        yield from map(function, _until_stopped(items))
        return
    pool, waiting, stop = ThreadPoolExecutor(threads), deque[Future[R]](), Event()

    def call(item: T) -> R:
        _stop_signals.set((*_stop_signals.get(), stop))
        return function(item)

    def started() -> Iterator[Future[R]]:
        try:
            for item in _until_stopped(items if isinstance(items, Sized) else _on_own_core(iter(items))):
                yield pool.submit(copy_context().run, call, item)
        except Exception as error:  # it is raised in its turn, after the results of the earlier items
            (failed := Future[R]()).set_exception(error)
            yield failed

    try:
        for future in started():
            waiting.append(future)
            while waiting and (waiting[0].done() or len(waiting) >= 2 * threads):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def threads_for(tasks: int) -> int:
    """How many further threads pay for so many tasks."""
    return min(tasks, thread_count()) if tasks > 1 and thread_count() > 1 else 0


def _on_own_core(items: Iterator[T]) -> Iterator[T]:
    """Only one thread takes a core for fetching, so that some are always left for the work that it may wait for."""
    while True:
        with ExitStack() as stack:
            if thread_count() > 1 and _is_fetching.acquire(blocking=False):
                stack.callback(_is_fetching.release)
                stack.enter_context(free_core())
            fetched = list(islice(items, 1))
        if not fetched:
            return
        yield fetched[0]


def _until_stopped(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        if any(signal.is_set() for signal in _stop_signals.get()):
            raise CancelledError
        yield item
