// Showing what the story prints, a paragraph to each of its lines.

import { element, make } from "./elements.js";
import { showStatus } from "./status.js";

/** @typedef {{sort: "figure" | "sound" | "cover", address: string, description: string}} Resource */
/** @typedef {Record<string, string | undefined>} Looks as Glulx Text Effects names them */

/** @type {Looks} */
const WEIGHTS = { "light-weight": "300", "regular-weight": "400", "bold-weight": "700" };
/** @type {Looks} */
const ALIGNMENTS = {
  "left-right-justified": "justify",
  "center-justified": "center",
  "right-justified": "right",
};

export class Log {
  /** The line that is not yet finished, in the section since the screen was last cleared. */
  line = make("p");
  #section = make("section", {}, this.line);
  /** Where the latest reply begins. @type {HTMLElement} */
  start = this.#section;
  #style = "roman";
  /** @type {Map<string, Looks>} */
  #looks = new Map();
  #isPassing = false; // the section follows a clearing, and has no command in it
  #resources;

  /** @param {Record<string, Resource>} resources */
  constructor(resources) {
    this.#resources = new Map(Object.entries(resources));
    element("log").replaceChildren(this.#section);
    showStatus([]);
  }

  /**
   * @param {import("./play.js").Piece[]} pieces
   * @param {boolean} isHeard whether its sounds are played
   */
  show(pieces, isHeard = false) {
    this.line.classList.remove("asked");
    this.start = this.line;
    for (const piece of pieces) {
      if (typeof piece === "string") this.#write(piece, this.#style);
      else this.#apply(piece, isHeard);
    }
  }

  /**
   * @param {string[]} effect
   * @param {boolean} isHeard
   */
  #apply([name, plain, ...details], isHeard) {
    switch (name) {
      case "style":
        this.#style = details[0] === "variable" ? "roman" : details[0];
        break;
      case "look": {
        const [style, look, setting] = details;
        this.#looks.set(style, { ...this.#looks.get(style), [look]: setting });
        break;
      }
      case "status":
        showStatus(details);
        break;
      case "clear":
        this.#clear();
        break;
      case "centre":
        this.line.style.textAlign = "center";
        break;
      case "quotation":
        this.line.before(make("blockquote", {}, details.join("\n")));
        break;
      case "resource":
        this.#present(details[0], plain, isHeard);
        break;
      case "typed":
        this.#isPassing = false;
        this.#write(plain, name);
        break;
      default:
        this.#write(plain, name === "problem" || name === "aside" ? name : this.#style);
    }
  }

  /**
   * @param {string} text
   * @param {string} style
   */
  #write(text, style) {
    text.split("\n").forEach((part, index) => {
      if (index) this.#endLine();
      if (!part) return;
      const isMark = part.trim() === ">" && !this.line.hasChildNodes() && style === "roman";
      const span = make("span", isMark ? { className: "mark" } : {}, part);
      span.dataset.style = style;
      if (this.#looks.size)
        this.#dress(span, { ...this.#looks.get("all"), ...this.#looks.get(style) });
      this.line.append(span);
    });
  }

  #endLine() {
    this.#section.append((this.line = make("p")));
  }

  /**
   * @param {HTMLElement} span
   * @param {Looks} looks
   */
  #dress({ style, classList }, looks) {
    const steps = (/** @type {string} */ look, /** @type {number} */ most) =>
      Math.max(-most, Math.min(most, Number(looks[look] ?? 0)));
    style.setProperty("--own-ink", looks.color ?? null);
    style.setProperty("--own-paper", looks["background color"] ?? null);
    if (looks.reversed === "true") classList.add("reversed");
    else if (looks["background color"]) classList.add("papered");
    else if (looks.color) classList.add("inked");
    if (looks.italic) style.fontStyle = looks.italic === "true" ? "italic" : "normal";
    if (looks["fixed width"] === "true") style.fontFamily = "var(--fixed)";
    if (looks["relative size"]) style.fontSize = `${1.1 ** steps("relative size", 8)}em`;
    style.fontWeight = WEIGHTS[looks["font weight"] ?? ""] ?? "";
    if (this.line.hasChildNodes()) return; // a line is laid out by the style that it begins in
    this.line.style.textAlign ||= ALIGNMENTS[looks.justification ?? ""] ?? "";
    this.line.style.marginLeft = `${Math.max(0, steps("indentation", 20))}ch`;
    this.line.style.textIndent = `${steps("first line indentation", 20)}ch`;
  }

  /** What was played stays above. A screen that was only shown, such as a menu, is replaced. */
  #clear() {
    if (this.#isPassing || !this.#section.textContent?.trim()) this.#section.replaceChildren();
    else element("log").append((this.#section = make("section")));
    this.#endLine();
    this.#isPassing = true;
    this.start = this.#section;
  }

  /**
   * @param {string} name
   * @param {string} plain what a terminal shows, which is nothing for a figure within a line
   * @param {boolean} isHeard
   */
  #present(name, plain, isHeard) {
    const { sort = "figure", address = "", description = "" } = this.#resources.get(name) ?? {};
    const label = description || name.replace(/^(figure|sound)( of)? /i, "");
    const src = sort === "cover" ? document.getElementById("cover")?.getAttribute("src") : address;
    if (!src) {
      this.#write(
        plain.replace(/\[.*\]/, () => `[${label}]`),
        "aside",
      );
    } else if (sort === "sound") {
      const sound = new Audio();
      // A browser stays silent until the player has done something. The button still works.
      const play = () =>
        Object.assign(sound, { src })
          .play()
          .catch(() => {});
      const onclick = () => (sound.paused ? play() : sound.pause());
      this.line.append(make("button", { onclick }, `♪ ${label}`));
      this.#endLine();
      if (isHeard) play();
    } else if (plain) {
      this.#section.append(make("figure", {}, make("img", { src, alt: label })));
      this.#endLine();
    } else {
      this.line.append(make("img", { src, alt: label }));
    }
  }
}
