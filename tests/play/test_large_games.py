"""Every game that starts within the limits can be saved and recorded, and read again."""

import base64
import random

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from jurassic_potions import load
from jurassic_potions.engine.orders import Order
from jurassic_potions.files import toml
from jurassic_potions.files.pictures.limits import LARGEST_BITMAP_BYTES
from jurassic_potions.files.text import LARGEST_FILE_BYTES
from jurassic_potions.island.tuning_tables import MOST_KINDS
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage import history, long_routes, pictures
from jurassic_potions.play.storage.history import Change, History, Keyframe
from jurassic_potions.play.storage.recordings import RECORDING, record_up_to
from jurassic_potions.play.storage.saves import Heading, hash_of, write_save
from tests.play.sittings import (
    as_recording,
    begin,
    both_games,
    play,
    played_by_the_bot,
    refusal,
    save_of,
    watch_to_the_end,
)


@both_games
async def test_routes_that_are_stored_as_text_come_back_the_same(game, tmp_path, monkeypatch):
    monkeypatch.setattr(long_routes, "MOST_LISTED_CELLS", 0)
    played = await played_by_the_bot(game, 610)
    write_save(tmp_path / "save.toml", save_of(played))
    assert 'route = "' in (tmp_path / "save.toml").read_text()
    assert load(tmp_path / "save.toml").hash == hash_of(played.world)
    async with Playthrough.of_recording(as_recording(played.recording())) as watched:
        await watch_to_the_end(watched)
    assert watched.strayed_at is None


@given(st.lists(st.lists(st.integers(-1, 2), min_size=2, max_size=2), max_size=6))
def test_any_list_of_cells_survives_as_a_route(route):
    long = [[n % 2, 0] for n in range(9)]
    world = {"party": [{"route": long, "detour": {"route": route}}]}
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(long_routes, "MOST_LISTED_CELLS", 0)
        stored = long_routes.routes_as_text("island", world)
    assert stored["party"][0]["route"] == "0,0:64646464"
    (actor,) = long_routes.routes_as_cells("island", stored)["party"]
    assert [list(cell) for cell in actor["detour"]["route"]] == route


async def test_a_unit_whose_route_had_no_room_plans_it_again(tmp_path, monkeypatch):
    monkeypatch.setattr(long_routes, "MOST_LISTED_CELLS", 0)
    monkeypatch.setattr(long_routes, "MOST_STEPS", 0)
    async with begin("round-up") as played:
        leader = played.world.leader
        goal = (leader.at[0] + 5, leader.at[1])
        played.give(Order(leader.name, "move", to=goal))
        await play(played, 2)
    assert leader.route
    write_save(tmp_path / "save.toml", save_of(played))
    async with load(tmp_path / "save.toml") as match:
        assert match.hash != hash_of(played.world)
        await match.run(seconds=9)
    assert match.report()["units"][leader.name]["at"] == list(goal)


async def test_a_save_that_is_too_large_as_toml_is_packed(tmp_path, monkeypatch):
    monkeypatch.setattr(toml, "MOST_TABLES", 1000)
    async with begin("lesson") as played:
        for _ in range(600):
            played.give(Order("harry", "wait", seconds=1))
    write_save(path := tmp_path / "save.toml", save_of(played))
    save = open_file(path)
    assert (hash_of(save.world), save.warnings) == (hash_of(played.world), ())
    path.write_text(path.read_text().replace('packed = "', 'packed = "AAAA'))
    assert "damaged" in refusal(open_file, path)


async def test_a_flood_of_orders_in_the_last_pause_is_bounded_as_it_is_recorded(monkeypatch):
    monkeypatch.setattr(history, "MOST_ORDERS", 20)
    async with begin("lesson") as played:
        await play(played, 3)
        for _ in range(30):
            played.give(Order("harry", "wait", seconds=1))
    recording = as_recording(played.recording())
    assert (len(recording.history.changes), len(played.history.changes)) == (0, 30)
    assert hash_of(Playthrough.of_recording(recording).world) == hash_of(played.world)


def test_a_history_at_every_limit_at_once_fits_in_a_file(tmp_path):
    """Its keyframes and bitmaps are noise, which packs worst, so it is not read back."""
    dice, kinds = random.Random(0), range(MOST_KINDS - 17)
    lines = (f'"{"ż" * 27}k{n}" = {{ like = "catcher", speed = 2 }}' for n in kinds)
    (tmp_path / "mine.toml").write_text("\n".join(["[island]", *lines]), "utf-8")
    played = begin("round-up", tuning_file=tmp_path / "mine.toml")
    change = Change(0, tuning=save_of(played)["world"]["tuning"])
    bitmaps = {str(n): dice.randbytes(LARGEST_BITMAP_BYTES) for n in range(pictures.MOST_BITMAPS)}
    frames = [Keyframe(n, n, dice.randbytes(2**15), bitmaps=bitmaps) for n in range(400)]
    past = History(played.history.news, frames, 400, [evolve(change, tick=0)] * 400)
    contents = record_up_to(past, evolve(frames[-1], tick=400, changes=400), Heading("island"))
    text = RECORDING.wrap(contents)
    assert (len(text.encode()) < LARGEST_FILE_BYTES, toml.excess(text)) == (True, None)
    assert len(contents["changes"]) > 100
    assert all(base64.b64decode(contents["pictures"][str(n)]) for n in range(MOST_KINDS))
