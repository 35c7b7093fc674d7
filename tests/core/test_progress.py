import time
from functools import partial

from rich.progress import Progress

from rulebridge.cli.terminal import progress_bar
from rulebridge.core.progress import current_bars, tracked
from rulebridge.core.workers import Task, Workers


def test_a_long_step_has_a_bar_that_moves_and_then_goes():
    with progress_bar("Resolving"):
        bars = current_bars.get()
        shares = [bars.tasks[-1].percentage for _ in tracked(["a", "bcd", "efgh"], "Parsing", total=8, size=len)]
        assert shares == [0, 12.5, 50] and [task.description for task in bars.tasks] == ["Resolving"]
    assert current_bars.get() is None


def test_a_step_in_another_process_has_a_bar_too(tmp_path):
    seen = tmp_path / "seen"

    class Bars(Progress):
        def update(self, task, **state):
            if state == {"description": "  Parsing", "completed": 50, "visible": True}:
                seen.touch()

    def work(patience):
        for item in tracked("ab", "Parsing"):
            while item == "b" and not seen.exists() and time.time() < patience:
                time.sleep(0.05)
        return b""

    token = current_bars.set(bars := Bars())
    list(Workers(2).results(Task(n, partial(work, time.time() + 60), None) for n in range(2)))
    current_bars.reset(token)
    assert seen.exists() and not bars.tasks
