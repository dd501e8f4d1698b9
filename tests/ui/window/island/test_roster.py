"""The row of portraits beside an island."""

from tests.island.scenarios import text_of
from tests.ui.window.lesson.ways import drawn


def test_the_badges_of_a_large_party_shrink_with_its_portraits(player, monkeypatch):
    player.play_level(text_of("BL" + "S" * 16 + " " + "." * 17 + "O", ""))
    tile = player.app.ui.named("unit:scout-1").box
    player.app.change_settings(effects_volume=0)  # so that the cached panel is drawn afresh
    (badge,) = [
        side
        for picture, centre, side, *_ in drawn(player, monkeypatch, "picture")
        if picture == "effects/dot" and tile.contains(centre)
    ]
    assert badge < 0.55 * tile.w
