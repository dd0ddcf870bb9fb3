// For the instructor's own page.
import { writtenNotes } from "@class2048/grader";
import { type Context, Hono } from "hono";
import { refusal } from "../errors.ts";
import type { TeamWork } from "../instructor-view.ts";
import type { Inbox } from "../lesson/inbox.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { notesAndBoardsIn } from "../lesson/notes-and-boards.ts";
import { overviewOf, presentCode } from "../lesson/overview.ts";
import type { TeamTask } from "../lesson/teams.ts";
import type { Env } from "./visitor.ts";

export function teamTaskIn(c: Context<Env>, { teamTasks }: Inbox): TeamTask {
  const found = teamTasks.find(({ key }) => key === c.req.param("id"));
  if (found) return found;
  throw refusal(
    404,
    "There is no such team. Give its task's number, or task and team as in 4.11 if teams share it.",
  );
}

export function teamRoutes({ inbox, shownWork }: Lesson): Hono<Env> {
  return new Hono<Env>()
    .get("/", (c) => c.json(overviewOf(inbox)))
    .get("/:id", async (c) => {
      const group = teamTaskIn(c, inbox);
      const { draft } = inbox.draftOf(group);
      const { sources } = presentCode(inbox, group);
      const { notes, boards } = notesAndBoardsIn(draft);
      const versions = Array.from(
        inbox.allVersions(group),
        ({ number, route, receivedAt, result: { score, maxScore } }) => ({
          number,
          route,
          receivedAt,
          score,
          maxScore,
        }),
      );
      return c.json({
        files: sources?.files ?? {},
        result: sources && (await inbox.gradeDraft(group, sources)),
        notes: writtenNotes(notes),
        boards,
        versions: versions.reverse(),
        earlier: draft.earlier,
      } satisfies TeamWork);
    })
    .get("/:id/:number", (c) => {
      for (const { number, sources } of inbox.allVersions(teamTaskIn(c, inbox)))
        if (String(number) === c.req.param("number")) return c.json({ files: sources.files });
      throw refusal(404, "That team has no such version. Open the team again.");
    })
    .post("/:id/lower-hand", async (c) => {
      const team = inbox.draftOf(teamTaskIn(c, inbox));
      team.change({ handRaisedAt: undefined });
      await team.saved();
      return c.json({});
    })
    .post("/:id/show", async (c) => {
      await shownWork.show(teamTaskIn(c, inbox));
      return c.json({});
    })
    .post("/hide", (c) => {
      shownWork.hide();
      return c.json({});
    });
}
