// Node 20 cannot run TypeScript, so this one package is JavaScript, typed in its comments.

import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @typedef {"node" | "sandbox" | "browser" | "worker"} Platform */

const CACHE = fileURLToPath(new URL("../../../node_modules/.cache/class2048", import.meta.url));

/**
 * Bundles a file with all that it imports, and returns the bundle's path.
 * @param {URL} entry
 * @param {Platform} platform
 * @returns {Promise<string>}
 */
export function bundle(entry, platform) {
  const id = createHash("sha256").update(`${platform} ${entry.href}`).digest("hex").slice(0, 12);
  return cachedFile(`${basename(entry.pathname, ".ts")}-${id}.mjs`, async () =>
    (await import("./compile.js")).compile(fileURLToPath(entry), platform),
  );
}

/**
 * The path of a file that `make` gives. It is used again only while every one of its inputs is unchanged.
 * @param {string} name
 * @param {() => Promise<{ code: string | Uint8Array, inputs: string[] }>} make
 * @returns {Promise<string>}
 */
export async function cachedFile(name, make) {
  const path = join(CACHE, name);
  if (isFresh(path)) return path;

  const startedAt = Date.now();
  const { code, inputs } = await make();
  const editedMeanwhile = inputs.some((input) => fs.statSync(input).ctimeMs >= startedAt);
  try {
    fs.mkdirSync(CACHE, { recursive: true });
    replaceFile(path, code);
    const stamps = Object.fromEntries([path, ...inputs].map((file) => [file, stamp(file)]));
    if (!editedMeanwhile) replaceFile(`${path}.json`, JSON.stringify(stamps));
    return path;
  } catch {
    // A global install may be read-only.
    const folder = fs.mkdtempSync(join(tmpdir(), "class2048-"));
    process.once("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
    fs.writeFileSync(join(folder, name), code);
    return join(folder, name);
  }
}

/** @param {string} path @returns {boolean} */
function isFresh(path) {
  try {
    const stamps = JSON.parse(fs.readFileSync(`${path}.json`, "utf8"));
    return Object.entries(stamps).every(([file, known]) => stamp(file) === known);
  } catch {
    return false;
  }
}

/** @param {string} path @returns {string} */
function stamp(path) {
  const { size, mtimeMs, ctimeMs } = fs.statSync(path);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

/** Another process may be reading the file. @param {string} path @param {string | Uint8Array} text @returns {void} */
function replaceFile(path, text) {
  const draft = `${path}.${randomUUID()}`;
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, path);
}

export { findOwnModule } from "./own-modules.js";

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
