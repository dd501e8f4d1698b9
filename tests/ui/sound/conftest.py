import pytest

from tests.ui.sound.fakes import SMALL_BOOK, FakeDevice


@pytest.fixture
def sounds(tmp_path):
    path = tmp_path / "sounds.toml"
    path.write_text(SMALL_BOOK)
    return path


@pytest.fixture
def device():
    return FakeDevice()
