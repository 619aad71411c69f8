import asyncio
import gc
import json
import logging

import pytest

from begum.cli.logs import JsonLines, PlainLines, Repeats
from begum.people.service import new_token

log = logging.getLogger("begum.test")
formats = pytest.mark.parametrize("formatter", [PlainLines(), JsonLines()], ids=["text", "json"])


def written(caplog, formatter):
    return "\n".join(formatter.format(record) for record in caplog.records)


def fail_with(secret):
    try:
        raise KeyError(secret)
    except KeyError as error:
        raise ExceptionGroup("several", [ValueError(secret)]) from error


@formats
def test_an_exception_shows_its_place_and_kind_but_not_what_it_quotes(caplog, formatter):
    holding = "queen of spades"
    try:
        fail_with(holding)
    except Exception:
        log.exception("It failed")
    text = written(caplog, formatter)
    assert all(word in text for word in ("It failed", "fail_with", "KeyError", "ValueError"))
    assert holding not in text


@formats
def test_cards_tokens_and_passwords_are_struck_out_of_any_message(caplog, formatter):
    token = new_token()
    log.warning("Seat 2 holds %s, has %s, uses %s", ["QS", "2C"], token, "redis://:hunter2@cache")
    log.error("Oh", exc_info=TypeError(f"AH {token}"))
    text = written(caplog, formatter)
    assert "Seat 2 holds" in text
    assert not any(secret in text for secret in ("QS", "2C", "AH", token, "hunter2"))


@formats
async def test_a_forgotten_task_does_not_give_its_exception_away(caplog, formatter):
    holding = "queen of spades"

    async def forgotten():
        raise ValueError(holding)

    await asyncio.wait([asyncio.create_task(forgotten())])
    await asyncio.sleep(0)
    gc.collect()
    text = written(caplog, formatter)
    assert "never retrieved" in text
    assert holding not in text


@formats
def test_a_message_cannot_forge_a_line_or_steer_a_terminal(caplog, formatter):
    log.warning("Bad name %s", "\x1b[2J\rx\n2026-01-01 All is well")
    text = written(caplog, formatter)
    assert text.isprintable()
    assert "All is well" not in text


def test_a_json_line_carries_its_fields(caplog):
    log.warning("A game ended", extra={"fields": {"hands": 9}})
    line = json.loads(written(caplog, JsonLines()))
    assert (line["level"], line["message"], line["hands"]) == ("warning", "A game ended", 9)


def test_a_flood_of_one_warning_is_cut_short_and_counted():
    def warning(at, line=1):
        fields = {"levelno": logging.WARNING, "lineno": line, "created": at, "msg": "It failed"}
        return logging.makeLogRecord(fields)

    repeats = Repeats()
    assert sum(repeats.filter(warning(at=600)) for _ in range(500)) == 10
    assert repeats.filter(warning(at=600, line=2))
    assert repeats.filter(later := warning(at=660))
    assert PlainLines().format(later).endswith("It failed (and 490 more like it)")
