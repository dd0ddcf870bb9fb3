import { STANDARD_SIZE } from "@class2048/rules";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import * as v from "valibot";
import { refusal } from "../errors.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { lineupOf } from "../lesson/standings.ts";
import { readDirection, readField, readJson } from "./bodies.ts";
import type { Feed } from "./feed.ts";
import { type Env, setVoterCookie } from "./visitor.ts";

const MAX_SOLO_MOVES_WAITING = 500;
/** An empty cell, and every tile that a game can reach. */
const CELLS = [0, ...Array.from({ length: STANDARD_SIZE ** 2 + 1 }, (_, at) => 2 ** (at + 1))];
const ROW = v.pipe(v.array(v.picklist(CELLS)), v.length(STANDARD_SIZE));
/** A student's own game is kept in their browser, and comes with each move. */
const POSITION = v.object({
  grid: v.pipe(v.array(ROW), v.length(STANDARD_SIZE)),
  score: v.pipe(v.number(), v.safeInteger()),
  won: v.fallback(v.boolean(), false),
  over: v.fallback(v.literal(false), false),
});

function voterOf(c: Context<Env>): string {
  const { voter } = c.var.visitor;
  if (voter) return voter;
  throw refusal(401, "This browser has not joined. Allow cookies, and load the page again.");
}

export function studentRoutes({ keys, inbox, poll, solo, lessonConfig }: Lesson, feed: Feed): Hono<Env> {
  return new Hono<Env>()
    .post("/join", (c) => {
      const { voter, isInstructor } = c.var.visitor;
      if (!voter) setVoterCookie(c, keys);
      // A page that reconnects joins on several connections at once, and needs none of them kept.
      c.header("connection", "close");
      return c.json({ isInstructor });
    })
    .get("/events", (c) => {
      if (!c.var.visitor.isInstructor) voterOf(c);
      if (c.req.method === "HEAD") return c.body(null);
      feed.add(c.env.outgoing, c.var.visitor);
      return RESPONSE_ALREADY_SENT;
    })
    .post("/vote", async (c) => {
      const voter = voterOf(c);
      const { round, direction } = await readJson(c);
      poll.vote(voter, round, readDirection(direction));
      feed.voted(voter);
      return c.json({});
    })
    .post("/solo", async (c) => {
      voterOf(c);
      const { game, direction } = await readJson(c);
      const message = "That is not a position of the game. Start a new game.";
      const position = game === undefined ? undefined : readField(POSITION, game, message);
      const move = position && { game: position, direction: readDirection(direction) };
      if (solo.waiting() >= MAX_SOLO_MOVES_WAITING)
        throw refusal(503, "The server is busy. Try that move again.");
      return c.json(await solo.ask("turn", { lineup: lineupOf(inbox), merge: lessonConfig.merge, move }));
    });
}
