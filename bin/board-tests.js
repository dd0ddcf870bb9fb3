// @ts-nocheck: a students' copy has no types for Node.
// Makes a vitest test of each board. The grader runs them, so both give one verdict, and an endless loop is stopped.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test } from "vitest";

const TOOL = fileURLToPath(new URL("class2048.js", import.meta.url));

/**
 * Adds a test for each example board of a package, and for each case in its boards.yaml.
 * @param {string} name The package's folder.
 * @returns {void}
 */
export function testBoards(name) {
  const ran = spawnSync(process.execPath, [TOOL, "test-boards", name], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (ran.status !== 0) fail(ran.stderr || String(ran.error));
  for (const { name, failure } of JSON.parse(ran.stdout))
    test(name, () => {
      if (failure) fail(failure);
    });
}

/** With no stack, which would only point at this file. */
function fail(message) {
  throw Object.assign(new Error(message), { name: "Failed", stack: "" });
}
