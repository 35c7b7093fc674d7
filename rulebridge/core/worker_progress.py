"""Showing what the worker processes are doing. A shard that is a whole novel takes minutes."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from threading import Thread
from time import sleep
from typing import Any

from rulebridge.core.progress import current_bars

INTERVAL = 0.5  # seconds between a worker's messages


@contextmanager
def bar_for_each_worker() -> Iterator[Connection | None]:
    """Gives the connection for `send_steps`, or None if no bars are shown."""
    if not (bars := current_bars.get()) or bars.disable:
        yield None
        return
    receiver, sender = Pipe(duplex=False)

    def show() -> None:
        tasks = defaultdict[int, Any](lambda: bars.add_task("", visible=False))
        for worker, step, percentage in iter(receiver.recv, None):
            # At 100, rich would stop the bar's spinner and clock for good.
            bars.update(tasks[worker], description=step, completed=min(percentage, 99), visible=bool(step))
        for task in tasks.values():
            bars.remove_task(task)

    (thread := Thread(target=show, daemon=True)).start()
    try:
        yield sender
    finally:
        sender.send(None)
        thread.join()


def send_steps(sender: Connection) -> None:
    """From now on, this process reports the step that it began last."""
    from rich.progress import Progress

    current_bars.set(bars := Progress(disable=True))

    def send() -> None:
        with suppress(OSError):  # the main process has ended
            while True:
                steps = [("", 0.0), *((task.description, task.percentage) for task in bars.tasks)]
                sender.send((os.getpid(), *steps[-1]))  # so short a message is written whole, without a lock
                sleep(INTERVAL)

    Thread(target=send, daemon=True).start()
