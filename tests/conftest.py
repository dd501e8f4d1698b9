import os

import pytest
from hypothesis import settings

# As the program does. NumPy's threads would spend longer waiting for each other than working.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """Each of the many processes that the tests start would compile all that it imports."""
    if hasattr(config, "cache") and os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(config.cache.mkdir("bytecode")))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's saves or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("JURASSIC_POTIONS_HOME", str(folder))
    return folder
