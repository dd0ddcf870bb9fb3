// A team's devices send their edits here, and get their teammates' back. They ask twice a second rather than
// hold a stream open, since a browser has only six connections for all its tabs.
import { isDeepStrictEqual } from "node:util";
import { NOTES_FILE, OWN_BOARDS_FILE, STATUSES } from "@class2048/grader";
import { rubricOf } from "@class2048/rules";
import { isSourcePath, MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "@class2048/sandbox";
import type { Handler } from "hono";
import * as v from "valibot";
import { refusal } from "../errors.ts";
import { codeOf, type Draft, type DraftFile, HANDED_IN, type TeamDraft, textsOf } from "../lesson/drafts.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { MAX_HAND_IN_BYTES } from "../submit/protocol.ts";
import type { DraftReply } from "../submit/sharing.ts";
import { readField, readJson } from "./bodies.ts";
import { makeRateLimiter } from "./rate-limiter.ts";
import { checkPath } from "./read-files.ts";
import type { Authenticate } from "./team-code.ts";
import { type Env, setVoterCookie } from "./visitor.ts";

/** Removed files count too, since their names are kept. */
const MAX_NAMES = 4 * MAX_SOURCE_FILES;
const LAST_HELP_STEP = 3;

const REQUEST = v.object({
  version: v.literal(1),
  seen: v.optional(v.record(v.string(), v.number()), {}),
  edits: v.optional(v.record(v.string(), v.nullable(v.string())), {}),
  take: v.optional(v.array(v.string()), []),
  help: v.optional(
    v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_HELP_STEP))),
    {},
  ),
  progress: v.optional(
    v.array(v.object({ name: v.string(), status: v.picklist(STATUSES), lost: v.array(v.string()) })),
  ),
  hand: v.optional(v.boolean()),
});

/** Refuses all of the edits, or none. */
function checkLimits(draft: Draft, edits: Record<string, string | null>): void {
  const after = Object.entries({ ...textsOf(draft), ...edits }).flatMap(([path, text]) =>
    text === null ? [] : { path, bytes: Buffer.byteLength(text) },
  );
  if (after.length > MAX_SOURCE_FILES + 2 || Object.keys({ ...draft.files, ...edits }).length > MAX_NAMES)
    throw refusal(
      413,
      `A draft has ${MAX_SOURCE_FILES} files of code at most. Remove those that are not yours.`,
    );
  for (const { path, bytes } of after.filter((each) => each.path in edits)) {
    if (path !== NOTES_FILE && path !== OWN_BOARDS_FILE)
      checkPath(
        path,
        after.map((each) => each.path),
      );
    if (bytes > MAX_SOURCE_BYTES)
      throw refusal(413, `${path} is over the limit of ${MAX_SOURCE_BYTES / 1000} KB. Shorten it.`);
  }
  if (after.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_HAND_IN_BYTES)
    throw refusal(
      413,
      `Your files together are over the limit of ${MAX_HAND_IN_BYTES / 1000} KB. Shorten one.`,
    );
}

/** Until someone types in any of it, the code is what the team last handed in from a terminal. */
function followHandIn({ draft, write }: TeamDraft, files: Record<string, string>): void {
  const paths = Object.keys({ ...draft.files, ...files }).filter(isSourcePath);
  if (paths.every((path) => (draft.files[path]?.author ?? HANDED_IN) === HANDED_IN))
    for (const path of paths) write(path, files[path] ?? null, HANDED_IN);
}

function isCurrent(file: DraftFile | undefined, device: string, seen: number | undefined): boolean {
  return !file || file.author === device || file.revision === seen;
}

/** An edit counts if nobody else is writing that file, or has changed it since this device saw it. */
function applyEdits(team: TeamDraft, device: string, { edits, seen }: v.InferOutput<typeof REQUEST>): void {
  for (const [path, text] of Object.entries(edits)) {
    if (!isCurrent(team.draft.files[path], device, seen[path]) || (team.writerOf(path) ?? device) !== device)
      continue;
    team.write(path, text, device);
    if (text !== null) team.hear(device, [path]);
  }
}

export function draftRoute({ keys, inbox, lessonConfig }: Lesson, authenticate: Authenticate): Handler<Env> {
  const changes = makeRateLimiter(100, 20);
  return async (c) => {
    // Quotes and line ends take two bytes each in JSON.
    const body = await readJson(c, 2 * MAX_HAND_IN_BYTES);
    const { group, ticket, device } = authenticate(body, c.var.visitor.address);
    const request = readField(REQUEST, body, "This draft is in another format. Load the page again.");
    const { seen, edits, take, help, progress, hand } = request;
    // With a cookie it has a limit on requests of its own, and not a share of the room's.
    if (!c.var.visitor.voter) setVoterCookie(c, keys);
    const team = inbox.draftOf(group);
    const { draft } = team;
    const hasEdits = Object.keys(edits).length > 0;
    if ((hasEdits || progress || hand !== undefined) && !changes.spend(group.key))
      throw refusal(429, "Your team is saving too often. It will be tried again in a moment.");
    if (hasEdits) checkLimits(draft, edits);

    const { latest, latestWork } = inbox.versionsOf(group);
    if (latestWork) followHandIn(team, latestWork.sources.files);
    // An edit that will be refused must not lock its file's writer out.
    team.hear(
      device,
      take.filter((path) =>
        path in edits ? isCurrent(draft.files[path], device, seen[path]) : path in draft.files,
      ),
    );
    applyEdits(team, device, request);
    const steps = group.tasks.map(({ name }) => [name, Math.max(help[name] ?? 0, draft.help[name] ?? 0)]);
    team.change({
      joinedAt: draft.joinedAt ?? Date.now(),
      help: Object.fromEntries(steps.filter(([, step]) => step)),
      ...(hand !== undefined && { handRaisedAt: hand ? (draft.handRaisedAt ?? Date.now()) : undefined }),
    });
    // Only our own names are kept, since the instructor's page counts them.
    if (progress) {
      team.setProgress(
        group.tasks.map((task) => {
          const { status = "todo", lost = [] } = progress.find(({ name }) => name === task.name) ?? {};
          const lines = rubricOf(task, lessonConfig.merge).map(({ name }) => name);
          return { name: task.name, status, lost: lines.filter((name) => lost.includes(name)) };
        }),
      );
    }

    const files = Object.entries(draft.files);
    const reply: DraftReply = {
      team: group.team,
      tasks: inbox.teamTasks.filter((each) => each.team === group.team).map(({ id }) => id),
      ticket,
      files: Object.fromEntries(
        files
          .filter(([path, { revision }]) => revision !== seen[path])
          .map(([path, { text, revision, author }]) => [path, { text, revision, isOwn: author === device }]),
      ),
      locked: files.map(([path]) => path).filter((path) => (team.writerOf(path) ?? device) !== device),
      hand: draft.handRaisedAt !== undefined,
      handedIn: latest && {
        number: latest.number,
        score: latest.result.score,
        maxScore: latest.result.maxScore,
        isPresentCode: isDeepStrictEqual(latest.sources.files, codeOf(draft)),
      },
    };
    await team.saved();
    return c.json(reply);
  };
}
