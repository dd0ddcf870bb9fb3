// A room of 300, and then one of 1,000, votes on loopback while teams hand in or type, and some play games of their own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS } from "@class2048/rules";
import { pathOf, runProgram, SAMPLES, solutionOf, until } from "@class2048/test-kit";
import { assignTeams, type TeamTask } from "../../classroom/src/lesson/teams.ts";
import { type Classroom, openClassroom } from "../../classroom/test/classroom.ts";
import { endlessAnswerOf } from "./compare.ts";
import { joinWithPhone, type Phone } from "./phone.ts";
import { startTyping } from "./typing.ts";

/** With the projector, 999 clients fill the room. A full room may be slow, but must lose no vote. */
const ROOMS: Room[] = [
  { clients: 300, teams: 21, work: handIn, targetMs: 150 },
  { clients: 999, teams: 21, work: handIn },
  { clients: 300, teams: 35, work: type, targetMs: 150 },
];
const EDIT_TARGET_MS = 1000;
const ROUNDS = 4;
const PLAYING_ALONE = 30;
const MS_BETWEEN_MOVES = 500;
/** The votes of a five-second round all come within this time. */
const VOTING_MS = 3000;

/** Starts the teams' work. What it returns is called after the voting, and says whether the targets were met. */
type TeamWork = (room: Classroom, teamTasks: TeamTask[]) => () => Promise<boolean>;

interface Room {
  clients: number;
  teams: number;
  work: TeamWork;
  targetMs?: number;
}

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

function describeDelays(sorted: Float64Array, targetMs?: number): { text: string; isMet: boolean } {
  const [median, p95] = [0.5, 0.95].map((share) => Math.round(sorted[Math.floor(sorted.length * share)]));
  const target = targetMs ? `target ${targetMs} or less` : "no target";
  return {
    text: `95th percentile: ${p95} ms (${target}; median ${median} ms)`,
    isMet: p95 <= (targetMs ?? Infinity),
  };
}

/** Each team hands in a sample attempt, an endless loop and then a right answer. */
function handIn(room: Classroom, teamTasks: TeamTask[]): ReturnType<TeamWork> {
  const work = teamTasks.map(async (group) => {
    const { id, key } = group;
    await room.handIn(key, readFileSync(join(SAMPLES, "class", pathOf(id)), "utf8"));
    await room.handIn(key, endlessAnswerOf(group));
    return (await room.handIn(key, solutionOf(id))).body.result?.status === "pass";
  });
  return async () => {
    const allPass = (await Promise.all(work)).every(Boolean);
    console.log(`Every team's last hand-in passed: ${allPass ? "yes" : "no"}`);
    return allPass;
  };
}

/** The server is killed in the middle of the typing. */
function type(room: Classroom, teamTasks: TeamTask[]): ReturnType<TeamWork> {
  const { delays, ended, countLost } = startTyping(room, teamTasks);
  return async () => {
    await room.kill();
    await ended;
    const restarted = await openClassroom([], room.data);
    const { lost, saved } = await countLost(restarted).finally(restarted.kill);
    const { text, isMet } = describeDelays(Float64Array.from(delays).sort(), EDIT_TARGET_MS);
    console.log(`From a key to each teammate, ${text}`);
    console.log(`Keys shown as saved and lost after kill -9: ${lost} of ${saved} (target 0)`);
    return isMet && lost === 0;
  };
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

async function load(room: Classroom, { clients, teams, work, targetMs }: Room): Promise<boolean> {
  const phones = await Promise.all(Array.from({ length: clients }, () => joinWithPhone(room.url)));
  await until("everyone", () => room.view.present === clients);
  const sizes: Promise<number>[] = [];
  const sampler = setInterval(() => sizes.push(megabytesOf(room)), 500).unref();

  await room.instructor("instructor/start", {});
  const endWork = work(room, assignTeams(teams));
  const end = new AbortController();
  const ownGames = phones.slice(0, PLAYING_ALONE).map((phone) => playAlone(phone, end.signal));
  const rounds: Round[] = [];
  while (rounds.length < ROUNDS) rounds.push(await voteOnce(room, phones));
  end.abort();
  await Promise.all(ownGames);
  const isWorkMet = await endWork();
  clearInterval(sampler);

  const delays = delaysOf(rounds, phones);
  const { text, isMet } = describeDelays(delays, targetMs);
  const lost = Math.ceil(delays.filter((delay) => delay === Infinity).length / clients);
  const peak = Math.round(Math.max(...(await Promise.all(sizes))));
  console.log(`Votes lost: ${lost} of ${clients * ROUNDS} (target 0)`);
  console.log(`From a vote to every phone, ${text}`);
  console.log(`Peak memory: ${peak} MB (target under 500)`);
  return lost === 0 && isMet && peak < 500 && isWorkMet;
}

export async function measure(): Promise<boolean> {
  const met: boolean[] = [];
  for (const each of ROOMS) {
    console.log(
      `A room of ${each.clients} phones and the projector, in which ${each.teams} teams ${each.work === type ? "type" : "hand in"}`,
    );
    const room = await openClassroom(["--teams", String(each.teams)]);
    met.push(await load(room, each).finally(room.kill));
  }
  return met.every(Boolean);
}
