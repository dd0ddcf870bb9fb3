import { count } from "@class2048/common/words";
import { BoardsView, type Finding, type FunctionResult } from "@class2048/grader/core";
import { RULES, type Task } from "@class2048/rules";
import type { Sources } from "@class2048/sandbox/core";
import type { VNode } from "preact";
import type { Pointing } from "../editor/marks.ts";
import { Lead, Remarks, Rubric } from "./finding.tsx";
import { exampleFor, RunView, useRun } from "./run-view.tsx";

interface Props extends Pointing {
  task: Task;
  result: FunctionResult;
  sources: Sources;
}

function Passed({ result: { name, boardsChecked, badges } }: Pick<Props, "result">): VNode {
  return (
    <div class="passed">
      <h2>{`✓ ${name} is right on all ${count(boardsChecked, "board")}.`}</h2>
      <p class="badges">{badges.map((badge) => `★ ${badge}`).join("  ")}</p>
    </div>
  );
}

/** What to aim for, before there is any code to judge. */
function Example({ task }: Pick<Props, "task">): VNode | null {
  const { grid, args } = exampleFor(task);
  const { family, answer } = RULES[task.id];
  if (family === "random") return null;
  const right = answer(grid, args);
  return (
    <>
      <h2>{`For example${args.length > 0 ? `, ${task.name}(${args.join(", ")})` : ""}`}</h2>
      <BoardsView input={grid} expected={family === "question" ? right.returns : right.grid} />
    </>
  );
}

/** What the rubric does not show. A failing example only repeats a line of it. */
function remarksIn(findings: Finding[], lead: Finding | undefined): Finding[] {
  return findings.filter((each) => each !== lead && !each.check && !(each.severity === "error" && each.case));
}

export function VerdictView({ task, result, sources, ...pointing }: Props): VNode {
  const { status, findings, score, maxScore, optional } = result;
  const lead = status === "pass" ? undefined : findings[0];
  const running = useRun(sources, lead?.case ?? exampleFor(task));
  const points = optional ? "This one is optional." : `${score} of ${maxScore} points.`;
  return (
    <>
      {lead ? <Lead finding={lead} {...pointing} /> : <Passed result={result} />}
      {status === "todo" && <Example task={task} />}
      <RunView
        title={lead?.case ? "Step through this board" : "Step through an example"}
        running={running}
        {...pointing}
      />
      <h2>{points}</h2>
      {status === "fail" && <Rubric result={result} {...pointing} />}
      <Remarks findings={remarksIn(findings, lead)} {...pointing} />
    </>
  );
}
