"""`expert` plays a day's hands in the player's seat, once, in the background."""

from datetime import date

import orjson
from sqlalchemy import Connection, exists, select

from begum.bots import levels
from begum.features.daily import days
from begum.features.daily.deals import NUMBERS, OPPONENTS, RULES, SEAT, hand_seeds
from begum.features.daily.schema import expert_hands
from begum.infra.database.upserts import insert_if_new
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.play.services import Services
from begum.rules import Cards, Hand, Position, Proof, Record, is_settled
from begum.table.turns import hand_alone

EXPERT = "daily_expert"  # a job, under a day's date

_ZEROS = (0,) * RULES.players


def play_hand(seed: str, number: int) -> Hand:
    """As it would go at a table, but with no deadline for the search."""
    hand = Hand.deal(Proof(seed).deal(RULES), RULES.direction(number), RULES)
    for seat in RULES.seats:
        if hand.must_pass(seat):
            hand = hand.pass_cards(seat, _choice(hand, seat, number))
    while hand.tricks and hand.turn is not None:
        if not hand.tricks.current.cards and is_settled(hand.tricks):
            break
        hand = hand.play(_choice(hand, hand.turn, number)[0])
    while not hand.is_over:
        hand = hand.play(hand.legal_plays()[0])
    return hand


def _choice(hand: Hand, seat: int, number: int) -> Cards:
    if len(legal := hand.legal_plays()) == 1:
        return legal
    position = hand_alone(Position.of(hand, seat, number))
    return levels.choose("expert" if seat == SEAT else OPPONENTS, position, 0)


def ask(connection: Connection, day: date, place_in_queue: float) -> None:
    if not connection.scalar(select(exists().where(expert_hands.c.date == day))):
        jobs.add(connection, Job(EXPERT, day.isoformat(), due_at=place_in_queue))


async def play_day(services: Services, job: Job) -> None:
    day = await services.database.read(days.look_up, date.fromisoformat(job.key))
    assert day
    played = []
    # A hand at a time, so that a review waits for no more than that.
    for number, seed in zip(NUMBERS, hand_seeds(day.seed, day.date), strict=True):
        hand = await services.bots.analyse(play_hand, seed, number, background=True)
        played.append(Record(hand, number, _ZEROS, Proof(seed), seat=SEAT))
    await services.database.write(_store, job, day.date, played)


def _store(connection: Connection, job: Job, day: date, played: list[Record]) -> None:
    if jobs.finish(connection, job):
        for record in played:
            insert_if_new(
                connection,
                expert_hands,
                date=day,
                number=record.number,
                points=record.hand.score().points[SEAT],
                record=orjson.dumps(record.to_json()).decode(),
            )


def records(connection: Connection, day: date) -> list[str]:
    """All four, or none yet."""
    query = select(expert_hands.c.record).where(expert_hands.c.date == day)
    return list(connection.scalars(query.order_by(expert_hands.c.number)))
