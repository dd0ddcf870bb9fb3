import { decodeText } from "@class2048/common";
import { GROUPS } from "@class2048/rules";
import { ENTRY, MAX_SOURCE_BYTES } from "@class2048/sandbox";
import type { Context, Handler } from "hono";
import type { Lesson } from "../lesson/lesson.ts";
import { hasTeams, teamsOf } from "../lesson/teams.ts";
import { refusal } from "../refusal.ts";
import { MAX_HAND_IN_BYTES, type Receipt } from "../submit/protocol.ts";
import { isRecord, readBytes, readJson } from "./bodies.ts";
import { readDrop } from "./read-drop.ts";
import { readFiles } from "./read-files.ts";
import type { Env } from "./visitor.ts";

/** One file's bytes with `?name=`, or `{ files }` with each file in base64. */
async function readBody(c: Context<Env>): Promise<Record<string, string>> {
  const name = c.req.query("name");
  if (name !== undefined) return { [name]: decodeText(await readBytes(c, MAX_SOURCE_BYTES)) };
  const { files } = await readJson(c, 1.5 * MAX_HAND_IN_BYTES);
  const entries = isRecord(files) ? Object.entries(files) : [];
  if (entries.length === 0) throw refusal(400, `There is no file in that. Drop a group's ${ENTRY}.`);
  return Object.fromEntries(
    entries.map(([path, data]) => [path, decodeText(Buffer.from(String(data), "base64"))]),
  );
}

export function dropRoute({ inbox }: Lesson): Handler<Env> {
  return async (c) => {
    const key = c.req.query("card");
    const card = key?.split(".")[0];
    const {
      group: task,
      files,
      notes,
    } = await readDrop(
      await readBody(c),
      GROUPS.find(({ id }) => id === card),
    );
    const group = teamsOf(inbox.assignments, task.id).find((each) => !each.isShared || each.key === key);
    if (!group)
      throw refusal(
        400,
        `Several teams have task ${task.id}. Drop the file on its team, on that task's card.`,
      );
    // A file dropped alone keeps the helpers that were handed in before it.
    const { inUse, latest } = inbox.versionsOf(group);
    const earlier =
      Object.keys(files).length === 1 ? { ...inUse?.sources.files, ...latest?.sources.files } : {};
    const receipt = await inbox.handIn(group, readFiles({ ...earlier, ...files }), "drop", notes);
    const team = hasTeams(inbox.assignments) ? group.team : undefined;
    return c.json({ ...receipt, team } satisfies Receipt);
  };
}
