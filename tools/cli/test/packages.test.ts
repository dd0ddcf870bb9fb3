// The workspace's packages: what they export, and which way they import.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@class2048/common";
import { runProgram, tempFolder, writeFiles } from "@class2048/test-kit";
import { expect, test } from "vitest";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const foldersIn = (parent) => readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name));

const PACKAGES = new Map(
  [join(ROOT, "grader"), ...foldersIn("packages"), ...foldersIn("tools")]
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, ...readJson(folder, "package.json") }))
    .map((each) => [each.name, each]),
);

// What students' code imports, and what the game and their own tests import from it.
const PUBLIC_VALUES = {
  grid: [
    "GridError",
    "clearGrid",
    "copyGrid",
    "emptyGrid",
    "formatGrid",
    "parseGrid",
    "printGrid",
    "seededRandom",
    "todo",
  ],
  "group1-random": ["addRandom", "makeRandomGrid"],
  "group2-move-right": ["moveRight"],
  "group3-move-down": ["moveDown"],
  "group4-combine-right": ["combineRight"],
  "group5-combine-down": ["combineDown"],
  "group6-flip": ["flipHorizontally", "flipVertically"],
  "group7-game-over": ["isFull", "isOver"],
  lab: ["TwentyFortyEight"],
};
const GRID_TYPES = [
  "AddRandom",
  "CombineDown",
  "CombineRight",
  "FlipHorizontally",
  "FlipVertically",
  "GameFunctions",
  "Grid",
  "IsFull",
  "IsOver",
  "MakeRandomGrid",
  "MoveDown",
  "MoveRight",
  "Random",
];

function entryOf(name) {
  const { folder, exports } = PACKAGES.get(`@class2048/${name}`);
  return join(folder, exports["."] ?? exports);
}

test.each(Object.entries(PUBLIC_VALUES))("%s keeps its released values", async (name, values) => {
  const entry = await import(entryOf(name));
  expect(values.filter((value) => entry[value] === undefined)).toEqual([]);
});

test("grid keeps its released types", async () => {
  const folder = writeFiles(tempFolder(), {
    "types.ts": `export type { ${GRID_TYPES} } from ${JSON.stringify(entryOf("grid"))};`,
    "tsconfig.json": JSON.stringify({
      extends: join(ROOT, "tsconfig.base.json"),
      compilerOptions: { typeRoots: [join(ROOT, "node_modules", "@types")] },
    }),
  });
  const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  expect(await runProgram(process.execPath, [tsc, "-p", folder])).toMatchObject({ code: 0, stdout: "" });
});

// Circles between files are a lint error. pnpm links only the packages that a manifest names.
test("no package depends on itself through others", () => {
  const circlesFrom = (name, path) => {
    if (path.includes(name)) return [[...path, name].join(" > ")];
    const { dependencies, devDependencies } = PACKAGES.get(name);
    return Object.keys({ ...dependencies, ...devDependencies })
      .filter((each) => PACKAGES.has(each))
      .flatMap((each) => circlesFrom(each, [...path, name]));
  };
  expect([...PACKAGES.keys()].flatMap((name) => circlesFrom(name, []))).toEqual([]);
});
