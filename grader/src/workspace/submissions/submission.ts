// A submission as plain data, which can be sent to a thread.
import type { Sender } from "../../core/record.ts";

/** A file from a class's archive: its bytes, or why they could not be read. */
export interface Unpacked {
  /** What follows the upload's name: nothing, or a path that starts with a slash. */
  path: string;
  size: number;
  content: Uint8Array | string;
}

/** One top-level file or folder of a download, or one branch. */
export type Upload = { name: string } & (
  | { location: string }
  | { files: Unpacked[] }
  | { repository: string; commit: string }
);

/** All that one owner handed in. */
export interface Submission {
  name: string;
  sender: Sender;
  uploads: Upload[];
}
