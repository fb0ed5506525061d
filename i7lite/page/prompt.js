// The box in which the player types a line or presses a key.

import { element, find } from "./elements.js";
import { hasMore, pageDown, scrollToEnd } from "./scrolling.js";

/** @type {Record<string, number | undefined>} the numbers that stories know these keys by */
const KEYS = {
  ArrowLeft: -2,
  ArrowRight: -3,
  ArrowUp: -4,
  ArrowDown: -5,
  Backspace: -7,
  Escape: -8,
  Enter: 13,
};

const form = element("prompt");
const box = find("command", HTMLInputElement);
const hasMouse = () => matchMedia("(pointer: fine)").matches;

export class Prompt {
  /** @type {string[]} */
  #history = [];
  #recalled = 0; // how far back in it the player has gone
  #draft = "";
  #wantsKey = false;
  #give;

  /** @param {(input: string | number) => boolean} give false if the story is not ready for it */
  constructor(give) {
    this.#give = give;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    box.onkeydown = (event) => this.#keyDown(event);
    box.oninput = () => this.#typed();
    element("recall").onclick = () => this.#recall(+1);
    for (const button of element("keys").querySelectorAll("button")) {
      button.onclick = () => this.#press(button.value);
    }
    for (const button of [...form.querySelectorAll("button"), element("more")]) {
      button.onmousedown = (event) => event.preventDefault(); // or a phone's keyboard would close
    }
    this.#watchFocus();
  }

  /** @param {string[]} commands */
  set history(commands) {
    this.#history = commands.filter((each, at) => each.trim() && each !== commands[at - 1]);
  }

  /**
   * @param {import("./play.js").Wanted} awaited
   * @param {HTMLElement} line the unfinished one, which is seen beside the box and heard in the log
   */
  ask(awaited, line) {
    this.#wantsKey = awaited === "key";
    form.hidden = awaited === "nothing";
    element("stopped").hidden = !form.hidden;
    form.classList.toggle("key", this.#wantsKey);
    box.placeholder = this.#wantsKey ? "Press a key" : "";
    box.ariaLabel = box.placeholder || "Command";
    element("question").replaceChildren(...line.cloneNode(true).childNodes);
    line.classList.toggle("asked", !this.#wantsKey && !form.hidden);
    if (hasMouse()) (form.hidden ? element("again") : box).focus({ preventScroll: true });
  }

  #submit() {
    const line = box.value;
    if (this.#wantsKey || !this.#give(line)) return;
    if (line.trim() && line !== this.#history.at(-1)) this.#history.push(line);
    this.#recalled = 0;
    box.value = "";
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowUp: +1, ArrowDown: -1 }[event.key];
    if (this.#wantsKey && KEYS[event.key]) this.#press(event.key);
    else if (step) this.#recall(step);
    else if (event.key === " " && !box.value && hasMore()) pageDown();
    else return;
    event.preventDefault();
  }

  /** A phone's keyboard tells of a letter only by putting it in the box. */
  #typed() {
    if (this.#wantsKey) {
      const key = [...box.value].at(-1);
      box.value = "";
      if (key) this.#press(key);
    } else {
      scrollToEnd();
    }
  }

  /** @param {string} key */
  #press(key) {
    // The story may be about to clear the screen, so let the player read to the end of it first.
    if ((key === " " || key === "Enter") && hasMore()) pageDown();
    else this.#give(KEYS[key] ?? key.codePointAt(0) ?? 0);
  }

  /** @param {number} step */
  #recall(step) {
    if (!this.#recalled) this.#draft = box.value;
    this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + step));
    box.value = this.#history[this.#history.length - this.#recalled] ?? this.#draft;
    scrollToEnd();
  }

  /** Typing, or a click, anywhere in the story goes to the box. */
  #watchFocus() {
    const isControl = (/** @type {Event} */ { target }) =>
      target instanceof Element && target.closest("button, input, a, dialog");
    document.addEventListener("keydown", (event) => {
      const isLetter = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
      const pressesAButton = event.key === " " && isControl(event);
      if (isLetter && !pressesAButton) box.focus({ preventScroll: true });
    });
    element("main").onclick = (event) => {
      const isReading = !getSelection()?.isCollapsed || (hasMore() && !hasMouse());
      if (!isControl(event) && !isReading) box.focus({ preventScroll: true });
    };
  }
}
