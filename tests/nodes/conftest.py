from contextlib import ExitStack

import pytest

from dragontable._stores.postgres.schema import prepare
from tests.helpers.patient_node import LIMITS, TIMES, PatientNode
from tests.helpers.postgres import Postgres, query


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(postgres, monkeypatch):
    """The address of one with an empty schema. Stores in this process are patient with it."""
    for time_limit in TIMES:
        monkeypatch.setattr(*time_limit)
    query(url := postgres.url(), "DROP SCHEMA IF EXISTS dragontable CASCADE")
    prepare(url)
    return url


@pytest.fixture
def node(database, tmp_path):
    """`node(limit=…)` starts one more on `database`."""
    with ExitStack() as nodes:
        yield lambda **limits: nodes.enter_context(
            PatientNode(tmp_path, database=database, limits=LIMITS | limits)
        )
