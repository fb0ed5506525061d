// Finding and making elements. Text only ever becomes a text node, and never markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} sort
 */
export function find(id, sort) {
  const found = document.getElementById(id);
  if (!(found instanceof sort)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} message */
export function notify(message) {
  element("notice").hidden = false;
  element("notice-text").textContent = message;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
