/** The reminders page. */

import { get, post, request } from "../lib/api.js";
import { attempt } from "../lib/attempt.js";
import { byId, say } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { obstacle, subscribe, subscription } from "./browser.js";

/**
 * @typedef {object} Reminder
 * @property {number} id
 * @property {"push" | "mail"} channel
 * @property {number} hour
 * @property {string} time_zone
 * @property {string | null} endpoint
 */

const hour = byId("hour", HTMLSelectElement);
const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

byId("zone").textContent = `Your time zone is ${time_zone.replaceAll("_", " ")}.`;
attempt(byId("choice"), show);

/** @param {() => Promise<unknown>} work */
function change(work) {
  return () => attempt(byId("choice"), () => work().finally(show));
}

/**
 * @param {Reminder["channel"]} channel
 * @param {PushSubscription | null} [subscription]
 */
function ask(channel, subscription) {
  const to = subscription ? { subscription } : {};
  return post("/me/reminders", { channel, hour: Number(hour.value), time_zone, ...to });
}

/** @param {Reminder} reminder */
function stop({ id }) {
  return request("DELETE", `/me/reminders/${id}`);
}

/** @param {Reminder} reminder */
function when(reminder) {
  const zone = reminder.time_zone === time_zone ? "" : `, ${reminder.time_zone} time`;
  return `${String(reminder.hour).padStart(2, "0")}:00${zone}`;
}

async function show() {
  /** @type {{reminders: Reminder[], push_key: string, verified_email: string | null}} */
  const { reminders, push_key, verified_email } = await get("/me/reminders");
  const own = await subscription();
  const push = reminders.find(({ endpoint }) => own && endpoint === own.endpoint);
  const mail = reminders.find(({ channel }) => channel === "mail");
  const others = reminders.filter((each) => each !== push && each !== mail);

  hour.value = String((push ?? mail)?.hour ?? hour.value);
  hour.onchange = change(() => Promise.all([push && ask("push", own), mail && ask("mail")]));

  say(byId("push-state"), push ? `On, at ${when(push)}.` : obstacle() || "Off.");
  Object.assign(byId("push"), {
    hidden: !!obstacle(),
    textContent: push ? "Stop notifying me" : "Notify me",
    onclick: change(async () => (push ? stop(push) : ask("push", await subscribe(push_key)))),
  });

  const offer = verified_email ? "Off." : "Mail goes only to an address that you have verified.";
  say(byId("mail-state"), mail ? `On, at ${when(mail)}, to ${verified_email ?? "nobody"}.` : offer);
  byId("verify").hidden = !!(verified_email || mail);
  Object.assign(byId("mail"), {
    hidden: !(verified_email || mail),
    textContent: mail ? "Stop mailing me" : "Mail me",
    onclick: change(() => (mail ? stop(mail) : ask("mail"))),
  });

  byId("elsewhere").hidden = !others.length;
  say(byId("elsewhere-state"), `On, in ${counted(others.length, "other browser")}.`);
  byId("stop-elsewhere").onclick = change(() => Promise.all(others.map(stop)));
}
