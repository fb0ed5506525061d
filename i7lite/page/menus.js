// The settings, and the lists of saves and of games.

import { download, element, find, make } from "./elements.js";
import { remembered } from "./shelf.js";

/** @typedef {import("./play.js").Input} Input */
/** @typedef {import("./shelf.js").Shelf} Shelf */

const LARGEST_SAVE = 100_000_000; // bytes

/** Each setting becomes an attribute of the root, such as `data-theme`. */
export function applySettings() {
  for (const choice of element("settings").querySelectorAll("input")) {
    const apply = () => (document.documentElement.dataset[choice.name] = choice.value);
    if (remembered("localStorage", choice.name) === choice.value) choice.checked = true;
    if (choice.checked) apply();
    choice.onchange = () => remembered("localStorage", choice.name, apply());
  }
}

/**
 * A line in a list. Deleting takes a second click.
 * @param {{name: string, time: number}} entry
 * @param {{choose: () => void, remove: () => void, save?: () => void}} actions
 */
export function listed({ name, time }, { choose, remove, save }) {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const row = make("li", {}, make("button", { onclick: choose }, name, make("time", {}, when)));
  if (save)
    row.append(make("button", { onclick: save, ariaLabel: `Download ${name}` }, "Download"));
  const deleter = make("button", { ariaLabel: `Delete ${name}` }, "Delete");
  deleter.onclick = () => {
    Object.assign(deleter, { textContent: "Really?", ariaLabel: `Really delete ${name}?` });
    deleter.onclick = () => {
      remove();
      row.remove();
    };
  };
  row.append(deleter);
  return row;
}

/**
 * Answers the story's request for the name of a save. An empty name cancels it.
 * @param {Shelf} shelf
 * @param {"save" | "restore"} purpose
 * @param {string} suggestion
 * @returns {Promise<Input[]>}
 */
export async function chooseSave(shelf, purpose, suggestion) {
  const dialog = find("saves", HTMLDialogElement);
  const nameBox = find("name", HTMLInputElement);
  const chooser = find("file", HTMLInputElement);
  const slots = await shelf.files("save");
  const isTaken = (/** @type {string} */ name) => slots.some((slot) => slot.name === name.trim());
  /** @type {Input[]} */
  let answer = [""];

  const finish = (/** @type {Input[]} */ inputs) => {
    answer = inputs;
    dialog.close();
  };
  const restore = (/** @type {{name: string, text: string}} */ { name, text }) =>
    finish([["save", name, text], name]);
  const offer = (/** @type {string} */ name) => {
    if (name !== nameBox.value) nameBox.value = name;
    nameBox.focus();
    element("store").textContent = isTaken(name) ? "Replace" : "Save";
  };

  let name = suggestion;
  for (let number = 2; isTaken(name); number++) name = `${suggestion} ${number}`;
  offer(name);
  nameBox.oninput = () => offer(nameBox.value);
  element("naming").onsubmit = (event) => {
    event.preventDefault();
    finish([nameBox.value]);
  };
  element("open-file").onclick = () => Object.assign(chooser, { value: "" }).click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    const text = file && file.size <= LARGEST_SAVE ? await file.text() : "";
    // What is opened goes into the transcript, so a file that is chosen by mistake must not.
    restore({ name: "a file", text: text.includes('"i7lite-save"') ? text : "" });
  };
  const rows = slots.map((slot) =>
    listed(slot, {
      choose: () => (purpose === "save" ? offer(slot.name) : restore(slot)),
      save: () => download(`${slot.name.replace(/\.sav$/, "")}.sav`, slot.text),
      remove: () => shelf.removeFile(slot),
    }),
  );
  element("slots").replaceChildren(...rows);
  element("saves-title").textContent = purpose === "save" ? "Save the game" : "Restore a game";
  element("naming").hidden = purpose !== "save";
  element("opening").hidden = purpose === "save";
  dialog.showModal();
  (purpose === "save"
    ? nameBox
    : (rows[0]?.querySelector("button") ?? element("open-file"))
  ).focus();
  nameBox.select();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return answer;
}
