// Runs students' code with no sandbox, for `play --direct`. Paths and lines are kept, for a debugger.
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext, runInThisContext } from "node:vm";
import { findOwnModule } from "@class2048/loader";
import { toBody } from "../compile/compile.ts";
import { bodyScript } from "../compile/link-imports.ts";
import { parseFile } from "../compile/parse.ts";
import { type Body, makeRequire, pathsFor } from "../modules.ts";

const TIMEOUT_MS = 1100;

function resolveImport(name: string, importer: string): string | object {
  if (name.startsWith("@class2048/")) return findOwnModule(name);
  if (!name.startsWith(".")) return createRequire(importer)(name);
  const paths = pathsFor(resolve(dirname(importer), name));
  const found = paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  if (!found) throw new Error(`${importer} imports "${name}", and there is no such file.`);
  return resolve(found);
}

function bodyOf(path: string): Body {
  const parsed = parseFile(readFileSync(path, "utf8"), path);
  if ("problem" in parsed) throw new Error(`${path}, line ${parsed.line}: ${parsed.problem}`);
  return runInThisContext(bodyScript(toBody(parsed)), { filename: pathToFileURL(path).href });
}

export function requireTypeScript(path: string): unknown {
  return makeRequire({ resolve: resolveImport, bodyOf })(path);
}

/** Stops a job after about a second. No mark depends on it. node:vm is used for its timeout alone, and not as a boundary. */
export function withBackstop<Result>(job: () => Result): Result {
  return runInNewContext("job()", { job }, { timeout: TIMEOUT_MS });
}
