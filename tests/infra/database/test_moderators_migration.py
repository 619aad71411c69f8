from sqlalchemy import MetaData

from begum.features.moderation import overview, queries
from begum.infra.database import Database, migrations, urls


def test_a_stored_ban_has_no_end_and_a_tournaments_report_is_known_as_one(location):
    report = {"person_id": "rude", "reporter_id": "asha", "reason": "name", "note": ""}
    report |= {"said": '["[tournament] Boo"]'}

    def migrate(connection):
        migrations.upgrade(connection, "0012")
        old = MetaData()
        old.reflect(connection, only=["people", "reports", "tournaments"])
        tournaments = old.tables["tournaments"]
        club = {column.name: column.type.python_type() for column in tournaments.c}
        connection.execute(tournaments.insert(), club | {"id": "CLUB"})
        rude = {"id": "rude", "created_at": 1, "banned_at": 2}
        connection.execute(old.tables["people"].insert(), rude)
        places = [{"table_id": "CLUB", "at": 1}, {"table_id": "TABLE", "at": 2}]
        connection.execute(old.tables["reports"].insert(), [report | each for each in places])
        migrations.upgrade(connection, "0013")
        queries.end_served_bans(connection, 1e10)
        return overview.read(connection, "meera", 1e10).reported

    database = Database(urls.database_url(location))
    (about,) = database.transact(migrate)
    database.close()
    assert (about.player.banned, about.player.banned_until) == (True, None)
    assert [each.tournament for each in about.reports] == ["Boo", None]
