"""Rows, columns and lists take their sizes from their contents, and tighten to fit."""

import pytest

from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Column,
    Custom,
    FirstThatFits,
    Fitted,
    Gap,
    Grid,
    PageButtons,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Spacer,
    Stepper,
    Text,
    show,
    show_centred,
)
from jurassic_potions.ui.layout.containers import share_out
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


@pytest.fixture
def ui(player):
    ui = player.app.ui
    ui.begin((1280, 720), 1)
    return ui


class Probes(dict):
    """The box that each named probe was drawn in."""

    def __call__(self, name, **sizes):
        return Custom(lambda ui, box: self.update({name: box}), **sizes)


@pytest.fixture
def probe():
    return Probes()


@pytest.mark.parametrize(
    ("needs", "shares", "lengths"),
    [
        ([10, 20], [0, 0], [10, 20]),
        ([10, 5, 20], [0, 2, 1], [10, 60, 30]),
        ([70, 0, 0], [1, 1, 1], [70, 15, 15]),
        ([40, 90, 30], [0, 1, 1], [40, 45, 15]),
        ([150, 50], [0, 1], [75, 25]),
        ([150, 50], [0, 0], [75, 25]),
    ],
)
def test_room_goes_by_need_and_then_by_share(needs, shares, lengths):
    assert share_out(100, needs, shares) == pytest.approx(lengths)


def test_a_row_skips_none_and_a_spacer_pushes_its_neighbours_apart(ui, probe):
    row = Row([probe("a", width=30), None, probe("b", width=10), Spacer(), probe("c", width=20)])
    show(ui, row, Box(5, 7, 200, 50))
    assert probe == {"a": (5, 7, 30, 50), "b": (43, 7, 10, 50), "c": (185, 7, 20, 50)}


def test_a_button_keeps_its_height_in_a_tall_row_and_fills_a_cell_of_a_grid(ui):
    show(ui, Row([Button("a", "A", print)]), Box(0, 0, 200, 100))
    show(ui, Grid([Button("b", "B", print)], across=2, gap=Gap.NONE), Box(0, 0, 200, 100))
    assert (ui.named("a").box.y, ui.named("a").box.h) == (30, 40)
    assert ui.named("b").box == (0, 0, 100, 100)


def test_a_centred_column_is_as_tall_as_its_wrapped_text(ui, probe):
    column = Column([Paragraph("word " * 30), probe("under", height=10)], Gap.NONE)
    show_centred(ui, column, Box(0, 0, 600, 600), width=200)
    height = len(ui.written) * style.BODY.size * 1.25 + 10
    assert len(ui.written) > 3
    assert probe["under"] == pytest.approx((200, 300 + height / 2 - 10, 200, 10))


@pytest.mark.parametrize(
    ("height", "gap", "has_optional", "lettering"),
    [(120, 14, True, 20), (106, 9.8, True, 20), (90, 9.8, False, 20), (80, 7.7, False, 18)],
)
def test_gaps_tighten_then_optional_parts_go_then_lettering_shrinks(
    ui, probe, height, gap, has_optional, lettering
):
    parts = [probe("a", height=20), probe("b", height=20), Text("Hi", style.HEADING)]
    before = ui.density
    show(
        ui, Column([*parts, probe("c", height=10, optional=True)], Gap.WIDE), Box(0, 0, 99, height)
    )
    assert probe["b"].y - probe["a"].bottom == pytest.approx(gap)
    assert ("c" in probe, ui.written[0].box.h) == (has_optional, lettering)
    assert ui.density == before


@pytest.mark.parametrize(("width", "drawn"), [(100, "wide"), (99, "narrow"), (5, "narrow")])
def test_the_first_arrangement_that_fits_is_drawn(ui, probe, width, drawn):
    choices = [probe("wide", width=100), probe("narrow", width=10)]
    show(ui, FirstThatFits(choices), Box(0, 0, width, 10))
    assert list(probe) == [drawn]


def test_a_list_makes_only_its_page_and_keeps_its_place_when_resized(ui):
    paging = Paging()

    def shown(height):
        ui.begin((1280, 720), 1)
        made = []
        rows = PagedList(
            paging, range(7), lambda n: made.append(n) or Spacer(), row_height=20, gap=Gap.NONE
        )
        show(ui, rows, Box(0, 0, 200, height))
        show(ui, PageButtons(paging), Box(0, 300, 200, 40))
        return made

    assert shown(60) == [0, 1, 2]
    assert ui.named("page:back").action is None
    ui.named("page:on").action()
    assert shown(60) == [3, 4, 5]
    assert shown(40) == [2, 3]
    assert shown(140) == list(range(7))
    assert ui.named("page:on") is None


def test_a_choice_and_a_stepper_name_their_buttons(ui):
    told = []
    choice = Choice("size", {1: "Small", 2: "Large"}, 1, told.append)
    stepper = Stepper("n", "5", *Stepper.steps(5, (5, 10, 20), told.append))
    show(ui, Column([choice, stepper]), Box(0, 0, 300, 100))
    for name in ("size:2", "n:more"):
        ui.named(name).action()
    assert (told, ui.named("n:less").action) == ([2, 10], None)


def test_a_players_long_text_squeezes_nothing_else(ui, probe):
    name = Text("long " * 60, may_be_cut=True, grow=1)
    column = Column([Row([name, probe("icon", width=30)]), Paragraph("word " * 200, most_lines=2)])
    show_centred(ui, column, Box(0, 0, 900, 600), width=200)
    assert probe["icon"].w == 30
    title, first, *_, last = ui.written
    assert (title.cut_short, first.cut_short, last.cut_short) == (True, False, True)
    assert last.box.bottom - first.box.y <= 2 * style.BODY.size * 1.25


def test_a_fitted_part_tightens_alone(ui):
    crowded = Column([Text("inner", style.HEADING), Spacer(height=99)])
    show(ui, Column([Fitted(crowded, grow=1), Text("outer", style.HEADING)]), Box(0, 0, 99, 155))
    assert {line.text: line.box.h for line in ui.written} == {"inner": 18, "outer": 20}
