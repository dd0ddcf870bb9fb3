import { mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { bundle } from "../src/index.js";

test("a bundle is kept until any file in it changes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "class2048 loader "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const helper = join(folder, "helper.ts");
  const write = (text) => {
    writeFileSync(helper, `export const word: string = "${text}";`);
    utimesSync(helper, 1000, 1000);
  };
  write("old word");
  writeFileSync(join(folder, "main.ts"), 'export { word } from "./helper.ts";');
  // A file that changed in the millisecond that a build began counts as edited during it.
  await expect.poll(() => Date.now()).toBeGreaterThan(statSync(join(folder, "main.ts")).ctimeMs);
  const build = () => bundle(pathToFileURL(join(folder, "main.ts")), "node");

  const builtAt = statSync(await build()).mtimeMs;
  expect(statSync(await build()).mtimeMs).toBe(builtAt);
  write("new word");
  expect(readFileSync(await build(), "utf8")).toContain("new word");
}, 60_000);
