"""The kinds of value that a house rule can take, each able to read and to describe itself."""

import json
from dataclasses import dataclass
from typing import Protocol

from begum.rules.typed import read_number, read_word


class Option(Protocol):
    def read(self, value: object) -> object:
        """The clean form of `value`. Raises ValueError if it is not allowed."""

    def allowed(self) -> str: ...


@dataclass(frozen=True)
class Switch:
    def read(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise ValueError(value)
        return value

    def allowed(self) -> str:
        return "true or false"


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]

    def read(self, value: object) -> str:
        return self.words[self.words.index(read_word(value))]

    def allowed(self) -> str:
        *first, last = map(json.dumps, self.words)
        return f"{', '.join(first)} or {last}"


@dataclass(frozen=True)
class Number:
    least: int
    most: int
    optional: bool = False

    def read(self, value: object) -> int | None:
        if value is None and self.optional:
            return None
        number = read_number(value)
        if number is None or not self.least <= number <= self.most:
            raise ValueError(value)
        return number

    def allowed(self) -> str:
        span = f"a whole number from {self.least} to {self.most}"
        return f"{span}, or null" if self.optional else span
