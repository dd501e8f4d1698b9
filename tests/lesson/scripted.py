"""Levels with goals and triggers, read as a maker's file is."""

from pathlib import Path

from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.lesson.levels.scenario_checks import read_level
from jurassic_potions.scenario.level_table import spelled_out
from tests.lesson.classroom import tuned

# Behind the wall at x = 10 is a closet. Harry is at [3, 1], and Hermione at [4, 1].
CELLAR = """
game = "lesson"
speed = 6
target = "cure"
map = '''
##############
#W @@   N # ##
#    !    # ##
#  +      # ##
#S % & %  # ##
##############
'''

[ingredients]
water = { mark = "W", name = "Well water", description = "Clear water" }
nettle = { mark = "N", name = "Nettle", description = "Green leaves" }
salt = { mark = "S", name = "Rock salt", description = "White grains" }

[potions]
cure = { recipe = "water + nettle", description = "Bitter cure" }

[accidents]
"salt + nettle" = { explodes = 0 }
"""
CURE = "(W+N)"
CLASS = Path(__file__).with_name("small-class.toml").read_text()
FOR_KEEPS = CLASS
for _name in ("Tonic", "Draught", "Balm", "Elixir"):
    FOR_KEEPS = FOR_KEEPS.replace(f'name = "{_name}"', f'name = "{_name}", key = "{_name}"')


def goal(when, *lines):
    return "\n".join(["\n[[goal]]", 'text = "Do it"', f"when = {{ {when} }}", *lines, ""])


def trigger(when, *lines):
    return "\n".join(["\n[[trigger]]", f"when = {{ {when} }}", *lines, ""])


def terrain(when, cells, to):
    return trigger(when, f'terrain = {{ cells = {cells}, to = "{to}" }}')


def read(*parts):
    """Return a level and its warnings."""
    source = Source("level.toml", "".join(parts))
    return read_level(source, spelled_out(toml.parse(source)), tuned())


def scripted(*parts):
    return read(*parts)[0]
