// A submission as a flat list of files, whether they are on disk, in an archive or on a branch.
import { count, UserError } from "@class2048/common";

const MAX_ENTRIES = 100_000;
export const MAX_MEGABYTES = 200;

export interface Entry {
  /** With forward slashes, starting at the submission's own name. A zip counts as a folder. */
  path: string;
  size: number;
  read: () => Promise<Buffer>;
}

/** What one submission may cost, zips inside zips included. Each call throws once its limit is passed. */
export interface Budget {
  spendEntries: (amount: number) => void;
  spendBytes: (amount: number) => void;
}

function makeLimit(most: number, description: string): (amount: number) => void {
  let left = most;
  return (amount) => {
    left -= amount;
    if (left < 0)
      throw new UserError(`It is over the limit of ${description}. Hand it in without node_modules.`);
  };
}

export function makeBudget(): Budget {
  return {
    spendEntries: makeLimit(MAX_ENTRIES, count(MAX_ENTRIES, "file")),
    spendBytes: makeLimit(MAX_MEGABYTES * 1_000_000, `${MAX_MEGABYTES} MB`),
  };
}

/** What tools and operating systems leave behind, such as .git, .DS_Store and our own prebuilt tool. */
export function isClutter(name: string): boolean {
  return /^(\..+|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|class2048\.min\.js)$/i.test(name);
}

export function hasClutter(path: string): boolean {
  return path.split("/").some((name) => name !== "." && isClutter(name));
}
