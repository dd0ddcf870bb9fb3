import { count } from "@class2048/common/words";
import {
  BoardsView,
  type Finding,
  type FindingCase,
  type FunctionResult,
  needsNoBoard,
  OWN_BOARDS_FILE,
  SmallBoard,
  type Tried,
  tileClass,
  whyNotAllowed,
  withCaseAdded,
} from "@class2048/grader/core";
import { emptyGrid, type Grid } from "@class2048/grid";
import { notify } from "@class2048/page-kit";
import { cellsOf, RULES, SIZES, type Task, withTile } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageSettings } from "../../page-data.ts";
import { askRunner } from "../context.ts";
import type { Pointing } from "../editor/marks.ts";
import { Lead, Remarks } from "./finding.tsx";
import { RunView, useRun } from "./run-view.tsx";

const LARGEST_TILE = 64;

function nextTile(tile: number): number {
  return tile >= LARGEST_TILE ? 0 : tile * 2 || 2;
}

/** A press gives a cell its next tile. Tab stops once on the board, and the arrow keys move inside it. */
function BoardMaker({ grid, onGrid }: { grid: Grid; onGrid: (grid: Grid) => void }): VNode {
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
      aria-label="Your board"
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
          onClick={() => onGrid(withTile(grid, [row, col], nextTile(grid[row][col])))}
        >
          {grid[row][col] || ""}
        </button>
      ))}
    </fieldset>
  );
}

/** A wider board needs more room, or its cells are too small to tap. */
const WIDEST_BESIDE_CONTROLS = 5;

interface Props extends Pointing {
  task: Task;
  result: FunctionResult;
  sources: Sources;
  given: FindingCase;
  onCase: (given: FindingCase) => void;
  boards: string;
  /** The problems found in boards.yaml, for all functions. */
  mistake?: Finding;
  onBoards: (text: string) => void;
}

function Numbers({ task, given, onCase }: Pick<Props, "task" | "given" | "onCase">): VNode {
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

function Coverage({ result: { ownBoards, badges } }: Pick<Props, "result">): VNode | null {
  if (!ownBoards) return null;
  const { covered, missing } = ownBoards;
  const next = missing.length > 0 ? `Next, test ${missing[0]}.` : `Now mend ${OWN_BOARDS_FILE}.`;
  return (
    <p class="coverage">
      <b>{`Your tests cover ${covered.length} of ${count(covered.length + missing.length, "tricky situation")}.`}</b>{" "}
      {badges.includes("well tested") ? "★ well tested" : next}
    </p>
  );
}

function Outcome({ tried, ...pointing }: { tried: Tried } & Pointing): VNode {
  if (!tried.isRight) return <Lead finding={tried.finding} {...pointing} />;
  return (
    <div class="lead passed">
      <h2>✓ Right on this board.</h2>
      <BoardsView {...tried.boards} />
      <p>{[...tried.facts, tried.note].join(" ")}</p>
      <Remarks findings={tried.remarks} {...pointing} />
    </div>
  );
}

export function OwnBoards(props: Props): VNode {
  const { task, result, sources, given, onCase, boards, onBoards, mistake, ...pointing } = props;
  const running = useRun(sources, given);
  const [all, setAll] = useState<PageSettings["fixtures"]>([]);
  useEffect(() => void askRunner("listBoards", boards).then(setAll, () => {}), [boards]);
  const kept = all.filter((each) => each.task === task.id);
  const isKept = kept.some(({ grid, args }) => String([grid, args]) === String([given.grid, given.args]));
  const keep = (): void => {
    const problem = whyNotAllowed(task, given.grid, given.args);
    if (problem) notify(`Cannot keep that: ${problem}.`);
    else if (all.length === 0 && mistake) notify(`Mend ${OWN_BOARDS_FILE} first.`);
    else if (!isKept) onBoards(withCaseAdded(boards, `board ${kept.length + 1}`, { ...given, task }));
  };
  return (
    <>
      <div class={`board-maker ${given.grid.length > WIDEST_BESIDE_CONTROLS ? "wide" : ""}`}>
        <figure>
          {needsNoBoard(task) ? (
            <SmallBoard grid={given.grid} />
          ) : (
            <BoardMaker grid={given.grid} onGrid={(grid) => onCase({ ...given, grid })} />
          )}
        </figure>
        <div>
          <p class="quiet">
            {needsNoBoard(task) ? "It starts from an empty board." : "Click a cell to change its tile."} Your
            code runs on it at once.
          </p>
          <Numbers task={task} given={given} onCase={onCase} />
          <div class="wrap">
            <button type="button" class="main" aria-disabled={isKept} onClick={keep}>
              {isKept ? "✓ Kept as a test" : "Keep as a test"}
            </button>
            <button type="button" onClick={() => onCase({ ...given, grid: emptyGrid(given.grid.length) })}>
              Empty
            </button>
            {RULES[task.id].family === "random" && (
              <button type="button" onClick={() => onCase({ ...given, seed: given.seed + 1 })}>
                Run again
              </button>
            )}
          </div>
          <Coverage result={result} />
        </div>
      </div>
      {kept.length > 0 && (
        <nav class="functions wrap" aria-label="Your tests">
          {[...kept.entries()].map(([at, { name, grid, args }]) => (
            <button key={at} type="button" onClick={() => onCase({ ...given, grid, args })}>
              {name}
            </button>
          ))}
        </nav>
      )}
      {mistake && <Remarks findings={[mistake]} {...pointing} />}
      <div aria-busy={running.isBusy}>
        {running.run && <Outcome tried={running.run.walk.tried} {...pointing} />}
      </div>
      <RunView title="Step through your board" running={running} {...pointing} />
    </>
  );
}
