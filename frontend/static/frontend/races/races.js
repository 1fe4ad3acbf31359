/** The form that begins a race: with an opponent, with friends, or by a challenge. */

import { post } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { goTo, onSubmit, requestKey } from "../lib/attempt.js";
import { recall, remember } from "../lib/storage.js";

const form = byId("new-race", HTMLFormElement);
const REMEMBERED = ["variant", "minutes"];

for (const input of form.querySelectorAll("input")) {
  const asked = new URLSearchParams(location.search).get(input.name);
  const wanted = REMEMBERED.includes(input.name) && (asked ?? recall(`race ${input.name}`));
  if (input.value === wanted) input.checked = true;
}

onSubmit(form, async (choice, action) => {
  for (const name of REMEMBERED) remember(`race ${name}`, String(choice[name]));
  const terms = { variant: choice.variant, minutes: Number(choice.minutes) };
  const rival = { username: choice.username, rated: choice.stakes === "rated" };
  const { code } = await (action === "lobby"
    ? post("/races", { ...terms, request_key: requestKey() })
    : action === "challenge"
      ? post("/challenges", { ...terms, ...rival })
      : post("/races/pair", terms));
  await goTo(`/races/${code}`);
});
