// Testing the tests: a group's own boards earn a badge, never points.
import type { Group, Task } from "@class2048/rules";
import { explainCall, traced } from "./explain/explain.ts";
import type { Explainer } from "./explain/explainer.ts";
import type { Case } from "./grade/checks/check.ts";
import { situationsOf } from "./grade/score/situations.ts";
import type { FixtureFile } from "./intake/read-fixtures.ts";
import { OWN_BOARDS_FILE } from "./intake/work.ts";
import type { Finding, FunctionResult } from "./record.ts";

const MOST_REPORTED = 3;

/** Runs the function on the group's own boards. */
export function reviewOwnBoards(task: Task, boards: Case[], explainer: Explainer): Finding[] {
  const { probe } = explainer;
  const judgedCalls = probe.isAlive() ? probe.run(boards.filter((each) => each.task === task)) : [];
  return judgedCalls
    .filter((judged) => judged.fault)
    .slice(0, MOST_REPORTED)
    .map((judged) => explainCall(explainer, traced(probe, judged)))
    .map((finding) => ({
      ...finding,
      severity: "warning",
      message: `${OWN_BOARDS_FILE}: ${finding.message}`,
    }));
}

/** Adds which situations the boards cover, and what is wrong with the boards themselves. */
export function addOwnBoards(
  result: FunctionResult,
  task: Task,
  file: FixtureFile,
  group: Group,
): FunctionResult {
  const boards = file.cases.filter((each) => each.task === task);
  const situations = Object.entries(situationsOf(task));
  const covered = situations.filter(([, isShownBy]) => boards.some(isShownBy)).map(([name]) => name);
  const missing = situations.map(([name]) => name).filter((name) => !covered.includes(name));

  const problems = file.problems.filter(
    (problem) =>
      (problem.task && group.tasks.includes(problem.task) ? problem.task : group.tasks[0]) === task,
  );
  const findings = problems.slice(0, MOST_REPORTED).map(
    ({ line, message }): Finding => ({
      severity: "warning",
      kind: "own-board",
      message: `${OWN_BOARDS_FILE}, line ${line}: ${message}.`,
      hint: "The mistake is in your test, not in your code, and it costs no points. Check the case against README.md.",
      location: { file: OWN_BOARDS_FILE, line },
    }),
  );
  const isWellTested = situations.length > 0 && missing.length === 0 && problems.length === 0;
  const severities = ["error", "warning", "note"];
  return {
    ...result,
    badges: isWellTested ? [...result.badges, "well tested"] : result.badges,
    ownBoards: situations.length > 0 ? { boards: boards.length, covered, missing } : undefined,
    findings: [...result.findings, ...findings].sort(
      (a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity),
    ),
  };
}
