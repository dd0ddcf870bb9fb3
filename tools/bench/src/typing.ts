// Teams of three at their workbenches: one types code, one types notes, and one only follows.
import { setTimeout as sleep } from "node:timers/promises";
import { NOTES_FILE } from "@class2048/grader";
import { ENTRY } from "@class2048/sandbox";
import { solutionOf } from "@class2048/test-kit";
import type { TeamTask } from "../../classroom/src/lesson/teams.ts";
import { ASK_MS, type DraftReply, TICK_MS } from "../../classroom/src/submit/sharing.ts";
import type { Classroom } from "../../classroom/test/classroom.ts";
import { client, joinAsStudent } from "../../classroom/test/clients.ts";
import { postWith } from "./phone.ts";

const MS_BETWEEN_KEYS = 250;

interface TypedFile {
  path: string;
  /** Each key adds one character to this. */
  start: string;
  typedAt: number[];
  /** How many of the keys its writer was told are saved. */
  saved: number;
}

export interface Typing {
  /** From each key to each teammate. */
  delays: number[];
  /** Types on until the server is gone. */
  ended: Promise<unknown>;
  /** How many keys that were shown as saved are missing after a restart, and of how many. */
  countLost: (restarted: Classroom) => Promise<{ lost: number; saved: number }>;
}

/** Asks as often as the page does. */
async function useDevice(
  room: Classroom,
  code: string,
  files: TypedFile[],
  at: number,
  delays: number[],
): Promise<void> {
  const post = postWith(room.url, (await joinAsStudent(room.url)).cookie);
  const own: TypedFile | undefined = files[at];
  const seen: Record<string, number> = {};
  const keysSeen = new Map<TypedFile, number>();
  let [askedAt, nextKeyAt] = [0, performance.now()];
  while (true) {
    await sleep(TICK_MS);
    for (; own && nextKeyAt <= performance.now(); nextKeyAt += Math.random() * 2 * MS_BETWEEN_KEYS)
      own.typedAt.push(nextKeyAt);
    const keys = own?.typedAt.length ?? 0;
    const edits = own && keys > own.saved ? { [own.path]: own.start + "x".repeat(keys) } : undefined;
    if (!edits && performance.now() - askedAt < ASK_MS) continue;
    askedAt = performance.now();
    const answer = await post("draft", { version: 1, code, device: `device ${at}`, seen, edits }).catch(
      () => {},
    );
    if (!answer) return;
    if (answer.status !== 200) throw new Error(`A draft was refused: ${answer.body.refusal}`);
    const reply: DraftReply = answer.body;
    for (const file of files.filter(({ path }) => path in reply.files)) {
      const { text, revision } = reply.files[file.path];
      const arrived = (text?.length ?? 0) - file.start.length;
      seen[file.path] = revision;
      if (file === own) own.saved = arrived;
      else
        delays.push(
          ...file.typedAt.slice(keysSeen.get(file), arrived).map((time) => performance.now() - time),
        );
      keysSeen.set(file, arrived);
    }
  }
}

export function startTyping(room: Classroom, teamTasks: TeamTask[]): Typing {
  const delays: number[] = [];
  const teams = teamTasks.map(({ id, key }) => {
    const starts = { [ENTRY]: `${solutionOf(id)}// `, [NOTES_FILE]: "We tried " };
    const files = Object.entries(starts).map(
      ([path, start]): TypedFile => ({ path, start, typedAt: [], saved: 0 }),
    );
    return { code: room.codes[key], files };
  });
  const devices = teams.flatMap(({ code, files }) =>
    [0, 1, 2].map((at) => useDevice(room, code, files, at, delays)),
  );
  const countLost: Typing["countLost"] = async ({ url }) => {
    const total = { lost: 0, saved: 0 };
    for (const { code, files } of teams) {
      const reply: DraftReply = (await client(url)("draft", { version: 1, code, device: "new" })).body;
      for (const { path, start, saved } of files) {
        total.saved += saved;
        total.lost += Math.max(0, start.length + saved - (reply.files[path]?.text?.length ?? start.length));
      }
    }
    return total;
  };
  return { delays, ended: Promise.all(devices), countLost };
}
