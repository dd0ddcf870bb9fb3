import * as grid from "@class2048/grid";
import { type Body, makeRequire, pathsFor } from "../modules.ts";
import { blankGrids } from "./blanks.ts";
import { nodeModule } from "./node-modules.ts";
import { print, record, stop } from "./record.ts";

const bodies = new Map<string, Body | undefined>();

/** The same as `grid`'s, but quicker. The lab makes a board for every trial. */
function emptyGrid(size: number = 4): grid.Grid {
  return typeof size === "number" && blankGrids[size] ? blankGrids[size]() : grid.emptyGrid(size);
}

const gridExports = {
  ...grid,
  emptyGrid,
  printGrid: (board: grid.Grid): void => print(() => grid.formatGrid(board)),
};

/** Reached only for a name that is not there. Without it, a misspelt import would only say "not a function". */
const unknownNames = new Proxy(
  {},
  {
    get(anyObject, name): unknown {
      if (name in anyObject || typeof name !== "string") return Reflect.get(anyObject, name);
      throw stop("import", `${name}, which @class2048/grid does not export`);
    },
  },
);
const gridModule = Object.setPrototypeOf(gridExports, unknownNames);

/** A file with no body is one that did not compile. */
export function define(file: string, body: Body | undefined): void {
  bodies.set(file, body);
}

/** Runs a file and its imports afresh, and gives its exports. */
export function loadFile(file: string): unknown {
  return makeRequire({ resolve: resolveImport, bodyOf, turns: record.turns })(file);
}

function bodyOf(file: string): Body {
  const body = bodies.get(file);
  if (!body) throw stop("syntax", file);
  return body;
}

function resolveImport(name: string, importer: string, line?: number): string | object {
  const library = name === "@class2048/grid" ? gridModule : nodeModule(name);
  if (library) return library;
  const path = resolve(importer, name);
  const isOwn = name.startsWith(".") && `${path}/`.startsWith("src/");
  const file = isOwn && pathsFor(path).find((each) => bodies.has(each));
  if (file) return file;
  const reason = isOwn
    ? "there is no such file in src"
    : "only @class2048/grid and your own files in src can be imported";
  const error = stop("import", `"${name}", but ${reason}`);
  // Imports are linked by code that stands after the file's last line.
  if (line) error.stack = `at <anonymous> (${importer}:${line}:1)`;
  throw error;
}

function resolve(importer: string, name: string): string {
  const parts = importer.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
