// Keeping the latest reply in view, from its start, and the box too when the player types.

import { element } from "./elements.js";

const MARGIN = 12; // pixels above a reply

const main = element("main");
const room = element("room-below");
/** What is held at the top, until the player moves. @type {HTMLElement | undefined} */
let held;

export const hasMore = () => main.scrollHeight - main.scrollTop - main.clientHeight > 2 * MARGIN;
export const pageDown = () => main.scrollBy(0, main.clientHeight * 0.85);

export function scrollToEnd() {
  held = undefined;
  main.scrollTop = main.scrollHeight;
}

/**
 * Scrolls as far as it can without passing this.
 * @param {HTMLElement | undefined} start
 */
export function scrollUpTo(start) {
  held = start;
  // A cleared screen begins at the top, just past its dividing line, however little is on it.
  const cleared = document.querySelector("#log > section + section:last-child");
  const filled = cleared instanceof HTMLElement ? room.offsetTop - cleared.offsetTop : Infinity;
  room.style.height = `${Math.max(0, main.clientHeight - filled + 2)}px`;
  let first = /** @type {HTMLElement | null | undefined} */ (start);
  while (first && !first.offsetParent) first = /** @type {HTMLElement} */ (first.nextSibling);
  if (start) main.scrollTop = (first ?? room).offsetTop + (start === cleared ? 2 : -MARGIN);
  element("more").hidden = !hasMore();
}

export function watchScrolling() {
  element("more").onclick = pageDown;
  main.onscroll = () => (element("more").hidden = !hasMore());
  for (const gesture of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    document.addEventListener(gesture, () => (held = undefined), { passive: true, capture: true });
  }
  main.addEventListener("load", () => scrollUpTo(held), { capture: true }); // of a picture
  let height = main.clientHeight;
  new ResizeObserver(() => {
    // When a phone's keyboard comes up, what was at the bottom stays in view.
    main.scrollBy(0, Math.max(0, height - main.clientHeight));
    height = main.clientHeight;
    scrollUpTo(held);
  }).observe(main);
  // Safari lays its keyboard over the page, and does not make the page smaller.
  visualViewport?.addEventListener("resize", () => {
    if (visualViewport?.scale !== 1) return;
    document.body.style.setProperty("--visible-height", `${visualViewport.height}px`);
    scrollTo(0, 0);
  });
}
