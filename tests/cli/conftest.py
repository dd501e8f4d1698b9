import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from jurassic_potions.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Shell:
    """Runs the command in an empty folder: in this process, or `apart` in one of its own."""

    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys

    def __call__(self, line, *more):
        self._monkeypatch.setattr(sys, "argv", ["jurassic-potions", *line.split(), *more])
        with pytest.raises(SystemExit) as leaving:
            main()
        return Done(leaving.value.code or 0, *self._capsys.readouterr())

    def apart(self, line, *more, env=None, **options):
        command = [sys.executable, "-m", "jurassic_potions", *line.split(), *more]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        env = os.environ | (env or {})
        done = subprocess.run(command, env=env, encoding="utf-8", errors="replace", **options)
        assert "Traceback" not in done.stderr
        return Done(done.returncode, done.stdout, done.stderr)

    def json(self, line):
        done = self(line, "--json")
        assert done.status == 0, done.err
        return json.loads(done.out)

    def refusal(self, line, *more):
        done = self(line, *more)
        assert done.status == 1
        assert "crashed" not in done.err
        return done.err

    def write(self, name, text):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.fixture
def one_core(monkeypatch):
    """Have a sweep start only one worker, which then plays every game."""
    monkeypatch.setattr(os, "cpu_count", lambda: 1)


@pytest.fixture
def shell(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    return Shell(monkeypatch, capsys)
