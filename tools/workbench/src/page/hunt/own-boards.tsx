// The bug hunt: a student makes a board, predicts the result, and keeps it as a test.
import { count, list } from "@class2048/common/words";
import {
  BoardsView,
  type Finding,
  type FindingCase,
  type FunctionResult,
  type ListedCase,
  needsNoBoard,
  OWN_BOARDS_FILE,
  predictedCalls,
  readFixtures,
  SmallBoard,
  type Tried,
  whyNotAllowed,
  whyWrong,
  withPredictedCase,
  withPrediction,
} from "@class2048/grader/core";
import { emptyGrid } from "@class2048/grid";
import { notify } from "@class2048/page-kit";
import { catches, huntBugs, type Prediction, RULES, type Task } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { settings } from "../context.ts";
import type { Pointing } from "../editor/marks.ts";
import { Lead, Remarks } from "../results/finding.tsx";
import { RunView, useRun } from "../results/run-view.tsx";
import { BugList } from "./bug-list.tsx";
import { BoardMaker, Numbers, PredictionMaker, partsOf } from "./inputs.tsx";
import { KeptBoards } from "./kept-boards.tsx";

/** Wider boards go one above the other, or their cells are too small to tap. */
const WIDEST_SIDE_BY_SIDE = 5;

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
  /** A run shows the right result, so it waits until it is asked for. */
  showsRun: boolean;
  onShowRun: (showsRun: boolean) => void;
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

function CodeRun({ sources, given, ...pointing }: Pick<Props, "sources" | "given"> & Pointing): VNode {
  const running = useRun(sources, given);
  return (
    <>
      <div aria-busy={running.isBusy}>
        {running.run && <Outcome tried={running.run.walk.tried} {...pointing} />}
      </div>
      <RunView title="Step through your board" running={running} {...pointing} />
    </>
  );
}

/** Why a prediction cannot be checked yet, if so. */
function whatIsMissing(task: Task, prediction: Prediction): string | undefined {
  const { yesOrNo, number } = partsOf(task);
  if (yesOrNo && typeof prediction.returns !== "boolean") return "Choose true or false first.";
  return number && prediction[number] === undefined ? "Type your prediction first." : undefined;
}

export function OwnBoards(props: Props): VNode {
  const {
    task,
    result,
    sources,
    given,
    onCase,
    boards,
    onBoards,
    mistake,
    showsRun,
    onShowRun,
    ...pointing
  } = props;
  const file = useMemo(() => readFixtures(boards, settings.merge), [boards]);
  const kept = [...file.listed.entries()].filter(([, listed]) => listed.task.id === task.id);
  const { caught, missed } = huntBugs(task.id, predictedCalls(file, task));

  const [typed, setTyped] = useState<Prediction>({});
  const width = given.grid.length;
  const afterwards = typed.grid?.length === width ? typed.grid : emptyGrid(width);
  const hasBoard = partsOf(task).board;
  const prediction: Prediction = { ...typed, grid: hasBoard ? afterwards : undefined };
  // What was said of a prediction is shown only until the board or the prediction changes.
  const [reply, setReply] = useState<{ about: string; text: string; isRight?: boolean }>();
  const about = JSON.stringify([given.grid, given.args, prediction]);
  const shownReply = reply?.about === about ? reply : undefined;

  const edit = (edited: string | undefined): boolean => {
    if (edited === undefined) notify(`That cannot be done from here. Mend ${OWN_BOARDS_FILE} in the editor.`);
    else onBoards(edited);
    return edited !== undefined;
  };
  const check = (): void => {
    const problem = whyNotAllowed(task, given.grid, given.args);
    const missing = problem ? `Cannot keep that: ${problem}.` : whatIsMissing(task, prediction);
    const call = { ...given, task };
    const wrong = !missing && whyWrong(call, prediction, settings.merge);
    if (missing || wrong) {
      const text = missing ?? `✗ Your prediction is wrong. You expect ${wrong}. Read the task again.`;
      setReply({ about, text });
      return;
    }
    const same = kept.find(
      ([, { read }]) => String([read?.given.grid, read?.given.args]) === String([given.grid, given.args]),
    );
    if (
      !edit(same ? withPrediction(boards, same[0], prediction) : withPredictedCase(boards, call, prediction))
    )
      return;
    const names = missed
      .filter((bug) => catches(task.id, { ...given, prediction }, bug))
      .map(({ name }) => name);
    const news =
      names.length > 0
        ? `It caught ${count(names.length, "more bug")}: ${list(names)}.`
        : "It caught no new bug.";
    setReply({ about, isRight: true, text: `✓ Right, and kept as a test. ${news}` });
  };
  const open = ({ read }: ListedCase): void => {
    if (!read) return;
    onCase({ ...given, grid: read.given.grid, args: read.given.args });
    setTyped(read.prediction.grid && !hasBoard ? {} : read.prediction);
  };
  const clear = (): void => {
    onCase({ ...given, grid: emptyGrid(width) });
    setTyped({});
  };

  return (
    <>
      <BugList
        {...{ name: task.name, caught, missed }}
        hasMistake={result.findings.some(({ kind }) => kind === "own-board")}
      />
      <Numbers task={task} given={given} onCase={onCase} />
      <div class={`board-maker ${width > WIDEST_SIDE_BY_SIDE ? "wide" : ""}`}>
        <figure>
          <figcaption>{needsNoBoard(task) ? "1. It starts empty" : "1. Click the cells"}</figcaption>
          {needsNoBoard(task) ? (
            <SmallBoard grid={given.grid} />
          ) : (
            <BoardMaker label="Your board" grid={given.grid} onGrid={(grid) => onCase({ ...given, grid })} />
          )}
        </figure>
        <PredictionMaker task={task} grid={given.grid} prediction={prediction} onPrediction={setTyped} />
      </div>
      <div class="hunt-buttons wrap">
        <button type="button" class="main" onClick={check}>
          Check and keep
        </button>
        {hasBoard && (
          <button type="button" onClick={() => setTyped({ ...typed, grid: given.grid })}>
            Copy board
          </button>
        )}
        <button type="button" onClick={clear}>
          Empty
        </button>
      </div>
      <p class={`reply ${shownReply?.isRight ? "right" : ""}`} aria-live="polite">
        {shownReply?.text}
      </p>
      <KeptBoards {...{ boards, kept }} bugs={[...caught, ...missed]} onOpen={open} onEdit={edit} />
      {mistake && <Remarks findings={[mistake]} {...pointing} />}
      <div class="hunt-buttons wrap">
        <label>
          <input type="checkbox" checked={showsRun} onChange={() => onShowRun(!showsRun)} />
          Run my code on this board
        </label>
        {showsRun && RULES[task.id].family === "random" && (
          <button type="button" onClick={() => onCase({ ...given, seed: given.seed + 1 })}>
            Run again
          </button>
        )}
      </div>
      {showsRun && <CodeRun {...{ sources, given, ...pointing }} />}
    </>
  );
}
