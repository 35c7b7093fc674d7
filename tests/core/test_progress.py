from rulebridge.cli.terminal import progress_bar
from rulebridge.core.progress import current_bars, tracked


def test_a_long_step_has_a_bar_that_moves_and_then_goes():
    with progress_bar("Resolving"):
        bars = current_bars.get()
        shares = [bars.tasks[-1].percentage for _ in tracked(["a", "bcd", "efgh"], "Parsing", total=8, size=len)]
        assert shares == [0, 12.5, 50] and [task.description for task in bars.tasks] == ["Resolving"]
    assert current_bars.get() is None
