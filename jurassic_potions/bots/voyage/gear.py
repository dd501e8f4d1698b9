"""The bot's choice among pieces of gear."""

from collections.abc import Sequence
from typing import Any

from jurassic_potions import VoyageView

BUILDS = ("haulers", "stalkers", "trappers", "brewers")
NO_GEAR = "none"  # in place of a build

# What a piece is worth for each reason. Any piece is worth 1.
_PREFERRED_BUILD, _EACH_PARTNER, _EACH_OF_ITS_BUILD = 10, 3, 1


def worth(view: VoyageView, piece: Any, build: str | None = None) -> float:
    """Rate a piece by how it fits a preferred build, if any, and the gear that is aboard."""
    if build == NO_GEAR:
        return 0
    alike = sum(held.build == piece.build for held in view.outfit.pieces)
    partners = len(view.outfit.partners_of(piece))
    is_preferred = build is not None and piece.build == build
    return (
        1.0
        + _PREFERRED_BUILD * is_preferred
        + _EACH_PARTNER * partners
        + _EACH_OF_ITS_BUILD * alike
    )


def choose(view: VoyageView, pieces: Sequence[Any], build: str | None = None) -> int | None:
    """Return the place of the piece to take, from 0, or None to take nothing."""
    worths = [worth(view, piece, build) for piece in pieces]
    return worths.index(max(worths)) if any(worths) else None
