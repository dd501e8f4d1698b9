"""A panel that is drawn from the cache is the same as one that is laid out afresh."""

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.ui.board.panels.cache import ElementCache
from tests.ui.window.voyage import ways


def frame(player):
    player.app.inputs += 1  # so that every part is looked at
    player.window.paint()
    ui = player.app.ui
    spots = [(spot.name, spot.box, spot.hint, spot.hides, bool(spot.action)) for spot in ui.spots]
    return (
        spots,
        list(ui.written),
        list(ui.cards),
        ui._drawing.build().quads[:, [0, 1, 2, 3, 9, 10, 11, 12]].tolist(),
    )


def assert_as_if_fresh(player):
    scene = player.game.scene
    scene.effects.clear()
    frame(player)  # so that the labels have settled
    cached, kept = frame(player), scene.cache
    scene.cache = ElementCache(player.app)
    assert cached == frame(player)
    scene.cache = kept


@pytest.mark.parametrize(
    ("game", "bot"),
    [("lesson", "lesson"), ("class", "lesson"), ("island", "island"), ("hold", "voyage")],
)
def test_no_cached_panel_goes_stale(player, game, bot):
    if game == "hold":
        ways.to_chart(player)
        player.click("sail:1")
    else:
        player.play(game, seed=3)
    if game == "island":
        player.click("set_out")
    player.until_screen("PlayScreen")
    screen, app = player.game, player.app
    app.run(screen.playthrough.set_bot(built_in_bot(bot)))

    async def run(ticks):
        for _ in range(ticks):
            if screen.can_run:
                screen.heard(await screen.tick())

    for n in range(24):
        app.run(run(47))
        if n % 3 == 0:
            screen.commander.select_next(list(screen.commander.units()))
        screen.pace.paused = n % 4 < 2
        app.ui.pointer = (30 + 50 * n, 20) if n % 2 else None
        if n == 20:
            app.change_settings(language="pl")
        assert_as_if_fresh(player)


def test_a_running_games_panels_wait_a_few_ticks_but_not_for_a_click_or_a_pause(
    player, monkeypatch
):
    player.play("island", seed=3)
    player.press("set_out")
    player.key("space")
    scene, drawn_at = player.game.scene, []
    draw = scene.draw_panels
    monkeypatch.setattr(
        scene, "draw_panels", lambda *given: (drawn_at.append(scene.view.tick), draw(*given))[1]
    )

    def is_drawn_afresh(act=lambda: None):
        player.window.paint()
        act()
        drawn_at.clear()
        player.window.paint()
        return bool(drawn_at)

    assert not is_drawn_afresh()
    assert is_drawn_afresh(lambda: player.app.update(4 / 60))
    assert is_drawn_afresh(lambda: player.key("Tab"))
    assert is_drawn_afresh(lambda: player.point("unit:leader"))
    player.key("space")
    assert is_drawn_afresh()
