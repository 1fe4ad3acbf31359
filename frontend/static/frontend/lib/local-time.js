/** Puts the times that the template tag `local_time` wrote in UTC into the player's own zone. */

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DAYS = {
  none: {},
  weekday: { weekday: "short" },
  date: { weekday: "long", day: "numeric", month: "long" },
};

/** @param {ParentNode} root */
export function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    if (!time.dataset.day) continue;
    time.textContent = new Date(time.dateTime).toLocaleString("en-GB", {
      ...DAYS[time.dataset.day],
      hour: "2-digit",
      minute: "2-digit",
      timeZoneName: "short",
    });
  }
}

localiseTimes(document);
