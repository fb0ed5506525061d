// One game from its beginning: every turn of it, and a save of a recent one.
// Each turn is stored at once. A save takes longer, so the turns since then are typed again.

import { remembered } from "./shelf.js";

/** @typedef {string | string[]} Piece text, or an effect's name, plain text and details */
/** @typedef {[sort: string, name: string, text: string]} GameFile */
/** @typedef {string | number | GameFile} Input a line, a key, or a file from outside the game */
/** @typedef {"line" | "key" | "save" | "restore" | "transcript" | "nothing"} Wanted */
/** @typedef {{seed: number, files: GameFile[], saved: string | null}} Beginning */
/** @typedef {{pieces: Piece[], awaited: Wanted, written: GameFile[]}} Reply */
/** @typedef {{inputs: Input[], pieces: Piece[], awaited: Wanted, beginning?: Beginning}} Turn */
/** @typedef {{text: string, turns: number}} Save made after so many turns */
/** @typedef {{id: string, name: string, time: number, turns: number, save: Save}} Summary */
/** @typedef {import("./shelf.js").Shelf} Shelf */

// `cli/recordings.py` looks for these.
const FOOTER = "--- To play this again: i7lite run STORY --replay FILE ---";
export const UPDATE = "[The story has been updated, and goes on from where you were.]";

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Play {
  id = newId();
  /** @type {Turn[]} */
  turns = [];
  /** @type {Save | undefined} */
  save;
  #turnsKept = 0;
  #writing = Promise.resolve();

  /**
   * The latest come first.
   * @param {Shelf} shelf
   */
  static async summaries(shelf) {
    /** @type {Summary[]} */
    const all = (await shelf.attempt((drawer) => drawer.list(["play"]))) ?? [];
    return all.sort((one, other) => other.time - one.time);
  }

  /**
   * @param {Shelf} shelf
   * @param {string} id
   */
  static load(shelf, id) {
    return shelf.attempt(async (drawer) => {
      /** @type {Summary} */
      const { save, turns } = await drawer.get(["play", id]);
      const play = Object.assign(new Play(), { id, save });
      play.turns = (await drawer.list(["turn", id])).slice(0, turns);
      play.#turnsKept = turns;
      return play;
    });
  }

  /**
   * @param {Shelf} shelf
   * @param {string} id
   */
  static remove(shelf, id) {
    return shelf.attempt((drawer) => [drawer.remove(["play", id]), drawer.remove(["turn", id])]);
  }

  /**
   * If another tab has gone on with the same game, this one becomes a game of its own.
   * @param {Shelf} shelf
   * @param {string} name
   */
  keep(shelf, name) {
    this.#writing = this.#writing.then(async () => {
      const { save } = this;
      const turns = this.turns.length;
      if (!save || turns === 1) return; // the player has done nothing yet
      const isKept = await shelf.change(async (drawer) => {
        /** @type {Summary | undefined} */
        const old = await drawer.get(["play", this.id]);
        if ((old?.turns ?? 0) !== this.#turnsKept) [this.id, this.#turnsKept] = [newId(), 0];
        const { id } = this;
        for (let at = this.#turnsKept; at < turns; at++)
          drawer.put(["turn", id, at], this.turns[at]);
        drawer.put(["play", id], { id, name, time: Date.now(), turns, save });
      });
      if (isKept) this.#turnsKept = turns;
      remembered("sessionStorage", location.pathname, this.id);
    });
  }

  /** @param {number} count */
  inputsAfter(count) {
    return this.turns.slice(count).flatMap((turn) => turn.inputs);
  }

  /** What has been typed at the story's own prompts. */
  get commands() {
    const replies = this.turns.filter((_, at) => this.turns[at - 1]?.awaited === "line");
    return replies.flatMap((turn) => turn.inputs).filter((each) => typeof each === "string");
  }

  /** @param {boolean} isRelease */
  transcript(isRelease) {
    const pieces = this.turns.flatMap((turn) => turn.pieces);
    const text = pieces.map((piece) => (typeof piece === "string" ? piece : piece[1])).join("");
    const first = this.turns.findLastIndex((turn) => turn.beginning);
    const replay = {
      "i7lite-replay": 1,
      release: isRelease,
      ...this.turns[first]?.beginning,
      inputs: this.inputsAfter(first),
    };
    return `${text}\n\n${FOOTER}\n${JSON.stringify(replay)}\n`;
  }
}
