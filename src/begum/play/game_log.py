"""Logs the start and the end of each game. It names no person and no card."""

import logging

from begum.play.live_table import LiveTable
from begum.table import Change, Phase

log = logging.getLogger("begum.service.diary")  # its released name


def note_change(_: LiveTable, change: Change | None) -> None:
    if change is None:
        return
    before, table = change.before, change.table
    if before.phase is Phase.WAITING and table.is_under_way:
        fields = {"table": table.id, "people": len(table.seniority), "rated": table.rated}
        log.info("A game began", extra={"fields": fields})
    elif change.ends_game:
        log.info("A game ended", extra={"fields": {"table": table.id, "hands": table.number}})
