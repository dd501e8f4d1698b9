import gc
import itertools
import os
import shutil

import pytest
from hypothesis import settings

# As the program does. NumPy's threads would spend longer waiting for each other than working.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run leaves ten thousand small files, which a disk can take a minute to clear away.
if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 2**31:
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")

_homes = itertools.count()


def pytest_configure(config):
    """Each of the many processes that the tests start would compile all that it imports."""
    if hasattr(config, "cache") and os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(config.cache.mkdir("bytecode")))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Search for garbage as the program does: seldom, and never in what has been imported."""
    gc.set_threshold(20_000)
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@pytest.fixture(scope="session", autouse=True)
def _no_waiting_for_the_disk():
    """Only a power cut could show the difference. Tests of a slow or full disk patch this again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)  # which also fails for a file that is closed
        yield


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """No test may touch a real player's saves or settings."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path") / "home"
    else:  # most tests write nothing, and thousands of empty folders are slow to clear away
        folder = tmp_path_factory.getbasetemp() / f"home-{next(_homes)}"
    monkeypatch.setenv("JURASSIC_POTIONS_HOME", str(folder))
    return folder
