import { readFileSync } from "node:fs";
import {
  checkWritable,
  fileError,
  oneLine,
  openInBrowser,
  UserError,
  userPath,
  writeAtomically,
} from "@class2048/common";
import { GENERATOR } from "./page-file.ts";

const MAX_BYTES = 5_000_000;

function isAnothersFile(path: string): boolean {
  try {
    const text = readFileSync(path, "utf8");
    return text !== "" && !text.includes(GENERATOR);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw fileError("read", path, error);
  }
}

/** Replaces only a page that class2048 wrote. */
export async function writePage(
  typed: string,
  what: string,
  make: () => Promise<string>,
  opens: boolean | undefined,
): Promise<void> {
  if (!/\.html?$/i.test(typed))
    throw new UserError(`"${typed}" does not end in .html. Name the page to write.`);
  const path = userPath(typed);
  checkWritable(path);
  if (isAnothersFile(path))
    throw new UserError(`"${path}" is there already, and class2048 did not write it. Name a new file.`);
  const page = await make();
  const bytes = Buffer.byteLength(page);
  if (bytes > MAX_BYTES)
    throw new UserError(
      `The page would be over ${MAX_BYTES / 1e6} MB. Take out some boards, or files that are not code.`,
    );
  writeAtomically(path, page);
  console.log(`Wrote ${what} to ${oneLine(typed)} (${(bytes / 1e6).toFixed(1)} MB). It needs no network.`);
  if (opens) openInBrowser(path);
}
