/**
 * Tells a player whose browser cannot run the site. It is no module and keeps to the syntax of
 * 2009, since it is for those that can read nothing newer.
 */

(function () {
  /** @param {string} id */
  function tell(id) {
    var notice = document.getElementById(id);
    if (notice) notice.removeAttribute("hidden");
  }

  // It came in just the oldest versions that we support.
  if (!("toSorted" in [])) tell("too-old");

  // `navigator.cookieEnabled` does not know of a block on one site.
  document.cookie = "probe=1; SameSite=Lax";
  if (!/(^|; )probe=1/.test(document.cookie)) tell("no-cookies");
  document.cookie = "probe=; SameSite=Lax; max-age=0";
})();
