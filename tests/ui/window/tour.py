"""A walk through every screen of the program."""

from pathlib import Path

from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.play.campaign import missions
from jurassic_potions.play.named_game import NamedGame
from tests.ui.window.class_menus_tour import class_menus
from tests.ui.window.voyage_tour import voyage
from tests.ui.window.wild_menus_tour import wild_menus

OWN_KINDS = Path(__file__).with_name("own-kinds.toml")
SMALL_CLASS = Path(__file__).parents[2] / "lesson" / "small-class.toml"


def tour(player):
    """Stops at each screen, and yields a name for it."""
    yield "title"
    yield from _menus(player)
    yield from _lesson(player)
    yield from _full_class(player)
    yield from _island(player)
    yield from _own_kinds(player)
    yield from class_menus(player)
    yield from wild_menus(player)
    yield from _after_playing(player)
    player.click("menu")
    yield from voyage(player)


def _pages(player, name):
    yield name
    while (spot := player.seen and player.app.ui.named("page:on")) and spot.action:
        player.click("page:on")
        yield f"{name}-more"


def _help(player, game):
    player.click("help")
    for tab in ("rules", "controls", "cast"):
        player.click(f"help:{tab}")
        yield from _pages(player, f"{game}-help-{tab}")
    player.click("back")


def _menus(player):
    player.click("settings")
    for tab in ("general", "speeds", "keys"):
        player.click(f"settings:{tab}")
        yield from _pages(player, f"settings-{tab}")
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


def _lesson(player):
    player.play("lesson", seed=1)
    player.key("3", "shift+2", "shift+4")
    yield "lesson-start"
    player.run_to(600)
    yield "lesson"
    player.click("more_orders")
    yield "lesson-all-orders"
    player.click("order:book")
    yield "book"
    player.click("book:others")
    yield from _pages(player, "book-mixtures")
    player.click("back")
    yield from _help(player, "lesson")
    player.click("menu")
    yield "pause"
    player.click("save")
    yield "naming"
    player.press("menu.save", "resume")
    player.run_to(60 * 600)
    player.until_screen("EndScreen")
    yield "lost"
    player.press("menu", "tab:free_play", "players:two", "start")
    yield "two-players"
    player.press("menu", "title")


def _full_class(player):
    player.play("class", seed=3, difficulty="easy")
    yield "class-start"
    player.press("potion:2:step:0", "potion:2:step:1")
    player.run_to(60 * 15)
    yield "class"
    player.run_to(60 * 190)
    player.click("potion:1")
    yield "class-last-minute"
    player.click("more_orders")
    yield "class-all-orders"
    player.click("order:book")
    yield from _pages(player, "class-book")
    player.click("book:known")
    yield from _pages(player, "class-book-mixtures")
    player.click("back")
    yield from _help(player, "class")
    player.press("menu", "title")
    play_for_two(player, SMALL_CLASS)
    player.key("f", "slash", "slash", "slash")
    player.run_to(60 * 70)
    yield "class-for-two"
    player.press("menu", "title")


def play_for_two(player, game):
    setup = NamedGame(game).open().setup
    player.window.navigator.new_game(evolve(setup, meta=evolve(setup.meta, two_players=True)))
    player.frame()


def _island(player):
    player.play("island", seed=1)
    yield "shop"
    player.press("builder:less", "clearer:less")
    yield "shop-warning"
    player.press("recommended", "set_out", "unit:transporter-1")
    yield "island-start"
    player.app.run(player.game.playthrough.set_bot(built_in_bot("island")))
    player.run_to(60 * 60)
    player.app.run(player.game.playthrough.set_bot(None))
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
    yield from _help(player, "island")
    player.press("menu", "title")


def _own_kinds(player):
    player.window.on_file_drop(0, 0, [str(OWN_KINDS)])
    yield "own-level"
    player.click("start")
    yield from _pages(player, "own-shop")
    player.press("set_out", "unit:engineer-1")
    yield "own-kinds"
    yield from _help(player, "own-kinds")
    player.press("menu", "title")


def _after_playing(player):
    player.press("lesson", f"mission:{missions('lesson')[0].level}", "start")
    playthrough = player.game.playthrough
    player.app.run(playthrough.set_bot(built_in_bot("lesson")))
    player.run_to(60 * 600)
    player.app.run(playthrough.set_bot(None))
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
