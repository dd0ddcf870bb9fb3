import { groupWithId, STANDARD_SIZE } from "@class2048/rules";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, type Handler, Hono } from "hono";
import * as v from "valibot";
import { refusal } from "../errors.ts";
import { matches, sign } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { lineupOf } from "../lesson/standings.ts";
import { type TeamTask, teamsOf } from "../lesson/teams.ts";
import { groupIdOf, MAX_HAND_IN_BYTES, type Receipt, readCode } from "../submit/protocol.ts";
import { readDirection, readField, readJson } from "./bodies.ts";
import type { Feed } from "./feed.ts";
import { makeRateLimiter } from "./rate-limiter.ts";
import { checkHasFunctions, readFiles, readNotes } from "./read-files.ts";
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

const MAX_WAITING_PER_GROUP = 4;
const TOO_OFTEN = "Your group is handing in too often. Wait a few seconds.";

export function handInRoute({ keys, inbox }: Lesson): Handler<Env> {
  const guesses = makeRateLimiter(10, 1 / 10);
  const handIns = makeRateLimiter(20, 1 / 3);
  const ticketFor = (group: TeamTask): string => sign(keys, `ticket ${keys.codes[group.slot]}`);

  const authenticate = (typed: unknown, ticket: unknown, address: string): TeamTask => {
    const code = typeof typed === "string" ? readCode(typed) : undefined;
    if (!code) throw refusal(403, "That is not a group's code. Copy the one on your slip.");
    const group = groupWithId(groupIdOf(code));
    const teams = teamsOf(inbox.teamTasks, group.id);
    // By group too, so that one group's typing errors do not lock out the room that shares its address.
    const guesser = `${address} ${group.id}`;
    // A ticket gets only its own team past a lock-out.
    const open = guesses.has(guesser) ? teams : teams.filter((each) => matches(ticket, ticketFor(each)));
    if (open.length === 0)
      throw refusal(429, `There have been too many wrong codes for group ${group.id}. Wait ten seconds.`);
    const owner = open.find(({ slot }) => matches(code, keys.codes[slot]));
    if (owner) return owner;
    guesses.spend(guesser);
    throw refusal(
      403,
      `That is not group ${group.id}'s code. Check your slip, or ask the instructor for a new one.`,
    );
  };

  return async (c) => {
    const { version, code, ticket, files, notes } = await readJson(c, MAX_HAND_IN_BYTES);
    if (version !== 1)
      throw refusal(400, "This hand-in is in another format. Use the copy that the instructor gave out.");
    const group = authenticate(code, ticket, c.var.visitor.address);
    const sources = readFiles(files);
    if (!handIns.spend(group.key)) throw refusal(429, TOO_OFTEN);
    await checkHasFunctions(group, sources);
    if (inbox.waiting(group) >= MAX_WAITING_PER_GROUP) throw refusal(429, TOO_OFTEN);
    const newTicket = ticketFor(group);
    const receipt = await inbox.handIn(group, sources, "submit", readNotes(notes));
    return c.json({ ...receipt, ticket: newTicket } satisfies Receipt);
  };
}
