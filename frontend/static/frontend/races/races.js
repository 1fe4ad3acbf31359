/** The page that opens a lobby. */

import { post } from "../api.js";
import { byId } from "../table/dom.js";
import { onSubmit } from "./attempt.js";

onSubmit(byId("new-race", HTMLFormElement), async (choice) => {
  const { code } = await post("/races", choice);
  location.assign(`/races/${code}`);
});
