"""Showing the progress of a long step, such as parsing a novel, below the progress bar of the command that runs it.

Where no command shows a bar, the items simply pass through:

>>> list(tracked(["a", "b"], "Parsing"))
['a', 'b']
"""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich import progress

T = TypeVar("T")
Progress = Callable[[float], None]  # takes the share of the work that is done, from 0 to 1

current_bars: "ContextVar[progress.Progress | None]" = ContextVar("progress bars", default=None)


def unshown(share: float) -> None:
    """The `Progress` of work that nobody watches."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole from one share to the other."""
    return lambda share: progress(start + share * (end - start))


def portions(progress: Progress, work: Sequence[float]) -> list[Progress]:
    """The progress of each of several steps, from how much work each is.

    >>> first, second = portions(print, [1, 3])
    >>> second(0.5)
    0.625
    """
    edges = [done / (sum(work) or 1) for done in accumulate(work, initial=0)]
    return [portion(progress, start, end) for start, end in pairwise(edges)]


def tracked(
    items: Iterable[T], description: str, total: float | None = None, size: Callable[[T], float] = lambda item: 1
) -> Iterator[T]:
    """Yield the items. The bar advances by each one's `size` towards `total`, by default their number."""
    if (bars := current_bars.get()) is None:
        yield from items
        return
    task = bars.add_task(f"  {description}", total=len(items) if total is None and isinstance(items, Sized) else total)
    try:
        for item in items:
            yield item
            bars.advance(task, size(item))
    finally:
        bars.remove_task(task)


@contextmanager
def bars_hidden() -> Iterator[None]:
    """For a library that draws a bar of its own."""
    if (bars := current_bars.get()) is None:
        yield
        return
    bars.stop()
    try:
        yield
    finally:
        bars.start()
