"""The crew and the hardships with which a game is begun, where it has any."""

from attrs import frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import ENGLISH


class CrewError(ValueError):
    """A script or the command line has asked for a crew or a hardship that cannot be had."""

    def __init__(self, why: Message) -> None:
        super().__init__(ENGLISH.message(why))


@frozen
class CrewChoice:
    """Keys that take the place of a level's own. What is left out stays as the level has it."""

    crew: str | None = None
    hardships: tuple[str, ...] = ()


NO_CHOICE = CrewChoice()
