"""The tour's stops at each stage of a voyage, and at the screens round it."""

from attrs import evolve

from jurassic_potions.bots import built_in_bot
from tests.ui.window.voyage import ways
from tests.ui.window.voyage.ways import LEG, SHORT_VOYAGE, go


def voyage_tour(player):
    for part in (_page, _first_leg, _last_leg, _recording, _eventful, _led_by_the_bot):
        yield from part(player)


def _page(player):
    player.click("voyage")
    yield "voyage-page"
    player.click("park")
    yield "empty-park"
    player.click("back")
    player.click("crew:rangers")
    yield "voyage-locked-crew"
    player.click("best_games")
    yield "voyage-best-games"
    player.press("back", "daily")
    player.until_screen("SeaChart")
    yield "voyage-of-the-day"
    player.press("menu", "title")
    player.drop(SHORT_VOYAGE)
    yield "voyage-dropped"


def _first_leg(player):
    ways.to_chart(player)
    yield "first-chart"
    player.click("sail:1")
    player.until_screen("PlayScreen")
    yield "ships-class"
    player.click("call_off")
    yield "dismissing"
    player.click("sailing.stay")
    with player.helped_by_the_bot():
        player.run_until(lambda view: view.game.awards)
    playthrough = player.game.playthrough
    playthrough.meta = evolve(playthrough.meta, by_bot=False)  # so that it ends in the park
    yield "ships-class-with-a-bottle"
    for step in (*LEG[1:], ways.to_gear, ways.take_gear):
        step(player)
        yield f"voyage-{step.__name__}"


def _last_leg(player):
    player.click("menu")
    yield "voyage-pause"
    for button in ("log", "help", "guide", "load"):
        player.click(button)
        yield f"voyage-{button}"
        player.click("back")
    player.click("restart")
    yield "voyage-restarting"
    player.press("menu.back", "resume")
    go(player, *LEG[:3])
    yield "shop-with-a-crew"
    ways.to_island(player)
    player.run_for(2)
    player.click("call_off")
    yield "short-of-quota"
    player.click("sailing.sail")
    player.until_screen("EndScreen")
    yield "voyage-lost"
    player.click("go_back")
    ways.rescue_one(player)
    yield "quota-met"
    player.click("call_off")
    yield "sailing-home"
    player.click("sailing.sail")
    player.until_screen("ParkScreen")
    yield "park-with-newcomers"
    player.click("back")
    yield "voyage-won"
    ways.fill_the_park(player)
    player.press("menu", "park")
    yield "full-park"
    player.press("back", "back")


def _recording(player):
    player.press("recordings", "file:0")
    for stage in ("chart", "class", "shop", "island"):
        yield f"voyage-viewer-{stage}"
        player.click("stage:next")
    player.click("menu")


def _eventful(player):
    ways.to_eventful_chart(player)
    yield "chart-with-malfoy"
    go(player, *LEG)
    yield "malfoy-foiled"
    ways.to_next_chart(player)
    yield "chart-of-the-beast"
    ways.to_stop(player)
    yield "stop"
    ways.gamble(player)
    yield "gamble"
    player.click("carry_on")
    go(player, *LEG[1:-1])
    yield "beast-to-catch"
    ways.sail(player)
    yield "where-it-turned"
    player.press("menu", "back")


def _led_by_the_bot(player):
    player.play(SHORT_VOYAGE, bot=built_in_bot("voyage"))
    player.until_screen("SeaChart")
    yield "bots-chart"
    player.until_screen("PlayScreen")
    yield "bots-class"
    player.press("menu", "title")
