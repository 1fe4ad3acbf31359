/** The shapes that the routes for drills send. `docs/openapi.yaml` describes them. */

/** @import { TableView } from "../model/types.js" */

/**
 * @typedef {object} DrillDetails
 * @property {string} id
 * @property {string[]} seen_stock
 * @property {string[]} held
 * @property {string} auto_home
 * @property {boolean} is_due
 * @property {number} misses
 * @property {"waiting" | "passed" | "missed" | null} verdict
 */

/** @typedef {Pick<TableView, "tableau" | "foundations" | "cells" | "stock" | "waste">} Cards */
/** @typedef {Cards & DrillDetails} Drill */

/**
 * @typedef {object} JudgedTry
 * @property {boolean} passed
 * @property {string[]} moves None, if the player gave up.
 * @property {string | null} due_on
 * @property {number} misses
 * @property {{played: string[], better: string[], reason: string, cards: string[]}} mistake
 */

export {};
