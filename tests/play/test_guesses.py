"""A first guess at a key of the tuning leads straight to that key."""

import re
import textwrap

import pytest

from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.tuning import defaults
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.tuning import layers
from jurassic_potions.play.tuning.key_index import tuning_keys
from tests.play.sittings import refusal
from tests.tuned import layer_of

GUESSES = {
    "class.minutes = 8": "lesson.full_class.minutes = 8",
    "island.time_limit = 1200": "island.normal.minutes = 8",
    "island.hard.money = 3000": "island.hard.budget = 3000",
    "island.dinosaurs = 3": "island.normal.herd.brontosaur = 5",
    "island.fog = false": "rules.fog = false",
    "island.trex.speed = 1": "island.tyrannosaur.speed = 1",
    "island.scuot.sight = 5": "island.scout.sight = 5",
    "island.scout.sped = 1": "island.scout.speed = 1",
    "island.catcher.cost = 100": "island.catcher.price = 100",
    "island.potions.sleep.duration = 60": "island.potions.sleep.seconds = 60",
    "island.dodo = { like = 'scout', color = 'red' }": 'island.dodo.colour = "red"',
    "lesson.crabbe.attack = false": "lesson.cronies.attacks = false",
    "lesson.speed.pair = 2": "speed.pair = 2",
    "voyage.money = 3000": "voyage.normal.coins = 3000",
    "game_speed = 0.5": "speed.game = 0.5",
    "speed.dinosaur = 0.5": "speed.dinosaurs = 0.5",
    "rules.clock = 2": "rules.time = 2",
    "turn_seconds = 5": "lesson.turn_seconds = 5",
    "difficulty = 'easy'": 'preset = "standard"',
}


def offers(guess):
    """Return each piece of TOML that is offered for pasting."""
    said = refusal(layers.check, layer_of(guess))
    return [textwrap.dedent(block) for block in re.findall(r"(?m)(?:^    .*\n?)+", said)]


def as_lines(text):
    values = toml.flattened(toml.parse(Source("", text)))
    return [f"{key} = {toml.inline(value)}" for key, value in values.items()]


@pytest.mark.parametrize("guess", GUESSES)
def test_a_guess_is_answered_with_its_key_among_at_most_three(guess):
    offered = offers(guess)
    assert GUESSES[guess] in [line for offer in offered for line in as_lines(offer)]
    assert len(offered) <= 3


@pytest.mark.parametrize("guess", [*GUESSES, "xyzzy = 1", "[island.traffic]\nq = 'x'", "[Island]"])
def test_whatever_is_offered_can_be_pasted(guess):
    own_kind = layer_of("island.dodo.like = 'scout'")
    assert [layers.check(layer_of(offer), over=own_kind) for offer in offers(guess)]


@pytest.mark.parametrize(
    "guess", ["island.dinosaurs = 3", "snape = false", "time_scale = 2", "lesson.students = 4"]
)
def test_a_guess_that_is_no_speed_is_not_sent_to_the_speeds(guess):
    assert "[speed]" not in refusal(layers.check, layer_of(guess))


def test_a_levels_guess_gets_the_levels_header(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text("game = 'voyage'\n[tuning.voyage]\nmoney = 3000")
    assert "[tuning.voyage.normal]\n    coins = 3000" in refusal(open_file, path)


@pytest.mark.parametrize(
    ("guess", "mend"),
    [
        ("[lesson]\nmalfoy = 0.5", "for example, malfoy = { pace = 1.0"),
        ("[island]\nscout = 3", "must be a table, not 3; for example, scout = {"),
        ("[island.scout]\nspeed = 'fast'", "for example, speed = { flat"),
        ("[island.dodo]\nsight = 3", "To add a kind"),
        ("[speed]\ngame = 50", "speed.game: must be from 0.1 to 10"),
        ("[rules]\nfog = 0", "rules.fog: must be true or false"),
        ("[speed]\n[lesson]\n[speed]", "in the file already"),
    ],
)
def test_a_wrong_value_is_shown_a_right_one(guess, mend, tmp_path):
    (path := tmp_path / "mine.toml").write_text(guess)
    assert mend in refusal(open_file, path)


def test_the_index_has_every_key_of_the_defaults():
    indexed = {key.dotted: key.default for key in tuning_keys().values()}
    assert toml.flattened(indexed) == toml.flattened(defaults())
