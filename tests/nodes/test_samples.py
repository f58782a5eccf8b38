"""A backup of each version of the schema opens whole in this release."""

import json
from pathlib import Path

import pytest

import dragontable as dt
from dragontable._stores.postgres.schema import VERSION, prepare
from tests.helpers.postgres import query
from tests.helpers.server import OWNER_KEY
from tests.server.clients import WOOD, SocketClient, api, http
from tests.server.test_storage import holds, play

pytestmark = pytest.mark.everywhere

SAMPLES = Path(__file__).parents[1] / "samples"
SCHEMA = """
    SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'dragontable'::regnamespace
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'dragontable'
    UNION SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default)
    FROM information_schema.columns WHERE table_schema = 'dragontable'"""


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_backup_of_each_version_opens_whole(database, node, version):
    new_schema = set(query(database, SCHEMA))
    query(database, "DROP SCHEMA dragontable CASCADE")
    query(database, (SAMPLES / "postgres" / f"version-{version}.sql").read_text(encoding="utf-8"))
    query(database, "UPDATE tables SET updated = 9e9")  # Else its lobby is cleared away as old.
    assert prepare(database) == OWNER_KEY
    assert set(query(database, SCHEMA)) == new_schema, "a change needs a new version-N.sql"

    server = node()
    tables = json.loads((SAMPLES / "database" / "version-3.json").read_text(encoding="utf-8"))
    for code, expected in tables.items():
        with SocketClient(server, code, expected["key"]) as ann:
            for kind in "table", "game":
                assert holds(ann.latest.get(kind), expected[kind])
            if pictures := expected["table"].get("pictures"):
                found = http.get(api(server, f"/tables/{code}/pictures/{pictures}"))
                assert "moss-giant" in found.json()
            if expected["game"] and expected["table"]["game"] == WOOD:  # It has no count of three.
                ann.ask("pause", paused=False)
                play(ann, 2)
        for number, winners in enumerate(expected["winners"], 1):
            record = http.get(api(server, f"/tables/{code}/records/{number}")).json()
            assert list(dt.replay(record).winners) == winners
