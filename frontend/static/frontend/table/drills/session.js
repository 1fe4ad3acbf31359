/**
 * A try at a drill. To the table it looks like a `Session` that never waits. It ends at the move
 * that would show a card, so it needs no hidden card and no connection.
 */

import { gettext } from "../../lib/gettext.js";
import { Saves } from "../../lib/saves.js";
import { canFinish } from "../../rules/finishing.js";
import { DRAW, STOCK, positionOf } from "../../rules/position.js";
import { after } from "../../rules/progress.js";
import { commandsFor } from "../model/intents.js";

/** @import { Command, Progress } from "../../rules/progress.js" */
/** @import { Intent } from "../model/intents.js" */
/** @import { Listeners } from "../model/session.js" */
/** @import { Game, Variant } from "../model/types.js" */
/** @import { Drill } from "./types.js" */

const MOST_MOVES = 1000; // as on the server
const TOO_LONG = gettext("That is too many moves for a drill. Undo some, or show the answer.");
const AT_THE_END = gettext("The next card stays hidden in a drill. Check your play, or undo.");

/** @type {Saves<{round: string, commands: Command[]}>} */
const saves = new Saves("drill");

/**
 * A save is for one round, or moves that were left in practice would be there when it comes back.
 * @param {Drill} drill
 */
const roundOf = ({ misses, is_due }) => `${misses} ${is_due}`;

/** @param {Drill} drill */
export function savedCommands(drill) {
  const saved = saves.load(drill.id)?.value;
  return saved?.round === roundOf(drill) ? saved.commands : [];
}

/** @param {Drill} drill */
export function forgetCommands(drill) {
  saves.drop(drill.id);
}

/**
 * @param {Drill} drill
 * @returns {Progress}
 */
export function startOf(drill) {
  const isRedealt = drill.seen_stock.length === drill.stock; // no draw can show a new card
  return {
    cards: { ...positionOf(drill), ...(isRedealt && { [STOCK]: drill.seen_stock }) },
    down: Object.fromEntries(drill.tableau.map(({ down }, number) => [`t${number}`, down])),
    ...{ held: drill.held, isRedealt, status: "playing", version: 0, moves: 0, undos: 0 },
    ...{ goal: null, trail: [], hasEarlierSteps: false, undone: [], isSure: true },
  };
}

/**
 * How many moves of the latest step it takes to show a card. 0 if none of them does.
 * @param {Progress} progress
 */
function movesToACard({ trail }) {
  const step = trail.at(-1);
  if (!step) return 0;
  return step.line.findIndex(([move, turned]) => turned && !(move === DRAW && step.isRedealt)) + 1;
}

export class DrillSession {
  isSettled = true;
  hasUnsent = false;
  isLost = false;
  /** @type {undefined} */
  waitsFor;
  progress;
  /** @type {Command[]} */
  #commands = [];
  #drill;
  #variant;
  #listeners;

  /**
   * @param {Drill} drill
   * @param {Variant} variant
   * @param {Listeners} listeners
   */
  constructor(drill, variant, listeners) {
    this.#drill = drill;
    this.#variant = variant;
    this.#listeners = listeners;
    this.progress = startOf(drill);
    for (const command of savedCommands(drill)) this.#make(command);
  }

  /** As much of a game as the table reads. Even a win is in play, until the page has sent it. */
  get game() {
    const { progress } = this;
    const isAllKnown = !Object.values(progress.cards).flat().includes(null);
    return /** @type {Game} */ ({
      ...{ id: this.#drill.id, status: "playing", has_undo: true, undos: progress.undos },
      can_finish: isAllKnown && canFinish(progress, this.#variant),
    });
  }

  /** The moves that stand, automatic ones too. */
  get moves() {
    return this.progress.trail.flatMap(({ line }) => line.map(([move]) => move));
  }

  get isWon() {
    return this.progress.status === "won";
  }

  /** Whether there is nothing more to decide. */
  get isComplete() {
    return this.isWon || movesToACard(this.progress) > 0;
  }

  async settled() {
    return true;
  }

  /** @param {Intent} intent */
  ask(intent) {
    // No card moves before the player's first move, which may be the one that sends it home.
    if (intent.type === "auto") return;
    const commands = this.#commandsFor(intent);
    if (typeof commands === "string") this.#listeners.onRefusal(commands, intent);
    else if (commands.length) {
      for (const command of commands) this.#make(command);
      saves.save(this.#drill.id, { round: roundOf(this.#drill), commands: this.#commands }, false);
      if (!this.isComplete) this.#listeners.onStep(commands[0].type, this.progress);
    }
    this.#listeners.onChange();
  }

  close() {}

  /** @param {Intent} intent */
  #commandsFor(intent) {
    if (intent.type === "finish" && !this.game.can_finish) return [];
    if (intent.type !== "undo" && this.isComplete) return AT_THE_END;
    if (intent.type !== "undo" && this.moves.length >= MOST_MOVES) return TOO_LONG;
    return commandsFor(intent, this.progress, this.#listeners.aids(), this.#variant);
  }

  /**
   * A sequence, or auto home, is cut short at the move that would show a card.
   * @param {Command} command
   */
  #make(command) {
    if (command.type !== "undo" && this.isComplete) return;
    const next = after(this.progress, command, this.#variant);
    const count = command.type === "undo" ? 0 : movesToACard(next);
    const line = next.trail.at(-1)?.line.map(([move]) => move) ?? [];
    this.progress = count
      ? after(this.progress, command, this.#variant, line.slice(0, count))
      : next;
    this.#commands.push(command);
  }
}
