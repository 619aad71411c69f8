"""All that a feature hands the app. Each feature's `__init__.py` makes one of these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from fastapi import APIRouter
from sqlalchemy import Connection

from begum.people.personal_data import PersonalData
from begum.play.services import Services


@dataclass(frozen=True)
class Feature:
    # Made once for each server. It registers the feature's jobs and background tasks.
    service: Callable[[Services], object]
    routes: Sequence[APIRouter] = ()
    pages: Sequence[APIRouter] = ()
    personal_data: PersonalData = field(default_factory=PersonalData)
    # Routes that take a file as it is, in place of a JSON object, with the most bytes for each.
    uploads: Mapping[str, int] = field(default_factory=dict)
    # After a restore, given the time: replaces the seeds that it keeps of cards still to be dealt.
    reseed: Callable[[Connection, float], None] | None = None
