/** Makes the link in a reminder enough to stop it. */

import { byId } from "../lib/dom.js";

byId("stop", HTMLFormElement).requestSubmit();
