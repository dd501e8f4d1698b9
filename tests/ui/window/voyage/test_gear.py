"""Crews, hardships and gear in the window."""

from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.progress import BestGame
from tests.ui.window.voyage import ways
from tests.ui.window.voyage.ways import LEG, SHORT_VOYAGE, go


def test_a_locked_crew_says_its_deed_and_is_not_taken(player):
    player.drop(SHORT_VOYAGE)
    player.click("crew:mechanics")
    player.until_text("rescue 18 dinosaurs")
    assert not [spot for spot in player.seen["spots"] if spot.startswith("hardship:")]
    player.click("start")
    player.until_screen("SeaChart")
    assert player.view.outfit.crew.key == "standard"


def test_an_earned_crew_sails_under_hardships_wears_its_gear_and_earns_another(player):
    player.app.progress.change(lambda old: old.with_unlocked(["mechanics", "hardships"]))
    player.drop(SHORT_VOYAGE)
    player.press("crew:mechanics", "hardship:short_days", "hardship:sea_mist")
    player.until_text("×1.49")
    player.click("start")
    player.until_screen("SeaChart")
    go(player, *LEG[:-1])
    player.point("gear:3")
    player.until_text("drive through forest")
    player.point(player.view.game.party["catcher-1"].at)
    player.until_text("Gear: Caterpillar tracks")
    player.world.island.potions_used += ["sleep"] * 12
    ways.sail(player)
    player.until_text("New crew: Alchemists")
    assert "alchemists" in player.app.progress.value.unlocked


def test_a_best_voyage_shows_its_crew_and_is_played_again_with_it(player):
    facts = {"seed": 1, "difficulty": Difficulty.EASY, "date": "2026-01-01", "recording": "gone"}
    plain = BestGame(**facts, points=10)
    hard = evolve(plain, crew="rangers", hardships=("lean_purse",), points=20)
    player.app.progress.change(lambda old: old.with_game("voyage", plain).with_game("voyage", hard))
    player.press("voyage", "best_games")
    assert {"crew:1:0", "crew:1:1", "crew:2:0"} <= {*player.seen["spots"]}
    player.click("again:1")
    player.until_screen("SeaChart")
    assert (player.view.gear, player.view.outfit.multiplier) == (("snares",), 1.2)
