"""Games at the real Python table, written down with all that it showed, for `play.js` to repeat."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

from begum.features.replays.models import describe
from begum.features.replays.queries import Replay, StoredHand
from begum.play.models import MoveBody
from begum.rules import DECK, Hand, Record, RuleError, Rules, Suit, is_settled, names, parse_cards
from begum.rules.options import Choice, Number, Switch
from begum.rules.rule_set import OPTIONS
from begum.table import Refusal, Settings, attendance, moves, opening, seating, turns, view
from tests.harness.hands import random_deal
from tests.harness.tables import Room

ME = "north"
PROFILE = view.Profile("मीरा", "peacock")
LEVELS = ("easy", "medium", "hard")
_WORDS_FOR_A_SHUFFLE = 60
# The device seals no deals.
_SEALS = {"commitment": None, "next_deal": None}


def values_of(option):
    match option:
        case Switch():
            return [False, True]
        case Choice():
            return list(option.words)
        case Number():
            return [*range(option.least, option.most + 1), *[None] * option.optional]
    raise NotImplementedError(f"The vectors do not know the values of {option}.")


def random_rules(chance):
    """Half of the rules are left standard. Numbers are among the lowest, so that games end."""
    while True:
        drawn = {key: chance.choice(values_of(option)[:6]) for key, option in OPTIONS.items()}
        try:
            return Rules.parse(
                {key: value for key, value in drawn.items() if chance.random() < 0.5}
            )
        except RuleError:
            continue


def as_json(value):
    return json.loads(json.dumps(value))


class Vector:
    """`steps` are commands of `client/engine/game.js`, and `shown` is what each must lead to."""

    def __init__(self, chance):
        self.chance, self.room = chance, Room(people=0, seed=chance.random())
        self.steps, self.shown, self.records = [], [], []
        self.seat = 0
        self.shooter = None  # plays high while the others play low, which makes moons
        self.sent = []

    def to_json(self):
        return {"profile": {"id": ME, **PROFILE._asdict()}, "steps": self.steps}

    def do(self, command, arguments, at_the_table):
        before, refusal, endings = self.room.table, None, []
        try:
            endings = self.room.do(at_the_table).endings
        except (Refusal, RuleError) as error:
            refusal = error.code
        table = self.room.table
        step = {"command": command, "arguments": arguments}
        shown = {"refusal": refusal}
        if table.proof and table.proof is not before.proof:
            step["words"] = list(islice(table.proof._words(), _WORDS_FOR_A_SHUFFLE))
        if table.seats:
            step["decisions"] = [table.decision(seat) for seat in table.rules.seats]
            shown |= {"changed": table.seq > before.seq, **self._seen(table)}
        if endings:
            self.records += [replace(ending.record, proof=None).to_json() for ending in endings]
            step["ends_hand"] = True
            shown |= {"records": self.records, "replays": self._replays(table)}
        self.steps.append(step)
        self.shown.append(as_json(shown))

    def _seen(self, table):
        whole = view.whole_view(table, self.seat, {ME: PROFILE}, self.room.now) | _SEALS
        del whole["seq"]  # the device counts changes where the server counts events
        if whole["previous"]:
            whole["previous"]["commitment"] = None
        due = [
            {
                "seat": turn.seat,
                "decision": turn.decision,
                "level": turn.level,
                "position": turns.position_of(table, turn.seat).to_json(),
                "scripted": names(turns.scripted_play(table)) or None,
            }
            for turn in turns.bot_turns(table, self.room.now)
        ]
        mine = whole["decision"] and turns.position_of(table, self.seat).to_json()
        return {"view": whole, "bots": due, "position": mine}

    def _replays(self, table):
        hands = [StoredHand(json.dumps(record), table.people) for record in self.records]
        return json.loads(describe(Replay(hands, {ME: PROFILE.name}, True), ME))["hands"]

    def new_game(self, rules):
        bots = self.chance.choices(LEVELS, k=rules.players - 1)

        def start(change):
            opening.open_table(change, ME, rules, [bots[0], *bots], Settings())
            seating.start(change, ME)

        wish = {"id": self.room.table.id, "rules": rules.to_json(), "bots": bots}
        self.do("newGame", [wish], start)

    def new_practice(self, record, seat, level, script=(), **options):
        def start(change):
            read, cards = Record.parse(record), parse_cards(script)
            opening.open_practice(change, ME, seat, read, level, script=cards, **options)

        self.seat = seat
        wish = {"id": self.room.table.id, "record": record, "seat": seat, "bots": level}
        self.do("newPractice", [wish | {"script": script, **options}], start)

    def send(self, move):
        def make(change):
            moves.make_move(change, ME, MoveBody.model_validate(move).to_move())

        before = self.room.table
        self.do("makeMove", [move], make)
        if self.room.table is not before:
            self.sent.append(move)

    def bot_move(self, turn, cards):
        self.do(
            "makeBotMove",
            [{"seat": turn.seat, "decision": turn.decision}, names(cards)],
            lambda change: moves.make_bot_move(change, turn, cards),
        )

    def take_back(self, choice):
        arguments = [] if choice is None else [names(choice)]
        self.do("takeBack", arguments, lambda change: moves.take_back(change, ME, choice))

    def give_up(self):
        self.do("giveUp", [], lambda change: attendance.give_up(change, ME))

    def my_move(self, cards):
        choice = {"play": str(cards[0])} if len(cards) == 1 else {"pass": names(cards)}
        decision = self.room.table.decision(self.seat)
        return {"id": f"m{len(self.steps)}", "decision": decision, **choice}

    def choose(self, hand, seat):
        if hand.tricks is None:
            lowest_first = sorted(hand.dealt[seat], key=lambda card: card.rank)
            rigged = lowest_first[:3] if seat == self.shooter else lowest_first[-3:]
            return tuple(self.chance.sample(lowest_first, 3) if self.shooter is None else rigged)
        if self.shooter is None:
            return (self.chance.choice(hand.legal_plays()),)
        legal, penalties = hand.legal_plays(), hand.rules.penalties
        if seat == self.shooter:
            return (max(legal, key=lambda card: (card not in penalties, card.rank)),)
        return (min(legal, key=lambda card: (card in penalties, card.rank)),)

    def play(self, most_hands):
        """Plays to the end, with a slip or a change of mind now and then, and one after it."""
        if not self.room.table.seats:
            return
        while (table := self.room.table).hand:
            if len(table.sheet) >= most_hands or self.chance.random() < 0.002:
                self.give_up()
            elif self.chance.random() < 0.15:
                self.do_something_else()
            elif (seat := self.chance.choice(table.deciders)) == self.seat:
                self.send(self.my_move(self.choose(table.hand, seat)))
            else:
                due = turns.bot_turns(table, self.room.now)
                turn = next(turn for turn in due if turn.seat == seat)
                self.bot_move(turn, turns.scripted_play(table) or self.choose(table.hand, seat))
        self.do_something_else()
        self.give_up()

    def do_something_else(self):
        chance, table = self.chance, self.room.table
        held = table.hand.holdings[self.seat] if table.hand else ()
        cards = chance.choices(
            chance.choice([held, held, DECK]) or DECK, k=chance.choice([1, 1, 2, 3])
        )
        last = self.sent[-1] if self.sent else self.my_move(cards)
        stale = turns.BotTurn((self.seat + 1) % table.rules.players, "0-1", "easy", "bot")
        chance.choice(
            [
                lambda: self.take_back(None),
                lambda: self.take_back(moves.last_choice(table, self.seat)[::-1]),
                lambda: self.take_back(tuple(cards)),
                lambda: self.send(self.my_move(cards)),
                lambda: self.send(self.my_move(cards)),
                lambda: self.send(self.my_move(cards[:1]) | {"play": "1X"}),
                lambda: self.send(last),
                lambda: self.send(self.my_move(cards) | {"id": last["id"]}),
                lambda: self.send(last | {"id": f"again{len(self.steps)}"}),
                lambda: self.bot_move(stale, tuple(cards)),
            ]
        )()


def whole_game(seed):
    vector = Vector(chance := Random(f"game {seed}"))
    vector.new_game(random_rules(chance) if seed else Rules(target=70))
    vector.play(most_hands=4 if seed else 20)
    return vector


def practice_hand(seed):
    """Often a rigged deal at the end of a game: random play hardly meets moons, ties or halving."""
    vector = Vector(chance := Random(f"practice {seed}"))
    rules = random_rules(chance)
    deal = random_deal(chance, rules)
    if chance.random() < 0.5:
        vector.shooter = chance.choice(rules.seats)
        deal = _rigged_deal(chance, rules, vector.shooter)
    number = chance.randint(1, 6)
    direction = rules.direction(number) if seed % 4 else chance.choice(rules.pass_cycle)
    hand = Hand.deal(deal, direction, rules)
    for seat in rules.seats:
        if hand.must_pass(seat):
            hand = hand.pass_cards(seat, vector.choose(hand, seat))
    stop = chance.randint(0, len(rules.deck) + 10) if seed % 5 else 0
    given = hand
    while not hand.is_over:
        hand = hand.play(vector.choose(hand, hand.turn)[0])
        if len(hand.plays) <= stop and (not is_settled(hand.tricks) or seed % 7 == 0):
            given = hand
    totals = close_totals(chance, rules, hand.score().points)
    options = {"pass_again": chance.random() < 0.2}
    if chance.random() < 0.2:
        options |= {"lesson": "moon", "script": names(chance.sample(rules.deck, 20))}
    record = Record(given, number if seed % 4 else None, totals).to_json()
    vector.new_practice(record, chance.choice(rules.seats), chance.choice(LEVELS), **options)
    vector.play(most_hands=1)
    return vector


def _rigged_deal(chance, rules, shooter):
    """One seat has the highest cards: of all, of those that cost points, or of all but clubs."""
    costly, no_clubs = {*parse_cards("KC AC"), *rules.penalties}, set(DECK) - Suit.CLUBS.cards
    wanted = chance.choice([set(), costly, no_clubs])
    deck = sorted(rules.deck, key=lambda card: (card in wanted, card.rank + chance.random() * 3))
    rest = chance.sample(deck[: -rules.hand_size], len(deck) - rules.hand_size)
    deal = [rest[seat :: rules.players - 1] for seat in range(rules.players - 1)]
    deal.insert(shooter, deck[-rules.hand_size :])
    return deal


def close_totals(chance, rules, points):
    """Totals that these points would bring to a tie, to the target, or to just either side."""
    after = [chance.choice([10, 10, 40, rules.target - 1, rules.target]) for _ in rules.seats]
    return tuple(after[rules.side(seat)[0]] - points[seat] for seat in rules.seats)
