"""Nothing that floats over the screen hides what a player needs to see."""

import itertools
import math
import random

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.orders import Order
from jurassic_potions.ui.board import effects
from jurassic_potions.ui.board.labels import ABOVE, BELOW, Label, LabelPlacer, Rank
from jurassic_potions.ui.layout import overlays
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

ROOM = Box(0, 0, 600, 400)
OWNER = Box(280, 180, 40, 40)


def label(key, owner=OWNER, rank=Rank.NAME, side=BELOW, size=(50, 14)):
    return Label(key, owner, size, print, rank, side)


def clashes(labels, faces):
    pairs = [*itertools.combinations(labels, 2), *itertools.product(labels, faces)]
    return [(one, other) for one, other in pairs if one.inset(0.01).overlaps(other)]


def test_in_any_crowd_labels_keep_off_faces_and_each_other_and_in_the_room():
    luck, placer = random.Random(1), LabelPlacer()
    faces = [Box(luck.uniform(0, 300), luck.uniform(0, 200), 40, 40) for _ in range(14)]
    for tick in range(300):
        faces = [
            Box(x + luck.uniform(-4, 4), y + luck.uniform(-4, 4), w, h) for x, y, w, h in faces
        ]
        wanted = [label(n, it) for n, it in enumerate(faces)]
        wanted += [label(-n, faces[n], Rank.ALARM, ABOVE, (30, 36)) for n in (1, 2)]
        placer.place(wanted, faces, ROOM, tick)
        boxes = [box for _, box in placer.placed]
        assert clashes(boxes, faces) == []
        assert all(box.kept_inside(ROOM) == box for box in boxes)
        assert len(boxes) >= 10


def test_a_label_steps_aside_once_for_somebody_who_hovers_and_comes_back_when_they_have_gone():
    placer, places = LabelPlacer(), []
    for tick in range(400):
        is_in_the_way = 10 < tick < 200 and tick // 10 % 2
        placer.place([label("name")], [OWNER, *[Box(280, 222, 40, 40)] * is_in_the_way], ROOM, tick)
        places.append(placer.placed[0][1])
    home, _aside, back = (place for place, _ in itertools.groupby(places))
    assert home == back


def test_an_alarm_takes_the_best_place_from_a_name():
    placer = LabelPlacer()
    placer.place([label("name")], [OWNER], ROOM, 0)
    best = placer.placed[0][1]
    placer.place([label("name"), label("alarm", rank=Rank.ALARM)], [OWNER], ROOM, 1)
    boxes = {it.key: box for it, box in placer.placed}
    assert boxes["alarm"] == best != boxes["name"]


def heads(stage):
    """Worked out from where figures are drawn, and not from what the stage keeps clear."""
    board = stage.board
    for name, unit in stage.figures().items():
        rise, side = (0.1, 0.3) if name.startswith("student") else (-0.2, 0.55)
        yield Box.around(board.point(stage.middle_of(unit), 0, rise), *[side * board.cell] * 2)


HUDDLE = """
game = "lesson"
speed = 6
target = "tonic"
map = '''
###############
#             #
#             #
#             #
#     %&%     #
#    1@@2     #
#      !      #
#             #
#           + #
###############
'''
[ingredients]
nettles = { mark = "1", name = "Nettles picked at dawn", description = "Green leaves" }
dew = { mark = "2", name = "Morning dew", description = "Blue drops" }
[potions]
tea = { recipe = "nettles + dew", description = "Murky green tea" }
tonic = { recipe = "tea after 30", description = "Golden tonic" }
"""


@pytest.mark.parametrize(("language", "size"), [("en", (1280, 720)), ("pl", (1920, 1080))])
def test_a_huddle_shows_every_name_timer_and_shout_and_every_face(player, language, size):
    player.app.change_settings(language=language)
    player.resize(*size)
    player.play_level(HUDDLE)
    stage, kinds = player.game.scene, set()
    for name, marks in (("harry", "12"), ("hermione", "12")):
        for mark in marks:
            player.game.give(Order(name, "add", target=mark))
    for tick in range(0, 300, 10):
        stage.effects.clear()
        stage.animate(1, effects.shout(player.view.wizards["harry"].at, "Spoiled!", style.CREAM))
        player.run_to(tick)
        placed = {it.key: box for it, box in stage.placer.placed}
        assert clashes(list(placed.values()), list(heads(stage))) == []
        assert {it.key for it in stage._labels if it.rank > Rank.DETAIL} <= placed.keys()
        kinds |= {key[1] for key in placed if isinstance(key, tuple)}
    assert "timer" in kinds


def test_nobody_in_a_huddle_is_drawn_over_anybody_else(player, monkeypatch):
    player.play_level(HUDDLE)
    boxes = []

    def note(name, centre, size, *_, zoom=1, **__):
        is_named = name.removeprefix("lesson/") in player.view.wizards
        if is_named and player.game.scene.board.room.contains(centre):
            boxes.append(Box.around(centre, size * zoom - 1, size * zoom - 1))

    monkeypatch.setattr(player.app.ui, "picture", note)
    player.window.paint()
    assert (len(boxes), clashes(boxes, [])) == (6, [])


def test_a_note_by_the_pointer_hides_nobody(player, monkeypatch):
    player.play_level(HUDDLE)
    tips, place = [], overlays.clear_place
    monkeypatch.setattr(
        overlays, "clear_place", lambda *given: tips.append(place(*given)) or tips[-1]
    )
    for cell in ((5, 3), (6, 3), (4, 4), "malfoy"):
        player.point(cell)
        player.window.paint()
        assert clashes(tips[-1:], list(heads(player.game.scene))) == []
    assert len(tips) >= 4


def test_an_attack_always_has_its_alarm_shown_on_its_victim(player):
    player.play("lesson", bot=built_in_bot("lesson"), seed=1)
    stage, alarms = player.game.scene, 0
    for tick in range(0, 60 * 30, 20):
        player.run_to(tick)
        placed = {it.key: box for it, box in stage.placer.placed}
        assert clashes(list(placed.values()), list(heads(stage))) == []
        signs = {
            key[0] for key in placed if isinstance(key, tuple) and key[1] in ("alarm", "guard")
        }
        assert signs == set(player.view.threatened)
        alarms += len(signs)
    assert alarms


def test_a_whole_expedition_hides_no_face(player):
    player.play("island", bot=built_in_bot("island"), seed=1)
    stage, count = player.game.scene, 0
    for tick in range(0, 60 * 100, 45):
        player.run_to(tick)
        boxes = [box for _, box in stage.placer.placed]
        assert clashes(boxes, list(heads(stage))) == []
        count += len(boxes)
    assert player.view.delivered
    assert count > 500


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("pl", 125)])
@pytest.mark.parametrize("game", ["lesson", "island"])
def test_no_tooltip_or_notice_covers_a_button_or_a_card(
    player, monkeypatch, game, language, text_size
):
    player.app.change_settings(language=language, text_size=text_size)
    player.press(game, "tutorial")
    ui, tips, place = player.app.ui, [], overlays.clear_place
    monkeypatch.setattr(overlays, "clear_place", lambda *it: tips.append(place(*it)) or tips[-1])
    player.app.notify("Saved")
    player.app.notify("A note that goes on and on, as one about a bad file may do. " * 2)
    player.click("more_orders")
    width, height = player.game.scene.board.size
    pointed = [*(player.seen and ui.spots), (width - 1, 0), (width - 1, height - 1)]
    for what in pointed:
        player.point(getattr(what, "name", what))
        shown = len(tips)
        player.window.paint()
        assert len(ui.notes) == 2
        assert clashes(ui.notes, []) == []
        for note in (*ui.notes, *tips[shown:]):
            assert clashes([note], ui.controls) == [], what
    assert len(tips) > 20


def test_a_notice_keeps_off_faces_and_then_stays_where_it_is(player):
    player.play("lesson", seed=1)
    stage, ui = player.game.scene, player.app.ui
    player.wheel((7, 7), 2)
    stage.camera.hold(
        min(stage.figures().values(), key=lambda it: math.dist(it.at, (7, 4))).at, (640, 75)
    )
    player.app.ui.pointer = None
    player.app.notify("Saved")
    player.frame()
    notes = list(ui.notes)
    assert clashes(notes, list(heads(stage))) == []
    assert any(it.overlaps(Box(600, 52, 80, 36)) for it in heads(stage)), "its usual place"
    player.key("o")
    player.frame()
    assert ui.notes == notes
