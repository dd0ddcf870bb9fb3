// A room of 300, and then one of 1,000, votes on loopback while 21 teams hand in, and some play games of their own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS } from "@class2048/rules";
import { pathOf, runProgram, SAMPLES, solutionOf, until } from "@class2048/test-kit";
import { assignTeams } from "../../classroom/src/lesson/teams.ts";
import { type Classroom, openClassroom } from "../../classroom/test/classroom.ts";
import { endlessAnswerOf } from "./compare.ts";
import { joinWithPhone, type Phone } from "./phone.ts";

/** With the projector, 999 clients fill the room. A full room may be slow, but must lose no vote. */
const ROOMS = [{ clients: 300, targetMs: 150 }, { clients: 999 }];
const TEAMS = 21;
const ROUNDS = 4;
const PLAYING_ALONE = 30;
const MS_BETWEEN_MOVES = 500;
/** The votes of a five-second round all come within this time. */
const VOTING_MS = 3000;

interface Round {
  round: number;
  /** When each vote was sent, in order. */
  sentAt: number[];
}

async function voteOnce({ view }: Classroom, phones: Phone[]): Promise<Round> {
  await until("a round", () => view.poll.state === "open");
  const { round } = view.poll;
  const sentAt: number[] = [];
  const vote = async ({ post }: Phone, at: number): Promise<void> => {
    await sleep(Math.random() * VOTING_MS);
    sentAt.push(performance.now());
    await post("vote", { round, direction: DIRECTIONS[at % DIRECTIONS.length] });
  };
  await Promise.all(phones.map(vote));
  await until("the round's end", () => view.poll.round !== round);
  return { round, sentAt };
}

/** For every vote and every phone, the time from sending the one to its arrival at the other. Shortest first. */
function delaysOf(rounds: Round[], phones: Phone[]): Float64Array {
  const delays = rounds.flatMap(({ round, sentAt }) =>
    phones.flatMap(({ sawAt }) => {
      const times = sawAt(round);
      return sentAt.map((sent, at) => (times[at] ?? Infinity) - sent);
    }),
  );
  return Float64Array.from(delays).sort();
}

/** Each group hands in a sample attempt, an endless loop and then a right answer. */
async function handInAll(room: Classroom): Promise<boolean> {
  const work = assignTeams(TEAMS).map(async (group) => {
    const { id, key } = group;
    await room.handIn(key, readFileSync(join(SAMPLES, "class", pathOf(id)), "utf8"));
    await room.handIn(key, endlessAnswerOf(group));
    return (await room.handIn(key, solutionOf(id))).body.result?.status === "pass";
  });
  return (await Promise.all(work)).every(Boolean);
}

async function playAlone({ post }: Phone, end: AbortSignal): Promise<void> {
  let game: unknown;
  for (let move = 0; !end.aborted; move++) {
    await sleep(Math.random() * 2 * MS_BETWEEN_MOVES);
    const { status, body } = await post("solo", { game, direction: DIRECTIONS[move % 4] });
    if (status !== 200) throw new Error(`A move in a student's own game was refused with ${status}.`);
    game = body.over ? undefined : { grid: body.grid, score: body.score };
  }
}

/** The server with the compilers that it has started. */
async function megabytesOf({ child }: Classroom): Promise<number> {
  const { stdout } = await runProgram("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const ours = rows.filter(([pid, parent]) => pid === child.pid || parent === child.pid);
  return ours.reduce((sum, [, , kilobytes]) => sum + kilobytes, 0) / 1024;
}

async function load(room: Classroom, clients: number, targetMs?: number): Promise<boolean> {
  const phones = await Promise.all(Array.from({ length: clients }, () => joinWithPhone(room.url)));
  await until("everyone", () => room.view.present === clients);
  const sizes: Promise<number>[] = [];
  const sampler = setInterval(() => sizes.push(megabytesOf(room)), 500).unref();

  await room.instructor("instructor/start", {});
  const handingIn = handInAll(room);
  const end = new AbortController();
  const ownGames = phones.slice(0, PLAYING_ALONE).map((phone) => playAlone(phone, end.signal));
  const rounds: Round[] = [];
  while (rounds.length < ROUNDS) rounds.push(await voteOnce(room, phones));
  const allPass = await handingIn;
  end.abort();
  await Promise.all(ownGames);
  clearInterval(sampler);

  const delays = delaysOf(rounds, phones);
  const [median, p95] = [0.5, 0.95].map((share) => Math.round(delays[Math.floor(delays.length * share)]));
  const lost = Math.ceil(delays.filter((delay) => delay === Infinity).length / clients);
  const peak = Math.round(Math.max(...(await Promise.all(sizes))));
  console.log(`Votes lost: ${lost} of ${clients * ROUNDS} (target 0)`);
  console.log(
    `From a vote to every phone, 95th percentile: ${p95} ms (${targetMs ? `target ${targetMs} or less` : "no target"}; median ${median} ms)`,
  );
  console.log(`Peak memory: ${peak} MB (target under 500)`);
  console.log(`Every group's last hand-in passed: ${allPass ? "yes" : "no"}`);
  return lost === 0 && p95 <= (targetMs ?? Infinity) && peak < 500 && allPass;
}

export async function measure(): Promise<boolean> {
  const met: boolean[] = [];
  for (const { clients, targetMs } of ROOMS) {
    console.log(`A room of ${clients} phones and the projector`);
    const room = await openClassroom(["--teams", String(TEAMS)]);
    met.push(await load(room, clients, targetMs).finally(room.kill));
  }
  return met.every(Boolean);
}
