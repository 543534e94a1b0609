import threading

import pytest

from hipfront.source.stack import TooDeepError, deeper, with_known_stack


def descend(levels, at_bottom):
    return deeper(100, descend, levels - 1, at_bottom) if levels else at_bottom()


def our_threads():
    return [thread for thread in threading.enumerate() if thread.name == "hipfront"]


def test_a_thread_is_kept_until_the_compile_ends():
    threads = with_known_stack(lambda: {descend(20, threading.current_thread) for _ in range(50)})
    assert len(threads) == 1
    assert threads != {threading.current_thread()}
    assert not our_threads()


def test_no_thread_is_kept_outside_a_compile():
    assert descend(20, threading.current_thread) is not threading.current_thread()
    assert not our_threads()


def test_an_exception_comes_back_through_every_thread():
    with pytest.raises(ZeroDivisionError):
        with_known_stack(lambda: descend(50, lambda: 1 / 0))
    assert not our_threads()


def test_endless_recursion_is_stopped():
    with pytest.raises(TooDeepError):
        with_known_stack(lambda: descend(-1, None))
    assert not our_threads()
