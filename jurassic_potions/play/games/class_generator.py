"""The record of what makes full classes."""

from jurassic_potions.lesson.generators import full_class
from jurassic_potions.lesson.levels.writing import write_level
from jurassic_potions.play.games.records import Generator

GENERATOR = Generator(
    game="lesson",
    title="A surprise class",
    generate=lambda seed, *_: full_class.generate(seed),
    write=write_level,
    is_featured=True,
)
