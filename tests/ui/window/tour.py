"""A walk through every screen of the program. Each part begins and ends at the title screen."""

from jurassic_potions.files.places import levels_folder
from jurassic_potions.play.packs.library import missions
from tests.packs import write_pack
from tests.ui.home import block_the_saves, tune, write_at_home
from tests.ui.window.editor.tour import editor_tour
from tests.ui.window.island.tour import island_tour
from tests.ui.window.lesson.tour import lesson_tour
from tests.ui.window.scenarios import scenario_tour
from tests.ui.window.sheets import pages
from tests.ui.window.voyage.tour import voyage_tour


def tour(player):
    """Stops at each screen, and yields a name for it."""
    yield "title"
    for part in (
        _menus,
        lesson_tour,
        island_tour,
        voyage_tour,
        _after_playing,
        _keeping_games,
        scenario_tour,
        _presets,
        _packs,
        editor_tour,
    ):
        yield from part(player)


def _menus(player):
    player.click("settings")
    for tab in ("general", "speeds", "rules", "keys"):
        player.click(f"settings:{tab}")
        yield from pages(player, f"settings-{tab}")
    player.press("back", "load")
    yield "no-saves"
    player.click("back")
    for game in ("lesson", "island"):
        player.click(game)
        yield f"{game}-campaign"
        for mission in missions(game):
            player.click(f"mission:{mission.key}")
            yield f"briefing-{mission.key}"
            player.click("back")
        player.click("tab:free_play")
        yield f"{game}-free-play"
        player.press("tab:campaign", "tutorial")
        yield f"{game}-tutorial"
        player.press("menu", "title")


def _after_playing(player):
    player.press("lesson", f"mission:{missions('lesson')[0].key}", "start")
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
    tune("")
    player.wait(1)


def _keeping_games(player):
    for game, seed in (("voyage", 20310307), ("class", 58501), ("eclipse", 7), ("class", 12345)):
        player.play(game, seed=seed)
        if game != "voyage":
            player.run_for(11)
        player.key("F5")
    player.key("BackSpace", "space")
    yield "rewind-question"
    player.press("forfeit.to_the_present", "menu", "restart")
    yield "restart-question"
    player.press("menu.back", "resume")
    tune("speed.rivals = 0.5")
    player.wait(1)
    yield "retune-question"
    player.click("forfeit.keep_numbers")
    tune("")
    player.run_for(1)
    unblock = block_the_saves(player)
    player.press("menu", "title")
    yield "not-saved"
    player.click("leaving.elsewhere")
    yield "save-elsewhere"
    player.click("menu.save")
    yield "saved-elsewhere"
    unblock()
    player.press("menu.ok", "load")
    player.wait(1)
    yield "games"
    player.click("saves:0")
    player.wait(1)
    yield "saves-of-a-game"
    player.press("back", "back")
    for page in (["voyage"], ["lesson"], ["lesson", "tab:free_play"], ["lesson", "featured:class"]):
        player.press(*page)
        player.wait(1)
        yield f"unfinished-{page[-1].replace(':', '-')}"
        player.app.go.title()
    player.ask_to_play("class", seed=58501)
    player.wait(1)
    yield "offer-to-continue"
    player.click("menu.back")


def _packs(player):
    player.press("island", "tab:free_play", "packs")
    yield "no-packs"
    write_at_home("levels/loose/one.txt", "")
    write_pack(levels_folder() / "days")
    player.press("back", "packs")
    yield "packs"
    player.click("pack:0")
    yield "pack"
    player.click("mission:two-days-ola/class")
    yield "briefing-in-a-pack"
    player.press("back", "back")
    yield "title-with-packs"


def _presets(player):
    write_at_home("presets/broken.toml", "rules.time = 0")
    player.press("island", "preset", "preset:gentle", "mission:round-up")
    yield "gentle-briefing"
    player.click("start")
    if player.seen["screen"] == "Shop":
        player.click("set_out")
    player.run_for(2)
    yield "gentle-island"
    with player.helped_by_the_bot():
        player.run_for(600)
    player.until_screen("EndScreen")
    yield "gentle-won"
    player.click("menu")
    yield "gentle-campaign"
    player.press("preset", "change", "time:more", "fog:True")
    yield "rules-changed"
    player.press("save_preset", "menu.save", "money:more", "preset")
    yield from pages(player, "presets")
    player.press("back", "save_preset", "menu.save")
    yield "replace-preset"
    player.click("menu.back")
    player.play("class")
    player.run_for(11)
    yield "own-preset-class"
    player.click("menu")
    yield "own-preset-pause"
    player.press("title", "lesson", "preset")
    while "preset:standard" not in player.seen["spots"]:
        player.click("page:back")
    player.click("preset:standard")
    yield "keep-changes"
    player.press("preset.drop_changes", "back", "continue")
    yield "saved-under-a-preset"
    player.press("tuning.keep_saves", "menu", "title")
