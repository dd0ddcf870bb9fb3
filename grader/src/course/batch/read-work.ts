import { posix } from "node:path";
import { decodeText, UserError } from "@class2048/common";
import { ENTRY, isSourcePath, MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "@class2048/sandbox";
import { NOTES_FILE, OWN_BOARDS_FILE, type Work } from "../../core/intake/work.ts";
import type { Entry } from "../../workspace/submissions/entries.ts";

export async function readText(entry: Entry): Promise<string> {
  if (entry.size <= MAX_SOURCE_BYTES) return decodeText(await entry.read());
  const limit = `${MAX_SOURCE_BYTES / 1000} KB`;
  throw new UserError(
    `${posix.basename(entry.path)} is over the limit of ${limit}. Check that it is the right file.`,
  );
}

/** Reads the package around a main file, which becomes src/index.ts whatever it was called. */
export async function readWorkAround(main: Entry, entries: Entry[]): Promise<Work> {
  const folder = posix.dirname(main.path);
  const helpers = entries
    .filter((entry) => entry !== main && entry.path.startsWith(`${folder}/`))
    .map((entry) => ({ entry, path: `src${entry.path.slice(folder.length).replace(/\.txt$/i, "")}` }))
    .filter(({ path }) => isSourcePath(path) && path !== ENTRY);
  if (helpers.length >= MAX_SOURCE_FILES) {
    throw new UserError(`${folder} has more than ${MAX_SOURCE_FILES} source files. Hand in only your own.`);
  }
  const files: Record<string, string> = { [ENTRY]: await readText(main) };
  for (const { entry, path } of helpers) files[path] = await readText(entry);

  const top = posix.basename(folder) === "src" ? posix.dirname(folder) : folder;
  const readExtra = async (name: string, from = top): Promise<string | undefined> => {
    const entry = entries.find((each) => each.path.toLowerCase() === `${from}/${name}`.toLowerCase());
    // It may have been uploaded beside the zip that holds the code.
    if (!entry && from.includes("/")) return readExtra(name, posix.dirname(from));
    // Neither of these earns points, so one that cannot be read is skipped.
    return entry && readText(entry).catch(() => undefined);
  };
  return { sources: { files }, boards: await readExtra(OWN_BOARDS_FILE), notes: await readExtra(NOTES_FILE) };
}
