"""A walk through the editor."""

from unittest.mock import patch

from jurassic_potions.editor import bot_trial
from tests.ui.window.editor.ways import answer, bot_that_plays_at_once, press
from tests.ui.window.sheets import pages


def editor_tour(player):
    player.click("editor")
    yield "workshop"
    with patch.object(bot_trial, "in_background", bot_that_plays_at_once):
        for part in (_an_island, _its_story, _trying_it, _a_class, _a_pack):
            yield from part(player)
    player.click("back")


def _an_island(player):
    player.click("new:island")
    yield from pages(player, "editor-ground")
    press(player, "brush:w", "tool:line")
    player.drag((16, 2), (14, 15))
    player.click("tab:cast")
    yield from pages(player, "editor-cast")
    press(player, "brush:catcher", "reach")
    player.click((1, 1))
    player.wait(1)
    yield "editor-mistake"
    player.click("findings")
    yield "editor-findings"
    press(player, "undo", "reach", "tab:cast", "new_kind")
    yield "editor-choosing"
    press(player, "option:tyrannosaur")
    yield "editor-typing"
    answer(player, "Gorgosaur")
    player.click((22, 12))
    yield from pages(player, "editor-kind")
    press(player, "picture")
    yield "editor-picture"
    player.click("tool:select")
    player.click((22, 12))
    yield "editor-unit"
    player.drag((8, 11), (13, 15))
    player.click("copy")
    yield "editor-selection"


def _its_story(player):
    player.click("tab:level")
    press(player, "more:")
    yield from pages(player, "editor-more")
    press(player, "option:twist")
    yield from pages(player, "editor-level")
    press(player, "remove:twist", "description")
    player.type("Somebody has to get across the river. " * 8)
    yield "editor-briefing"
    press(player, "menu.ok", "tab:goal", "new_goal")
    yield from pages(player, "editor-new-goal")
    press(player, "option:place")
    yield "editor-picking"
    player.click((10, 5))
    yield from pages(player, "editor-goal")
    press(player, "goal.0.when.unit")
    yield "editor-who"
    press(player, "tab:trigger", "new_trigger", "option:newcomer")
    player.click((12, 8))
    press(player, "more:trigger.0.when", "option:after", "option:goal.0")
    yield from pages(player, "editor-trigger")
    player.click("page_up")
    yield "editor-triggers"


def _trying_it(player):
    player.click("ask_the_bot")
    player.wait(0.2)
    yield from pages(player, "editor-bot")
    player.click("play")
    yield "editor-trial"
    player.press("to_editor", "back")
    yield "editor-leaving"
    player.click("menu.save")
    answer(player, "Two banks")


def _a_class(player):
    press(player, "new:class", "tab:cast")
    yield "editor-room"
    player.click("tab:level")
    yield from pages(player, "editor-class")
    player.click("tab:recipes")
    yield "editor-recipes"
    press(player, "brew:courage", "react", "mix", "option:sulphur")
    yield from pages(player, "editor-potion")
    player.app.go.editor()  # which leaves a draft
    yield "workshop-with-work"


def _a_pack(player):
    player.click("new:pack")
    answer(player, "Two days")
    yield "pack-empty"
    player.click("add_mission")
    yield "pack-adding"
    player.press("work:0", "add_mission", "new:lesson")
    answer(player, "The cellar")
    player.click("back")
    yield "pack-sheet"
    player.click("zip")
    yield "pack-zipped"
    player.press("menu.ok", "back")
