// The course of a game: beginning or resuming it, each turn, and keeping it.

import { download, element, find, notify } from "./elements.js";
import { Interpreter } from "./interpreter.js";
import { Log } from "./log.js";
import { applySettings, chooseSave, listed } from "./menus.js";
import { Play, UPDATE } from "./play.js";
import { Prompt } from "./prompt.js";
import { scrollUpTo, watchScrolling } from "./scrolling.js";
import { Shelf, remembered } from "./shelf.js";
import { statusSummary } from "./status.js";

/** @typedef {import("./play.js").Turn} Turn */

const QUIET = 500; // milliseconds without a turn, after which there is time to make a save
const MOST_UNSAVED_TURNS = 100;

/**
 * @type {{ifid: string, source: string, isRelease: boolean, hasFiles: boolean, worker: string,
 *   interpreter: string, resources: Record<string, import("./log.js").Resource>}}
 */
const game = JSON.parse(element("game").textContent ?? "");
const menu = find("menu", HTMLDialogElement);
const shelf = new Shelf(game.ifid);
const interpreter = new Interpreter(game.worker);
const commandBox = new Prompt((input) => whenFree(() => respond(input)));
let log = new Log(game.resources);
let play = new Play();
/** @type {Map<string, string>} the external files, as the story last saw them */
let knownFiles = new Map();
let isBusy = false;
let saveTimer = 0;

/**
 * Does one thing at a time, and says whether this one was begun.
 * @param {() => Promise<unknown>} work
 */
function whenFree(work) {
  if (isBusy) return false;
  const mark = (/** @type {boolean} */ busy) =>
    element("main").classList.toggle("busy", (isBusy = busy));
  mark(true);
  work()
    .catch(fail)
    .finally(() => mark(false));
  return true;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  element("loading").hidden = true;
  const reason = String(error).trim().split("\n").at(-1);
  notify(`The story cannot go on. Reload the page, or try a newer browser. (${reason})`);
}

/** The external files that are new to this game, since another game or tab wrote them. */
async function newFiles() {
  const files = game.hasFiles ? await shelf.files("external") : [];
  const unknown = files.filter(({ name, text }) => knownFiles.get(name) !== text);
  for (const { name, text } of unknown) knownFiles.set(name, text);
  return unknown.map(
    ({ sort, name, text }) => /** @type {import("./play.js").GameFile} */ ([sort, name, text]),
  );
}

const keep = () => play.keep(shelf, statusSummary() || document.title);

async function makeSave() {
  clearTimeout(saveTimer);
  const [saved, turns] = [play, play.turns.length];
  const text = await interpreter.ask("save");
  if (text) saved.save = { text, turns };
  if (saved === play) keep();
}

/**
 * Shows and keeps a turn.
 * @param {import("./play.js").Reply} reply
 * @param {Turn["inputs"]} inputs
 * @param {Turn["beginning"]} [beginning]
 */
function record({ pieces, awaited, written }, inputs, beginning) {
  play.turns.push({ inputs, pieces, awaited, beginning });
  log.show(pieces, document.documentElement.dataset.sound === "on");
  for (const file of written) {
    if (file[0] === "external") knownFiles.set(file[1], file[2]);
    shelf.putFile(file);
  }
  keep();
  if (beginning || play.turns.length - (play.save?.turns ?? 0) > MOST_UNSAVED_TURNS)
    makeSave().catch(fail);
  else saveTimer = setTimeout(() => isBusy || makeSave().catch(fail), QUIET);
}

/**
 * Waits for the player, having first dealt with any request for a file.
 * @param {HTMLElement} start what must be in view
 */
async function awaitPlayer(start) {
  const awaited = play.turns.at(-1)?.awaited ?? "nothing";
  element("loading").hidden = true;
  commandBox.ask(awaited, log.line);
  scrollUpTo(start);
  if (awaited === "save" || awaited === "restore") {
    await send(await chooseSave(shelf, awaited, statusSummary() || "Saved game"));
  } else if (awaited === "transcript") {
    notify("The whole transcript is always kept. You can download it from the menu.");
    await send(["transcript"]);
  }
}

/** @param {Turn["inputs"]} given */
async function send(given) {
  clearTimeout(saveTimer);
  const inputs = [...(await newFiles()), ...given];
  record(await interpreter.ask("play", inputs), inputs);
  await awaitPlayer(log.start);
}

/** @param {string | number} input */
async function respond(input) {
  if (game.isRelease || !/^\s*\/(eval|why|help)\b/i.test(String(input))) return send([input]);
  const question = log.line.textContent ?? "";
  const answer = await interpreter.ask("obey", input);
  log.show([["typed", `${input}\n`], ["aside", `${answer}\n`], question]);
  return awaitPlayer(log.start);
}

/** @param {Play} next */
function turnTo(next) {
  clearTimeout(saveTimer);
  [play, log, knownFiles] = [next, new Log(game.resources), new Map()];
  remembered("sessionStorage", location.pathname, play.id);
  element("log").ariaLive = "off"; // a screen reader should not read a whole game again
  for (const turn of play.turns) log.show(turn.pieces);
  commandBox.history = play.commands;
  scrollUpTo(play.turns.length ? log.start : element("title-page"));
  setTimeout(() => (element("log").ariaLive = null));
}

async function beginAnew() {
  turnTo(new Play());
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  const seed = /^\d{1,15}$/.test(asked) ? Number(asked) : Math.floor(Math.random() * 2 ** 32);
  const beginning = { seed, files: await newFiles(), saved: null };
  record(await interpreter.ask("begin", beginning, []), [], beginning);
  await awaitPlayer(element("title-page"));
}

/** @param {Play | undefined} kept */
async function resume(kept) {
  if (!kept?.save) return beginAnew();
  if (kept !== play) turnTo(kept);
  const beginning = { seed: 0, files: [], saved: kept.save.text };
  const inputs = kept.inputsAfter(kept.save.turns);
  const reply = await interpreter.ask("begin", beginning, inputs);
  if (reply.refusal) {
    notify(
      `Your game cannot go on in this version of the story, so here is a new one. ${reply.refusal}`,
    );
    return beginAnew();
  }
  if (!reply.isAsSaved) {
    const changes = reply.misfits.length
      ? `[It has changed: ${reply.misfits.join("; ")}.]\n\n`
      : "";
    const pieces = ["\n\n", ["aside", `${changes}${UPDATE}\n\n`], ...reply.pieces];
    record({ ...reply, pieces, written: [] }, inputs, beginning);
  }
  return awaitPlayer(log.start);
}

async function load() {
  const summaries = await Play.summaries(shelf);
  const own = remembered("sessionStorage", location.pathname);
  const latest = summaries.find(({ id }) => id === own) ?? summaries[0];
  const kept = latest && (await Play.load(shelf, latest.id));
  if (kept) turnTo(kept);
  const compiled = await shelf.attempt((drawer) => drawer.get(["bytecode"]));
  const isCompiled = compiled?.interpreter === game.interpreter;
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const parts = Reflect.get(self, "parts") ?? {};
  if (!(parts.pyodide && parts.interpreter && parts.story))
    throw new Error("Some of its files are missing.");
  await interpreter.ask(
    "start",
    parts,
    isCompiled ? compiled.bytecode : new Uint8Array(),
    game.source,
    game.isRelease,
  );
  await resume(kept);
  if (!isCompiled) keepBytecode().catch(fail);
}

/** It makes the next start quicker, and is no loss if it cannot be kept. */
async function keepBytecode() {
  const bytecode = await interpreter.ask("bytecode");
  await shelf.attempt((drawer) =>
    drawer.put(["bytecode"], { interpreter: game.interpreter, bytecode }),
  );
}

function downloadTranscript() {
  const time = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
  const title = document.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  download(`${[...title, time].join("-")}.txt`, play.transcript(game.isRelease));
}

/** @param {() => Promise<unknown>} work */
const fromMenu = (work) => () => {
  menu.close();
  whenFree(work);
};

async function openMenu() {
  const others = (await Play.summaries(shelf)).filter(({ id }) => id !== play.id);
  const rows = others.map((other) =>
    listed(other, {
      choose: fromMenu(async () => resume(await Play.load(shelf, other.id))),
      remove: () => Play.remove(shelf, other.id),
    }),
  );
  element("plays").replaceChildren(...rows);
  const takesCommands = !isBusy && play.turns.at(-1)?.awaited === "line";
  for (const id of ["save", "restore"]) find(id, HTMLButtonElement).disabled = !takesCommands;
  find("new-game", HTMLButtonElement).disabled = isBusy;
  menu.showModal();
}

applySettings();
watchScrolling();
element("sound-setting").hidden = !Object.values(game.resources).some(
  ({ sort }) => sort === "sound",
);
element("open-menu").onclick = openMenu;
element("save").onclick = fromMenu(() => send(["save"]));
element("restore").onclick = fromMenu(() => send(["restore"]));
element("transcript").onclick = downloadTranscript;
element("new-game").onclick = element("again").onclick = fromMenu(beginAnew);
element("dismiss").onclick = () => (element("notice").hidden = true);
whenFree(load);
