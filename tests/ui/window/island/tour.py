"""The tour's stops on the islands, and at the screens round them."""

from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.play.progress import BestGame
from tests.ui.window.island import levels
from tests.ui.window.island.levels import encounter
from tests.ui.window.island.ways import (
    BEASTS,
    SPECIES,
    WILD_MISSION,
    a_person,
    end_island,
    set_out,
    shop_for,
    sight,
)
from tests.ui.window.sheets import help_pages, pages


def island_tour(player):
    for part in (
        _island,
        _own_kinds,
        _potions,
        _exploring,
        _twists,
        _encounters,
        _wild_menus,
        _island_of_the_day,
    ):
        yield from part(player)


def _island(player):
    player.play("island", seed=1)
    yield "shop"
    player.press("builder:less", "clearer:less")
    yield "shop-warning"
    player.press("recommended", "set_out", "unit:transporter-1")
    yield "island-start"
    with player.helped_by_the_bot():
        player.run_for(60)
    yield "island"
    player.wheel("leader", 3)
    yield "island-zoomed"
    player.click("whole_board")
    player.press("unit:transporter-1", "more_orders")
    yield "island-all-orders"
    player.key("a")
    yield "island-two-selected"
    player.game.commander.select(player.view.party)
    yield "island-all-selected"
    yield from help_pages(player, "island")
    player.press("menu", "title")


def _own_kinds(player):
    player.drop(levels.OWN_KINDS)
    yield "own-level"
    player.click("start")
    yield from pages(player, "own-shop")
    player.press("set_out", "unit:engineer-1")
    yield "own-kinds"
    yield from help_pages(player, "own-kinds")
    player.press("menu", "title")


def _potions(player):
    player.play_level(levels.with_potions(*levels.SHIPPED_POTIONS * 2, "fizz"))
    player.press("unit:scout-2", "bottle:sleep")
    yield "potion-in-hand"
    player.click("brontosaur-1")
    player.run_for(1)
    player.click("bottle:far_sight")
    player.run_for(1)
    yield "potions-at-work"
    player.press("menu", "title")


def _exploring(player):
    player.app.progress.change(lambda known: evolve(known, met=()))
    player.play_level(levels.trail(raptor=(14, 8), fuel=20))
    player.key("a")
    player.right_click("velociraptor-1")
    player.run_for(20)
    yield "clues-and-alerts"
    player.right_click(levels.BAIT)
    player.run_for(4)
    yield "ambush"
    end_island(player, left=2, eaten=["leader"])
    yield "island-lost"
    player.click("enlarge_map")
    yield "whole-island"
    player.press("results", "menu", "back")


def _twists(player):
    for twist in TwistKind:
        player.play_level(levels.with_twist(twist, hidden="true"))
        player.run_to(levels.COMING)
        yield f"{twist}-coming"
        player.run_to(levels.UNDER_WAY)
        yield f"{twist}-under-way"
    player.press("menu", "title")


def _fill_the_list(progress):
    for n, shape in enumerate(("archipelago", "volcano", "marsh", "jungle"), 1):
        game = BestGame(
            seed=10**14 + n,
            shape=shape,
            difficulty=Difficulty.NORMAL,
            points=3000 // n**2,
            date="2031-03-07",
            recording="gone.toml",
        )
        progress = progress.with_game("island", game).with_points("island", "normal", game.points)
    return progress


def _encounters(player):
    player.play_level(encounter("titanosaur", seconds=110))
    beast = player.world.herd["titanosaur-1"]
    beast.phase = 1  # which has the most to say
    player.world.refit_dinosaur(beast)
    player.run_until(lambda view: view.rival.stage == "marching")
    yield "beast-and-rival"
    player.run_until(lambda view: view.ending)
    player.frame(4)
    player.until_screen("EndScreen")
    yield "poached"
    player.press("menu", "back")


def _wild_menus(player):
    player.app.progress.change(lambda it: evolve(it, met=()))
    player.press("island", "best_games")
    yield "no-best-games"
    player.press("back", "guide")
    yield "guide-unmet"
    player.press("back", "featured:island")
    yield "wild-page"
    player.key("Escape")
    player.app.progress.change(lambda it: _fill_the_list(it.with_met(SPECIES[:2])))
    shop_for(player, 1)
    yield "wild-shop"
    player.click("set_out")
    sight(player, *SPECIES)
    yield "first-meeting"
    player.click("menu")
    yield "wild-pause"
    player.app.progress.change(lambda it: it.with_met(SPECIES + BEASTS))
    player.click("guide")
    for key in SPECIES:
        player.click(f"species:{key}")
        yield f"guide-{key}"
    player.press("page:on", f"species:{BEASTS[0]}")
    yield "guide-beast"
    player.press("back", "resume")
    end_island(player, eaten=[a_person(player)])
    yield "wild-won"
    player.press("again", "set_out")
    end_island(player, left=2, eaten=[a_person(player), "leader"])
    yield "wild-lost"
    player.press("menu", "best_games")
    yield "best-games"
    player.click("watch:1")
    yield "best-game-gone"
    player.click("menu.ok")
    player.press("back", f"mission:{WILD_MISSION}", "start")
    set_out(player)
    end_island(player)
    yield "wild-mission-won"
    player.press("menu", "back")


def _island_of_the_day(player):
    player.press("island", "daily:island")
    player.until_screen("Shop")
    yield "daily-shop"
    player.click("set_out")
    yield from help_pages(player, "wild")
    player.click("menu")
    yield "daily-pause"
    player.click("resume")
    end_island(player)
    yield "daily-won"
    player.click("menu")
    yield "island-campaign-with-bests"
    player.click("featured:island")
    yield "wild-page-with-bests"
    player.press("back", "back", "recordings", "file:0")
    yield "wild-viewer"
    player.click("menu")
