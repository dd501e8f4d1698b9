"""The shapes among which a generator lets the player choose."""

from collections.abc import Callable

from attrs import frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.files.schema import not_a_choice
from jurassic_potions.files.words import ENGLISH

ANY = "any"  # leaves the choice to the seed


class ShapeError(ValueError):
    """A script or the command line has asked for a shape that cannot be had."""

    def __init__(self, why: Message) -> None:
        super().__init__(ENGLISH.message(why))


@frozen(kw_only=True)
class Shapes:
    """A generator's shapes. Elsewhere None is the plain one, as for a game that has none."""

    plain: str  # the default, which is not featured and which "any" never picks
    others: tuple[str, ...]
    pick: Callable[[int], str]  # what "any" means for a seed

    def named(self, name: str) -> str | None:
        known = (self.plain, *self.others, ANY)
        if name not in known:
            raise ShapeError(not_a_choice(name, known))
        return None if name == self.plain else name
