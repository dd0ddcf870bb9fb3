import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { bundle } from "@class2048/loader";
import { findTask, GROUPS_AND_LAB, groupOf } from "@class2048/rules";
import { NODE_HOST } from "@class2048/sandbox";
import { SAMPLES, solutionOf } from "@class2048/test-kit";
import { launchBrowser, skipsBrowser } from "@class2048/test-kit/browser";
import { beforeAll, describe, expect, test } from "vitest";
import { readEngineFiles } from "../../tools/sandbox/src/node/engine-files.ts";
import { gradeInStages } from "../src/core/index.ts";
import { FIXTURES_FOLDER, fixtureFiles, loadSettings } from "../src/workspace/load-settings.ts";

const attempts = ["right", "wrong"].flatMap((kind) =>
  readdirSync(join(SAMPLES, "attempts", kind)).map((file) => [
    file,
    groupOf(findTask(file.split("-")[0]).id).id,
    readFileSync(join(SAMPLES, "attempts", kind, file), "utf8"),
  ]),
);
const moveRight = (body) => `export function moveRight(grid) {\n${body}\n}`;
const PROGRAMS = [
  ...attempts,
  ["the lab", "lab", solutionOf("lab")],
  ["endless recursion", "2", moveRight("moveRight(grid);")],
  ["recursion through a built-in", "2", moveRight("grid.forEach(() => moveRight(grid));")],
  ["a stuck built-in", "2", moveRight("new Array(2e9).indexOf(1);")],
  ["endless allocation", "2", moveRight("const all = []; for (;;) all.push(new Array(1e5).fill(0));")],
  [
    "an enum in a namespace",
    "2",
    `namespace N { export enum E { Gap } }\n${moveRight("grid[0][0] = N.E.Gap;")}`,
  ],
  ["a decorator", "2", `@sealed class A {}\n${moveRight("")}`],
  ["the deepest brackets that load", "2", moveRight(`${"[".repeat(95)}${"]".repeat(95)};`)],
  ["brackets that are too deep", "2", moveRight(`${"[".repeat(5000)}${"]".repeat(5000)};`)],
  ["a syntax error", "2", moveRight("grid[0 = 1;")],
];

describe.skipIf(skipsBrowser)("a Chromium worker gives Node's record", () => {
  const settings = loadSettings({});
  const fixtureTexts = fixtureFiles(FIXTURES_FOLDER).map((name) =>
    readFileSync(join(FIXTURES_FOLDER, name), "utf8"),
  );
  const open = {};

  beforeAll(async () => {
    const { wasm, guestCode } = await readEngineFiles();
    const script = readFileSync(await bundle(new URL("./worker.ts", import.meta.url), "browser"));
    const files = { "/engine.wasm": wasm, "/guest.js": guestCode, "/worker.js": script };
    const server = createServer(({ url }, reply) => {
      reply.setHeader("content-type", url === "/" ? "text/html" : "text/javascript").end(files[url]);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const browser = await launchBrowser();
    open.page = await browser.newPage();
    await open.page.goto(`http://127.0.0.1:${server.address().port}/`);
    return () => browser.close().then(() => server.close());
  });

  test.each(PROGRAMS)("%s", async (_, groupId, source) => {
    const group = GROUPS_AND_LAB.find(({ id }) => id === groupId);
    const inWorker = open.page.evaluate(
      (job) =>
        new Promise((onmessage, onerror) => {
          globalThis.worker ??= new Worker("worker.js", { type: "module" });
          Object.assign(worker, { onmessage: ({ data }) => onmessage(data), onerror }).postMessage(job);
        }),
      { groupId, source, fixtureTexts },
    );
    const { result: inNode } = await gradeInStages(
      NODE_HOST,
      group,
      { sources: { files: { "src/index.ts": source } } },
      settings,
    );
    expect(JSON.parse(await inWorker)).toEqual(JSON.parse(JSON.stringify(inNode)));
  });
});
