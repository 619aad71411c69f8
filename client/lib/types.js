// The shapes that the server sends. docs/api.md describes each field.

/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */
/** @typedef {"left" | "right" | "across" | "none"} Direction */
/** @typedef {"waiting" | "passing" | "playing" | "over"} Phase */

/**
 * Only the keys that are not at their defaults.
 * @typedef {object} Rules
 * @property {number} [players]
 * @property {boolean} [teams]
 * @property {string} [passing]
 * @property {string} [opening]
 * @property {boolean} [points_on_first_trick]
 * @property {boolean} [must_break_hearts]
 * @property {boolean} [queen_breaks_hearts]
 * @property {boolean} [hearts_instead_of_queen]
 * @property {string} [scoring]
 * @property {boolean} [jack_of_diamonds]
 * @property {boolean} [no_tricks_bonus]
 * @property {string} [moon]
 * @property {boolean} [sun]
 * @property {number} [target]
 * @property {number | null} [hands]
 * @property {boolean} [exact_target_halves]
 * @property {string} [tie]
 */

/**
 * @typedef {object} Seat
 * @property {"person" | "bot" | "empty"} kind
 * @property {string | null} name
 * @property {string | null} id
 * @property {Level} bot the level that has or would take this seat
 * @property {boolean} away a bot is covering
 * @property {string | boolean | null} next the latecomer who gets this seat at the next deal
 */

/** @typedef {{timer: number | null, public: boolean, watchers: boolean, hints: boolean}} Settings */

/**
 * The ending of the hand before.
 * @typedef {object} Previous
 * @property {number} number
 * @property {Direction} pass
 * @property {number} leader
 * @property {string[]} plays
 * @property {number[]} takers
 * @property {number[]} trick_points
 * @property {number | null} broken_at
 * @property {string[]} last_trick
 * @property {number[]} points
 * @property {number[]} totals
 * @property {number[]} moon
 * @property {boolean} sun
 * @property {number | null} self_played_from
 * @property {string} commitment
 * @property {string[]} passed
 * @property {string[]} received
 */

/**
 * All that one seat may know.
 * @typedef {object} View
 * @property {string} id
 * @property {number} seq
 * @property {Phase} phase
 * @property {number | null} seat null for a watcher
 * @property {number | null} host null at a rated table
 * @property {Rules} rules
 * @property {Settings} settings
 * @property {Seat[]} seats
 * @property {{id: string, name: string | null}[]} askers
 * @property {boolean} assisted
 * @property {boolean} rated
 * @property {boolean} practice
 * @property {"first-hand" | "moon" | null} lesson
 * @property {string | null} next_table
 * @property {number} number
 * @property {Direction | null} pass
 * @property {number | null} pass_to
 * @property {number | null} pass_from
 * @property {boolean[]} has_passed
 * @property {string[]} hand
 * @property {string | null} decision
 * @property {string[]} legal
 * @property {Record<string, string>} why_not
 * @property {string[]} passed
 * @property {string[]} received
 * @property {number | null} leader
 * @property {number | null} turn
 * @property {string[]} plays
 * @property {number[]} takers
 * @property {number[]} trick_points
 * @property {number | null} broken_at
 * @property {boolean} hearts_broken
 * @property {number[]} points
 * @property {Previous | null} previous
 * @property {{points: number[], totals: number[], moon: number[]}[]} sheet
 * @property {number[]} totals
 * @property {number[]} winners
 * @property {string | null} commitment
 * @property {{commitment: string, value: string | null} | null} next_deal
 * @property {number | null} deadline
 * @property {number} [now]
 * @property {boolean} may_take_back
 * @property {boolean} may_hint
 */

/**
 * What someone may know before sitting down.
 * @typedef {object} Invitation
 * @property {string} id
 * @property {Phase} phase
 * @property {Rules} rules
 * @property {Settings} settings
 * @property {number | null} host null at a rated table
 * @property {Pick<Seat, "kind" | "name" | "bot">[]} seats
 * @property {number} free
 * @property {boolean} may_ask
 * @property {boolean} may_watch
 * @property {string | null} url null when friends cannot reach this server
 * @property {number | null} seat
 * @property {boolean} asked
 * @property {boolean} admitted the host has agreed: a seat is mine from the next deal
 */

export {};
