"""The choices for any new game: its difficulty, who is to play it, its seed and its shape."""

from functools import partial

from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import Words
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.games.shapes import ANY, Shapes
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.controls.typed_text import TypedText
from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Column,
    Element,
    Field,
    Gap,
    Labelled,
    Paragraph,
    Row,
)
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.choices import difficulty_choice

_LONGEST_SEED = 15
_NOTE_HEIGHT = 57  # three lines, so that the form stays still when the difficulty changes


class GameOptions:
    def __init__(self, game: str, difficulty: Difficulty = Difficulty.NORMAL) -> None:
        self._game = game
        self.difficulty = difficulty
        self._players, self._shape = "alone", ANY
        self._seed = TypedText(str(fresh_seed()), _LONGEST_SEED)

    @property
    def seed(self) -> int:
        return int(self._seed.text or 0)

    def generated(self, name: str) -> GameSetup:
        shapes = GENERATORS[name].shapes
        shape = shapes.named(self._shape) if shapes else None
        return self.with_players(GameSetup.generated(name, self.seed, self.difficulty, shape))

    def of_level(self, opened: OpenLevel) -> GameSetup:
        return self.with_players(opened.setup(self.seed, self.difficulty))

    def topic_of(self, generator: str) -> str:
        """Name the words that explain a generator's difficulties: see `form`."""
        shapes = GENERATORS[generator].shapes
        return f"shaped.{generator}" if shapes and self._shape != shapes.plain else generator

    def with_players(self, setup: GameSetup) -> GameSetup:
        return evolve(
            setup,
            meta=evolve(setup.meta, two_players=self._players == "two"),
            bot=built_in_bot(self._game) if self._players == "bot" else None,
        )

    def _roll(self) -> None:
        self._seed.suggest(str(fresh_seed()))

    def typed(self, text: str) -> None:
        if text.isascii() and text.isdigit():
            self._seed.type(text)

    def handle_key(self, press: Press) -> bool:
        """Handle a key if it is for the seed's field. Returns whether it was."""
        if press.key == "backspace":
            self._seed.backspace()
        return press.key == "backspace"

    def form(self, words: Words, topic: str) -> Element:
        """Make the form. The words `choose.<topic>.<difficulty>` explain each difficulty."""
        choice = difficulty_choice(words, self.difficulty, partial(setattr, self, "difficulty"))
        note = Paragraph(words(f"choose.{topic}.{self.difficulty}"), height=_NOTE_HEIGHT)
        typed = self._seed
        seed = Field("seed", typed.text, typed.clear, has_caret=typed.is_edited, grow=1)
        dice = Button("dice", "", self._roll, "dice", words("choose.new_seed"))
        parts = [
            Labelled(words("choose.difficulty"), Column([choice, note], Gap.NONE)),
            Labelled(words("choose.players"), self._players_choice(words)),
            Labelled(words("choose.seed"), Row([seed, dice])),
        ]
        return Column(parts, Gap.WIDE)

    def _players_choice(self, words: Words) -> Element:
        is_shared = PRESENTATIONS[self._game].two_players
        ways = ("alone", "two", "bot") if is_shared else ("alone", "bot")
        labels = {way: words(f"choose.{way}") for way in ways}
        hints = {way: words(f"choose.about.{way}") for way in ways}
        return Choice("players", labels, self._players, partial(setattr, self, "_players"), hints)

    def shape_choice(self, words: Words, shapes: Shapes, across: int | None = None) -> Element:
        names = (ANY, *shapes.others, shapes.plain)
        labels = {name: words(f"shape.{name}") for name in names}
        hints = {name: words(f"about_shape.{name}") for name in names}
        choose = partial(setattr, self, "_shape")
        choice = Choice("shape", labels, self._shape, choose, hints, across=across)
        return Labelled(words("choose.shape"), choice)
