"""The kinds of event that a lesson tells, besides those of every game."""

from jurassic_potions.scenario import running

ONLY_IN_A_CLASS = (
    "scored", "penalised", "posted", "expired", "last_minute", "returned", "discovered",
)  # fmt: skip
ALL = (
    "added", "poured", "shown", "covered", "reacted", "spoiled", "wrong", "tasted", "gave_up",
    "winding_up", "feinted", "scolded", "exploded", "splashed", "hospitalised", "emptied",
    "called", "brew_stopped", "remarked", *ONLY_IN_A_CLASS, *running.EVENTS,
)  # fmt: skip
WITH_NO_UNIT = ("posted", "expired", "last_minute", "goal_met", "said")
