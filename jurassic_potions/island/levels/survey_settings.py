"""The numbers of the survey and the shop's advice. `data/islands/survey.toml` explains them."""

from functools import cache

from attrs import frozen

from jurassic_potions.files import schema, toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import read_source


@frozen
class Remarkable:
    rock: float
    water: float
    forest: float
    far_steps: int


@frozen
class Lot:
    up_to: dict[str, int]
    when: tuple[str, ...] = ()


@frozen
class SurveySettings:
    remarkable: Remarkable
    lot: tuple[Lot, ...]


@cache
def survey_settings() -> SurveySettings:
    source = read_source(DATA / "islands" / "survey.toml")
    return schema.structure(toml.parse(source), SurveySettings, source)
