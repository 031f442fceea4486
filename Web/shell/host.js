// The iPhone host, where the app runs inside it. A browser runs nothing of host/.

/** @type {Awaited<ReturnType<typeof import("./host/index.js").connect>> | undefined} */
export let host;

/** Resolves once `host` is set, if it is going to be. */
export async function findHost() {
  const port = Reflect.get(window, "webkit")?.messageHandlers?.nonzero;
  if (port) host = await (await import("./host/index.js")).connect(port);
}
