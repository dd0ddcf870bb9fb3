// Reads what a student picks: a download from the page, a zip of a package or a checkout, or loose files.
import { isUserError, UserError } from "@class2048/common/user-error";
import { list } from "@class2048/common/words";
import {
  type Entry,
  extraName,
  findOneWork,
  listZip,
  makeBudget,
  NOTES_FILE,
  OWN_BOARDS_FILE,
  readText,
  UNREAD_NOTES,
} from "@class2048/grader/core";
import { groupWithId } from "@class2048/rules";
import type { Files } from "../page-data.ts";

export interface OpenJob {
  picked: File[];
  /** The task that is open. */
  groupId: string;
  /** Each task's main file as it is handed out, by group id. */
  starters: Record<string, string>;
}

export interface Opened {
  groupId: string;
  /** Only those that were found. */
  files: Files;
}

async function listPicked(picked: File[]): Promise<Entry[]> {
  const budget = makeBudget();
  const listOne = async (file: File): Promise<Entry[]> => {
    const read = async (): Promise<Uint8Array> => {
      budget.spendBytes(file.size);
      return new Uint8Array(await file.arrayBuffer());
    };
    const { name: path, size } = file;
    return /\.zip$/i.test(path) ? listZip(path, await read(), budget) : [{ path, size, read }];
  };
  return (await Promise.all(picked.map(listOne))).flat();
}

async function open({ picked, groupId, starters }: OpenJob): Promise<Opened> {
  const entries = await listPicked(picked);
  if (picked.every(({ name }) => extraName(name))) {
    const extras = await Promise.all(
      entries.map(async (each) => [extraName(each.path), await readText(each)]),
    );
    return { groupId, files: Object.fromEntries(extras) };
  }
  const { group, work } = await findOneWork(entries, groupWithId(groupId), {
    starterOf: ({ id }) => starters[id],
  });
  const files = { ...work.sources.files };
  if (work.boards !== undefined) files[OWN_BOARDS_FILE] = work.boards;
  if (work.notes !== undefined && work.notes !== UNREAD_NOTES) files[NOTES_FILE] = work.notes;
  return { groupId: group.id, files };
}

export function openFiles(job: OpenJob): Promise<Opened> {
  return open(job).catch((error) => {
    const names = list(job.picked.map(({ name }) => name));
    throw isUserError(error) ? new UserError(`Cannot open ${names}. ${error.message}`) : error;
  });
}
