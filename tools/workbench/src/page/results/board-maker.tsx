import { tileClass } from "@class2048/grader/core";
import type { Grid } from "@class2048/grid";
import { cellsOf, withTile } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const LARGEST_TILE = 64;

function nextTile(tile: number): number {
  return tile >= LARGEST_TILE ? 0 : tile * 2 || 2;
}

/** A press gives a cell its next tile. Tab stops once on the board, and the arrow keys move inside it. */
export function BoardMaker({ grid, onGrid }: { grid: Grid; onGrid: (grid: Grid) => void }): VNode {
  const [current, setCurrent] = useState(0);
  const width = grid.length;
  const cells = cellsOf(width);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (step) ((event.currentTarget as Element).children[current + step] as HTMLElement | undefined)?.focus();
    else if (["Backspace", "Delete", "0", "."].includes(event.key)) onGrid(withTile(grid, cells[current], 0));
    else return;
    event.preventDefault();
  };
  return (
    <fieldset class="small-board" aria-label="Your board" style={{ "--size": width }} onKeyDown={onKeyDown}>
      {cells.map(([row, col], at) => (
        <button
          key={`${row} ${col}`}
          type="button"
          class={tileClass(grid[row][col])}
          aria-label={`Row ${row}, column ${col}: ${grid[row][col] || "empty"}`}
          tabIndex={at === Math.min(current, cells.length - 1) ? 0 : -1}
          onFocus={() => setCurrent(at)}
          onClick={() => onGrid(withTile(grid, [row, col], nextTile(grid[row][col])))}
        >
          {grid[row][col] || ""}
        </button>
      ))}
    </fieldset>
  );
}
