// Standard Hearts for four, as a boardgame.io game. It is kept as cheap for the server as the
// framework allows: no undo history, and clients work out their own legal cards.

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const SEATS = [0, 1, 2, 3];
const RANKS = "23456789TJQKA";
const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const PASS_OFFSETS = [1, 3, 2, 0];
const TARGET = 100;
const MOON = 26;

const pointsOf = (card) => (card === "QS" ? 13 : card[1] === "H" ? 1 : 0);
const passOffset = (G) => PASS_OFFSETS[(G.number - 1) % PASS_OFFSETS.length];
const orElse = (cards, others) => (cards.length ? cards : others);

function deal(G, random) {
  const deck = random.Shuffle(DECK);
  G.number += 1;
  G.hands = SEATS.map((seat) => deck.slice(seat * 13, (seat + 1) * 13));
  G.passed = SEATS.map(() => []);
  G.points = SEATS.map(() => 0);
  G.plays = [];
  G.trick = [];
  G.broken = false;
  G.turn = passOffset(G) ? null : firstLeader(G);
}

function firstLeader(G) {
  return G.hands.findIndex((hand) => hand.includes("2C"));
}

function legal(G, hand) {
  if (!G.plays.length) return ["2C"];
  if (!G.trick.length) {
    return G.broken ? hand : orElse(hand.filter((card) => card[1] !== "H"), hand);
  }
  const isFirstTrick = G.plays.length < SEATS.length;
  const discards = isFirstTrick ? orElse(hand.filter((card) => !pointsOf(card)), hand) : hand;
  return orElse(hand.filter((card) => card[1] === G.trick[0][1]), discards);
}

function pass({ G, playerID }, cards) {
  const seat = Number(playerID);
  const kept = G.hands[seat].filter((card) => !cards.includes(card));
  if (G.turn !== null || G.passed[seat].length || kept.length !== 10) return INVALID_MOVE;
  G.hands[seat] = kept;
  G.passed[seat] = cards;
  if (G.passed.every((given) => given.length)) {
    for (const giver of SEATS) {
      G.hands[(giver + passOffset(G)) % SEATS.length].push(...G.passed[giver]);
    }
    G.turn = firstLeader(G);
  }
}

function play({ G, playerID, random }, card) {
  const seat = Number(playerID);
  if (seat !== G.turn || !legal(G, G.hands[seat]).includes(card)) return INVALID_MOVE;
  G.hands[seat].splice(G.hands[seat].indexOf(card), 1);
  G.plays.push(card);
  G.trick.push(card);
  G.broken ||= card[1] === "H";
  G.turn = (seat + 1) % SEATS.length;
  if (G.trick.length === SEATS.length) takeTrick(G);
  if (G.plays.length === DECK.length) score(G, random);
}

function takeTrick(G) {
  const heights = G.trick.map((card) => (card[1] === G.trick[0][1] ? RANKS.indexOf(card[0]) : -1));
  G.turn = (G.turn + heights.indexOf(Math.max(...heights))) % SEATS.length;
  G.points[G.turn] += G.trick.reduce((sum, card) => sum + pointsOf(card), 0);
  G.trick = [];
}

function score(G, random) {
  const points = G.points.includes(MOON) ? G.points.map((taken) => MOON - taken) : G.points;
  G.totals = G.totals.map((total, seat) => total + points[seat]);
  if (Math.max(...G.totals) < TARGET) deal(G, random);
}

exports.Hearts = {
  name: "hearts",
  disableUndo: true,
  setup({ random }) {
    const G = { number: 0, totals: SEATS.map(() => 0) };
    deal(G, random);
    return G;
  },
  // One endless turn spares the server the framework's turn and phase machinery.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    pass: { move: pass, client: false, redact: true },
    play: { move: play, client: false },
  },
  endIf: ({ G }) => (Math.max(...G.totals) >= TARGET ? { totals: [...G.totals] } : undefined),
  playerView: ({ G: { hands, passed, ...open }, playerID }) => ({
    ...open,
    hand: hands[playerID] ?? [],
    passed: passed[playerID] ?? [],
  }),
};
