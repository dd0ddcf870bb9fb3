import { freshSeed, fromOption, oneLine, seedOption, sizeOption, wantsColour } from "@class2048/common";
import { makeMatch, openPlayers, type Players } from "@class2048/game";
import {
  configOption,
  findWorkspace,
  loadConfig,
  NO_WORK,
  readWorkspace,
  type Workspace,
} from "@class2048/grader";
import { seededRandom } from "@class2048/grid";
import { GROUPS } from "@class2048/rules";
import { compileProgram } from "@class2048/sandbox";
import { type Command, Option } from "commander";
import kleur from "kleur";
import { loadBestScores, saveBestScore } from "../play/best-score.ts";
import { loadDirectPlayers } from "../play/direct-players.ts";
import { playFullScreen } from "../play/full-screen.ts";
import { playLineByLine } from "../play/line-by-line.ts";

interface Options {
  from?: string;
  config?: string;
  seed?: number;
  size: number;
  json?: boolean;
  raw?: boolean;
  direct?: boolean;
}

export function define(command: Command): void {
  command
    .addOption(fromOption())
    .addOption(seedOption())
    .addOption(sizeOption())
    .addOption(configOption())
    .option("--json", "read moves from stdin, and print each position as a line of JSON")
    .option("--raw", "let wrong answers stand, to see what a bug does")
    .addOption(
      new Option("--direct", "import this checkout's packages with no sandbox, for a debugger").conflicts(
        "from",
      ),
    )
    .action(play);
}

async function loadClass(workspace: Workspace): Promise<Players> {
  const works = await readWorkspace(workspace, GROUPS);
  const players: Players = {};
  for (const group of GROUPS) {
    const { sources } = works.get(group) ?? NO_WORK;
    Object.assign(players, await openPlayers(group, await compileProgram(sources)));
  }
  return players;
}

async function play(options: Options): Promise<void> {
  const { from, seed = freshSeed(), size, json = false, raw, direct, config } = options;
  const workspace = findWorkspace(from);
  const players = direct ? loadDirectPlayers() : await loadClass(workspace);
  const match = makeMatch(players, seededRandom(seed), raw, loadConfig(config).merge);
  const title = `Playing the code in ${oneLine(workspace.label)}${raw ? ", raw" : ""}${direct ? ", direct" : ""}`;
  const start = { turn: match.start(size), earlier: [], best: 0 };

  if (json || !process.stdin.isTTY || !process.stdout.isTTY) {
    (json ? process.stderr : process.stdout).write(`${title}, seed ${seed}\n`);
    return playLineByLine(match, start, json);
  }
  kleur.enabled = wantsColour();
  const state = { ...start, best: loadBestScores()[size] ?? 0 };
  playFullScreen(match, { title, state }, ({ state: { turn, best } }) => {
    if (!raw) saveBestScore(size, best);
    process.stdout.write(`Score ${turn.score}, best ${best}, seed ${seed}.\n`);
  });
}
