/** The page that opens a lobby. */

import { post } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { goTo, onSubmit, requestKey } from "../lib/attempt.js";

onSubmit(byId("new-race", HTMLFormElement), async (choice) => {
  const { code } = await post("/races", { ...choice, request_key: requestKey() });
  await goTo(`/races/${code}`);
});
