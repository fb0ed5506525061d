"""A short run of the fuzzer, and proof that it can see a fault."""

import signal

import pytest

import i7lite
from tests import fuzzing


def test_nothing_damaged_causes_an_internal_error_or_a_hang():
    rounds = list(fuzzing.fuzz(300, seed=0))
    assert [fault for each in rounds for fault in each.faults] == []
    assert {sort for each in rounds for sort in each.tried} == {"story", "save", "command"}


def spin(*_):
    while True:
        pass


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer")
@pytest.mark.parametrize(("broken", "name"), [(lambda *_: 1 / 0, "ZeroDivision"), (spin, "Hang")])
def test_a_fault_is_reported(monkeypatch, broken, name):
    def check(path):
        signal.setitimer(signal.ITIMER_PROF, 0.01)  # so as not to wait for the watchdog
        broken()

    monkeypatch.setattr(i7lite, "check", check)
    (played,) = fuzzing.fuzz(1, seed=0)
    assert [name in fault.details for fault in played.faults] == [True] * fuzzing.STORIES
