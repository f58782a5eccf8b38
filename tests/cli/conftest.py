import sys
from typing import NamedTuple

import pytest

from dragontable._cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    def refusal(self):
        """The one line with which bad input was turned down."""
        assert (self.code, self.out) == (2, "")
        (line,) = self.err.splitlines()
        assert line.startswith("dragontable: ") and line.isprintable()
        return line


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the `dragontable` command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dragontable", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Result(stop.value.code, *capsys.readouterr())

    return run
