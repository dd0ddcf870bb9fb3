import {
  commandLine,
  freshSeed,
  fromOption,
  oneLine,
  printable,
  readLines,
  seedOption,
  sizeOption,
} from "@class2048/common";
import { LabFailure, type LabGame, startLabGame } from "@class2048/game";
import { findWorkspace, readGroup } from "@class2048/grader";
import { isDirection, LAB } from "@class2048/rules";
import { compileProgram, type Outcome, type ShownGrid } from "@class2048/sandbox";
import type { Command } from "commander";

export function define(command: Command): void {
  command.addOption(fromOption()).addOption(seedOption()).addOption(sizeOption()).action(lab);
}

async function lab(options: { from?: string; seed?: number; size: number }): Promise<void> {
  const { from, seed = freshSeed(), size } = options;
  const { sources } = await readGroup(findWorkspace(from), LAB);
  // On stderr, so that stdout stays exactly the console program's.
  const print = (line: string): void => console.error(printable(line));
  try {
    await runConsole(await startLabGame(await compileProgram(sources), size, seed, print));
  } catch (error) {
    if (!(error instanceof LabFailure)) throw error;
    console.error(
      `${oneLine(error.message)}\nFor a hint, run: ${commandLine(["grade", "lab", ...(from ? ["--from", from] : [])])}`,
    );
    process.exitCode = 1;
  }
}

// The lab's console program. Its wording is the handout's, character for character.

function drawPrompt({ grid, numbers }: Outcome, best: number): string {
  const rule = "-".repeat(6 * grid.length + 1);
  const drawRow = (row: ShownGrid[number]): string =>
    `${row.map((cell) => `|${String(cell || "").padStart(5)}`).join("")}|`;
  return [
    `Current score: ${oneLine(String(numbers?.[1] ?? 0))} | Best score: ${best}`,
    rule,
    ...grid.flatMap((row) => [drawRow(row), rule]),
    "Enter up, down, left or right to move in that direction.",
    "Enter reset to reset the game or quit to exit.",
  ].join("\n");
}

async function runConsole(game: LabGame): Promise<void> {
  let [latest, best] = [game.start, 0];
  console.log(drawPrompt(latest, best));
  for await (const word of readLines()) {
    if (word === "quit") return;
    if (isDirection(word) || word === "reset") {
      const calls = game.play(word);
      latest = calls[calls.length - 1];
      // The best score is taken after the last pass, before the new tile.
      best = Math.max(best, Number(calls.at(-2)?.numbers?.[1]) || 0);
    } else console.log("Invalid move, Please try again!!!!\n");
    console.log(drawPrompt(latest, best));
  }
}
