"""A game's description for the window. `ui/presentations.py` has one of these for each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from attrs import Factory, frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Order
from jurassic_potions.files.words import Words
from jurassic_potions.play.game_setup import Prepared
from jurassic_potions.play.games import Party
from jurassic_potions.play.storage.history import Moment
from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.paint.style import Colour
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.screen import Screen


class CastMember(NamedTuple):
    """An entry in the help."""

    picture: Picture
    name: str
    about: str
    figures: list[Message]
    species: str | None = None  # its key in the field guide, if it must be met to be known


class Species(NamedTuple):
    """An entry in the field guide."""

    key: str
    picture: Picture
    name: str
    rumour: str  # all that is told until it has been met
    tip: str  # how to catch it, in a line
    does: str
    sign: str
    catch: str
    potions: dict[str, str]  # by each potion that is for dinosaurs, what it does to this one
    figures: list[Message]


class FieldGuide(NamedTuple):
    entries: Callable[[Words, Any], list[Species]]  # from the game's tuning
    in_sight: Callable[[Any], set[str]]  # the keys of those that a view shows


class Gain(NamedTuple):
    tick: int
    points: int  # below 0 for a loss
    about: str


class Side(NamedTuple):
    name: str
    colour: Colour
    points: int
    gains: Sequence[Gain]


class Scorer(NamedTuple):
    picture: Picture
    name: str
    colour: Colour
    points: int
    won: str  # in a few words
    lost: str
    made: str  # in full


class Tally(NamedTuple):
    """The course of two sides' points, for the end screen."""

    sides: tuple[Side, Side]  # the player's first
    scorers: Sequence[Scorer]
    end: int
    finale: int  # the tick from which the chart is marked
    finale_name: str


class ScorePart(NamedTuple):
    picture: Picture
    label: str
    points: int


class Scorecard(NamedTuple):
    """A score against par, and what happened, for the end screen."""

    parts: Sequence[ScorePart]
    total: int
    par: int | None
    story: Sequence[tuple[Picture, str]]


class SharedKeyboard(Protocol):
    """The controls for two players, who take the place of the commander's keys."""

    def key(self, action: str | None) -> None: ...
    def let_go(self, action: str | None = None) -> None: ...
    def steer(self) -> None: ...
    def reminder(self) -> str: ...


@frozen(kw_only=True)
class Presentation:
    """A game's pictures, screens and words. In these signatures `Any` is the game's own view."""

    scene: Callable[[App, Any], AnyScene]
    won: tuple[str, str, str]  # the end screen's pictures
    lost: tuple[str, str, str]
    moments: Mapping[str, str]  # the timeline's icons, by the kind of good news
    setbacks: Mapping[str, str] = Factory(dict)  # their pictures, by kind
    rules: Callable[[Any], Mapping[str, str]]  # the help's pictures, by the code of each rule
    cast: Callable[[Words, Any], Iterable[CastMember]]
    sketch: Callable[[Any], Picture]  # a save's picture
    status: Callable[[Words, Any], str]  # and a line on how it stands
    tally: Callable[[Words, Any], Tally | None] = lambda *_: None  # if two sides vie for points
    scorecard: Callable[[Words, Any, Sequence[Moment]], Scorecard | None] = lambda *_: None
    prepare: Callable[[], object] = lambda: None  # fills the caches that every scene needs
    guide: FieldGuide | None = None
    # The screen on which a party is chosen, if this game and level have one.
    shop: Callable[[App, Prepared, Callable[[Party], object]], Screen | None] = lambda *_: None
    two_players: (
        Callable[[App, Callable[[], Any], Callable[[Order], object]], SharedKeyboard] | None
    ) = None
