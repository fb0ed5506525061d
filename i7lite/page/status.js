// The status line. The story draws it 80 characters wide, so its blank stretches are made elastic.

import { element, make } from "./elements.js";

const INDENT = 4; // text that begins within this many columns of an edge belongs against it

/** @param {string[]} drawn */
export function showStatus(drawn) {
  const rows = drawn.map((row) => [...row]);
  const isInked = (/** @type {number} */ column) => rows.some((row) => row[column]?.trim());
  const ink = (rows[0] ?? []).map((_, column) => (isInked(column) ? "#" : " ")).join("");
  const children = [];
  let end = 0;
  for (const { 0: block, index } of ink.matchAll(/#+(?: {1,2}#+)*/g)) {
    if (end || index >= INDENT) children.push(gap(index - end));
    end = index + block.length;
    children.push(make("div", {}, rows.map((row) => row.slice(index, end).join("")).join("\n")));
  }
  // Inform leaves room after the right-hand text, which would only look like a mistake here.
  if (end < ink.length * 0.75) children.push(gap(ink.length - end));
  element("status").classList.toggle("grid", rows.length > 1);
  element("status").replaceChildren(...children);
}

/** @param {number} width */
function gap(width) {
  const made = make("div", { className: "gap" });
  made.style.flexGrow = String(width);
  return made;
}

/** Usually the name of the room. */
export function statusSummary() {
  const first = element("status").querySelector(":not(.gap)")?.textContent ?? "";
  return first.trim().split("\n")[0];
}
