/** A tournament as the API gives it. */

/** @typedef {{number: number, home: number, score: number, game: string | null}} Round */
/** @typedef {{name: string, rank: number, score: number, rounds: Round[]}} Entrant */

/**
 * @typedef {object} TablePage
 * @property {string} code
 * @property {"upcoming" | "on" | "closing" | "finished"} status
 * @property {"own" | "same"} deals
 * @property {string} ends_at
 * @property {number} total
 * @property {Entrant[]} players
 * @property {number | null} next
 */

/**
 * @typedef {object} OwnEntry
 * @property {string} name
 * @property {number} score
 * @property {Round[]} rounds
 * @property {{game: string} | null} in_play
 */

/** @typedef {TablePage & {you: OwnEntry | null}} Tournament */

export {};
