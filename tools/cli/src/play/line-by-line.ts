import { oneLine, readLines } from "@class2048/common";
import type { Match } from "@class2048/game";
import { formatGrid } from "@class2048/grid";
import { applyAction, describeFaults, describeState, type PlayState, WORDS } from "./play-state.ts";

function asJson({ turn: { grid, score, won, over, steps } }: PlayState): string {
  const calls = steps.map(({ fault, ...step }) => ({ ...step, reason: fault?.reason }));
  return JSON.stringify({ grid, score, won, over, steps: calls });
}

function asText({ turn, best }: PlayState): string {
  const notes = [describeState(turn), ...describeFaults(turn.steps)].filter(Boolean);
  return `${[`Score ${turn.score}   Best ${best}`, formatGrid(turn.grid), ...notes].join("\n")}\n`;
}

/** Plays from words on stdin, until the game or the input ends. */
export async function playLineByLine(match: Match, start: PlayState, json: boolean): Promise<void> {
  const show = (state: PlayState): boolean => process.stdout.write(`${(json ? asJson : asText)(state)}\n`);
  let state = start;
  show(state);
  for await (const line of readLines()) {
    for (const word of line.match(/[^\s,]+/g) ?? []) {
      const action = WORDS.get(word);
      if (action === "quit") return;
      if (!action) {
        console.error(
          `"${oneLine(word.slice(0, 40))}" is not a move. Use up, down, left, right, undo, restart or quit.`,
        );
        continue;
      }
      state = applyAction(match, state, action);
      // An undo calls no group's function, so it has no steps.
      show(action === "undo" ? { ...state, turn: { ...state.turn, steps: [] } } : state);
      if (state.turn.over) return;
    }
  }
}
