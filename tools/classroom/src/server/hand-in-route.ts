import { groupWithId } from "@class2048/rules";
import type { Handler } from "hono";
import { refusal } from "../errors.ts";
import { matches, sign } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { type TeamTask, teamsOf } from "../lesson/teams.ts";
import { groupIdOf, MAX_HAND_IN_BYTES, type Receipt, readCode } from "../submit/protocol.ts";
import { readJson } from "./bodies.ts";
import { checkHasFunctions } from "./owners.ts";
import { makeRateLimiter } from "./rate-limiter.ts";
import { readFiles, readNotes } from "./read-files.ts";
import type { Env } from "./visitor.ts";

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
