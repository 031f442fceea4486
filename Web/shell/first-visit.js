// Runs the engine's first part alone, until the rest has been downloaded.
//
// An engine's state follows from the messages that it has had. So the whole one takes over by being given the
// same messages, and its replies to those are dropped. One that needs the rest traps, and waits for it.

import { startEngine } from "./engine.js";
import { compileWhole } from "./parts.js";

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {Parameters<Engine>} Delivery */

/**
 * @typedef {object} Listeners
 * @property {() => void} onWaiting The app can do nothing more without the rest.
 * @property {(waiting: Delivery[]) => void} onWhole Is given the messages that are still to be delivered.
 * @property {(error: unknown) => void} onFailure The rest is needed, and cannot be had.
 */

export class FirstVisit {
  #firstPart;
  #listeners;
  /** @type {Engine | undefined} */
  #whole;
  /** @type {Delivery[]} */
  #answered = [];
  /** @type {Delivery[]} */
  #waiting = [];
  /** @type {Promise<void> | undefined} */
  #download;

  /**
   * @param {Engine} firstPart
   * @param {Listeners} listeners
   */
  constructor(firstPart, listeners) {
    this.#firstPart = firstPart;
    this.#listeners = listeners;
  }

  /** @type {Engine} */
  engine = (message, attachments) => {
    if (this.#whole) return this.#whole(message, attachments);
    /** @type {Delivery} */
    const delivery = [{ now: Date.now(), ...message }, attachments];
    if (this.#waiting.length === 0) return this.#answer(delivery);
    // An event names a handler of the screen that is showing, which those before it may replace.
    if (message.type !== "event") this.#waiting.push(delivery);
    return [];
  };

  /** Resolves once the whole engine has taken over, or this attempt has failed. */
  fetchRest() {
    this.#download ??= this.#handOver().catch((error) => {
      this.#download = undefined;
      if (this.#waiting.length > 0) this.#listeners.onFailure(error);
    });
    return this.#download;
  }

  /** @param {Delivery} delivery */
  #answer(delivery) {
    try {
      const replies = this.#firstPart(...delivery);
      this.#answered.push(delivery);
      return replies;
    } catch {
      this.#waiting.push(delivery);
      this.#listeners.onWaiting();
      this.fetchRest();
      return [];
    }
  }

  async #handOver() {
    const whole = await startEngine(await compileWhole());
    for (const delivery of this.#answered.splice(0)) whole(...delivery);
    this.#whole = whole;
    this.#listeners.onWhole(this.#waiting.splice(0));
  }
}
