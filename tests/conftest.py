import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch a real player's saves or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("JURASSIC_POTIONS_HOME", str(folder))
    return folder
