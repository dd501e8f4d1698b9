"""The editor under a player's hands."""

import pytest
from PIL import Image

from jurassic_potions.editor import bot_trial
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.files import places
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.play.opening import open_file
from jurassic_potions.ui.board.scenery import ground
from jurassic_potions.ui.editor.kits.island import IslandKit
from tests.ui.home import write_at_home
from tests.ui.window.editor.ways import answer, bot_that_plays_at_once, press
from tests.ui.window.layout import layout_faults


@pytest.fixture
def maker(player):
    player.press("editor", "new:island")
    return player


def table(player):
    return player.app.top.bench.table


def saved(player, name="Mine"):
    player.key("ctrl+s")
    answer(player, name)
    return open_file(player.app.top.bench.document.path).level


def test_each_tool_draws_and_each_stroke_is_undone_whole(maker):
    first = maker.seen["rows"]
    maker.drag((6, 7), (9, 7))
    press(maker, "brush:w", "tool:line")
    maker.drag((12, 4), (12, 6))
    press(maker, "brush:^", "tool:rectangle")
    maker.drag((14, 7), (15, 8))
    press(maker, "tool:pick", (12, 5), "tool:fill", (14, 8))
    maker.right_click((7, 7))
    rows = maker.seen["rows"]
    assert (rows[6][6:16], rows[7][6:16], rows[8][14:16]) == ("......w...", "T.TT....ww", "ww")
    maker.key(*["ctrl+z"] * 5)
    assert maker.seen["rows"] == first
    maker.key(*["ctrl+y"] * 5)
    assert maker.seen["rows"] == rows


def test_the_keyboard_alone_can_draw(maker):
    maker.point((15, 9))
    maker.key("Left")
    maker.hold("space")
    maker.key("Left", "Up")
    maker.let_go("space")
    maker.key("Up")
    assert [row[13:15] for row in maker.seen["rows"][7:10]] == ["..", "T.", "TT"]


def test_a_region_is_moved_and_a_mirrored_copy_pasted(maker):
    maker.key("s")
    maker.drag((9, 12), (12, 13))
    maker.drag((10, 13), (10, 8))
    assert maker.app.top.bench.selection == CellRegion(9, 7, 12, 8)
    maker.key("ctrl+c", "ctrl+v", "v")
    maker.click((17, 8))
    assert [row[9:19] for row in maker.seen["rows"][7:9]] == [".^^...^^^^", "^^^^...^^."]
    assert "^" not in maker.seen["rows"][13]


def test_a_mistake_shows_on_its_cell_and_stops_a_trial(maker):
    press(maker, "brush:~", (22, 10))
    maker.until_text("Brontosaur cannot stand at [22, 10]")
    maker.key("F5")
    assert (maker.seen["screen"], "finding:0" in maker.seen["spots"]) == ("EditorScreen", True)
    maker.key("s")
    maker.drag((22, 10), (20, 10))
    maker.until_text("No mistakes")


def test_the_overlay_darkens_what_a_kind_cannot_get_to(maker):
    press(maker, "brush:w", "tool:line")
    maker.drag((16, 1), (16, 16))
    press(maker, "tab:cast", "brush:catcher", "reach")

    def lights():
        maker.point((1, 1))
        pixels, places = maker.pixels(), map(maker.place_of, [(10, 7), (20, 7)])
        return [pixels[round(y), round(x)].sum() > 330 for x, y in places]

    assert lights() == [True, False]
    press(maker, "brush:swimmer")
    assert lights() == [True, True]


def test_a_kind_a_goal_and_a_trigger_are_made_with_no_typing_but_names(maker, tmp_path):
    Image.new("RGBA", (8, 8), "teal").save(tmp_path / "dodo.png")
    press(maker, "tab:cast", "new_kind", "option:brontosaur")
    answer(maker, "Wielki Dodo")
    press(maker, "tuning.island.wielki_dodo.speed:more", (12, 8))
    maker.drop(tmp_path / "dodo.png")
    press(maker, "tab:goal", "new_goal", "option:catch", "goal.0.when.unit", (12, 8))
    press(maker, "tab:trigger", "new_trigger", "option:new_ground")
    maker.drag((5, 6), (7, 6))
    press(maker, "trigger.0.terrain.to", "option:w")
    press(maker, "more:trigger.0.when", "option:after", "option:goal.0", "trigger.0.when.seconds")
    answer(maker, "1:05")
    level = saved(maker)
    (goal,), (trigger,), dodo = level.goal, level.trigger, level.tuning["island"]["wielki_dodo"]
    assert (dodo["name"], dodo["speed"], bool(dodo["picture"].bitmap)) == ("Wielki Dodo", 1.8, True)
    assert (goal.when.unit, trigger.when.after, trigger.when.seconds) == (
        "wielki_dodo-1",
        goal.id,
        65,
    )
    assert (trigger.terrain.cells, trigger.terrain.to) == (((5, 6), (6, 6), (7, 6)), "w")

    press(maker, "tab:goal", "goal:0", "remove")
    assert table(maker)["trigger"][0]["when"] == {"seconds": 65}


def test_a_recipe_grows_on_its_tree(player):
    press(player, "editor", "new:lesson", "tab:recipes", "new_ingredient")
    answer(player, "Frog spawn")
    press(player, "brew:nectar", "react", "recipe.wait:more", "mix", "option:frog-spawn", "wanted")
    player.until_text("there is no jar of Frog spawn")
    press(player, "tab:cast", (4, 0))
    assert saved(player).chemistry.target == "(((1+2)+3)@4+4)"


def test_a_text_can_be_mended_in_its_middle(maker):
    press(maker, "tab:level", "name")
    maker.key("Home", "Delete", "Right")
    maker.type("!")
    maker.hold("End")
    maker.hold("BackSpace")
    maker.wait(0.55)
    maker.let_go("BackSpace")
    maker.key("Return")
    assert table(maker)["name"] == "y! isl"


def test_a_trial_earns_nothing_and_leaves_nothing(player, home):
    player.press("lesson", "mission:sleeping-draught", "edit")
    assert player.app.top.bench.document.text() == built_in_levels()["sleeping-draught"].read_text()
    player.key("F5")
    player.run_for(11)
    player.key("F9", "F5")
    assert player.seen["screen"] == "EditorScreen"
    player.key("F5")
    with player.helped_by_the_bot():
        player.run_for(600)
    player.until_text("Won in")
    assert player.seen["screen"] == "EditorScreen"
    player.app.writer.finish()
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_the_bots_par_can_be_taken_and_its_game_watched(maker, monkeypatch):
    monkeypatch.setattr(bot_trial, "in_background", bot_that_plays_at_once)
    maker.key("F6")
    maker.until_text("It has won 4 of 5.")
    press(maker, "take_par")
    assert (table(maker)["par_seconds"], "last changes" in maker.text) == (100, False)
    press(maker, (8, 8), "watch:3")
    assert (maker.world.seed, maker.game.playthrough.has_bot, maker.world.rows[8][8]) == (
        3,
        True,
        ".",
    )
    maker.key("Escape")
    assert "before your last changes" in maker.text


def test_a_generated_game_is_edited_from_its_pause_menu(player):
    player.play("class", seed=3)
    level = player.world.level
    player.press("menu", "edit")
    assert saved(player, level.name or "Mine").rows == level.rows


def test_unsaved_work_survives_a_kill_until_it_is_thrown_away(reopen):
    player = reopen()
    press(player, "editor", "new:island")
    saved(player)
    player.drag((6, 7), (9, 7))
    player.frame()
    player = reopen(killed=True)
    player.app.go.editor(file=places.levels_folder() / "mine.toml")
    assert player.seen["rows"][7][6:10] == "TTTT"
    player.press("back", "editor.leaving.discard", "work:0")
    assert player.seen["rows"][7][6:10] == "...."
    assert list(places.drafts_folder().iterdir()) == []


def test_a_change_in_a_text_editor_shows_at_once(maker):
    saved(maker)
    path = places.levels_folder() / "mine.toml"
    maker.click((6, 7))
    path.write_text(path.read_text().replace("~~~B....", "~~~B..ww", 1))
    maker.until_text("mine.toml has been changed elsewhere")
    assert [row[6:8] for row in maker.seen["rows"][7:9]] == ["T.", "ww"]


NONSENSE = """
name = 3
map = "B.?\\n.ż"
unit = [3, { kind = 4, at = [1, 0] }, { kind = "dodo", at = [90, -4] }, { at = "x" }]
goal = [{ when = { at = [1, 1], within = "far", after = 2 }, text = {} }, 7]
trigger = [{ spawn = 1, terrain = { cells = [[1], [0, 0]], to = 5 }, tuning = { a = 1 } }]
tuning = { island = { dodo = { like = "dodo", speed = "fast" } } }
ingredients = { a = 1, b = { mark = 2, colour = "no" } }
potions = { c = { recipe = "d + a" }, d = { recipe = "c after 2" }, e = 4 }
"""


@pytest.mark.parametrize("game", ["island", "lesson"])
def test_a_level_that_makes_no_sense_can_still_be_opened_and_mended(player, game):
    player.app.go.editor(file=write_at_home("levels/odd.toml", f'game = "{game}"{NONSENSE}'))
    tabs = [spot for spot in player.seen["spots"] if spot.startswith("tab:")]
    for tab in (*tabs, "findings"):
        player.click(tab)
        entries = ("goal:", "trigger:", "brew:", "finding:")
        for spot in [spot for spot in player.seen["spots"] if spot.startswith(entries)]:
            press(player, tab, spot)
            player.app.ui.pointer = None  # a tooltip lies over the screen on purpose
            assert layout_faults(player) == []
    press(player, "tab:ground", "edge:left:more")
    assert player.seen["rows"][0][1:] == "B.?"
    assert player.pixels().any()


def test_a_large_map_is_shown_in_flat_colours_until_its_scenery_is_painted(maker, monkeypatch):
    maker.paint_every_frame()
    maker.frame()
    at_once = maker.pixels()
    monkeypatch.setattr(ground, "_MOST_AT_ONCE", 100)
    monkeypatch.setattr(ground, "_MANY_PATCHES", 4)
    view = maker.app.top.view
    view.ground.release()
    x, y = map(round, maker.place_of((view.board.size[0] - 1, view.board.size[1] - 1)))
    assert "#{:02x}{:02x}{:02x}".format(*maker.pixels()[y, x]) == IslandKit.colours["~"]
    maker.until(lambda _: not view.ground.is_behind)
    assert abs(maker.pixels() - at_once).max() <= 8
