// The page's side of the worker in which the story runs. Requests are answered in order.

export class Interpreter {
  /** @type {{resolve: (result: unknown) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Error | undefined} */
  #failure;
  #worker;

  /** @param {string} code */
  constructor(code) {
    // A page that is opened from disk can start a module from no other sort of address.
    const address = `data:text/javascript,${encodeURIComponent(code)}`;
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if ("error" in data) this.#fail(data.error);
      else this.#waiting.shift()?.resolve(data.result);
    };
    this.#worker.onerror = (event) => this.#fail(event.message ?? "The worker did not start.");
  }

  /**
   * @param {string} request for `worker.js`, or else for `player.py`
   * @param {...unknown} details
   * @returns {Promise<any>}
   */
  ask(request, ...details) {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.postMessage({ request, details });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#failure = new Error(reason);
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }
}
