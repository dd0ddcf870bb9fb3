import { isInsideFolder } from "@class2048/common";
import type { Direction } from "@class2048/rules";
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { refusal, report } from "../errors.ts";
import { keepBoard } from "../lesson/keep-board.ts";
import { replaceCode } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { detailsOf } from "../lesson/standings.ts";
import { type TeamTask, teamsOf } from "../lesson/teams.ts";
import { ROUND_SECONDS } from "../view.ts";
import { readDirection, readField, readJson } from "./bodies.ts";
import { dropRoute } from "./drop-route.ts";
import type { Env } from "./visitor.ts";

export function instructorRoutes(lesson: Lesson): Hono<Env> {
  const { lessonConfig, keys, inbox, sharedGame, poll } = lesson;

  const groupIn = (c: Context<Env>): TeamTask => {
    const found = inbox.teamTasks.find(({ key }) => key === c.req.param("id"));
    if (found) return found;
    throw refusal(
      404,
      "There is no such group. Give its number, or task and team as in 4.11 if teams share it.",
    );
  };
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
    .get("/groups/:id", (c) => c.json(detailsOf(inbox, groupIn(c))))
    .get("/groups/:id/:number/:name", async (c) => {
      const { inUse, latest } = inbox.versionsOf(groupIn(c));
      const version = [inUse, latest].find((each) => String(each?.number) === c.req.param("number"));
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
      replaceCode(lessonConfig.dataFolder, keys, groupIn(c).slot);
      return c.json(codes());
    });
}
