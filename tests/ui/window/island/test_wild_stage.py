"""The window shows every mood, event and twist of a wild island."""

import numpy as np
import pytest

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.files.places import DATA
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.units import Mood
from jurassic_potions.ui.board.commander import Target
from jurassic_potions.ui.island import moods, news
from jurassic_potions.ui.island.encounters.news import SOUNDS as ENCOUNTER_SOUNDS
from jurassic_potions.ui.island.twists import sprites as twist_sprites
from jurassic_potions.ui.sound.recipes import read_sounds
from tests.ui.window.island.levels import (
    BRIDGE,
    BY_THE_LEADER,
    COMING,
    IN_SIGHT,
    LONG_OVER,
    OVER,
    UNDER_CLOUD,
    UNDER_WAY,
    with_twist,
)
from tests.ui.window.layout import layout_faults


@pytest.fixture
def island(player):
    def begin(*given, **named):
        player.play_level(with_twist(*given, **named))
        player.game.pace.paused = True
        return player

    return begin


def colours_at(player, tick, *cells):
    player.run_to(tick)
    player.game.scene.effects.clear()
    player.settle()
    player.wait(0.5)
    picture, board = player.pixels(), player.game.scene.board
    boxes = [[round(it) for it in board.cells(*cell).inset(board.cell / 4)] for cell in cells]
    return [np.median(picture[y : y + h, x : x + w], axis=(0, 1)) for x, y, w, h in boxes]


def differ(one, other):
    return np.abs(one - other).max() > 30


def note_at(player, cell, name=None):
    return player.game.scene.describe(Target(cell, name))


def test_every_mood_has_words_and_a_look_whose_pictures_exist():
    drawn = {path.stem.partition("-")[2] for path in (DATA / "art" / "kinds").glob("*.svg")}
    assert drawn == set(moods.POSES)
    for mood in Mood:
        look = moods.MOOD_LOOKS[mood]
        assert f"mood.{mood}" in ENGLISH.catalogue
        assert look.sign or not look.is_warning
        assert not look.sign or (DATA / "art" / f"{look.sign}.svg").exists()
        assert not (look.sign or "").startswith("kinds/"), "it would pass for a unit"


def test_every_picture_that_news_or_a_twist_may_need_exists():
    names = [*news.PICTURES, *twist_sprites.PICTURES, *(f"icons/{it}" for it in TwistKind)]
    assert [it for it in names if not (DATA / "art" / f"{it}.svg").exists()] == []


def test_every_event_is_heard_and_what_is_logged_has_words(island):
    view, sounds = island("flood").view, read_sounds().sounds
    for kind in set(RULES.events) - {"danger", "hopeless"}:
        for twist in TwistKind:
            details = {"twist": twist, "potion": "sleep", "find": "nest", "why": say("alert.idle")}
            details |= {"sign": "call", "species": "troodon", "by": None}
            event = Event(tick=0, kind=kind, unit="leader-1", details=details)
            assert (ENCOUNTER_SOUNDS.get(kind) or news.sound_for(event)) in sounds
            assert (
                kind not in news.LOGGED or news.line_for(event, view, "").code in ENGLISH.catalogue
            )


@pytest.mark.parametrize("twist", ["film_crew", "flood", "lava"])
def test_threatened_cells_are_marked_even_under_cloud(island, twist):
    player = island(twist)
    before = colours_at(player, 1, IN_SIGHT, UNDER_CLOUD, BRIDGE)
    marked = colours_at(player, COMING, IN_SIGHT, UNDER_CLOUD, BRIDGE)
    assert list(map(differ, before, marked)) == [True, True, twist == "flood"]
    assert "in 0:24" in note_at(player, UNDER_CLOUD)


@pytest.mark.parametrize("twist", TwistKind)
@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("pl", 150)])
def test_a_twist_counts_down_to_its_start_and_its_end(island, twist, language, text_size):
    player = island(twist)
    player.app.change_settings(language=language, text_size=text_size)
    for tick, clock in ((COMING, "0:24"), (UNDER_WAY, "0:05")):
        player.run_to(tick)
        assert any(text.endswith(clock) for text in player.seen["texts"])
        assert layout_faults(player) == []
    player.run_to(OVER)
    assert "twist" not in player.seen["spots"]
    assert player.app.words(f"twist.{twist}.twist_ended") in player.seen["log"]


def test_a_flood_covers_ground_and_bridges_and_gives_them_back(island):
    player = island("flood")
    before = colours_at(player, 1, IN_SIGHT, BRIDGE)
    player.run_to(COMING)
    assert all(blue > red for red, _, blue in colours_at(player, UNDER_WAY, IN_SIGHT, BRIDGE))
    assert note_at(player, IN_SIGHT) == "Flood water"
    assert "bridge, under water" in note_at(player, BRIDGE)
    assert np.allclose(before, colours_at(player, OVER, IN_SIGHT, BRIDGE), atol=3)


def test_a_drowned_bridge_is_still_one_in_a_game_loaded_in_mid_flood(island):
    player = island("flood")
    player.run_to(UNDER_WAY)
    stage = player.game.scene
    player.key("F5", "F9")
    player.until(lambda _: player.game.scene is not stage)
    player.settle()
    assert player.view.twist.drowned_bridges == (BRIDGE,)
    assert "bridge, under water" in note_at(player, BRIDGE)


def test_a_wallow_is_drawn_and_explained_once_its_owner_is_sighted(island):
    [bare] = colours_at(island("nightfall"), 1, BY_THE_LEADER)
    player = island("nightfall", "nothosaur", BY_THE_LEADER)
    player.game.scene.commander.select(["catcher-1"])
    player.right_click((6, 5))
    player.key("space")
    player.until(lambda seen: seen["cells"].get("nothosaur-1", [10])[0] == 10)
    player.key("space")
    assert differ(bare, colours_at(player, 0, BY_THE_LEADER)[0])
    assert "Nothosaur 1's wallow" in note_at(player, BY_THE_LEADER)


def test_lava_glows_and_cools_but_not_through_the_cloud(island):
    player = island("lava")
    [cloud] = colours_at(player, 1, UNDER_CLOUD)
    (red, _, blue), hidden = colours_at(player, OVER, IN_SIGHT, UNDER_CLOUD)
    assert red > blue + 100
    assert not differ(hidden, cloud)
    assert colours_at(player, LONG_OVER, IN_SIGHT)[0].max() < 120


@pytest.mark.parametrize("still", [False, True])
def test_night_darkens_all_but_what_is_watched(island, still):
    player = island("nightfall")
    player.app.change_settings(reduced_motion=still)
    cells = BY_THE_LEADER, (12, 6), UNDER_CLOUD, (20, 0)
    day = colours_at(player, COMING, *cells)
    night = colours_at(player, UNDER_WAY, *cells)
    assert [dark.sum() < 0.6 * it.sum() for it, dark in zip(day, night, strict=True)] == [
        0,
        1,
        1,
        1,
    ]
    assert np.allclose(day, colours_at(player, LONG_OVER, *cells), atol=3)


def test_a_filmer_is_seen_only_while_watched_and_says_who_it_is(island):
    player = island("film_crew")
    player.run_to(ticks(26.2))
    [filmer] = player.view.filmers.values()
    assert note_at(player, filmer.at).startswith("Filmer 1\n")
    assert "Filmer" not in note_at(player, UNDER_CLOUD)


def test_a_ram_is_signalled_and_the_stall_counts_down(island):
    player = island("nightfall", "triceratops", (4, 4))
    player.run_to(ticks(0.5))
    assert ("triceratops-1", "effects/alarm") in player.labels
    player.run_to(ticks(3))
    [victim] = [it for it in player.view.party.values() if it.stalled_until]
    player.run_to(victim.stalled_until - ticks(5))
    player.click(f"unit:{victim.name}")
    assert "Stalled for 5 s" in player.seen["texts"]
    assert (victim.name, "stall") in player.labels
    assert "It can be caught for" in note_at(player, (0, 0), "triceratops-1")


def test_the_player_is_told_that_a_dinosaur_lies_hidden_until_it_comes_out(island):
    player = island("flood", hidden="true")
    assert "1 dinosaur lies hidden" in player.text
    player.run_to(LONG_OVER)
    assert "lies hidden" not in player.text
    assert "Brontosaur 1 comes out of hiding!" in player.seen["log"]


def test_news_that_keeps_coming_is_logged_only_now_and_then(island):
    player = island("nightfall")
    rustle = {"kind": "rustled", "unit": "troodon-1", "details": {"at": IN_SIGHT}}
    rustles = [Event(tick=ticks(seconds), **rustle) for seconds in range(0, 40, 4)]
    player.game.scene.hear(rustles, player.game.look)
    assert [line.tick for line in player.game.scene.log.lines] == [0, ticks(32)]
