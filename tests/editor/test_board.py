"""What the tools do to a map, and what the checks and the bot then say of it."""

import multiprocessing
import time

import pytest

from jurassic_potions.editor import findings, recipes, templates
from jurassic_potions.editor.board import painting, regions, shapes
from jurassic_potions.editor.board.formats import format_of
from jurassic_potions.editor.board.painting import RUBBER, Brush, paint
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.editor.bot_trial import BotTrial, play_seed
from jurassic_potions.editor.document import Document
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.tuning.layers import NO_CHANGES

ISLAND = {
    "game": "island",
    "map": "BT...\n.w...\n.....\n",
    "unit": [{"kind": "scout", "at": [0, 1]}, {"kind": "brontosaur", "at": [4, 2]}],
    "goal": [{"text": "Go", "when": {"at": [1, 0]}}],
    "twist": {"kind": "flood", "at_seconds": 30, "cells": [[0, 1], [2, 2]]},
}
CORNER = CellRegion(0, 0, 1, 1)


def shown(table):
    """The map, and the cells of its pieces and of its places."""
    format = format_of(table)
    cells = [piece.at for piece in format.pieces(table)], [at for _, at in format.places(table)]
    return "/".join(format.rows(table)), *cells


def check(table):
    (document := Document('game = "island"')).change(table)
    return findings.check(document, NO_CHANGES, NO_CHANGES)


@pytest.mark.parametrize("end", [(5, 2), (-2, 5), (0, -3), (4, 0), (-3, -3), (0, 0)])
def test_a_line_has_no_gap_that_a_diagonal_step_could_slip_through(end):
    cells = shapes.line((0, 0), end)
    assert (cells[-1], len(cells)) == (end, 1 + abs(end[0]) + abs(end[1]))
    assert all(abs(x * end[1] - y * end[0]) <= max(map(abs, end)) for x, y in cells)


def test_a_fill_stops_at_a_diagonal():
    assert sorted(shapes.patch_round(["..T", ".T.", "T.."], (0, 0))) == [(0, 0), (0, 1), (1, 0)]


def test_a_region_moves_and_mirrors_with_all_that_names_its_cells():
    moved = "...../...BT/....w", [(3, 2)], [(4, 1), (3, 2), (2, 2)]
    assert shown(regions.moved(ISLAND, CORNER, 3, 1)) == moved
    mirrored = "TB.../w..../.....", [(1, 1), (4, 2)], [(0, 0), (1, 1), (2, 2)]
    assert shown(regions.mirrored(ISLAND, CORNER, across=True)) == mirrored


def test_a_copy_has_the_ground_and_the_pieces_and_may_hang_over_the_edge():
    clip = regions.copy(ISLAND, CORNER).mirrored(across=False)
    rows, pieces, _ = shown(regions.pasted(ISLAND, clip, (4, 1)))
    assert (rows, pieces) == ("BT.../.w.../....B", [(0, 1), (4, 1)])


def test_resizing_keeps_everything_on_its_own_ground():
    grown = "~BT.../~.w.../~.....", [(1, 1), (5, 2)], [(2, 0), (1, 1), (3, 2)]
    assert shown(regions.resized(ISLAND, CellRegion(-1, 0, 4, 2))) == grown
    assert shown(regions.resized(ISLAND, CellRegion(2, 0, 4, 2)))[1:] == (
        [(2, 2)],
        [(0, 0), (0, 2)],
    )


def test_the_rubber_takes_a_piece_before_its_ground():
    on_a_tree = paint(ISLAND, [(1, 0)], Brush(list="finds", kind="chest"))
    assert paint(on_a_tree, [(1, 0)], RUBBER) == ISLAND
    assert shown(paint(ISLAND, [(1, 0)], RUBBER))[0] == "B..../.w.../....."


def test_ferns_are_written_as_the_file_has_them():
    layered = ISLAND | {"ferns": 'BT."./.w.../.....'.replace("/", "\n")}
    for table, cells in ((ISLAND, ((4, 0),)), (layered, ((3, 0), (4, 0)))):
        painted = paint(table, [(4, 0)], Brush('"'))
        assert (check(painted).opened.level.ferns, painted.keys()) == (cells, table.keys())


def test_a_room_keeps_its_cast_and_the_floor_at_its_edge():
    room = {"game": "lesson", "map": "#####\n@ ! @\n"}
    assert shown(paint(room, [(3, 1)], Brush("@")))[0] == "#####/@ !@ "
    assert shown(paint(room, CellRegion(0, 0, 4, 1).cells(), Brush("#")))[0] == "#####/@#!#@"
    assert shown(painting.dragged(room, (2, 1), (1, 1)))[0] == "#####/@!  @"
    assert shown(paint(room, CellRegion(0, 0, 4, 0).cells(), RUBBER))[0] == "     /@ ! @"


def test_a_jar_leaves_no_hole_in_its_wall():
    room = {"game": "lesson", "map": "#1##\n#@ #\n"}
    assert shown(painting.dragged(room, (1, 0), (2, 1)))[0] == "####/#@1#"
    assert shown(painting.dragged(room, (1, 1), (2, 0)))[0] == "#1@#/#  #"
    assert shown(paint(room, [(1, 0)], RUBBER))[0] == "####/#@ #"


def test_a_finding_is_put_on_its_cell():
    drowned = paint(ISLAND, [(4, 2)], Brush("~"))
    assert [finding.cell for finding in check(drowned).findings] == [(4, 2)]
    room = templates.new_level("lesson", "Cellar").table
    walled = paint(room, CellRegion(4, 7, 6, 9).outline(), Brush("#"))
    assert {(one.cell, one.is_warning) for one in check(walled).findings} == {((5, 8), True)}


def test_recipes_make_a_tree_and_a_potion_takes_its_branch_with_it():
    table = templates.new_level("class", "Fork").table | {"blackboard": ["firebreath", "courage"]}
    names = [[brew and brew.name for brew in row] for row in recipes.tree(table)]
    assert names[:2] == [["rainwater", "sap", "sunbeam", "firebreath"], [None, None, "courage"]]
    smaller = recipes.without_brew(table, "sulphur")
    assert (list(smaller["potions"]), smaller["blackboard"]) == (["sap", "courage"], ["courage"])
    assert check(smaller).opened


@pytest.mark.parametrize("sort", ["island", "lesson", "class"])
def test_a_new_level_has_no_mistake_and_can_be_won(sort):
    verdict = check(templates.new_level(sort, "New").table)
    assert verdict.findings == ()
    assert play_seed(verdict.opened.setup(0, Difficulty.EASY), NO_CHANGES, 0).is_won


def test_the_bot_plays_in_other_processes_and_leaves_none_behind():
    level = ISLAND | {"goal": [{"text": "Go", "when": {"at": [4, 0]}}]}
    setup = check(level).opened.setup(0, Difficulty.NORMAL)
    stopped, trial = BotTrial(setup, NO_CHANGES), BotTrial(setup, NO_CHANGES)
    assert multiprocessing.active_children()
    stopped.stop()
    while trial.is_running:
        trial.collect()
        time.sleep(0.01)
    games = sorted(trial.games, key=lambda game: game.seed)
    assert games == [play_seed(setup, NO_CHANGES, seed) for seed in range(5)]
    usual = sorted(game.seconds for game in trial.wins)[2]
    assert 1.5 * usual <= trial.par_seconds < 1.5 * usual + 5
    assert (stopped.games, multiprocessing.active_children()) == ([], [])
