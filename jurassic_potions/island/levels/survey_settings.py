"""The numbers of the survey and the shop's advice. `data/islands/survey.toml` explains them."""

from attrs import frozen

from jurassic_potions.files import content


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


def survey_settings() -> SurveySettings:
    return content.load("islands/survey.toml", SurveySettings)
