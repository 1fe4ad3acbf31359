/** The pack. Each card is an element that fills its parent, five wide by seven high. */

const PACK = new URL("pack.svg", import.meta.url);

/**
 * @param {string} className
 * @param {string} drawing
 */
function createCard(className, drawing) {
  const card = document.createElement("span");
  card.className = className;
  card.innerHTML = `<svg viewBox="0 0 250 350" aria-hidden="true">${drawing}</svg>`;
  return card;
}

/** @param {string} code Rank then suit, as in "7H". */
export function createFace(code) {
  const [rank, suit] = code;
  return createCard(
    `card-face suit-${suit}`,
    `<use class="rank" href="${PACK}#rank-${rank}" transform="translate(22 18) scale(1.4)"/>
     <use href="${PACK}#${suit}" transform="translate(190 57) scale(.9)"/>
     <use href="${PACK}#${suit}" transform="translate(125 230) scale(1.7)"/>`,
  );
}

export function createBack() {
  return createCard("card-back", `<use href="${PACK}#bee" transform="translate(125 175)"/>`);
}
