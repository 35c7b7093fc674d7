"""Showing the progress of a long step, such as parsing a novel, below the progress bar of the command that runs it.

Where no command shows a bar, the items simply pass through:

>>> list(tracked(["a", "b"], "Parsing"))
['a', 'b']
"""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextvars import ContextVar
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
current_bars: "ContextVar[Progress | None]" = ContextVar("progress bars", default=None)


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
