"""A table: its seats, host, timers and views. Pure: a command turns a table into events."""

from begum.table.change import CLOCK_SLACK, Change
from begum.table.refusal import Refusal
from begum.table.state import Absence, Phase, Seat, Settings, Table

__all__ = ["CLOCK_SLACK", "Absence", "Change", "Phase", "Refusal", "Seat", "Settings", "Table"]
