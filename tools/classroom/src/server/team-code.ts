// Which team a request is from, by the code on its slip.
import { groupWithId } from "@class2048/rules";
import { refusal } from "../errors.ts";
import { matches, sign } from "../lesson/keys.ts";
import type { Lesson } from "../lesson/lesson.ts";
import { type TeamTask, teamsOf } from "../lesson/teams.ts";
import { groupIdOf, readCode } from "../submit/protocol.ts";
import { makeRateLimiter } from "./rate-limiter.ts";

export interface Sender {
  group: TeamTask;
  ticket: string;
  /** The same for all that one browser or one copy sends. */
  device: string;
}

/** `body` has the fields of `Credentials`. */
export type Authenticate = (body: Record<string, unknown>, address: string) => Sender;

export function makeAuthenticate({ keys, inbox }: Lesson): Authenticate {
  const guesses = makeRateLimiter(10, 1 / 10);
  const ticketFor = (group: TeamTask): string => sign(keys, `ticket ${keys.codes[group.slot]}`);

  const ownerOf = (typed: unknown, ticket: unknown, address: string): TeamTask => {
    const code = typeof typed === "string" ? readCode(typed) : undefined;
    if (!code) throw refusal(403, "That is not a team's code. Copy the one on your slip.");
    const group = groupWithId(groupIdOf(code));
    const teams = teamsOf(inbox.teamTasks, group.id);
    // By task too, so that one team's typing errors do not lock out the room that shares its address.
    const guesser = `${address} ${group.id}`;
    // A ticket gets only its own team past a lock-out.
    const open = guesses.has(guesser) ? teams : teams.filter((each) => matches(ticket, ticketFor(each)));
    if (open.length === 0)
      throw refusal(429, `There have been too many wrong codes for task ${group.id}. Wait ten seconds.`);
    const owner = open.find(({ slot }) => matches(code, keys.codes[slot]));
    if (owner) return owner;
    guesses.spend(guesser);
    throw refusal(
      403,
      `That is not a code for task ${group.id}. Check your slip, or ask the instructor for a new one.`,
    );
  };

  return ({ code, ticket, task, device }, address) => {
    const owner = ownerOf(code, ticket, address);
    const group = inbox.teamTasks.find(({ team, id }) => team === owner.team && id === (task ?? owner.id));
    if (!group) throw refusal(403, "That code is for another task. Check your slip.");
    return {
      group,
      ticket: ticketFor(owner),
      device: typeof device === "string" ? device.slice(0, 64) : address,
    };
  };
}
