"""Unsaved work, which is kept on the disk so that nothing can lose it."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import frozen

from jurassic_potions.editor.document import Document
from jurassic_potions.files import places, schema
from jurassic_potions.files.disk import listing
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import read_source
from jurassic_potions.files.toml import Table

DRAFT = Format("draft", version=1, sealed=True)


@frozen(kw_only=True)
class _DraftFile:
    file: str | None = None  # the level's own, once it has one
    saved_text: str  # of that file, so that a later change to it can be told from ours
    level: dict[str, Any]


def new_path() -> Path:
    """Name a draft. Each opening of the editor has its own, so two copies never share one."""
    return places.drafts_folder() / f"{secrets.token_hex(8)}.toml"


def contents_of(document: Document) -> Table:
    file = {"file": str(document.path)} if document.path else {}
    return {**file, "saved_text": document.saved_text, "level": document.table}


def read(path: Path) -> Document:
    """Open a draft as it was left. Undoing goes back to what had been saved."""
    source = read_source(path)
    draft = schema.structure(DRAFT.read(source), _DraftFile, source)
    document = Document(draft.saved_text, Path(draft.file) if draft.file else None)
    document.change(draft.level)
    return document


def every_draft() -> dict[Path, Document]:
    """Open each draft, newest first. One that cannot be read is left where it is."""
    found = {}
    for path in listing(places.drafts_folder(), ".toml"):
        with suppress(BadFileError):
            found[path] = read(path)
    return found
