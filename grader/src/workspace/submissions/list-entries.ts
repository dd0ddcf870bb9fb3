import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileError, UserError } from "@class2048/common";
import { isArchive, listArchive } from "./archives.ts";
import { refuseWholeDownload } from "./course-sites.ts";
import { type Budget, type Entry, isClutter, makeBudget } from "./entries.ts";
import { listCommit } from "./read-git.ts";
import type { Upload } from "./submission.ts";

const MAX_DEPTH = 3;

function onDisk<Result>(path: string, look: () => Result): Result {
  try {
    return look();
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Links, pipes and devices are skipped. */
function listDisk(location: string, path: string, budget: Budget): Entry[] {
  budget.spendEntries(1);
  const stats = onDisk(path, () => lstatSync(location));
  if (stats.isDirectory()) {
    const names = onDisk(path, () => readdirSync(location)).filter((name) => !isClutter(name));
    return names.sort().flatMap((name) => listDisk(join(location, name), `${path}/${name}`, budget));
  }
  const read = async (): Promise<Buffer> => {
    budget.spendBytes(stats.size);
    return onDisk(path, () => readFileSync(location));
  };
  return stats.isFile() ? [{ path, size: stats.size, read }] : [];
}

async function openArchives(entries: Entry[], budget: Budget, depth: number): Promise<Entry[]> {
  refuseWholeDownload(entries.map(({ path }) => path));
  const opened: Entry[][] = [];
  for (const entry of entries) {
    if (!isArchive(entry.path)) opened.push([entry]);
    else if (depth < MAX_DEPTH)
      opened.push(await openArchives(await listArchive(entry, budget), budget, depth + 1));
    else
      throw new UserError(`It has archives inside archives, more than ${MAX_DEPTH} deep. Zip the work once.`);
  }
  return opened.flat();
}

/** Its files, listed under `path`. Archives stay closed. */
export function listUpload(upload: Upload, path: string, budget: Budget): Entry[] {
  if ("commit" in upload) return listCommit(upload.repository, upload.commit, path, budget);
  if ("files" in upload) {
    return upload.files.map(({ path: inside, size, content }) => {
      const read = async (): Promise<Buffer> => {
        if (typeof content === "string") throw new UserError(content);
        budget.spendBytes(size);
        return Buffer.from(content);
      };
      return { path: path + inside, size, read };
    });
  }
  if (onDisk(upload.location, () => lstatSync(upload.location)).isSymbolicLink()) {
    throw new UserError("It is a link, and links are not followed. Put the work itself here.");
  }
  return listDisk(upload.location, path, budget);
}

export function listEntries(uploads: { upload: Upload; path: string }[]): Promise<Entry[]> {
  const budget = makeBudget();
  return openArchives(
    uploads.flatMap(({ upload, path }) => listUpload(upload, path, budget)),
    budget,
    0,
  );
}
