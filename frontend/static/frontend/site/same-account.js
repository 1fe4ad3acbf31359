/**
 * Keeps every tab on the account that is signed in, so that nobody plays into another's record.
 * Each page notes whom it was drawn for, and a page that finds another name there reloads.
 */

import { recall, remember } from "../lib/storage.js";

const KEY = "longwood-account";
const { account } = document.documentElement.dataset;

function reloadIfOutOfDate() {
  const latest = recall(KEY);
  if (!document.hidden && latest !== null && latest !== account) location.reload();
}

// A page drawn without a request, as for a server error, is nobody's.
if (account !== undefined) {
  remember(KEY, account);
  addEventListener("storage", reloadIfOutOfDate);
  addEventListener("pageshow", (event) => event.persisted && reloadIfOutOfDate());
  document.addEventListener("visibilitychange", reloadIfOutOfDate);
}
