import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { makeClass, pathOf, solutionOf, start, until, writeFiles } from "@class2048/test-kit";
import { expect, onTestFinished, test } from "vitest";

test.each([["--watch"], ["--watch", "--poll"]].map((flags) => ({ flags })))(
  "$flags follows every kind of save",
  async ({ flags }) => {
    const from = makeClass();
    const file = join(from, pathOf("4"));
    const child = start(["grade", "4", "--from", from, "--format", "json", ...flags]);
    onTestFinished(() => child.kill());
    let latest = "";
    createInterface({ input: child.stdout }).on("line", (line) => {
      const [{ status, findings }] = JSON.parse(line).groups[0].functions;
      latest = findings[0]?.kind ?? status;
    });
    const becomes = (verdict) => until(verdict, () => latest === verdict);

    await becomes("pass");
    writeFileSync(file, "export function combineRight() {}");
    await becomes("wrong-result");
    writeFileSync(`${file}~`, solutionOf("4"));
    renameSync(`${file}~`, file);
    await becomes("pass");
    rmSync(dirname(dirname(file)), { recursive: true });
    await becomes("missing");
    writeFiles(from, { [pathOf("4")]: "export function combineRight( {" });
    await becomes("syntax");
    writeFileSync(file, "export function combineRight() { new Array(2e9).indexOf(1); }");
    await until("the stuck code's verdict", () => latest !== "syntax");
    writeFileSync(file, "export function combineRight() {}");
    writeFileSync(file, solutionOf("4"));
    await becomes("pass");
    rmSync(from, { recursive: true });
    await becomes("missing");
    writeFiles(from, { [pathOf("4")]: solutionOf("4") });
    await becomes("pass");
    expect(child.exitCode).toBeNull();
  },
);

test("--watch offers help once one failure has stood for three saves", async () => {
  const attempt = (tried) => `export function moveRight() { console.log("try ${tried}"); }`;
  const from = makeClass({ 2: attempt(1) });
  const child = start(["grade", "2", "--from", from, "--watch"]);
  onTestFinished(() => child.kill());
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  for (const tried of [1, 2, 3]) {
    expect(output).not.toContain("hint moveRight");
    writeFiles(from, { [pathOf("2")]: attempt(tried) });
    await until(`try ${tried}`, () => new RegExp(`> try ${tried}.*Watching`, "s").test(output));
  }
  expect(output).toMatch(/Help: .*hint.* moveRight/);
});
