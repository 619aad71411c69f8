from alembic.migration import MigrationContext
from sqlalchemy import MetaData, select

from begum.infra.database import Database, migrations, urls
from tests.harness.members import adopt, past_games, play_short_game, sign_up, stats
from tests.harness.players import play_until
from tests.harness.servers import ThreadServer

BEFORE_ACCOUNTS = "0002"


def copy_to_the_old_schema(source, location):
    """A database as the release before accounts would have left it."""

    def fill(old):
        migrations.upgrade(old, BEFORE_ACCOUNTS)
        schema = MetaData()
        schema.reflect(old)
        assert "accounts" not in schema.tables
        assert MigrationContext.configure(old).get_current_revision() == BEFORE_ACCOUNTS
        with source.engine.connect() as new:
            for name, table in schema.tables.items():
                if name != "alembic_version" and (rows := new.execute(select(table)).all()):
                    old.execute(table.insert(), [row._asdict() for row in rows])

    database = Database(urls.database_url(location))
    database.transact(fill)
    database.close()


def test_a_database_from_before_accounts_opens_whole(location, tmp_path):
    with ThreadServer(tmp_path / "source.db") as before:
        asha = before.guest("आशा")
        finished = play_short_game([asha])
        records, figures = asha.records(), stats(asha)
        asha.make_table({"hands": 1})
        asha.command("start")
        unfinished = play_until([asha], lambda view: view["decision"] and len(view["plays"]) > 8)
        copy_to_the_old_schema(before.database, location)

    with ThreadServer(location, seed=2) as after:
        after.advance(0)
        again = adopt(after.guest(), {"token": asha.token, "id": asha.id})
        assert again.ok("GET", "/api/me")["name"] == "आशा"
        assert stats(again) == figures
        assert [each["id"] for each in again.ok("GET", "/api/me/tables")["tables"]] == [
            unfinished["id"]
        ]
        again.table_id = finished["id"]
        assert again.records() == records
        again.table_id = unfinished["id"]
        assert {"type": "view"} | again.view() == unfinished
        play_until([again])
        sign_up(again, "आशा")
        assert {game["id"] for game in past_games(again)} == {finished["id"], unfinished["id"]}
