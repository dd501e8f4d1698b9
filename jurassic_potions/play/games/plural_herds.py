"""The step of migration that serves tuning files and levels, as well as saves and recordings."""

from jurassic_potions.files.toml import Table


def move_plurals_into_herds(tuning: Table) -> None:
    """Turn `brontosaurs = 5` into `herd.brontosaur = 5`, for each kind in the island's table.

    It replaces the tables of the difficulties and never edits them, as a file's layer may share
    them. What is damaged is left for its reader to name.
    """
    tables = {key: table for key, table in tuning.items() if isinstance(table, dict)}
    kinds = [key for key, table in tables.items() if "like" in table or "body" in table]
    kinds = [kind for kind in kinds if f"{kind}s" not in ("shares", "minutes")]
    for difficulty in ("easy", "normal", "hard"):
        table = dict(tables.get(difficulty, {}))
        heads = {kind: table.pop(f"{kind}s") for kind in kinds if f"{kind}s" in table}
        if heads and isinstance(herd := table.get("herd", {}), dict):
            tuning[difficulty] = table | {"herd": herd | heads}
