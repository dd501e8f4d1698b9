"""Reading and writing the table of each kind."""

from collections.abc import Iterator, Mapping

import attrs

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import schema, toml
from jurassic_potions.files.problems import first_few
from jurassic_potions.files.schema import Mistake
from jurassic_potions.files.toml import Table
from jurassic_potions.island import speed_tables
from jurassic_potions.island.abilities.table import ABILITIES
from jurassic_potions.island.dinosaurs.mind import HABITS
from jurassic_potions.island.world.kinds import Body, Kind, Speed, Trait

TRAITS: dict[str, type[Trait]] = {trait.key: trait for trait in (*ABILITIES, *HABITS)}

_LISTS = ("abilities", "habits")
_ITS_OWN = ("like", "name", "colour", "picture", "faces", "leads")  # `like` passes none on
_NEEDED = {
    Body.PERSON: ("speed", "abilities", "sight", "price"),
    Body.MACHINE: ("speed", "abilities", "sight", "price"),
    Body.DINOSAUR: ("speed", "habits", "notice_seconds", "rest_seconds", "recover_seconds"),
}


def is_a_kind(table: object) -> bool:
    return isinstance(table, dict) and ("like" in table or "body" in table)


def overlay(under: object, over: Table) -> Table:
    """Lay a file's changes to a kind over what it was, if it was one."""
    if not isinstance(under, dict) or over.get("like", under.get("like")) != under.get("like"):
        # A new kind starts from its model alone, and without one it is a misspelling.
        return over if "like" in over else {}
    merged = _overlay(under, over)
    gone = _keys_of_traits(under) - _keys_of_traits(merged) - over.keys()
    return {key: value for key, value in merged.items() if key not in gone}


def _overlay(under: Table, over: Table) -> Table:
    merged = toml.overlay(under, over)
    if "speed" in under and "speed" in over:
        merged["speed"] = speed_tables.overlay(under["speed"], over["speed"])
    return merged


def read(tables: Mapping[str, Table], mistakes: list[Mistake]) -> dict[str, Kind]:
    """Read the kinds that are sound. One whose model is not is left out, with no more said."""
    kinds: dict[str, Kind | None] = {}

    def kind_at(key: str, chain: tuple[str, ...]) -> Kind | None:
        if key in chain:
            ring = " → ".join([*chain[chain.index(key) :], key])
            mistakes.append((f"{key}.like", say("kind.ring", ring=ring)))
            return None
        if key not in kinds:
            own, model = tables[key], None
            if "like" in own and (like := _model_of(key, tables, mistakes)):
                model = kind_at(like, (*chain, key))
            is_sound = model or "like" not in own
            kinds[key] = _read_kind(key, model, tables, mistakes) if is_sound else None
        return kinds[key]

    return {key: kind for key in tables if (kind := kind_at(key, ()))}


def _model_of(key: str, tables: Mapping[str, Table], mistakes: list[Mistake]) -> str | None:
    like = schema.attempt(tables[key]["like"], str, f"{key}.like", mistakes)
    if like is None:
        return None
    if like.strip() in tables:
        return like.strip()
    mistakes.append(
        (f"{key}.like", schema.not_a_choice(like, [other for other in tables if other != key]))
    )
    return None


def _read_kind(
    key: str, model: Kind | None, tables: Mapping[str, Table], mistakes: list[Mistake]
) -> Kind | None:
    own, known_before = tables[key], len(mistakes)
    table = _overlay(_passed_on_by(model), own)
    if not (body := schema.attempt(table["body"], Body, f"{key}.body", mistakes)):
        return None
    listing = _list_key(body)
    names = schema.attempt(table.get(listing, []), list[str], f"{key}.{listing}", mistakes) or []
    names = list(dict.fromkeys(name.strip() for name in names))
    mistakes += first_few((f"{key}.{listing}", why) for why in _misfits(names, body))
    if len(mistakes) > known_before:
        return None
    traits = [trait for trait in TRAITS.values() if trait.key in names]

    plain = ["body", *_ITS_OWN, *_NEEDED[body]]
    known = [*plain, *(name for trait in traits for name in schema.keys_of(trait))]
    unknown = first_few(name for name in own if name not in known)
    mistakes += ((f"{key}.{name}", _unknown(name, known, body)) for name in unknown)
    mistakes += (
        (f"{key}.{name}", say("value.missing")) for name in _NEEDED[body] if name not in table
    )
    basics = {name: table[name] for name in plain if name in table and name != listing}
    if not isinstance(basics.get("speed", {}), dict):  # a good number has become a table by now
        schema.attempt(basics["speed"], Speed, f"{key}.speed", mistakes)
        basics["speed"] = {}
    kind = schema.attempt(basics | {"key": key}, Kind, key, mistakes)
    settings = {
        trait.key: schema.attempt(_settings_for(trait, table, tables), trait, key, mistakes)
        for trait in traits
    }
    if kind is None or len(mistakes) > known_before:
        return None
    sound = {name: trait for name, trait in settings.items() if trait is not None}
    return attrs.evolve(kind, like=model.key if model else None, traits=sound, written=own)


def _list_key(body: Body) -> str:
    return "habits" if body is Body.DINOSAUR else "abilities"


def _misfits(names: list[str], body: Body) -> Iterator[Message]:
    possible = [key for key, trait in TRAITS.items() if body in trait.bodies]
    for name in names:
        if name not in possible:
            yield schema.not_a_choice(name, possible)
            continue
        trait = TRAITS[name]
        yield from (
            say("kind.needs", it=name, other=other) for other in trait.needs if other not in names
        )
        yield from (
            say("kind.excludes", it=name, other=other) for other in trait.excludes if other in names
        )


def _unknown(key: str, known: list[str], body: Body) -> Message:
    for trait in TRAITS.values():
        if body in trait.bodies and key in schema.keys_of(trait):
            return say("kind.lacks", trait=trait.key, list=_list_key(body))
    return schema.unknown_key(key, known)


def _settings_for(trait: type[Trait], table: Table, tables: Mapping[str, Table]) -> Table:
    """Collect a trait's numbers. Those that a kind lacks come from the first kind that has it."""
    usual = next((other for other in tables.values() if _lists(other, trait)), {})
    needed = [field.name for field in attrs.fields(trait) if field.default is not None]
    return toml.overlay(
        {key: usual[key] for key in needed if key in usual},
        {key: table[key] for key in schema.keys_of(trait) if key in table},
    )


def _lists(table: Table, trait: type[Trait]) -> bool:
    return any(
        isinstance(table.get(listing), list) and trait.key in table[listing] for listing in _LISTS
    )


def _keys_of_traits(table: Table) -> set[str]:
    return {
        key for trait in TRAITS.values() if _lists(table, trait) for key in schema.keys_of(trait)
    }


def write(kinds: Mapping[str, Kind]) -> dict[str, Table]:
    return {
        key: _own_part(in_full(kind), _passed_on_by(kinds.get(kind.like or "")), kind.written)
        for key, kind in kinds.items()
    }


def in_full(kind: Kind) -> Table:
    given = {key: schema.unstructure(value) for key in _ITS_OWN if (value := getattr(kind, key))}
    table = {**given, "body": str(kind.body)}
    for key in _NEEDED[kind.body]:
        table[key] = schema.unstructure(getattr(kind, key))
    for trait in kind.traits.values():
        table |= schema.unstructure(trait)
    return table


def _passed_on_by(model: Kind | None) -> Table:
    table = in_full(model) if model else {}
    return {key: value for key, value in table.items() if key not in _ITS_OWN}


def _own_part(table: Table, inherited: Table, written: Table) -> Table:
    """Pick out what a kind says itself, and whatever else now differs from its model."""
    own = {}
    for key, value in table.items():
        if isinstance(value, dict) and isinstance(inherited.get(key), dict):
            said = written.get(key, {})
            said = value if speed_tables.has_a_number(said) else said
            if part := _own_part(value, inherited[key], said):
                own[key] = part
        elif key in written or value != inherited.get(key):
            own[key] = value
    return own
