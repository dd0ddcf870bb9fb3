// Node 20 cannot run TypeScript, so this one package is JavaScript, typed in its comments.
import { pathToFileURL } from "node:url";
import { bundle, cachedFile } from "./cache.js";

export { findOwnModule } from "./own-modules.js";
export { bundle, cachedFile };

/**
 * Imports a TypeScript file.
 * @template Exports
 * @param {URL} entry
 * @returns {Promise<Exports>}
 */
export async function importTypeScript(entry) {
  return import(pathToFileURL(await bundle(entry, "node")).href);
}

/**
 * Runs a TypeScript file on a thread of its own.
 * @param {URL} entry
 * @param {import("node:worker_threads").WorkerOptions} [options]
 * @returns {Promise<import("node:worker_threads").Worker>}
 */
export async function startWorker(entry, options) {
  // Most runs start no thread, and this module takes a while to load.
  const { Worker } = await import("node:worker_threads");
  return new Worker(await bundle(entry, "node"), options);
}
