// The controls with which a student makes a call, and predicts what it gives.
import { type FindingCase, tileClass } from "@class2048/grader/core";
import { emptyGrid, type Grid } from "@class2048/grid";
import { cellsOf, highestTile, type Prediction, RULES, SIZES, type Task, withTile } from "@class2048/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const LARGEST_TILE = 64;

function nextTile(tile: number, largest: number): number {
  return tile >= largest ? 0 : tile * 2 || 2;
}

interface BoardProps {
  label: string;
  grid: Grid;
  largest?: number;
  onGrid: (grid: Grid) => void;
}

/** A press gives a cell its next tile. Tab stops once on the board, and the arrow keys move inside it. */
export function BoardMaker({ label, grid, largest = LARGEST_TILE, onGrid }: BoardProps): VNode {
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
    <fieldset
      class="small-board"
      translate={false}
      aria-label={label}
      style={{ "--size": width }}
      onKeyDown={onKeyDown}
    >
      {cells.map(([row, col], at) => (
        <button
          key={`${row} ${col}`}
          type="button"
          class={tileClass(grid[row][col])}
          aria-label={`Row ${row}, column ${col}: ${grid[row][col] || "empty"}`}
          tabIndex={at === Math.min(current, cells.length - 1) ? 0 : -1}
          onFocus={() => setCurrent(at)}
          onClick={() => onGrid(withTile(grid, [row, col], nextTile(grid[row][col], largest)))}
        >
          {grid[row][col] || ""}
        </button>
      ))}
    </fieldset>
  );
}

interface CallProps {
  task: Task;
  given: FindingCase;
  onCase: (given: FindingCase) => void;
}

export function Numbers({ task, given, onCase }: CallProps): VNode {
  const resize = (width: number): void =>
    onCase({
      ...given,
      grid: emptyGrid(width).map((cells, row) => cells.map((_, col) => given.grid[row]?.[col] ?? 0)),
    });
  return (
    <div class="numbers wrap">
      <label>
        width
        <select
          value={given.grid.length}
          onChange={({ currentTarget }) => resize(Number(currentTarget.value))}
        >
          {SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </select>
      </label>
      {task.parameters.map((name, at) => (
        <label key={name}>
          {name}
          <input
            type="number"
            value={given.args[at]}
            onInput={({ currentTarget: { valueAsNumber } }) =>
              Number.isNaN(valueAsNumber) || onCase({ ...given, args: given.args.with(at, valueAsNumber) })
            }
          />
        </label>
      ))}
    </div>
  );
}

/** Which parts a task's prediction has. */
export function partsOf({ id, parameters }: Task): {
  board: boolean;
  yesOrNo: boolean;
  number?: "tiles" | "returns";
} {
  const { family, answer } = RULES[id];
  if (family === "random") return { board: false, yesOrNo: false, number: "tiles" };
  const { returns } = answer(
    emptyGrid(),
    parameters.map(() => 0),
  );
  return {
    board: family !== "question",
    yesOrNo: typeof returns === "boolean",
    number: typeof returns === "number" ? "returns" : undefined,
  };
}

interface PredictionProps {
  task: Task;
  /** The board that the call is given. */
  grid: Grid;
  prediction: Prediction;
  onPrediction: (prediction: Prediction) => void;
}

export function PredictionMaker({ task, grid, prediction, onPrediction }: PredictionProps): VNode {
  const { board, yesOrNo, number } = partsOf(task);
  return (
    <figure>
      <figcaption>2. Predict the result</figcaption>
      {board && (
        <BoardMaker
          label="Your prediction"
          grid={prediction.grid ?? emptyGrid(grid.length)}
          largest={Math.max(LARGEST_TILE, 2 * highestTile(grid))}
          onGrid={(after) => onPrediction({ ...prediction, grid: after })}
        />
      )}
      {yesOrNo && (
        <fieldset class="yes-or-no wrap">
          <legend>It returns</legend>
          {[true, false].map((returns) => (
            <label key={String(returns)} translate={false}>
              <input
                type="radio"
                name="returns"
                checked={prediction.returns === returns}
                onChange={() => onPrediction({ ...prediction, returns })}
              />
              {String(returns)}
            </label>
          ))}
        </fieldset>
      )}
      {number && (
        <label class="numbers">
          {number === "tiles" ? "Tiles on the board afterwards" : "It returns"}
          <input
            type="number"
            min={0}
            value={String(prediction[number] ?? "")}
            onInput={({ currentTarget: { valueAsNumber } }) =>
              onPrediction({ [number]: Number.isNaN(valueAsNumber) ? undefined : valueAsNumber })
            }
          />
        </label>
      )}
    </figure>
  );
}
