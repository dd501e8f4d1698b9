"""The option `--party`."""

import re
from collections import Counter

import typer

from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.games import Party


def parse_party(text: str | None) -> Party | None:
    """As in `catcher=3,transporter=1`. A kind with no number is bought once."""
    if text is None:
        return None
    party: Counter[str] = Counter()
    for item in filter(None, map(str.strip, text.split(","))):
        if not (wanted := re.fullmatch(r"([\w-]+)\s*(?:=\s*([0-9]{1,9}))?", item)):
            raise typer.BadParameter(ENGLISH("command.bad_party", item=item), param_hint="--party")
        party[wanted[1]] += int(wanted[2] or 1)
    return dict(party)
