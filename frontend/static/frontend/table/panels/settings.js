/** The settings dialog. A change applies at once and is kept on the server. */

import { request } from "../../lib/api.js";
import { byId } from "../../lib/dom.js";

/** @import { Settings } from "../model/types.js" */

/**
 * @param {Settings} settings Updated in place.
 * @param {string} variant
 * @param {(name: string) => void} onChange
 */
export function bindSettings(settings, variant, onChange) {
  const form = byId("settings-form", HTMLFormElement);
  /** @type {Record<string, unknown>} */
  const values = { ...settings, auto_home: settings.auto_home[variant] };
  for (const input of form.querySelectorAll("input")) {
    input.checked = values[input.name] === (input.type === "radio" ? input.value : true);
  }

  // Saves go one at a time, so that the last choice is the one kept.
  let saving = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
    const chosen = type === "radio" ? value : checked;
    const change = { [name]: name === "auto_home" ? { [variant]: chosen } : chosen };
    Object.assign(settings, change);
    const root = document.documentElement;
    root.dataset.theme = settings.theme;
    root.toggleAttribute("data-large-print", settings.large_print);
    root.toggleAttribute("data-left-handed", settings.left_handed);
    onChange(name);
    saving = saving.then(() => save(change));
  });
}

/** @param {object} settings */
async function save(settings) {
  byId("settings-error").textContent = await request("PATCH", "/me", { settings }).then(
    () => "",
    (error) => `That holds for now, but was not saved. ${error.message}`,
  );
}
