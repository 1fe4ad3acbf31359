/** The page that opens a lobby. */

import { post } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { onSubmit } from "../lib/attempt.js";

onSubmit(byId("new-race", HTMLFormElement), async (choice) => {
  const { code } = await post("/races", choice);
  location.assign(`/races/${code}`);
});
