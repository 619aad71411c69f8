"""The shape of every event."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import MISSING, dataclass
from typing import Any, ClassVar, dataclass_transform

import orjson

from begum.table.state import Table

_KINDS: dict[str, type["Event"]] = {}


@dataclass_transform()
class Event(ABC):
    """A subclass is a dataclass of plain JSON values, stored under its `kind`."""

    kind: ClassVar[str]
    version: ClassVar[int] = 1

    def __init_subclass__(cls, kind: str) -> None:
        dataclass(cls)
        cls.kind = kind
        _KINDS[kind] = cls

    @abstractmethod
    def apply(self, table: Table) -> Table: ...

    def to_json(self) -> str:
        """Leaves out what has its default, so that an older server can read all that it knows."""
        kind = type(self)
        given = vars(self).items()
        return orjson.dumps(
            {name: value for name, value in given if value != getattr(kind, name, MISSING)}
        ).decode()

    def happen(self, table: Table, at: float) -> Table:
        return self.apply(table._replace(seq=table.seq + 1, changed_at=at))


def read_event(kind: str, version: int, fields: Mapping[str, Any]) -> Event:
    if kind not in _KINDS or version > _KINDS[kind].version:
        raise LookupError(f"The event {kind} (version {version}) is from a newer Begum.")
    return _KINDS[kind](**fields)
