// What the browser keeps for one story. Pages from disk, or from one host, may share their
// storage, so every key begins with the IFID. docs/publishing.md lists the keys.

import { notify } from "./elements.js";

/** @typedef {(string | number)[]} Key */

const STORE = "shelf";
const TROUBLE =
  "This browser is not keeping your game: its storage is refused or full. You can play on. " +
  "Before you close this tab, SAVE, and then download the save from the list.";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open("i7lite", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return outcome(request);
}

/**
 * The requests of one transaction.
 * @param {IDBObjectStore} store
 * @param {string} ifid
 */
function drawerOf(store, ifid) {
  const under = (/** @type {Key} */ key) => IDBKeyRange.bound([ifid, ...key], [ifid, ...key, []]);
  return {
    get: (/** @type {Key} */ key) => outcome(store.get([ifid, ...key])),
    list: (/** @type {Key} */ prefix) => outcome(store.getAll(under(prefix))),
    remove: (/** @type {Key} */ prefix) => store.delete(under(prefix)),
    put: (/** @type {Key} */ key, /** @type {unknown} */ value) => store.put(value, [ifid, ...key]),
  };
}

/** @typedef {ReturnType<typeof drawerOf>} Drawer */
/** @typedef {{sort: string, name: string, text: string, time: number}} StoredFile */

export class Shelf {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Map<string, StoredFile>} those that storage would not take */
  #unkept = new Map();
  #hasComplained = false;
  #ifid;

  /** @param {string} ifid */
  constructor(ifid) {
    this.#ifid = ifid;
  }

  /**
   * Does it all as one transaction. It gives undefined if that fails.
   * @template T
   * @param {(drawer: Drawer) => T} work
   * @returns {Promise<Awaited<T> | undefined>}
   */
  async attempt(work) {
    try {
      const database = await (this.#database ??= openDatabase());
      const transaction = database.transaction(STORE, "readwrite");
      const result = work(drawerOf(transaction.objectStore(STORE), this.#ifid));
      const finished = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return (await Promise.all([result, finished]))[0];
    } catch {
      this.#database = undefined; // a browser may close it, and then open it again
      return undefined;
    }
  }

  /**
   * The player is told of the first failure, and of every one that loses a save.
   * @param {(drawer: Drawer) => unknown} work
   */
  async change(work, isASave = false) {
    const isDone = await this.attempt(async (drawer) => {
      await work(drawer);
      return true;
    });
    if (!isDone && (isASave || !this.#hasComplained)) notify(TROUBLE);
    this.#hasComplained = !isDone;
    return Boolean(isDone);
  }

  /** @param {string} sort "save" or "external". The latest come first. */
  async files(sort) {
    /** @type {StoredFile[]} */
    const kept = (await this.attempt((drawer) => drawer.list([sort]))) ?? [];
    const unkept = [...this.#unkept.values()].filter((file) => file.sort === sort);
    const byName = new Map([...kept, ...unkept].map((file) => [file.name, file]));
    return [...byName.values()].sort((one, other) => other.time - one.time);
  }

  /** @param {import("./play.js").GameFile} written */
  async putFile([sort, name, text]) {
    const file = { sort, name, text, time: Date.now() };
    this.#unkept.set(`${sort} ${name}`, file);
    const isKept = await this.change((drawer) => drawer.put([sort, name], file), sort === "save");
    if (isKept) this.#unkept.delete(`${sort} ${name}`);
  }

  /** @param {StoredFile} file */
  async removeFile({ sort, name }) {
    this.#unkept.delete(`${sort} ${name}`);
    await this.attempt((drawer) => drawer.remove([sort, name]));
  }
}

/**
 * Small things that are no loss: settings, and which game this tab is playing.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 * @param {string} [value] to be set
 */
export function remembered(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(`i7lite ${name}`, value);
    return window[storage].getItem(`i7lite ${name}`);
  } catch {
    return null;
  }
}
