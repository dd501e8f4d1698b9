"""The record of what makes full classes."""

from jurassic_potions.lesson.generators import full_class
from jurassic_potions.play.games.records import Generator

GENERATOR = Generator(
    game="lesson",
    title="A surprise class",
    generate=lambda seed, *_: full_class.generate(seed),
    is_featured=True,
)
