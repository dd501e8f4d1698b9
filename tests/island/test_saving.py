"""A save misses nothing (T9), and one that contradicts itself is refused."""

import pytest

from jurassic_potions.engine.orders import Order
from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.state import Island
from tests.island.expedition import world_of
from tests.proof import assert_saving_changes_nothing

PICTURE = "B.H.UwATT. .S...w.... .C.O.w.... .C...w.... .L...w...O"
QUICK = "".join(
    f"{kind}.speed = {{ flat = {speed}, road = {speed}, bridge = {speed} }}\n"
    for kind, speed in [("catcher", 15), ("transporter", 15), ("builder", 15), ("brontosaur", 8)]
)
QUICK += """
builder.work_seconds = 0.2
clearer.work_seconds = 0.2
transporter.loading_seconds = 0.1
"""


async def test_saving_on_every_tick_changes_nothing_in_a_hunt_a_bridge_a_road_and_a_delivery():
    orders = {
        0: [
            *(Order(f"catcher-{n}", "hunt", target="brontosaur-1") for n in (1, 2)),
            Order("builder-1", "move", to=(5, 0)),
            Order("clearer-1", "move", to=(7, 0)),
            Order("transporter-1", "supply", target="builder-1"),
            Order("transporter-1", "haul", target="brontosaur-1"),
            Order("scout-1", "place"),
        ],
        40: [Order("scout-1", "move", to=(3, 1), replace=True)],
    }
    events = await assert_saving_changes_nothing(
        RULES, lambda: world_of(PICTURE, QUICK, scout_1={"detectors": 1}), orders, 90
    )
    kinds = {event.kind for event in events}
    assert kinds >= {"caught", "bridged", "cleared", "unloaded", "delivered", "placed"}


async def test_and_nothing_while_units_give_way_and_a_tyrannosaur_charges():
    orders = {0: [Order("transporter-1", "move", to=(6, 1)), Order("catcher-2", "move", to=(0, 0))]}
    quick = QUICK + "tyrannosaur = { roar_seconds = 0.1, speed.flat = 12 }"
    events = await assert_saving_changes_nothing(
        RULES,
        lambda: world_of("..www..~~~~ H.=C=C.~~~~ ..www..~~~~ ~ ~ ~ ~ S...X", quick),
        orders,
        70,
    )
    assert [event.kind for event in events if event.kind in ("done", "eaten")].count("done") == 2
    assert any(event.kind == "eaten" for event in events)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("rows", 0), "B"),
        (("rows", 0), "B...xw.TT."),
        (("known", 0), "TTTTTTTTTT"),
        (("party", 0, "at"), [99, 0]),
        (("party", 0, "at"), [4, 0]),
        (("party", 0, "at"), [0, 0]),
        (("party", 0, "kind"), "leader"),
        (("party", 0, "load"), 3),
        (("party", 0, "aboard"), ["brontosaur-1"]),
        (("party", 0, "holds"), "nobody"),
        (("party", 0, "route"), [[-5, 2]]),
        (("dinosaurs", 0, "state"), "held"),
        (("dinosaurs", 0, "state"), "carried"),
        (("dinosaurs", 0, "name"), "leader"),
        (("detectors",), [[1, 1], [1, 1]]),
        (("delivered",), ["brontosaur-1"]),
        (("party",), []),
        (("rows",), []),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(path, value):
    part = table = schema.unstructure(world_of(PICTURE))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(BadFileError, match="contradicts itself"):
        schema.structure(table, Island, Source("save.toml", ""))
