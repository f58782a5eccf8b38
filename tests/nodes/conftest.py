from contextlib import ExitStack

import pytest

from dragontable._stores.postgres.schema import prepare
from tests.helpers.postgres import Postgres, query
from tests.helpers.server import ROOMY, Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(postgres):
    """The address of one with an empty schema."""
    query(url := postgres.url(), "DROP SCHEMA IF EXISTS dragontable CASCADE")
    prepare(url)
    return url


@pytest.fixture
def node(database, tmp_path):
    """`node(limit=…)` starts one more on `database`."""
    with ExitStack() as nodes:
        yield lambda **limits: nodes.enter_context(
            Server(tmp_path, database=database, limits=ROOMY | limits)
        )
