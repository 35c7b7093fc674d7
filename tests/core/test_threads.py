import threading
from itertools import count

import pytest

from rulebridge.core.cache import caching, is_caching
from rulebridge.core.threads import free_core, in_threads


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")


def test_results_keep_their_order_though_a_later_one_is_ready_first():
    second_is_done = threading.Event()

    def work(number):
        assert second_is_done.wait(60) if number == 0 else second_is_done.set() is None
        return number

    assert list(in_threads(work, range(2), 2)) == [0, 1]


def test_an_endless_stream_is_read_only_a_little_ahead():
    stream = count()
    assert next(in_threads(str, stream, 2)) == "0" and next(stream) <= 4


def test_threads_see_that_the_cache_is_off():
    with caching(False):
        assert list(in_threads(lambda _: is_caching(), range(3), 2)) == [False] * 3


def test_an_error_in_the_stream_comes_after_the_earlier_results():
    def stream():
        yield from "ab"
        raise OSError("the disk is gone")

    results = []
    with pytest.raises(OSError, match="the disk is gone"):
        results.extend(in_threads(str.upper, stream(), 2))
    assert results == ["A", "B"]


def test_after_ctrl_c_endless_work_in_a_thread_ends():
    has_started = threading.Event()

    def endless(_):
        for _ in in_threads(str, count(), 0):
            has_started.set()

    def interrupted():
        yield 1
        assert has_started.wait(60)
        raise KeyboardInterrupt

    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        list(in_threads(endless, interrupted(), 1))
    assert threading.active_count() <= before


def test_streams_that_feed_each_other_leave_a_core_for_the_work():
    def double(number):
        with free_core():
            return 2 * number

    stream = iter(range(5))
    for _ in range(3):
        stream = in_threads(double, stream, 1)
    assert list(stream) == [0, 8, 16, 24, 32]
