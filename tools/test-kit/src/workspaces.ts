import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, writeFiles } from "@class2048/common";
import { GROUPS_AND_LAB } from "@class2048/rules";

export const SAMPLES: string = join(ROOT, "fixtures", "samples");

const made: string[] = [];
process.once("exit", () => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

// vitest ends its workers with a signal, which would skip the clean-up.
process.once("SIGTERM", () => process.exit());

/** The name has spaces in it, as users' folders do. */
export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "class2048 test ")));
  made.push(folder);
  return folder;
}

/** A path inside a group's package, from the top of a workspace. */
export function pathOf(groupId: string, file: string = "src/index.ts"): string {
  return `packages/${GROUPS_AND_LAB.find((group) => group.id === groupId)?.package}/${file}`;
}

export function solutionOf(groupId: string): string {
  return readFileSync(join(ROOT, pathOf(groupId)), "utf8");
}

/** A right answer for tests to edit. Unlike a solution, its text never changes. */
export function baseOf(groupId: string): string {
  return readFileSync(join(SAMPLES, "bases", `${groupId}.ts`), "utf8");
}

export function starterOf(groupId: string): string {
  return readFileSync(join(ROOT, pathOf(groupId, "starter/index.ts")), "utf8");
}

/** A folder for --from: the solved class, but for the sources given by group id. */
export function makeClass(sources: Record<string, string | Uint8Array> = {}): string {
  const files = GROUPS_AND_LAB.map(({ id }) => [pathOf(id), sources[id] ?? solutionOf(id)]);
  return writeFiles(tempFolder(), Object.fromEntries(files));
}

/** A path among the files that a release stored. Tests only read them. */
export function releasedPath(release: string, path: string = ""): string {
  return join(SAMPLES, "released", release, path);
}

export function releasedText(release: string, path: string): string {
  return readFileSync(releasedPath(release, path), "utf8");
}

/** A copy of a release's classroom folder, which a server may write to. */
export function releasedClassroom(release: string): string {
  const folder = tempFolder();
  cpSync(releasedPath(release, "classroom"), folder, { recursive: true });
  return folder;
}
