// Mistakes in making a game, and in starting one anew.
import { isUnchanged } from "../../grade/judge/judge.ts";
import type { Diagnosis } from "../diagnosis.ts";
import { always, gridLeft } from "./claims.ts";
import { changedCells, excess } from "./random.ts";

export const INSTANCES: Diagnosis[] = [
  {
    mistake: "games share state",
    holds: ({ lead }) => lead.given.setUp?.beside && lead.fault !== "todo",
    hint: "This works for one game alone, but not beside a second.",
    advice:
      "Whatever is static, or declared outside the class, is shared by all games: each needs its own width, board and score.",
  },
  {
    mistake: "random has no default",
    holds: ({ lead }) => lead.given.setUp?.withoutRandom && lead.fault === "throw",
    hint: "Here the game is made with a width alone.",
    advice: "random may be left out, so that parameter needs the default which the starter gave it.",
  },
];

export const RESETS: Diagnosis[] = [
  {
    mistake: "nothing changes",
    holds: (evidence) => always(evidence, isUnchanged),
    hint: "Every {board} comes back exactly as it was.",
    advice: "It is this game's own board, this.board, that must change.",
  },
  {
    mistake: "old tiles are left",
    holds: ({ lead }) => {
      const left = changedCells(lead).find(
        ([row, col]) => gridLeft(lead)[row][col] === lead.given.grid[row][col],
      );
      return left && (excess(lead) > 0 || lead.given.grid[left[0]][left[1]] !== 2);
    },
    hint: "Tiles from the old game are still there.",
    advice: "Every cell must be emptied before the new 2 is placed.",
  },
];
