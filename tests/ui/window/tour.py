"""A walk through every screen of the program. Each part begins and ends at the title screen."""

from jurassic_potions.play.campaign import missions
from tests.ui.home import tune
from tests.ui.window.island.tour import island_tour
from tests.ui.window.lesson.tour import lesson_tour
from tests.ui.window.sheets import pages
from tests.ui.window.voyage.tour import voyage_tour


def tour(player):
    """Stops at each screen, and yields a name for it."""
    yield "title"
    for part in (_menus, lesson_tour, island_tour, voyage_tour, _after_playing):
        yield from part(player)


def _menus(player):
    player.click("settings")
    for tab in ("general", "speeds", "keys"):
        player.click(f"settings:{tab}")
        yield from pages(player, f"settings-{tab}")
    player.press("back", "load")
    yield "no-saves"
    player.click("back")
    for game in ("lesson", "island"):
        player.click(game)
        yield f"{game}-campaign"
        for mission in missions(game):
            player.click(f"mission:{mission.level}")
            yield f"briefing-{mission.level}"
            player.click("back")
        player.click("tab:free_play")
        yield f"{game}-free-play"
        player.press("tab:campaign", "tutorial")
        yield f"{game}-tutorial"
        player.press("menu", "title")


def _after_playing(player):
    player.press("lesson", f"mission:{missions('lesson')[0].level}", "start")
    with player.helped_by_the_bot():
        player.run_for(600)
    player.until_screen("EndScreen")
    yield "won"
    player.press("menu", "back", "load")
    player.wait(1)
    yield "saves"
    player.click("delete:0")
    yield "deleting"
    player.click("files.keep")
    player.press("back", "recordings")
    yield "recordings"
    player.click("file:1")
    yield "viewer"
    player.click("menu")
    player.play("lesson")
    player.press("menu", "title")
    yield "title-with-continue"
    tune("speed.rivals = 0.5")
    player.wait(1)
    player.click("continue")
    yield "other-tuning"
    player.press("tuning.keep_saves", "menu", "title")
