"""The editor's words for the parts of a level, and for what is wrong with them."""

from jurassic_potions.editor.findings import Finding
from jurassic_potions.editor.tables import Key
from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.world.level import CAST
from jurassic_potions.ui.editor.kits.kit import label_of


def title_of(words: Words, key: Key) -> str:
    """Name the part of a level that a key is in, as "Goal 2"."""
    if key[0] == "tuning" and len(key) > 3:  # it is a kind's
        return words.name(str(key[2]))
    numbers = [str(part + 1) for part in key[1:2] if isinstance(part, int)]
    return " ".join([label_of(words, "key", str(key[0])), *numbers])


def finding_text(words: Words, finding: Finding) -> str:
    """Word a finding. Where `check` speaks of the file's symbols, the editor has its own words."""
    key, text = finding.key, words.message(_reworded(words, finding.message))
    if key and key[0] not in ("map", "unit", "finds", "detectors"):
        last = [label_of(words, "key", part) for part in key[2:][-1:] if isinstance(part, str)]
        return f"{', '.join([title_of(words, key), *last])}: {text}"
    return text[:1].upper() + text[1:]


def _reworded(words: Words, message: Message) -> Message:
    args = {
        name: _reworded(words, part) if isinstance(part, Message) else part
        for name, part in message.args.items()
    }
    if (code := f"editor.finding.{message.code}") not in words.catalogue:
        return Message(message.code, args)
    who = ", ".join(map(words.name, CAST.get(str(args.get("symbol")), ())))
    return Message(code, args | {"who": who})
