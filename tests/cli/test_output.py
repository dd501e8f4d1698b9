"""A reader that has seen all it wants is no error, however the system says so."""

import errno
import sys

import pytest

from jurassic_potions.cli.output import show
from jurassic_potions.files.problems import BadFileError


@pytest.fixture
def show_failing(monkeypatch, tmp_path):
    def show_failing(platform, number):
        def fail(text):
            raise OSError(number, "failed")

        with (tmp_path / "out").open("w") as output, monkeypatch.context() as patch:
            output.write = fail
            patch.setattr(sys, "stdout", output)
            patch.setattr(sys, "platform", platform)
            show("result")

    return show_failing


@pytest.mark.parametrize(("platform", "number"), [("linux", errno.EPIPE), ("win32", errno.EINVAL)])
def test_a_closed_pipe_is_passed_over(show_failing, platform, number):
    show_failing(platform, number)


@pytest.mark.parametrize(("platform", "number"), [("linux", errno.EINVAL), ("win32", errno.ENOSPC)])
def test_any_other_failure_is_reported(show_failing, platform, number):
    with pytest.raises(BadFileError, match="standard output"):
        show_failing(platform, number)
