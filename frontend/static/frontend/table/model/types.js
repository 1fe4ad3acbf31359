/** The shapes that the server sends. `docs/openapi.yaml` describes them. */

/**
 * @typedef {object} TableView What the player can see. Lists run from bottom to top.
 * @property {{down: number, up: string[]}[]} tableau
 * @property {(string | null)[]} foundations
 * @property {(string | null)[]} cells
 * @property {number} stock
 * @property {string[]} waste
 * @property {string[]} last The moves that the latest step made or, after an undo, reverted.
 * @property {number} version
 * @property {number} home
 * @property {number} moves
 * @property {number} undos
 * @property {number} elapsed_ms
 */

/**
 * @typedef {object} Result The best point that a game reached.
 * @property {number} home
 * @property {number} moves
 * @property {number} undos
 * @property {number} elapsed_ms
 * @property {boolean} under_review
 */

/**
 * @typedef {"puzzle" | "lesson"} GoalMode
 * @typedef {"race" | "tournament"} ContestMode
 * @typedef {"random" | "winnable" | "numbered" | "again" | "offline"} PracticeMode
 * @typedef {PracticeMode | "daily" | ContestMode | GoalMode} Mode
 * @typedef {"alternate colours" | "suit" | "any suit"} Order
 * @typedef {{card: string, moves: number}} Goal
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} variant
 * @property {Mode} mode
 * @property {Mode | null} original_mode Of the first game, if this is a second go.
 * @property {string | null} date
 * @property {string | null} seed
 * @property {"playing" | "won" | "resigned" | "expired"} status
 * @property {boolean} disqualified
 * @property {Result} result
 */

/**
 * @typedef {object} Details
 * @property {string | null} difficulty
 * @property {string} started_at
 * @property {string | null} closes_at Null in a practice game.
 * @property {number} paused_ms
 * @property {string[]} held
 * @property {boolean} ranked
 * @property {boolean} void
 * @property {boolean} assisted
 * @property {boolean} rated
 * @property {boolean} has_undo
 * @property {boolean} can_undo
 * @property {number} undo_steps
 * @property {boolean} can_finish
 * @property {boolean} stuck
 * @property {Goal | null} goal
 * @property {number | null} moves_left
 * @property {boolean} [is_in_browser] Added for a game that this browser has dealt.
 */

/** @typedef {Summary & TableView & Details} Game */

/** @typedef {TableView & {type: string}} ReplayStep */
/** @typedef {Summary & {username: string | null, steps: ReplayStep[]}} Replay */

/**
 * @typedef {object} Settings
 * @property {boolean} autoplay
 * @property {boolean} auto_complete
 * @property {{[variant: string]: string}} auto_home
 * @property {string} theme
 * @property {boolean} large_print
 * @property {boolean} left_handed
 * @property {boolean} hide_clock
 * @property {boolean} sound
 * @property {boolean} four_colours
 * @property {string} card_back
 * @property {string} cloth
 */

/**
 * @typedef {object} Variant What the table needs of a description from `GET /variants`.
 * @property {string} key
 * @property {string} name
 * @property {number} cards
 * @property {string} suits
 * @property {boolean} microsoft_numbers
 * @property {number} piles
 * @property {number} cells
 * @property {number[]} hidden
 * @property {number[]} shown
 * @property {string[]} foundation_suits Those of one suit are adjacent.
 * @property {"waste" | "piles"} draws_to
 * @property {number} draws How many cards one draw takes to the waste.
 * @property {boolean} redeals Whether a draw on an empty stock turns the waste over.
 * @property {boolean} moves_runs
 * @property {boolean} take_back
 * @property {Order} builds_in
 * @property {Order | null} runs_in
 * @property {"any" | "king"} empty_pile_takes
 * @property {boolean} runs_go_home
 * @property {boolean} rows_need_full_piles
 * @property {boolean} has_solver
 * @property {boolean} has_judge
 * @property {GoalMode} [goal_mode] Added by a page whose games have a goal.
 */

export {};
