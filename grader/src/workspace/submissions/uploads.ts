// What somebody handed in, as plain data that can be sent to a thread, and how to list its files.
import { lstatSync } from "node:fs";
import { UserError } from "@class2048/common";
import type { Budget, Entry } from "../../core/intake/entries.ts";
import type { Sender } from "../../core/record.ts";
import { listDisk } from "../read-work.ts";
import type { DownloadName } from "./course-sites.ts";
import { type BranchUpload, listCommit } from "./read-git.ts";

/** A file from a class's archive: its bytes, or why they could not be read. */
export interface Unpacked {
  /** What follows the upload's name: nothing, or a path that starts with a slash. */
  path: string;
  size: number;
  content: Uint8Array | string;
}

/** One top-level file or folder of a download, or one branch. */
export type Upload = { name: string; fromSite?: DownloadName } & (
  | { location: string }
  | { files: Unpacked[] }
  | BranchUpload
);

/** All that one owner handed in. */
export interface Submission {
  name: string;
  sender: Sender;
  uploads: Upload[];
  /** It is all of the path that was named, and not one of the things in it. */
  isWhole?: boolean;
}

/** The sender of one owner's uploads. It is late if any of them is. */
export function senderOfAll(uploads: Upload[]): Sender {
  const senders = uploads.flatMap(({ fromSite }) => fromSite?.sender ?? []);
  return {
    ...(senders.find(({ fileId }) => fileId) ?? senders[0] ?? { names: [], ids: [], emails: [] }),
    ...(senders.some(({ isLate }) => isLate) && { isLate: true }),
    files: uploads.map(({ name }) => name),
  };
}

/** Its files, listed under `path`. Archives stay closed. */
export function listUpload(upload: Upload, path: string, budget: Budget): Entry[] {
  if ("commit" in upload) return listCommit(upload.repository, upload.commit, path, budget);
  if ("files" in upload) {
    return upload.files.map(({ path: inside, size, content }) => {
      const read = (): Uint8Array => {
        if (typeof content === "string") throw new UserError(content);
        budget.spendBytes(size);
        return content;
      };
      return { path: path + inside, size, read };
    });
  }
  const entries = listDisk(upload.location, path, budget);
  if (entries.length === 0 && lstatSync(upload.location, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new UserError("It is a link, and links are not followed. Put the work itself here.");
  return entries;
}
