"""Work in the background keeps out of the way unless somebody waits for it."""

import sys
import threading

import pytest

from jurassic_potions.play.parallel.background_thread import BackgroundThread


@pytest.fixture
def worker():
    yield (worker := BackgroundThread("test", rest_seconds=60, work_seconds=60))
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


def test_work_goes_on_alone_after_a_rest():
    worker = BackgroundThread("test", rest_seconds=0.01, work_seconds=0.01)
    assert between_slices(worker).result(60) == 7


def test_work_that_is_waited_for_is_not_slowed_by_tracing(worker):
    job = worker.start(lambda: (lambda: sys.gettrace())())
    worker.finish()
    assert job.result(0) is None


def test_waiting_for_one_job_does_not_let_the_next_run_on(worker):
    first, second = worker.start(lambda: 7), worker.start(lambda: 8)
    worker.finish(most_jobs=1)
    with pytest.raises(TimeoutError):
        second.result(0.05)
    assert first.result(0) == 7


def test_closing_drops_the_work_that_has_not_begun(worker):
    first, second = between_slices(worker), worker.start(lambda: 8)
    worker.close()
    assert (first.result(0), second.cancelled()) == (7, True)


def test_an_error_is_kept_for_whoever_asks_for_the_result(worker):
    job = worker.start(lambda: 1 / 0)
    worker.finish()
    assert isinstance(job.exception(0), ZeroDivisionError)
