import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { ROOT } from "@class2048/common";
import { GROUPS_AND_LAB } from "@class2048/rules";
import { runProgram, solutionOf, starterOf, tempFolder } from "@class2048/test-kit";
import { expect } from "vitest";

/** Every file's text by its path, but for what is installed. */
export function readTree(folder, top = folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== "node_modules");
  return Object.assign(
    {},
    ...entries.map((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return readTree(path, top);
      return {
        [relative(top, path).replaceAll("\\", "/")]: readFileSync(
          path,
          path.endsWith(".wasm") ? "base64" : "utf8",
        ),
      };
    }),
  );
}

export function copyCheckout() {
  const folder = tempFolder();
  const isWanted = (path) => !/^(node_modules|\.git|\.turbo|\.class2048)$/.test(basename(path));
  cpSync(ROOT, folder, { recursive: true, filter: isWanted });
  return folder;
}

/** Lets a copy of the checkout run, with a cache of its own. */
export function linkLibraries(checkout) {
  mkdirSync(join(checkout, "node_modules"));
  for (const name of readdirSync(join(ROOT, "node_modules")).filter((each) => !each.startsWith("."))) {
    symlinkSync(join(ROOT, "node_modules", name), join(checkout, "node_modules", name), "junction");
  }
}

export async function succeed(program, args, options) {
  const { code, stdout, stderr } = await runProgram(program, args, options);
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const squeeze = (text) => text.replace(/\s/g, "");

/** Each stretch of five lines of a solution that its starter lacks. */
const GIVEAWAYS = GROUPS_AND_LAB.flatMap(({ id }) => {
  const lines = solutionOf(id).split("\n");
  const stretches = lines.map((_, at) => squeeze(lines.slice(at, at + 5).join("")));
  return stretches.filter((text) => text.length > 80 && !squeeze(starterOf(id)).includes(text));
});

export function filesWithSolutions(files) {
  const givesAway = (text) => GIVEAWAYS.some((giveaway) => text.includes(giveaway));
  return Object.keys(files).filter((path) => givesAway(squeeze(files[path])));
}

export function expectNothingPrivate(files) {
  expect(filesWithSolutions(files)).toEqual([]);
  expect(Object.keys(files).filter((path) => /sourceMappingURL=data:[^,]*,\w{40}/.test(files[path]))).toEqual(
    [],
  );
  const isStudentsTest = (path) => /^packages\/(group[^/]+|lab)\/test\/index\.test\.ts$/.test(path);
  const isPrivate = (path) =>
    /\.map$|\.test\.|(^|\/)(samples|test|test-kit|bench|\.git|\.cache)\//.test(path);
  expect(Object.keys(files).filter((path) => isPrivate(path) && !isStudentsTest(path))).toEqual([]);
}
