import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { compileProgram, openSandbox, withoutMarkers, withRecording } from "../src/index.ts";
import { PROGRAMS } from "./programs.ts";

const CASES = Object.entries(PROGRAMS).map(([name, program], at) => {
  const [index, others] = [program].flat();
  return { name, at, files: { "index.ts": index, ...others } };
});
const folder = mkdtempSync(join(tmpdir(), "class2048 compile "));
let inNode: string[];

// What each should give comes from Node's own modules, after another compiler has dropped the types.
beforeAll(() => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const { at, files } of CASES) {
    mkdirSync(join(folder, `${at}`));
    for (const [file, text] of Object.entries(files)) {
      const code = file.endsWith(".ts") ? transformSync(text, { loader: "ts" }).code : text;
      writeFileSync(join(folder, `${at}`, file.replace(/ts$/, "js")), code);
    }
  }
  const script = `for (let at = 0; at < ${CASES.length}; at++)
    console.log(JSON.stringify((await import("./" + at + "/index.js")).result));`;
  const args = ["--no-warnings", "--input-type=module", "-e", script];
  inNode = execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).split(/\r?\n/);
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

function compile(files) {
  const inSrc = Object.entries(files).map(([file, text]) => [`src/${file}`, text]);
  return compileProgram({ files: Object.fromEntries(inSrc) });
}

test.each(CASES)("as in Node, and on the same lines: $name", async ({ at, files }) => {
  const ending = `\nimport * as own from "./index.js"; console.log(JSON.stringify(own.result));\nthrow 1;`;
  const source = files["index.ts"] + ending;
  const program = await compile({ ...files, "index.ts": source });
  const { loadPrints, loadCrash } = await openSandbox(program);
  expect(loadCrash).toMatchObject({ kind: "throw", location: { line: source.split("\n").length } });
  expect(loadPrints).toEqual([inNode[at]]);
  for (const copy of [withoutMarkers(program), withRecording(program).program])
    expect((await openSandbox(copy)).loadPrints).toEqual(loadPrints);
});

test.each([
  ["exports.f = () => require('./a').n;", "exports.n = 4;"],
  ["const a = require('./a'); module.exports = { f: () => a.n };", "export const n = 4;"],
  ["import a, { n } from './a'; export const f = () => a.n + n;", "module.exports = { n: 2 };"],
  ["import a from './a'; export const f = a;", "exports.__esModule = true; exports.default = () => 4;"],
  ["import a = require('./a'); export = { f: a };", "export = () => 4;"],
  [
    "const n = 0; namespace A.B { export let n = 1 } namespace A.B { n++; export const o = { n } } namespace A { export const f = () => B.o.n + B.n } export const { f } = A;",
    "",
  ],
  ["export * from './a';", "exports.f = () => 4;"],
  ["export function f() { return 4; } module.exports = { f }; exports.f = f;", ""],
  ["export const n = 4; exports.f = () => n; if (require.main === module) throw 1;", ""],
  [
    "import grid, * as all from '@class2048/grid'; export const f = () => grid.copyGrid(all.emptyGrid()).length;",
    "",
  ],
  [
    "export { Grid } from '@class2048/grid'; import { Grid } from './a'; import { Grid } from './a'; export const f = (): Grid => 4;",
    "",
  ],
  [
    "class A { private constructor<T>() {} abstract n = 1; override m(a?: 1, b: 2) {} } export const f = () => 4;",
    "",
  ],
])("CommonJS, shared namespaces and wrong types run: %s", async (index, a) => {
  const sandbox = await openSandbox(await compile({ "index.ts": index, "a.ts": a }));
  expect(sandbox.run({ name: "f" }, [{ grid: [], args: [], seed: 1 }])[0].outcome).toEqual({
    grid: [],
    returned: 4,
  });
});

test.each([
  ["@sealed class A {}", "a decorator cannot be used here"],
  ["class A { accessor n = 1 }", "an accessor field cannot be used here"],
  ["{ using a = null }", "a using declaration cannot be used here"],
  ["let a = 1 /* one */ two;", '"two" was not expected here', { column: 21, length: 3 }],
  ["f('日本', , 1);", '"," was not expected here', { column: 9, length: 1 }],
  ["let a = 1 größe;", '"größe" was not expected here', { column: 11, length: 5 }],
  ["let a; let a: 1;", "Identifier 'a' has already been declared"],
  ["f(1,", "it ends in the middle of something"],
])("%s is refused, with its line", async (code, detail, spot = undefined) => {
  const { loadCrash } = await openSandbox(await compile({ "index.ts": `type A = 1;\n${code}\n` }));
  expect(loadCrash).toMatchObject({ kind: "syntax", detail, location: { line: 2 }, spot });
});
