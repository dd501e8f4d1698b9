"""Work in the background runs only in the slices that it is given."""

import threading

import pytest

from jurassic_potions.ui.shell import background
from jurassic_potions.ui.shell.background import Background


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(background, "_PATIENCE_SECONDS", 60)
    yield (worker := Background())
    worker.close()


def test_work_waits_for_a_slice(worker):
    job = worker.start(lambda: 7)
    with pytest.raises(TimeoutError):
        job.result(0.05)
    assert worker.is_busy
    worker.work_for(60)
    assert (job.result(0), worker.is_busy) == (7, False)


def between_slices(worker):
    """Start some work, and leave it half done as a slice ends."""
    begun, going_on = threading.Event(), threading.Event()
    job = worker.start(lambda: (begun.set(), going_on.wait(), (lambda: 7)())[-1])
    while not begun.is_set():
        worker.work_for(0.01)
    going_on.set()
    return job


def test_work_stops_at_the_end_of_a_slice_and_goes_on_in_the_next(worker):
    job = between_slices(worker)
    with pytest.raises(TimeoutError):
        job.result(0.05)
    worker.finish()
    assert job.result(0) == 7


def test_work_that_has_begun_goes_on_alone_if_no_slice_comes(worker, monkeypatch):
    monkeypatch.setattr(background, "_PATIENCE_SECONDS", 0.01)
    assert between_slices(worker).result(60) == 7


def test_closing_drops_the_work_that_has_not_begun(worker):
    first, second = between_slices(worker), worker.start(lambda: 8)
    worker.close()
    assert (first.done(), second.done()) == (True, False)


def test_an_error_is_kept_for_whoever_asks_for_the_result(worker):
    job = worker.start(lambda: 1 / 0)
    worker.finish()
    assert isinstance(job.exception(0), ZeroDivisionError)
