// Whether a start goes on with the saved lesson, or begins another section's.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { UserError, unlessThrown } from "@class2048/common";
import { GROUPS } from "@class2048/rules";
import { openDraft } from "./drafts.ts";
import { checkNotRunning } from "./lesson-folder.ts";
import { loadSetup, type Setup } from "./restart.ts";
import { assignTeams, subfolderOf, type TeamTask } from "./teams.ts";
import { loadVersions } from "./version-store.ts";

export type Start = "go on" | "new" | "new with the same codes";

export interface SavedLesson {
  folder: string;
  setup: Setup;
  /** How many teams have joined or handed in, and when the last of them worked. */
  work?: { teams: number; lastAt: number };
}

/** An untouched starter, as a watched folder has, is not work. */
function timesOfWork(folder: string, group: TeamTask): number[] {
  const { latestWork } = loadVersions(join(folder, subfolderOf(group)), group);
  const { joinedAt, files } = openDraft(folder, group, () => {}).draft;
  const written = Object.values(files).map(({ at }) => at);
  return [Date.parse(latestWork?.receivedAt ?? ""), joinedAt ?? 0, ...written].filter((time) => time > 0);
}

export function savedLessonIn(folder: string): SavedLesson | undefined {
  // The first release saved no setup, and had one team for each task.
  const first = existsSync(join(folder, "game.json")) ? { teams: GROUPS.length, options: {} } : undefined;
  const setup = loadSetup(folder) ?? first;
  if (!setup) return undefined;
  // A damaged file is reported if the lesson goes on, and must not keep it from being set aside.
  const times = assignTeams(setup.teams).flatMap((group) =>
    (unlessThrown(() => timesOfWork(folder, group)) ?? []).map((time) => ({ team: group.team, time })),
  );
  const teams = new Set(times.map(({ team }) => team)).size;
  const lastAt = Math.max(...times.map(({ time }) => time));
  return { folder, setup, work: teams > 0 ? { teams, lastAt } : undefined };
}

export function describeWork({ setup, work }: SavedLesson): string {
  if (!work) return "No team has worked in it yet.";
  const time = new Date(work.lastAt).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });
  return `It has work from ${work.teams} of ${setup.teams} teams, last changed on ${time}.`;
}

const CHOICES: [Start, string][] = [
  ["go on", "Go on with it"],
  ["new", "Start a new lesson, with new codes to print"],
  ["new with the same codes", "Start a new lesson, and keep the printed codes"],
];

/** Enter alone chooses nothing, since either mistake is costly. */
async function askWhichStart(saved: SavedLesson): Promise<Start> {
  await checkNotRunning(saved.folder);
  console.log(`There is a saved lesson. ${describeWork(saved)}\n`);
  for (const [at, [, words]] of CHOICES.entries()) console.log(`  ${at + 1}  ${words}`);
  console.log("\nA new lesson has the same teams and rules. The saved one is set aside, with its marks.");
  const prompt = "Type 1, 2 or 3, and press Enter: ";
  const lines = createInterface({ input: process.stdin, output: process.stdout, terminal: false, prompt });
  try {
    lines.prompt();
    for await (const line of lines) {
      const chosen = CHOICES.find((_, at) => line.trim() === String(at + 1));
      if (chosen) return chosen[0];
      lines.prompt();
    }
  } finally {
    lines.close();
    console.log();
  }
  throw new UserError("No lesson was started, and nothing has changed.");
}

/** `typed` is what the command line asks for. */
export async function chooseStart(typed: Start, saved: SavedLesson | undefined): Promise<Start> {
  if (!saved) return typed;
  const canAsk = process.stdin.isTTY && process.stdout.isTTY;
  if (typed === "go on") return saved.work && canAsk ? askWhichStart(saved) : typed;
  // --fresh may be left over from the last start: after a crash, or once that lesson's slips were printed.
  const { isFreshAndLive } = saved.setup;
  if (canAsk && (isFreshAndLive || (!saved.work && typed === "new"))) return askWhichStart(saved);
  if (!isFreshAndLive) return typed;
  throw new UserError(
    "The lesson that --fresh began has not been stopped. Leave out --fresh to go on with it. After Ctrl+C, --fresh sets it aside.",
  );
}
