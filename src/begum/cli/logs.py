"""A server's log: plain lines about trouble, or JSON lines for a collector. It keeps no secrets."""

import json
import logging
import re
import traceback
from collections import Counter
from datetime import UTC, datetime
from enum import StrEnum

# The words of any other exception may quote a holding, a seed or a request.
_QUOTABLE = (AttributeError, ImportError, NameError, OSError, TypeError)
# A second line of defence: cards, anything as long as a token, and the password in a URL.
_SECRETS = re.compile(r"\b[2-9TJQKA][CDHS]\b|[\w-]{32,}|(?<=:)[^\s:/]+(?=@)", re.ASCII)
_REPEATS_A_MINUTE = 10


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def start_logging(style: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if style is LogFormat.JSON else PlainLines())
    handler.addFilter(Repeats())
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    if style is LogFormat.JSON:
        logging.getLogger("begum").setLevel(logging.INFO)


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {_message(record)}"
        if skipped := getattr(record, "skipped", 0):
            line += f" (and {skipped} more like it)"
        return "\n".join([line, *_trace(record)])


class JsonLines(logging.Formatter):
    """Adds whatever was logged with `extra={"fields": …}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
            **getattr(record, "fields", {}),
        }
        if skipped := getattr(record, "skipped", 0):
            line["skipped"] = skipped
        if trace := _trace(record):
            line["trace"] = "\n".join(trace)
        return json.dumps(line)


class Repeats(logging.Filter):
    """An outage fails every request. A few lines a minute from each place say enough."""

    def __init__(self) -> None:
        super().__init__()
        self._minute = 0.0
        self._written: Counter[tuple[str, int]] = Counter()
        self._skipped: Counter[tuple[str, int]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        if record.created // 60 != self._minute:
            self._minute, self._written = record.created // 60, Counter()
        place = record.pathname, record.lineno
        if self._written[place] >= _REPEATS_A_MINUTE:
            self._skipped[place] += 1
            return False
        self._written[place] += 1
        record.skipped = self._skipped.pop(place, 0)
        return True


def _message(record: logging.LogRecord) -> str:
    return _discreet(record.getMessage())


def _discreet(text: str) -> str:
    # asyncio's later lines show a task's arguments and its exception's words.
    line = _SECRETS.sub("***", text.partition("\n")[0])
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def _trace(record: logging.LogRecord) -> list[str]:
    error = record.exc_info[1] if record.exc_info else None
    return _describe(error, set()) if error else []


def _describe(error: BaseException, seen: set[int]) -> list[str]:
    """Where it happened and of what kind it was, after whatever led to it."""
    seen.add(id(error))
    causes = [error.__cause__ or (None if error.__suppress_context__ else error.__context__)]
    if isinstance(error, BaseExceptionGroup):
        causes += error.exceptions
    lines = []
    for cause in causes:
        if cause and id(cause) not in seen:
            lines += _describe(cause, seen)
    lines += "".join(traceback.format_tb(error.__traceback__)).splitlines()
    words = f": {_discreet(str(error))}" if isinstance(error, _QUOTABLE) else ""
    return [*lines, f"{type(error).__name__}{words}"]
