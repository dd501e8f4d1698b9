"""The choices for any new game: its difficulty, who is to play it, its seed and its shape."""

from functools import partial

from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GENERATORS
from jurassic_potions.play.games.shapes import ANY, Shapes
from jurassic_potions.play.opening import OpenLevel
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.parts import under_label
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.presentations import PRESENTATIONS

_LONGEST_SEED = 15


class GameOptions:
    def __init__(self, game: str, difficulty: Difficulty = Difficulty.NORMAL) -> None:
        self._game = game
        self.difficulty = difficulty
        self._players, self._shape = "alone", ANY
        self._roll()

    @property
    def seed(self) -> int:
        return int(self._seed or 0)

    def generated(self, name: str) -> GameSetup:
        shapes = GENERATORS[name].shapes
        shape = shapes.named(self._shape) if shapes else None
        return self.with_players(GameSetup.generated(name, self.seed, self.difficulty, shape))

    def of_level(self, opened: OpenLevel) -> GameSetup:
        meta = Meta(level=opened.title)
        return self.with_players(GameSetup.of(opened.level, self.seed, self.difficulty, meta))

    def topic_of(self, generator: str) -> str:
        """Which words explain the difficulties: see `draw`."""
        shapes = GENERATORS[generator].shapes
        return f"shaped.{generator}" if shapes and self._shape != shapes.plain else generator

    def with_players(self, setup: GameSetup) -> GameSetup:
        return evolve(
            setup,
            meta=evolve(setup.meta, two_players=self._players == "two"),
            bot=built_in_bot(self._game) if self._players == "bot" else None,
        )

    def _roll(self) -> None:
        self._seed, self._seed_is_typed = str(fresh_seed()), False

    def _clear_seed(self) -> None:
        self._seed, self._seed_is_typed = "", True

    def typed(self, text: str) -> None:
        if text.isascii() and text.isdigit():
            self._seed = ((self._seed if self._seed_is_typed else "") + text)[:_LONGEST_SEED]
            self._seed_is_typed = True

    def takes(self, press: Press) -> bool:
        """Returns whether the key was for the seed's field."""
        if press.key == "backspace":
            self._seed, self._seed_is_typed = self._seed[:-1], True
        return press.key == "backspace"

    def draw(self, ui: Interface, box: Box, topic: str) -> None:
        """Each difficulty is explained by the words `choose.<topic>.<difficulty>`."""
        words = ui.words
        row, rest = under_label(ui, box, "choose.difficulty").cut_top(36, 4)
        names = {it: words(f"difficulty.{it}") for it in Difficulty}
        choose = partial(setattr, self, "difficulty")
        widgets.choice(ui, "difficulty", row, names, self.difficulty, choose)
        note, rest = rest.cut_top(min(64, box.h - 214), 4)
        ui.paragraph(words(f"choose.{topic}.{self.difficulty}"), note, style.BODY, middle=True)

        row, rest = under_label(ui, rest, "choose.players").cut_top(36, 14)
        is_shared = PRESENTATIONS[self._game].two_players
        ways = ("alone", "two", "bot") if is_shared else ("alone", "bot")
        players = {way: words(f"choose.{way}") for way in ways}
        hints = {way: words(f"choose.about.{way}") for way in ways}
        choose = partial(setattr, self, "_players")
        widgets.choice(ui, "players", row, players, self._players, choose, hints)

        dice, row = under_label(ui, rest, "choose.seed").cut_top(36)[0].cut_right(48, 6)
        widgets.field(
            ui, "seed", row, self._seed, typing=self._seed_is_typed, action=self._clear_seed
        )
        widgets.button(ui, "dice", dice, "", self._roll, "dice", words("choose.new_seed"))

    def draw_shapes(self, ui: Interface, box: Box, shapes: Shapes, rows: int) -> None:
        names = (ANY, *shapes.others, shapes.plain)
        places = under_label(ui, box, "choose.shape").grid(-(-len(names) // rows), rows, 4)
        for name, place in zip(names, places, strict=False):
            label, hint = ui.words(f"shape.{name}"), ui.words(f"about_shape.{name}")
            choose, chosen = partial(setattr, self, "_shape", name), name == self._shape
            lettering = style.STRONG if place.w > 100 else style.SMALL_STRONG
            widgets.button(
                ui,
                f"shape:{name}",
                place,
                label,
                choose,
                None,
                hint,
                chosen=chosen,
                lettering=lettering,
            )
