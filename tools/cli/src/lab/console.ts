// The lab's console program. Its wording is the handout's, character for character.
import { oneLine, readLines } from "@class2048/common";
import { type LabGame, repeatPass } from "@class2048/game";
import { isDirection } from "@class2048/rules";
import type { Shown, ShownGrid } from "@class2048/sandbox";

function drawPrompt(grid: ShownGrid, score: Shown, best: number): string {
  const rule = "-".repeat(6 * grid.length + 1);
  const drawRow = (row: ShownGrid[number]): string =>
    `${row.map((cell) => `|${String(cell || "").padStart(5)}`).join("")}|`;
  return [
    `Current score: ${oneLine(String(score))} | Best score: ${best}`,
    rule,
    ...grid.flatMap((row) => [drawRow(row), rule]),
    "Enter up, down, left or right to move in that direction.",
    "Enter reset to reset the game or quit to exit.",
  ].join("\n");
}

export async function runConsole(game: LabGame): Promise<void> {
  const score = (): Shown => game.latest().numbers?.[1] ?? 0;
  let best = 0;
  console.log(drawPrompt(game.latest().grid, score(), best));
  for await (const word of readLines()) {
    if (word === "quit") return;
    if (isDirection(word)) {
      repeatPass(game, word);
      best = Math.max(best, Number(score()) || 0);
      game.call("placeRandom");
    } else if (word === "reset") game.call("reset");
    else console.log("Invalid move, Please try again!!!!\n");
    console.log(drawPrompt(game.latest().grid, score(), best));
  }
}
