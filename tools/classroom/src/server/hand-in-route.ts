import { starterOf } from "@class2048/grader";
import { ENTRY } from "@class2048/sandbox";
import type { Handler } from "hono";
import { refusal } from "../errors.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { MAX_HAND_IN_BYTES, type Receipt } from "../submit/protocol.ts";
import { isRecord, readJson } from "./bodies.ts";
import { makeRateLimiter } from "./rate-limiter.ts";
import { checkHasFunctions, readFiles, readText } from "./read-files.ts";
import type { Authenticate } from "./team-code.ts";
import type { Env } from "./visitor.ts";

const MAX_WAITING_PER_GROUP = 4;
const TOO_OFTEN = "Your team is handing in too often. Wait a few seconds.";

export function handInRoute({ inbox }: Lesson, authenticate: Authenticate): Handler<Env> {
  const handIns = makeRateLimiter(20, 1 / 3);
  return async (c) => {
    const body = await readJson(c, MAX_HAND_IN_BYTES);
    if (body.version !== 1)
      throw refusal(400, "This hand-in is in another format. Use the copy that the instructor gave out.");
    const { group, ticket, device } = authenticate(body, c.var.visitor.address);
    const [notes, boards] = [readText(body.notes, "notes"), readText(body.boards, "boards")];
    const { files = {} } = body;
    const hasNoCode = isRecord(files) && Object.keys(files).length === 0 && (notes || boards);
    const sources = readFiles(hasNoCode ? { [ENTRY]: starterOf(group) } : files);
    if (!handIns.spend(group.key)) throw refusal(429, TOO_OFTEN);
    await checkHasFunctions(group, sources);
    if (inbox.waiting(group) >= MAX_WAITING_PER_GROUP) throw refusal(429, TOO_OFTEN);
    const receipt = await inbox.handIn(group, { sources, notes, boards }, "submit", device);
    return c.json({ ...receipt, ticket } satisfies Receipt);
  };
}
