// Wires the engine to the browser. Every decision is the engine's: this passes messages in and acts on replies.

import * as device from "./device.js";
import { startEngine } from "./engine.js";
import { listenForEvents } from "./events.js";
import { FirstVisit } from "./first-visit.js";
import { listenForGestures } from "./gestures.js";
import { findHost, host } from "./host.js";
import { warmUpLocale } from "./locale.js";
import { drawScreen, goBack, listenForNavigation, showAddress } from "./navigation.js";
import { compileFirstPart, compileWhole } from "./parts.js";
import { patch } from "./patch.js";
import { answer } from "./services.js";
import { Storage } from "./storage.js";
import { keepOffline } from "./updates.js";

/** @typedef {import("./engine.js").Reply} Reply */

const COULD_NOT_START =
  "NonZero could not start. Your data was not changed. Go online, then reload this page.";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const decoder = new TextDecoder();
await findHost();
/** Whether the engine's files are on this device already. */
const isAtHand = Boolean(host ?? navigator.serviceWorker?.controller);
if (isAtHand) compileWhole();
const storage = new Storage({
  database: host?.database,
  onPages: (pages) => send({ type: "pages" }, pages),
  onSaving: (failure) => send({ type: "saving", failure }),
  onEmptied: () => send({ type: "emptied" }),
  merge: (pages) => ask({ type: "fold" }, pages)[0]?.attachments[0],
});

/** @type {import("./engine.js").Engine | null} Null while it starts. */
let engine = null;
/** @type {FirstVisit | undefined} */
let firstVisit;
/** What has been learnt about the device, kept for an engine that starts again. */
const facts = {};
let isDrawing = false;
let staleTimer = 0;

/** @type {Record<string, (reply: Reply) => unknown>} */
const effects = {
  render,
  commit: ({ keys, attachments, discard, isFromServer }) => {
    const pages = attachments.map((bytes, index) => ({ key: keys[index], bytes }));
    storage.commit({ pages, discard, isFromServer });
  },
  setAside: ({ positions }) => storage.setAside(positions),
  retrySaving: () => storage.save(),
  preferences: ({ values }) => device.savePreferences(values),
  navigate: ({ hash, replace }) => showAddress(hash, replace),
  back: ({ hash }) => goBack(hash),
  download: ({ name, attachments }) => device.download(name, attachments),
  focus: ({ id }) => document.getElementById(id)?.focus(),
  vibrate: device.vibrate,
  askToBadge: device.askToBadge,
  askToPersist: () => device.askToPersist().then(device.storageFacts).then(learn),
  reload,
  ask: askService,
};

/** @param {Reply} question */
function askService(question) {
  const asker = engine;
  // An engine that has started again since knows nothing of the question.
  answer(question, (message, attachments) => engine === asker && send(message, attachments));
}

async function reload() {
  await storage.save();
  if (!storage.isAtRisk) location.reload();
}

/** @param {Reply} reply */
function render({ attachments, theme, badge, staleIn }) {
  device.showTheme(theme);
  isDrawing = true;
  try {
    drawScreen(root, () => patch(root, decoder.decode(attachments[0])));
  } finally {
    isDrawing = false;
  }
  device.showBadge(badge);
  clearTimeout(staleTimer);
  staleTimer = setTimeout(() => send({ type: "tick" }), staleIn);
}

/** @type {import("./engine.js").Engine} */
function ask(message, attachments) {
  try {
    return engine?.(message, attachments) ?? [];
  } catch (trap) {
    restart(trap);
    return [];
  }
}

/**
 * @param {import("./engine.js").Message} message
 * @param {Uint8Array[]} [attachments]
 */
function send(message, attachments) {
  act(ask(message, attachments));
}

/** @param {Reply[]} replies */
function act(replies) {
  for (const reply of replies) effects[reply.type]?.(reply);
}

/** @type {import("./events.js").Fire} */
function fire(target, event, value = "", file = undefined) {
  const attribute = `data-on-${event}`;
  const listener = target instanceof Element ? target.closest(`[${attribute}]`) : null;
  // An element that has left the page names a handler of an earlier screen.
  if (!listener?.isConnected || isDrawing) return false;
  send({ type: "event", handler: Number(listener.getAttribute(attribute)), value }, file && [file]);
  return true;
}

/** @param {object} news */
function learn(news) {
  Object.assign(facts, news);
  send({ type: "device", ...news });
}

/**
 * Starts the engine from what is saved: on opening, and again should it ever trap.
 * @param {{ restarted: boolean }} options
 * @returns {Promise<void>}
 */
function start({ restarted }) {
  // The screen that it trapped on might make it trap again.
  if (restarted) showAddress("#/", true);
  return storage.load(async (loaded) => {
    try {
      await openEngine(loaded, restarted);
    } catch (error) {
      if (!restarted && error instanceof WebAssembly.RuntimeError) restart(error);
      else giveUp(error);
    }
  });
}

/** @param {unknown} trap */
function restart(trap) {
  console.error(trap);
  engine = null;
  start({ restarted: true });
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  engine = null;
  root.removeAttribute("aria-busy");
  root.textContent = COULD_NOT_START;
}

/** @param {boolean} hasData */
async function newEngine(hasData) {
  if (isAtHand || hasData || firstVisit) return startEngine(await compileWhole());
  firstVisit = new FirstVisit(await startEngine(await compileFirstPart()), {
    onWaiting: () => root.setAttribute("aria-busy", "true"),
    onWhole: (waiting) => {
      root.removeAttribute("aria-busy");
      for (const delivery of waiting) send(...delivery);
    },
    onFailure: giveUp,
  });
  return firstVisit.engine;
}

/**
 * @param {import("./storage.js").Loaded} loaded
 * @param {boolean} restarted
 */
async function openEngine({ pages, failure }, restarted) {
  engine = await newEngine(pages.length > 0);
  const message = {
    type: "start",
    seed: device.randomSeed(),
    hash: location.hash,
    preferences: preferences(),
    device: { ...device.deviceFacts(), ...facts },
    failure,
    restarted,
  };
  // Not through `send`, which would answer a trap by starting again without end.
  act(engine(message, pages));
  if (storage.failure) act(engine({ type: "saving", failure: storage.failure }));
}

function passOnVisibility() {
  if (document.visibilityState === "hidden") return send({ type: "hidden" });
  send({ type: "shown" });
  storage.catchUp();
}

function preferences() {
  return host?.preferences ?? device.loadPreferences();
}

host?.takeOver({ effects, storage, learn });
device.showTheme(preferences().theme ?? "system");
listenForGestures(root, fire);
listenForEvents(root, fire);
listenForNavigation((hash, isBack) => send({ type: isBack ? "back" : "route", hash }));
document.addEventListener("visibilitychange", passOnVisibility);
addEventListener("beforeunload", (event) => {
  if (storage.isAtRisk) event.preventDefault();
});

setTimeout(warmUpLocale);
await start({ restarted: false });
requestAnimationFrame(() => setTimeout(() => send({ type: "rehearse" })));
// The service worker then finds it in the browser's cache.
await firstVisit?.fetchRest();
// The host has the app in its bundle, and keeps the data itself.
if (!host) {
  keepOffline({
    onState: (offline) => learn({ offline }),
    // An engine that cannot start has nothing to lose, and the new version may be its cure.
    onUpdate: () => (engine ? learn({ hasUpdate: true }) : reload()),
  });
  device.storageFacts().then(learn);
}
