import pytest

from tests.ui.home import tune
from tests.ui.window.lesson.ways import SMALL_CLASS

_PEACE = """
[lesson]
cronies.attacks = false
cronies.pace = 0
students.pace = 0
snape.pace = 0
malfoy.pace = {malfoys_pace}
full_class.normal.goyle_brews = false
full_class.hard.goyle_brews = false
"""


@pytest.fixture
def enter(reopen):
    """Start a quiet game. The small class has Tonic (123), Draught (1234) and Balm up."""

    def start(game=SMALL_CLASS, *, difficulty="normal", malfoys_pace=0, seed=0):
        tune(_PEACE.format(malfoys_pace=malfoys_pace))
        player = reopen()
        player.app.change_settings(pauses_offered=True)
        player.play(game, difficulty=difficulty, seed=seed)
        player.heard = []
        player.app.speaker.play = player.heard.append
        return player

    return start
