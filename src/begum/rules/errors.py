"""What the rules say when they refuse something."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_QUOTE = 40


class RuleError(ValueError):
    """A refusal: `code` is stable and names the rule, `message` is for a person."""

    def __init__(self, code: str, message: str, at: int | None = None, **facts: int | str) -> None:
        super().__init__(code, message, at)
        self.code = code
        self.message = message
        self.at = at  # the index in a list of plays, where a play is at fault
        self._facts = facts  # what the message names, so that a page can say it in any language

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> dict[str, object]:
        place = {} if self.at is None else {"at": self.at}
        return {"error": self.code, **place, "message": self.message}


def facts_of(error: RuleError) -> dict[str, int | str]:
    return error._facts


def restated(error: RuleError, message: str, **facts: int | str) -> RuleError:
    """The same refusal in other words, with more facts."""
    return type(error)(error.code, message, error.at, **(facts_of(error) | facts))


@contextmanager
def about(**facts: int | str) -> Iterator[None]:
    """Adds to a refusal from within the facts that it lacks."""
    try:
        yield
    except RuleError as error:
        error._facts = facts | error._facts
        raise


class IllegalPlay(RuleError):
    """A card that may not be played now."""


def quote(value: object) -> str:
    """Someone's input, short and printable, for use in a message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)
