import logging

import pytest

from tests.cli.conftest import run

__all__ = ["run"]


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    """It would land on the player's terminal, as when a table outlived its store on quitting."""
    yield
    assert not [r.message for r in caplog.get_records("call") if r.levelno >= logging.WARNING]
