"""Whatever a save's `[meta]` says, either it is refused or the window can play and list it."""

import pytest

from jurassic_potions.files import places
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.storage.saves import write_save
from tests.play.sittings import begin, save_of

NONSENSE = {"code": "log.added", "args": {"who": 3, "what": {"code": "", "args": {"n": "x"}}}}
ODD_MARKS = [
    {"tutorial_step": 3},
    {"tutorial_step": 99, "tutorial": "class", "tutorial_version": 99},
    {"tutorial_step": -1, "tutorial": "island", "tutorial_version": -1},
    {"mission": "the-fork", "two_players": True, "any_shape": True, "tutorial": "?"},
    {"mission": "round-up", "level": "A surprise class", "shape": "?", "day": "{x}"},
    {
        "groups": {"1": ["nobody", "snape", "ship"], "x": []},
        "log": [{"tick": -5, "message": NONSENSE}],
        "stage": NONSENSE,
        "saved_at": "0001-01-01T00:00:00+23:59",
        "tick": -1,
        "outcome": "won",
    },
]


@pytest.mark.parametrize("game", ["lesson", "class", "round-up", "voyage"])
def test_odd_marks_are_refused_or_harmless(player, game):
    contents, refused = save_of(begin(game)), 0
    for number, marks in enumerate(ODD_MARKS):
        path = places.saves_folder() / f"{number}.toml"
        write_save(path, contents | {"meta": contents["meta"] | marks})
        try:
            open_file(path)
        except BadFileError:
            refused += 1
            continue
        player.drop(path)
        if game == "voyage":
            player.click("sail:1")
        player.key("1", "space")
        player.wait(0.5)
        player.press("menu", "load")
        player.wait(1)
        player.press("back", "title")
        assert player.seen["screen"] == "Title"
    assert refused == (3 if game == "voyage" else 0)
