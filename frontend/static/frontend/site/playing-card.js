/** <playing-card code="7H"> puts a card in a page as a picture; with no code it is face down. */

import { createBack, createFace } from "../cards/cards.js";

customElements.define(
  "playing-card",
  class extends HTMLElement {
    connectedCallback() {
      const code = this.getAttribute("code");
      this.replaceChildren(code ? createFace(code) : createBack());
    }
  },
);
