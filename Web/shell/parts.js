// The engine comes as two downloads, so that a first visit can begin sooner. The build's `EngineParts` cuts it.

/** @type {Promise<ArrayBuffer> | undefined} */
let firstPart;
/** @type {Promise<WebAssembly.Module> | undefined} */
let whole;

/** An engine of this alone traps on whatever was left out of it. */
export async function compileFirstPart() {
  firstPart = download("../app.wasm");
  return WebAssembly.compile(await firstPart);
}

/** Only an attempt that has failed is made again. */
export function compileWhole() {
  if (whole) return whole;
  const parts = Promise.all([firstPart ?? download("../app.wasm"), download("../rest.wasm")]);
  firstPart = undefined;
  whole = parts.then(([first, rest]) => WebAssembly.compile(join(first, rest)));
  whole.catch(() => {
    whole = undefined;
  });
  return whole;
}

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return response.arrayBuffer();
}

/**
 * @param {ArrayBuffer} first
 * @param {ArrayBuffer} rest
 */
function join(first, rest) {
  const [length, gapCount] = new Uint32Array(rest, 0, 2);
  const steps = new Uint32Array(rest, 8, 3 * gapCount);
  const takeFirst = taker(new Uint8Array(first));
  const takeRest = taker(new Uint8Array(rest, 8 + steps.byteLength));
  const joined = new Uint8Array(length);
  let filled = 0;
  /** @param {Uint8Array} bytes */
  const append = (bytes) => {
    joined.set(bytes, filled);
    filled += bytes.length;
  };
  for (let step = 0; step < steps.length; step += 3) {
    append(takeFirst(steps[step]));
    takeFirst(steps[step + 1]);
    append(takeRest(steps[step + 2]));
  }
  append(takeFirst(length - filled));
  return joined;
}

/**
 * Makes a function that gives the next so many of these bytes.
 * @param {Uint8Array} bytes
 */
function taker(bytes) {
  let position = 0;
  return (/** @type {number} */ count) => {
    position += count;
    return bytes.subarray(position - count, position);
  };
}
