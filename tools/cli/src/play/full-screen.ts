import { showFullScreen, wrap } from "@class2048/common";
import type { Match } from "@class2048/game";
import type { Grid } from "@class2048/grid";
import { highestTile } from "@class2048/rules";
import kleur from "kleur";
import {
  applyAction,
  describeFaults,
  describeState,
  describeStep,
  type PlayState,
  WORDS,
} from "./play-state.ts";

/** From the terminal's 256 colours: an empty cell, then 2, 4, 8 and so on. */
const BACKGROUNDS = [237, 255, 230, 215, 209, 203, 196, 228, 227, 221, 220, 226, 141];
const LINES_AROUND_BOARD = 10;
const CELL_WIDTH = 7;

interface View {
  title: string;
  state: PlayState;
  /** While the last move is shown step by step: 0 is the board before it. */
  stepShown?: number;
}

function drawCell(value: number, text: string, width: number): string {
  const centred = text.padStart((width + text.length) >> 1).padEnd(width);
  if (!kleur.enabled) return centred;
  const background = BACKGROUNDS[Math.floor(Math.log2(value || 1))] ?? BACKGROUNDS.at(-1);
  return `\x1b[48;5;${background};38;5;${value === 0 ? 244 : 16};1m${centred}\x1b[0m`;
}

function drawBoard(grid: Grid, columnsFree: number, rowsFree: number): string[] {
  const isWide = (CELL_WIDTH + 2) * grid.length - 2 <= columnsFree;
  const hasTallCells = isWide && 4 * grid.length - 1 <= rowsFree;
  const hasGaps = 2 * grid.length - 1 <= rowsFree;
  const digits = String(highestTile(grid)).length;
  const width = Math.min(CELL_WIDTH, Math.max(digits, Math.floor((columnsFree + 1) / grid.length) - 1));
  const drawRow = (row: number[], withText: boolean): string =>
    row
      .map((value) => drawCell(value, withText ? String(value || "·") : "", width))
      .join(isWide && hasGaps ? "  " : " ");
  const rows = grid.map((row) =>
    (hasTallCells ? [false, true, false] : [true]).map((withText) => drawRow(row, withText)),
  );
  return rows.flatMap((lines, at) => (hasGaps && at > 0 ? ["", ...lines] : lines));
}

function drawScreen({ title, state, stepShown }: View, columns: number, rows: number): string[] {
  const { turn, best } = state;
  const fit = (text: string): string[] => wrap(text, columns - 3);
  const frame = (grid: Grid, below: string[], keys: string): string[] => {
    const top = [
      `${kleur.bold("2048")}  ${title.slice(0, columns - 9)}`,
      `Score ${kleur.bold(turn.score)}   Best ${kleur.bold(best)}`,
    ];
    const board = drawBoard(grid, columns - 2, rows - LINES_AROUND_BOARD + 1);
    const help = fit(keys).map((line) => kleur.dim(line));
    const spaced = [...top, "", ...board, "", ...help, ...below];
    // The screen is cut off at the bottom, so where room is short the messages come before the help.
    return spaced.length <= rows ? spaced : [...top, ...board, ...below, ...help];
  };
  if (stepShown === undefined) {
    const message = describeState(turn);
    const faults = describeFaults(turn.steps)
      .flatMap(fit)
      .map((line) => kleur.yellow(line));
    const keys = "Arrows or WASD move · E explains the move · U undo · R restart · Q quit";
    return frame(turn.grid, [...(message ? [kleur.bold(message)] : []), ...faults], keys);
  }
  const step = turn.steps[stepShown - 1];
  const caption = step
    ? `Step ${stepShown} of ${turn.steps.length}: ${describeStep(step)}`
    : `Before ${turn.direction ? `the move ${turn.direction}` : "the game"}`;
  const chain = turn.steps.map((each) => (each === step ? `[${each.function}]` : each.function)).join(" → ");
  return frame(
    step?.grid ?? turn.before,
    [...fit(caption).map((line) => kleur.bold(line)), ...fit(chain)],
    "E or → next step · ← step back · Esc returns to the game",
  );
}

function afterKey(match: Match, view: View, key: string): View | undefined {
  const { stepShown, state } = view;
  const action = WORDS.get(key);
  if (action === "quit") return undefined;
  if (stepShown !== undefined) {
    if (action === "left") return { ...view, stepShown: Math.max(0, stepShown - 1) };
    const goesOn =
      (action === "right" || ["e", "space", "return"].includes(key)) && stepShown < state.turn.steps.length;
    return { ...view, stepShown: goesOn ? stepShown + 1 : undefined };
  }
  if (key === "e") return { ...view, stepShown: 0 };
  return action ? { ...view, state: applyAction(match, state, action) } : view;
}

/** Plays until the player quits. `onEnd` is called, with the terminal restored, however the process ends. */
export function playFullScreen(match: Match, start: View, onEnd: (view: View) => void): void {
  showFullScreen(start, { draw: drawScreen, afterKey: (view, key) => afterKey(match, view, key), onEnd });
}
