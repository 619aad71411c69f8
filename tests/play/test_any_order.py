"""Every table command in any order, with deletions, bans, blocks and time, over every kind.

The real application and database run on a loop that the test turns, so that each step settles
before the next and a failure can be replayed.
"""

import asyncio
import os
import tempfile
from collections import Counter, defaultdict
from random import Random

import httpx
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import select

from begum.bots.workers.bot_pool import BotPool
from begum.features.accounts import queries as accounts
from begum.features.moderation.moderator import Moderator
from begum.features.ratings.skill import shown
from begum.infra.database import Database
from begum.people.queries import Person
from begum.play.event_log import events_after
from begum.play.services import Services
from begum.rules import Rules, names
from begum.server.app import create_app
from begum.server.features import PERSONAL_DATA
from begum.table import Absence, Phase, Table, duplicate, opening
from begum.web.site import Site
from tests.harness import schema
from tests.harness.coaching import record
from tests.harness.duplicate import ROUND, SEEDS, today
from tests.harness.servers import Clock

PEOPLE = range(5)  # the first three have accounts
RULES = {"hands": 2, "tie": "share"}
OPENINGS = {
    "solo": (1, {}),
    "friends": (3, {}),
    "friends who wait": (4, {"wait": True}),
    "friends who wait, with a timer": (2, {"wait": True, "timer": 15}),
    "public": (2, {"public": True}),
    "open": (1, {"public": True, "drop_in": True}),
    "rated": (3, None),
    "practice": (1, None),
}
if "BEGUM_WALKS" in os.environ:  # these refuse most commands, so a short walk finds little
    OPENINGS |= {"daily": (1, None), "tournament": (3, None)}
ASKING_TO_SIT = {"join", "ask", "claim"}
PLAIN = [
    "join",
    "ask",
    "leave",
    "resume",
    "give-up",
    "again",
    "start",
    "shuffle",
    "take-back",
    "handover",
    "claim",
]

someone, seats = st.sampled_from(PEOPLE), st.integers(0, 3)
commands = st.one_of(
    st.tuples(st.sampled_from(PLAIN), st.none()),
    st.tuples(st.sampled_from(["leave", "again", "ask", "claim"]), st.none()),
    st.tuples(st.sampled_from(["cover", "remove", "admit"]), st.builds(dict, seat=seats)),
    st.tuples(st.just("swap"), st.builds(dict, seats=st.tuples(seats, seats))),
    st.tuples(st.just("bots"), st.builds(dict, seat=seats, level=st.just("easy"))),
    st.tuples(st.just("entropy"), st.just({"value": "0" * 32})),
    st.tuples(
        st.just("settings"),
        st.dictionaries(st.sampled_from(["public", "wait", "drop_in"]), st.booleans(), min_size=1)
        | st.builds(dict, timer=st.sampled_from([None, 15])),
    ),
)


class Walk(RuleBasedStateMachine):
    def __init__(self, kind):
        super().__init__()
        self.kind = kind
        self.folder, self.loop, self.clock = (
            tempfile.TemporaryDirectory(),
            asyncio.Runner(),
            Clock(),
        )
        self.database = Database.open(f"{self.folder.name}/begum.db")
        self.services = Services(
            self.database, BotPool(), rate_limits=False, clock=self.clock, chance=Random(1)
        )
        transport = httpx.ASGITransport(create_app(self.services, Site()))
        self.http = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        self.moderator = Moderator(self.database, PERSONAL_DATA, self.clock)
        guests = [self.run(self.services.people.new_guest(None, "")) for _ in PEOPLE]
        self.ids, self.tokens = [each.id for each, _ in guests], [token for _, token in guests]
        for person in self.ids[:3]:
            self.database.transact(
                accounts.add, accounts.Account(person, person, "", "", 0), person
            )
        self.table_ids, self.code, self.gone = [], "none", set()
        self.willing = defaultdict(set)  # by table: who has asked to sit there

    def run(self, work):
        async def settled():
            result = await work
            while tasks := self.services.background._tasks:
                await asyncio.gather(*tasks)
            return result

        return self.loop.run(settled())

    def request(self, who, method, path, body=None):
        headers = {"authorization": f"Bearer {self.tokens[who]}"}
        response = self.run(self.http.request(method, path, json=body, headers=headers))
        assert response.status_code < 500, response.text
        return response

    def table(self, table_id):
        return self.run(self.services.tables.open(table_id)).table

    def send(self, who, table_id, route, body=None):
        table, person = self.table(table_id), self.ids[who]
        turns_up = route != "leave" and table.seat_of(person) is not None
        response = self.request(who, "POST", f"/api/tables/{table_id}/{route}", body)
        if turns_up or (route in ASKING_TO_SIT and response.is_success):
            self.willing[table_id].add(person)
        if route == "again" and response.is_success:
            new = response.json()["id"]
            self.willing[new] |= {person, table.seats[table.own_seat(person) or 0].owner}
            self.table_ids += [new] * (new not in self.table_ids)
        if route == "handover" and response.is_success:
            self.code = response.json()["code"]
        return response

    def look(self, who, table_id):
        if self.table(table_id).seat_of(self.ids[who]) is not None:
            self.willing[table_id].add(self.ids[who])
        return self.request(who, "GET", f"/api/tables/{table_id}")

    def wait(self, seconds, lookers=()):
        self.run(self.services.background.run_now())
        self.clock.now += seconds
        for who, table_id in lookers:
            self.look(who, table_id)
        self.run(self.services.background.run_now())

    def move(self, table_id, movers):
        """Makes one move for any of `movers`. False if the table waits for none of them."""
        table = self.table(table_id)
        for seat in table.deciders:
            if (person := table.people[seat]) in movers:
                hand = table.hand
                cards = names(hand.legal_plays() or hand.holdings[seat])
                choice = {"play": cards[0]} if hand.tricks else {"pass": cards[:3]}
                move = {"id": str(table.seq), "decision": table.decision(seat), **choice}
                assert self.send(self.ids.index(person), table_id, "moves", move).is_success
                return True
        return False

    def here(self, table):
        seated = (seat.person for seat in table.seats if not (seat.absence or seat.is_held))
        return [person for person in seated if person and person not in self.gone]

    @initialize(starts=st.sampled_from([True, True, False]), hands=st.integers(1, 2))
    def open_table(self, starts, hands):
        kind = self.kind
        (count, options), rules = OPENINGS[kind], RULES | {"hands": hands}
        if kind == "rated":
            people = [*self.ids[1 : count + 1], None]
            match = self.services.tables.create(
                opening.open_match, people, Rules.parse(rules), ["easy"] * 4
            )
            table_id = self.run(match).table.id
            self.willing[table_id] = set(people)
        elif kind in ("daily", "tournament"):
            what, timer = (today(self), None) if kind == "daily" else (ROUND, 15)
            people = [*self.ids[:count], *[None] * (4 - count)]
            given = (what, people, Rules.parse(rules), ["easy"] * 4, SEEDS[:hands], timer)
            table_id = self.run(self.services.tables.create(duplicate.open_table, *given)).table.id
            self.willing[table_id] = set(people)
        elif kind == "practice":
            body = {"record": record(plays=4), "seat": 0, "bots": "easy"}
            table_id = self.request(0, "POST", "/api/practice", body).json()["id"]
        else:
            body = {"rules": rules, "bots": "easy", **options}
            table_id = self.request(0, "POST", "/api/tables", body).json()["id"]
            for who in range(1, count):
                self.send(who, table_id, "join")
        if kind != "rated":
            self.willing[table_id].add(self.ids[0])
        self.table_ids.append(table_id)
        if starts:
            self.wait(4) if kind == "rated" else self.send(0, table_id, "start")

    @rule(
        steps=st.lists(
            st.tuples(st.none() | someone, commands, st.booleans()), min_size=1, max_size=4
        )
    )
    def command(self, steps):
        """With no one named, the host gives it. Most go to the newest table."""
        for who, (route, body), to_older in steps:
            table = self.table(self.table_ids[-2:][-1 + to_older])
            if who is None:
                who = self.ids.index(table.host) if table.host else 0
            if route == "claim":
                body = {"code": self.code}
            elif route == "admit":
                body = body | {"person": (table.askers or self.ids)[0]}
            elif route == "entropy":
                body = body | {"commitment": table.next_deal.commitment if table.next_deal else "x"}
            self.send(who, table.id, route, body)

    @rule(moves=st.sampled_from([3, 20, 200]))
    def play(self, moves):
        table_id = self.table_ids[-1]
        for _ in range(moves):
            if not self.move(table_id, self.here(self.table(table_id))):
                break

    @rule(who=someone)
    def finish_and_ask_for_a_rematch(self, who):
        self.play(200)
        self.send(who, self.table_ids[-1], "again")

    @rule(seconds=st.sampled_from([5, 31, 100, 4000]), lookers=st.sets(someone, max_size=2))
    def let_time_pass(self, seconds, lookers):
        self.wait(seconds, [(who, self.table_ids[-1]) for who in lookers])

    @rule(who=someone, other=someone, how=st.sampled_from(["block", "block", "ban", "delete"]))
    def fall_out(self, who, other, how):
        if how == "block":
            self.request(who, "PUT", f"/api/me/blocks/{self.ids[other]}")
        elif how == "delete" or self.ids[who] in {row.id for row in self.rows(schema.people)}:
            getattr(self.moderator, how)(Person(self.ids[who], None))
            self.gone.add(self.ids[who])
            self.wait(0)

    def rows(self, table):
        return self.database.transact(lambda store: store.execute(select(table)).all())

    @invariant()
    def nobody_sits_without_having_asked_to(self):
        for row in (*self.rows(schema.seats), *self.rows(schema.results)):
            assert row.person_id in {None, *self.willing[row.table_id]}
        for table in map(self.table, self.table_ids):
            assert set(table.people) <= {None, *self.willing[table.id]}
            assert len(set(table.seniority)) == len(table.seniority)
            if table.phase is not Phase.OVER and not table.practice:
                for seat in table.seats:
                    assert seat.person not in self.gone or seat.absence is Absence.LEFT
                    assert seat.next_person not in self.gone

    @invariant()
    def the_view_and_the_record_agree_and_ratings_move_once(self):
        results = self.rows(schema.results)
        for table in map(self.table, self.table_ids):
            stored = sorted(row for row in results if row.table_id == table.id)
            if table.phase is not Phase.OVER or table.practice:
                assert stored == []
                continue
            assert tuple(row.place for row in stored) == table.standings.places
            assert tuple(row.seat for row in stored if row.quit) == table.standings.left
            assert tuple(row.total for row in stored) == table.totals
            assert (
                max(Counter(row.person_id for row in stored if row.person_id).values(), default=1)
                == 1
            )
        rated_tables = {row.id for row in self.rows(schema.tables) if row.rated}
        for account in self.rows(schema.accounts):
            mine = [row for row in results if row.person_id == account.person_id]
            moves = [row.rating - row.rating_before for row in mine if row.rating is not None]
            assert (
                account.rated_games
                == len(moves)
                == sum(row.table_id in rated_tables for row in mine)
            )
            assert shown(account.mu) == 1500 + sum(moves)

    def no_game_stalls_while_someone_is_there(self, table_id):
        """One person stays, makes their own moves, and lets bots play for whoever is away."""
        table = self.table(table_id)
        if not (self.here(table) and table.is_under_way):
            return
        person = self.here(table)[-1]
        who = self.ids.index(person)
        for _ in range(12):
            self.send(who, table_id, "resume")
            while self.move(table_id, [person]):
                pass
            if self.table(table_id).phase is Phase.OVER:
                return
            for _ in range(4):
                self.wait(8, [(who, table_id)])
            for number, seat in enumerate(self.table(table_id).seats):
                if seat.is_missing:
                    assert self.send(who, table_id, "cover", {"seat": number}).is_success
        raise AssertionError(f"stalled: {self.table(table_id).seats}")

    def the_log_adds_up_to_the_table(self, table_id):
        table = Table(table_id)
        for _, at, event in self.database.transact(events_after, table_id):
            table = event.happen(table, at)
        assert table == self.table(table_id)

    def teardown(self):
        try:
            for table_id in self.table_ids:
                self.no_game_stalls_while_someone_is_there(table_id)
                self.the_log_adds_up_to_the_table(table_id)
            self.nobody_sits_without_having_asked_to()
            self.the_view_and_the_record_agree_and_ratings_move_once()
        finally:
            self.loop.run(self.services.close())
            self.loop.close()
            self.database.close()
            self.folder.cleanup()


@pytest.mark.parametrize("kind", OPENINGS)
def test_any_order_of_commands_keeps_a_table_sound(kind):
    walks = settings(
        max_examples=int(os.environ.get("BEGUM_WALKS", 4)),
        stateful_step_count=16,
        phases=["generate"],  # shrinking a walk takes many minutes
    )
    run_state_machine_as_test(lambda: Walk(kind), settings=walks)
