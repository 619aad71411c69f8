"""A table with no server around it: commands go straight to the pure state."""

from random import Random

import pytest

from begum.rules import STANDARD, RuleError
from begum.table import Change, Refusal, Settings, Table, moves, opening, seating, turns, view
from begum.table.moves import Move

PEOPLE = ("north", "east", "south", "west", "fifth")


class Room:
    def __init__(self, people=1, rules=STANDARD, start=True, seed=1, **settings):
        self.now, self.chance = 1000.0, Random(seed)
        self.table, self.log = Table("0123456789"), []
        if people:
            bots = ["easy"] * rules.players
            self.do(opening.open_table, PEOPLE[0], rules, bots, Settings(**settings))
        for person in PEOPLE[1:people]:
            self.do(seating.join, person)
        if people and start:
            self.do(seating.start, PEOPLE[0])

    def do(self, command, *args, **options):
        change = Change(self.table, self.now, self.chance)
        command(change, *args, **options)
        self.table = change.table
        self.log += [(self.now, event) for event in change.events]
        return change

    def refusal(self, command, *args, **options):
        with pytest.raises((Refusal, RuleError)) as error:
            self.do(command, *args, **options)
        return error.value.code

    def view(self, seat):
        return view.whole_view(self.table, seat, {}, self.now)

    def any_cards(self, seat):
        hand = self.table.hand
        if hand.tricks is None:
            return tuple(self.chance.sample(hand.dealt[seat], 3))
        return (self.chance.choice(hand.legal_plays()),)

    def any_move(self, seat):
        cards = self.any_cards(seat)
        return Move(f"m{self.table.seq}", self.table.decision(seat), cards, len(cards) > 1)

    def let_bots_move(self):
        while due := turns.bot_turns(self.table, self.now):
            self.do(moves.make_bot_move, due[0], self.any_cards(due[0].seat))

    def step(self):
        """One move, by whoever is waited for."""
        if due := turns.bot_turns(self.table, self.now):
            return self.do(moves.make_bot_move, due[0], self.any_cards(due[0].seat))
        seat = self.table.deciders[0]
        return self.do(moves.make_move, self.table.seats[seat].person, self.any_move(seat))

    def play_until(self, condition=lambda table: False):
        while self.table.hand and not condition(self.table):
            self.step()
