// Runs the Swift engine. Sources/NonZeroBrowser is the other side of these imports and exports.

import { formatDay } from "./locale.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ type: string, [detail: string]: unknown }} Message */
/** @typedef {{ type: string, attachments: Bytes[], [detail: string]: any }} Reply */

/**
 * Gives the engine a message and returns its replies. If it throws, the engine has trapped and is spent.
 * @typedef {(message: Message, attachments?: Uint8Array[]) => Reply[]} Engine
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** The same for each engine of this page, so that the same messages lead to the same state. */
const hashingSeed = crypto.getRandomValues(new Uint8Array(64));

/**
 * @param {WebAssembly.Module} module
 * @param {(reply: Reply) => unknown} [onReply] Hears each reply at once, while the engine is still at work.
 * @returns {Promise<Engine>}
 */
export async function startEngine(module, onReply) {
  /** @type {Uint8Array} The bytes that the engine copies in next. */
  let held = new Uint8Array();
  /** @type {Bytes[]} */
  let attachments = [];
  /** @type {Reply[]} */
  let replies = [];

  /** @param {Uint8Array} bytes */
  const hold = (bytes) => {
    held = bytes;
    return bytes.length;
  };
  /** @type {(address: number, length: number) => Bytes} */
  const view = (address, length) => new Uint8Array(exports.memory.buffer, address >>> 0, length);

  /** @type {Record<string, (first: number, second: number) => number | unknown>} */
  const shell = {
    fill: (address) => view(address, held.length).set(held),
    attach: (address, length) => attachments.push(view(address, length).slice()),
    reply: (address, length) => {
      replies.push({ ...JSON.parse(decoder.decode(view(address, length))), attachments });
      attachments = [];
      onReply?.(replies[replies.length - 1]);
    },
    secondsEastOfUTC: (milliseconds) => -60 * new Date(milliseconds).getTimezoneOffset(),
    formatDay: (day, style) => hold(encoder.encode(formatDay(day, style))),
  };
  const instance = await WebAssembly.instantiate(module, {
    shell,
    wasi_snapshot_preview1: systemCalls(view),
  });
  const exports = /** @type {Exports} */ (instance.exports);

  return (message, outgoing = []) => {
    replies = [];
    for (const bytes of outgoing) exports.attach(hold(bytes));
    exports.receive(hold(encoder.encode(JSON.stringify({ now: Date.now(), ...message }))));
    return replies;
  };
}

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} attach
 * @property {(length: number) => void} receive
 */

/**
 * What the C library asks for. Swift seeds its hashing with random bytes; there are no files.
 * @param {(address: number, length: number) => Bytes} view
 */
function systemCalls(view) {
  const badFile = () => 8;
  return {
    /** @type {(address: number, length: number) => number} */
    random_get: (address, length) => {
      view(address, length).set(hashingSeed.subarray(0, length));
      return 0;
    },
    fd_write: badFile,
    fd_seek: badFile,
    fd_close: badFile,
  };
}
