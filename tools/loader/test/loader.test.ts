import { mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { bundle, importTypeScript, saveBytecode } from "../src/index.js";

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
  await sleep(20);
  const build = () => bundle(pathToFileURL(join(folder, "main.ts")), "node");

  const builtAt = statSync(await build()).mtimeMs;
  expect(statSync(await build()).mtimeMs).toBe(builtAt);
  write("new word");
  expect(readFileSync(await build(), "utf8")).toContain("new word");
}, 60_000);

test("a command never runs bytecode that is stale or damaged", async () => {
  const folder = mkdtempSync(join(tmpdir(), "class2048 loader "));
  const entry = pathToFileURL(join(folder, "command.ts"));
  const write = (text) => writeFileSync(entry, `export const word = (): string => "${text}";`);
  const run = async () => (await importTypeScript(entry, "command")).word();
  write("old word");
  await sleep(20);
  const script = await bundle(entry, "command");
  const bytecode = `${script}.v8`;
  onTestFinished(() => {
    for (const path of [folder, script, `${script}.json`, bytecode]) rmSync(path, { recursive: true });
  });

  expect(await run()).toBe("old word");
  saveBytecode();
  writeFileSync(bytecode, readFileSync(bytecode, "latin1").replace("old word", "bad word"), "latin1");
  expect(readFileSync(bytecode, "latin1")).toContain("bad word");
  expect(await run()).toBe("old word");

  saveBytecode();
  const savedAt = statSync(bytecode).mtimeMs;
  expect(await run()).toBe("old word");
  saveBytecode();
  expect(statSync(bytecode).mtimeMs).toBe(savedAt);

  write("new word");
  expect(await run()).toBe("new word");
}, 60_000);
