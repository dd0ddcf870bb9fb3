// Takes the place of index.js in a prebuilt tool, where the entries are inside the one file.
import { fileURLToPath } from "node:url";
import { isMainThread, Worker } from "node:worker_threads";
import { fromRoot } from "./own-modules.js";

export { findOwnModule } from "./own-modules.js";

/** @type {Record<string, () => Promise<unknown>>} */
let entries = {};
let toolUrl = "";

/**
 * Runs the first entry, or the one that this thread was started for.
 * @param {typeof entries} table
 * @param {string} url
 * @returns {Promise<unknown>}
 */
export function start(table, url) {
  entries = table;
  toolUrl = url;
  return entries[isMainThread ? Object.keys(entries)[0] : process.argv[2]]();
}

/** @param {URL} entry @returns {Promise<unknown>} */
export function importTypeScript(entry) {
  return entries[fromRoot(fileURLToPath(entry))]();
}

/**
 * @param {URL} entry
 * @param {import("node:worker_threads").WorkerOptions} [options]
 * @returns {Promise<Worker>}
 */
export async function startWorker(entry, options) {
  return new Worker(new URL(toolUrl), { ...options, argv: [fromRoot(fileURLToPath(entry))] });
}
