"""The recipes that sounds are made from. The head of data/sounds.toml explains each key."""

import re
from pathlib import Path
from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.files import content, schema, toml
from jurassic_potions.files.problems import raise_errors
from jurassic_potions.files.schema import Between, WrongValueError
from jurassic_potions.files.text import read_source

SOUNDS_FILE = content.find("sounds.toml")

Seconds = Annotated[float, Between(0, 30)]
Duration = Annotated[float, Between(0.002, 30)]
Share = Annotated[float, Between(0, 1)]
Semitones = Annotated[float, Between(-36, 36)]
Rate = Annotated[float, Between(0, 200)]

_NOTE = re.compile(r"([A-G])([#b]?)([0-8])")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ACCIDENTALS = {"#": 1, "b": -1, "": 0}
_REST = "-"


def hertz(pitch: str) -> float:
    """Return the frequency of a note such as "F#4", or of a plain number."""
    if note := _NOTE.fullmatch(pitch):
        semitones = _SEMITONES_FROM_A[note[1]] + _ACCIDENTALS[note[2]] + 12 * (int(note[3]) - 4)
        return 440 * 2 ** (semitones / 12)
    if pitch.isdecimal() and 20 <= int(pitch) <= 12_000:
        return int(pitch)
    choices = "C4, F#5, Bb3, 20…12000, -"
    raise WrongValueError(say("value.not_a_choice", value=f'"{pitch}"', choices=choices))


@frozen
class Partial:
    ratio: Annotated[float, Between(0.1, 40)]
    level: Share
    damping: Rate = 0


@frozen
class Instrument:
    partials: tuple[Partial, ...] = ()
    noise: Share = 0
    octaves: Annotated[float, Between(0.2, 6)] = 1
    attack: Duration = 0.005
    vibrato: Semitones = 0
    vibrato_rate: Rate = 6
    flutter: Share = 0
    flutter_rate: Rate = 30


@frozen
class Layer:
    on: str
    notes: str
    length: Duration
    at: Seconds = 0
    step: Seconds = 0.1
    level: Annotated[float, Between(-60, 20)] = 0
    glide: tuple[Semitones, ...] = ()
    swell: tuple[Share, ...] = ()
    times: Annotated[int, Between(1, 500)] = 1
    within: Seconds = 0
    spread: Semitones = 0

    def __attrs_post_init__(self) -> None:
        if not self.phrase():
            raise WrongValueError(say("value.senseless"))

    def phrase(self) -> list[tuple[float, float]]:
        """List each note's start in seconds, and its frequency."""
        return [
            (beat * self.step, hertz(pitch))
            for beat, chord in enumerate(self.notes.split())
            if chord != _REST
            for pitch in chord.split("+")
        ]


@frozen
class Recipe:
    loudness: Annotated[float, Between(-60, -10)]
    layers: tuple[Layer, ...]
    echo: Share = 0.12
    room: Annotated[float, Between(0.05, 5)] = 0.4
    loop: Annotated[float, Between(1, 30)] | None = None

    def __attrs_post_init__(self) -> None:
        if not self.layers:
            raise WrongValueError(say("value.senseless"))


@frozen
class SoundBook:
    instruments: dict[str, Instrument]
    sounds: dict[str, Recipe]

    @property
    def effects(self) -> list[str]:
        return [name for name, recipe in self.sounds.items() if not recipe.loop]

    @property
    def loops(self) -> list[str]:
        return [name for name, recipe in self.sounds.items() if recipe.loop]


def read_sounds(path: Path = SOUNDS_FILE) -> SoundBook:
    source = read_source(path)
    book = schema.structure(toml.parse(source), SoundBook, source)
    raise_errors(
        source.problem(
            schema.not_a_choice(layer.on, book.instruments),
            key=f"sounds.{name}.layers[{number}].on",
        )
        for name, recipe in book.sounds.items()
        for number, layer in enumerate(recipe.layers, 1)
        if layer.on not in book.instruments
    )
    return book
