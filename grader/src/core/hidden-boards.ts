// The hidden boards that a package fails, for the instructor alone. A verdict never holds them, so they are run again.
import type { Group } from "@class2048/rules";
import { compileProgram, type Host, type Sources } from "@class2048/sandbox/core";
import { describeCall } from "./explain/words.ts";
import { fixtureChecks } from "./grade/checks/checks-for.ts";
import { startGrading } from "./grade/grade-package.ts";
import { runCheck } from "./grade/judge/run-check.ts";
import { boardsOf } from "./present/findings.ts";
import type { Boards, GroupResult } from "./record.ts";
import type { Settings } from "./settings.ts";

const MOST_FOR_A_FUNCTION = 3;

export interface HiddenFailure extends Boards {
  function: string;
  /** The fixture's name. */
  name?: string;
  call: string;
}

export async function hiddenFailures(
  host: Host,
  group: Group,
  sources: Sources,
  { functions }: GroupResult,
  settings: Settings,
): Promise<HiddenFailure[]> {
  const marks = group.tasks.flatMap((task) =>
    functions.filter(({ name }) => name === task.name).map((mark) => ({ task, mark })),
  );
  const failing = marks.filter(({ mark }) => mark.findings.some(({ kind }) => kind === "hidden-board"));
  if (failing.length === 0) return [];
  const { plan, codeFor } = await startGrading(await compileProgram(sources, host), group, settings.merge);
  const found: HiddenFailure[] = [];
  for (const { task, mark } of failing) {
    const choices = codeFor(task, marks);
    const probe = await choices[mark.standIns ? choices.length - 1 : 0].code.apart();
    const failures = fixtureChecks(plan, task, "", settings.hiddenFixtures).flatMap(
      (check) => runCheck(probe, check).failures,
    );
    for (const judged of failures.slice(0, MOST_FOR_A_FUNCTION)) {
      const { given } = judged;
      found.push({ function: task.name, name: given.name, call: describeCall(given), ...boardsOf(judged) });
    }
  }
  return found;
}
