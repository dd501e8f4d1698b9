"""The methods that print. It is all dropped, as standard output belongs to the command."""

from jurassic_potions.lesson.levels.smalltalk.context import Context, Methods
from jurassic_potions.lesson.levels.smalltalk.values import Value


def _ignored(_: Context, receiver: Value, *_arguments: Value) -> Value:
    return receiver


OBJECT: Methods = dict.fromkeys(("printNl", "displayNl", "print", "display"), _ignored)

_WRITING = ("show:", "showCr:", "showln:", "crShow:", "print:", "display:", "<<")
_STREAM = ("nextPut:", "nextPutAll:", "cr", "lf", "nl", "newLine", "tab", "space")
_WINDOW = ("open", "clear", "flush", "endEntry")

TRANSCRIPT: Methods = dict.fromkeys(_WRITING + _STREAM + _WINDOW, _ignored)
