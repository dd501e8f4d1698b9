"""The look of potions. It follows from the description alone, so lookalikes stay alike (L7)."""

import colorsys
import re
import zlib
from functools import lru_cache

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.looks import rgb_of
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import Assignment
from jurassic_potions.lesson.world.level import Prize
from jurassic_potions.ui.board.panels.elements import Painted
from jurassic_potions.ui.layout import Element, Size
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Point
from jurassic_potions.ui.paint.style import Colour, blend, from_bytes, rgb
from jurassic_potions.ui.shell.text import shortened

_SIGILS = 16
_SHORT_NAME = 23  # characters
# The starts of colour words, in English and Polish.
_COLOURS = {
    "red crimson scarlet czerwon": 0xDB4437, "orange amber copper pomarańcz": 0xEE8B2D,
    "yellow gold żółt złot": 0xF5CE3E, "green emerald zielon": 0x58B34D,
    "blue azure niebiesk błękit": 0x4A90E2, "teal turquoise turkus": 0x3FBFB8,
    "purple violet lilac fiolet": 0x9B59D0, "pink rose różow": 0xF08BB8,
    "white milky pearl biał": 0xFFFDF4, "silver srebr": 0xC3CEDD, "black ink czarn": 0x3F3A4D,
    "grey gray stone szar kamie": 0x99948F, "brown brąz": 0x96643A, "clear przejrzyst": 0xC9F0F2,
    "spoiled": 0x6B7030,
}  # fmt: skip
_DULL = re.compile(r"\b(murky|muddy|dark|cloudy|dull|mętn|błotn|ciemn)")
_MUD = rgb(0x5A4632)


@lru_cache(maxsize=256)
def colour_of(description: str) -> Colour:
    text = description.lower()
    named = (
        rgb(code)
        for word in re.findall(r"\w+", text)
        for starts, code in _COLOURS.items()
        if word.startswith(tuple(starts.split()))
    )
    hue = zlib.crc32(text.encode(errors="replace")) % 360 / 360
    colour = next(named, None) or colorsys.hsv_to_rgb(hue, 0.55, 0.9)
    return blend(colour, _MUD, 0.38) if _DULL.search(text) else colour


def name_of(words: Words, chemistry: Chemistry, formula: str) -> str:
    """Return an ingredient's name, or a potion's description."""
    substance = chemistry[formula]
    return words.phrase(substance.name or substance.description)


def title_message(potion: Prize | Assignment) -> Message:
    """Return the name of a potion for the blackboard, as a log keeps it for any language."""
    code = f"potion.{potion.key}"
    return say(code) if code in ENGLISH.catalogue else say("phrased", text=potion.name)


def title_of(words: Words, potion: Prize | Assignment) -> str:
    return words.message(title_message(potion))


def short_name_of(words: Words, chemistry: Chemistry, formula: str) -> str:
    return _shortened(name_of(words, chemistry, formula))


@lru_cache(maxsize=256)
def _shortened(name: str) -> str:
    return shortened(name, _SHORT_NAME)


class PotionLooks:
    """One level's looks. Each description has a shape too, for those who cannot go by colour."""

    def __init__(self, view: LessonView) -> None:
        chemistry = view.chemistry
        # A class's `recipe` changes with its blackboard, and the shapes must not.
        brews = () if view.prizes else view.recipe.brews()
        needed = [step.makes for brew in brews for step in brew.steps]
        formulas = [*needed, *chemistry.substances]  # the shapes that matter most never repeat
        descriptions = dict.fromkeys(
            filter(None, (chemistry[formula].description for formula in formulas))
        )
        self._sigils = {text: f"lesson/sigil-{n % _SIGILS}" for n, text in enumerate(descriptions)}
        self._sigils[chemistry[SPOILED].description] = "lesson/sigil-spoiled"
        given = (substance for substance in chemistry.substances.values() if substance.colour)
        self._colours = {
            substance.description: from_bytes(rgb_of(str(substance.colour))) for substance in given
        }
        self.keys: dict[str, str] = {}  # the digit that adds each ingredient, by its mark
        self.give_keys(view)

    def give_keys(self, view: LessonView) -> None:
        """Give each new jar its mark as its key if it can be, or else the next free digit.

        No key ever changes, or a trigger's new jar would make the player's fingers spoil a brew.
        """
        marks = sorted({container.mark for container in view.containers} - self.keys.keys())
        taken = set(self.keys.values())
        free = [digit for digit in "123456789" if digit not in taken]
        digits = marks if "".join(marks).isdigit() and taken.isdisjoint(marks) else free
        self.keys |= zip(marks, digits, strict=False)

    def colour(self, description: str) -> Colour:
        return self._colours.get(description) or colour_of(description)

    def sigil(self, ui: Interface, description: str, centre: Point, size: float) -> None:
        name = self._sigils.get(description, "lesson/sigil-spoiled")
        ui.picture(name, centre, size, self.colour(description))

    def jar(self, ui: Interface, description: str, centre: Point, size: float) -> None:
        ui.picture("lesson/jar-fill", centre, size, self.colour(description))
        ui.picture("lesson/jar", centre, size)
        self.sigil(ui, description, (centre[0], centre[1] + size * 0.118), size * 0.327)

    def flask_image(
        self, description: str | None, size: Size, largest: Size | None = None
    ) -> Element:
        def paint(ui: Interface, centre: Point, side: float) -> None:
            self._flask(ui, description, centre, side)

        return Painted(paint, size, largest=largest)

    def _flask(self, ui: Interface, description: str | None, centre: Point, size: float) -> None:
        if description:
            ui.picture("lesson/flask-fill", centre, size, self.colour(description))
        ui.picture("lesson/flask", centre, size)
        if description:
            self.sigil(ui, description, (centre[0] + size * 0.3, centre[1] + size * 0.26), size / 2)
