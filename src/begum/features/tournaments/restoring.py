"""After a restore, a round in play gets new deals from where its furthest table had got to."""

from collections import defaultdict

from sqlalchemy import Connection, select

from begum.features.tournaments.schema import round_tables, tournaments
from begum.play.restoring import HAND_IN_PLAY, IS_UNFINISHED, append, new_seed
from begum.play.schema import tables
from begum.table.events.restoring import SeedsReplaced


def reseed(connection: Connection, _: float) -> None:
    """Later rounds need nothing: their seeds are drawn as they begin."""
    query = (
        select(tournaments.c.id, tournaments.c.hands, tables.c.id, HAND_IN_PLAY, IS_UNFINISHED)
        .join_from(tournaments, round_tables, round_tables.c.tournament == tournaments.c.id)
        .join(tables, tables.c.id == round_tables.c.table_id)
        .where(tournaments.c.phase == "playing", round_tables.c.round == tournaments.c.round)
    )
    rounds = defaultdict(list)
    for code, hands, table_id, number, goes_on in connection.execute(query).all():
        rounds[code, hands].append((table_id, number, goes_on))
    for (_code, hands), in_round in rounds.items():
        kept = min(hands, max(number for _, number, _ in in_round))
        event = SeedsReplaced(kept, [new_seed() for _ in range(hands - kept)])
        append(connection, [(table_id, event) for table_id, _, goes_on in in_round if goes_on])
