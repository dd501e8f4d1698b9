"""A small full class for tests, and ways to hold it."""

from functools import cache
from pathlib import Path

from jurassic_potions.files import toml
from jurassic_potions.files.text import read_source
from jurassic_potions.lesson.levels.table import read_table
from tests.lesson.classroom import PINNED, STILL, lesson, tuned

TEA, TONIC, SHAM = "(1+2)", "((1+2)+3)", "(2+3)"
DRAUGHT, BALM, ELIXIR = "(((1+2)+3)+4)", "((1+2)+4)@2", "((1+2)+(3+4))"
RULES = {
    "minutes": 4, "potions_up": 3, "potion_turns": 24, "last_seconds": 60, "last_worth": 1.5,
    "wrong_points": 5, "scolding_points": 7, "hospital_seconds": 20,
}  # fmt: skip
READS_FOR_EVER = {
    "full_class": {"normal": {"reading_seconds": 36_000, "keen_reading": 1, "goyle_brews": False}}
}


@cache
def small_class():
    source = read_source(Path(__file__).with_name("small-class.toml"))
    return read_table(source, toml.parse(source))[0]


def quiet_class(**rules):
    return lesson(
        small_class(), tuned(PINNED, STILL, READS_FOR_EVER, {"full_class": RULES | rules})
    )


def against_malfoy(level=None, *, goyle_brews=False, **options):
    brisk = {
        "normal": {
            "reading_seconds": 1,
            "keen_reading": 1,
            "goyle_reading_seconds": 1,
            "goyle_brews": goyle_brews,
            "weighs_time": True,
            "confers": True,
            "stubborn": False,
        }
    }
    peace = {"cronies": {"attacks": False}, "snape": {"pace": 0}}
    return lesson(
        level or small_class(), tuned(PINNED, peace, {"full_class": RULES | brisk}), **options
    )
