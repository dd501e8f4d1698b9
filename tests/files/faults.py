"""Disks that fail. The errors are injected, as permissions mean nothing to root."""

import errno
import os
from pathlib import Path

import pytest


def _failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def fill_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", _failing(errno.ENOSPC))
    return "the disk is full"


def make_folders_read_only(monkeypatch):
    usual, fail = Path.open, _failing(errno.EROFS)
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", *a, **k: usual(path, mode, *a, **k) if "r" in mode else fail(),
    )
    monkeypatch.setattr(Path, "rename", fail)
    return "permission is denied"


each_fault = pytest.mark.parametrize("fault", [fill_the_disk, make_folders_read_only])
