"""A save misses nothing (T9), and one that contradicts itself is refused."""

from functools import partial

import pytest

from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.setbacks import Trouble
from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.world.level import Twist, TwistKind
from jurassic_potions.island.world.twist_state import Phase, StartedTwist
from jurassic_potions.island.world.units import Dinosaur, Mood
from jurassic_potions.play.storage.saves import SAVE, restore
from tests.island.expedition import world_of
from tests.island.scenarios import goal, mission_world, trigger
from tests.proof import assert_saving_changes_nothing, fields_never_missed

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


def working_day():
    return world_of(PICTURE, QUICK, scout_1={"detectors": 2})


WORKING_DAY = {
    0: [
        *(Order(f"catcher-{n}", "hunt", target="brontosaur-1") for n in (1, 2)),
        Order("builder-1", "move", to=(5, 0)),
        Order("clearer-1", "move", to=(7, 0)),
        Order("transporter-1", "supply", target="builder-1", cargo="material", amount=5),
        Order("transporter-1", "haul", target="brontosaur-1"),
        Order("scout-1", "place"),
        Order("leader", "wait", seconds=1),
    ],
    40: [Order("scout-1", "move", to=(3, 1), replace=True)],
}


def jam_and_charge():
    quick = QUICK + "tyrannosaur = { roar_seconds = 0.1, speed.flat = 12 }\nwarning_seconds = 0.5"
    return world_of("..www..~~~~ H.=C=C.~~~~ ..www..~~~~ ~ ~ ~ ~ S...X", quick)


JAM = {0: [Order("transporter-1", "move", to=(6, 1)), Order("catcher-2", "move", to=(0, 0))]}


def odds_and_ends():
    """A dead end, a quarry across a river, a walk in the forest, and time that runs out."""
    picture = "H.C~~~~~~ .~~~~~~~~ ..~~~~~~~ ..~~~~~~~ ~ C..wO~~~~ ~ ~ ~ ~ ~ OT....~~~ TT....~~~"
    quick = QUICK.replace("bridge = 8", "forest = 15") + "".join(
        f"brontosaur.{it}\n"
        for it in ("graze_seconds = 0.05", "forest_seconds = 0.2", "forest_liking = 1", "roam = 2")
    )
    world = world_of(picture, quick, time_limit=2, transporter_1={"fuel": 9}, charted=True)
    world.spare_detectors = 1
    return world


ODDS_AND_ENDS = {
    0: [
        Order("transporter-1", "move", to=(2, 0)),
        Order("catcher-2", "hunt", target="brontosaur-1"),
    ],
    30: [Order("transporter-1", "move", to=(x, 3)) for x in (0, 1) * 5],
}


def dead_end():
    """Meanwhile a dinosaur that is far from its haunt walks back."""
    quick = QUICK + "brontosaur.graze_seconds = 0.05\nbrontosaur.roam = 1\n"
    world = world_of("...^^^^ .H..C.. ...^^^^ ~ ~ ~ ~ ~ O......", quick, charted=True)
    world.dinosaurs[0].haunt = (6, 8)
    return world


DEAD_END = {0: [Order("transporter-1", "move", to=(6, 1))]}


def chores():
    """Meanwhile an explorer hears a roar, and runs."""
    quick = QUICK + "scout.speed = 15\ntyrannosaur = { roar_seconds = 0.1, speed = 10 }"
    return world_of("BH...CO .....C. ~ ~ ~ ~ ............STT.X", quick)


CHORES = {0: [Order("transporter-1", "serve"), Order("scout-1", "explore")]}


def bait_and_blow():
    quick = (
        QUICK
        + """
    [velociraptor]
    speed = 15
    still_seconds = 0
    person_seconds = 0
    sniff_seconds = 0.1
    stare_seconds = 0.1
    bored_seconds = 0.2
    [triceratops]
    speed = 15
    paw_seconds = 0.1
    stall_seconds = 0.5
    """
    )
    return world_of("S...V ~ ~ ~ ~ ~ ~ ~ CC... .H..R", quick)


BLOW = {12: [Order(f"catcher-{n}", "hunt", target="triceratops-1") for n in (1, 2)]}


def cover_and_bank():
    quick = """
    scout.speed = 15
    troodon = { speed = 15, startle_seconds = 0.1, cower_seconds = 0.1, stir_seconds = 0.1 }
    [nothosaur]
    speed = { flat = 15, river = 15 }
    swim_seconds = 0.1
    bask_seconds = 0.1
    sleep_seconds = 0.1
    """
    return world_of("S..TTTT ...TTDT ...TTTT ~ ~ ~ ~ L..Nww", quick)


COVER = {10: [Order("scout-1", "move", to=(4, 1))]}


def just_before(kind, *cells):
    """The twist begins on the third tick, and ends a second later."""
    quick = QUICK + f"twists = {{ {kind}_seconds = 1, filmer_speed.flat = 15, shot_seconds = 0.1 }}"
    twist = Twist(kind=TwistKind(kind), at_seconds=99, cells=cells)
    picture = "BL.=........ ..H=...O.... ...=.......O"
    world = world_of(picture, quick, twist=twist, brontosaur_2={"hidden": True})
    world.tick, world.coins_left = 25 * 60 - 2, 5
    over = StartedTwist(kind=TwistKind.NIGHTFALL, cells=(), is_own=False, phase=Phase.OVER)
    coming = StartedTwist(
        kind=twist.kind, cells=cells, is_own=True, phase=Phase.COMING, begins_at=25 * 60
    )
    world.twists = [over, coming]
    for actor in world.actors():
        actor.due_at = world.tick
    return world


def potions():
    quick = QUICK + "".join(f"potions.{it}.seconds = 0.5\n" for it in FIELD_POTIONS)
    world = world_of("SC....O.", quick, potions=[*FIELD_POTIONS, "sleep"])
    world.party[0].rank = 1
    world.refit(world.party[0])
    return world


FIELD_POTIONS = ("cloak", "far_sight", "swiftness", "sleep", "lure")
DOSING = {
    4 * n: [Order("scout-1", "use", potion=it, to=(3, 0))] for n, it in enumerate(FIELD_POTIONS)
}
TWISTS = [
    partial(just_before, "film_crew", (11, 0)),
    partial(just_before, "flood", (4, 0)),
    partial(just_before, "lava", (3, 0), (3, 1), (3, 2)),
    partial(just_before, "nightfall"),
]
CROSSING = {1200: [Order("transporter-1", "move", to=(4, 2))]}


def scenario():
    """Every action, a count of events and an `after`. Nightfall is announced after a second."""
    script = goal("event = 'step', unit = 'scout', count = 4", more="id = 'walk'")
    script += goal("after = 'walk', seconds = 1") + goal("lost = 1, never = true")
    script += trigger(
        "after = 'walk', seconds = 0.1",
        "tuning = { speed.dinosaurs = 2, island.scout.sight = 2 }",
        "terrain = { at = [8, 0], within = 1, to = 'T' }",
        "spawn = [{ kind = 'brontosaur', at = [11, 0] }, { kind = 'catcher', at = [2, 0] }]",
        "reveal = { at = [11, 0], within = 1 }",
        "twist = 'nightfall'",
        "say = 'Something stirs.'",
    )
    script += trigger("event = 'twist_coming', seconds = 1.1", "lose = true")
    return mission_world("BLS......... ............", script, QUICK + "scout.speed = 15")


SCENARIO = {
    0: [Order("scout-1", "move", to=(9, 1))],
    30: [Order("catcher-1", "move", to=(5, 0))],
}


def ferns_and_finds():
    """An ambush, a search, a bottle that changes hands, signs, and a catcher that is left idle."""
    script = "signs = true\nfinds = [{ kind = 'chest', at = [3, 0] }]"
    quick = QUICK + "scout.speed = 15\nalerts.idle_seconds = 0\nsigns.call_seconds = 1"
    world = mission_world('BLS.""....... CCC.""......O', script, quick)
    world.members["catcher-3"].trouble = Trouble("blocked", -200)
    lost = world.dinosaurs[0]
    lost.last_seen, lost.last_seen_at, lost.is_trail_cold = (1, 0), -3600, True
    return world


FERNS_AND_FINDS = {
    0: [Order("scout-1", "explore", to=(5, 0)), Order("catcher-1", "ambush", to=(1, 0))],
    9: [Order("scout-1", "hand", target="leader", potion="lure")],
}


def last_catch():
    """A transporter by a barge loads one of the last two catches, and the airlift begins."""
    script = "airlift = true\nescorts = true\nbarges = [[9, 0]]"
    return mission_world("BL.COC...~ .....HCOC~", script, QUICK)


def poaching():
    """The rival is scared off one catch and cages it after all, and a machine is at his boat."""
    quick = (
        "brontosaur.habits = []\nscout.sight = 1\ncatcher.sight = 1\nleader.sight = 1\n[rival]\n"
    )
    quick += "drugging_seconds = 0\n"
    quick += "walk_speed.flat = 30\nmarch_speed = 30\ntracking_seconds = 0\nsulk_seconds = 0"
    script = "rival = { at = [1, 0], at_seconds = 20, potions = ['sleep', 'sleep', 'sleep'] }"
    world = mission_world("C....O. B.....S L~~~~~~ ~~~~~~O", script, quick)
    world.poacher.until = 0
    return world


def torn_net():
    """One beast tears a net, which announces the night, and another stamps."""
    quick = "titanosaur.rear_seconds = 0.3"
    world = mission_world("BL....CGC....... ..............SI", "", quick)
    world.dinosaurs[0].mood = Mood.RESTING
    return world


STRETCHES = [
    (working_day, WORKING_DAY, 90),
    (jam_and_charge, JAM, 70),
    (odds_and_ends, ODDS_AND_ENDS, 120),
    (dead_end, DEAD_END, 50),
    (chores, CHORES, 50),
    (bait_and_blow, BLOW, 50),
    (cover_and_bank, COVER, 60),
    *((it, CROSSING, 65) for it in TWISTS),
    (potions, DOSING, 65),
    (scenario, SCENARIO, 70),
    (ferns_and_finds, FERNS_AND_FINDS, 62),
    (last_catch, {0: [Order("transporter-1", "collect", target="brontosaur-2")]}, 62),
    (poaching, {3: [Order("scout-1", "chase")]}, 62),
    (torn_net, {}, 62),
]


@pytest.mark.parametrize(
    ("stretch", "happenings"),
    [
        (STRETCHES[0], {"caught", "bridged", "cleared", "unloaded", "delivered", "placed"}),
        (STRETCHES[1], {"done", "roared", "eaten"}),
        (STRETCHES[2], {"dry", "hopeless"}),
        (STRETCHES[3], {"done"}),
        (STRETCHES[4], {"heard_roar", "danger", "delivered"}),
        (STRETCHES[5], {"lured", "rammed", "caught"}),
        (STRETCHES[6], {"rustled", "flushed", "dived"}),
        (STRETCHES[7], {"twist_began", "scattered", "twist_ended"}),
        *((it, {"twist_began", "roused", "twist_ended"}) for it in STRETCHES[8:11]),
        (STRETCHES[11], {"used"}),
        (STRETCHES[12], {"goal_met", "spawned", "sighted", "said", "twist_coming", "done"}),
        (STRETCHES[13], {"found", "handed", "sign", "alert"}),
        (STRETCHES[14], {"loaded", "delivered"}),
        (STRETCHES[15], {"rival_landed", "roped", "rival_foiled", "caged"}),
        (STRETCHES[16], {"tore_free", "stamped", "twist_coming"}),
    ],
    ids=[getattr(it, "__name__", None) or it.args[0] for it, *_ in STRETCHES],
)
async def test_saving_and_loading_on_every_tick_changes_nothing(stretch, happenings):
    events = await assert_saving_changes_nothing(RULES, *stretch)
    assert {event.kind for event in events} >= happenings


async def test_the_proof_fails_if_tiredness_is_not_saved():
    with pytest.raises(AssertionError, match="tiredness"):
        await assert_saving_changes_nothing(RULES, *STRETCHES[1], without=(Dinosaur, "tiredness"))


async def test_the_proof_notices_the_loss_of_any_field():
    takers_of_no_orders = ("Dinosaur", "Filmer", "Poacher")
    never_set = [
        f"{it}.{key}" for it in takers_of_no_orders for key in ("jobs", "waiting", "yours")
    ]
    assert await fields_never_missed(RULES, STRETCHES) == never_set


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
        (("party", 0, "kind"), "dodo"),
        (("party", 0, "kind"), "brontosaur"),
        (("party", 0, "work"), {"started_at": 0, "ends_at": 9}),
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
        (("flooded",), [{"at": [99, 0], "was": "."}]),
        (("flooded",), [{"at": [4, 0], "was": "B"}]),
        (("filmers",), [{"name": "film-crew-1", "number": 99, "chance": {"key": 1}}]),
        (("rows",), []),
        (("dinosaurs", 0, "dreaded"), [[99, 0]]),
        (("level", "ferns"), [[99, 0]]),
        (("level", "finds"), [{"kind": "chest", "at": [99, 0]}]),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(path, value):
    part = table = schema.unstructure(world_of(PICTURE))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(BadFileError, match=f"save.toml: world.{path[0]}.*contradicts"):
        restore("island", table, Source("save.toml", ""), SAVE.version)
