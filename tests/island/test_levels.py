"""Reading island levels."""

import random

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.problems import BadFileError, in_full
from jurassic_potions.files.text import Source
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.levels.reading import read_table
from jurassic_potions.island.levels.writing import write_level
from jurassic_potions.island.setup import begin
from jurassic_potions.island.world.level import Twist, TwistKind
from tests.island.expedition import PINNED, tuned

HEAD = """game = "island"
detectors = [[3, 2]]
map = '''
~~~~~~~~~~~
~B...w..TT~
~....w..T^~
~~~~~~~~~~~
'''
"""


def unit(kind, x, y, more=""):
    return f'[[unit]]\nkind = "{kind}"\nat = [{x}, {y}]\n{more}\n'


BEAST = unit("brontosaur", 7, 1)
CREW = unit("leader", 2, 1) + unit("catcher", 3, 1, "fuel = 20") + unit("catcher", 4, 1)
CREW += unit("transporter", 2, 2)


def read(text):
    source = Source("ford.toml", text)
    return read_table(source, toml.parse(source), tuned(PINNED))


def errors(text):
    with pytest.raises(BadFileError) as caught:
        read(text)
    return str(caught.value).splitlines()


def test_a_level_with_a_leader_has_no_shop_and_names_its_units_in_order():
    level, warnings = read(HEAD + CREW + unit("builder", 4, 2, "material = 2") + BEAST)
    world = begin(level, tuned(PINNED), 0, Difficulty.EASY)
    assert (level.name, level.has_shop(tuned()), warnings, world.detectors) == (
        "ford",
        False,
        [],
        [(3, 2)],
    )
    assert [(it.name, it.fuel) for it in world.party[1:3]] == [
        ("catcher-1", 20),
        ("catcher-2", 100),
    ]
    assert world.time_limit == tuned().easy.minutes * 3600


def test_a_level_without_one_has_a_shop_and_may_set_its_own_time():
    level, _ = read('name = " The\u00a0ford"\ntime_limit_seconds = 90\n' + HEAD + BEAST)
    assert (level.name, level.has_shop(tuned())) == ("The ford", True)
    assert begin(level, tuned(), 0, Difficulty.HARD).time_limit == 90 * 60


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD, "unit: an island needs at least one dinosaur"),
        (HEAD.replace("~B", "~.") + BEAST, "map: the map has no base"),
        (HEAD.replace("TT~", "Tt~") + BEAST, "ford.toml:5:10: unknown map symbol “t”"),
        (HEAD.replace("TT~", "TT") + BEAST, "ford.toml:5:1: this row is 10 cells wide"),
        (HEAD + BEAST + unit("cacher", 2, 1), "did you mean catcher?"),
        (HEAD + BEAST + unit("scout", 0, 0), "unit[2].at: this scout cannot stand at [0, 0]"),
        (HEAD + BEAST + unit("clearer", 8, 1), "which is forest"),
        (HEAD + BEAST + unit("scout", 11, 1), "off the map, which runs from [0, 0] to [10, 3]"),
        (HEAD + BEAST + unit("scout", 7, 1), "there is a brontosaur already"),
        (HEAD + BEAST + unit("scout", 2, 1, "fuel = 1"), "unit[2].fuel: a scout carries no fuel"),
        (HEAD + BEAST + unit("catcher", 2, 1, "fuel = 101"), "holds at most 100, not 101"),
        (HEAD + BEAST + CREW + unit("leader", 4, 2), "unit[6]: there can be only one leader"),
        (HEAD.replace("[3, 2]", "[5, 1]") + BEAST, "detectors[1]: a detector must lie on flat"),
        (HEAD.replace("[3, 2]", "[3, 2], [3, 2]") + BEAST, "a detector at [3, 2] already"),
        (HEAD.replace("B...", "B.^^").replace("~....", "~^^.^") + BEAST, "needs 4 free cells"),
        ('potions = ["lure", "slep"]\n' + HEAD + BEAST, "potions[2]: "),
        ('potions = ["slep"]\n' + HEAD + BEAST, "did you mean sleep?"),
        ('potions = "sleep"\n' + HEAD + BEAST, "potions: "),
        ("potions = [3]\n" + HEAD + BEAST, "potions[1]: "),
        (f"potions = {['lure'] * 101}\n" + HEAD + BEAST, "more potions than the limit of 100"),
        ("time_limit_seconds = 0\n" + HEAD + BEAST, "time_limit_seconds: must be from"),
    ],
    ids=lambda value: value if "game =" not in value else "",
)
def test_a_mistake_is_named_with_its_place(text, words):
    (error,) = errors(text)
    assert words in error


def test_a_level_hands_out_its_potions_and_is_written_with_them():
    level, _ = read('potions = ["sleep", "lure", "sleep"]\n' + HEAD + CREW + BEAST)
    world = begin(level, tuned(PINNED), 0, Difficulty.EASY)
    assert world.leader.potions == ["lure", "sleep", "sleep"]
    assert read(write_level(level))[0].potions == ("sleep", "lure", "sleep")


def test_all_mistakes_are_listed_at_once():
    text = "nmae = 1\n" + HEAD + BEAST + unit("cacher", 2, 1) + unit("scout", 0, 0)
    assert len(errors(text)) == 3


@pytest.mark.parametrize(
    ("units", "words"),
    [
        (unit("leader", 2, 1) + unit("brontosaur", 4, 1), "without two catchers and a transporter"),
        (CREW + BEAST, "catchers cannot get to the brontosaur at [7, 1]"),
        (CREW.replace("[2, 2]", "[6, 2]") + unit("brontosaur", 4, 2), "no transporter can get"),
    ],
    ids=["party", "river", "stranded"],
)
def test_a_level_that_cannot_be_won_loads_with_a_warning(units, words):
    (warning,) = read(HEAD + units)[1]
    assert words in ENGLISH.message(in_full(warning))


def test_a_mangled_level_is_either_playable_or_refused_in_plain_words():
    chance = random.Random(1)
    scraps = [
        *"~.TB^w=,\"'[]\n\t0-9",
        "",
        "",
        "99999",
        "1e99",
        "[]",
        "{}",
        "true",
        "leader",
        "unit",
    ]
    outcomes = set()
    for _ in range(400):
        text = HEAD + chance.choice(["", CREW]) + BEAST
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 1, 1, 6]) :]
        try:
            outcomes.add(bool(begin(read(text)[0], tuned(), 0, Difficulty.NORMAL).party))
        except BadFileError as error:
            outcomes.add(str(error).split(":")[0])
    assert outcomes == {True, "ford.toml"}


def warnings_about(rows, units):
    text = "game = 'island'\nmap = '''\n" + "\n".join(rows.split()) + "\n'''\n"
    return [
        ENGLISH.message(it.message) for it in read(text + "".join(unit(*it) for it in units))[1]
    ]


HOME = [("leader", 1, 0), ("transporter", 1, 1), ("brontosaur", 3, 0)]


@pytest.mark.parametrize(
    ("others", "is_walled_off"),
    [
        ([("catcher", 6, 0), ("catcher", 6, 1)], True),
        ([("catcher", 2, 0), ("catcher", 6, 1)], True),
        ([("catcher", 2, 0), ("catcher", 2, 1), ("catcher", 6, 1)], False),
        ([("catcher", 6, 0), ("catcher", 6, 1), ("builder", 2, 0)], False),
    ],
)
def test_two_catchers_must_be_able_to_get_from_where_they_stand_to_each_dinosaur(
    others, is_walled_off
):
    said = warnings_about("B...w.. ....w..", HOME + others)
    assert ["cannot get to the brontosaur" in it for it in said] == [True] * is_walled_off


@pytest.mark.parametrize(
    ("rows", "end"),
    [("B...^^^ .......", "[6, 1]"), ("B...^.. .......", None), ("B...^^. ....^^.", None)],
)
def test_a_blind_alley_that_a_dinosaur_can_get_into_draws_a_warning(rows, end):
    said = warnings_about(rows, [*HOME, ("catcher", 2, 0), ("catcher", 2, 1)])
    assert [f"ends up at {end} cannot be caught" in it for it in said] == [True] * bool(end)


def twist(kind, cells="[]", at_seconds=30):
    return f'[twist]\nkind = "{kind}"\nat_seconds = {at_seconds}\ncells = {cells}\n'


def test_a_shape_a_twist_and_a_hidden_dinosaur_are_read_and_written():
    text = HEAD.replace("detectors = [[3, 2]]", 'shape = "marsh"') + BEAST + "hidden = true\n"
    level, warnings = read(text + twist("lava", "[[4, 1], [4, 2]]"))
    assert (level.shape, level.units[0].hidden, warnings) == ("marsh", True, [])
    assert level.twist == Twist(kind=TwistKind.LAVA, at_seconds=30, cells=((4, 1), (4, 2)))
    assert read(write_level(level))[0] == level


@pytest.mark.parametrize(
    ("more", "key", "words"),
    [
        (twist("lava", "[[4, 1], [11, 1]]"), "twist.cells[2]", "off the map"),
        (twist("lava", "[[-1, 1]]"), "twist.cells[1]", "off the map"),
        (twist("flood", "[[8, 1]]"), "twist.cells[1]", "is forest"),
        (twist("film_crew", "[[0, 0]]"), "twist.cells[1]", "lands on flat ground"),
        (twist("lava", "[[4, 1], [4, 1]]"), "twist.cells[2]", "listed twice"),
        (twist("lava"), "twist", "needs its cells"),
        (twist("nightfall", "[[4, 1]]"), "twist.cells", "takes no cells"),
        (twist("film_crew", [[4, 1]] * 21), "twist.cells", "at most 20"),
        (twist("nightfall", at_seconds=5), "twist.at_seconds", "20"),
        (twist("storm"), "twist.kind", "nightfall"),
        ("hidden = true", "unit[1].hidden", "no [twist]"),
        (unit("scout", 2, 1, "hidden = true"), "unit[2].hidden", "only a dinosaur"),
    ],
)
def test_a_wrong_twist_is_told_by_its_key(more, key, words):
    (error,) = errors(HEAD + BEAST + more)
    assert key in error
    assert words in error


def test_a_flood_needs_no_cells_where_it_can_take_a_bridge():
    assert read(HEAD + BEAST + twist("flood"))[0].twist.cells == ()
    assert "needs its cells" in errors(HEAD.replace("w", ".") + BEAST + twist("flood"))[0]


def test_a_twist_after_the_time_limit_is_warned_of():
    _, (warning,) = read("time_limit_seconds = 30\n" + HEAD + BEAST + twist("nightfall"))
    assert warning.message.code == "twist_file.too_late"
