"""The kinds of event that an island tells, besides those of every game."""

from jurassic_potions.scenario import running

EVENTS = (
    "sighted", "caught", "delivered", "roared", "trampled", "danger", "trail_lost", "eaten",
    "loaded", "unloaded", "dumped", "placed", "picked_up", "cleared", "bridged", "dry",
    "hopeless", "heard_roar", "lured", "rammed", "rustled", "flushed", "dived", "scattered",
    "twist_coming", "twist_began", "twist_ended", "roused", "used", "frightened",
    "sign", "found", "handed", "alert", "lobbed", "refilled",
    "stamped", "tore_free",
    "rival_landed", "rival_set_out", "roped", "caged", "rival_foiled", "cage_smashed",
    "rival_netted", "rival_leaving", "rival_left", "poached",
    *running.EVENTS,
)  # fmt: skip
