"""Things to say to the player, as codes. The words are in `data/words`, in each language."""

from typing import TypeAlias

from attrs import Factory, frozen

Argument: TypeAlias = "str | int | float | Message"


@frozen
class Message:
    code: str
    args: dict[str, Argument] = Factory(dict)


def say(code: str, /, **args: Argument) -> Message:
    return Message(code, args)
