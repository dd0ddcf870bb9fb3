import {
  isValidIndex,
  isWritten,
  type Step,
  screenReaderText,
  tileClass,
  tileText,
  usesOf,
} from "@class2048/grader/core";
import { cellsOf } from "@class2048/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Axis } from "./index-variables.ts";

export type BoardState = Pick<Step, "grid" | "reads" | "sets" | "writes" | "variables">;

interface Props {
  /** Every state of the run, so that the drawing keeps one size. */
  states: BoardState[];
  at: number;
  axes: Map<string, Axis>;
}

/** Any index off the board, however far, is drawn just beside it: at -1, or at the board's width. */
function slotOf(index: string | number, width: number): number {
  if (isValidIndex(index, width)) return Number(index);
  return Number(index) < 0 ? -1 : width;
}

function pointersOf({ variables }: BoardState, axes: Props["axes"], axis: Axis): [string, string][] {
  return variables.filter(([name, value]) => axes.get(name) === axis && /^-?\d+$/.test(value));
}

/** A write just past the end of a row, or of the grid, makes it longer. */
function grownCells({ grid }: BoardState, width: number): number[][] {
  return cellsOf(width + 1).filter(
    ([row, col]) => Math.max(row, col) === width && grid[row]?.[col] !== undefined,
  );
}

/** The row or column indexes that the drawing needs at any point in the run, in order. */
function slotsOf(states: BoardState[], axes: Props["axes"], axis: Axis): number[] {
  const width = states[0].grid.length;
  const indexes = states.flatMap((state) => [
    ...usesOf(state).flatMap((cell) => cell[axis] ?? []),
    ...grownCells(state, width).map((cell) => cell[axis]),
    ...pointersOf(state, axes, axis).map(([, value]) => value),
  ]);
  const slots = [...states[0].grid.keys(), ...indexes.map((index) => slotOf(index, width))];
  return [...new Set(slots)].sort((a, b) => a - b);
}

/** The board after a step: the cells that it used, where the loops have got to, and a dot on each cell used before. */
export function StepBoard({ states, at, axes }: Props): VNode {
  const state = states[at];
  const { grid, reads } = state;
  const width = states[0].grid.length;
  const [rows, cols] = useMemo(() => [slotsOf(states, axes, 0), slotsOf(states, axes, 1)], [states, axes]);
  // The first row and column of the drawing hold the labels.
  const trackOf = (index: string | number, axis: Axis): number =>
    [rows, cols][axis].indexOf(slotOf(index, width)) + 2;
  const areaOf = ([row, col]: (string | number)[]): string =>
    col === undefined
      ? `${trackOf(row, 0)} / ${trackOf(0, 1)} / auto / span ${width}`
      : `${trackOf(row, 0)} / ${trackOf(col, 1)}`;

  const now = new Set(reads.map(String));
  const before = new Set(states.slice(0, at).flatMap((each) => usesOf(each).map(String)));
  const cell = ([row, col]: number[]): VNode => {
    const key = `${row},${col}`;
    const value = grid[row]?.[col] ?? "undefined";
    const earlierUse = before.has(key) ? "used" : "";
    const use = isWritten(state, row, col) ? "written" : now.has(key) ? "read" : earlierUse;
    return (
      <div
        key={key}
        class={`${tileClass(value)} ${use} ${Math.max(row, col) === width ? "grown" : ""}`}
        style={{ gridArea: areaOf([row, col]) }}
      >
        {tileText(value)}
      </div>
    );
  };
  const labels = (axis: Axis): VNode[] =>
    [rows, cols][axis].map((slot) => {
      const here = pointersOf(state, axes, axis).filter(([, value]) => slotOf(value, width) === slot);
      const track = trackOf(slot, axis);
      const gridArea = axis === 0 ? `${track} / 1 / auto / -1` : `1 / ${track} / -1 / auto`;
      const text = here.map(([name, value], place) =>
        place === here.length - 1 ? `${name}=${value}` : name,
      );
      return (
        <div
          key={`${axis} ${slot}`}
          class={`${["of-row", "of-column"][axis]} ${here.length > 0 ? "pointed" : ""}`}
          style={{ gridArea }}
        >
          <span>{text.join(",") || (isValidIndex(slot, width) ? slot : "")}</span>
        </div>
      );
    });
  const grown = grownCells(state, width);
  const outside = [...new Map(usesOf(state).map((use) => [String(use), use])).values()].filter(
    (read) =>
      !read.every((index) => isValidIndex(index, width)) &&
      !grown.some((each) => String(each) === String(read)),
  );

  return (
    <div
      class="step-board"
      translate={false}
      role="img"
      aria-label={`The board. ${screenReaderText(grid.slice(0, width).map((row) => row.slice(0, width)))}`}
      style={{
        "--rows": rows.length,
        "--cols": cols.length,
        "--labels": [...axes.values()].includes(0) ? "3.6em" : "1.2em",
      }}
    >
      <div class="ground" style={{ gridArea: `${areaOf([0, 0])} / span ${width} / span ${width}` }} />
      {labels(0)}
      {labels(1)}
      {cellsOf(width).map(cell)}
      {grown.map(cell)}
      {outside.map((read) => (
        <div key={String(read)} class="outside centred" style={{ gridArea: areaOf(read) }}>
          {read.map((index) => `[${index}]`).join("\u200b")}
        </div>
      ))}
    </div>
  );
}
