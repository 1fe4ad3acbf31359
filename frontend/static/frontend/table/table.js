/** A game in play: ties the cloth, the pointer and the keyboard to a session. */

import { OfflineSession } from "../offline/session.js";
import { preferences } from "../offline/preferences.js";
import { STOCK, cardsHome, holds, undealt } from "../rules/position.js";
import { inSight } from "../rules/progress.js";
import { celebrate } from "./draw/celebration.js";
import { Cloth } from "./draw/cloth.js";
import { ApiError, get } from "../lib/api.js";
import { byId, pageData, setAvailable, sleep, wantsMotion } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/gettext.js";
import { Keyboard } from "./input/keyboard.js";
import {
  announce,
  askFirst,
  clearNotice,
  drawCurtain,
  liftCurtain,
  notify,
  showSlip,
} from "./panels/notices.js";
import { Pointer } from "./input/pointer.js";
import { showCounts, showGame, stopClock } from "./panels/scoreboard.js";
import { placesFor } from "./model/intents.js";
import { convertOldSave } from "./model/old-saves.js";
import { Session } from "./model/session.js";
import { bindSettings } from "./panels/settings.js";
import { showOutlook } from "./panels/outlook.js";
import { Sounds } from "./sounds.js";
import { narrateLatest } from "./model/words.js";

/** @import { OfflineGame } from "../offline/games.js" */
/** @import { Grip } from "../rules/position.js" */
/** @import { DrillSession } from "./drills/session.js" */
/** @import { Intent } from "./model/intents.js" */
/** @import { Listeners as SessionListeners } from "./model/session.js" */
/** @import { Game, Variant } from "./model/types.js" */

/** @typedef {Session | OfflineSession | DrillSession} AnySession */

/**
 * @typedef {object} Listeners
 * @property {(game: Game) => void} [onChange]
 * @property {() => void} [onReconnect]
 * @property {() => void} [onGiveUp] In place of the usual question.
 * @property {(game: Game) => void} [onEnd] Once for each game, when its cards have come to rest.
 */

const RETRY_MS = 1000;

/**
 * For each mode that counts for something: how to ask about giving up, and what that costs.
 * @type {Partial<Record<Game["mode"], [string, string]>>}
 */
const STAKES = {
  daily: [
    gettext("Give up this daily?"),
    gettext("You can try again, but only this try goes on the leaderboard."),
  ],
  race: [gettext("Give up this race?"), gettext("You cannot rejoin the race.")],
};

// Each way to end a game: its question, what it does, and the button that says yes.
const ENDINGS = {
  giveUp: [
    gettext("Give up this game?"),
    gettext("It ends here, and cannot be played on."),
    gettext("Give up"),
  ],
  restart: [
    gettext("Restart this game?"),
    gettext("It ends here, and you begin again with the same cards."),
    gettext("Restart"),
  ],
  newDeal: [
    gettext("Start a new deal?"),
    gettext("This game ends here, and cannot be played on."),
    gettext("New deal"),
  ],
};

/** For the template frontend/table/table.html. */
export class Table {
  element = byId("table");
  /** @type {Variant} */
  variant = pageData("table-variant");
  settings = preferences;
  cloth = new Cloth(byId("cloth"), this.variant);
  /** @type {AnySession | null} */
  session = null;
  #pointer = new Pointer(this, this.cloth);
  #keyboard = new Keyboard(this, this.cloth);
  #sounds = new Sounds(this.settings);
  #listeners;
  #hasEnded = false;
  /** A won game that is only reopened is not celebrated again. */
  #wasInPlay = false;

  /** @param {Listeners} listeners */
  constructor(listeners = {}) {
    this.#listeners = listeners;
    bindSettings(this.settings, this.variant.key, (name) => {
      this.cloth.redraw();
      if (name.startsWith("auto_")) this.ask({ type: "auto" });
    });
    byId("undo").onclick = () => this.ask({ type: "undo", isWhole: true });
    byId("redo").onclick = () => this.ask({ type: "redo" });
    byId("finish-game").onclick = () => this.ask({ type: "finish" });
    const giveUp = listeners.onGiveUp ?? (() => this.#giveUp());
    byId("give-up").onclick = byId("stuck-give-up").onclick = giveUp;
    this.cloth.element.addEventListener("pointerdown", clearNotice);
    addEventListener("beforeunload", (event) => this.session?.hasUnsent && event.preventDefault());
    for (const name of ["settings", "keys", "rules"]) {
      byId(`open-${name}`).onclick = () => byId(name, HTMLDialogElement).showModal();
    }
  }

  get isPlaying() {
    return this.session?.game.status === "playing";
  }

  /** Whether the player has put anything into a game that is still going. */
  get isUnderWay() {
    if (!this.session || !this.isPlaying) return false;
    const { version, moves, home } = this.session.game;
    const isOnlyAutoHome = version === 1 && moves === home && this.aids.auto_home !== "off";
    return this.session.hasUnsent || (moves > 0 && !isOnlyAutoHome);
  }

  get aids() {
    const { auto_home, auto_complete } = this.settings;
    return { auto_home: auto_home[this.variant.key], auto_complete };
  }

  /** @param {Game | OfflineGame} game Takes the place of any game on the table. */
  open(game) {
    const leftOver = "order" in game ? [] : convertOldSave(game);
    this.openSession((listeners) =>
      "order" in game
        ? new OfflineSession(game, this.variant, listeners)
        : new Session(game, this.variant, listeners),
    );
    for (const intent of leftOver) this.ask(intent);
  }

  /**
   * @param {(listeners: SessionListeners) => AnySession} create
   * @param {boolean} [isFromTheDeal] If so, a game with no move yet is seen being dealt.
   */
  openSession(create, isFromTheDeal = true) {
    this.#putAway();
    /** @type {SessionListeners} */
    const listeners = {
      aids: () => this.aids,
      onChange: () => this.#show(session),
      onStep: (type, progress) => announce(narrateLatest(type, progress, this.variant)),
      onRefusal: (message, intent) => this.#refuse(message, intent),
      onStatus: (live) => this.#showConnection(live),
      onShutOut: (status, why) => this.#shutOut(status === 401 ? why : ""),
    };
    const session = create(listeners);
    const { progress } = session;
    this.session = session;
    this.#hasEnded = false;
    this.#wasInPlay = this.isPlaying;
    liftCurtain();
    clearNotice();
    this.cloth.deal(inSight(progress), isFromTheDeal && progress.moves === 0);
    this.cloth.element.focus({ preventScroll: true });
    this.#show(session);
    if (progress.version === 0 && this.aids.auto_home !== "off") this.ask({ type: "auto" });
  }

  /** @param {string} id Of a game with a running clock, so it is asked for until it comes. */
  async fetchAndOpen(id) {
    while (!this.session) {
      try {
        this.open(await get(`/games/${id}`));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        notify(error.message);
        await sleep(RETRY_MS);
      }
    }
  }

  /** Leaves the table with no game. */
  clear() {
    this.#putAway();
    this.cloth.deal(undealt(this.variant), false);
  }

  #putAway() {
    this.session?.close();
    this.session = null;
    stopClock();
    showOutlook();
    for (const id of ["offline", "waits-for-card", "waits-for-end"]) byId(id).hidden = true;
  }

  /** @param {Grip} grip */
  targetsOf(grip) {
    return this.session ? placesFor(this.session.progress, grip, this.variant) : [];
  }

  /** @param {Grip} grip */
  click(grip) {
    if (this.settings.autoplay || grip.place === STOCK) this.play(grip);
    else if (grip.card) notify("Autoplay is off, so drag a card to move it.");
  }

  /**
   * @param {Grip} grip
   * @param {string} [target] Left out, the card goes where Autoplay would send it.
   */
  play(grip, target) {
    if (grip.place === STOCK) this.ask({ type: "draw" });
    else if (holds(this.cloth.position, grip)) this.ask({ type: "move", grip, target });
  }

  /** @param {Intent} intent */
  ask(intent) {
    if (!this.isPlaying) return;
    if (intent.type === "undo" && this.session?.game.has_undo === false) {
      return notify(gettext("There is no undo in this game."));
    }
    clearNotice();
    this.cloth.forgetMoves();
    this.session?.ask(intent);
  }

  /**
   * Whether the player means to end the game. One that counts for something always needs asking.
   * @param {keyof typeof ENDINGS} how
   */
  async mayEnd(how) {
    const game = this.session?.game;
    if (game?.status !== "playing") return true;
    const [question, effect, agree] = ENDINGS[how];
    const stakes = (game.ranked || game.mode !== "daily") && STAKES[game.mode];
    if (!stakes) {
      return (how !== "giveUp" && !this.isUnderWay) || askFirst(question, effect, agree);
    }
    const [ownQuestion, cost] = stakes;
    const best = interpolate(
      gettext("Your best so far will stand: %(home)s of %(cards)s cards home."),
      { home: game.result.home, cards: this.variant.cards },
    );
    return askFirst(how === "giveUp" ? ownQuestion : question, `${effect} ${cost} ${best}`, agree);
  }

  /** @param {AnySession} session */
  showScore({ game, progress }) {
    if (game.goal) return;
    showGame(game);
    showCounts({ moves: progress.moves, home: cardsHome(progress.cards) }, this.variant);
  }

  async #giveUp() {
    if (await this.mayEnd("giveUp")) this.ask({ type: "resign" });
  }

  /** @param {AnySession} session */
  #show(session) {
    const { game, progress, isSettled, waitsFor } = session;
    const [position, goesOn] = [inSight(progress), this.isPlaying && progress.status === "playing"];
    // A new object would end a hint, which holds for as long as the position does.
    if (JSON.stringify(position) !== JSON.stringify(this.cloth.position)) {
      this.#sounds.follow(this.cloth.position, position);
      this.cloth.draw(position);
    }
    this.#pointer.refresh();
    this.#keyboard.refresh();
    this.showScore(session);
    Object.assign(this.element.dataset, { game: game.id, status: game.status, settled: isSettled });
    setAvailable(byId("undo"), goesOn && (progress.hasEarlierSteps || progress.trail.length > 0));
    setAvailable(byId("redo"), goesOn && progress.undone.length > 0);
    setAvailable(byId("give-up"), goesOn);
    // What the server said of an earlier position is kept only while its answer may be a moment away.
    showOutlook(isSettled || (goesOn && !session.isLost && !waitsFor) ? game : undefined);
    showSlip(byId("waits-for-card"), waitsFor === "card");
    showSlip(byId("waits-for-end"), waitsFor === "end");
    this.#listeners.onChange?.(game);
    if (!this.isPlaying && !this.#hasEnded) this.#end(session);
  }

  /** @param {AnySession} session */
  async #end(session) {
    const { status, goal, disqualified } = session.game;
    const isWon = status === "won" && !disqualified && !goal; // a goal's page announces its own
    this.#hasEnded = true;
    if (isWon) announce(`You won. All ${this.variant.cards} cards are home.`);
    else if (!goal) announce("The game is over.");
    await this.cloth.still();
    if (status === "won" && this.#wasInPlay && this.session === session) {
      this.#sounds.play("win");
      if (isWon) await celebrate(this.cloth);
    }
    if (this.session === session) this.#listeners.onEnd?.(session.game);
  }

  /**
   * @param {string} message Empty while play waits for the server, which a slip says already.
   * @param {Intent} [intent]
   */
  #refuse(message, intent) {
    if (message) notify(message);
    if (intent?.type === "move") this.#shake(intent.grip);
    else if (!message) this.#sounds.play("refusal");
  }

  /** @param {Grip} grip */
  #shake(grip) {
    this.#sounds.play("refusal");
    if (wantsMotion()) for (const piece of this.cloth.piecesOf(grip)) piece.shake();
  }

  /** @param {boolean} live */
  #showConnection(live) {
    if (live === byId("offline").hidden) return;
    byId("offline").hidden = live;
    announce(live ? "Connected again." : "The connection is lost. Trying again.");
    if (live) this.#listeners.onReconnect?.();
  }

  /** @param {string} why Why the session ended, such as a ban. Empty if the account changed. */
  #shutOut(why) {
    this.clear();
    const explanation = why || "You have signed in or out since it was dealt.";
    drawCurtain("This game has been put away", explanation, [
      { label: "Reload", act: () => location.reload() },
    ]);
  }
}
