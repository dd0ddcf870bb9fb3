import * as grid from "@class2048/grid";
import { blankGrid } from "./blanks.ts";
import { nodeModule } from "./node-modules.ts";
import { print, record } from "./record.ts";
import { stop } from "./stop.ts";

interface Module {
  exports: unknown;
}
type Body = (exports: unknown, require: (name: string) => unknown, module: Module, turns: number[]) => void;

const bodies = new Map<string, Body | undefined>();
const loaded = new Map<string, Module>();

/** The same as `grid`'s, but quicker. The lab makes a board for every trial. */
function emptyGrid(size: number = 4): grid.Grid {
  return Number.isInteger(size) && size >= 0 && size <= 8 ? blankGrid(size) : grid.emptyGrid(size);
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
      if (name in anyObject || typeof name !== "string" || name === "__esModule")
        return Reflect.get(anyObject, name);
      throw stop("import", `${name}, which @class2048/grid does not export`);
    },
  },
);
const gridModule = Object.setPrototypeOf(gridExports, unknownNames);

/** A file with no body is one that did not compile. */
export function define(file: string, body: Body | undefined): void {
  bodies.set(file, body);
}

export function forgetModules(): void {
  loaded.clear();
}

export function requireFile(file: string): unknown {
  const known = loaded.get(file);
  if (known) return known.exports;
  const body = bodies.get(file);
  if (!body) throw stop("syntax", file);
  const module: Module = { exports: {} };
  loaded.set(file, module);
  body(module.exports, (name) => requireFrom(file, String(name)), module, record.turns);
  return module.exports;
}

function requireFrom(importer: string, name: string): unknown {
  if (name === "@class2048/grid") return gridModule;
  const ofNode = nodeModule(name);
  if (ofNode) return ofNode;
  const path = resolve(importer, name);
  if (!name.startsWith(".") || !`${path}/`.startsWith("src/")) {
    throw stop("import", `"${name}", but only @class2048/grid and your own files in src can be imported`);
  }
  const guesses = [path, path.replace(/js$/, "ts"), `${path}.ts`, `${path}.js`, `${path}/index.ts`];
  const file = guesses.find((guess) => bodies.has(guess));
  if (!file) throw stop("import", `"${name}", but there is no such file in src`);
  return requireFile(file);
}

function resolve(importer: string, name: string): string {
  const parts = importer.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
