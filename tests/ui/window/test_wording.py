"""Codes that the window puts together from parts, which a search of the source cannot find."""

import pytest

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.tuning import SHARED_TABLES, defaults
from jurassic_potions.files.words import PLURAL_FORMS, Words
from jurassic_potions.island.world.finds import find_kinds
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.units import Mood, SignKind
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.chemistry.teamwork import Need
from jurassic_potions.lesson.view.races import Verdict
from jurassic_potions.lesson.world.state import Ploy, Role
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.tuning.mode_keys import mode_keys
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.island import news
from tests.tuned import tuning_for

_COMMANDS = {*keys.SCOPES["lesson"], *keys.SCOPES["island"], "move", "wait", "stop"}
_COMMANDS -= {"next_idle", "select_catchers"}
_NEWS = [game.rules.news for game in GAMES.values()]
_BOARD_GAMES = ("lesson", "island")  # a voyage has no missions, and no units to be doing things

FAMILIES = {
    "action.{}": keys.DEFAULTS,
    "button.{}": _COMMANDS,
    "explain.{}": _COMMANDS,
    "doing.{}": {verb for game in _BOARD_GAMES for verb in GAMES[game].rules.verbs} - {"stop"},
    "moment.{}": [kind for it in _NEWS for kind in (*it.good, *it.setbacks, *it.disasters)],
    "log.{}": set(news.LOGGED) - {"hopeless", "sign", "found", *news.TWIST_NEWS},
    "twist.{}": [f"{twist}.{kind}" for twist in TwistKind for kind in news.TWIST_NEWS],
    "describe.sign.{}": SignKind,
    "find.{}": [f"{kind}.{part}" for kind in find_kinds() for part in ("name", "about", "found")],
    "next.{}": Need,
    "recipe.{}": Do,
    "describe.{}": Role,
    "mood.{}": Mood,
    "name.{}": tuning_for("island").kinds,
    "tuned.{}": [f"{table}.{key}" for table in SHARED_TABLES for key in defaults()[table]],
    "about_tuned.rules.{}": defaults()["rules"],
    "mode_key.{}": [entry.say for entry in mode_keys()],
    "brewing.{}": Need,
    "race.verdict.{}": Verdict,
    "race.about.{}": set(Verdict) - {Verdict.IMPOSSIBLE},
    "crony.{}": Ploy,
    "choose.level_on.{}": [f"{game}.{level}" for game in _BOARD_GAMES for level in Difficulty],
}


@pytest.mark.parametrize("language", PLURAL_FORMS)
@pytest.mark.parametrize("family", FAMILIES)
def test_every_member_of_a_family_has_its_words(family, language):
    assert set(map(family.format, FAMILIES[family])) - Words(language).catalogue.keys() == set()
