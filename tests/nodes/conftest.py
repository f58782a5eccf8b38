from contextlib import ExitStack

import pytest

from dragontable._stores.postgres.schema import prepare
from tests.helpers.patient_node import LIMITS, TIMES, PatientNode
from tests.helpers.postgres import Postgres, query

END_OTHER_SESSIONS = """SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
    WHERE (datname, usename) = (current_database(), current_user) AND pid <> pg_backend_pid()"""


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(postgres, monkeypatch):
    """The address of one with an empty schema. Stores in this process are patient with it."""
    for time_limit in TIMES:
        monkeypatch.setattr(*time_limit)
    query(url := postgres.url(), END_OTHER_SESSIONS)  # Else the next step may deadlock with one.
    query(url, "DROP SCHEMA IF EXISTS dragontable CASCADE")
    prepare(url)
    return url


@pytest.fixture
def node(database, tmp_path):
    """`node(limit=…)` starts one more on `database`."""
    with ExitStack() as nodes:
        yield lambda **limits: nodes.enter_context(
            PatientNode(tmp_path, database=database, limits=LIMITS | limits)
        )
