import { isInsideFolder, isUserError, list } from "@class2048/common";
import { extraName, openArchives, starterOf } from "@class2048/grader";
import { type Entry, type Found, findOneWork, isClutter, makeBudget } from "@class2048/grader/core";
import { type Direction, GROUPS, type Group } from "@class2048/rules";
import { ENTRY } from "@class2048/sandbox";
import { type Context, type Handler, Hono } from "hono";
import * as v from "valibot";
import { refusal, report } from "../errors.ts";
import { keepBoard } from "../lesson/keep-board.ts";
import { replaceCode } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { detailsOf } from "../lesson/standings.ts";
import { hasTeams, type TeamTask, teamsOf } from "../lesson/teams.ts";
import { MAX_DROP_BYTES, type Receipt } from "../submit/protocol.ts";
import { ROUND_SECONDS } from "../view.ts";
import { isRecord, readBytes, readDirection, readField, readJson } from "./bodies.ts";
import { ownersOf, readFiles } from "./read-files.ts";
import { teamRoutes, teamTaskIn } from "./team-routes.ts";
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
  if (dropped.length === 0) throw refusal(400, `There is no file in that. Drop a team's ${ENTRY}.`);
  return dropped.map(([path, data]) => entryOf(path, Buffer.from(String(data), "base64")));
}

/** The exports decide the group, since a file may be dropped on any card. The card only settles a tie. */
async function findDropped(dropped: Entry[], card: Group | undefined): Promise<Found> {
  const groupsIn = async (source: string): Promise<Group[]> => (await ownersOf([source]))[0];
  try {
    // Notes and boards that are dropped alone come with no new code.
    const isAlone = card && dropped.every(({ path }) => extraName(path));
    const starter = isAlone ? [entryOf(ENTRY, Buffer.from(starterOf(card) ?? ""))] : [];
    const entries = await openArchives([...dropped, ...starter], makeBudget());
    return await findOneWork(entries, card, { wanted: GROUPS, starterOf, groupsIn });
  } catch (error) {
    if (!isUserError(error)) throw error;
    const names = new Set(dropped.map(({ path }) => path.split("/")[0]));
    throw refusal(400, `Cannot take ${list([...names])}. ${error.message}`);
  }
}

function dropRoute({ inbox }: Lesson): Handler<Env> {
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
    const receipt = await inbox.handIn(
      group,
      { ...work, sources: readFiles({ ...earlier, ...files }) },
      "drop",
    );
    const team = hasTeams(inbox.teamTasks) ? group.team : undefined;
    return c.json({ ...receipt, team } satisfies Receipt);
  };
}

export function instructorRoutes(lesson: Lesson): Hono<Env> {
  const { lessonConfig, keys, inbox, sharedGame, poll, shownWork } = lesson;

  const groupIn = (c: Context<Env>): TeamTask => teamTaskIn(c, inbox);
  const codes = (): Record<string, string> =>
    Object.fromEntries(inbox.teamTasks.map(({ key, slot }) => [key, keys.codes[slot]]));

  const playAsInstructor = async (c: Context<Env>, direction?: Direction): Promise<Response> => {
    poll.stop();
    await sharedGame.play(direction);
    return c.json({});
  };

  return new Hono<Env>()
    .use((c, next) => {
      if (c.var.visitor.isInstructor) return next();
      throw refusal(403, "Only the instructor can do that. Open instructor.html, which the terminal names.");
    })
    .post("/move", async (c) => playAsInstructor(c, readDirection((await readJson(c)).direction)))
    .post("/restart", (c) => playAsInstructor(c))
    .post("/start", (c) => {
      if (sharedGame.view().turn.over) throw refusal(409, "The game is over. Start a new game first.");
      poll.start();
      return c.json({});
    })
    .post("/pause", (c) => {
      poll.pause();
      return c.json({});
    })
    .post("/seconds", async (c) => {
      const { seconds } = await readJson(c);
      const message = `A round cannot last that long. Choose from ${ROUND_SECONDS.join(", ")}.`;
      poll.setSeconds(readField(v.picklist(ROUND_SECONDS), seconds, message));
      return c.json({});
    })
    .post("/keep", async (c) => {
      const caught = sharedGame.findCaughtCall((await readJson(c)).id);
      if (!caught) throw refusal(404, "That board is too many moves back. Keep the next one.");
      const file = keepBoard(lessonConfig.keepFolder, caught);
      sharedGame.markKept(caught);
      for (const each of teamsOf(inbox.teamTasks, caught.group)) inbox.regrade(each).catch(report);
      return c.json({ file, isLessonOnly: isInsideFolder(lessonConfig.keepFolder, lessonConfig.folder) });
    })
    .post("/drop", dropRoute(lesson))
    .route("/teams", teamRoutes(lesson))
    .get("/groups/:id", (c) =>
      c.json({ ...detailsOf(inbox, groupIn(c)), draft: shownWork.draftOf(groupIn(c)) }),
    )
    .get("/groups/:id/:number/:name", async (c) => {
      const { inUse, latest } = inbox.versionsOf(groupIn(c));
      const version = [inUse, latest, shownWork.draftOf(groupIn(c))].find(
        (each) => String(each?.number) === c.req.param("number"),
      );
      const given = version?.result.functions.find(({ name }) => name === c.req.param("name"))?.findings[0]
        ?.case;
      if (!version || !given)
        throw refusal(404, "That version has no board to step through. Open the card again.");
      const { files } = version.sources;
      return c.json({
        walk: await inbox.walk(version.sources, given),
        given: given.grid,
        sources: { files },
      });
    })
    .get("/codes", (c) => c.json(codes()))
    .post("/codes/:id", (c) => {
      replaceCode(lessonConfig, keys, groupIn(c).slot);
      return c.json(codes());
    });
}
