"""A catch can be read at the default zoom, with six dinosaurs and four machines in a heap."""

import pytest

from jurassic_potions.island.world.units import State
from jurassic_potions.ui.island.sprites import IslandSprites, figure_of
from jurassic_potions.ui.layout import overlays
from jurassic_potions.ui.paint.box import Box
from tests.ui.window.island.levels import HEAP_CENTRE, heap
from tests.ui.window.layout import layout_faults

pytestmark = pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("pl", 150)])


@pytest.fixture
def crowd(player, language, text_size):
    player.app.change_settings(language=language, text_size=text_size)
    player.play_level(heap())
    player.run_to(1)
    assert player.app.ui.pixels == (1280, 720)
    assert not player.game.scene.board.is_zoomed
    return player


def catch_one(player):
    player.press("bottle:lure", HEAP_CENTRE)
    player.run_for(2)
    player.key("a")
    player.run_until(lambda view: view.party["catcher-1"].holds)
    player.game.scene.effects.clear()
    player.app.ui.pointer = None
    return player.view.party["catcher-1"].holds


def test_the_markers_of_a_heap_merge_into_one_countdown(crowd):
    catch_one(crowd)
    board = crowd.game.scene.board
    middle = Box.around(board.point(HEAP_CENTRE), 12 * board.cell, 12 * board.cell)
    assert sum(unit.chance_until is not None for unit in crowd.view.dinosaurs.values()) == 5
    kinds = [key[1] for key, box in crowd.labels.items() if box.overlaps(middle)]
    assert kinds.count("chance") == 1
    assert set(kinds) <= {"chance", "plate"}
    assert not {("catcher-1", "plate"), ("catcher-2", "plate")} & crowd.labels.keys()


def test_the_catch_is_drawn_over_the_party_and_the_party_over_the_rest(crowd, monkeypatch):
    held, drawn = catch_one(crowd), []
    for method in ("draw_dinosaur", "draw_member"):
        monkeypatch.setattr(IslandSprites, method, lambda _, unit, *a, **k: drawn.append(unit.name))
    crowd.window.paint()
    free = {name for name, unit in crowd.view.dinosaurs.items() if unit.state is State.FREE}
    assert (set(drawn[:5]), drawn[-1]) == (free, held)


def test_no_card_or_button_lies_over_the_board_while_a_new_species_is_told(crowd):
    crowd.press("bottle:lure", HEAP_CENTRE)
    crowd.run_for(2)
    ui, board = crowd.app.ui, crowd.game.scene.board
    assert "met:brontosaur" in crowd.seen["spots"]
    assert [box for box in ui.controls if box.inset(1).overlaps(board.room)] == []
    assert layout_faults(crowd) == []


@pytest.mark.parametrize("potion", ["lure", "sleep"])
def test_a_throws_note_covers_no_target_and_not_the_base(crowd, monkeypatch, potion):
    notes, place = [], overlays.clear_place
    monkeypatch.setattr(
        overlays, "clear_place", lambda *given: notes.append(place(*given)) or notes[-1]
    )
    crowd.click(f"bottle:{potion}")
    scene = crowd.game.scene
    bodies = [figure_of(scene.board, unit, scene.now) for unit in crowd.view.dinosaurs.values()]
    for cell in (HEAP_CENTRE, (22, 12), (26, 16), (2, 26)):
        crowd.point(cell)
        notes.clear()
        crowd.window.paint()
        assert not any(map(notes[-1].overlaps, [*bodies, scene.board.cells(*crowd.view.base[0])]))
