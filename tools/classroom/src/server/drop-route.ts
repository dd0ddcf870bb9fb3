import { isUserError, list } from "@class2048/common";
import { openArchives, starterOf } from "@class2048/grader";
import { type Entry, type Found, findOneWork, isClutter, makeBudget } from "@class2048/grader/core";
import { GROUPS, type Group } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import type { Context, Handler } from "hono";
import { refusal } from "../errors.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { hasTeams, teamsOf } from "../lesson/teams.ts";
import { MAX_DROP_BYTES, type Receipt } from "../submit/protocol.ts";
import { isRecord, readBytes, readJson } from "./bodies.ts";
import { ownersOf } from "./owners.ts";
import { readFiles } from "./read-files.ts";
import type { Env } from "./visitor.ts";

function entryOf(path: string, bytes: Uint8Array): Entry {
  return { path, size: bytes.length, read: () => bytes };
}

/** One file's bytes with `?name=`, or `{ files }` with each file in base64. */
async function readBody(c: Context<Env>): Promise<Entry[]> {
  const name = c.req.query("name");
  if (name !== undefined) return [entryOf(name, await readBytes(c, MAX_DROP_BYTES))];
  const { files } = await readJson(c, 1.5 * MAX_DROP_BYTES);
  const dropped = isRecord(files) ? Object.entries(files).filter(([path]) => !isClutter(path)) : [];
  if (dropped.length === 0) throw refusal(400, `There is no file in that. Drop a group's ${ENTRY}.`);
  return dropped.map(([path, data]) => entryOf(path, Buffer.from(String(data), "base64")));
}

/** The exports decide the group, since a file may be dropped on any card. The card only settles a tie. */
async function findDropped(dropped: Entry[], card: Group | undefined): Promise<Found> {
  const groupsIn = async (source: string): Promise<Group[]> => (await ownersOf([source]))[0];
  try {
    const entries = await openArchives(dropped, makeBudget());
    return await findOneWork(entries, card, { wanted: GROUPS, starterOf, groupsIn });
  } catch (error) {
    if (!isUserError(error)) throw error;
    const names = new Set(dropped.map(({ path }) => path.split("/")[0]));
    throw refusal(400, `Cannot take ${list([...names])}. ${error.message}`);
  }
}

export function dropRoute({ inbox }: Lesson): Handler<Env> {
  return async (c) => {
    const key = c.req.query("card");
    const card = GROUPS.find(({ id }) => id === key?.split(".")[0]);
    const { group: task, work } = await findDropped(await readBody(c), card);
    const { files } = work.sources;
    const group = teamsOf(inbox.teamTasks, task.id).find((each) => !each.isShared || each.key === key);
    if (!group)
      throw refusal(
        400,
        `Several teams have task ${task.id}. Drop the file on its team, on that task's card.`,
      );
    // A file dropped alone keeps the helpers that were handed in before it.
    const { inUse, latest } = inbox.versionsOf(group);
    const earlier =
      Object.keys(files).length === 1 ? { ...inUse?.sources.files, ...latest?.sources.files } : {};
    const receipt = await inbox.handIn(group, readFiles({ ...earlier, ...files }), "drop", work.notes);
    const team = hasTeams(inbox.teamTasks) ? group.team : undefined;
    return c.json({ ...receipt, team } satisfies Receipt);
  };
}
