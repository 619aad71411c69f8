"""Runs tables: takes a command, stores it, tells the listeners, and wakes bots and timers."""

from begum.service.house import House

__all__ = ["House"]
