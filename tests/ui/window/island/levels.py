"""Small islands, each made to show one thing. Each function returns a level's text."""

from pathlib import Path

from jurassic_potions.engine.clock import ticks

OWN_KINDS = Path(__file__).with_name("own-kinds.toml")

_RIVER = """
game = "island"
potions = ["sleep"]
map = '''
~~~~~~~~~~~~~~~~~~~~~~~~~~
~B.........w..TT.........~
~..........w..TT.........~
~..........w..TT.........~
~..........w..TT.........~
~..........w..TT.....{far}...~
~..........w..TT.........~
~~~~~~~~~~~~~~~~~~~~~~~~~~
'''
unit = [
    {{ kind = "leader", at = [1, 6] }},
    {{ kind = "scout", at = {scout}, detectors = 1 }},
    {{ kind = "catcher", at = [5, 2], fuel = 6 }},
    {{ kind = "catcher", at = [5, 4] }},
    {{ kind = "transporter", at = [3, 1] }},
    {{ kind = "builder", at = [9, 6] }},
    {{ kind = "clearer", at = [13, 6] }},
    {{ kind = "brontosaur", at = [8, 3] }},
    {{ kind = "tyrannosaur", at = [{hidden}, 2] }},
]
"""


def river(*, far=".", hidden=23, scout=(3, 6)):
    """One of each unit. `far` is a cell under the fog, and `hidden` the tyrannosaur's column."""
    return _RIVER.format(far=far, hidden=hidden, scout=list(scout))


_MEADOW = """
game = "island"
potions = {potions}
map = '''
~~~~~~~~~~~~~~~~~~~~~~~~~~
~B.......................~
~........................~
~........................~
~........................~
~........................~
~........................~
~~~~~~~~~~~~~~~~~~~~~~~~~~
'''
unit = [
  {{ kind = "leader", at = [1, 6] }},
  {{ kind = "scout", at = [3, 4] }},
  {{ kind = "scout", at = [14, 4] }},
  {{ kind = "catcher", at = [2, 1] }},
  {{ kind = "catcher", at = [2, 2] }},
  {{ kind = "transporter", at = [1, 2] }},
  {{ kind = "brontosaur", at = [17, 3] }},
]
[tuning.island.potions.fizz]
seconds = 5
radius = 1
speed = 2
cloaks = true
"""
SHIPPED_POTIONS = ("sleep", "lure", "swiftness", "far_sight", "cloak")


def with_potions(*potions):
    """Two scouts carry them. "fizz" is a potion of the level's own."""
    return _MEADOW.format(potions=list(potions))


_TWISTED = """
game = "island"
shape = "plain"
signs = false
map = '''
~~~~~~~~~~~~~~~~~~~~~~~~~~
~B........w..............~
~.........=..............~
~.........w..............~
~.........w..............~
~.........w..............~
~.........w..............~
~.........w..............~
~~~~~~~~~~~~~~~~~~~~~~~~~~
'''
twist = {{ kind = "{twist}", at_seconds = 26, cells = {cells} }}
unit = [
  {{ kind = "leader", at = [8, 4] }},
  {{ kind = "catcher", at = [2, 1] }},
  {{ kind = "catcher", at = [2, 2] }},
  {{ kind = "transporter", at = [1, 2] }},
  {{ kind = "{dinosaur}", at = {at}, hidden = {hidden} }},
]
[tuning.island]
leader.sight = 4
twists = {{ warning_seconds = 25, {twist}_seconds = 6 }}
"""
IN_SIGHT, UNDER_CLOUD, BRIDGE, BY_THE_LEADER = (7, 7), (16, 7), (10, 2), (7, 5)
COMING, UNDER_WAY, OVER, LONG_OVER = ticks(2), ticks(27), ticks(32.2), ticks(45)


def with_twist(twist, dinosaur="brontosaur", at=(22, 3), hidden="false"):
    cells = [] if twist == "nightfall" else [list(IN_SIGHT), list(UNDER_CLOUD)]
    return _TWISTED.format(twist=twist, cells=cells, dinosaur=dinosaur, at=list(at), hidden=hidden)


def _field(*, base=(2, 4), ferns=()):
    """Return a map as large as a generated one, so that its cells are as small on the screen."""

    def symbol(x, y):
        if not (1 < x < 48 and 1 < y < 30):
            return "~"
        return "B" if (x, y) == base else '"' if (x, y) in ferns else "."

    rows = ("".join(symbol(x, y) for x in range(50)) for y in range(32))
    return 'game = "island"\nshape = "plain"\nmap = \'\'\'\n' + "\n".join(rows) + "\n'''\n"


HEAP_CENTRE = 24, 14
_HEAP = """
potions = ["lure", "sleep", "sleep"]
unit = [
  { kind = "leader", at = [3, 27] },
  { kind = "scout", at = [22, 12] },
  { kind = "catcher", at = [22, 15] },
  { kind = "catcher", at = [22, 14] },
  { kind = "transporter", at = [21, 15] },
  { kind = "transporter", at = [21, 14] },
  { kind = "velociraptor", at = [24, 13] },
  { kind = "velociraptor", at = [25, 14] },
  { kind = "velociraptor", at = [24, 14] },
  { kind = "velociraptor", at = [25, 15] },
  { kind = "velociraptor", at = [24, 16] },
  { kind = "brontosaur", at = [24, 15] },
]
[tuning]
island.normal.wary = false
"""


def heap():
    """Six dinosaurs and four machines close together, and the base in the bottom left corner."""
    return _field(base=(2, 28)) + _HEAP


BAIT, FERNS, CHEST, NEST = (12, 8), (5, 7), (7, 3), (38, 24)
_TRAIL = """
detectors = [[12, 8]]
finds = [{{ kind = "chest", at = [7, 3] }}, {{ kind = "nest", at = {nest} }}]
unit = [
  {{ kind = "leader", at = [3, 4] }},
  {{ kind = "scout", at = [5, 5] }},
  {{ kind = "catcher", at = [7, 7], fuel = {fuel} }},
  {{ kind = "catcher", at = [7, 8] }},
  {{ kind = "transporter", at = [3, 5] }},
  {{ kind = "velociraptor", at = {raptor} }},
  {{ kind = "brontosaur", at = [14, 17] }},
]
[tuning]
island.signs.call_seconds = 3
island.signs.call_cells = 30
rules.fog = {fog}
"""


def trail(*, nest=NEST, raptor=(44, 27), fuel=200, fog="true"):
    """A wild island with ferns, a detector, two finds, and dinosaurs that leave signs."""
    ferns = {(x, y) for x in range(4, 7) for y in range(6, 12)}
    text = _TRAIL.format(nest=list(nest), raptor=list(raptor), fuel=fuel, fog=fog)
    return _field(ferns=ferns) + text


_COAST = """
game = "island"
score = true
time_limit_seconds = {seconds}
rival = {{ at = [14, 7], at_seconds = 20, potions = ["far_sight", "swiftness"], cages = 1 }}
map = '''
~~~~~~~~~~~~~~~~~~~~~~~~~~
~B.......................~
~........................~
~........................~
~........................~
~........................~
~........................~
~........................~
~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~
'''
unit = [
  {{ kind = "leader", at = [1, 6] }},
  {{ kind = "scout", at = [3, 6] }},
  {{ kind = "catcher", at = [3, 3] }},
  {{ kind = "catcher", at = [3, 4] }},
  {{ kind = "transporter", at = [1, 2] }},
  {{ kind = "brontosaur", at = [21, 5] }},
  {{ kind = "{second}", at = {at} }},
]
[tuning.island]
brontosaur.roam = 0
titanosaur.roam = 0
"""


def encounter(beast=None, *, seconds=600):
    """The rival lands in the south, out of sight. A great beast stands in sight of the catchers."""
    second, at = (beast, [7, 4]) if beast else ("brontosaur", [24, 1])
    return _COAST.format(seconds=seconds, second=second, at=at)
