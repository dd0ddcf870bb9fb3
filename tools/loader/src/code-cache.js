// Runs a bundle with the bytecode that V8 made of it in an earlier run. Node 20 can do that only for a script.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { replaceFile } from "./cache.js";

const HASH_BYTES = 20;

/** For each script that had to be compiled. @type {(() => void)[]} */
const savers = [];

/**
 * V8 checks little more than the length of the source, and would run stale or damaged bytecode.
 * @param {Uint8Array} source
 * @param {Uint8Array} bytecode
 * @returns {Buffer}
 */
function hashOf(source, bytecode) {
  return createHash("sha1")
    .update(`${process.version} ${process.arch}`)
    .update(source)
    .update(bytecode)
    .digest();
}

/** @param {string} path @param {Uint8Array} source @returns {Buffer | undefined} */
function readBytecode(path, source) {
  try {
    const saved = readFileSync(path);
    const bytecode = saved.subarray(HASH_BYTES);
    return hashOf(source, bytecode).equals(saved.subarray(0, HASH_BYTES)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path A bundle for the platform "command".
 * @param {object} loader What it gets for "@class2048/loader".
 * @returns {unknown} Its exports.
 */
export function runScript(path, loader) {
  const source = readFileSync(path);
  const cachePath = `${path}.v8`;
  const cachedData = readBytecode(cachePath, source);
  const script = new Script(source.toString(), { filename: path, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    savers.push(() => {
      const bytecode = script.createCachedData();
      replaceFile(cachePath, Buffer.concat([hashOf(source, bytecode), bytecode]));
    });
  }
  const require = createRequire(path);
  const module = { exports: {} };
  const requireOrLoader = (/** @type {string} */ name) =>
    name === "@class2048/loader" ? loader : require(name);
  script.runInThisContext()(module, requireOrLoader, pathToFileURL(path).href);
  return module.exports;
}

/** Only what has run so far is compiled, so this is for the end of a run that did its job. @returns {void} */
export function saveBytecode() {
  try {
    for (const save of savers.splice(0)) save();
  } catch {
    // A global install may be read-only.
  }
}
