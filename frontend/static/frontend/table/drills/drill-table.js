/** The table for a drill, which has no clock and no score. */

import { Table } from "../table.js";
import { DrillSession } from "./session.js";

/** @import { Listeners as SessionListeners } from "../model/session.js" */
/** @import { Drill } from "./types.js" */

/** For the template frontend/drills/table.html. */
export class DrillTable extends Table {
  #autoHome = "off";

  /** Auto home is as it was in the game, since the judge weighs the try under that setting. */
  get aids() {
    return { auto_home: this.#autoHome, auto_complete: this.settings.auto_complete };
  }

  /** The try that is being played, if one is. */
  get current() {
    return this.session instanceof DrillSession ? this.session : null;
  }

  /** @param {Drill} drill */
  begin(drill) {
    this.#autoHome = drill.auto_home;
    /** @param {SessionListeners} listeners */
    const create = (listeners) => new DrillSession(drill, this.variant, listeners);
    this.openSession(create, false);
  }

  showScore() {}
}
