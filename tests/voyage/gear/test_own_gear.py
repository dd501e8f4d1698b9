"""Gear that a player writes."""

import re
from pathlib import Path

import pytest

from jurassic_potions import BadFileError, load
from jurassic_potions.engine.chance import Chance
from jurassic_potions.files.pictures.references import bitmap_of
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.storage.saves import Meta, snapshot, write_save
from jurassic_potions.voyage import outfitting
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.gear.retuning import geared
from tests.tuned import tuning_for
from tests.voyage.passage import Passage, new_world, short

MANUAL = Path(__file__).parents[3] / "docs/reference/gear.md"
(EXAMPLE,) = re.findall(r"(?s)```toml\n(.*?)```", MANUAL.read_text("utf-8"))
SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='8'/></svg>"


async def test_the_manuals_piece_is_offered_works_and_is_saved_with_its_picture(tmp_path):
    text = EXAMPLE.replace("build =", f'picture = "{SVG}"\nbuild =')
    voyage = new_world(short(text))
    voyage.tuning = tuning_for("voyage", short(text))  # a keyframe keeps no bitmaps
    everything = outfitting.offer(voyage, Chance.of(0, "test"), 99)
    (hooks,) = (piece for piece in everything if piece.key == "grappling_hooks")
    assert hooks.translations[hooks.name]["pl"] == "Kotwiczki"
    outfitting.take(voyage, hooks)
    async with Passage(voyage) as passage:
        await passage.sail_to("island")
        passage.pen(3)
        await passage.run(1)
        catcher, island = passage.view.game.party["catcher-1"].tuning, passage.world.island
        assert (catcher.speed.rock, catcher.fuel_per_cell) == (0.8, 2)
        assert all(dinosaur.last_seen for dinosaur in island.dinosaurs if dinosaur.at)
        assert island.triggers(fired=True)[0].mark == "dinosaur"
        write_save(tmp_path / "save.toml", snapshot(passage.world, Meta()))
    (piece,) = open_file(tmp_path / "save.toml").world.outfit.pieces
    assert piece == hooks
    assert bitmap_of(piece.picture)


def test_a_players_piece_replaces_a_shipped_one():
    own = tuning_for("voyage", "voyage.gear.owl.coins = 5").gear
    assert (catalogue.pieces(own)["owl"].coins, catalogue.pieces(own)["owl"].trigger) == (5, ())


@pytest.mark.parametrize(
    ("lines", "place", "says"),
    [
        ("name = 'Idle'", "", "change, trigger"),
        ("coins = 1\nbiuld = 'haulers'", ".biuld", "build"),
        ("coins = 1\nworks_with = ['pontons']", ".works_with", "pontoons"),
        (f"coins = 1\ndescription = '{'x' * 201}'", ".description", "200"),
        ("coins = 1\npicture = 'gone.png'", ".picture", "gone.png"),
        ("hands = ['brontosaur']", ".hands", "catcher"),
        ("each_island.potions = ['tea']", ".each_island.potions", "sleep"),
        ("change = [{ on = 'catcher', plus.sight = 1 }]", ".change[1].on", "list"),
        ("change = [{ on = ['lorry'], plus.sight = 1 }]", ".change[1].on", "transporter"),
        (
            "change = [{ on = ['scout'], unless = ['person'], plus.sight = 1 }]",
            ".change[1].on",
            "no kind",
        ),
        ("change = [{ on = ['scout'], plus.tank = 1 }]", ".change[1].plus.tank", "sight"),
        ("change = [{ on = ['scout'], loses = ['fuel'] }]", ".change[1].loses", "detectors"),
        ("change = [{ on = ['scout'], gains = ['catching'] }]", ".change[1]", "scout.abilities"),
        ("change = [{ on = ['scout'], gains = ['refilling'] }]", ".change[1]", "refill_chance"),
        ("change = [{ on = ['lesson.pair'], gains = ['flying'] }]", ".change[1]", "foresight"),
        ("change = [{ on = ['voyage'] }]", ".change[1]", "times"),
        (
            "trigger = [{ when.event = 'cought', mark = 'dinosaur' }]",
            ".trigger[1].when.event",
            "caught",
        ),
        ("trigger = [{ when.seconds = 1, burst = ['tea'] }]", ".trigger[1].burst", "sleep"),
        ("trigger = [{ when.seconds = 1, spawn = ['yeti'] }]", ".trigger[1].spawn", "scout"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_place(lines, place, says):
    with pytest.raises(BadFileError) as caught:
        tuning_for("voyage", f"[voyage.gear.thing]\n{lines}")
    (problem,) = caught.value.problems
    assert (problem.file, problem.key) == ("mine.toml", f"voyage.gear.thing{place}")
    assert says in str(caught.value)


def test_a_pace_of_nothing_stops_at_the_limits():
    text = "voyage.gear.anchor.change = [{ on = ['builder'], times.pace = 0 }]"
    tuning = tuning_for("voyage", text)
    assert geared(tuning, [tuning.gear["anchor"]]).island.builder.speed.flat < 0.001


def test_there_is_a_limit_to_the_pieces():
    with pytest.raises(BadFileError, match=r"voyage.gear: .*40"):
        tuning_for("voyage", "".join(f"voyage.gear.p{n}.coins = 1\n" for n in range(41)))


def test_a_voyages_file_names_its_crew_and_its_mistakes(tmp_path):
    (level := tmp_path / "mine.toml").write_text("game = 'voyage'\ncrew = 'pirates'")
    with pytest.raises(BadFileError, match=r"mine.toml.*crew: .*standard"):
        load(level)
