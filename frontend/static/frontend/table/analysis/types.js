/** An analysis as the API gives it. `docs/openapi.yaml` describes it. */

/**
 * @typedef {object} Mistake
 * @property {number} version
 * @property {string[]} played
 * @property {string[]} better
 * @property {number} cost
 * @property {{version: number, move: string}} culprit The move of `played` that did the damage.
 * @property {string} reason
 * @property {string[]} cards Those that the reason names.
 *
 * @typedef {object} BestMoment
 * @property {number} version
 * @property {string[]} played
 * @property {number} gain
 * @property {string} reason
 * @property {string[]} cards
 *
 * @typedef {object} Analysis
 * @property {number | null} accuracy
 * @property {number} decisions
 * @property {number} luck
 * @property {{version: number, chance: number}[]} chances
 * @property {Mistake[]} mistakes The worst first.
 * @property {BestMoment[]} best_moments The best first.
 */

export {};
