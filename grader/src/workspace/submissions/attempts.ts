// Puts one owner's uploads back in one folder under their own names, once for each attempt.

import { importsOf, recognise } from "../../core/intake/candidates.ts";
import { type Entry, isCode, makeBudget, readText } from "../../core/intake/entries.ts";
import { openArchives } from "./archives.ts";
import { UPLOADED_AGAIN } from "./canvas-names.ts";
import { listUpload, type Submission, senderOfAll, type Upload } from "./uploads.ts";

/** A student's nth upload, with the earlier files that it does not replace. */
export interface Attempt extends Omit<Submission, "uploads"> {
  /** Each with the path that its files are listed under. */
  uploads: { upload: Upload; path: string }[];
}

/** Empty unless it is code. A file that cannot be read is reported when it is graded. */
async function codeIn(upload: Upload, file: string): Promise<string> {
  try {
    const [entry] = listUpload(upload, file.replace(UPLOADED_AGAIN, ""), makeBudget());
    return isCode(entry.path) ? await readText(entry) : "";
  } catch {
    return "";
  }
}

/** In the order of upload, a file that comes again starts an attempt, which keeps the files that it does not replace. */
async function canvasAttempts({ name, uploads, isWhole }: Submission): Promise<Attempt[]> {
  const idOf = ({ fromSite }: Upload): number => Number(fromSite?.sender.fileId ?? 0);
  const isLate = ({ fromSite }: Upload): boolean => fromSite?.sender.isLate === true;
  const files: { upload: Upload; owner: string; file: string; text: string }[] = [];
  for (const upload of uploads.toSorted((a, b) => idOf(a) - idOf(b))) {
    const { owner = "", file = "" } = upload.fromSite ?? {};
    files.push({ upload, owner, file, text: await codeIn(upload, file) });
  }
  const imports = files.map(({ file, text }) => importsOf(file, text));
  const rounds: { fresh: Map<string, Upload>; all: Map<string, Attempt["uploads"][number]> }[] = [];
  for (const { upload, owner, file, text } of files) {
    // Canvas did not add the -1 of a file that is imported by that name. And task-2.ts does not replace
    // task-3.ts, since they hold different groups' functions.
    const original = imports.some((imported) => imported(file)) ? file : file.replace(UPLOADED_AGAIN, "");
    const ids = (await recognise(text)).map(({ id }) => id);
    let round = rounds.at(-1);
    const path = `${owner}/${original}`;
    const namesakes = [...(round?.all ?? [])].filter(([, each]) => each.path === path).map(([key]) => key);
    // A file that comes again with no functions left in it still replaces the earlier one.
    const key = (ids.length === 0 && namesakes[0]) || [original, ...ids].join("/");
    // Canvas calls all the files of an attempt late, or none.
    const isLater = [...(round?.fresh.values() ?? [])].some((other) => isLate(other) !== isLate(upload));
    if (!round || round.fresh.has(key) || isLater) {
      round = { fresh: new Map(), all: new Map(round?.all) };
      rounds.push(round);
    }
    const isTaken = namesakes.some((other) => other !== key);
    round.fresh.set(key, upload);
    round.all.set(key, { upload, path: isTaken ? `${owner}/${file}` : path });
  }

  let attempt = 0;
  return rounds.map(({ fresh, all }) => {
    const own = [...fresh.values()];
    const names = own.map((upload) => upload.name);
    attempt = Math.max(attempt + 1, ...own.map(({ fromSite }) => fromSite?.sender.attempt ?? 1));
    const sender = { ...senderOfAll(own), ...((attempt > 1 || rounds.length > 1) && { attempt }) };
    return { name: names.includes(name) ? name : names[0], sender, uploads: [...all.values()], isWhole };
  });
}

export async function attemptsOf(submission: Submission): Promise<Attempt[]> {
  if (submission.sender.site === "canvas") return canvasAttempts(submission);
  const uploads = submission.uploads.map((upload) => {
    const { owner, file } = upload.fromSite ?? {};
    return { upload, path: file ? `${owner}/${file}` : upload.name };
  });
  return [{ ...submission, uploads }];
}

/** Its files, with archives opened. */
export function listAttempt({ uploads }: Attempt): Promise<Entry[]> {
  const budget = makeBudget();
  const entries = uploads.flatMap(({ upload, path }) => listUpload(upload, path, budget));
  return openArchives(entries, budget);
}
