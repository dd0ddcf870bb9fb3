import { describe, expect, onTestFinished, test, vi } from "vitest";
import { compileProgram, describeCrash, openSandbox } from "../src/index.ts";

async function call(source, detail = "trace", others = {}) {
  const sandbox = await openSandbox(await compileProgram({ files: { "src/index.ts": source, ...others } }));
  const trial = {
    grid: [
      [2, 0],
      [0, 4],
    ],
    args: [],
    seed: 1,
  };
  return sandbox.run({ name: "move" }, [trial], detail)[0].outcome;
}

const inFunction = (code) => `// line 1\nexport function move(grid: number[][]): void {\n  ${code}\n}\n`;

describe.each(["plain", "trace"])("in a %s run", (detail) => {
  test.each([
    ["syntax", "grid[0 = 1;"],
    ["syntax", "/(?<a>.)(?<a>.)/;"],
    ["throw", "grid[2][0] = 1;"],
    ["throw", "const a = 1; a++;"],
    ["throw", 'throw "oops";'],
    ["throw", "if (grid) throw null;"],
    ["loop", "while (true) {}"],
    ["loop", "for (;;) { try { while (true) {} } catch {} }"],
    ["loop", "while (grid) grid[0][0];"],
    ["built-in", "Object.prototype.toString = () => 1;"],
    ["recursion", "move(grid);"],
    ["memory", "const all = []; while (true) { all.push(new Array(100000).fill(1)); }"],
    ["flood", "while (true) { console.log(grid); }"],
    ["exit", "process.exit(0);"],
    ["built-in", "Array.prototype.push = () => 0;"],
    ["built-in", "JSON.stringify = () => '';"],
    ["built-in", "Object.prototype.toJSON = () => 1;"],
    ["import", 'require("node:fs");'],
  ])("%s is named with its line: %s", async (kind, code) => {
    expect((await call(inFunction(code), detail)).crash).toMatchObject({
      kind,
      location: { file: "src/index.ts", line: 3 },
    });
  });

  test.each([
    ["grid[0][-1] = 0;", "stray-write"],
    ["grid[0].push(0);", "ragged"],
    ["grid[1] = grid[0];", "shared-row"],
    ["grid[-1] = [];", "stray-write"],
    ["grid[0]['01'] = 0;", "stray-write"],
    ["grid[0][2 ** 32] = 0;", "stray-write"],
    ["grid[0] = Object.freeze([8, 2]);", "read-only"],
    ["Object.seal(grid[1]);", "read-only"],
    ["Object.freeze(grid);", "read-only"],
    ["Object.preventExtensions(grid[1]);", "read-only"],
    ["Object.defineProperty(grid[0], 1, { writable: false });", "read-only"],
    ["Object.defineProperty(grid[0], 'length', { writable: false });", "read-only"],
    ["Object.defineProperty(grid[0], 1, { get: () => 0 });", "read-only"],
    ["[grid[0], grid[1]] = structuredClone(Array(2).fill([0, 0]));", "shared-row"],
    ["grid[0].length = 3;", "ragged"],
    ["grid[0].pop();", "ragged"],
    ["grid[0] = Int32Array.of(2, 0);", "ragged"],
    ["grid[0] = Object.setPrototypeOf({ 0: 2, 1: 0, length: 2 }, Array.prototype);", "ragged"],
    ["grid[0].pop(); grid[0].length = 2;", "not-a-number"],
    ["grid[0][1] = false;", "not-a-number"],
    ["grid[0][1] = null;", "not-a-number"],
    ["grid[0][1] = 0n;", "not-a-number"],
    ["delete grid[0][1];", "not-a-number"],
    ["delete grid[0][1]; grid[0].x = 0;", "not-a-number"],
  ])("%s leaves a flaw", async (code, kind) => {
    expect((await call(inFunction(code), detail)).flaw.kind).toBe(kind);
  });

  test.each([
    ["grid[0][0] = 1.5; grid[0][0] += 6.5; grid[0][1] = -0;", [8, 0]],
    ["grid[0] = [2 ** 40, 0.5];", [2 ** 40, 0.5]],
    ["grid[0] = []; grid[0][1] = 8; grid[0][0] = 2;", [2, 8]],
    ["grid[0].x = 1; delete grid[0].x;", [2, 0]],
    ["const big = new Array(1e6).fill(8); grid[0] = big.slice(-2);", [8, 8]],
  ])("%s leaves numbers", async (code, row) => {
    const { grid, flaw } = await call(inFunction(code), detail);
    expect({ grid, flaw }).toEqual({ grid: [row, [0, 4]] });
  });
});

test("each outcome is what its own trial left, however unusual its neighbours", async () => {
  const source = `const row = [0];
    export function move(grid) {
      row[0] = grid[0][0];
      grid[0] = row;
      return [undefined, true, false, -7, 0.5, null, grid, {}, "2"][row[0]];
    }`;
  const sandbox = await openSandbox(await compileProgram({ files: { "src/index.ts": source } }));
  const returned = ["undefined", true, false, -7, 0.5, "null", "an object", "an object", "'2'"];
  const trials = returned.map((_, at) => ({ grid: [[at]], args: [], seed: 1 }));
  expect(sandbox.run({ name: "move" }, trials).map(({ outcome }) => outcome)).toEqual(
    returned.map((each, at) => ({ grid: [[at]], returned: each })),
  );
});

test("an engine starts under another language than its snapshot was taken in", async () => {
  await call(inFunction(""));
  vi.stubGlobal("navigator", { language: "ca-ES-valencia-u-ca-gregory-nu-latn" });
  onTestFinished(() => vi.unstubAllGlobals());
  expect((await call(inFunction("grid[0][1] = 8;"))).grid[0]).toEqual([2, 8]);
});

test("a stuck built-in is stopped", async () => {
  expect((await call(inFunction("new Array(2e9).indexOf(1);"))).crash.kind).toBe("stuck");
});

test("an endless loop is told from the loops around and inside it", async () => {
  const { crash } = await call(
    inFunction(
      "for (const row of grid) {\nlet n = 0;\nwhile (n < 4) {\nfor (const cell of row) { n += 0; }\n}\n}",
    ),
  );
  expect(crash.location.line).toBe(5);
});

test("an endless inner loop with no braces is blamed, not the one around it", async () => {
  const { crash } = await call(
    inFunction("for (const row of grid)\nfor (let n = 0; n < 4; n--)\nrow[0] = 0;"),
  );
  expect(crash.location.line).toBe(4);
});

test.each([
  "namespace Tiles { export const TWO = 2; }\nconst { TWO } = Tiles;",
  "enum Tiles { TWO = 2 }\nconst TWO = import.meta.main ? 0 : Tiles.TWO;",
])("rarer TypeScript runs, and keeps its lines: %j", async (opening) => {
  const { crash } = await call(`${opening}\nexport function move() {\n\nthrow new Error(String(TWO));\n}`);
  expect(crash).toMatchObject({ detail: "Error: 2", location: { line: 5 } });
});

test.each([
  ["while (true) {}", "loop"],
  ['import fs from "node:fs"; fs.rmSync("x");', "import"],
  ['import { slide } from "../../rules/src/index.ts"; slide();', "import"],
  ['import { printgrid } from "@class2048/grid"; printgrid([]);', "import"],
])("on load, %s is %s", async (code, kind) => {
  expect((await call(`${code}\nexport function move() {}`)).crash).toMatchObject({
    kind,
    location: { line: 1 },
  });
});

test("a missing export suggests the near name", async () => {
  expect(describeCrash("move", (await call("export function mvoe() {}")).crash)).toContain("mvoe");
});

test("cells that are not numbers are shown as code", async () => {
  const { grid } = await call(inFunction('grid[0] = ["2", NaN]; grid[1][0] = undefined;'), "plain");
  expect(grid).toEqual([
    ["'2'", "NaN"],
    ["undefined", 4],
  ]);
});

test("ordinary habits work", async () => {
  const source = `import fs from "node:fs";
    import { printGrid } from "@class2048/grid";
    import { double } from "./helpers.js";
    export const move = (grid: string): void => {
      const copy = structuredClone(grid);
      console.log("copy", copy, { a: "b" });
      console.table(copy);
      printGrid(copy);
      grid[0][0] = double(copy[0][0]);
    };`;
  const files = { "src/helpers.ts": "export const double = (n) => 2 * n;", "src/scratch.ts": "not ( code" };
  const { grid, prints } = await call(source, "trace", files);
  expect(grid[0]).toEqual([4, 0]);
  expect(prints.slice(0, 5)).toEqual([
    "copy [[2, 0], [0, 4]] { a: 'b' }",
    "0 |    2    0",
    "1 |    0    4",
    "=============",
    "|   2 |     |",
  ]);
});

test.each([
  "const own = {}; own.toString = () => 'mine';",
  "const text = `\nwhile (true) {\n`; if (text.length !== 16) throw text;",
])("%j is left alone", async (code) => {
  expect((await call(inFunction(code))).crash).toBeUndefined();
});

test("code too deeply nested for the engine is its own problem", async () => {
  const { crash } = await call(inFunction(`grid = ${"[".repeat(20_000)}${"]".repeat(20_000)};`));
  expect(["syntax", "recursion"]).toContain(crash.kind);
});

test("a limit on the total stops code that is slow on every board", async () => {
  const files = { "src/index.ts": inFunction("for (let n = 0; n < 300_000; n++) {}") };
  const sandbox = await openSandbox(await compileProgram({ files }), { limitsTotal: true });
  const attempts = sandbox.run({ name: "move" }, new Array(1000).fill({ grid: [[0]], args: [], seed: 1 }));
  expect(attempts.at(-1).outcome.crash.kind).toBe("slow");
});

test("prints are capped", async () => {
  expect((await call(inFunction("for (let n = 0; n < 5000; n++) console.log(n);"))).prints).toHaveLength(41);
});

test("an error in a helper file is placed there", async () => {
  const outcome = await call('import { help } from "./help";\nexport const move = () => help();', "plain", {
    "src/help.ts": "type A = 1;\n\nexport function help() {\n  missing();\n}",
  });
  expect(outcome.crash.location).toEqual({ file: "src/help.ts", line: 4 });
});

test("indexes outside the grid are noted, but not a built-in's own", async () => {
  const { outOfBounds } = await call(
    inFunction("grid[0].unshift(0); grid[0].pop();\nconst past = grid[1][2];"),
  );
  expect(outOfBounds).toEqual([
    { action: "reads", indexes: ["1", "2"], outside: "column", location: { file: "src/index.ts", line: 4 } },
  ]);
});
