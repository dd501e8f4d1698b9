"""Islands with goals and triggers for tests: a drawn map, and TOML read as a maker's file is."""

from contextlib import asynccontextmanager

from jurassic_potions.engine.game import Game
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.island.levels.reading import read_table
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.setup import begin
from jurassic_potions.scenario.level_table import spelled_out
from tests.island.expedition import LETTERS, PINNED, Trip, tuned


def goal(when, text="Do it", more=""):
    return f'[[goal]]\ntext = "{text}"\nwhen = {{ {when} }}\n{more}\n'


def trigger(when, *actions):
    return "\n".join([f"[[trigger]]\nwhen = {{ {when} }}", *actions, ""])


HOLD_ON = goal("seconds = 400", "Hold on")


def text_of(picture, script):
    """The picture has `expedition.LETTERS`, with Q for a hidden brontosaur. Nothing is added."""
    rows = picture.split()
    letters = LETTERS | {"Q": "brontosaur"}
    units = [
        f'{{ kind = "{letters[letter]}", at = [{x}, {y}], hidden = {str(letter == "Q").lower()} }}'
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter in letters
    ]
    bare = "\n".join(rows).translate(str.maketrans(dict.fromkeys(letters, ".") | {"D": "T"}))
    return f"game = 'island'\nmap = '''\n{bare}\n'''\nunit = [{', '.join(units)}]\n{script}"


def read_text(text, tuning=""):
    source = Source("mission.toml", text)
    return read_table(source, spelled_out(toml.parse(source)), tuned(PINNED, tuning))


def mission_world(picture, script, tuning="", party=None):
    level, _ = read_text(text_of(picture, script), tuning)
    return begin(level, tuned(PINNED, tuning), 0, Difficulty.NORMAL, party)


@asynccontextmanager
async def mission(picture, script, tuning=""):
    async with Game(RULES, mission_world(picture, script, tuning)) as game:
        yield Trip(game)
