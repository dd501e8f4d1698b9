"""The park: what each voyage adds to it, and how it looks with few animals and with many."""

from collections import Counter
from itertools import pairwise

import pytest
from attrs import evolve

from jurassic_potions.ui.voyage.park.herds import MOST_SHOWN, ParkHerd, animals_of
from tests.ui.window.layout import layout_faults
from tests.ui.window.voyage import ways
from tests.voyage.passage import pen


def animals(player):
    return player.app.progress.value.animals()


def test_a_won_voyage_ends_in_the_park_and_no_second_ending_adds_an_animal_twice(player):
    ways.go(player, *ways.TO_LAST_ISLAND)
    landed_at = player.world.tick
    for heads, new in ((2, 2), (2, 0), (3, 1)):
        pen(player.world.island, heads)
        player.run_for(0.5)
        rescued = Counter(dinosaur.kind for dinosaur in player.world.island.dinosaurs[:heads])
        before = animals(player).total()
        ways.sail_away(player)
        assert (player.seen["screen"] == "ParkScreen") == bool(new)
        assert (animals(player), animals(player).total() - before) == (rescued, new)
        if new:
            assert f"{heads} animals from 1 voyage" in " ".join(player.seen["texts"])
            player.click("back")
        player.app.pop()
        player.game.seek(landed_at)
        player.until_screen("PlayScreen")


@pytest.mark.parametrize(("by_bot", "kept"), [(False, 1), (True, 0)])
def test_a_lost_voyage_brings_its_animals_home_unless_a_bot_sailed_it(player, by_bot, kept):
    ways.go(player, ways.to_chart, *ways.LEG[:-1], ways.rescue_one, ways.sail, ways.to_next_chart)
    playthrough = player.game.playthrough
    playthrough.meta = evolve(playthrough.meta, by_bot=by_bot)
    ways.go(player, *ways.LEG)
    assert (player.world.ending.outcome, animals(player).total()) == ("lost", kept)
    player.click("park")
    assert ("+1 new" in player.seen["texts"]) == bool(kept)


def test_the_park_grows_from_voyage_to_voyage_and_is_there_when_the_game_is_next_opened(reopen):
    ways.fill_the_park(player := reopen(), troodon=3, spinosaur=1)
    ways.fill_the_park(player, troodon=2, dodo=1)
    (player := reopen()).press("voyage", "park")
    assert {"Troodon", "×5", "Spinosaur", "dodo"} <= set(player.seen["texts"])
    assert "place of honour" in player.app.ui.named("herd:spinosaur").hint
    assert "is kept for" in player.app.ui.named("herd:titanosaur").hint


def test_many_kinds_run_to_pages_and_fit_the_largest_polish_text(player):
    ways.fill_the_park(player, **ways.FULL_PARK, **{f"own_{n}": 1 for n in range(4)})
    player.app.change_settings(language="pl", text_size=150)
    player.press("voyage", "park")
    assert ("×160" in player.seen["texts"], layout_faults(player)) == (True, [])
    player.click("page:on")
    assert ("own_3" in player.seen["texts"], layout_faults(player)) == (True, [])


@pytest.mark.parametrize("heads", [1, 2, 3, 4, 12, 500])
def test_the_animals_walk_about_inside_their_fence_and_never_jump(heads):
    herd = ParkHerd("troodon", heads, 0, ("stand", "step"))
    frames = [[animal.at for animal in animals_of(herd, frame / 20)] for frame in range(300)]
    assert len(frames[0]) == min(heads, MOST_SHOWN)
    for track in zip(*frames, strict=True):
        places = [complex(*at) for at in track]
        assert max(map(abs, places)) <= 1.001
        assert 0 < max(abs(b - a) for a, b in pairwise(places)) < 0.03
